"""The quick search for ordinary boards: every word at once, down a trie."""

from functools import lru_cache

from boggle_edu.board import AROUND, SIDES, Board
from boggle_edu.solvers.hinted_trie import HintedNode, hint_of, shortcuts_for
from boggle_edu.trie import Trie

RESERVE = 50_000  # calls that a sweep may make beyond its ration


class _TooManyPathsError(Exception):
    """Unwinds a sweep that has used up its reserve."""


def ration(trie: Trie) -> int:
    """The calls that a sweep may make from each start: ample for real words."""
    return 8 + len(trie) // 64


def sweep(board: Board, trie: Trie, reserve: int) -> tuple[set[str], bool]:
    """The words found, and whether the sweep got to its end.

    It gives up on a board with far more paths than is ordinary, or very long ones.
    """
    found: set[str] = set()
    root = shortcuts_for(trie).root
    letters, neighbours, mid_tile = _letter_graph(board)
    nearby = _nearby_letters(letters, neighbours)
    allowance, refill = reserve, ration(trie)

    def visit(cells: tuple[int, ...], parent: HintedNode) -> None:
        nonlocal allowance
        allowance -= 1
        if allowance < 0:
            raise _TooManyPathsError
        children = parent.children
        for cell in cells:
            if letters[cell] in children:  # a test is cheaper than a call
                letter = letters[cell]
                node = children[letter] or parent.grow(letter)
                if node.word and cell not in mid_tile:
                    found.add(node.word)
                if node.hint & nearby[cell]:  # or else no neighbour can come next
                    letters[cell] = ""  # no node has this child: the blank is the mark
                    visit(neighbours[cell], node)  # noqa: F821
                    letters[cell] = letter

    try:
        for start in range(len(board)):
            allowance = min(allowance, reserve) + refill
            visit((start,), root)
    except (_TooManyPathsError, RecursionError):
        return found, False
    finally:
        del visit  # it refers to itself, so would wait for the garbage collector
    return found, True


def _letter_graph(board: Board) -> tuple[list[str], list[tuple[int, ...]], set[int]]:
    """The board with one letter a cell, and the cells at which no word may end.

    A tile such as "qu" becomes a corridor: the only way on from its q is a new
    cell for its u, and that cell leads to the tile's neighbours.
    """
    letters = [tile for row in board.rows for tile in row]
    neighbours = list(neighbour_table(board.height, board.width, board.diagonals))
    mid_tile = set()
    for cell, tile in enumerate(letters):  # meets the new cells too, and splits them
        if len(tile) > 1:
            letters[cell] = tile[0]
            letters.append(tile[1:])
            neighbours.append(neighbours[cell])
            neighbours[cell] = (len(letters) - 1,)
            mid_tile.add(cell)
    return letters, neighbours, mid_tile


def _nearby_letters(letters: list[str], neighbours: list[tuple[int, ...]]) -> list[int]:
    """For each cell, a hint of its neighbours' letters, to match against a node's."""
    bits = [hint_of(letter) for letter in letters]
    nearby = []
    for others in neighbours:
        together = 0
        for other in others:
            together |= bits[other]
        nearby.append(together)
    return nearby


@lru_cache(maxsize=2)
def neighbour_table(
    height: int, width: int, diagonals: bool
) -> tuple[tuple[int, ...], ...]:
    """Each cell's neighbours, with the cells numbered in reading order."""
    return tuple(
        tuple(
            (row + down) * width + column + right
            for down, right in (AROUND if diagonals else SIDES)
            if 0 <= row + down < height and 0 <= column + right < width
        )
        for row in range(height)
        for column in range(width)
    )
