"""Packing a story and the log behind it into a `Recording`, which the player shows."""

import linecache
from bisect import bisect_left
from itertools import accumulate

from boggle_edu.board import Board
from boggle_edu.display.playback.facts import Facts, Moment
from boggle_edu.display.playback.recording import Recording
from boggle_edu.graph import Graph
from boggle_edu.runner.entry import Answers
from boggle_edu.runner.gutter import gutter_number
from boggle_edu.runner.limits import Outcome
from boggle_edu.runner.values import show, show_error
from boggle_edu.steps import Fault, Found, Leave
from boggle_edu.tracer.log import Log
from boggle_edu.tracer.story import Story

WHY_STOPPED = {
    "lines": "an endless loop, or a search too long to watch",
    "time": "an endless loop, or a search too long to watch",
    "memory": "the code was filling the memory",
    "output": "the code printed too much, perhaps in an endless loop",
}


def recording_of(story: Story, log: Log) -> Recording:
    steps = [story.start, *(step for step, _ in story.steps)]
    moments = [0, *(min(moment, log.now) for _, moment in story.steps)]
    if trouble := trouble_of(log.outcome):
        path = getattr(steps[-1], "path", ())
        path = path[:-1] if isinstance(steps[-1], Leave) else path
        steps.append(Fault(path, trouble))
        moments.append(log.now)
    places = [log.lines[moment].place for moment in moments]
    # A word is told as soon as it is spelled, though the code may store it later, and
    # a mark is blamed on the line that left it. Time must still run forwards.
    for index in reversed(range(len(steps) - 1)):
        if isinstance(steps[index], Found):
            moments[index] = min(moments[index], moments[index + 1])
    facts = _facts(log, story.start.board, list(accumulate(moments, max)))
    note = " ".join(filter(None, [trouble, story.note, log.trie_note]))
    return Recording([*steps], [*places], note, _ending(log.outcome), facts)


def trouble_of(outcome: Outcome) -> str:
    """Why the code did not end as it should, if it did not."""
    where = ""
    if outcome.place:
        text = linecache.getline(*outcome.place).strip()
        where = f" at line {gutter_number(*outcome.place)}"
        where += f" ({text})" if text else ""
    if outcome.limit:
        return f"Stopped{where}: {WHY_STOPPED[outcome.limit]}."
    if outcome.error is not None:
        what = type(outcome.error).__name__ + where
        message = show_error(outcome.error).removesuffix(".")
        return f"{what}: {message}." if message else f"{what}."
    return ""


def _ending(outcome: Outcome) -> str:
    if outcome.exited:
        return "Your code asked Python to exit."
    if isinstance(outcome.result, Answers):
        return " ".join(outcome.result) or "The words are stored."
    return f"Your code returned {show(outcome.result)}." if outcome.answered else ""


def _facts(log: Log, picture: Board | Graph | None, step_moments: list[int]) -> Facts:
    """The facts that go with `picture`, numbering only the moments that are shown."""
    facts = log.facts
    detailed = range(facts.detail_ends or len(log.lines))
    edges = {moment for call in log.calls for moment in (call.began, call.ended)}
    kept = sorted({*detailed, *step_moments, *filter(None, edges)})

    def renumbered(moment: int) -> int:
        return min(bisect_left(kept, moment), len(kept) - 1)

    facts.frames = [*log.calls]
    for frame in facts.frames:
        frame.began = renumbered(frame.began)
        frame.ended = frame.ended and renumbered(frame.ended)
    facts.moments = [Moment(log.running[m].number, log.lines[m].place) for m in kept]
    facts.step_moments = [renumbered(moment) for moment in step_moments]
    facts.frontiers = [f._replace(moment=renumbered(f.moment)) for f in facts.frontiers]
    writes = facts.writes if isinstance(picture, Board) else []
    facts.writes = [each._replace(moment=renumbered(each.moment)) for each in writes]
    facts.tries = [] if isinstance(picture, Graph) else facts.tries
    return facts
