"""The values that a run collects as its answer, by yielding or storing them."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from boggle_edu.runner.history.captured import Captured, Tracked, base_of, items_at
from boggle_edu.runner.history.text import text_at
from boggle_edu.tracer.observing.log import Log
from boggle_edu.tracer.pictures.bindings import Bindings


class Find(NamedTuple):
    moment: int
    container: str  # empty if the value was yielded
    value: Captured


def finds_in(log: Log, bindings: Bindings, drawn: Collection[str]) -> list[Find]:
    """The containers named in `drawn` have a picture of their own."""
    finds, latest = [], (-9, None)
    for moment, value in log.yields:
        # A value that is passed up from one generator to the next is found only once.
        if latest != (moment - 2, value) and latest != (moment - 1, value):
            finds.append(Find(moment, "", value))
        latest = moment, value
    if not finds:
        names = [name for name in bindings if name not in drawn]
        gains = (_gains(log, name, bindings.values_of(name)) for name in names)
        finds = max(gains, key=len, default=[])
    return finds


def _gains(log: Log, name: str, values: list[Captured]) -> list[Find]:
    """What `name` gains, if it is one list or set that only grows, into the answer."""
    if (
        len(values) != 1
        or type(values[0]) is not Tracked
        or values[0].base not in (list, set)
    ):
        return []
    finds: list[Find] = []
    before = None
    for moment, contents in values[0].versions():
        now = Counter(contents.items.values())
        if before is not None:
            if before - now:
                return []
            finds += (Find(moment, name, item) for item in (now - before).elements())
        before = now
    return finds if finds and _is_in_answer(log, values[0], finds) else []


def _is_in_answer(log: Log, container: Tracked, finds: list[Find]) -> bool:
    """Does the run return these finds, or how many there are?"""
    last = log.call_at(log.last)
    if not (log.outcome.answered and last.returned is not None):  # It may print them.
        return type(finds[0].value) is str
    if last.returned is container or last.returned == len(finds):
        return True
    answer = set(_texts(last.returned, log.last))
    return all(text_at(find.value, find.moment) in answer for find in finds[:5])


def _texts(value: Captured, moment: int) -> Iterator[str]:
    if base_of(value) is not dict:
        yield from (text_at(item, moment) for item in items_at(value, moment).values())
