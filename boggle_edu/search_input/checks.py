"""What the teaching searches and the fast solvers both ask of their input."""

import warnings
from collections.abc import Iterable
from itertools import islice, repeat

from boggle_edu.board import Board
from boggle_edu.errors import InputError
from boggle_edu.graph import Graph, Vertex
from boggle_edu.search_input.lazy_trie import LazyTrie
from boggle_edu.trie import Trie

SHORTEST_INCREASING_WORD = 3
MAX_WORDS = 5_000_000
LONG_LIST = 10_000  # words: a longer list is not worth growing into a whole trie


def require_board(board: Board) -> None:
    """Refuse anything but a Board, such as the plain rows that a judge hands over."""
    if not isinstance(board, Board):
        raise InputError(
            f"Expected a Board, not a {type(board).__name__}. "
            "Make one with Board(rows) or parse_board(text)."
        )


def require_vertex(graph: Graph | Board, start: Vertex) -> None:
    """Refuse a search that has no graph to move in, or starts outside it."""
    if not isinstance(graph, Graph | Board):
        raise InputError(
            f"Expected a Graph or a Board, not a {type(graph).__name__}. "
            "Make one with Graph(neighbours) or Board(rows)."
        )
    if start not in list(graph):  # A list can be asked about a list, too.
        kind = "cell of this board" if isinstance(graph, Board) else "vertex"
        raise InputError(f"The search cannot start at {start!r}: it is not a {kind}.")


def require_single_characters(board: Board) -> None:
    """Increasing words compare characters, so a tile such as "qu" has no place."""
    require_board(board)
    for number, row in enumerate(board.rows, start=1):
        for tile in row:
            if len(tile) > 1:
                raise InputError(
                    f"Row {number} holds the tile {tile!r}, "
                    "but increasing words need one character a tile."
                )


def checked_words(words: Iterable[str]) -> Trie | list[str]:
    """`words` in a form that can be read twice, once they are known to be words."""
    if isinstance(words, Trie):
        return words
    if isinstance(words, str):
        raise InputError(f"Give a list of words, such as [{words[:20]!r}].")
    if not isinstance(words, Iterable):
        raise InputError(f"Give a list of words or a Trie, not {words!r}.")
    listed = list(islice(words, MAX_WORDS + 1))
    if len(listed) > MAX_WORDS:
        raise InputError(f"A word list may have at most {MAX_WORDS:,} words.")
    if not all(map(isinstance, listed, repeat(str))):
        stray = next(word for word in listed if not isinstance(word, str))
        raise InputError(f"A word is text, but {stray!r} is not.")
    return listed


def trie_for(board: Board, words: Iterable[str]) -> Trie:
    """`words` as a trie, ready for a search of `board`."""
    require_board(board)
    words = checked_words(words)
    if not isinstance(words, Trie):
        words = LazyTrie(words) if len(words) > LONG_LIST else Trie(words)
    warn_if_case_differs(board, words)
    return words


def warn_if_case_differs(board: Board, words: Iterable[str]) -> None:
    """Warn when capitals on one side only are about to hide every word."""
    tiles = "".join(map("".join, board.rows))
    if not (tiles.isupper() or tiles.islower()):
        return
    is_opposite = str.islower if tiles.isupper() else str.isupper
    cased = (word for word in words if word.lower() != word.upper())
    if is_opposite(next(cased, "")) and all(map(is_opposite, cased)):
        cases = ("upper", "lower") if tiles.isupper() else ("lower", "upper")
        message = "The board is in {} case and the words are in {} case: none match."
        warnings.warn(message.format(*cases), stacklevel=3)  # at a solver's caller
