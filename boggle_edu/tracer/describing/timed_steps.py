"""Steps that know their moments, and how they are put in order."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from boggle_edu.runner.history.text import BRIEF, text_at
from boggle_edu.steps import Discover, Found, Leave, Path, Step
from boggle_edu.tracer.describing.finds import Find
from boggle_edu.tracer.describing.sentences import call_text
from boggle_edu.tracer.observing.log import Log


class TimedStep(NamedTuple):
    moment: int
    step: Step
    sentence: str
    is_after_line: bool = False  # It is of the line that has run, and not of the next.


def merged(log: Log, steps: Iterable[TimedStep], finds: list[Find]) -> list[TimedStep]:
    """`steps` in the order of time, with a `Found` among them for each of `finds`."""
    result: list[TimedStep] = []
    waiting, path = deque(finds), Path()
    for timed in sorted(steps, key=_order):
        while waiting and waiting[0].moment <= timed.moment:
            result.append(_found(log, waiting.popleft(), path))
        result.append(timed)
        path = path_after(timed.step, path)
    return result + [_found(log, find, path) for find in waiting]


def path_after(step: Step, before: Path) -> Path:
    """Where the search is once `step` is over."""
    path: Path = getattr(step, "path", before)
    return path[:-1] if isinstance(step, Leave) else path


def _order(timed: TimedStep) -> tuple[int, bool, bool]:
    """At one moment, what the last line did comes first, and taking before putting."""
    return timed.moment, not timed.is_after_line, type(timed.step) is Discover


def _found(log: Log, find: Find, path: Path) -> TimedStep:
    moment, container, value = find
    text = text_at(value, moment, BRIEF)
    said = f"`{container}` gains `{text}`."
    if not container:
        said = f"`{call_text(log.call_at(moment))}` yields `{text}`."
    step = Found(path, value if type(value) is str else text)
    return TimedStep(moment, step, said, is_after_line=True)
