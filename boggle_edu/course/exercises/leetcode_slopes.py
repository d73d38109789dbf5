"""Grids of heights, where a step may go only one way."""

import operator
from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import Any

from boggle_edu.board import SIDES, Cell
from boggle_edu.checker import answers
from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles
from boggle_edu.course.defining import define, for_leetcode
from boggle_edu.course.inputs import grids
from boggle_edu.course.mistakes import (
    from_answers,
    in_moves,
    in_regions,
)
from boggle_edu.course.mistakes.from_answers import is_endless, whenever_wrong
from boggle_edu.course.mistakes.from_oracle import like_oracle
from boggle_edu.course.oracles import Tiles
from boggle_edu.runner.calling import Case

# Flats, peaks and pits, and channels that wind in all four directions.
HILLS = " ".join(
    [
        "0  1  00  11  01  10  0/1  1/0  00/00  010  101  01/10  10/01  01/32  0110",
        "111/101/111  000/010/000  111/111/111  121/212/121",
        grids.turned("09345"),  # The longest climb has neither the lowest nor highest.
        grids.turned("012/783/654"),
        grids.turned("9999/9349/9299/0199"),
        grids.turned("99999/93459/92969/91979/90999"),
    ]
)


def drains_both_ways(
    heights: Tiles,
    climbs: Callable[[int, int], bool] = operator.le,
    join: Callable[[set[Cell], set[Cell]], set[Cell]] = operator.and_,
    forgets: str = "",
    **flaws: Any,
) -> list[list[int]]:
    def may_step(here: Cell, there: Cell) -> bool:
        return climbs(heights[here[0]][here[1]], heights[there[0]][there[1]])

    def drains_to(*shores: str) -> set[Cell]:
        along = oracles.edges(heights)
        starts = [cell for edge in shores if edge != forgets for cell in along[edge]]
        return oracles.flood(heights, starts, may_step, **flaws)

    cells = join(drains_to("top", "left"), drains_to("bottom", "right"))
    return [list(cell) for cell in sorted(cells)]


def longest_climb(
    matrix: Tiles, falls: bool = False, guards_start: bool = False, **flaws: Any
) -> int:
    """The length of the longest increasing path. If `falls`, it starts at the top."""
    follows = operator.lt if falls else operator.gt

    @cache
    def longest_from(row: int, column: int) -> int:
        nearby = oracles.neighbours(matrix, (row, column), **{"moves": SIDES} | flaws)
        onward = [
            (r, c) for r, c in nearby if follows(matrix[r][c], matrix[row][column])
        ]
        return 1 + max((longest_from(*cell) for cell in onward), default=0)

    starts = oracles.cells_of(
        matrix, flaws.get("area" if guards_start else "starts", oracles.WHOLE)
    )
    return max((longest_from(*cell) for cell in starts), default=0)


def landscapes(chance: Random, name: str, highest: int) -> Iterator[Case]:
    yield {name: [[highest, 0], [highest - 1, highest]]}
    picture = grids.walled_snakes()[0]  # a level channel from one ocean to the other
    yield {name: [row[:-1] for row in grids.drawn(picture, (9, 0))]}
    for picture in grids.pictures(chance, HILLS, "012", "0123456789"):
        yield {name: grids.drawn(picture)}


def has_a_flat(trial: Trial) -> bool:
    """Do two equal cells touch?"""
    (grid,) = trial.case.values()
    return any(
        grid[r][c] == grid[row][column]
        for row, column in oracles.cells_of(grid)
        for r, c in oracles.neighbours(grid, (row, column), moves=SIDES)
    )


def slope(side: int) -> Tiles:
    """Few cells, but each route from one corner to the other rises all the way."""
    return [[row + column for column in range(side)] for row in range(side)]


LEETCODE_417 = define(
    "leetcode417",
    **for_leetcode("pacificAtlantic"),
    task="LeetCode 417, Pacific Atlantic Water Flow: `heights` is an island, with one "
    "ocean along its top and left edges and another along its bottom and right. Rain "
    "runs from a cell to a side neighbour that is no higher, and off any edge. Return "
    "each `[row, column]` from which it can reach both oceans, in any order.",
    cost="Two searches, one for each ocean, are enough. Never follow every route.",
    diagonals=False,
    hints=[
        "Turn the question round: from an ocean, which cells can you climb to?",
        "Start from every cell on its two shores, and step to cells that are no lower.",
        "Keep one set of marks for each ocean. The answer is the cells in both.",
    ],
    oracle=drains_both_ways,
    cases=lambda chance: landscapes(chance, "heights", 100_000),
    key=answers.any_order,
    large=lambda chance: {"too-slow": {"heights": slope(12)}},
    budget=1_000_000,  # A search from each cell is slow, but the judge accepts it.
    suspects=(
        whenever_wrong("goes-in-circles", is_endless, has_a_flat),
        from_answers.REPEATS,
        like_oracle(
            "level-steps", "Here water does run on the level.", climbs=operator.lt
        ),
        like_oracle("wrong-way", "Its water runs uphill.", climbs=operator.ge),
        like_oracle("either-for-both", join=operator.or_),
        in_moves.NEVER_DEEPER,
        *(
            like_oracle("missing-shores", f"It forgets the {edge} edge.", forgets=edge)
            for edge in ("top", "left", "bottom", "right")
        ),
        *in_regions.of_floods(names_moves=False),
    ),
)

LEETCODE_329 = define(
    "leetcode329",
    **for_leetcode("longestIncreasingPath"),
    task="LeetCode 329, Longest Increasing Path in a Matrix: return the number of "
    "cells in the longest path through `matrix` that goes from side to side, and "
    "always to a larger number.",
    cost="Work out each cell's longest path once, and remember it.",
    diagonals=False,
    hints=[
        "No marks are needed: a used cell is too small to come next.",
        "The longest path from a cell is 1, plus the longest from a larger neighbour.",
        "That does not depend on how you came to the cell, so keep it in a dict.",
    ],
    oracle=longest_climb,
    cases=lambda chance: landscapes(chance, "matrix", 2**31 - 1),
    large=lambda chance: {"too-slow": {"matrix": slope(14)}},
    suspects=(
        whenever_wrong(
            "level-steps",
            has_a_flat,
            lambda t: t.is_endless or (type(t.got) is int and t.got > t.expected),
            detail="Here each number must be larger than the one before.",
        ),
        from_answers.out_by(
            -1, None, "It is one too small: count the cells, not the moves."
        ),
        from_answers.out_by(+1, None, "It is one too large."),
        in_moves.NEVER_DEEPER,
        *in_regions.of_floods(names_moves=False),
        *in_moves.of_starts(),
        *in_moves.of_starts(falls=True),
    ),
)

EXERCISES = (LEETCODE_417, LEETCODE_329)
