class Node:
    def __init__(self):
        self.children = {}
        self.count = 0  # the words at this node or below it


# BLANK: A dict from each word to a prefix of it.
def shortest_starts(words):
    root = Node()
    for word in words:
        node = root
        for letter in word:
            node = node.children.setdefault(letter, Node())
            node.count += 1

    starts = {}
    for word in words:
        node, prefix = root, ""
        for letter in word:
            node, prefix = node.children[letter], prefix + letter
            if node.count == 1:
                break
        starts[word] = prefix
    return starts
