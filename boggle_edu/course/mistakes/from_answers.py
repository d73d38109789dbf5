"""Mistakes known from the answers alone, whatever the problem."""

from collections.abc import Callable
from typing import Any

from boggle_edu.checker.diagnosis import Suspect
from boggle_edu.checker.trial import Trial

Sign = Callable[[Trial], object]


def whenever_wrong(mistake: str, *signs: Sign, detail: str = "") -> Suspect:
    """A mistake that is named if every wrong answer shows all of `signs`."""
    return Suspect(
        mistake,
        lambda trial: trial.is_right or all(sign(trial) for sign in signs),
        detail=detail,
    )


def is_endless(trial: Trial) -> bool:
    return trial.is_endless


def gives_a_number(trial: Trial) -> bool:
    return type(trial.got) is int


def gives_a_list(trial: Trial) -> bool:
    return isinstance(trial.got, list)


def items(answer: list[Any]) -> set[str]:
    """An answer's distinct items, as text, since a list cannot go in a set."""
    return set(map(repr, answer))


def only_misses(trial: Trial) -> bool:
    return gives_a_list(trial) and items(trial.got) < items(trial.expected)


def has_the_right_items(trial: Trial) -> bool:
    return gives_a_list(trial) and items(trial.got) == items(trial.expected)


def _holds_one_list(trial: Trial) -> bool:
    """As many answers as there should be, but all of them are one object."""
    raw = trial.outcome.result
    return (
        isinstance(raw, list)
        and len(raw) == len(trial.expected)
        and all(isinstance(item, list) and item is raw[0] for item in raw)
    )


def _finds_just_one(trial: Trial) -> bool:
    if len(trial.expected) <= 1:
        return trial.is_right
    return only_misses(trial) and len(trial.got) == 1


def out_by(error: int, no_answer: int | None, detail: str) -> Suspect:
    """A count that is always out by `error`, wherever there is something to count."""

    def fits(trial: Trial) -> bool:
        right = trial.expected
        return bool(trial.got == (right if right == no_answer else right + error))

    return Suspect("off-by-one", fits, detail=detail)


def of_shortest_routes(no_route: int, unit: str) -> tuple[Suspect, ...]:
    """Mistakes in the length of a shortest route, which is counted in `unit`."""
    return (
        out_by(-1, no_route, f"It is one too small: count the {unit}, not the moves."),
        out_by(+1, no_route, "It is one too large."),
        Suspect(
            "no-route-answer",
            lambda t: t.answered and t.is_right == (t.expected != no_route),
            detail=f"It should be {no_route}.",
        ),
        whenever_wrong(
            "not-the-shortest",
            gives_a_number,
            lambda trial: no_route != trial.expected < trial.got,
        ),
    )


REPEATS = whenever_wrong("duplicates", has_the_right_items)
ONE_LIST = whenever_wrong("keeps-one-list", _holds_one_list)
STOPS_AT_ONE = Suspect("stops-at-one", _finds_just_one)


def _only_reordered(trial: Trial) -> bool:
    return has_the_right_items(trial) and len(trial.got) == len(trial.expected)


WRONG_ORDER = Suspect("wrong-order", _only_reordered)
