def dial_words(dials):
    found = []

    def turn(word):
        if len(word) == len(dials):
            found.append(word)
            return
        # BLANK: Try each letter of the next dial. It takes a loop.
        for letter in dials[len(word)]:
            turn(word + letter)

    turn("")
    return found
