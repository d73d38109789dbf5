"""The steps of a run that walks on no board or graph.

A call is a `Call` and a `Return`. A line that changes a picture is an `Update`.
"""

from collections.abc import Iterator
from operator import itemgetter

from boggle_edu.display.playback.facts import Facts, Update
from boggle_edu.runner.gutter import gutter_number
from boggle_edu.steps import Call, Return
from boggle_edu.tracer.describing.finds import Find
from boggle_edu.tracer.describing.sentences import (
    call_text,
    comes_off,
    ending_of,
    goes_on,
)
from boggle_edu.tracer.describing.timed_steps import TimedStep
from boggle_edu.tracer.observing.log import Log, ObservedCall
from boggle_edu.tracer.pictures.searches import Search


def call_steps(
    log: Log, facts: Facts, frontiers: list[Search], finds: list[Find]
) -> list[TimedStep]:
    moves = list(_frontier_moves(frontiers))
    taken = {each.moment for each in moves} | {find.moment for find in finds}
    lines = _changing_lines(log, _moments_of_change(facts))
    return [*_calls(log), *moves, *(line for line in lines if line.moment not in taken)]


def _calls(log: Log) -> Iterator[TimedStep]:
    """Calls and returns must nest, though a generator is left and come back to."""
    calls = [call for call in log.calls if not call.is_helper]
    begins = [(call.began, False, call) for call in calls]
    ends = [(c.ended, True, c) for c in reversed(calls) if c.ended is not None]
    stack: list[ObservedCall] = []
    for moment, is_end, call in sorted(begins + ends, key=itemgetter(0, 1)):
        yield from _put_on_top(call, stack, moment)
        if is_end:
            yield TimedStep(moment, Return(call.result or "…"), ending_of(stack.pop()))


def _put_on_top(
    call: ObservedCall | None, stack: list[ObservedCall], moment: int
) -> Iterator[TimedStep]:
    """Pop the generators that are paused, and push `call` with its missing callers."""
    missing = []
    while call and call not in reversed(stack):
        if not call.is_helper:
            missing.append(call)
        call = call.caller
    while stack and stack[-1] is not call:
        yield TimedStep(moment, Return("…"), f"`{call_text(stack.pop())}` waits.")
    for each in reversed(missing):
        stack.append(each)
        verb = "Call" if each.began == moment else "Go on with"
        step = Call(each.function, each.arguments)
        yield TimedStep(moment, step, f"{verb} `{call_text(each)}`.")


def _frontier_moves(frontiers: list[Search]) -> Iterator[TimedStep]:
    for frontier in frontiers:
        for visit in frontier.visits:
            for moment, say in (visit.began, goes_on), (visit.taken, comes_off):
                if moment is not None:
                    said = say(frontier, visit)
                    step = Update((), said.replace("`", ""))
                    yield TimedStep(moment, step, said, is_after_line=True)


def _changing_lines(log: Log, changes: set[int]) -> Iterator[TimedStep]:
    """The lines that made the `changes`, outside recursive functions.

    A change that a helper makes is put down to the line that called it.
    """
    has_changed = False
    for moment in range(1, len(log.moments)):
        call, ran = log.call_at(moment), log.ran[moment]
        has_changed |= moment in changes
        if call.is_helper:
            continue
        if has_changed and ran and ran.text and call.code not in log.recursive:
            said = f"Line {gutter_number(*ran.place)} has run: `{ran.text}`"
            yield TimedStep(moment, Update((), ran.text), said, is_after_line=True)
        has_changed = False


def _moments_of_change(facts: Facts) -> set[int]:
    """When a picture changes. Among linked nodes, a pointer's move counts too."""
    moments = {write.moment for write in facts.writes}
    if facts.board:
        moments |= facts.board.changes()
    if facts.linked:
        moments |= facts.linked.changes(facts.linked.pointers)
    return moments
