"""How each line alters the learner's containers."""

from collections import Counter, deque
from contextlib import suppress
from itertools import chain, compress, count
from operator import is_not
from queue import Queue
from typing import Any

from boggle_edu.board import Board
from boggle_edu.display.playback.facts import Write
from boggle_edu.runner.values import show
from boggle_edu.tracer.bytecode import ALTERING, TAKING, CodeLine
from boggle_edu.tracer.log import Container, Log, Take
from boggle_edu.tracer.lookups import Stores
from boggle_edu.tracer.numberings import ROW_TYPES
from boggle_edu.tracer.snapshots import PLAIN_TYPES, snapshot
from boggle_edu.tracer.terms import UNKNOWABLE, Scope, item

MAX_FOLLOWED = 3_000  # A container that starts larger is a dictionary of words.
MIDDLE_ALTERING = {"heappush", "heappop", "remove", "insert"}  # The rest use an end.
TILE_ROOM = 12  # characters, of a tile that the code writes


class RunningLine:
    """A line that has begun, with the containers and the keys that it may alter."""

    def __init__(self, log: Log, line: CodeLine, scope: Scope, stores: Stores):
        self.log, self.line, self.began = log, line, log.now
        self.stores = stores
        self.followed: list[Container] = []
        if line.is_header or not line.names.isdisjoint(ALTERING):
            for term in line.variables:
                try:
                    self.follow(term.value(scope), term.name)
                except UNKNOWABLE:
                    continue

    def follow(self, value: Any, name: str) -> None:
        log = self.log
        if isinstance(value, Queue):
            value = value.queue
        if isinstance(value, dict):
            container = log.container(value, name)
            self.stores += [(container, key) for key in container.flags]
        elif type(value) in (list, set, deque):
            container = log.container(value, name)
            if container.elements is None and len(value) <= MAX_FOLLOWED:
                container.elements = _copy(value)
                oldest_first = [*value][:: -1 if self.line.feeds_the_left else 1]
                log.note(container, oldest_first, is_on=True, is_initial=True)
            if container.elements is not None:
                self.followed.append(container)

    def compare(self) -> None:
        """Note what the line has altered so far."""
        for container in self.followed:
            if len(container.elements) != len(container.value):
                self.compare_elements(container)
        self.log.scanned += len(self.stores)
        for container, key in self.stores:
            with suppress(*UNKNOWABLE):
                self.compare_flag(container, key)

    def compare_flag(self, container: Container, key: Any) -> None:
        (first, was_on), value = container.flags[key], item(container.value, key)
        is_new_key = first is None and type(value) in PLAIN_TYPES
        is_on = bool(value) if is_new_key else _differ(value, first)
        if is_on != was_on:
            container.flags[key] = first, is_on
            self.log.note(container, [key], is_on)

    def compare_elements(self, container: Container) -> None:
        log, names = self.log, self.line.names
        old, new = container.elements, _copy(container.value)
        container.elements = new
        log.scanned += len(new)
        if type(new) is set:
            gone, come = list(old - new), list(new - old)
        elif names.isdisjoint(MIDDLE_ALTERING):
            gone, come = _cut_off(old, new), _cut_off(new, old)
        else:
            gone, come = _missing(old, new), _missing(new, old)
        log.note(container, gone, is_on=False)
        log.note(container, come, is_on=True)
        if len(gone) == 1 and not names.isdisjoint(TAKING):
            is_last = "pop()" in names and type(new) is list
            if is_last or not self.line.feeds_the_left:  # else both ends may be fed
                is_newest = is_last and not self.line.feeds_the_left
                log.takes.append(Take(log.now, container, snapshot(gone[0]), is_newest))

    def go_on_to(self, following: CodeLine, scope: Scope) -> None:
        """A `for` loop that goes on to its body has taken an item."""
        line = self.line
        if line.iterates and line.is_header and following in line.loop[1:]:
            with suppress(*UNKNOWABLE):
                source = self.log.containers[id(line.iterates.value(scope))]
                values = tuple([scope[0][name] for name in line.assigns])
                taken = snapshot(values if len(values) > 1 else values[0])
                if source.elements is not None:
                    self.log.takes.append(Take(self.began, source, taken))


class TheirGrid:
    """The learner's own grid, with its tiles as they last stood."""

    def __init__(self, log: Log, grid: list[Any], board: Board):
        self.log, self.grid, self.board = log, grid, board
        self.tiles = list(chain.from_iterable(grid))

    def compare(self) -> None:
        """Note each tile that has been written over, while the grid keeps its shape."""
        self.log.scanned += len(self.tiles)
        widths = [type(row) in ROW_TYPES and len(row) for row in self.grid]
        if widths != [self.board.width] * self.board.height:
            return
        old, self.tiles = self.tiles, list(chain.from_iterable(self.grid))
        for index in compress(count(), map(is_not, old, self.tiles)):
            tile = self.tiles[index]
            if _differ(tile, old[index]):
                text = tile[:TILE_ROOM] if type(tile) is str else show(tile, TILE_ROOM)
                cell = divmod(index, self.board.width)
                self.log.facts.writes.append(Write(self.log.now + 1, cell, text))


def _differ(one: object, other: object) -> bool:
    """An object is not asked: its `__eq__` is the learner's code."""
    are_plain = type(one) in PLAIN_TYPES and type(other) in PLAIN_TYPES
    return one != other if are_plain else one is not other


def _copy(collection: Any) -> Any:
    return set(collection) if type(collection) is set else list(collection)


def _cut_off(long: list[Any], short: list[Any]) -> list[Any]:
    """What `long` has at one end or the other, beyond `short`."""
    if len(long) <= len(short):
        return []
    is_start = not short or (short[0] is long[0] and short[-1] is long[len(short) - 1])
    return long[len(short) :] if is_start else long[: -len(short)]


def _missing(values: list[Any], others: list[Any]) -> list[Any]:
    """The `values` that `others` lacks, wherever they stand."""
    lacking = Counter(map(id, values)) - Counter(map(id, others))
    by_id = {id(value): value for value in values}
    return [by_id[identity] for identity in lacking.elements()]
