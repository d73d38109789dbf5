"""Reading the tiles of a grid, and each change to them, from the log."""

from collections.abc import Sequence
from itertools import product

from boggle_edu.board import Board, Cell
from boggle_edu.display.playback.facts import History, Write
from boggle_edu.runner.history.captured import Captured, Tracked, base_of, items_at
from boggle_edu.runner.history.text import BRACKETS, text_at
from boggle_edu.tracer.pictures.bindings import Bindings

Rows = Sequence[Sequence[Captured]]
Size = tuple[int, int]  # the height and the width

NO_TILE = " "


def rows_at(value: Captured, moment: int) -> Rows:
    """The rows of a grid, or none if `value` is not a rectangle."""
    if type(value) is Board:
        return value.rows
    if base_of(value) not in (list, tuple):
        return []
    rows: list[Sequence[Captured]] = []
    for row in items_at(value, moment).values():
        if base_of(row) not in (list, tuple, str):
            return []
        rows.append(row if type(row) is str else [*items_at(row, moment).values()])
    return rows if len(set(map(len, rows))) == 1 and rows[0] else []


def size_of(rows: Rows) -> Size:
    return len(rows), len(rows[0]) if rows else 0


def grids_named(bindings: Bindings, name: str, size: Size) -> History[Captured]:
    """Each grid of this `size` that `name` stands for, from when it is complete."""
    history: History[Captured] = []
    for moment, value in bindings.states(bindings[name]):
        is_new = not history or value is not history[-1][1]
        if is_new and size_of(rows_at(value, moment)) == size:
            history.append((moment, value))
    return history


def tiles_of(
    bindings: Bindings, grids: History[Captured], size: Size
) -> tuple[list[list[str]], list[Write]]:
    """The tiles as they first were, and the writes that show each moment."""
    height, width = size
    cells = list(product(range(height), range(width)))
    shown: dict[Cell, str] = {}
    writes = []
    for moment, value in bindings.states(grids):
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
    tiles = [[first[r * width + c].tile for c in range(width)] for r in range(height)]
    if first[0].moment:  # Until then there is no grid to show.
        return tiles, [*(Write(0, cell, NO_TILE) for cell in cells), *writes]
    return tiles, later


def _tile(value: Captured, moment: int) -> str:
    if type(value) is str and value:
        return value
    if base_of(value) is object:  # Its fields would be too small to read.
        return f"{value.kind.__name__}(…)"
    return text_at(value, moment, room=12 if base_of(value) in BRACKETS else 20)
