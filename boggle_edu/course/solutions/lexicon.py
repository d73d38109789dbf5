from boggle_edu.course.solutions import BUG


class Node:
    def __init__(self):
        self.children = {}
        self.is_word = False


class Lexicon:
    def __init__(self):
        self.root = Node()

    def insert(self, word):
        node = self.root
        if BUG:
            child = Node()
        for letter in word:
            if letter not in node.children:
                if not BUG:
                    child = Node()
                node.children[letter] = child
            node = node.children[letter]
        node.is_word = True

    def search(self, word):
        node = self.root
        for letter in word:
            if letter not in node.children:
                return False
            node = node.children[letter]
        return node.is_word
