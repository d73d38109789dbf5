"""Choosing a grid to draw, and the variables that hold a cell of it."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, permutations
from typing import NamedTuple

from boggle_edu.board import Board, Cell
from boggle_edu.display.playback.facts import Lookup, Write
from boggle_edu.display.playback.recording import MAX_DRAWN_CELLS
from boggle_edu.runner.history.captured import Captured, base_of
from boggle_edu.tracer.observing.log import Log
from boggle_edu.tracer.pictures.bindings import Bindings
from boggle_edu.tracer.pictures.locators import Locator, Walk, is_cell, share, terms_of
from boggle_edu.tracer.pictures.searches import Search, Visit
from boggle_edu.tracer.pictures.tiles import (
    NO_TILE,
    Rows,
    Size,
    grids_named,
    rows_at,
    size_of,
    tiles_of,
)

MAX_STATES = 200  # of a variable, in which a grid may still be being built
MAX_NUMBERS = 8  # among which a row and a column are sought
LARGEST_PLANE = 30  # cells across, of a grid that exists only as coordinates


@dataclass
class Grid:
    name: str
    board: Board  # with its tiles as they first were
    writes: list[Write]
    lookups: list[Lookup]  # of its own tiles
    walks: list[Walk]


class Fit(NamedTuple):
    """How well a walk goes with a grid."""

    score: float
    short_moves: float  # the share of its moves that are to a cell that touches
    walk: Walk


class GridFinder:
    """Uses the look-ups with two whole numbers for keys, as in `grid[r][c]`."""

    def __init__(self, log: Log, bindings: Bindings):
        self.log, self.bindings = log, bindings
        self.lookups = [each for each in log.lookups if is_cell(each.keys)]
        self.moments = [lookup.moment for lookup in self.lookups]

    def walks(self, searches: Sequence[Search]) -> dict[Walk, float]:
        """The searches that seem to move by cells, with their share of short moves."""
        walks = {}
        for search in searches:
            if fits := [fit for fit in self._fits(search) if fit.score >= 1]:
                # On a small grid, other numbers may fit as well as `r, c` by chance.
                best = max(fits, key=lambda f: (self.is_written_out(f.walk), f.score))
                walks[best.walk] = best.short_moves
        return walks

    def is_written_out(self, walk: Walk) -> bool:
        """Does a subscript have the walk's own variables as its two keys?"""
        names = tuple(walk.locator.label.split(", "))
        return any(lookup.names == names for lookup in self.lookups)

    def grid(self, walks: list[Walk], is_given: bool) -> Grid | None:
        """The grid that was looked up most. With `is_given`, there surely is one."""
        moments = {each.container: each.moment for each in reversed(self.lookups)}
        counts = Counter[Size]()  # of the look-ups in grids of each size
        for container, count in Counter(e.container for e in self.lookups).items():
            counts[size_of(rows_at(container, moments[container]))] += count
        del counts[0, 0]
        named = [(name, rows) for name in self.bindings if (rows := self._first(name))]
        sizes = [size for size, _ in counts.most_common(1)]
        # With no look-ups to go by, only a `Board` is surely a grid.
        sizes += [size_of(r) for n, r in named if is_given or self._is_board(n)]
        for size in sizes:
            alike = [(name, rows) for name, rows in named if size_of(rows) == size]
            # A table of booleans is better drawn over the grid that it goes with.
            alike.sort(key=lambda each: type(each[1][0][0]) is bool)
            if alike and size[0] * size[1] <= MAX_DRAWN_CELLS:
                return self._grid(alike[0][0], size, walks)
        return None

    def plane(self, walks: list[Walk]) -> Grid | None:
        """A blank grid, for a search that keeps its cells in a set or a dict."""
        visited = {w.locator.spot_of(v) for w in walks for v in w.search.visits}
        kept = set(filter(is_cell, self._items_kept()))
        inside = [cell for cell in kept if min(cell) >= 0]
        if len(visited & kept) < 2 or not inside:
            return None
        height, width = (max(axis) + 1 for axis in zip(*inside, strict=True))
        if max(height, width) > LARGEST_PLANE:
            return None
        return Grid("", Board([[NO_TILE] * width] * height), [], [], walks)

    def _items_kept(self) -> Iterator[Captured]:
        """What each set and list last held, and the last keys of each dict."""
        for name in self.bindings:
            for value in self.bindings.values_of(name):
                if base_of(value) in (set, frozenset, dict, list):
                    for _, (items, *_) in list(value.versions())[-1:]:
                        yield from items if value.base is dict else items.values()

    def _fits(self, search: Search) -> Iterator[Fit]:
        """How well each pair, and each two numbers, of `search` do as its cell."""
        terms = terms_of(search)
        numbers = [t for t in terms if type(terms[t]) is int and t[-1] != -1]
        pairs = [(term,) for term in terms if is_cell(terms[term])]
        for choice in [*pairs, *permutations(numbers[:MAX_NUMBERS], 2)]:
            walk = Walk(search, Locator(choice))
            # The first call may be at no cell yet, but nearly all others must be.
            sample = [each for each in walk.sample() if each[0].parent or each[1]]
            cells = [cell for _, cell, _ in sample]
            is_still = len(cells) > 1 and len(set(cells)) == 1
            if is_still or share([*map(is_cell, cells)]) < 0.9:
                continue
            looked_up = share([self._is_looked_up(v, cell) for v, cell, _ in sample])
            moves = [(a, b) for _, b, a in sample if is_cell(a) and is_cell(b)]
            short = share([_touch(a, b) for a, b in moves])
            # Either sign will do: a third are looked up, or most moves are short.
            score = 3 * looked_up + 1.1 * short if looked_up > 0.2 else 1.1 * short
            yield Fit(score, short, walk)

    def _is_looked_up(self, visit: Visit, cell: Cell) -> bool:
        """Was `cell` looked up just before or just after `visit`?"""
        for moment in visit.began, visit.taken or visit.began:
            at = bisect_right(self.moments, moment)
            first = max(bisect_left(self.moments, moment - 4), at - 3)
            if any(lookup.keys == cell for lookup in self.lookups[first : at + 3]):
                return True
        return False

    def _first(self, name: str) -> Rows:
        """The rows of `name` when it was first as large a grid as it got."""
        states = islice(self.bindings.states(self.bindings[name][:5]), MAX_STATES)
        return max((rows_at(v, m) for m, v in states), key=size_of, default=[])

    def _is_board(self, name: str) -> bool:
        return type(self.bindings[name][0][1]) is Board

    def _grid(self, name: str, size: Size, walks: list[Walk]) -> Grid:
        history = grids_named(self.bindings, name, size)
        tiles, writes = tiles_of(self.bindings, history, size)
        grids = {value for _, value in history}

        def is_own(grid: Captured) -> bool:
            """A `Board` that the code makes from the grid stands for it."""
            return grid in grids or (type(grid) is Board and size_of(grid.rows) == size)

        lookups = [each for each in self.lookups if is_own(each.container)]
        boards = (each.container for each in lookups if type(each.container) is Board)
        diagonals = next((board.diagonals for board in boards), True)
        return Grid(name, Board(tiles, diagonals=diagonals), writes, lookups, walks)


def _touch(one: Cell, other: Cell) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1
