"""A trie's nodes again, with the shortcuts that the quick search takes.

A node is copied when a search first reaches it, and the copy is kept for the next.
"""

from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from boggle_edu.trie import Trie, TrieNode


class HintedNode:
    __slots__ = ("children", "hint", "original", "prefix", "word")

    def __init__(self, original: TrieNode, prefix: str):
        self.original, self.prefix = original, prefix
        self.word = prefix if original.is_word else ""
        self.hint = hint_of("".join(original.children))  # a bit for each child
        self.children: dict[str, HintedNode | None] = dict.fromkeys(original.children)

    def grow(self, letter: str) -> "HintedNode":
        """Copy the child for `letter`, which until now is None."""
        child = HintedNode(self.original.children[letter], self.prefix + letter)
        self.children[letter] = child
        return child


class Shortcuts:
    """All that the solvers have worked out about one trie."""

    def __init__(self, trie: Trie):
        self.size = len(trie)
        self.root = HintedNode(trie.root, "")
        self.packed: Any = None  # the compiled search keeps its arrays here


_known: WeakKeyDictionary[Trie, Shortcuts] = WeakKeyDictionary()


def shortcuts_for(trie: Trie) -> Shortcuts:
    """They last as long as the trie, or until a word is added to it."""
    shortcuts = _known.get(trie)
    if shortcuts is None or shortcuts.size != len(trie):
        shortcuts = _known[trie] = Shortcuts(trie)
    return shortcuts


@lru_cache(maxsize=4096)  # so that equal hints are one object, and close at hand
def hint_of(letters: str) -> int:
    """A bit mask of `letters`. If two masks share no bit, they share no letter.

    Letters share 30 bits, since CPython is quickest on integers of that size.
    """
    hint = 0
    for letter in letters:
        hint |= 1 << ord(letter) % 30
    return hint
