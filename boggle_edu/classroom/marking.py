"""What the test cells of the homework call. nbgrader turns their errors into marks."""

import gc
import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from textwrap import shorten
from types import FrameType
from typing import Any

from IPython.display import display

from boggle_edu.checker.checking import check
from boggle_edu.course.exercises import catalogue
from boggle_edu.runner import limits

Case = tuple[tuple[Any, ...], Any]  # the arguments, and the right result

BUDGET = 1_000_000  # lines run for one case, as `check` allows
# The parts of the package that solve nothing. Any other is an answer, or leads to one.
BUILDING_BLOCKS = frozenset(
    f"boggle_edu.{name}"
    for name in ("board", "trie", "steps", "runner.limits", "classroom.marking")
)


def diagnose(name: str, solution: Callable[..., Any]) -> None:
    """Show the report of `check`, less its worked solution, and raise if it failed."""
    report = check(replace(catalogue()[name], solution=""), solution)
    display(report)  # type: ignore[no-untyped-call]
    if not report.passed:
        raise AssertionError("Not passed yet: see the report above.")


def verify(
    solution: Callable[..., Any], cases: Iterable[Case], *, any_order: bool = False
) -> None:
    """Raise an AssertionError unless `solution` gets every case by its own work."""
    for args, expected in cases:
        # nbgrader gives nothing for a cell that writes to stderr, however right it is.
        with (
            Path(os.devnull).open("w", encoding="utf-8") as nowhere,
            redirect_stdout(nowhere),
            redirect_stderr(nowhere),
            _watching_calls() as borrowed,
        ):
            outcome = limits.run(solution, *deepcopy(args), budget=BUDGET)
        if borrowed:
            raise AssertionError(
                f"This runs {borrowed[0]}. The task is to write the search yourself; "
                "from boggle_edu, use only Board, Trie and TrieNode."
            )
        if fault := _fault(outcome, expected, any_order):
            given = shorten(", ".join(map(repr, args)), 400)
            raise AssertionError(f"Given {given}, it {fault}") from outcome.error


@contextmanager
def _watching_calls() -> Iterator[list[str]]:
    """Gather the name of each function of ours that runs inside the `with` block.

    It watches the calls and not the source, so no alias or late import hides one.
    """
    exercises = catalogue()
    # A worked solution is text, so it has no module. It is run by `load` or by `exec`.
    worked_files = {f"<{name}>" for name in exercises}
    borrowed = []

    def on_call(frame: FrameType, event: str, _value: object) -> None:
        if event != "call":
            return
        module, code = str(frame.f_globals.get("__name__")), frame.f_code
        if module.startswith("boggle_edu.") and module not in BUILDING_BLOCKS:
            borrowed.append(f"{module}.{code.co_name}")
        elif module == "subprocess":
            borrowed.append("another program")
        elif code.co_filename in worked_files or (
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


def _fault(outcome: limits.Outcome, expected: Any, any_order: bool) -> str:
    """What is wrong with `outcome`, as the end of a sentence, or "" if nothing is."""
    if isinstance(outcome.error, NotImplementedError):
        return "is not written yet."
    if outcome.error:
        return f"raised {outcome.error!r}."
    if outcome.stopped:
        return f"was still running after {BUDGET:,} lines. Does it loop for ever?"
    result = outcome.result
    if isinstance(result, tuple) or (any_order and isinstance(result, set | frozenset)):
        result = list(result)
    if any_order and isinstance(result, list):
        result = sorted(result, key=str)
    if result != expected:
        return f"should give {expected!r}, but gave {outcome.result!r}."
    return ""
