"""What counting lines cannot see: the time, memory and stack that a run takes.

One line can copy a huge list. These limits are wide enough that only a runaway meets
them, so that a sound solution is judged by its lines, the same on any machine.
"""

import sys
import threading
import time
import tracemalloc
from collections.abc import Callable
from functools import cache, cached_property
from queue import Queue
from types import FrameType

IN_BROWSER = sys.platform == "emscripten"
if not IN_BROWSER:
    import psutil

MAX_SECONDS = 2.0  # of the processor's, beyond what the lines themselves explain
MAX_BYTES = 150_000_000
WAITING = 0.1  # what a second counts for when the code waits, or the machine is busy
LONGEST_WAIT = 1.0  # between two readings; any longer, and the process was suspended
GRACE_SECONDS = 0.05  # a browser measures memory slowly, so it spares short runs


class Usage:
    """The time and memory used since the run began, or since the last `reset`."""

    def __init__(self) -> None:
        self.is_tracing_memory = False
        self.threads = set(threading.enumerate())
        self.reset()

    def reset(self) -> None:
        self.clock, self.processor = time.perf_counter(), time.process_time()
        self.waited = 0.0
        self.bytes_before: int | None = None  # Most runs end before anyone asks.

    def seconds(self) -> float:
        before, self.clock = self.clock, time.perf_counter()
        self.waited += min(self.clock - before, LONGEST_WAIT)
        return max(time.process_time() - self.processor, WAITING * self.waited)

    def bytes(self) -> int:
        in_use = self._bytes_in_use()
        if self.bytes_before is None:
            self.bytes_before = in_use
        return in_use - self.bytes_before

    @cached_property
    def _process(self) -> "psutil.Process":
        return psutil.Process()

    def _bytes_in_use(self) -> int:
        if not IN_BROWSER:
            return int(self._process.memory_info().rss)
        # A browser cannot say how much of its memory is in use, so Python counts.
        if not tracemalloc.is_tracing() and self.seconds() > GRACE_SECONDS:
            tracemalloc.start()
            self.is_tracing_memory = True
        return tracemalloc.get_traced_memory()[0]

    def waits_for_ever(self, frame: FrameType) -> bool:
        """Is `frame` the wait of an empty Queue, with no new thread to fill it?"""
        return (
            frame.f_code is threading.Condition.wait.__code__
            and getattr(frame.f_back, "f_code", None) is Queue.get.__code__
            and frame.f_locals["timeout"] is None
            and self.threads.issuperset(threading.enumerate())
        )

    def close(self) -> None:
        if self.is_tracing_memory:
            tracemalloc.stop()


def stack_is_full() -> bool:
    """In a browser, is JavaScript's stack nearly used up?

    A call that passes through a built-in, as under `@cache`, takes some of that stack,
    and to run out of it kills Python.
    """
    return IN_BROWSER and _stack_probe()()


@cache
def _stack_probe() -> Callable[[], bool]:
    from pyodide.code import run_js

    # Arguments go on the stack, so this call needs about 100 kB of it.
    probe: Callable[[], bool] = run_js(
        "((load) => () => { try { return !Math.max(...load) } catch { return true } })"
        "(Array(12000).fill(1))"
    )
    return probe
