"""Grids to make cases from: drawn by hand, random, or turned and mirrored."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import Any

from boggle_edu.board import AROUND, Cell
from boggle_edu.course.oracles import Grid, Tiles, cells_of, neighbours
from boggle_edu.runner.calling import Case

SHAPES = (
    *[(1, 3), (3, 1), (2, 2), (1, 5), (5, 1), (2, 3), (3, 2), (2, 3), (3, 2)],
    *[(3, 3), (2, 4), (3, 4), (4, 3), (4, 4)],
)
FLOOD_SHAPES = (*SHAPES, (3, 5), (5, 3), (4, 5), (5, 5), (6, 6))
# Regions that only a search with all four moves fills from its first cell, and ones
# that touch only by a corner or round an edge.
REGION_TRAPS = """
    0  1  11  10  01  1/1  1/0  0/1  101  1/0/1  111  10/01  01/10  11/11  01/11  1101
    101/111  111/101  11/01/11  010/111/010  111/101/111  101/010/101  001/100
    0000/0100/0010/0000  0000/0010/0100/0000  11111/00001/11101/10001/11111
    00100/10101/11111/10101  00001  10000  0/0/0/0/1  1/0/0/0/0
"""


def arguments_of(case: Case) -> tuple[Any, ...]:
    """`case` as a solution gets it, though its rows may be written as strings."""
    if "grids" in case:
        case = case | {"grids": [list(map(list, grid)) for grid in case["grids"]]}
    if "grid" in case:
        case = case | {"grid": list(map(list, case["grid"]))}
    return tuple(case.values())


def grids_of(case: Case) -> list[Grid]:
    """The boards of a case: none, one, or a judge's several."""
    return [case["grid"]] if "grid" in case else list(case.get("grids", []))


def random_grid(chance: Random, letters: str, shape: Cell | None = None) -> list[str]:
    height, width = shape or chance.choice(SHAPES)
    return ["".join(chance.choices(letters, k=width)) for _ in range(height)]


def random_path(
    chance: Random, grid: Grid, length: int, moves: Sequence[Cell] = AROUND
) -> list[Cell]:
    """A legal path of `length` cells, or fewer if it walks into a dead end."""
    path = [chance.choice(cells_of(grid))]
    while len(path) < length:
        free = [c for c in neighbours(grid, path[-1], moves=moves) if c not in path]
        if not free:
            break
        path.append(chance.choice(free))
    return path


def spell(grid: Grid, path: Sequence[Cell]) -> str:
    return "".join(grid[row][column] for row, column in path)


def orientations(grid: list[str]) -> Iterator[list[str]]:
    for rows in (grid, ["".join(column) for column in zip(*grid, strict=True)]):
        for down, right in product((1, -1), repeat=2):
            yield [row[::right] for row in rows[::down]]


def drawn(picture: str, tiles: Sequence[object] = range(10)) -> Tiles:
    """The grid that a picture such as "01/10" shows. Each digit picks a tile."""
    return [[tiles[int(digit)] for digit in row] for row in picture.split("/")]


def pictures(chance: Random, traps: str, *mixes: str) -> Iterator[str]:
    """The pictures in `traps`, then random ones drawn from each mix of digits."""
    yield from traps.split()
    for shape, mix in product(FLOOD_SHAPES, mixes):
        yield "/".join(random_grid(chance, mix, shape))


def turned(picture: str) -> str:
    """`picture` turned and mirrored in every way, as a string of traps."""
    return " ".join("/".join(rows) for rows in orientations(picture.split("/")))


def as_rows(answer: object) -> object:
    """A grid as a list of lists, which is how a judge reads rows of any kind."""
    if not isinstance(answer, list | tuple):
        return answer
    return [list(row) if isinstance(row, tuple) else row for row in answer]


def snake(height: int, width: int) -> str:
    """A corridor of 1s that runs down the first column, up the third, and so on.

    A few sweeps over the grid cannot follow it, as a search does.
    """

    def tile(row: int, column: int) -> str:
        turns = {1: height - 1, 3: 0}
        return "1" if turns.get(column % 4, row) == row else "0"

    rows = ["".join(tile(r, c) for c in range(width)) for r in range(height)]
    return "/".join(rows)


def walled_snakes() -> list[str]:
    """A long `snake` whose one way out is at (0, 1), and the same on its side.

    Rows and columns pass 10, where marks such as f"{row}{column}" begin to clash.
    """
    inner = [f"0{row}0" for row in snake(11, 13).split("/")]
    rows = ["01".ljust(15, "0"), *inner, "0" * 15]
    return ["/".join(rows), "/".join(map("".join, zip(*rows, strict=True)))]
