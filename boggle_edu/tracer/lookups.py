"""What each line looks up in the learner's containers: tiles, or neighbours."""

from collections import deque
from itertools import islice
from typing import Any

from boggle_edu.graph import Graph
from boggle_edu.tracer.bytecode import CodeLine
from boggle_edu.tracer.log import Container, Fetch, Log
from boggle_edu.tracer.numberings import could_hold, numbering_of
from boggle_edu.tracer.snapshots import Frozen, is_key, snapshot
from boggle_edu.tracer.terms import UNKNOWABLE, Scope, item

COLLECTIONS = (list, set, deque, tuple, frozenset, dict)
MAX_MEMBERS = 200
EXAMINING_PASSES = 25  # about what it costs to try each numbering
Stores = list[tuple[Container, Any]]  # each with a key


class Lookups:
    """Notes the cells of the board that are read, and the neighbours fetched."""

    def __init__(self, log: Log):
        self.log = log
        self.examined: set[Container] = set()  # to see if they hold the board
        self.members: dict[tuple[CodeLine, Container, Any], tuple[Frozen, ...]] = {}

    def note(self, line: CodeLine, scope: Scope) -> Stores:
        """Note the lookups of `line`. Give each container and key that it stores to."""
        stores = []
        for source, index, kind in line.lookups:
            try:
                value, key = source.value(scope), index.value(scope)
                if type(value) is str and not self.log.board:
                    continue  # Text can hold tiles, but neither marks nor edges.
                container = self.log.container(value, source.name)
                self.read(line, container, key, is_store=kind == "store")
                is_flip = kind == "flip" and type(key) is tuple  # and so no bitmask
                if kind == "store" or is_flip:
                    first = item(value, key)
                    container.flags.setdefault(key, (first, False))
                    stores.append((container, key))
            except UNKNOWABLE:
                continue  # The line will not get that far, or will fail by itself.
        return stores

    def read(self, line: CodeLine, table: Container, key: Any, is_store: bool) -> None:
        log = self.log
        if not is_store:
            table.consulted.append(log.now)
        if key is None or not is_key(key):
            return
        if not (is_store or table.numbering or table in self.examined):
            self.examine(table)
        if table.numbering and (cell := table.numbering.cell(key)):
            log.reads.append((log.now, cell))
        elif isinstance(table.value, dict | list | Graph) and not is_store:
            self.fetch(line, table, key)

    def examine(self, container: Container) -> None:
        """See if `container` is the board in another form."""
        log, value = self.log, container.value
        is_word = any(value is each for each in log.beside)
        if log.board and could_hold(value, log.board) and not is_word:
            self.examined.add(container)
            container.numbering = numbering_of(value, log.board)
            log.scanned += len(value) * EXAMINING_PASSES
        if container.numbering and container.flags:
            # It was being filled with tiles, and they are no marks.
            container.flags.clear()
            log.alterations = [a for a in log.alterations if a.container != container]

    def fetch(self, line: CodeLine, graph: Container, vertex: Any) -> None:
        """A line's first sight of the neighbours counts: a search may cut edges."""
        if not self.log.has_gaps:
            sight = line, graph, vertex
            if sight not in self.members:
                self.members[sight] = members(graph.value, vertex)
            fetch = Fetch(self.log.now, graph, vertex, self.members[sight])
            self.log.fetches.append(fetch)


def members(graph: Any, vertex: Any) -> tuple[Frozen, ...]:
    """What `graph` holds for `vertex`. A TypeError says that it is no collection."""
    if isinstance(graph, Graph):
        return tuple(graph.neighbours(vertex))
    value = item(graph, vertex)
    if value is not None and not isinstance(value, COLLECTIONS):
        raise TypeError
    return tuple([snapshot(member) for member in islice(value or (), MAX_MEMBERS)])
