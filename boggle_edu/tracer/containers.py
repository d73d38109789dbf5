"""Noting what each line reads from the learner's containers, and how it edits them."""

from collections import Counter, deque
from contextlib import suppress
from itertools import chain, compress, count, islice
from operator import is_not
from queue import Queue
from typing import Any

from boggle_edu.board import Board
from boggle_edu.display.facts import Write
from boggle_edu.graph import Graph
from boggle_edu.runner.values import show
from boggle_edu.tracer.bytecode import ALTERING, TAKING, Line, Lookup, Scope, item
from boggle_edu.tracer.layouts import Layout, board_of, could_hold, layout_of
from boggle_edu.tracer.log import Edit, Fetch, Log, Take
from boggle_edu.tracer.nodes import LISTS, Nodes
from boggle_edu.tracer.sketches import PLAIN, is_fixed, is_key, sketch

LARGEST = 3_000  # A container that starts larger is a dictionary, and is not followed.
UNKNOWABLE = (LookupError, TypeError, ValueError, ArithmeticError, AttributeError)
GRAPHS = (dict, list, Graph)
COLLECTIONS = (list, set, deque, tuple, frozenset, dict)


class Containers:
    """`before` and `after` are called round each line. `effort` counts their work."""

    def __init__(self, log: Log):
        self.log = log
        self.effort = 0.0
        self.nodes = Nodes()
        self.grid: Any = None
        self.tiles: list[Any] = []  # those of the grid, as it last stood
        self.held: dict[int, Any] = {}  # so that no other object takes one's id
        self.copies: dict[int, Any] = {}
        self.flags: dict[int, dict[Any, tuple[Any, bool]]] = {}  # first value, is on
        self.members: dict[tuple[Line, int, Any], tuple[Any, ...]] = {}

    def find_board(self, arguments: list[Any]) -> None:
        for index, value in enumerate(arguments):
            if board := board_of(value):
                self.grid, self.log.board = value, board
                self.log.beside = [_as_given(v) for v in arguments[index + 1 :]]
                self.log.layouts[id(value)] = Layout()
                if type(value) is list:
                    self.tiles = list(chain.from_iterable(value))
                return

    def sketch(self, argument: Any) -> Any:
        """The board, or a table that the code fills in, is never a call's own place."""
        is_table = argument is self.grid or id(argument) in self.flags
        return None if is_table else sketch(argument)

    def before(self, line: Line, scope: Scope) -> list[Any]:
        """Note the lookups of `line`. Give what it may edit, for `after`."""
        edited = self.look_up(line, scope)
        self.effort += len(line.lookups) / 2
        for term in () if self.log.board else line.fields:
            with suppress(*UNKNOWABLE):
                if type(term.value(scope)) in LISTS:
                    owner = term.parts[0].value(scope)
                    self.fetch(line, *self.nodes.lookup(owner, term.name))
        if line.is_header or not line.names.isdisjoint(ALTERING):
            for term in line.variables:
                try:
                    edited += self.follow(term.name, term.value(scope))
                except UNKNOWABLE:
                    continue
        return edited

    def look_up(self, line: Line, scope: Scope) -> list[Any]:
        stored = []
        for lookup in line.lookups:
            try:
                container, key = lookup.container.value(scope), lookup.key.value(scope)
                if lookup.kind != "store":
                    self.log.consulted[id(container)].append(self.log.now)
                if lookup.kind == "spell":
                    key = item(key, -1)
                if lookup.kind == "in" or not is_key(key):
                    continue
                self.read(line, lookup, container, key)
                is_flip = lookup.kind == "flip" and type(key) is tuple  # no bitmask
                if lookup.kind == "store" or is_flip:
                    flags = self.flags.setdefault(id(container), {})
                    flags.setdefault(key, (item(container, key), False))
                    self.hold(lookup.container.name, container)
                    stored.append((container, [key]))
            except UNKNOWABLE:
                continue  # The line will not get that far, or will fail by itself.
        return stored

    def read(self, line: Line, lookup: Lookup, container: Any, key: Any) -> None:
        log, identity = self.log, id(container)
        is_new = identity not in log.layouts and lookup.kind != "store"
        if is_new and log.board and could_hold(container, log.board):
            self.held[identity] = container
            is_word = any(container is each for each in log.beside)
            log.layouts[identity] = None if is_word else layout_of(container, log.board)
            self.effort += len(container) / 4
            if log.layouts[identity] and self.flags.pop(identity, None):
                # It was being filled with tiles, and they are no marks.
                log.edits = [edit for edit in log.edits if edit.container != identity]
        layout = log.layouts.get(identity)
        if layout and (cell := layout.cell(key)):
            log.reads.append((log.now, cell))
        elif isinstance(container, GRAPHS) and lookup.kind != "store":
            self.fetch(line, container, key)

    def fetch(self, line: Line, graph: Any, vertex: Any) -> None:
        if not self.log.has_gaps:
            place = line, id(graph), vertex
            if place not in self.members:
                self.held[id(graph)] = graph
                self.members[place] = members(graph, vertex)
            held = self.members[place]
            self.log.fetches.append(Fetch(self.log.now, graph, vertex, held))

    def hold(self, name: str, container: Any) -> None:
        self.held[id(container)] = container
        self.log.names.setdefault(id(container), name)

    def follow(self, name: str, value: Any) -> list[Any]:
        if isinstance(value, Queue):
            value = value.queue
        if isinstance(value, dict):
            return [(value, list(self.flags.get(id(value), ())))]
        if type(value) not in (list, set, deque):
            return []
        if id(value) not in self.copies:
            if len(value) > LARGEST:
                return []
            self.hold(name, value)
            self.copies[id(value)] = _copy(value)
            self.effort += len(value)
            now = self.log.now
            self.log.edits += [
                Edit(now, id(value), sketch(v), True, True) for v in value
            ]
        return [(value, None)]

    def after(self, line: Line, edited: list[Any], moment: int) -> None:
        """Note what has happened to the `edited` containers since `moment`."""
        for container, keys in edited:
            self.effort += len(keys if keys is not None else container) / 100
            if keys is None:
                self.compare(container, line, moment)
            for key in keys or ():
                with suppress(*UNKNOWABLE):
                    self.compare_flag(container, key, moment)
        if line.writes and self.tiles and self.log.board:
            self.compare_tiles(self.log.board)

    def compare_flag(self, container: Any, key: Any, moment: int) -> None:
        flags, value = self.flags[id(container)], item(container, key)
        first, was_on = flags[key]
        is_new_key = first is None and type(value) in PLAIN
        is_on = bool(value) if is_new_key else _differ(value, first)
        if is_on != was_on:
            flags[key] = first, is_on
            name = key if is_fixed(key) else sketch(key)
            self.log.edits.append(Edit(moment, id(container), name, is_on))

    def compare(self, container: Any, line: Line, moment: int) -> None:
        old, new = self.copies[id(container)], _copy(container)
        if len(old) == len(new):
            return
        self.copies[id(container)] = new
        if type(new) is set:
            gone, come = list(old - new), list(new - old)
        elif line.names.isdisjoint({"heappush", "heappop", "remove", "insert"}):
            gone, come = _ends_changed(old, new)
        else:
            gone, come = _missing(old, new), _missing(new, old)
            self.effort += len(new) / 10
        self.effort += len(gone) + len(come)
        for values, is_on in (gone, False), (come, True):
            self.log.edits += [
                Edit(moment, id(container), sketch(v), is_on) for v in values
            ]
        if len(gone) == 1 and not line.names.isdisjoint(TAKING):
            is_newest = "pop()" in line.names and type(new) is list
            self.log.takes.append(
                Take(moment, id(container), sketch(gone[0]), is_newest)
            )

    def turn(self, header: Line, scope: Scope, moment: int) -> None:
        """Note the item of a `for` loop that may be filling its own next round."""
        with suppress(*UNKNOWABLE):
            source = id(header.iterates.value(scope)) if header.iterates else 0
            if source in self.copies and header.assigns:
                values = tuple([scope[0][name] for name in header.assigns])
                taken = values if len(values) > 1 else values[0]
                self.log.takes.append(Take(moment, source, sketch(taken), False))

    def compare_tiles(self, board: Board) -> None:
        shape = [type(row) in (list, tuple, str) and len(row) for row in self.grid]
        if shape == [board.width] * board.height:
            old, self.tiles = self.tiles, list(chain.from_iterable(self.grid))
            for index in compress(count(), map(is_not, old, self.tiles)):
                if _differ(tile := self.tiles[index], old[index]):
                    text = tile[:20] if type(tile) is str else show(tile, 12)
                    write = Write(self.log.now + 1, divmod(index, board.width), text)
                    self.log.facts.writes.append(write)
        self.effort += len(board) / 200


def members(graph: Any, vertex: Any) -> tuple[Any, ...]:
    """What `graph` holds for `vertex`. A TypeError says that it is no collection."""
    if isinstance(graph, Graph):
        return tuple(graph.neighbours(vertex))
    value = item(graph, vertex)
    if value is not None and not isinstance(value, COLLECTIONS):
        raise TypeError
    return tuple([sketch(member) for member in islice(value or (), 200)])


def _as_given(value: Any) -> Any:
    """`value`, safe from code that takes words out of its list as it finds them."""
    return list(value) if type(value) in (list, set, tuple, frozenset) else value


def _differ(one: Any, other: Any) -> bool:
    """An object is not asked: its `__eq__` is the learner's code."""
    are_plain = type(one) in PLAIN and type(other) in PLAIN
    return bool(one != other) if are_plain else one is not other


def _copy(container: Any) -> Any:
    return set(container) if type(container) is set else list(container)


def _is_start(short: list[Any], long: list[Any]) -> bool:
    return not short or (short[0] is long[0] and short[-1] is long[len(short) - 1])


def _ends_changed(old: list[Any], new: list[Any]) -> tuple[list[Any], list[Any]]:
    """What has gone from one end of a list, and what has come."""
    short, long = sorted((old, new), key=len)
    extra = long[len(short) :] if _is_start(short, long) else long[: -len(short)]
    return (extra, []) if long is old else ([], extra)


def _missing(values: list[Any], others: list[Any]) -> list[Any]:
    lacking = Counter(map(id, values)) - Counter(map(id, others))
    by_id = {id(value): value for value in values}
    return [by_id[identity] for identity in lacking.elements()]
