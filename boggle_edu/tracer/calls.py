"""The run as calls and returns, and the facts that go with any recording."""

from bisect import bisect_left
from collections.abc import Iterator

from boggle_edu import steps
from boggle_edu.display.facts import Facts, Moment
from boggle_edu.tracer.log import Call, Log


def fold_helpers(log: Log, recursive: set[str]) -> None:
    """Keep the recursive calls, those that lead to them, and the outermost."""
    main = {call for call in log.calls if call.code.co_name in recursive}
    for call in reversed(log.calls):
        if call in main and call.parent:
            main.add(call.parent)
    inside: set[Call | None] = set()  # the calls that are, or are within, a main one
    for call in log.calls:
        name = call.code.co_name
        is_named = not name.startswith("<") or name in recursive
        is_main = is_named and (call in main or call.parent not in inside)
        call.shown.is_helper = not is_main
        if is_main or call.parent in inside:
            inside.add(call)
    if log.calls and not inside:
        log.calls[0].shown.is_helper = False


def call_steps(log: Log) -> Iterator[tuple[steps.Step, int]]:
    """A `Call` and a `Return` for each call that is no helper, with their moments."""
    waiting: list[Call] = []
    for call in [*(call for call in log.calls if not call.shown.is_helper), None]:
        began = call.shown.began if call else log.now + 1
        while waiting and waiting[-1].shown.ended is not None:
            if log.end_of(waiting[-1]) >= began:
                break
            done = waiting.pop()
            result = done.shown.result or f"<raised {type(done.error).__name__}>"
            yield steps.Return(result), log.end_of(done)
        if call:
            waiting.append(call)
            yield steps.Call(call.shown.function, call.shown.arguments), began


def facts_of(log: Log, step_moments: list[int]) -> Facts:
    """The facts, in which only the moments that can be shown are numbered."""
    facts = log.facts
    detailed = log.now + 1 if facts.detail_ends is None else facts.detail_ends
    facts.frames = [call.shown for call in log.calls]
    edges = {moment for frame in facts.frames for moment in (frame.began, frame.ended)}
    kept = sorted({*range(detailed), *step_moments, *filter(None, edges)})

    def renumbered(moment: int) -> int:
        return min(bisect_left(kept, moment), len(kept) - 1)

    facts.moments = [Moment(log.running[m].number, log.lines[m].place) for m in kept]
    facts.step_moments = [renumbered(moment) for moment in step_moments]
    facts.writes = [w._replace(moment=renumbered(w.moment)) for w in facts.writes]
    facts.frontiers = [f._replace(moment=renumbered(f.moment)) for f in facts.frontiers]
    for frame in facts.frames:
        frame.began = renumbered(frame.began)
        frame.ended = frame.ended and renumbered(frame.ended)
    return facts
