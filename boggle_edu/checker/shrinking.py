"""Cutting a failing case down, a row or a letter at a time, while it still fails."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from boggle_edu.board import Cell
from boggle_edu.checker.calling import Case, grids_of
from boggle_edu.course.oracles import Grid

CELLS = ("cell", "start", "goal")  # the arguments that must move with the grid


def shrink(case: Case, fails: Callable[[Case], bool]) -> Case:
    """A case that still `fails`, and from which no single part can be taken."""
    while smaller := next(filter(fails, _smaller(case)), None):
        case = smaller
    return case


def cell_count(case: Case) -> int:
    return sum(len(row) for grid in grids_of(case) for row in grid)


def size(case: Case) -> tuple[int, int]:
    return cell_count(case), len(repr(case))


def is_brief(case: Case) -> bool:
    """Can it be searched hundreds of times over, as a diagnosis needs?"""
    return cell_count(case) <= 36 and len(repr(case)) <= 2_000


def _smaller(case: Case) -> Iterator[Case]:
    if "grid" in case:
        yield from _with_a_line_cut(case)
    for name, value in case.items():
        yield from (case | {name: less} for less in _less(name, value))


def _less(name: str, value: Any) -> Iterator[Any]:
    """Smaller values for the argument called `name`."""
    if name == "word":
        yield from _shorter(value)
    elif name == "words":
        fewer = _shorter_list(value, _shorter)
        yield from (words for words in fewer if len(set(words)) == len(words))
    elif name == "calls":
        yield from _shorter_list(value, _shorter_call)
    elif name == "grids":
        yield from _shorter_list(value, _smaller_square)
    elif name == "path" and len(value) > 1:
        yield from (value[1:], value[:-1])
    elif name == "length" and value > 1:
        yield value - 1


def _shorter_list(
    items: list[Any], less: Callable[[Any], Iterator[Any]]
) -> Iterator[list[Any]]:
    yield from _shorter(items)
    for index, item in enumerate(items):
        yield from ([*items[:index], each, *items[index + 1 :]] for each in less(item))


def _shorter_call(call: tuple[str, str]) -> Iterator[tuple[str, str]]:
    return ((call[0], text) for text in _shorter(call[1]))


def _smaller_square(grid: Grid) -> Iterator[Grid]:
    lines = range(len(grid) if len(grid) > 1 else 0)
    return (_cut(grid, row, column) for row in lines for column in lines)


def _shorter(items: Any) -> Iterator[Any]:
    """`items` less a half, then less a quarter, and so on down to less one."""
    run = len(items)
    while run := run // 2:
        for start in range(0, len(items), run):
            yield items[:start] + items[start + run :]


def _with_a_line_cut(case: Case) -> Iterator[Case]:
    """The case less one row or column that none of its cells lies in."""
    grid = case["grid"]
    cells = [*case.get("path", []), *(case[name] for name in CELLS if name in case)]
    for row in range(len(grid)):
        if len(grid) > 1 and all(r != row for r, _ in cells):
            yield _without(case, row, None)
    for column in range(len(grid[0])):
        if len(grid[0]) > 1 and all(c != column for _, c in cells):
            yield _without(case, None, column)


def _without(case: Case, row: int | None, column: int | None) -> Case:
    smaller = case | {"grid": _cut(case["grid"], row, column)}
    for name in case.keys() & CELLS:
        smaller[name] = _moved(case[name], row, column)
    if "path" in case:
        smaller["path"] = [_moved(cell, row, column) for cell in case["path"]]
    return smaller


def _cut(grid: Grid, row: int | None, column: int | None) -> list[Sequence[str]]:
    rows: list[Any] = [tiles for r, tiles in enumerate(grid) if r != row]
    if column is None:
        return rows
    return [tiles[:column] + tiles[column + 1 :] for tiles in rows]


def _moved(cell: Cell, row: int | None, column: int | None) -> Cell:
    return (
        cell[0] - (row is not None and cell[0] > row),
        cell[1] - (column is not None and cell[1] > column),
    )
