"""A trie that grows a node only when a search first looks at it.

One board reaches about a hundredth of a large word list's trie, and growing all the
rest would keep the learner waiting. In a sorted list the words that share a prefix
stand together, so until then a node is only a range of that list.
"""

from bisect import bisect_right
from collections.abc import Iterable
from operator import itemgetter

from boggle_edu.trie import Trie, TrieNode


class LazyTrie(Trie):
    def __init__(self, words: Iterable[str]):
        super().__init__()
        # Unlike a set, a dict keeps their order, and sorted words are quick to sort.
        distinct = sorted(dict.fromkeys(words))
        if distinct:
            self.root = _LazyNode(distinct, range(len(distinct)), depth=0)
        self._size = len(distinct)


class _LazyNode(TrieNode):
    """The node for the first `depth` letters of the `words` at `indexes`."""

    __slots__ = ("_depth", "_indexes", "_words")

    def __init__(self, words: list[str], indexes: range, depth: int):
        self._words, self._indexes, self._depth = words, indexes, depth

    def __getattr__(self, name: str) -> object:
        """Python calls this only for a field that has no value yet."""
        if name not in TrieNode.__slots__:
            raise AttributeError(name)
        words, depth = self._words, self._depth
        start, stop = self._indexes.start, self._indexes.stop
        is_word = len(words[start]) == depth  # A prefix sorts before its longer words.
        if is_word:
            start += 1
        children: dict[str, TrieNode] = {}
        while start < stop:
            letter = words[start][depth]
            end = bisect_right(words, letter, start, stop, key=itemgetter(depth))
            children[letter] = _LazyNode(words, range(start, end), depth + 1)
            start = end
        # Both at the end, so that a search stopped in here leaves no half-made node.
        self.children, self.is_word = children, is_word
        return getattr(self, name)
