class Trie:
    # BLANK: Start with no words.
    def __init__(self):
        self.children = {}
        self.is_word = False

    # BLANK: Store the word.
    def insert(self, word):
        node = self
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Trie()
            node = node.children[letter]
        node.is_word = True

    def follow(self, letters):
        node = self
        for letter in letters:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node

    # BLANK: Was this very word stored?
    def search(self, word):
        node = self.follow(word)
        return node is not None and node.is_word

    # BLANK: Does any stored word start so?
    def startsWith(self, prefix):
        return self.follow(prefix) is not None
