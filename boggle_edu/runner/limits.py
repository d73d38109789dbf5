"""Calling a learner's code so that it always comes back, with its work counted.

Work is the learner's own lines that ran, and one for each call inside a library, so it
is the same on any machine. Only `sys.settrace` is used: a browser has no threads or
signals.
"""

import dis
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from traceback import walk_tb
from types import CodeType, FrameType
from typing import Any

from boggle_edu.display.facts import Place

Observer = Callable[[FrameType, str, Any], None]

MAX_DEPTH = 900  # calls inside calls; about what Python itself allows
LIBRARIES = sys.stdlib_module_names | {"IPython", "ipykernel", "numpy", "boggle_edu"}


@dataclass
class Outcome:
    """How a call ended: with a `result`, with an `error`, or `stopped` at its budget.

    `place` is the learner's line that raised the error or was stopped.
    """

    result: Any = None
    error: BaseException | None = None
    stopped: bool = False
    place: Place | None = None
    work: int = 0

    @property
    def answered(self) -> bool:
        return not (self.stopped or self.error)


class Stop(BaseException):
    """Unwinds the learner's code. An observer may raise it to end the run early."""


def run(
    function: Callable[..., Any],
    *args: Any,
    budget: int,
    observer: Observer | None = None,
) -> Outcome:
    """Call `function(*args)` for at most `budget` lines. A generator is run to a list.

    `observer` hears each trace event of the learner's code, as `sys.settrace` gives it.
    """
    meter = _Meter(budget, observer)
    outcome = meter.outcome

    # A stop inside an `except` block can leave Python thinking that it is still
    # handling the exception. A generator has that state to itself, and takes it away.
    def attempt() -> Iterator[None]:
        try:
            result = function(*args)
            outcome.result = list(result) if isinstance(result, Iterator) else result
        except (Exception, SystemExit, Stop) as error:
            if not meter.halted:
                outcome.error, outcome.place = error, _place_of(error)
        yield

    earlier_trace, earlier_limit = sys.gettrace(), sys.getrecursionlimit()
    sys.setrecursionlimit(earlier_limit + MAX_DEPTH)  # so that our own limit is first
    sys.settrace(meter.on_call)
    try:
        next(attempt())
    finally:
        meter.running = False
        sys.settrace(earlier_trace)
        sys.setrecursionlimit(earlier_limit)
    if meter.interrupted:
        raise KeyboardInterrupt
    return outcome


def _is_learners(frame: FrameType) -> bool:
    """Is `frame` running a solution, and not Python's own library or the course's?"""
    return _package_of(frame) not in LIBRARIES


def _package_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]


class _Meter:
    """The trace functions of one run."""

    def __init__(self, budget: int, observer: Observer | None):
        self.budget = budget
        self.observer = observer
        self.outcome = Outcome()
        self.depth = 0
        self.running = True
        self.halted = False
        self.interrupted = False
        self.compiler: FrameType | None = None  # the outermost call into Numba

    def on_call(self, frame: FrameType, event: str, value: Any) -> Any:
        if self.compiler:
            return None
        # Compiling takes millions of lines, once. They are not the learner's work,
        # and a stop among them would leave Numba broken until the kernel restarts.
        if _package_of(frame) == "numba":
            self.compiler = frame
            return self.on_compiler_event
        if not _is_learners(frame):
            self.outcome.work += not self.halted  # their next line checks the budget
            return None
        if sys.version_info < (3, 12) and _jumps_on_the_spot(frame.f_code):
            frame.f_trace_opcodes = True
        self.depth += 1
        if self.depth > MAX_DEPTH and not self.halted:
            self.outcome.error = RecursionError(f"the calls went {MAX_DEPTH} deep")
            self.halt(frame.f_back or frame)
        self.on_event(frame, event, value)
        return self.on_event

    def on_compiler_event(self, frame: FrameType, event: str, value: Any) -> None:
        if event == "return" and frame is self.compiler:
            self.compiler = None

    def on_event(self, frame: FrameType, event: str, value: Any) -> None:
        is_work = event == "line" or event == "opcode"
        if event == "return":
            self.depth -= 1
        if not self.halted:
            try:
                self.outcome.work += is_work
                if self.outcome.work > self.budget:
                    raise Stop
                if self.observer:
                    self.observer(frame, event, value)
            except (Stop, KeyboardInterrupt) as reason:
                self.interrupted = isinstance(reason, KeyboardInterrupt)
                self.outcome.stopped = True
                self.halt(frame)
        elif event == "exception" and value[0] is GeneratorExit:
            frame.f_trace_lines = False  # a dropped generator may tidy up in peace
        if self.halted and is_work:
            frame.f_trace = _Tripwire(self.resume, frame)
            raise Stop

    def halt(self, frame: FrameType) -> None:
        self.halted = True
        self.outcome.place = (frame.f_code.co_filename, frame.f_lineno)

    def resume(self, frame: FrameType) -> None:
        if self.running:
            sys.settrace(self.on_call)
            frame.f_trace = self.on_event


class _Tripwire(partial[None]):
    """Makes its call when Python drops it.

    When a trace function raises, Python turns tracing off and drops `frame.f_trace`,
    so a bare `except:` could swallow the stop and run on for ever. This turns tracing
    back on at that moment, and the `except:` line is stopped in its turn.
    """

    def __del__(self) -> None:
        self()


@lru_cache(maxsize=1024)
def _jumps_on_the_spot(code: CodeType) -> bool:
    """Python 3.11 reports no lines for `while True: pass`, which jumps to itself."""
    return any(
        "JUMP" in instruction.opname and instruction.argval == instruction.offset
        for instruction in dis.get_instructions(code)
    )


def _place_of(error: BaseException) -> Place | None:
    """The last of the learner's lines that `error` came through."""
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in walk_tb(error.__traceback__)
        if _is_learners(frame)
    ]
    return places[-1] if places else None
