"""What the grid problems share: a flood whose rules can be broken, and its cases."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from random import Random
from typing import Any

from boggle_edu.board import SIDES, Cell
from boggle_edu.course.inputs import cases, oracles

Tiles = list[list[Any]]

FLOOD_SHAPES = (*cases.SHAPES, (3, 5), (5, 3), (4, 5), (5, 5), (6, 6))
# Regions that only a search with all four moves fills from its first cell, and ones
# that touch only by a corner or round an edge.
SHAPELY = """
    0  1  11  10  01  1/1  1/0  0/1  101  1/0/1  111  10/01  01/10  11/11  01/11  1101
    101/111  111/101  11/01/11  010/111/010  111/101/111  101/010/101  001/100
    0000/0100/0010/0000  0000/0010/0100/0000  11111/00001/11101/10001/11111
    00100/10101/11111/10101  00001  10000  0/0/0/0/1  1/0/0/0/0
"""


def flood(
    grid: Tiles,
    origins: Iterable[Cell],
    may_step: Callable[[Cell, Cell], bool],
    guards_start: bool = False,
    **flaws: Any,
) -> set[Cell]:
    """The cells reached from `origins`, side to side, by the steps that it may take.

    With `guards_start`, an origin is tested against the edges as a step would be.
    """
    rules = {"moves": SIDES} | flaws
    area = flaws.get("area", oracles.WHOLE) if guards_start else oracles.WHOLE
    waiting = [cell for cell in origins if oracles.on_board(grid, cell, area)]
    reached = set(waiting)
    while waiting:
        here = waiting.pop()
        for there in oracles.neighbours(grid, here, **rules):
            if there not in reached and may_step(here, there):
                reached.add(there)
                waiting.append(there)
    return reached


def cells_holding(grid: Tiles, tile: object) -> set[Cell]:
    return {(r, c) for r, c in oracles.cells_of(grid) if grid[r][c] == tile}


def shores(grid: Tiles) -> dict[str, set[Cell]]:
    """The cells along each edge."""
    rows, columns = range(len(grid)), range(len(grid[0]))
    return {
        "top": set(product(rows[:1], columns)),
        "left": set(product(rows, columns[:1])),
        "bottom": set(product(rows[-1:], columns)),
        "right": set(product(rows, columns[-1:])),
    }


def drawn(picture: str, tiles: Sequence[object] = range(10)) -> Tiles:
    """The grid that a picture such as "01/10" shows. Each digit picks a tile."""
    return [[tiles[int(digit)] for digit in row] for row in picture.split("/")]


def pictures(chance: Random, traps: str, *mixes: str) -> Iterator[str]:
    """The pictures in `traps`, then random ones drawn from each mix of digits."""
    yield from traps.split()
    for shape, mix in product(FLOOD_SHAPES, mixes):
        yield "/".join(cases.random_grid(chance, mix, shape))


def turned(picture: str) -> str:
    """`picture` turned and mirrored in every way, as a string of traps."""
    return " ".join("/".join(rows) for rows in cases.orientations(picture.split("/")))


def as_rows(answer: object) -> object:
    """A grid as a list of lists, which is how a judge reads rows of any kind."""
    if not isinstance(answer, list | tuple):
        return answer
    return [list(row) if isinstance(row, tuple) else row for row in answer]
