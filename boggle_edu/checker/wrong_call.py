"""The first call of a recursion that gives a wrong result.

A call is judged by the exercise only if it stands for the whole solution:

- its arguments make a fair case, for which the whole solution gives that same result;
- its function gives the solution's answer on other cases too, so it has no other job;
- it runs the same lines when that case is run alone, so it owes nothing to what earlier
  calls left behind, such as a set of marks or a half-built copy.
"""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any

from boggle_edu.checker.comparing import same
from boggle_edu.checker.traits import lacking
from boggle_edu.checker.trial import Trial
from boggle_edu.runner.calling import Case, Function
from boggle_edu.runner.code import Place
from boggle_edu.runner.copying import copied

MAX_WORK = 20_000  # lines of a run whose calls are followed
MAX_CALLS = 200  # that are judged
OTHER_CASES, MAX_OTHER_WORK = 12, 500  # short runs, which show what a function is for


@dataclass
class RecordedCall:
    code: CodeType
    number: int  # among the calls of its function, in the order that they began
    case: Case
    result: Any = None
    place: Place = ("", 0)  # of the line that it returned from
    lines: list[int] = field(default_factory=list)  # that it and its inner calls ran
    is_inner: bool = False  # Another call of its function was waiting for it.


def first_wrong_call(trial: Trial, others: Sequence[Trial] = ()) -> RecordedCall | None:
    """The first to return of those that are wrong, so the calls inside it are not."""
    runs = trial.runs
    if (
        not trial.answered
        or trial.outcome.work > MAX_WORK
        or type(runs.form) is not Function
    ):
        return None
    unpromised = {trait for case in runs.exercise.all_cases for trait in lacking(case)}
    calls = _calls_in(trial)
    recursive = {call.code for call in calls if call.is_inner}
    for call in (call for call in calls if call.code in recursive):
        if not (unpromised.issuperset(lacking(call.case)) and runs.is_fair(call.case)):
            return None  # This call may be the first, and nothing can tell.
        alone = runs.run_afresh(call.case)
        if not (alone.answered and same(call.result, alone.outcome.result)):
            return None  # This function answers some other question.
        if not alone.is_right:
            is_proved = _runs_alike(call, alone) and _answers_all(call.code, others)
            return call if is_proved else None
    return None


def _runs_alike(call: RecordedCall, alone: Trial) -> bool:
    return any(twin.lines == call.lines for twin in _on_whole_case(call.code, alone))


def _answers_all(code: CodeType, trials: Sequence[Trial]) -> bool:
    """The longest runs are tried, as on the least cases many questions agree."""
    short = [t for t in trials if t.answered and t.outcome.work <= MAX_OTHER_WORK]
    short.sort(key=lambda trial: trial.outcome.work)
    return all(
        same(call.result, trial.outcome.result)
        for trial in short[-OTHER_CASES:]
        for call in _on_whole_case(code, trial)
    )


def _on_whole_case(code: CodeType, trial: Trial) -> list[RecordedCall]:
    outer = (c for c in _calls_in(trial) if c.code is code and not c.is_inner)
    return [call for call in outer if same(call.case, trial.case)]


def _calls_in(trial: Trial) -> list[RecordedCall]:
    """The calls that take what the solution takes, in the order that they return."""
    running: dict[FrameType, RecordedCall] = {}
    counts: dict[CodeType, int] = {}
    returned: list[RecordedCall] = []

    def note_call(frame: FrameType, event: str, value: object) -> None:
        code = frame.f_code
        if event == "line":
            for waiting in running.values():
                waiting.lines.append(frame.f_lineno)
        elif event == "call" and not code.co_flags & inspect.CO_GENERATOR:
            names = [n for n in code.co_varnames[: code.co_argcount] if n != "self"]
            if len(names) == len(trial.case) and sum(counts.values()) < MAX_CALLS:
                values = copied([frame.f_locals[name] for name in names])
                case = dict(zip(trial.case, values, strict=True))
                inner = any(waiting.code is code for waiting in running.values())
                running[frame] = RecordedCall(
                    code, counts.get(code, 0), case, is_inner=inner
                )
                counts[code] = running[frame].number + 1
        elif event == "return" and (call := running.pop(frame, None)):
            call.result, call.place = copied(value), (code.co_filename, frame.f_lineno)
            returned.append(call)

    trial.runs.observe(trial.case, 2 * MAX_WORK, note_call)
    return returned if sum(counts.values()) < MAX_CALLS else []
