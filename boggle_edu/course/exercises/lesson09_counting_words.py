"""Counting paths and words without following each."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from boggle_edu.board import Board, Cell
from boggle_edu.course import oracles
from boggle_edu.course.defining import define
from boggle_edu.course.inputs import word_cases
from boggle_edu.runner.calling import Case
from boggle_edu.solvers import count_increasing_words

SLOPE = ["".join(chr(65 + row + column) for column in range(14)) for row in range(14)]


def rising_paths(grid: oracles.Grid) -> int:
    ending_at = Counter[Cell]()
    for cell in sorted(oracles.cells_of(grid), key=lambda at: grid[at[0]][at[1]]):
        smaller = [
            (row, column)
            for row, column in oracles.neighbours(grid, cell)
            if grid[row][column] < grid[cell[0]][cell[1]]
        ]
        ending_at[cell] = 1 + sum(ending_at[other] for other in smaller)
    return ending_at.total()


def grids_with_repeats(chance: Random) -> Iterator[Case]:
    yield from ({"grid": [row]} for row in ("abcac", "abcdac", "bcdacb", "abcbcd"))
    yield from word_cases.rising_grids(chance)


COUNT_RISING_PATHS = define(
    "count_rising_paths",
    task="Return the number of paths whose characters strictly increase. Paths of "
    "every length count, even those of one cell.",
    cost="Work out each cell's count once: a 14×14 board can have billions of paths.",
    hints=[
        "Paths are not merged as words are, so one cell is state enough.",
        "A path from a cell either stops there, or goes on from a larger neighbour.",
        "Write `paths_from(cell)` inside your function, and put `@cache` above it.",
    ],
    oracle=rising_paths,
    cases=word_cases.rising_grids,
    large=lambda chance: {
        "too-slow": [{"grid": word_cases.NINE_CELLS}, {"grid": SLOPE}]
    },
)

COUNT_WORDS = define(
    "count_words",
    task="`count_words` should return the number of distinct increasing words of "
    "three or more characters. Find its bug, and keep it fast.",
    cost="Work out each count once: a 14×14 board can have over a million words.",
    has_replay=False,  # The bug is in what it remembers, not where it goes.
    hints=[
        "The search is sound. Look at what it remembers, and under which key.",
        "Two prefixes end in the same letter. Must the same endings follow both?",
        "What can follow depends on where the paths end, not only on the tile there.",
    ],
    oracle=lambda grid: count_increasing_words(Board(grid)),
    cases=grids_with_repeats,
    large=lambda chance: {
        "too-slow": [{"grid": word_cases.NINE_CELLS}, {"grid": SLOPE}]
    },
)

EXERCISES = (COUNT_WORDS, COUNT_RISING_PATHS)
