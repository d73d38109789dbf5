"""Making an `Exercise` of a file in `solutions/` and what the course adds to it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from boggle_edu.checker import answers
from boggle_edu.checker.diagnosis import Suspect
from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.options import Judging, Mistakes, Remark, Replay, Teaching
from boggle_edu.course import sources
from boggle_edu.course.inputs.grids import arguments_of
from boggle_edu.course.mistakes import answer_format, redirects, replays
from boggle_edu.course.mistakes.names import MISTAKES
from boggle_edu.runner import calling
from boggle_edu.runner.calling import Case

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
    form: calling.Function | None = None,
    oracle: Callable[..., object] | None = None,
    names: Sequence[str] = (),
    cost: str = "",
    note: str = "",
    is_for_judge: bool = True,  # if it has an `entry`
    suspects: Sequence[Suspect] = (),
    meanings: Mapping[str, str] | None = None,
    misshapen: Remark | None = None,
    redirect: Remark | None = None,
    has_replay: bool = True,
    diagonals: bool = True,
    flag: Callable[..., Any] = Replay.flag,
) -> Exercise:
    """The exercise whose code is in `solutions/NAME.py`.

    `entry` is what a judge has that code define, in place of `name`. `meanings` holds
    other words for some of the named mistakes, and `diagonals` says which cells of
    the replay's board touch. The rest go to `Exercise` and `checker/options.py`.
    """
    worked = sources.worked(name)
    if not misshapen and key is answers.truth:
        misshapen = answer_format.unless_bool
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
        judging=Judging(form=form or calling.Function(), oracle=oracle, names=names),
        teaching=Teaching(
            worked=worked,
            cost=cost,
            note=note,
            is_bug_hunt=sources.is_bug_hunt(name),
            is_for_judge=is_for_judge and bool(entry),
        ),
        mistakes=Mistakes(
            suspects=suspects,
            meanings={**MISTAKES, **(meanings or {})},
            misshapen=misshapen or Mistakes.misshapen,
            redirect=redirect or partial(redirects.to_its_judge, name),
        ),
        replay=Replay(
            is_shown=has_replay,
            board=partial(replays.board_in, diagonals=diagonals),
            flag=flag,
        ),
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
