def prefixes(words):
    found = set()
    for word in words:
        for end in range(len(word)):
            # BLANK: Add one prefix of this word.
            found.add(word[: end + 1])
    return found
