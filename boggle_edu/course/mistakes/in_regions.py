"""Mistakes in a search that spreads over a region, and whose marks stay."""

from dataclasses import replace
from typing import Any

from boggle_edu.board import SIDES
from boggle_edu.checker.diagnosis import Suspect
from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles
from boggle_edu.course.mistakes import from_trace, in_moves
from boggle_edu.course.mistakes.from_oracle import (
    like_oracle,
    or_endless,
    same_items_as_oracle,
)


def _is_right_or_wrapped(trial: Trial) -> bool:
    """Is each part of the answer right, or as it is when the edges are joined?"""
    if not trial.answered:
        return in_moves.raises_index_error(trial)
    right, wrapped = trial.expected, trial.model(wraps=True)
    if isinstance(right, int):
        return bool(min(right, wrapped) <= trial.got <= max(right, wrapped))
    got, right, wrapped = map(_parts, (trial.got, right, wrapped))
    return bool(right & wrapped <= got <= right | wrapped)


def _parts(answer: list[Any]) -> set[object]:
    """The cells of a list of cells, or each tile of a grid with its place."""
    if all(isinstance(row, list) for row in answer):
        return {(r, c, answer[r][c]) for r, c in oracles.cells_of(answer or [[]])}
    return set(answer)


def of_floods(names_moves: bool = True) -> tuple[Suspect, ...]:
    """Mistakes of any search that spreads from side to side, and keeps its marks."""
    return (
        in_moves.SHARED_ROWS,
        *in_moves.of_moves(SIDES, like_oracle, names_moves),
        *(
            like_oracle("misses-an-edge", area=area, guards_start=True)
            for area in in_moves.AREAS
        ),
        Suspect("wraps-around", _is_right_or_wrapped, from_trace.steps_below_zero),
    )


EVERY_CELL = replace(
    same_items_as_oracle("counts-every-cell", moves=()), is_exact=False
)
OF_REGIONS = (
    in_moves.SHARED_ROWS,
    or_endless(same_items_as_oracle("goes-in-circles")),
    *in_moves.of_moves(SIDES),
    same_items_as_oracle("wraps-around", wraps=True),
)
OF_REGION_COUNTS = (EVERY_CELL, *OF_REGIONS)
OF_FILLS = (
    in_moves.NEVER_DEEPER,
    *OF_REGIONS,
    same_items_as_oracle("gives-up-early", is_greedy=True),
)
