"""Making an `Exercise` of a file in `solutions/` and what the course adds to it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from boggle_edu.checker import answers, calling
from boggle_edu.checker.calling import Case
from boggle_edu.checker.exercise import Coaching, Exercise
from boggle_edu.course import sources
from boggle_edu.course.inputs.grids import arguments_of
from boggle_edu.course.mistakes import answer_format, redirects, replays
from boggle_edu.course.mistakes.names import MISTAKES

# Cases that test the cost, under the mistake that running out of work shows.
Large = Mapping[str, Case | list[Case]]

CASE_BUDGET = 300_000  # lines of Python, for one case


def define(
    name: str,
    *,
    task: str,
    hints: Sequence[str],
    cases: Callable[[Random], Iterable[Case]],
    large: Callable[[Random], Large] = lambda chance: {},
    entry: str = "",
    key: Callable[[Any], object] | None = None,
    accept: Callable[..., object] | None = None,
    valid: Callable[..., object] | None = None,
    budget: int = CASE_BUDGET,
    diagonals: bool = True,
    meanings: Mapping[str, str] | None = None,
    **coaching: Any,
) -> Exercise:
    """The exercise whose code is in `solutions/NAME.py`.

    `entry` is what a judge has that code define, in place of `name`. `meanings` holds
    other words for some of the named mistakes, and `diagonals` says which cells of
    the replay's board touch. The other options are those of `Exercise` and `Coaching`.
    """
    worked = sources.worked(name)
    usual = Coaching(
        form=calling.Function(),
        worked=worked,
        is_bug_hunt=sources.is_bug_hunt(name),
        is_for_judge=bool(entry),
        meanings={**MISTAKES, **(meanings or {})},
        redirect=partial(redirects.to_its_judge, name),
        board=partial(replays.board_in, diagonals=diagonals),
    )
    if key is answers.truth:
        usual = replace(usual, misshapen=answer_format.unless_bool)
    return Exercise(
        sources.load(worked, entry or name),
        lambda chance: list(map(arguments_of, cases(chance))),
        name=name,
        task=task,
        hints=hints,
        starter=sources.starter(name),
        key=key,
        accept=accept,
        valid=valid,
        large=lambda chance: _listed(large(chance)),
        budget=budget,
        coaching=replace(usual, **coaching),
    )


def for_leetcode(
    method: str, form: type[calling.Function] = calling.Function
) -> dict[str, Any]:
    """The options for a judge that calls `method` on a `Solution`."""
    return {"entry": "Solution", "form": form([method])}


def _listed(large: Large) -> dict[str, list[tuple[Any, ...]]]:
    return {
        mistake: list(map(arguments_of, cases if isinstance(cases, list) else [cases]))
        for mistake, cases in large.items()
    }
