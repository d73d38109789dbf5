"""Keeping the history of a run's objects, by comparing each with how it last was.

None of the learner's code is run to read an object.
"""

import sys
from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum
from functools import partial
from operator import is_not
from queue import Queue
from typing import Any, NamedTuple

from boggle_edu.board import Board
from boggle_edu.runner.history.captured import Captured, Contents, Tracked, tracked_in
from boggle_edu.runner.linked import (
    ATOMS,
    container_type,
    fields_of,
    is_record,
    items_of,
    per_class,
)
from boggle_edu.runner.values import LIBRARIES, show

MAX_OBJECTS = 1_500  # that are tracked at once
MAX_ITEMS = 2_500  # in a container that is tracked
MAX_NESTING = 4  # of tuples inside tuples
ITEMS_AN_OBJECT = 25  # so many items take as long to compare as one small object
# Other libraries' objects are only named: a `repr` might call the learner's own.
WRITTEN_OUT = ("numpy", "fractions", "decimal", "array")


class _Live(NamedTuple):
    """An object that is being tracked, as it was last seen."""

    read: Callable[[], tuple[Any, ...]]  # gives all that it holds, quickly
    parts: tuple[Any, ...]  # what `read` gave
    children: list[Tracked]


class Tracker:
    """`capture` the values of a moment, then `read_pending` to read what they hold."""

    def __init__(self) -> None:
        self.objects: list[Tracked] = []
        self.is_full = False  # There were too many, so links are not followed now.
        self.cost = 0  # how many small objects could have been compared
        self._originals: list[Any] = []  # held, so that no id is used twice
        self._by_id: dict[int, Tracked] = {}
        self._live: dict[Tracked, _Live] = {}
        self._unread: deque[Tracked] = deque()
        self._size = 0  # of the live objects, in the units of `cost`

    def __len__(self) -> int:
        return len(self._live)

    def capture(self, value: Any, depth: int = 0) -> Captured:
        """What stands for `value`. A new object is left for `read_pending`."""
        kind: type = type(value)
        if kind in ATOMS or kind is Board:
            return value
        if not (tracked := self._by_id.get(id(value))):
            base = _base_of(kind)
            if base is tuple and depth < MAX_NESTING:
                items = tuple.__getitem__(value, slice(MAX_ITEMS + 1))
                if len(items) <= MAX_ITEMS:
                    return tuple([self.capture(item, depth + 1) for item in items])
            tracked = self._by_id[id(value)] = Tracked(len(self.objects), kind, base)
            self.objects.append(tracked)
            self._originals.append(value)
        if tracked not in self._live:
            self._unread.append(tracked)
        return tracked

    def find(self, value: object) -> Tracked | None:
        """What stands for `value`, if it is being tracked."""
        tracked = self._by_id.get(id(value))
        return tracked if tracked in self._live else None

    def scan(self, moment: int) -> list[Tracked]:
        """Record the objects that have changed since they were last read."""
        changed = []
        for tracked, (read, parts, _) in self._live.items():
            now = read()
            if len(now) != len(parts) or any(map(is_not, now, parts)):
                changed.append(tracked)
        self.cost += self._size
        for tracked in changed:
            self._read(tracked, moment)
        return changed

    def read_pending(self, moment: int) -> None:
        """Record the objects that were just captured, and all that they lead to."""
        while self._unread:
            if (tracked := self._unread.popleft()) not in self._live:
                self._read(tracked, moment)
            if len(self._live) >= MAX_OBJECTS and not self.is_full:
                self.is_full = True
                self._drop([t for t in self._live if self._is_linked(t)], moment)

    def drop_unreachable(self, roots: Iterable[Captured], moment: int) -> None:
        """Stop tracking what `roots` do not lead to."""
        reached, waiting = set[Tracked](), list(tracked_in(roots))
        while waiting:
            if (tracked := waiting.pop()) in self._live and tracked not in reached:
                reached.add(tracked)
                waiting += self._live[tracked].children
        self.cost += len(reached)
        self._drop([each for each in self._live if each not in reached], moment)

    def _read(self, tracked: Tracked, moment: int) -> None:
        """Record what `tracked` holds now, unless there is no room for it."""
        original, base = self._originals[tracked.number], tracked.base
        container = original.queue if issubclass(tracked.kind, Queue) else original
        count = 0
        if base is not None and base is not object:
            count = container_type(type(container)).__len__(container)
        has_room = tracked in self._live or len(self._live) < MAX_OBJECTS
        is_too_large = count > MAX_ITEMS or not has_room
        if is_too_large or (self.is_full and self._is_linked(tracked)):
            self._drop([tracked], moment)
            return
        capture = self.capture
        is_plain = container is not original or tracked.kind is base
        pairs = items_of(container) if count else []
        fields = {} if is_plain or not base else fields_of(original)
        contents = Contents(
            {capture(key): capture(item) for key, item in pairs},
            {n: capture(f) for n, f in fields.items() if n != "default_factory"},
            "" if base else _text_of(original),
        )
        _record(tracked, moment, contents)
        held = [*contents.items, *contents.items.values(), *contents.fields.values()]
        read = _reader(container)
        self._forget(tracked)
        self._live[tracked] = _Live(read, read(), list(tracked_in(held)))
        self._size += _size_of(self._live[tracked])
        self.cost += 10 + 3 * count

    def _is_linked(self, tracked: Tracked) -> bool:
        """Might it be one of very many nodes, as in a large trie?"""
        if tracked.base is not dict:
            return tracked.base is object
        values = dict.values(self._originals[tracked.number])
        return not ATOMS.issuperset(map(type, values))

    def _drop(self, objects: list[Tracked], moment: int) -> None:
        for tracked in objects:
            if tracked in self._live:
                _record(tracked, moment, None)
                self._forget(tracked)

    def _forget(self, tracked: Tracked) -> None:
        if live := self._live.pop(tracked, None):
            self._size -= _size_of(live)


def _record(tracked: Tracked, moment: int, contents: Contents | None) -> None:
    if tracked.moments[-1:] == [moment]:
        del tracked.moments[-1], tracked.history[-1]
    tracked.moments.append(moment)
    tracked.history.append(contents)


def _size_of(live: _Live) -> int:
    return 1 + len(live.parts) // ITEMS_AN_OBJECT


@per_class
def _base_of(kind: type) -> Any:
    """The `Tracked.base` for objects of this class."""
    if base := container_type(kind):
        return dict if issubclass(base, dict) else base
    if issubclass(kind, Queue):
        return deque
    package = str(kind.__module__).partition(".")[0]
    # Code run by a bare `exec` has no module, and its classes claim "builtins".
    is_open = package not in LIBRARIES or package in ("boggle_edu", "builtins", "types")
    return object if is_open and is_record(kind) else None


def _reader(value: Any) -> Callable[[], tuple[Any, ...]]:
    """A function that lists what `value` holds. It runs at almost every line."""
    kind: type = type(value)
    base = container_type(kind)
    if kind is dict:
        return lambda: (*value, *value.values())
    if kind is base and not issubclass(base, dict):
        return partial(tuple, value)
    if not _base_of(kind):
        return lambda: (sys.intern(_text_of(value)),)

    def read() -> tuple[Any, ...]:
        fields, items = fields_of(value), base.__iter__(value) if base else ()
        values = dict.values(value) if issubclass(kind, dict) else ()
        return *fields, *fields.values(), *items, *values

    return read


def _text_of(value: object) -> str:
    kind = type(value)
    is_simple = issubclass(kind, Enum | int | str | bytearray)
    if is_simple or str(kind.__module__).partition(".")[0] in WRITTEN_OUT:
        return " ".join(show(value).split())
    return f"<{kind.__name__}>"
