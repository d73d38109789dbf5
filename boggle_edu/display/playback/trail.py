"""The tree of every path that a search has tried, or every call that it has made.

A step then names its node in place of its path. That keeps a million steps small, and
a jump costs only the depth of the path.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from boggle_edu.display.panels.panel import FOREVER, NONE, Span
from boggle_edu.graph import Vertex
from boggle_edu.steps import Path

ROOT = 0


@dataclass(slots=True)
class TrailNode:
    """A path or a call, numbered in the order of birth. Its times are positions."""

    parent: int
    depth: int
    original: int  # itself, unless a queue has only come back along an earlier path
    first: int = 0
    end: int = FOREVER
    cell: int = NONE
    letters: str = ""
    found: int | None = None  # when it spells a word

    @property
    def span(self) -> Span:
        return self.first, self.end


class Trail:
    """Grows `nodes` as a search moves. A path is of cells, or is a trie's prefix."""

    def __init__(self, numbers: Mapping[Vertex, int], tiles: list[str]):
        self.nodes = [TrailNode(NONE, depth=0, original=ROOT)]
        self.here = ROOT
        self.now = 0
        self._numbers, self._tiles = numbers, tiles
        self._path: Path | str = ()
        self._latest: dict[tuple[int, int, str], int] = {}  # by parent, cell, letters

    def enter(self, path: Path | str) -> None:
        """Make a new node for `path`, even if it has been tried before."""
        self.move_to(path[:-1])
        self.move_to(path, is_entered=True)

    def move_to(self, path: Path | str, is_entered: bool = False) -> None:
        """Climb back to where `path` parts from the one in use, then go down it."""
        if path == self._path:
            return
        shared = min(len(path), len(self._path))
        while shared and path[:shared] != self._path[:shared]:
            shared -= 1
        for _ in self._path[shared:]:
            self.pop()
        for move in path[shared:]:
            cell = NONE if isinstance(path, str) else self._numbers[move]
            self.push(cell, move if cell == NONE else self._tiles[cell], is_entered)
        self._path = path

    def push(self, cell: int, letters: str, is_entered: bool = True) -> None:
        parent, number = self.nodes[self.here], len(self.nodes)
        move = parent.original, cell, letters
        if is_entered or move not in self._latest:
            self._latest[move] = number
        node = TrailNode(self.here, parent.depth + 1, self._latest[move], self.now)
        node.cell, node.letters = cell, letters
        self.nodes.append(node)
        self.here = number

    def pop(self) -> None:
        if self.here == ROOT:
            raise IndexError("There is no call to return from.")
        self.nodes[self.here].end = self.now
        self.here = self.nodes[self.here].parent
