"""Calling a learner's code so that it always comes back, with its work counted.

Work is the learner's own lines that ran, and one for each call inside a library, so it
is the same on any machine. Only `sys.settrace` is used: a browser has no threads or
signals. So nothing can stop the code in the middle of one call to a built-in.
"""

import dis
import inspect
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice
from queue import Empty
from time import perf_counter
from traceback import walk_stack, walk_tb
from types import CodeType, FrameType
from typing import Any, Literal

from boggle_edu.runner.code import Place
from boggle_edu.runner.stdio import StandIns
from boggle_edu.runner.usage import MAX_BYTES, MAX_SECONDS, Usage, stack_is_full
from boggle_edu.runner.values import LIBRARIES

Observer = Callable[[FrameType, str, Any], None]
Limit = Literal["lines", "memory", "output", "time"]

MAX_DEPTH = 900  # calls inside calls; about what Python itself allows
MAX_OUTPUT = 5_000_000  # bytes printed
KEPT_OUTPUT = 500_000
AUDIT_SECONDS = 0.004  # how often time and memory are measured
LINE_SECONDS, LINE_BYTES = 0.000_004, 50  # what an ordinary line may add to them
LEAST_BYTES, BUDGETED_BYTES = 8_000_000, 2_000  # A short run gets less memory.
OBSERVED_COST = 10  # An observed line costs as much as this many.
PROBE_DEPTH = 16  # In a browser, the stack is probed once in so many calls.


@dataclass
class Outcome:
    """How a call ended: with a `result`, with an `error`, or stopped at a `limit`.

    `place` is the learner's line that raised the error, was stopped, or `exited`.
    """

    result: Any = None
    error: BaseException | None = None
    limit: Limit | None = None
    exited: bool = False  # by `exit()` or `exit(0)`, which is an end like any other
    place: Place | None = None
    printed: str = ""
    work: int = 0

    @property
    def stopped(self) -> bool:
        return self.limit is not None

    @property
    def answered(self) -> bool:
        return not self.stopped and self.error is None


class Stop(BaseException):
    """Unwinds the learner's code. An observer may raise it to end the run early."""


def run(
    function: Callable[..., Any],
    *args: Any,
    budget: int,
    observer: Observer | None = None,
    stdin: str | None = None,
) -> Outcome:
    """Call `function(*args)` for at most `budget` lines. A generator is run to a list.

    `observer` hears each trace event of the learner's code, as `sys.settrace` gives it.
    `stdin` is the text that the code may read.
    """
    with StandIns(stdin) as stand_ins:
        meter = _Meter(budget, observer, stand_ins)
        earlier_trace, earlier_limit = sys.gettrace(), sys.getrecursionlimit()
        try:
            sys.setrecursionlimit(earlier_limit + MAX_DEPTH)  # so ours is met first
            _set_trace(meter.on_call)
            next(meter.attempt(function, args))
        finally:
            meter.running = False
            sys.setrecursionlimit(earlier_limit)
            _set_trace(earlier_trace)
            meter.usage.close()
    if meter.interrupted:
        raise KeyboardInterrupt
    output = stand_ins.output.getvalue()[:KEPT_OUTPUT]
    meter.outcome.printed = output.decode(errors="replace")
    return meter.outcome


def _set_trace(function: Any) -> None:
    with redirect_stderr(io.StringIO()):  # A debugger complains at being set aside.
        sys.settrace(function)


def is_learners(frame: FrameType) -> bool:
    """Is `frame` running a solution, and not Python's own library or the course's?"""
    return _package_of(frame) not in LIBRARIES


def _package_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]


class _Meter:
    """The trace functions of one run."""

    def __init__(self, budget: int, observer: Observer | None, stand_ins: StandIns):
        self.budget = budget
        self.observer = observer
        self.stand_ins = stand_ins
        self.usage = Usage()
        self.next_audit = perf_counter() + AUDIT_SECONDS
        self.outcome = Outcome()
        self.depth = 0
        self.running = False  # A debugger's `settrace` is Python, and would be traced.
        self.halted = False
        self.interrupted = False
        self.compiler: FrameType | None = None  # the outermost call into Numba

    def attempt(self, function: Callable[..., Any], args: Any) -> Iterator[None]:
        """Make the call, in a generator.

        A stop inside an `except` block can leave Python thinking that it is still
        handling the exception. A generator has that state to itself, and takes it away.
        """
        self.running = True
        try:
            result = function(*args)
            if issubclass(type(result), Iterator):
                result = list(islice(result, self.budget + 1))
                if len(result) > self.budget:  # It runs no lines, and may never end.
                    self.outcome.limit, result = "lines", None
            self.outcome.result = result
        except BaseException as error:
            self.running = self.halted  # to stop any loop in what is being dropped
            if not self.halted:
                self.end_with(error)
        self.running = False
        yield

    def end_with(self, error: BaseException) -> None:
        self.outcome.place = _place_of(error)
        if isinstance(error, KeyboardInterrupt):
            self.interrupted = True
        elif isinstance(error, MemoryError):
            self.outcome.limit = "memory"
        elif isinstance(error, SystemExit) and error.code in (None, 0):
            self.outcome.exited = True
        else:
            self.outcome.error = error

    def on_call(self, frame: FrameType, event: str, value: Any) -> Any:
        if self.compiler or not self.running:
            return None
        if (package := _package_of(frame)) in LIBRARIES:
            return self.on_library_call(frame)
        # Compiling takes millions of lines, once. They are not the learner's work,
        # and a stop among them would leave Numba broken until the kernel restarts.
        if package == "numba":
            self.compiler = frame
            return self.on_compiler_event
        if id(frame.f_globals) not in self.stand_ins.adopted:
            self.stand_ins.adopt(frame.f_globals)
        if sys.version_info < (3, 12) and _jumps_on_the_spot(frame.f_code):
            frame.f_trace_opcodes = True
        self.depth += 1
        if self.is_too_deep() and not self.halted:
            self.outcome.error = RecursionError(f"the calls went {self.depth - 1} deep")
            self.halt(frame.f_back or frame)
        self.on_event(frame, event, value)
        return self.on_event

    def is_too_deep(self) -> bool:
        is_due = self.depth % PROBE_DEPTH == 0
        return self.depth > MAX_DEPTH or (is_due and stack_is_full())

    def on_library_call(self, frame: FrameType) -> None:
        """Count it. Library code is stopped only where it might never return."""
        if self.halted:
            return
        self.outcome.work += 1
        is_generator = frame.f_code.co_flags & inspect.CO_GENERATOR
        if is_generator and _package_of(frame) == "boggle_edu":
            self.outcome.limit = self.limit_passed()
        elif self.usage.waits_for_ever(frame):
            self.outcome.error = Empty("get() would wait for ever on this empty queue")
        if not self.outcome.answered:
            self.halt(frame)
            self.unwind(frame)

    def on_compiler_event(self, frame: FrameType, event: str, value: Any) -> None:
        if event == "return" and frame is self.compiler:
            self.compiler = None
            self.usage.reset()

    def on_event(self, frame: FrameType, event: str, value: Any) -> None:
        outcome, is_work = self.outcome, event == "line" or event == "opcode"
        if event == "return":
            self.depth -= 1
        if not self.halted:
            try:
                outcome.work += is_work
                # This runs for every line, so it spares itself the call if it can.
                is_due = outcome.work > self.budget or perf_counter() > self.next_audit
                if is_due and (limit := self.limit_passed()):
                    outcome.limit = limit
                    self.halt(frame)
                elif event == "exception" and value[0] is KeyboardInterrupt:
                    raise KeyboardInterrupt  # before a bare `except:` swallows it
                elif self.observer:
                    self.observer(frame, event, value)
            except (Stop, KeyboardInterrupt) as reason:
                self.interrupted = isinstance(reason, KeyboardInterrupt)
                outcome.limit = "lines"
                self.halt(frame)
        elif event == "exception" and value[0] is GeneratorExit:
            frame.f_trace_lines = False  # a dropped generator may tidy up in peace
        if self.halted and is_work and self.running:
            self.unwind(frame)

    def limit_passed(self) -> Limit | None:
        if self.outcome.work > self.budget:
            return "lines"
        if perf_counter() < self.next_audit:
            return None
        self.next_audit = perf_counter() + AUDIT_SECONDS
        lines = self.outcome.work * (OBSERVED_COST if self.observer else 1)
        if self.stand_ins.output.tell() > MAX_OUTPUT:
            return "output"
        room = min(MAX_BYTES, LEAST_BYTES + self.budget * BUDGETED_BYTES)
        if self.usage.bytes() > room + lines * LINE_BYTES:
            return "memory"
        if self.usage.seconds() > MAX_SECONDS + lines * LINE_SECONDS:
            return "time"
        return None

    def halt(self, frame: FrameType) -> None:
        self.halted = True
        for caller, line in walk_stack(frame):
            if caller.f_code is self.attempt.__code__:
                break
            if is_learners(caller):
                self.outcome.place = (caller.f_code.co_filename, line)
                break

    def unwind(self, frame: FrameType) -> None:
        frame.f_trace = _CallWhenDropped(self.resume, frame)
        raise Stop

    def resume(self, frame: FrameType) -> None:
        if self.running:
            self.running = False
            _set_trace(self.on_call)
            self.running = True
            frame.f_trace = self.on_event if is_learners(frame) else None


class _CallWhenDropped(partial[None]):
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
        if is_learners(frame)
    ]
    if isinstance(error, RecursionError) and len(places) > 1:
        places.pop()  # The last call may have failed before its first line.
    return places[-1] if places else None
