"""The containers of a run by name: what `seen` or `self.graph` was at each moment."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cache

from boggle_edu.board import Board
from boggle_edu.display.playback.facts import History
from boggle_edu.graph import Graph
from boggle_edu.runner.history.captured import (
    Captured,
    Tracked,
    base_of,
    fields_at,
    tracked_in,
)
from boggle_edu.tracer.observing.log import Log, Variables

MAX_FIELDS = 8  # of an object whose containers are given names, such as `sets.parent`


class Bindings(dict[str, History[Captured]]):
    """What each name stood for, with None while it stood for no container.

    A name is left out if it was only ever a second name, as a parameter often is.
    """

    def __init__(self, log: Log):
        self.log, self._changes = log, cache(_changes)
        own_names: set[str] = set()
        before: Variables = {}
        for moment, visible in enumerate(log.visible):
            now = {
                n: v for n, v in visible.items() if type(v) in (Tracked, tuple, Board)
            }
            if moment in log.detailed or not log.tracker.is_full:
                now |= dict(_fields(now, moment))
            if now == before:
                continue
            for name in before.keys() - now.keys():
                self[name].append((moment, None))
            for name, value in now.items():
                if before.get(name) != value:
                    self.setdefault(name, []).append((moment, value))
                    first = next(n for n in now if now[n] is value)
                    own_names.add(first if type(value) is Tracked else name)
            before = now
        for name in self.keys() - own_names:
            del self[name]

    def values_of(self, name: str) -> list[Captured]:
        """Each container that `name` ever stood for, once."""
        return list(dict.fromkeys(v for _, v in self[name] if v is not None))

    def apart_from(self, name: str) -> list[str]:
        """The names that never stand for the same thing as `name`."""
        own = set(self.values_of(name)) if name else set()
        return [other for other in self if own.isdisjoint(self.values_of(other))]

    def states(self, history: History[Captured]) -> Iterator[tuple[int, Captured]]:
        """`history`, with an entry also when the value or something in it changes."""
        ends = [*(moment for moment, _ in history[1:]), len(self.log.moments)]
        for (start, value), end in zip(history, ends, strict=True):
            yield start, value
            if type(value) in (Tracked, tuple):
                changes = self._changes(value)
                inside = changes[
                    bisect_right(changes, start) : bisect_left(changes, end)
                ]
                yield from ((moment, value) for moment in inside)


def _fields(variables: Variables, moment: int) -> Iterator[tuple[str, Captured]]:
    """The containers inside objects, under names such as `sets.parent`."""
    for name, value in variables.items():
        if name != "self" and type(value) is Tracked and value.base is object:
            fields = fields_at(value, moment)
            for field, inner in fields.items() if len(fields) <= MAX_FIELDS else ():
                if type(inner) is Tracked and base_of(inner) is not object:
                    yield name if value.kind is Graph else f"{name}.{field}", inner


def _changes(value: Captured) -> list[int]:
    """The moments at which `value` changed, or anything that it ever held.

    A record's links to other records are not followed, as its text leaves them out.
    """
    parts, waiting = set[Tracked](), list(tracked_in([value]))
    while waiting:
        if (part := waiting.pop()) not in parts:
            parts.add(part)
            for _, contents in part.versions():
                waiting += tracked_in([*contents.items, *contents.items.values()])
                fields = tracked_in(contents.fields.values())
                waiting += (each for each in fields if each.base is not object)
    return sorted({moment for part in parts for moment in part.moments})
