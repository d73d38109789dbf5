"""A grid as a graph."""

from collections.abc import Iterator
from itertools import product
from random import Random

from boggle_edu.board import AROUND
from boggle_edu.checker import answers
from boggle_edu.checker.diagnosis import Suspect
from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles
from boggle_edu.course.defining import define
from boggle_edu.course.inputs.grids import random_grid, random_path
from boggle_edu.course.mistakes import (
    answer_format,
    from_answers,
    in_moves,
)
from boggle_edu.course.mistakes.from_oracle import (
    between_oracles,
    same_items_as_oracle,
)
from boggle_edu.runner.calling import Case

GRIDS = (
    ["a"],
    ["ab"],
    ["a", "b"],
    ["cat", "xos"],
    ["aa", "aa"],
    ["abc", "def", "ghi", "jkl"],
)
# Each breaks one rule, once: it jumps, comes back, or steps over an edge.
FAULTY_PATHS = (
    *([(1, 0), (1, 2), (0, 2)], [(1, 2), (1, 0), (0, 0)]),
    *([(0, 1), (2, 1), (2, 0)], [(2, 1), (0, 1), (0, 0)]),
    *([(0, 0), (0, 1), (2, 1), (2, 2)], [(0, 0), (2, 2)]),
    *([(0, 0), (0, 1), (0, 0), (1, 0)], [(0, 0), (0, 0), (0, 1)]),
    [(0, 0), (0, 1), (1, 1), (1, 2), (0, 1), (0, 2)],
    [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0)],
    *([(0, 0), (-1, 0), (0, 1)], [(2, 0), (3, 0), (2, 1)]),
    *([(0, 0), (0, -1), (1, 0)], [(0, 2), (0, 3), (1, 2)]),
)


def legal_paths(chance: Random) -> Iterator[Case]:
    for _ in range(40):
        grid = random_grid(chance, "abcdefghij")
        yield {"grid": grid, "path": random_path(chance, grid, chance.randint(1, 5))}


def cells_on_board(chance: Random) -> Iterator[Case]:
    for grid in GRIDS:
        yield from ({"grid": grid, "cell": cell} for cell in oracles.cells_of(grid))


def cells_near_board(chance: Random) -> Iterator[Case]:
    for grid in GRIDS:
        for cell in product(range(-2, len(grid) + 2), range(-2, len(grid[0]) + 2)):
            yield {"grid": grid, "cell": cell}


def tiles_to_find(chance: Random) -> Iterator[Case]:
    for grid in [*GRIDS, *(random_grid(chance, "aab") for _ in range(20))]:
        yield from ({"grid": grid, "tile": tile} for tile in "ab")


def legal_and_illegal_paths(chance: Random) -> Iterator[Case]:
    """Legal paths, and each again with a cell put in: used, far off, or outside.

    The fault may come first, last or in the middle, and the rest is often legal.
    """
    for path in FAULTY_PATHS:
        yield {"grid": ["abc", "def", "ghi"], "path": path}
    yield {"grid": ["a"], "path": [(0, 1)]}
    yield {"grid": ["a"], "path": [(-1, 0), (0, 0)]}
    for case in legal_paths(chance):
        grid, path = case.values()
        yield case
        for at in (len(path), chance.randint(0, len(path))):
            row, column = path[max(at - 1, 0)]
            near = (row + chance.randint(-1, 1), column + chance.randint(-1, 1))
            for cell in (near, path[0], chance.choice(oracles.cells_of(grid))):
                yield {"grid": grid, "path": [*path[:at], cell, *path[at:]]}


def _only_strays_outside(trial: Trial) -> bool:
    if not isinstance(trial.got, list):
        return False
    cells = oracles.cells_of(trial.case["grid"])
    return bool([cell for cell in trial.got if cell in cells] == trial.expected)


EDGE_MISTAKES = (
    between_oracles("wraps-around", {}, {"wraps": True}),
    *(same_items_as_oracle("misses-an-edge", area=area) for area in in_moves.AREAS),
)
NEIGHBOUR_MISTAKES = (
    from_answers.WRONG_ORDER,
    same_items_as_oracle(
        "extra-directions", "A cell is not its own neighbour.", moves=(*AROUND, (0, 0))
    ),
    *in_moves.of_moves(AROUND),
    Suspect("off-the-board", _only_strays_outside),
    in_moves.wraps_around(),
)
PATH_MISTAKES = (
    between_oracles("reuses-a-cell", {}, {"reuses": True, "moves": (*AROUND, (0, 0))}),
    *in_moves.of_moves(AROUND),
    between_oracles("off-the-board", {}, {"is_boundless": True}),
)

SPELL = define(
    "spell",
    task="Fill in the line, so that `spell` returns the tiles along `path`, joined.",
    cost="One look at each cell of the path.",
    hints=[
        "`grid` is a list of rows, so `grid[row]` is one row: a list of tiles.",
        "Index that row by `column`, and add the tile to `word` with `+=`.",
    ],
    oracle=lambda grid, path: "".join(grid[row][column] for row, column in path),
    cases=lambda chance: [
        {"grid": [["qu", "i"], ["t", "e"]], "path": [(0, 0), (0, 1), (1, 0)]},
        *legal_paths(chance),
    ],
)

ON_BOARD = define(
    "on_board",
    task="`on_board` should say whether `cell` is on the board. Find its bug.",
    cost="A few comparisons, whatever the size of the board.",
    hints=[
        "A board has four edges. Try a cell just beyond each of them.",
        'What is `["a", "b"][-1]`? Python raises no error there.',
        "Compare the row and the column with 0 and with the size of the board.",
    ],
    oracle=oracles.on_board,
    cases=cells_near_board,
    key=answers.truth,
    suspects=EDGE_MISTAKES,
)

CELLS_WITH = define(
    "cells_with",
    task="Write the loops, so that `cells_with` lists each `(row, column)` that holds "
    "`tile`, in reading order: row by row, each from left to right.",
    cost="One look at each cell.",
    hints=[
        "`range(len(grid))` gives the numbers of the rows.",
        "Inside that loop, loop over the columns: `range(len(grid[row]))`.",
        "A cell is a pair, so it has brackets of its own: `append((row, column))`.",
    ],
    oracle=lambda grid, tile: sorted(oracles.cells_holding(grid, tile)),
    cases=tiles_to_find,
    misshapen=answer_format.unless_cells_are_tuples,
    key=answers.in_order,
    suspects=(from_answers.WRONG_ORDER,),
)

NEIGHBOURS = define(
    "neighbours",
    task="Return the cells that touch `cell` by a side or a corner, as a list of "
    "`(row, column)` in reading order: row by row, each from left to right. Do not "
    "go over the whole board.",
    cost="Look only at the cells around `cell`, not at the whole board.",
    hints=[
        "The neighbours lie in a 3×3 square whose centre is `cell`.",
        "Loop over its three rows, and inside that over its three columns.",
        "Leave out the centre, and whatever is off the board.",
    ],
    oracle=oracles.neighbours,
    cases=cells_on_board,
    misshapen=answer_format.unless_cells_are_tuples,
    key=answers.in_order,
    large=lambda chance: {"too-slow": {"grid": ["a" * 100] * 100, "cell": (50, 50)}},
    budget=5_000,
    suspects=NEIGHBOUR_MISTAKES,
)

LEGAL_PATH = define(
    "legal_path",
    task="Say whether `path`, a list of one or more cells, is legal: every cell is on "
    "the board, touches the one before by a side or a corner, and is used only once.",
    cost="Any way will do: the paths are short.",
    hints=[
        "There are three rules. Test them one at a time.",
        "Go along the path, and keep a list of the cells that you have passed.",
        "A cell must not be in that list, and must touch the last one in it: neither "
        "their rows nor their columns may differ by more than 1.",
    ],
    oracle=oracles.legal_path,
    cases=legal_and_illegal_paths,
    key=answers.truth,
    suspects=PATH_MISTAKES,
)

EXERCISES = (SPELL, ON_BOARD, CELLS_WITH, NEIGHBOURS, LEGAL_PATH)
