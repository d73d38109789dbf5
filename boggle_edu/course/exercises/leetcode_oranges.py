"""Breadth-first search from many starts at once."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from random import Random
from typing import Any

from boggle_edu.board import SIDES
from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles
from boggle_edu.course.defining import define, for_leetcode
from boggle_edu.course.inputs import grids
from boggle_edu.course.mistakes import from_answers, in_moves
from boggle_edu.course.mistakes.from_answers import whenever_wrong
from boggle_edu.course.mistakes.from_oracle import like_oracle
from boggle_edu.course.oracles import Tiles
from boggle_edu.runner.calling import Case

# 1 is a fresh orange and 2 a rotten one. The rot may start from several places, or
# from none, and may have to go back up the grid or be unable to arrive.
CRATES = """
    0  1  2  00  21  12  2/1  1/2  22  20  201  211  112  212  1021  21/11  20/01  21112
    2111112  1211121  21021  211021  210211  211/110/011  211/011/101  111/101/112
"""


def minutes_to_rot(
    grid: Tiles, sources: slice = slice(None), if_never: int | None = -1, **flaws: Any
) -> int:
    """With None `if_never`, it gives the minutes until the rot stops spreading."""
    fresh, minutes = oracles.cells_holding(grid, 1), 0
    level = set(sorted(oracles.cells_holding(grid, 2))[sources])
    rules: dict[str, Any] = {"moves": SIDES} | flaws
    near = partial(oracles.neighbours, grid, **rules)
    while level := fresh.intersection(chain.from_iterable(map(near, level))):
        fresh -= level
        minutes += 1
    return if_never if fresh and if_never is not None else minutes


def crates(chance: Random) -> Iterator[Case]:
    yield {"grid": grids.drawn("2" + grids.snake(5, 9)[1:])}
    for picture in grids.pictures(chance, CRATES, "1111112", "0111112", "0011112"):
        yield {"grid": grids.drawn(picture)}


def has_no_fresh_orange(trial: Trial) -> bool:
    return not oracles.cells_holding(trial.case["grid"], 1)


LEETCODE_994 = define(
    "leetcode994",
    **for_leetcode("orangesRotting"),
    task="LeetCode 994, Rotting Oranges: in `grid`, 0 is empty, 1 a fresh orange and 2 "
    "a rotten one. Each minute, every fresh orange with a rotten one at its side rots. "
    "Return the minutes until none is fresh, or -1 if that never happens.",
    cost="One search is enough, though a look at the whole grid each minute passes.",
    diagonals=False,
    hints=[
        "The rot spreads from all the rotten oranges at once. Queue them all first.",
        "Keep each orange's minute with it, and mark it as it joins the queue.",
        "When the queue is empty, see whether any orange is still fresh.",
    ],
    oracle=minutes_to_rot,
    cases=crates,
    large=lambda chance: {"too-slow": {"grid": [[2] + [1] * 9] + [[1] * 10] * 9}},
    meanings={
        "missing-starts": "The rot spreads from only one of the rotten oranges.",
        "no-route-answer": "When an orange never rots, the answer should be -1.",
    },
    suspects=(
        whenever_wrong(
            "nothing-to-do", has_no_fresh_orange, from_answers.gives_a_number
        ),
        whenever_wrong(
            "off-by-one",
            lambda trial: trial.expected >= 0 and trial.got == trial.expected + 1,
            detail="Is a last minute counted in which nothing rots?",
        ),
        like_oracle("no-route-answer", if_never=None),
        like_oracle("missing-starts", sources=slice(1)),
        like_oracle("missing-starts", sources=slice(-1, None)),
        in_moves.SHARED_ROWS,
        *in_moves.of_moves(SIDES, like_oracle),
    ),
)

EXERCISES = (LEETCODE_994,)
