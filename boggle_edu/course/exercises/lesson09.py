"""Counting paths and words without following each."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from boggle_edu.board import Board, Cell
from boggle_edu.checker.calling import Case
from boggle_edu.checker.exercise import Exercise
from boggle_edu.course import cases, oracles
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
    yield from cases.rising_grids(chance)


COUNT_RISING_PATHS = Exercise(
    name="count_rising_paths",
    task="Return the number of paths whose characters strictly increase. Paths of "
    "every length count, even those of one cell.",
    cost="Work out each cell's count once: a 14×14 board can have billions of paths.",
    starter="""
def count_rising_paths(grid):
    pass  # A number.
""",
    solution="""
from functools import cache


def count_rising_paths(grid):
    board = Board(grid)

    @cache
    def paths_from(cell):
        larger = [n for n in board.neighbours(cell) if board[n] > board[cell]]
        return 1 + sum(paths_from(neighbour) for neighbour in larger)

    return sum(paths_from(cell) for cell in board)
""",
    hints=[
        "Paths are not merged as words are, so one cell is state enough.",
        "A path from a cell either stops there, or goes on from a larger neighbour.",
        "Write `paths_from(cell)` inside your function, and put `@cache` above it.",
    ],
    oracle=rising_paths,
    cases=cases.rising_grids,
    large=lambda chance: {"too-slow": {"grid": SLOPE}},
)

_COUNT_WORDS = """
def count_words(grid):
    board, known = Board(grid), {}

    def count_each_tile(cells, length):
        total = 0
        for tile in sorted({board[cell] for cell in cells}):
            ends = frozenset(cell for cell in cells if board[cell] == tile)
            total += count(tile, ends, length)
        return total

    def count(tile, ends, length):
        key = (KEY, length)
        if key not in known:
            nearby = {cell for end in ends for cell in board.neighbours(end)}
            larger = {cell for cell in nearby if board[cell] > tile}
            itself = 1 if length == 3 else 0
            known[key] = itself + count_each_tile(larger, min(length + 1, 3))
        return known[key]

    return count_each_tile(set(board), 1)
"""

COUNT_WORDS = Exercise(
    name="count_words",
    task="`count_words` should return the number of distinct increasing words of "
    "three or more characters. Find its bug, and keep it fast.",
    cost="Work out each count once: a 14×14 board can have over a million words.",
    is_bug_hunt=True,
    has_replay=False,  # The bug is in what it remembers, which no panel shows.
    starter=_COUNT_WORDS.replace("KEY", "tile"),
    solution=_COUNT_WORDS.replace("KEY", "ends"),
    hints=[
        "The search is sound. Look at what it remembers, and under which key.",
        "Two prefixes end in the same letter. Must the same endings follow both?",
        "What can follow depends on where the paths end, not only on the tile there.",
    ],
    oracle=lambda grid: count_increasing_words(Board(grid)),
    cases=grids_with_repeats,
    large=lambda chance: {"too-slow": {"grid": SLOPE}},
)

EXERCISES = (COUNT_WORDS, COUNT_RISING_PATHS)
