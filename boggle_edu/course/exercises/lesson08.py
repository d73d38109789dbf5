"""Boggle Blitz: words whose characters increase."""

from collections.abc import Iterator
from functools import partial
from random import Random

from boggle_edu.checker import answers, calling
from boggle_edu.checker.calling import Case
from boggle_edu.course import old_python
from boggle_edu.course.defining import define
from boggle_edu.course.inputs import cases, oracles
from boggle_edu.course.mistakes import replays, suspects

COST = "Step only to a larger character. Following every such path is fast enough."


def starting_cells(chance: Random) -> Iterator[Case]:
    for case in cases.rising_grids(chance):
        grid = case["grid"]
        cells = sorted(oracles.cells_of(grid), key=lambda at: grid[at[0]][at[1]])
        yield from (case | {"cell": cell} for cell in cells[:2])


def judge_inputs(chance: Random) -> Iterator[Case]:
    grids = [case["grid"] for case in cases.rising_grids(chance)]
    grids += [cases.random_grid(chance, "abcdef", (n, n)) for n in [2, 3] * 8]
    squares = [grid for grid in grids if len(grid) == len(grid[0])]
    yield from ({"grids": [grid]} for grid in squares)
    empty, full = ["a"], ["ab", "cc"]
    for several in (
        [full, full],
        [empty, full],
        [full, empty],
        [empty] * 3,
        [full] * 5,
    ):
        yield {"grids": several}
    yield {"grids": [["12", "34"], ["ab", "cd"], full]}


def judge_input(grids: list[oracles.Grid]) -> str:
    """The grids of a case, as the judge writes them."""
    blocks = ["\n".join([str(len(grid)), *map("".join, grid)]) for grid in grids]
    return "\n\n".join([str(len(blocks)), *blocks]) + "\n"


RISING_FROM = define(
    "rising_from",
    task="Fill in the line, so that `rising_from` returns the set of words that start "
    "at `cell`: three or more characters, each larger than the one before.",
    cost=COST,
    hints=[
        "Python compares characters by their codes: `'a' < 'b'` is True.",
        "`cell` is where the word began, and `here` is where it has got to.",
        "Compare the neighbour's tile with the tile `here`. Is an equal one allowed?",
    ],
    oracle=oracles.increasing_words,
    cases=starting_cells,
    key=answers.any_order,
    large=lambda chance: {
        "no-pruning": [
            {"grid": grid, "cell": (2, 2)} for grid in cases.crowded_grids(chance)
        ]
    },
    suspects=suspects.OF_RISING_WORDS,
)

word_lister = partial(
    define,
    cost=COST,
    oracle=oracles.increasing_words,
    cases=cases.rising_grids,
    key=answers.in_order,
    large=cases.large_rising,
    suspects=suspects.OF_RISING_WORDS,
    flag=replays.lost_or_extra_word,
)

INCREASING_WORDS = word_lister(
    "increasing_words",
    task="Return the distinct words of three or more characters that strictly "
    "increase: shorter words first, and those of one length in ASCII order.",
    hints=[
        "Search from every cell, and collect the words in one set.",
        "No marks are needed: a used cell is too small to come next.",
        "Sort by a key of two parts: the length, then the word.",
    ],
)

BLITZ_BUGS = word_lister(
    "blitz_bugs",
    task="`blitz_bugs` should return the distinct increasing words of three or more "
    "characters, shorter first and then in ASCII order. Find its two bugs.",
    hints=[
        "One bug is in which words it finds, and one in how it returns them.",
        "Is BILL an increasing word?",
        "Which comes first for the judge, ABCD or BCD? And for `sorted`?",
    ],
)

UVA_487 = define(
    "uva487",
    entry="main",
    task="UVa 487, Boggle Blitz: read the number of cases, then for each a blank line, "
    "N, and N rows of N characters. Print each case's increasing words in order, "
    "one a line, with one blank line between cases and none after the last. The judge "
    "runs Python 3.5, which has no f-strings.",
    cost=COST,
    hints=[
        "No tile is a space, so `sys.stdin.read().split()` gives numbers and rows.",
        "Keep the search in a function of its own, with a new set for each case.",
        "Print the blank line before each case but the first, even one with no words.",
    ],
    oracle=oracles.uva487,
    cases=judge_inputs,
    form=calling.Program(text=judge_input),
    objection=old_python.objection,
    valid=lambda grids: all(len(grid) == len(grid[0]) for grid in grids),
    large=lambda chance: {
        "no-pruning": [{"grids": [grid]} for grid in cases.crowded_grids(chance)]
    },
    suspects=suspects.OF_JUDGE_OUTPUT,
)

EXERCISES = (RISING_FROM, BLITZ_BUGS, INCREASING_WORDS, UVA_487)
