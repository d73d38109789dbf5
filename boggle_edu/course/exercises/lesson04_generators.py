"""Generators."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from boggle_edu.board import Cell
from boggle_edu.checker import answers
from boggle_edu.checker.diagnosis import Suspect
from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles
from boggle_edu.course.defining import define
from boggle_edu.course.inputs import grids, word_cases
from boggle_edu.course.mistakes import from_answers, in_moves, in_word_searches, replays
from boggle_edu.runner import calling
from boggle_edu.runner.calling import Case


def lengths(chance: Random) -> Iterator[Case]:
    for rows in ("a", "ab", "a/b", "abc", "a/b/c", "ab/cd", "abcde", "abc/def"):
        for length in range(1, 6):
            yield {"grid": rows.split("/"), "length": length}
    yield {"grid": grids.random_grid(chance, "abcdef", (4, 4)), "length": 2}


def starts(chance: Random) -> Iterator[Case]:
    for rows in ("a", "ab", "a/b", "aaa", "a/b/c", "ab/cd", "abcde", "abc/def"):
        grid = rows.split("/")
        yield from ({"grid": grid, "start": cell} for cell in oracles.cells_of(grid))


def paths_from(grid: oracles.Grid, start: Cell, **flaws: Any) -> list[tuple[Cell, ...]]:
    lengths = range(1, len(oracles.cells_of(grid)) + 1)
    paths = (p for n in lengths for p in oracles.paths_of_length(grid, n, **flaws))
    return [path for path in paths if path[0] == start]


def _yields_generators(trial: Trial) -> bool:
    return trial.is_right or any(isinstance(item, Iterator) for item in trial.got or ())


def _yields_one_list(trial: Trial) -> bool:
    """By the time that anyone looks, the search has emptied it."""
    return (
        isinstance(trial.got, list)
        and len(trial.got) == len(trial.expected)
        and all(
            isinstance(path, list) and len(path) <= 1 for path in trial.outcome.result
        )
    )


OF_GENERATORS = (
    replace(in_moves.NEVER_DEEPER, mistake="no-yield-from"),
    Suspect("no-yield-from", _yields_generators),
    Suspect("yields-one-list", _yields_one_list),
    from_answers.REPEATS,
)

WORD_PATHS = define(
    "word_paths",
    task="`word_paths` should yield every path that spells `word`, each as a tuple of "
    "cells. Find its bug.",
    cost="Leave a path at its first wrong letter.",
    hints=[
        "It works for a word of one letter. Which line do longer words need?",
        "Calling a generator function runs none of its body. Something must loop "
        "over the generator that it returns.",
        "Compare the two calls of `extend`.",
    ],
    oracle=oracles.word_paths,
    cases=word_cases.single_words,
    form=calling.Generator(),
    key=answers.any_order,
    large=word_cases.large_word,
    flag=replays.lost_or_extra_word,
    suspects=(*OF_GENERATORS, *in_word_searches.of_one_word()),
)

PATHS_FROM = define(
    "paths_from",
    task="Write `extend`, so that `paths_from` yields every legal path that begins at "
    "`start`, each as a tuple of cells, in any order.",
    cost="Build each path once. The boards are small.",
    hints=[
        "`path` is itself one of the answers, so `yield` it first.",
        "Its last cell is `path[-1]`. Which neighbours of that cell may come next?",
        "For each, pass on the longer paths: `yield from extend((*path, cell))`.",
    ],
    oracle=paths_from,
    cases=starts,
    valid=lambda grid, start: oracles.on_board(grid, start),
    form=calling.Generator(),
    key=answers.any_order,
    suspects=OF_GENERATORS,
)

PATHS_OF_LENGTH = define(
    "paths_of_length",
    task="Write a generator of every legal path of exactly `length` cells, each as a "
    "tuple of cells, in any order. `length` is at least 1.",
    cost="Never extend a path that is long enough already.",
    hints=[
        "Write an inner generator `extend(path)` of the paths that begin with `path`.",
        "If `path` is long enough, `yield` it: a `return` hands nothing to the loop. "
        "If not, try each unused neighbour.",
        "Pass on what the inner calls yield with `yield from`.",
        "Start at each cell. A path of one cell is `(cell,)`, with the comma.",
    ],
    oracle=oracles.paths_of_length,
    cases=lengths,
    form=calling.Generator(),
    key=answers.any_order,
    large=lambda chance: {"no-pruning": {"grid": ["abcde"] * 4, "length": 3}},
    suspects=(*OF_GENERATORS, *in_word_searches.of_one_word()),
)

EXERCISES = (WORD_PATHS, PATHS_FROM, PATHS_OF_LENGTH)
