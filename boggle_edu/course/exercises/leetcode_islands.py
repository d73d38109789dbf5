"""Islands: how many, and how large."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from boggle_edu.board import Cell
from boggle_edu.checker.diagnosis import Suspect
from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles
from boggle_edu.course.defining import define, for_leetcode
from boggle_edu.course.inputs import grids
from boggle_edu.course.mistakes import (
    from_trace,
    in_moves,
    in_regions,
)
from boggle_edu.course.mistakes.from_answers import is_endless, whenever_wrong
from boggle_edu.course.mistakes.from_oracle import like_oracle
from boggle_edu.runner.calling import Case

COST = "Enter each cell at most once: O(V + E)."


def areas(grid: oracles.Tiles, **flaws: Any) -> list[int]:
    """The area of each island, in reading order."""
    land = oracles.cells_holding(grid, "1") | oracles.cells_holding(grid, 1)
    found = []

    def is_land(here: Cell, there: Cell) -> bool:
        return there in land

    for cell in oracles.cells_of(grid, flaws.get("starts", oracles.WHOLE)):
        if cell in land:
            island = oracles.flood(grid, [cell], is_land, **flaws)
            land.difference_update(island)
            found.append(len(island))
    return found


def count_islands(grid: oracles.Tiles, **flaws: Any) -> int:
    return len(areas(grid, **flaws))


def largest_area(
    grid: oracles.Tiles, choose: Callable[[list[int]], int] = max, **flaws: Any
) -> int:
    return choose(areas(grid, **flaws) or [0])


def island_grids(chance: Random, tiles: Sequence[object]) -> Iterator[Case]:
    traps = " ".join([grids.REGION_TRAPS, *grids.walled_snakes()])
    for picture in grids.pictures(chance, traps, "01", "011", "001"):
        yield {"grid": grids.drawn(picture, tiles)}


def has_two_joined(trial: Trial) -> bool:
    return largest_area(trial.case["grid"]) > 1


def has_a_loop(trial: Trial) -> bool:
    """A region with no loop has fewer pairs of touching cells than it has cells."""
    land = oracles.cells_holding(trial.case["grid"], 1)
    pairs = sum(((r + 1, c) in land) + ((r, c + 1) in land) for r, c in land)
    return pairs > len(land) - count_islands(trial.case["grid"])


def takes_tiles_as(kind: type, detail: str) -> Suspect:
    """It is wrong on the judge's tiles, and right when they are changed to `kind`."""

    def fits(trial: Trial) -> bool:
        grid = [[kind(tile) for tile in row] for row in trial.case["grid"]]
        return trial.runs.run({"grid": grid}, from_trace.OBSERVED_BUDGET).is_right

    # `fits` runs the code on the other tiles, so it also sees the mistake at work.
    return Suspect("text-or-number", fits, detail=detail, seen=fits)


GOES_IN_CIRCLES = whenever_wrong("goes-in-circles", is_endless, has_two_joined)

LEETCODE_200 = define(
    "leetcode200",
    **for_leetcode("numIslands"),
    task='LeetCode 200, Number of Islands: in `grid`, "1" is land and "0" is water. '
    "Count the islands: the groups of land cells that are joined side to side.",
    cost=COST,
    diagonals=False,
    hints=[
        "One search from a land cell reaches the whole of its island.",
        "Let that search mark what it reaches. Turning land to water will do.",
        "Loop over every cell. Land that is still unmarked is a new island.",
    ],
    oracle=count_islands,
    cases=lambda chance: island_grids(chance, "01"),
    large=lambda chance: {"too-slow": {"grid": [["1"] * 12] * 11}},
    suspects=(
        GOES_IN_CIRCLES,
        takes_tiles_as(int, 'Here a tile is text: land is `"1"`, not `1`.'),
        in_regions.EVERY_CELL,
        *in_regions.of_floods(),
        *in_moves.of_starts(),
    ),
)

LEETCODE_695 = define(
    "leetcode695",
    **for_leetcode("maxAreaOfIsland"),
    task="LeetCode 695, Max Area of Island: in `grid`, 1 is land and 0 is water. "
    "Return the number of cells in the largest island, or 0 if there is none. Land "
    "is joined side to side.",
    cost=COST,
    diagonals=False,
    hints=[
        "Write `sink(row, column)`: it marks what it reaches, and returns how much.",
        "Water, a marked cell and a place off the grid all give 0.",
        "Land gives 1, plus what each of its four neighbours gives. Mark it first.",
    ],
    oracle=largest_area,
    cases=lambda chance: island_grids(chance, [0, 1]),
    large=lambda chance: {"too-slow": {"grid": [[1] * 12] * 11}},
    suspects=(
        GOES_IN_CIRCLES,
        takes_tiles_as(str, 'Here a tile is a number: land is `1`, not `"1"`.'),
        in_moves.NEVER_DEEPER,
        like_oracle("adds-up-the-regions", choose=sum),
        like_oracle("keeps-the-last", choose=lambda found: found[-1]),
        like_oracle("stops-at-one", choose=lambda found: found[0]),
        *in_regions.of_floods(),
        *in_moves.of_starts(),
        whenever_wrong(
            "counts-a-cell-twice",
            has_a_loop,
            lambda trial: type(trial.got) is int and trial.got > trial.expected,
        ),
    ),
)

EXERCISES = (LEETCODE_200, LEETCODE_695)
