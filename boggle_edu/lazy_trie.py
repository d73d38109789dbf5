"""A trie that grows a node only when a search first looks at it.

One board reaches about a hundredth of a large word list's trie, and growing all the
rest would keep the learner waiting.
"""

from collections import defaultdict
from collections.abc import Iterable

from boggle_edu.trie import Trie, TrieNode


class LazyTrie(Trie):
    def __init__(self, words: Iterable[str]):
        super().__init__()
        distinct = set(words)
        self.root = _Bud(0, distinct)
        self._size = len(distinct)


class _Bud(TrieNode):
    """A node that holds its words unsorted, until any of its fields is read."""

    __slots__ = ("_depth", "_words")

    def __init__(self, depth: int, words: Iterable[str]):
        self._depth, self._words = depth, words

    def __getattr__(self, name: str) -> object:
        """Python calls this only for a field that has no value yet."""
        if name not in TrieNode.__slots__:
            raise AttributeError(name)
        is_word, by_letter = False, defaultdict(list)
        for word in self._words:
            if len(word) == self._depth:
                is_word = True
            else:
                by_letter[word[self._depth]].append(word)
        children: dict[str, TrieNode] = {
            letter: _Bud(self._depth + 1, words) for letter, words in by_letter.items()
        }
        # Both at the end, so that a search stopped in here leaves no half-made node.
        self.children, self.is_word = children, is_word
        return getattr(self, name)
