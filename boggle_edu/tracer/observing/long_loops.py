"""Passing over a long loop that does no search, as when a large trie is built."""

from itertools import cycle
from types import FrameType
from typing import Any

from boggle_edu.runner.history.captured import tracked_in
from boggle_edu.tracer.observing.active_call import ActiveCall
from boggle_edu.tracer.observing.statements import Statement

# The lines that such a loop may run: fewer, if its data is too large to show anyway.
MAX_LOOP_LINES, MAX_WITH_LARGE_DATA = 3_000, 200
STRIDE = 50  # While it is passed over, one line in so many is reported.


def is_long(active: ActiveCall, lines_run: int, last_search: int, moment: int) -> bool:
    """Is `active` at the top of a loop that has long been doing no search?"""
    if not (active.statement and active.statement.repeats):
        return False
    began = active.loops.get(active.statement.place[1], lines_run)
    if began <= last_search or lines_run - began < MAX_WITH_LARGE_DATA:
        return False
    objects = tracked_in(active.visible.values())
    return lines_run - began > MAX_LOOP_LINES or not all(
        each.at(moment) for each in objects
    )


class LongLoop:
    """While one is passed over, its frame has a quicker trace function than usual."""

    def __init__(self, frame: FrameType, statement: Statement):
        self.frame, self.statement, self.usual = frame, statement, frame.f_trace
        lines, countdown = statement.repeats, cycle(reversed(range(STRIDE)))

        def quick(frame: FrameType, event: str, value: Any) -> Any:
            if event == "line" and frame.f_lineno in lines and next(countdown):
                return None
            return self.usual and self.usual(frame, event, value)

        frame.f_trace = quick

    def holds(self, frame: FrameType, event: str) -> bool:
        """Is the event inside the loop, or inside something that the loop calls?"""
        is_over = event == "return" or frame.f_lineno not in self.statement.repeats
        return frame is not self.frame or not is_over

    def close(self) -> None:
        self.frame.f_trace = self.usual
