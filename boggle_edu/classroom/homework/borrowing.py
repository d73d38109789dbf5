"""Finding out whether a solution has the package do its work for it."""

import gc
import inspect
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from boggle_edu import board, checker, graph, runner, steps, tree, trie
from boggle_edu.checker.exercise import Exercise
from boggle_edu.course.catalogue import catalogue
from boggle_edu.runner import limits
from boggle_edu.runner.copying import copied
from boggle_edu.runner.saved_state import SavedState

WORKED = "a worked solution"
CALLERS = (runner, checker)  # They call a solution, and stand in for its `input`.
ALLOWED = (board, graph, trie, tree, steps, *CALLERS)  # The rest lead to an answer.


def borrowed_by(solution: Any, exercise: Exercise, model: Any = None) -> str:
    """The first thing that `solution` runs and should not, or "" if there is none.

    It may use what the `model` answer uses, since some tasks build on our solvers.
    """
    calls = _calls_of(solution, exercise)
    allowed = set(_calls_of(model, exercise)) - {WORKED} if calls and model else set()
    return next((call for call in calls if call not in allowed), "")


def _calls_of(solution: Any, exercise: Exercise) -> list[str]:
    """This watches the calls and not the source, so no alias hides one."""
    known = catalogue()
    worked_files = {
        function.__code__.co_filename
        for each in known.values()
        for function in SavedState(each.solution).functions
    }
    form, budget = exercise.form, exercise.budget
    # An exercise may bring its own way to call a solution.
    parts: list[Any] = [
        type(form).call,
        *filter(inspect.isfunction, vars(form).values()),
    ]
    form_files = {part.__code__.co_filename for part in parts}
    borrowed = []

    def on_call(frame: FrameType, event: str, _value: object) -> None:
        if event != "call" or not frame.f_back or frame.f_globals is globals():
            return
        code, caller = frame.f_code, frame.f_back.f_code.co_filename
        file = code.co_filename
        if file in worked_files or (file == "<string>" and code.co_name in known):
            borrowed.append(WORKED)
        elif file in form_files or (_is_ours(caller) and not _is_in(caller, *CALLERS)):
            return  # A Board may use any module for its own ends.
        elif _is_in(file, subprocess):
            borrowed.append("another program")
        elif _is_ours(file) and not _is_in(file, *ALLOWED):
            borrowed.append(f"{frame.f_globals['__name__']}.{code.co_name}")

    for case in exercise.all_cases:
        args, stdin = copied(case).values(), form.stdin(case)
        with _profiling(on_call):
            limits.run(form.call, solution, *args, budget=budget, stdin=stdin)
    return list(dict.fromkeys(borrowed))


@cache
def _is_ours(file: str) -> bool:
    return Path(file).is_relative_to(Path(board.__file__).parent)


@cache
def _is_in(file: str, *modules: ModuleType) -> bool:
    """Is `file` one of these modules, or inside one that is a package?"""
    places = [getattr(each, "__path__", [each.__file__])[0] for each in modules]
    return any(Path(file).is_relative_to(str(place)) for place in places)


@contextmanager
def _profiling(on_call: Any) -> Iterator[None]:
    earlier, earlier_in_threads = sys.getprofile(), threading.getprofile()
    was_collecting = gc.isenabled()
    gc.disable()  # Collecting an old generator of ours would look like a call to it.
    threading.setprofile(on_call)
    sys.setprofile(on_call)
    try:
        yield
    finally:
        sys.setprofile(earlier)
        threading.setprofile(earlier_in_threads)
        if was_collecting:
            gc.enable()
