class Node:
    def __init__(self):
        self.children = {}
        self.is_word = False


def known_starts(words, texts):
    root = Node()

    # BLANK: Store the word below `root`.
    def add(word):
        node = root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]

    # BLANK: Return as much of the text as can be followed from `root`.
    def known_start(text):
        node, prefix = root, ""
        for letter in text:
            if letter not in node.children:
                break
            node, prefix = node.children[letter], prefix + letter
        return prefix

    for word in words:
        add(word)
    return [known_start(text) for text in texts]
