"""What the test cells of the homework call. nbgrader turns their errors into marks."""

import math
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from boggle_edu.checker.checking import examine
from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.options import Judging
from boggle_edu.checker.report import Report, Verdict
from boggle_edu.checker.shrinking import size
from boggle_edu.classroom.homework import own_exercises
from boggle_edu.classroom.homework.borrowing import borrowed_by
from boggle_edu.classroom.homework.results import (
    MODE,
    CourseError,
    Failure,
    NotPassedError,
    label_of,
)
from boggle_edu.course.catalogue import look_up
from boggle_edu.course.homework.checks import LINES_ALLOWED, checksum
from boggle_edu.course.homework.variants import MEANINGS
from boggle_edu.course.mistakes.names import MISTAKES
from boggle_edu.errors import InputError
from boggle_edu.runner.calling import Function
from boggle_edu.runner.source import text_of

Example = tuple[tuple[Any, ...], Any]  # the arguments, and the right result

FEW_CELLS = 6  # On so few, even a search with no pruning ends soon.


def diagnose(name: str, solution: Callable[..., Any]) -> None:
    """Show the report of `check`, less its worked solution, and raise if it failed."""
    _conclude(report := examine(look_up(name), solution), solution)
    print(report)


def grade(name: str, solution: Any, *, seed: int = 0, file: str = "") -> None:
    """Check an exercise: ours on the cases of `seed`, or a teacher's own."""
    if not file:
        print(_judge(replace(look_up(name), seed=seed), solution))
        return
    # nbgrader starts a kernel inside the course, and a student's code may then move.
    start = Path(getattr(get_ipython(), "starting_dir", Path.cwd()))
    try:
        exercise = own_exercises.kept_exercise(start, file, name)
    except InputError as error:
        raise CourseError(error) from None
    with own_exercises.sharing_classes(exercise, solution):
        print(_judge(exercise, solution))


def verify(
    solution: Callable[..., Any],
    cases: Iterable[Example],
    *,
    any_order: bool = False,
    budget: int | None = None,
    mistakes: Mapping[str, str] | None = None,
) -> None:
    """Raise an AssertionError unless `solution` gets every case by its own work.

    `budget` is the lines that the question allows. If it states no cost, a case that
    is too large to finish is left out. `mistakes` names the known wrong solutions by
    the `checksum` of their answers.
    """

    def key(result: Any) -> Any:
        if any_order and isinstance(result, list | tuple | set | frozenset):
            return sorted(result, key=str)
        return list(result) if isinstance(result, tuple) else result

    def oracle(**case: object) -> object:
        return next(result for args, result in examples if [*args] == [*case.values()])

    if not (examples := list(cases)):
        return
    given = [tuple(args) for args, _ in examples]
    judging, lines = Judging(form=Function(), oracle=oracle), budget or LINES_ALLOWED
    exercise = Exercise(solution, given, key=key, budget=lines, judging=judging)
    # Explaining would try smaller cases, and only these have answers.
    report = examine(exercise, solution, explain=False)
    if budget is None and (finished := _finished_before_cost(report)):
        exercise = replace(exercise, cases=finished)
    else:
        _conclude(_named(report, given, mistakes or {}), solution)
    _require_own_work(exercise, solution)


def example(
    solution: Any,
    args: tuple[Any, ...],
    answer: Any,
    *,
    form: str = "function",
    is_compared: bool = True,
) -> None:
    """The visible check of a teacher's exercise, which tries its one example.

    An exercise's own way to compare answers may give the solution away. Then the
    answer is not `is_compared`, and only an error fails.
    """
    judging = Judging(form=own_exercises.FORMS[form](), oracle=lambda **case: answer)
    accept = None if is_compared else lambda *_: True
    exercise = Exercise(solution, [args], accept=accept, judging=judging)
    _conclude(examine(exercise, solution, explain=False), solution)
    if is_compared:
        print("It gets the example right.")
    else:
        got = exercise.form.shown(exercise.run_solution(exercise.all_cases[0]).result)
        print(f"On the example it gives {got}. Only grading can say if that is right.")


def link(node: object, /, **fields: object) -> None:
    """Set the fields of an example's node, whatever its constructor takes."""
    for name, value in fields.items():
        object.__setattr__(node, name, value)


def begins(trace: object, first: object) -> None:
    """The visible check of a trace, which must not give the rest away."""
    if not isinstance(trace, list) or trace[:1] != [first]:
        _record(Failure(f"is not a list that starts with {first!r}"))
        raise NotPassedError(f"The answer is a list that starts with {first!r}.")


def credit(trace: list[object], right: list[object], points: float) -> float:
    """The share of `points` for the steps before the first mistake, which it names."""
    pairs = zip(trace, right, strict=False)
    good = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    if good == len(trace) == len(right):
        return points
    theirs = f"has {trace[good]!r}" if trace[good:] else "ends"
    ours = f"enters {right[good]!r}" if right[good:] else "is over"
    news = f"Right as far as item {good}, {right[good - 1]!r}. "
    news += f"Then the search {ours}, but your list {theirs}."
    _record(Failure(f"goes wrong after item {good}, where the search {ours}"))
    # The first item was given. Under `validate`, only an error's text is shown.
    if good < 2 or os.environ.get(MODE) == "validate":
        raise NotPassedError(news)
    print(news)
    return math.floor(10 * points * (good - 1) / (max(len(trace), len(right)) - 1)) / 10


def _judge(exercise: Exercise, solution: Any) -> Report:
    _conclude(report := examine(exercise, solution), solution)
    _require_own_work(exercise, solution, model=exercise.solution)
    return report


def _finished_before_cost(report: Report) -> list[tuple[Any, ...]]:
    """If the first failure is running out of lines on a big grid, the cases before."""
    trial, cases = report.trial, report.exercise.all_cases
    if not trial or trial.outcome.limit != "lines":
        return []
    if size(trial.case).cells <= FEW_CELLS:
        return []
    return [tuple(case.values()) for case in cases[: cases.index(trial.case)]]


def _named(
    report: Report, given: list[tuple[Any, ...]], mistakes: Mapping[str, str]
) -> Report:
    """`report` with a mistake's name, if every answer is the one that it gives."""
    if not (mistakes and report.trial and report.trial.answered):
        return report
    runs, answers = report.trial.runs, []
    for args in given:
        trial = runs.run_afresh(dict(zip(report.trial.case, args, strict=True)))
        if not trial.answered:
            return report
        answers.append(trial.got)
    if not (name := mistakes.get(checksum(answers))):
        return report
    meaning = (MISTAKES | MEANINGS).get(name)
    return replace(report, mistake=name, remarks=[meaning] if meaning else [])


def _require_own_work(exercise: Exercise, solution: Any, model: Any = None) -> None:
    if borrowed := borrowed_by(solution, exercise, model):
        _record(Failure("has the package do the work"))
        raise NotPassedError(
            f"This runs {borrowed}. The task is to write the search yourself; "
            "from boggle_edu, use only Board, Trie and the other data structures."
        )


def _conclude(report: Report, solution: Any) -> None:
    """Raise a failure as text. Only a live notebook gets the replay and hints too."""
    if report.passed:
        return
    if report.trial and isinstance(report.trial.outcome.error, NotImplementedError):
        report = Report(report.exercise, Verdict.NOT_STARTED)
    report = replace(report, is_homework=True)
    if MODE not in os.environ:
        display(report)  # type: ignore[no-untyped-call]
    _record(Failure(label_of(report), text_of(solution) if report.trial else ""))
    raise NotPassedError(repr(report), report)


def _record(failure: Failure) -> None:
    if os.environ.get(MODE) == "autograde":
        failure.leave_in_output()
