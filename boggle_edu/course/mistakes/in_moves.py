"""Mistakes in moving about a grid: its directions, its edges and where to start."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product
from typing import Any

from boggle_edu.board import AROUND, SIDES, Cell
from boggle_edu.checker.diagnosis import Suspect
from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles
from boggle_edu.course.inputs.grids import grids_of
from boggle_edu.course.mistakes import from_trace
from boggle_edu.course.mistakes.from_oracle import (
    between_oracles,
    same_items_as_oracle,
)

# `like_oracle` or `same_items_as_oracle`
Comparison = Callable[..., Suspect]

ALL, FIRST = slice(None), slice(1)
COMPASS = {
    (-1, -1): "up-left",
    (-1, 0): "up",
    (-1, 1): "up-right",
    (0, -1): "left",
    (0, 1): "right",
    (1, -1): "down-left",
    (1, 0): "down",
    (1, 1): "down-right",
}
TRIMS = (ALL, slice(1, None), slice(-1), slice(1, -1))
AREAS = tuple(product(TRIMS, TRIMS))[1:]  # the board, less one or more of its edges


def raises_index_error(trial: Trial) -> bool:
    return isinstance(trial.outcome.error, IndexError)


def wraps_around(**flaws: object) -> Suspect:
    """With no test for a negative index, a walk may also fall off the far side."""
    wraps = between_oracles("wraps-around", {}, {"wraps": True, **flaws})
    return replace(
        wraps,
        fits=lambda trial: raises_index_error(trial) or wraps.fits(trial),
        proof=lambda trial: trial.answered,
    )


def of_lost_moves(
    moves: Sequence[Cell],
    compare: Comparison = same_items_as_oracle,
    names_moves: bool = True,
) -> Iterator[Suspect]:
    """Each way to lack some of `moves`.

    Turn off `names_moves` where a right search may run either way: one that runs
    backwards and never goes up answers like one that runs forwards and never goes down.
    """
    for count in range(1, len(moves)):
        for lost in combinations(moves, count):
            kept = [move for move in moves if move not in lost]
            *most, last = (COMPASS[move] for move in lost)
            ways = f"{', '.join(most)} or {last}" if most else last
            detail = f"It never goes {ways}."
            yield compare(
                "missing-directions", detail if names_moves else "", moves=kept
            )


def of_moves(
    moves: Sequence[Cell],
    compare: Comparison = same_items_as_oracle,
    names_moves: bool = True,
) -> Iterator[Suspect]:
    """Mistakes about which cells touch."""
    yield from of_lost_moves(moves, compare, names_moves)
    if moves == SIDES:
        yield compare("extra-directions", "Corners do not touch here.", moves=AROUND)
    for area in AREAS:
        yield compare("misses-an-edge", area=area)


def of_starts(**flaws: Any) -> Iterator[Suspect]:
    """Mistakes about which cells a search starts from."""
    for area in AREAS:
        yield same_items_as_oracle("misses-an-edge", area=area, starts=area, **flaws)
    for area in (*AREAS, (FIRST, FIRST), (FIRST, ALL), (ALL, FIRST)):
        yield same_items_as_oracle("missing-starts", starts=area, **flaws)


def _first_grid(trial: Trial) -> oracles.Grid:
    return (grids_of(trial.case) or list(trial.case.values()))[0]


# It says only what the answers show, so it need not be told apart from its causes.
NEVER_DEEPER = replace(
    same_items_as_oracle("never-goes-deeper", moves=()), is_exact=False
)
SHARED_ROWS = Suspect(
    "shared-rows",
    lambda trial: trial.is_right or len(_first_grid(trial)) > 1,
    from_trace.writes_on_a_shared_row,
)
