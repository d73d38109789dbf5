class Node:
    def __init__(self):
        self.children = {}
        self.is_word = False


class Beginnings:
    def __init__(self):
        self.root = Node()

    def insert(self, word):
        node = self.root
        for letter in word:
            if letter not in node.children:
                # BLANK: Grow a child for this letter.
                node.children[letter] = Node()
            # BLANK: Move down to the child.
            node = node.children[letter]
        node.is_word = True

    def search(self, text):
        node = self.root
        for letter in text:
            if letter not in node.children:
                return False
            node = node.children[letter]
            # BLANK: Replace False: when is the answer yes already?
            if node.is_word:
                return True
        return False
