"""Searching among boards."""

from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from boggle_edu.board import Cell
from boggle_edu.checker import answers
from boggle_edu.course import oracles
from boggle_edu.course.defining import define
from boggle_edu.course.inputs import grids
from boggle_edu.runner.calling import Case
from boggle_edu.solvers import score


def best_tile(grid: oracles.Grid, cell: Cell, words: list[str]) -> str:
    def points(letter: str) -> int:
        rows = [list(row) for row in grid]
        rows[cell[0]][cell[1]] = letter
        return score(oracles.find_words(rows, words))

    return max(ascii_lowercase, key=points)


def boards_to_improve(chance: Random) -> Iterator[Case]:
    for text in ("cat", "dog", "cat cot", "cut cot", "czt", "cqt", "ca cut"):
        yield {"grid": ["cat"], "cell": (0, 1), "words": text.split()}
    # One long word is worth more than two short ones.
    yield {"grid": ["xtones"], "cell": (0, 0), "words": ["ato", "aton", "stones"]}
    for length in range(3, 10):  # One more letter is not always worth more points.
        pair = ["a" + "cdefghijk"[: length - 1], "b" + "cdefghijk"[:length]]
        yield {"grid": ["xcdefghijk"], "cell": (0, 0), "words": pair}
    for _ in range(15):
        grid = grids.random_grid(chance, "aeinrst", chance.choice([(2, 3), (3, 2)]))
        paths = [grids.random_path(chance, grid, length) for length in (3, 4, 5, 6)]
        words = {"".join(grid[row][column] for row, column in path) for path in paths}
        row, column = chance.choice(oracles.cells_of(grid))
        grid[row] = grid[row][:column] + "x" + grid[row][column + 1 :]
        yield {"grid": grid, "cell": (row, column), "words": sorted(words)}


def standard_form(grid: oracles.Grid) -> list[str]:
    return min(
        ["".join(row[::across]) for row in rows[::down]]
        for rows in (list(grid), list(zip(*grid, strict=True)))
        for down in (1, -1)
        for across in (1, -1)
    )


def any_grids(chance: Random) -> Iterator[Case]:
    for shape in [(1, 1), (2, 2), (2, 3), (3, 3), (4, 4)] * 10:
        yield {"grid": grids.random_grid(chance, "abcdef", shape)}


BEST_TILE = define(
    "best_tile",
    task="Return the letter from a to z that, put at `cell`, gives the board its "
    "highest score for `words`. A tie goes to the earliest letter.",
    cost="Score 26 boards. You may use `score_boards`.",
    hints=[
        "Write a helper that puts one letter at the cell and scores the board.",
        "`score_boards([Board(grid)], words)[0]` is the score of one board.",
        "`max(letters, key=helper)` gives the first of the best.",
    ],
    oracle=best_tile,
    cases=boards_to_improve,
)

STANDARD_FORM = define(
    "standard_form",
    task="A board can be turned and mirrored into eight forms. Write each as a "
    "list of strings, one for each row, and return the smallest by `min`.",
    cost="Build the eight forms. There is no need to search.",
    hints=[
        "There are four turns, and each has a mirror image.",
        "`zip(*grid)` gives each column as a tuple of tiles, ready for `join`.",
        "Reverse the order of the rows and then take the columns: that is a turn.",
        "Reversing the order of the rows mirrors a board.",
    ],
    oracle=standard_form,
    cases=any_grids,
    key=answers.in_order,
)

EXERCISES = (BEST_TILE, STANDARD_FORM)
