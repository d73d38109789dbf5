# BLANK: A number.
def count_nodes(words):
    root, count = {}, 1
    for word in words:
        node = root
        for letter in word:
            if letter not in node:
                node[letter] = {}
                count += 1
            node = node[letter]
    return count
