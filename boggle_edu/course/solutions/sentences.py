# BLANK: A list of strings.
def sentences(text, words):
    found = []

    def cut(pieces, rest):
        if rest == "":
            found.append(" ".join(pieces))
        for length in range(1, len(rest) + 1):
            if rest[:length] in words:
                cut([*pieces, rest[:length]], rest[length:])

    cut([], text)
    return found
