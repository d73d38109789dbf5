"""Finding where a solution marks the cells that it has used."""

from collections.abc import Callable
from functools import partial
from typing import Any

from boggle_edu.board import Board, Cell
from boggle_edu.tracer.cells import SAMPLE, Reading, touch
from boggle_edu.tracer.variables import Variables
from boggle_edu.tracer.visits import Visit

Probe = Callable[[Any, Cell], bool]  # does this copy of a variable mark this cell?

EARLY = 20  # visits: enough to tell (row, column) from (column, row)
TEXT_KEYS = ("{},{}", "{}, {}", "({}, {})", "{} {}", "{}-{}", "{}_{}", "{}:{}", "{}{}")


class Marks:
    """The variables that start out clear, then hold each cell while it is in use."""

    def __init__(self, visits: list[Visit], reading: Reading, board: Board):
        self.board = board
        self.reading, self.border = reading, reading.border
        self.stores: dict[str, Probe] = {}
        moments = _moments(visits[:SAMPLE], board)
        probes = [
            self.in_matrix,
            self.as_pair,
            self.as_swapped_pair,
            self.as_index,
            self.as_key,
        ]
        own = visits[0].call.code.co_varnames
        for name, first in visits[0].call.before.items():
            if isinstance(first, int) and name in own:
                continue  # a number that is passed down cannot be left behind
            changes = [
                (later.get(name), cell)
                for cell, earlier, later in moments
                if later.get(name) != earlier.get(name)
            ]
            fitting = [
                probe
                for probe in probes
                if sum(probe(*change) for change in changes) > 0.7 * len(moments)
                and self.starts_clear(first, probe)
            ]
            if fitting:
                self.stores[name] = min(fitting, key=partial(self.strays, name, visits))
        self.outlive_calls = self.stores.keys().isdisjoint(own)
        # A caller may mark a cell before the call, and not the call itself.
        went_on = [visit for visit in visits if visit.children]
        early = sum(self.has(visit.call.before, visit.cell) for visit in went_on)
        self.by_caller = 2 * early > len(went_on)

    def began_before(self, first: Visit) -> bool:
        """Was a cell beside the first call's in use already? Then we missed a move."""
        nearby = (cell for cell in self.board if touch(cell, first.cell))
        return any(self.has(first.call.before, cell) for cell in nearby)

    def has(self, variables: Variables, cell: Cell) -> bool:
        return cell in self.board and any(
            probe(variables.get(name), cell) for name, probe in self.stores.items()
        )

    def starts_clear(self, value: object, probe: Probe) -> bool:
        return sum(probe(value, cell) for cell in self.board) <= 1

    def strays(self, name: str, visits: list[Visit], probe: Probe) -> int:
        """How often `probe` sees a mark on a cell that the search has yet to try."""
        untried, count = set(self.board), 0
        for visit in visits[:EARLY]:
            untried.discard(visit.cell)
            count += sum(probe(visit.call.before.get(name), cell) for cell in untried)
        return count

    def in_matrix(self, value: Any, cell: Cell) -> bool:
        row, column = cell[0] + self.border, cell[1] + self.border
        if isinstance(value, list) and row < len(value) and column < len(value[row]):
            return self.is_mark(value[row][column], value[row][-1], cell)
        return False

    def as_pair(self, value: Any, cell: Cell) -> bool:
        pair = cell[0] + self.border, cell[1] + self.border
        return isinstance(value, tuple | list | frozenset) and pair in value

    def as_swapped_pair(self, value: Any, cell: Cell) -> bool:
        return self.as_pair(value, (cell[1], cell[0]))

    def as_index(self, value: Any, cell: Cell) -> bool:
        """In a bitmask, in a flat list of flags or tiles, or in a set of indexes."""
        index = self.reading.index(cell, self.board)
        if isinstance(value, int):
            return bool(value >> index & 1)
        if isinstance(value, tuple) and self.is_whole_board(value):
            return self.is_mark(value[index], value[-1], cell)
        return isinstance(value, frozenset) and index in value

    def is_whole_board(self, flat: tuple[object, ...]) -> bool:
        if self.reading.gap:
            last = self.board.height - 1, self.board.width - 1
            return len(flat) > self.reading.index(last, self.board)
        return len(flat) == len(self.board) > 2

    def as_key(self, value: Any, cell: Cell) -> bool:
        """Written into one value, such as "2,3" or the complex number 2+3j."""
        pair = cell[0] + self.border, cell[1] + self.border
        return isinstance(value, frozenset) and (
            complex(*pair) in value or any(k.format(*pair) in value for k in TEXT_KEYS)
        )

    def is_mark(self, value: object, other: object, cell: Cell) -> bool:
        """Among tiles, any but the cell's own is a mark. Among flags, a true one."""
        if isinstance(value, str) or isinstance(other, str) or value is None:
            return value != self.board[cell]
        return bool(value)


def _moments(
    visits: list[Visit], board: Board
) -> list[tuple[Cell, Variables, Variables]]:
    """Cells, each with the variables from before and after it should be marked."""
    moves = [
        (visit.parent.cell, visit.parent.call.before, visit.call.before)
        for visit in visits
        if visit.parent and visit.parent.cell in board
    ]
    return moves or [
        (visit.cell, visit.call.before, visit.call.after)
        for visit in visits
        if visit.cell in board
        and visit.call.after
        and visit.call.after != visit.call.before
    ]
