"""What the test cells of the homework call. nbgrader turns their errors into marks."""

import gc
import math
import os
import re
import sys
import threading
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from textwrap import fill
from types import FrameType
from typing import Any

from IPython.display import display

from boggle_edu.checker.checking import examine
from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.options import Judging
from boggle_edu.checker.report import Report, Verdict
from boggle_edu.classroom.homework.tasks import OWN_FOLDER, exercises_in
from boggle_edu.course.catalogue import catalogue, look_up
from boggle_edu.runner import limits
from boggle_edu.runner.calling import Function

Example = tuple[tuple[Any, ...], Any]  # the arguments, and the right result

CHECKING = r"runner|checker|tracer\.entry"  # the modules that call a solution
# Any part of the package but these is an answer, or leads to one.
SOLVING = re.compile(rf"boggle_edu\.(?!(board|graph|trie|steps|{CHECKING})\b)")
# What these call, they call for themselves: a Board may lean on any module.
HELPING = re.compile(rf"boggle_edu\.(?!{CHECKING})")
WORKED_FILE = re.compile(r"<\w+ [0-9a-f]{8}>")  # as `course.sources.load` names one


class NotPassedError(AssertionError):
    """nbgrader's pages show a traceback, so this one's is just the diagnosis."""

    def _render_traceback_(self) -> list[str]:
        lines = str(self).splitlines()
        return [fill(line, 96, subsequent_indent="    ") for line in lines]


def diagnose(name: str, solution: Callable[..., Any]) -> None:
    """Show the report of `check`, less its worked solution, and raise if it failed."""
    _conclude(report := examine(look_up(name), solution))
    print(report)


def verify(
    solution: Callable[..., Any], cases: Iterable[Example], *, any_order: bool = False
) -> None:
    """Raise an AssertionError unless `solution` gets every case by its own work."""

    def key(result: Any) -> Any:
        if any_order and isinstance(result, list | tuple | set | frozenset):
            return sorted(result, key=str)
        return list(result) if isinstance(result, tuple) else result

    def oracle(**case: object) -> object:
        return next(result for args, result in examples if [*args] == [*case.values()])

    if examples := list(cases):
        given = [tuple(args) for args, _ in examples]
        judging = Judging(form=Function(), oracle=oracle)
        exercise = Exercise(solution, given, key=key, judging=judging)
        _judge(exercise, solution, explain=False)  # Only these cases have answers.


def grade(name: str, solution: Any, *, seed: int = 0, file: str = "") -> None:
    """Check an exercise: ours on the cases of `seed`, or a teacher's own."""
    if file:  # nbgrader runs a notebook in a folder somewhere inside the course.
        places = [folder / OWN_FOLDER / file for folder in Path.cwd().parents]
        kept = next(filter(Path.is_file, places), Path(OWN_FOLDER, file))
        exercise = {each.name: each for each in exercises_in(kept)}[name]
    else:
        exercise = look_up(name)
        exercise = replace(exercise, seed=seed)
    print(_judge(exercise, solution, explain=True))


def begins(trace: object, first: object) -> None:
    """The visible check of a trace, which must not give the rest away."""
    if not isinstance(trace, list) or trace[:1] != [first]:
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
    # The first item was given. Under `validate`, only an error's text is shown.
    if good < 2 or os.environ.get("NBGRADER_EXECUTION") == "validate":
        raise NotPassedError(news)
    print(news)
    return math.floor(10 * points * (good - 1) / (max(len(trace), len(right)) - 1)) / 10


def _judge(exercise: Exercise, solution: Any, explain: bool) -> Report:
    _conclude(report := examine(exercise, solution, explain=explain))
    form, budget, names = exercise.form, exercise.budget, catalogue()
    for case in exercise.all_cases:
        arguments, stdin = deepcopy(case).values(), form.stdin(case)
        with _watching_calls(names) as borrowed:
            limits.run(form.call, solution, *arguments, budget=budget, stdin=stdin)
        if borrowed:
            raise NotPassedError(
                f"This runs {borrowed[0]}. The task is to write the search yourself; "
                "from boggle_edu, use only Board, Trie and TrieNode."
            )
    return report


def _conclude(report: Report) -> None:
    """Raise a failure as text. Only a live notebook gets the replay and hints too."""
    if report.passed:
        return
    if report.trial and isinstance(report.trial.outcome.error, NotImplementedError):
        report = Report(report.exercise, Verdict.NOT_STARTED)
    if "NBGRADER_EXECUTION" not in os.environ:
        display(replace(report, is_homework=True))  # type: ignore[no-untyped-call]
    raise NotPassedError(repr(report))


@contextmanager
def _watching_calls(exercises: Container[str]) -> Iterator[list[str]]:
    """Gather the name of each function of ours that runs inside the `with` block.

    It watches the calls and not the source, so no alias or late import hides one.
    """
    borrowed = []

    def on_call(frame: FrameType, event: str, _value: object) -> None:
        if event != "call":
            return
        module, code = str(frame.f_globals.get("__name__")), frame.f_code
        caller = str(frame.f_back and frame.f_back.f_globals.get("__name__"))
        if HELPING.match(caller) or module == __name__:
            return
        if SOLVING.match(module):
            borrowed.append(f"{module}.{code.co_name}")
        elif module == "subprocess":
            borrowed.append("another program")
        elif WORKED_FILE.fullmatch(code.co_filename) or (
            code.co_filename == "<string>" and code.co_name in exercises
        ):
            borrowed.append("a worked solution")

    earlier, earlier_in_threads = sys.getprofile(), threading.getprofile()
    was_collecting = gc.isenabled()
    gc.disable()  # Collecting an old generator of ours would look like a call to it.
    threading.setprofile(on_call)
    sys.setprofile(on_call)
    try:
        yield borrowed
    finally:
        sys.setprofile(earlier)
        threading.setprofile(earlier_in_threads)
        if was_collecting:
            gc.enable()
