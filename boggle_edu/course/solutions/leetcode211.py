class WordDictionary:
    # BLANK: Start with no words.
    def __init__(self):
        self.children = {}
        self.is_word = False

    # BLANK: Store the word.
    def addWord(self, word):
        node = self
        for letter in word:
            if letter not in node.children:
                node.children[letter] = WordDictionary()
            node = node.children[letter]
        node.is_word = True

    # BLANK: Does a stored word match? A dot matches any one letter.
    def search(self, word):
        if not word:
            return self.is_word
        first, rest = word[0], word[1:]
        if first == ".":
            return any(child.search(rest) for child in self.children.values())
        return first in self.children and self.children[first].search(rest)
