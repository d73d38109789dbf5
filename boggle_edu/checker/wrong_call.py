"""The first call of a recursion that gives a wrong result.

A call is judged only if its arguments make a fair case of the exercise, and the whole
solution gives that same result for that case. So a helper with another job, or one that
adds to a shared total, is never said to be wrong.
"""

import inspect
from dataclasses import dataclass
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


@dataclass
class Call:
    code: CodeType
    number: int  # among the calls of its function, in the order that they began
    case: Case
    result: Any = None
    place: Place = ("", 0)  # of the line that it returned from


def first_wrong_call(trial: Trial) -> Call | None:
    """The first to return of those that are wrong, so the calls inside it are not."""
    runs = trial.runs
    if (
        not trial.answered
        or trial.outcome.work > MAX_WORK
        or type(runs.form) is not Function
    ):
        return None
    unpromised = {trait for case in runs.exercise.all_cases for trait in lacking(case)}
    for call in _recursive_calls(trial):
        if unpromised.issuperset(lacking(call.case)) and runs.is_fair(call.case):
            alone = runs.run_afresh(call.case)
            if not (alone.answered and same(call.result, alone.outcome.result)):
                return None  # This function answers some other question.
            if not alone.is_right:
                return call
    return None


def _recursive_calls(trial: Trial) -> list[Call]:
    """The calls that take what the solution takes, in the order that they return."""
    running: dict[FrameType, Call] = {}
    counts: dict[CodeType, int] = {}
    recursive, returned = set[CodeType](), list[Call]()

    def note_call(frame: FrameType, event: str, value: object) -> None:
        code = frame.f_code
        if event == "call" and not code.co_flags & inspect.CO_GENERATOR:
            names = [n for n in code.co_varnames[: code.co_argcount] if n != "self"]
            if len(names) == len(trial.case) and sum(counts.values()) < MAX_CALLS:
                recursive.update(c.code for c in running.values() if c.code is code)
                values = copied([frame.f_locals[name] for name in names])
                case = dict(zip(trial.case, values, strict=True))
                running[frame] = Call(code, counts.get(code, 0), case)
                counts[code] = running[frame].number + 1
        elif event == "return" and (call := running.pop(frame, None)):
            call.result, call.place = copied(value), (code.co_filename, frame.f_lineno)
            returned.append(call)

    trial.runs.observe(trial.case, 2 * MAX_WORK, note_call)
    if sum(counts.values()) >= MAX_CALLS:
        return []
    return [call for call in returned if call.code in recursive]
