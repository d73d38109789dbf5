"""Depth-first search, whose marks stay."""

from collections.abc import Iterator
from random import Random

from boggle_edu.checker import answers
from boggle_edu.course import oracles
from boggle_edu.course.defining import define
from boggle_edu.course.inputs import grids
from boggle_edu.course.inputs.grids import random_grid
from boggle_edu.course.mistakes import in_regions
from boggle_edu.runner.calling import Case

COST = "Enter each cell at most once: O(V + E)."
MAPS = "a  aa  ab  a/a  aba  a/b/a  aaa  ab/ba  aa/aa  abc"
LAKE = ["a" * 12] * 11 + ["a" * 11 + "b"]


def snakes() -> list[str]:
    return [each.replace("1", "a").replace("0", "b") for each in grids.walled_snakes()]


def ends_of_snakes(*names: str) -> Iterator[Case]:
    for rows, far_end in zip(snakes(), [(11, 13), (13, 11)], strict=True):
        ends = dict(zip(names, [(1, 1), far_end], strict=False))
        yield {"grid": rows.split("/"), **ends}


def maps(chance: Random) -> Iterator[Case]:
    for rows in [*MAPS.split(), grids.snake(3, 25), *snakes()]:
        yield {"grid": rows.split("/")}
    for _ in range(50):
        yield {"grid": random_grid(chance, chance.choice(["aab", "aaab", "abc"]))}


def maps_with_cells(chance: Random, *names: str) -> Iterator[Case]:
    yield from ends_of_snakes(*names)
    for case in maps(chance):
        cells = oracles.cells_of(case["grid"])
        for _ in range(3):
            yield case | {name: chance.choice(cells) for name in names}


def crossroads() -> Iterator[Case]:
    """From the middle of a cross, the goal may lie down any of four dead ends."""
    for goal in [(0, 1), (1, 0), (1, 2), (2, 1)]:
        yield {"grid": ["bab", "aaa", "bab"], "start": (1, 1), "goal": goal}


REGION_SIZE = define(
    "region_size",
    task="Fill in the line, so that `region_size` counts the cells in the region of "
    "`cell`: those joined to it, side to side, by equal tiles.",
    cost=COST,
    diagonals=False,
    hints=[
        "What does `visit(neighbour)` return? Trust it to do its job.",
        "Each call has a `size` of its own. Add what the inner call returns to it.",
    ],
    oracle=lambda **case: len(oracles.region(**case)),
    cases=lambda chance: maps_with_cells(chance, "cell"),
    large=lambda chance: {"too-slow": {"grid": LAKE, "cell": (0, 0)}},
    suspects=in_regions.OF_FILLS,
)

CONNECTED = define(
    "connected",
    task="`connected` should say whether `start` and `goal` lie in one region of "
    "equal tiles, joined side to side. Find its bug.",
    cost=COST,
    diagonals=False,
    hints=[
        "Start in the middle of a row, with the goal on the right. Where does it go?",
        "When the first neighbour leads nowhere, is the second ever tried?",
        "Return from inside the loop only when the inner call has found the goal.",
    ],
    oracle=oracles.connected,
    cases=lambda chance: [
        {"grid": ["aaa"], "start": (0, 1), "goal": (0, 2)},
        {"grid": ["aaa"], "start": (0, 1), "goal": (0, 0)},
        *crossroads(),
        *maps_with_cells(chance, "start", "goal"),
    ],
    key=answers.truth,
    large=lambda chance: {
        "too-slow": {"grid": [*LAKE, "b" * 11 + "a"], "start": (0, 0), "goal": (12, 11)}
    },
    suspects=in_regions.OF_FILLS,
)

LARGEST_REGION = define(
    "largest_region",
    task="Write `visit`, so that `largest_region` returns the number of cells in the "
    "largest region of equal tiles, joined side to side.",
    cost=COST,
    diagonals=False,
    hints=[
        "Start with the base case: a cell that is marked, or has another tile, adds 0.",
        "Mark any other cell at once. It adds 1.",
        "Then add what `visit` returns for each neighbour, and return the total.",
    ],
    oracle=lambda **case: max(map(len, oracles.regions(**case))),
    cases=maps,
    large=lambda chance: {"too-slow": {"grid": LAKE}},
    suspects=in_regions.OF_FILLS,
)

COUNT_REGIONS = define(
    "count_regions",
    task="Count the regions of equal tiles, joined side to side. A tile on its own "
    "is a region too.",
    cost=COST,
    diagonals=False,
    hints=[
        "One fill marks one whole region.",
        "Keep one set of marks for the whole board, and loop over every cell.",
        "A cell that is still unmarked starts a new region: count it, then fill it.",
    ],
    oracle=lambda **case: len(list(oracles.regions(**case))),
    cases=maps,
    large=lambda chance: {"too-slow": {"grid": ["a" * 16 + "b" * 16] * 16}},
    suspects=in_regions.OF_REGION_COUNTS,
)

EXERCISES = (REGION_SIZE, CONNECTED, LARGEST_REGION, COUNT_REGIONS)
