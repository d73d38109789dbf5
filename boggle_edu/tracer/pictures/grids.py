"""Choosing a grid to draw, and the variables that hold a cell of it."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, permutations, product

from boggle_edu.board import Board, Cell
from boggle_edu.display.playback.facts import History, Lookup, Write
from boggle_edu.display.playback.recording import MAX_DRAWN_CELLS
from boggle_edu.runner.history.text import BRACKETS, text_at
from boggle_edu.runner.history.tracker import Captured, Tracked, base_of, items_at
from boggle_edu.tracer.observing.log import Log
from boggle_edu.tracer.pictures.bindings import Bindings
from boggle_edu.tracer.pictures.locators import Locator, Walk, is_cell, share, terms_of
from boggle_edu.tracer.pictures.searches import Search, Visit

Rows = Sequence[Sequence[Captured]]
Size = tuple[int, int]  # the height and the width

MAX_NUMBERS = 8  # among which a row and a column are sought
LARGEST_PLANE = 30  # cells across, of a grid that exists only as coordinates
NO_TILE = " "


@dataclass
class Grid:
    name: str
    board: Board  # with its tiles as they first were
    writes: list[Write]
    lookups: list[Lookup]  # of its own tiles
    walks: list[Walk]


def rows_at(value: Captured, moment: int) -> Rows:
    """The rows of a grid, or none if `value` is not a rectangle."""
    if type(value) is Board:
        return value.rows
    rows: list[Sequence[Captured]] = []
    for row in (
        items_at(value, moment).values() if base_of(value) in (list, tuple) else ()
    ):
        if base_of(row) not in (list, tuple, str):
            return []
        rows.append(row if type(row) is str else [*items_at(row, moment).values()])
    return rows if len(set(map(len, rows))) == 1 and rows[0] else []


def size_of(rows: Rows) -> Size:
    return len(rows), len(rows[0]) if rows else 0


class GridFinder:
    def __init__(self, log: Log, bindings: Bindings):
        self.log, self.bindings = log, bindings
        self.lookups = [each for each in log.lookups if is_cell(each.keys)]
        self.moments = [lookup.moment for lookup in self.lookups]

    def walks(self, searches: Sequence[Search]) -> dict[Walk, float]:
        """The searches that seem to move by cells, with their share of short moves."""
        best = (
            max(self._scored(s), key=lambda x: x[0], default=None) for s in searches
        )
        return {each[1]: each[2] for each in best if each and each[0] >= 1}

    def is_written_out(self, walk: Walk) -> bool:
        """Does a subscript have the walk's own variables as its two keys?"""
        names = tuple(walk.locator.label.split(", "))
        return any(lookup.names == names for lookup in self.lookups)

    def grid(self, walks: list[Walk], is_given: bool) -> Grid | None:
        """The grid that was looked up most. With `is_given`, there surely is one."""
        firsts = Counter[Size]()
        seen = {each.container: each.moment for each in reversed(self.lookups)}
        for container, count in Counter(e.container for e in self.lookups).items():
            firsts[size_of(rows_at(container, seen[container]))] += count
        del firsts[0, 0]
        named = [(name, rows) for name in self.bindings if (rows := self._first(name))]
        sizes = [size for size, _ in firsts.most_common(1)]
        # With no look-ups to go by, only a `Board` is surely a grid.
        sizes += [size_of(r) for n, r in named if is_given or self._is_board(n)]
        for size in sizes:
            alike = [(name, rows) for name, rows in named if size_of(rows) == size]
            # A table of booleans is better drawn over the grid that it goes with.
            alike.sort(key=lambda each: type(each[1][0][0]) is bool)
            if alike and size[0] * size[1] <= MAX_DRAWN_CELLS:
                return self._follow(alike[0][0], size, walks)
        return None

    def plane(self, walks: list[Walk]) -> Grid | None:
        """A blank grid, for a search that keeps its cells in a set or a dict."""
        cells = {walk.locator.spot_of(v) for walk in walks for v in walk.search.visits}
        kept = {
            spot
            for name in self.bindings
            for value in self.bindings.values_of(name)
            if base_of(value) in (set, frozenset, dict, list)
            for _, contents in list(value.versions())[-1:]
            for spot in (
                contents.items if value.base is dict else contents.items.values()
            )
            if is_cell(spot)
        }
        inside = [cell for cell in kept if min(cell) >= 0]
        if (
            len(cells & kept) < 2
            or not inside
            or max(map(max, inside)) >= LARGEST_PLANE
        ):
            return None
        height, width = (max(axis) + 1 for axis in zip(*inside, strict=True))
        return Grid("", Board([[NO_TILE] * width] * height), [], [], walks)

    def _scored(self, search: Search) -> Iterator[tuple[float, Walk, float]]:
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
            moves = [
                (cell, last)
                for _, cell, last in sample
                if is_cell(last) and is_cell(cell)
            ]
            short = share([_touch(cell, last) for cell, last in moves])
            # Either sign will do: a third are looked up, or most moves are short.
            score = 3 * looked_up + 1.1 * short if looked_up > 0.2 else 1.1 * short
            yield score, walk, short

    def _is_looked_up(self, visit: Visit, cell: Cell) -> bool:
        """Was `cell` looked up just before or just after `visit`?"""
        for moment in visit.began, visit.taken or visit.began:
            at = bisect_right(self.moments, moment)
            nearby = self.lookups[
                max(bisect_left(self.moments, moment - 4), at - 3) : at + 3
            ]
            if any(lookup.keys == cell for lookup in nearby):
                return True
        return False

    def _first(self, name: str) -> Rows:
        """The rows of `name` when it was first as large a grid as it got."""
        history = self.bindings[name][:4]
        ends = self.bindings[name][4:5]
        states = islice(self.bindings.states([*history, *ends]), 200)
        return max((rows_at(v, m) for m, v in states), key=size_of, default=[])

    def _is_board(self, name: str) -> bool:
        return type(self.bindings[name][0][1]) is Board

    def _follow(self, name: str, size: Size, walks: list[Walk]) -> Grid:
        """The tiles of `name`. Out of reach, it stays the grid that it last was."""
        history: History[Captured] = []
        for moment, value in self.bindings.states(self.bindings[name]):
            is_new = not history or value is not history[-1][1]
            if is_new and size_of(rows_at(value, moment)) == size:
                history.append((moment, value))
        cells = list(product(range(size[0]), range(size[1])))
        shown: dict[Cell, Captured] = {}
        writes = []
        for moment, value in self.bindings.states(history):
            rows = rows_at(value, moment)
            is_whole = size_of(rows) == size
            if not is_whole and type(value) is Tracked and not value.at(moment):
                continue  # Nothing can reach it now, so it stays as it was.
            for row, column in cells:
                tile = _tile(rows[row][column], moment) if is_whole else NO_TILE
                if shown.get((row, column)) != tile:
                    writes.append(Write(moment, (row, column), tile))
                    shown[row, column] = tile
        first, later = writes[: len(cells)], writes[len(cells) :]
        tiles = [
            [w.tile for w in first[at : at + size[1]]]
            for at in range(0, len(cells), size[1])
        ]
        if first[0].moment:  # Until then there is no grid to show.
            later = [*(Write(0, cell, NO_TILE) for cell in cells), *first, *later]
        grids = {value for _, value in history}
        lookups = [
            each
            for each in self.lookups
            if each.container in grids
            or (type(each.container) is Board and size_of(each.container.rows) == size)
        ]
        boards = (e.container for e in lookups if type(e.container) is Board)
        diagonals = next((board.diagonals for board in boards), True)
        return Grid(name, Board(tiles, diagonals=diagonals), later, lookups, walks)


def _tile(value: Captured, moment: int) -> str:
    if type(value) is str and value:
        return value
    if base_of(value) is object:  # Its fields would be too small to read.
        return f"{value.kind.__name__}(…)"
    return text_at(value, moment, room=12 if base_of(value) in BRACKETS else 20)


def _touch(one: Cell, other: Cell) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1
