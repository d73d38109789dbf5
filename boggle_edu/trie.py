"""The trie: a set of words, stored as a tree of the prefixes that they share."""

from collections.abc import Iterable, Iterator
from itertools import islice

from boggle_edu.drawable import Drawable
from boggle_edu.errors import InputError


class TrieNode:
    """One prefix. It knows which letters may come next, and whether it is a word."""

    __slots__ = ("children", "is_word")

    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.is_word = False

    def follow(self, letters: str) -> "TrieNode | None":
        """The node that `letters` lead to from here, or None if no word goes so."""
        node = self
        for letter in letters:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node

    def __repr__(self) -> str:
        return f"TrieNode(children={sorted(self.children)}, is_word={self.is_word})"


class Trie(Drawable):
    """A set of words that can also say whether any of them starts a given way.

    >>> trie = Trie(["tea", "ten", "to"])
    >>> "te" in trie, trie.has_prefix("te")
    (False, True)
    >>> trie.root.follow("te")
    TrieNode(children=['a', 'n'], is_word=False)
    >>> list(trie)
    ['tea', 'ten', 'to']
    """

    def __init__(self, words: Iterable[str] = ()):
        if isinstance(words, str):
            raise InputError(f"Give a list of words, such as [{words[:20]!r}].")
        self.root = TrieNode()
        self._size = 0
        for word in words:
            self.add(word)

    def add(self, word: str) -> None:
        """Store `word`, growing only the nodes that no earlier word needed."""
        if not isinstance(word, str):
            raise InputError(f"A word is text, but {word!r} is not.")
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = TrieNode()
            node = node.children[letter]
        if not node.is_word:
            node.is_word = True
            self._size += 1

    def has_prefix(self, prefix: str) -> bool:
        """Does any word start with `prefix`? A word starts with itself."""
        return len(self) > 0 and self.root.follow(prefix) is not None

    def __contains__(self, word: object) -> bool:
        node = self.root.follow(word) if isinstance(word, str) else None
        return node is not None and node.is_word

    def __iter__(self) -> Iterator[str]:
        """The words in sorted order, by depth-first search on an explicit stack."""
        stack = [("", self.root)]
        while stack:
            prefix, node = stack.pop()
            if node.is_word:
                yield prefix
            for letter in sorted(node.children, reverse=True):
                stack.append((prefix + letter, node.children[letter]))

    def __len__(self) -> int:
        return self._size

    def __repr__(self) -> str:
        first = list(islice(self, 8))
        if len(first) == len(self):
            return f"Trie({first})"
        return f"<Trie of {len(self):,} words: {', '.join(first)}, ...>"
