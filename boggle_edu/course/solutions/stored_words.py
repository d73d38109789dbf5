class Node:
    def __init__(self):
        self.children = {}
        self.is_word = False


def stored_words(words, texts):
    root = Node()

    def add(word):
        node = root
        for letter in word:
            if letter not in node.children:
                # BLANK: Grow a child for this letter.
                node.children[letter] = Node()
            # BLANK: Move down to the child.
            node = node.children[letter]
        node.is_word = True

    def is_stored(text):
        node = root
        for letter in text:
            if letter not in node.children:
                return False
            node = node.children[letter]
        # BLANK: Every letter was there. Return whether that is a whole word.
        return node.is_word

    for word in words:
        add(word)
    return [text for text in texts if is_stored(text)]
