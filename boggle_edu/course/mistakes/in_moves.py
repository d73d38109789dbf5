"""Mistakes in moving about a grid: its directions, its edges and where to start."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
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
from boggle_edu.steps import Enter, Skip

ALL, FIRST = slice(None), slice(1)
Suspects = tuple[Suspect, ...]
Likeness = Callable[..., Suspect]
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


def fell_off(trial: Trial) -> bool:
    return isinstance(trial.outcome.error, IndexError)


def wrapping(**flaws: object) -> Suspect:
    """With no test for a negative index, a walk may also fall off the far side."""
    wraps = between_oracles("wraps-around", {}, {"wraps": True, **flaws})
    return replace(
        wraps,
        fits=lambda trial: fell_off(trial) or wraps.fits(trial),
        proof=lambda trial: trial.answered,
    )


def of_lost_moves(
    moves: Sequence[Cell],
    alike: Likeness = same_items_as_oracle,
    names_moves: bool = True,
) -> Iterator[Suspect]:
    """A search that may as well run backwards cannot be told which moves it lacks."""
    for count in range(1, len(moves)):
        for lost in combinations(moves, count):
            kept = [move for move in moves if move not in lost]
            detail = f"It never goes {', '.join(COMPASS[move] for move in lost)}."
            suspect = alike("missing-directions", detail * names_moves, moves=kept)
            yield replace(suspect, seen=partial(_never_tries, lost))


def of_moves(
    moves: Sequence[Cell],
    alike: Likeness = same_items_as_oracle,
    names_moves: bool = True,
) -> Iterator[Suspect]:
    """Mistakes about which cells touch."""
    yield from of_lost_moves(moves, alike, names_moves)
    if moves == SIDES:
        yield alike("extra-directions", "Corners do not touch here.", moves=AROUND)
    for area in AREAS:
        yield alike("misses-an-edge", area=area)


def of_starts(**flaws: Any) -> Iterator[Suspect]:
    for area in AREAS:
        yield same_items_as_oracle("misses-an-edge", area=area, starts=area, **flaws)
    for area in (*AREAS, (FIRST, FIRST), (FIRST, ALL), (ALL, FIRST)):
        yield same_items_as_oracle("missing-starts", starts=area, **flaws)


def _never_tries(lost: Sequence[Cell], trial: Trial) -> bool:
    """A move that is tried and turned away is not a missing one."""
    tries = [
        (*step.path, step.cell) if isinstance(step, Skip) else step.path
        for step in _steps(trial)
        if isinstance(step, Enter | Skip)
    ]
    moves = {(r - row, c - column) for (row, column), (r, c) in _last_moves(tries)}
    return bool(tries) and moves.isdisjoint(lost)


def _last_moves(paths: Sequence[Any]) -> list[Any]:
    return [path[-2:] for path in paths if len(path) > 1]


def _steps(trial: Trial) -> Sequence[object]:
    return trial.recording.steps if trial.recording else []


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
