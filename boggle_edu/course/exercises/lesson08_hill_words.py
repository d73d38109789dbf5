"""Boggle Blitz with a twist: a path that also falls can meet its own cells."""

from collections.abc import Iterator
from random import Random

from boggle_edu.checker import answers
from boggle_edu.course import oracles
from boggle_edu.course.defining import define
from boggle_edu.course.inputs import grids
from boggle_edu.course.mistakes import from_answers
from boggle_edu.course.mistakes.from_oracle import like_oracle
from boggle_edu.runner.calling import Case

TRAPS = "aba acb abba bcab adcb abdc abcba abab aaba abaa ac/db ab/ba ad/bc adbca"


def hills(grid: oracles.Grid, reuses: bool = False) -> list[str]:
    """Each is two rising paths that meet at the top, one of them read backwards."""
    slopes, level = [], [[cell] for cell in oracles.cells_of(grid)]
    while level := [
        [*path, cell]
        for path in level
        for cell in oracles.neighbours(grid, path[-1])
        if grids.spell(grid, [cell]) > grids.spell(grid, path[-1:])
    ]:
        slopes += level
    words = {
        grids.spell(grid, up + down[-2::-1])
        for up in slopes
        for down in slopes
        if up[-1] == down[-1] and (reuses or set(up).isdisjoint(down[:-1]))
    }
    return sorted(words, key=lambda word: (len(word), word))


def hilly_grids(chance: Random) -> Iterator[Case]:
    for rows in ["a", "ab", "abc", "cba", "bab", *TRAPS.split()]:
        yield {"grid": rows.split("/")}
    for shape in [(1, 5), (2, 2), (2, 3), (3, 2), (2, 3), (3, 3)] * 6:
        letters = chance.choice(["abc", "abcde"])
        yield {"grid": grids.random_grid(chance, letters, shape)}


HILL_WORDS = define(
    "hill_words",
    task="Return the distinct words that strictly rise for one move or more, and then "
    "strictly fall for one move or more, with no cell used twice. Shorter words come "
    "first, and those of one length in ASCII order.",
    cost="Follow a path only while it could still be a hill.",
    hints=[
        "A call needs to know one more thing: has this path begun to fall?",
        "A rising path may rise, or fall if it has two cells. A falling one must fall.",
        "The way down may pass a cell of the way up, so test `cell not in path`.",
    ],
    oracle=hills,
    cases=hilly_grids,
    key=answers.in_order,
    large=lambda chance: {
        "no-pruning": {"grid": grids.random_grid(chance, "abc", (4, 4))}
    },
    suspects=(
        from_answers.WRONG_ORDER,
        from_answers.REPEATS,
        like_oracle("reuses-a-cell", reuses=True),
    ),
)

EXERCISES = (HILL_WORDS,)
