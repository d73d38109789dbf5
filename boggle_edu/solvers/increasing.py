"""Listing and counting increasing words, without following their paths.

What can follow a prefix depends only on the set of cells at which its paths end.
Many prefixes share a set, so the sets make a small graph in which each word is
exactly one walk from the root.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain, count, groupby

from boggle_edu.board import Board
from boggle_edu.search_input.checks import (
    SHORTEST_INCREASING_WORD,
    require_single_characters,
)
from boggle_edu.solvers.all_at_once import neighbour_table
from boggle_edu.solvers.budget import BUDGET, Budget, require_count

READY_ENDINGS = 250_000  # the most that are held in memory, however many words come
READY_AT_ONE_NODE = 10_000  # so that the first word is not kept waiting


class _Node:
    """All the prefixes whose paths end at one set of cells."""

    __slots__ = ("children", "count", "depth", "tile")

    def __init__(self, tile: str):
        self.tile = tile  # on each of the cells
        self.children: list[_Node] = []  # in the order of their tiles
        self.count = 1  # the walks from here, including the one that stays
        self.depth = 0  # the moves in the longest of them


def increasing_words(board: Board, *, budget: int = BUDGET) -> Iterator[str]:
    """The increasing words of `board`, lazily: shorter first, then in ASCII order.

    If `budget` is too small, SearchLimitError comes at once, before any word.

    >>> list(increasing_words(Board(["ab", "dc"])))
    ['abc', 'abd', 'acd', 'bcd', 'abcd']
    """
    return chain.from_iterable(_batches(_graph(board, budget)))


def count_increasing_words(board: Board, *, budget: int = BUDGET) -> int:
    """How many increasing words `board` has, without listing them.

    >>> count_increasing_words(Board([letter * 20 for letter in "abcdefghij"]))
    36
    """
    root = _graph(board, budget)[-1]
    too_short, level = 0, [root]
    for _length in range(SHORTEST_INCREASING_WORD):
        too_short += len(level)
        level = [child for node in level for child in node.children]
    return root.count - too_short


def _graph(board: Board, steps: int) -> list[_Node]:
    """Every node, each after all of its children. The root comes last."""
    require_single_characters(board)
    require_count("budget", steps)
    budget = Budget(steps, "this board has too many different sets of end cells")
    budget.spend(20 * len(board))
    tiles = list(chain.from_iterable(board.rows))
    table = neighbour_table(board.height, board.width, board.diagonals)
    larger = [
        [other for other in neighbours if tiles[other] > tile]
        for tile, neighbours in zip(tiles, table, strict=True)
    ]
    root = _Node("")
    nodes: dict[tuple[int, ...], _Node] = {(): root}
    waiting = [(root, set(range(len(tiles))))]
    while waiting:
        node, choices = waiting.pop()
        budget.spend(10 + 2 * len(choices))
        ends_by_tile = defaultdict(list)
        for cell in sorted(choices):
            ends_by_tile[tiles[cell]].append(cell)
        for tile in sorted(ends_by_tile):
            ends = tuple(ends_by_tile[tile])
            if ends not in nodes:
                nodes[ends] = _Node(tile)
                onward = {other for cell in ends for other in larger[cell]}
                waiting.append((nodes[ends], onward))
            node.children.append(nodes[ends])
    ordered = sorted(nodes.values(), key=lambda node: node.tile, reverse=True)
    for node in ordered:
        for child in node.children:
            node.count += child.count
            if child.depth >= node.depth:
                node.depth = child.depth + 1
    return ordered


def _batches(nodes: list[_Node]) -> Iterator[list[str]]:
    """The words in order, many at a time: one depth-first search for each length."""
    tiles = {node.tile for node in nodes}
    gap = next(other for other in map(chr, count()) if other not in tiles)
    ready = _ready_endings(nodes, gap)

    @cache
    def by_length(node: _Node) -> dict[int, list[str]]:
        endings = sorted(ready[node].split(gap), key=len)
        return {length: list(group) for length, group in groupby(endings, len)}

    root = nodes[-1]
    for length in range(SHORTEST_INCREASING_WORD, root.depth + 1):
        stack = [("", child) for child in reversed(root.children)]
        while stack:
            prefix, node = stack.pop()
            missing = length - len(prefix)
            if missing > node.depth + 1:
                continue
            if missing == 1:
                yield [prefix + node.tile]
            elif node in ready:
                endings = by_length(node)[missing]
                yield [prefix + ending for ending in endings] if prefix else endings
            else:
                prefix += node.tile
                stack += [(prefix, child) for child in reversed(node.children)]


def _ready_endings(nodes: list[_Node], gap: str) -> dict[_Node, str]:
    """For the nodes with the fewest walks, what those walks spell, in ASCII order.

    A node's endings are one string, with `gap` before each. A single `replace` then
    puts a tile in front of them all.
    """
    ready: dict[_Node, str] = {}
    room = READY_ENDINGS
    # A node has more walks than any of its children, so they are ready before it.
    for node in sorted(nodes[:-1], key=lambda node: node.count):
        room -= node.count
        if room < 0 or node.count > READY_AT_ONE_NODE:
            break
        onward = "".join([ready[child] for child in node.children])
        ready[node] = (gap + onward).replace(gap, gap + node.tile)
    return ready
