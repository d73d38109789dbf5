"""Boggle Blitz: words whose characters increase."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from boggle_edu.checker import answers
from boggle_edu.checker.diagnosis import Suspect
from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles
from boggle_edu.course.defining import define
from boggle_edu.course.inputs import grids, word_cases
from boggle_edu.course.mistakes import from_answers, in_word_searches, replays
from boggle_edu.course.mistakes.from_oracle import (
    between_oracles,
    or_endless,
    same_items_as_oracle,
)
from boggle_edu.runner import calling
from boggle_edu.runner.calling import Case

COST = "Step only to a larger character. Following every such path is fast enough."


def starting_cells(chance: Random) -> Iterator[Case]:
    for case in word_cases.rising_grids(chance):
        grid = case["grid"]
        cells = sorted(oracles.cells_of(grid), key=lambda at: grid[at[0]][at[1]])
        yield from (case | {"cell": cell} for cell in cells[:2])


def judge_inputs(chance: Random) -> Iterator[Case]:
    boards = [case["grid"] for case in word_cases.rising_grids(chance)]
    boards += [grids.random_grid(chance, "abcdef", (n, n)) for n in [2, 3] * 8]
    squares = [grid for grid in boards if len(grid) == len(grid[0])]
    yield from ({"grids": [grid]} for grid in squares)
    empty, full = ["a"], ["ab", "cc"]
    for several in (
        [full, full],
        [empty, full],
        [full, empty],
        [empty] * 3,
        [full] * 11,
    ):
        yield {"grids": several}
    yield {"grids": [[*["z" * 11] * 10, "abc".rjust(11, "z")], full]}
    yield {"grids": [["12", "34"], ["ab", "cd"], full]}


def judge_input(grids: list[oracles.Grid]) -> str:
    """The grids of a case, as the judge writes them."""
    blocks = ["\n".join([str(len(grid)), *map("".join, grid)]) for grid in grids]
    return "\n\n".join([str(len(blocks)), *blocks]) + "\n"


def _has_only_blank_lines_wrong(trial: Trial) -> bool:
    words = [line for line in trial.expected if line]
    return trial.answered and [line for line in trial.got if line] == words


def _carries_over(with_earlier: object, detail: str) -> Suspect:
    """A program that carries its words from one case of the input to the next."""
    return Suspect(
        "keeps-state",
        lambda trial: trial.got == trial.model(with_earlier=with_earlier),
        detail=detail,
    )


def _on_one_board(suspect: Suspect) -> Suspect:
    """A mistake in the search shows on a board alone. One that needs two is another."""
    return replace(
        suspect,
        proof=lambda trial: (
            len(grids.grids_of(trial.case)) == 1 and suspect.proof(trial)
        ),
    )


OF_RISING_WORDS = (
    from_answers.WRONG_ORDER,
    from_answers.REPEATS,
    or_endless(
        between_oracles("equal-letters", {}, {"follows": str.__le__}),
        follows=str.__le__,
    ),
    in_word_searches.IGNORES_CASE,
    *(
        same_items_as_oracle("wrong-shortest-length", min_length=length)
        for length in (1, 2, 4, 5)
    ),
    in_word_searches.STOPS_AT_A_WORD,
    *in_word_searches.of_paths(),
)
OF_JUDGE_OUTPUT = (
    Suspect("blank-lines", _has_only_blank_lines_wrong),
    _carries_over(set.union, "A case also prints the words of the cases before it."),
    _carries_over(
        set.difference, "A case leaves out words that an earlier case printed."
    ),
    *map(_on_one_board, OF_RISING_WORDS),
)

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
            {"grid": grid, "cell": (2, 2)} for grid in word_cases.crowded_grids(chance)
        ]
    },
    suspects=OF_RISING_WORDS,
)

word_lister = partial(
    define,
    cost=COST,
    oracle=oracles.increasing_words,
    cases=word_cases.rising_grids,
    key=answers.in_order,
    large=word_cases.large_rising,
    suspects=OF_RISING_WORDS,
    flag=replays.lost_or_extra_word,
)

RISING_WORDS = word_lister(
    "rising_words",
    task="Write the two missing parts, so that `rising_words` returns the set of all "
    "the words of three or more characters that strictly increase.",
    hints=[
        "`visit` keeps `word` if it has three characters or more, and goes on anyway.",
        "It visits each neighbour with a larger tile, with that tile added to `word`.",
        "A search starts with a word of one character: the tile of its first cell.",
    ],
    key=answers.any_order,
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
    note="The judge runs Python 3.5, which has no f-strings.",
    valid=lambda grids: all(len(grid) == len(grid[0]) for grid in grids),
    large=lambda chance: {
        "no-pruning": [{"grids": [grid]} for grid in word_cases.crowded_grids(chance)]
    },
    suspects=OF_JUDGE_OUTPUT,
)

EXERCISES = (RISING_FROM, RISING_WORDS, BLITZ_BUGS, INCREASING_WORDS, UVA_487)
