"""Choosing a graph to draw, and the variable that holds a vertex of it.

A container can be read as a graph in several ways. The one that is chosen is the one
whose edges the search follows, and the legend says which it is.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from boggle_edu.display.panels.diagrams import MAX_DRAWN_VERTICES
from boggle_edu.display.playback.facts import History
from boggle_edu.graph import Graph, Vertex
from boggle_edu.runner.heap import Frozen, base_of, items_at
from boggle_edu.runner.heap_text import BRACKETS, in_order, text_at
from boggle_edu.runner.linked import ATOMS
from boggle_edu.tracer.bindings import Bindings
from boggle_edu.tracer.log import Log
from boggle_edu.tracer.readings import Reading, Walk, is_vertex, share, terms_of
from boggle_edu.tracer.searches import Search

Edges = dict[tuple[Vertex, Vertex], str]  # with the weight of each, or ""
# Reads the neighbours and weights in one vertex's entry, or gives None if it cannot.
Form = Callable[[Frozen, int], list[tuple[Frozen, str]] | None]

MAX_STATES = 2_000  # of a graph that is drawn


@dataclass(eq=False)
class TheirGraph:
    name: str
    legend: str
    vertices: dict[Vertex, None]
    history: History[Edges]
    edges: Edges = field(default_factory=dict)  # all that it ever has
    keys: set[Vertex] = field(default_factory=set)  # that have an entry
    walks: list[Walk] = field(default_factory=list)

    @property
    def graph(self) -> Graph:
        return Graph({v: [b for a, b in self.edges if a == v] for v in self.vertices})


def _listed(entry: Frozen, moment: int) -> list[tuple[Frozen, str]] | None:
    """`graph[a]` is a list or a set of vertices, or a dict of their weights."""
    items = items_at(entry, moment)
    if base_of(entry) is dict:
        are_weights = all(type(weight) in ATOMS for weight in items.values())
        weighted = [(key, text_at(item, moment)) for key, item in items.items()]
        return weighted if are_weights else None
    others = in_order(items.values()) if base_of(entry) is set else items.values()
    return [(other, "") for other in others] if base_of(entry) in BRACKETS else None


def _paired(index: int, entry: Frozen, moment: int) -> list[tuple[Frozen, str]] | None:
    """`graph[a]` is a list of pairs, each a vertex and a weight in some order."""
    pairs = [items_at(pair, moment) for pair in items_at(entry, moment).values()]
    if base_of(entry) not in BRACKETS or any(pair.keys() != {0, 1} for pair in pairs):
        return None
    return [(pair[index], text_at(pair[1 - index], moment)) for pair in pairs]


def _matrix(entry: Frozen, moment: int) -> list[tuple[Frozen, str]] | None:
    row = items_at(entry, moment)
    if base_of(entry) is not list or not {int, float, bool} >= {
        *map(type, row.values())
    }:
        return None
    return [
        (column, "" if weight == 1 else str(weight))
        for column, weight in row.items()
        if weight and weight != math.inf
    ]


def _single(entry: Frozen, moment: int) -> list[tuple[Frozen, str]] | None:
    """`parent[a]` is one vertex, as in union-find."""
    return [(entry, "")]


FORMS: dict[Form, str] = {
    _listed: "a → b: b is in {}[a]",
    partial(_paired, 0): "a → b: (b, weight) is in {}[a]",
    partial(_paired, 1): "a → b: (weight, b) is in {}[a]",
    _matrix: "a → b: {}[a][b] is not 0 or inf; loops are left out",
    _single: "a → b: {}[a] is b; loops are left out",
}


class GraphFinder:
    def __init__(self, log: Log, bindings: Bindings):
        self.log, self.bindings = log, bindings
        self.keys: dict[
            Frozen, set[Frozen]
        ] = {}  # by which each container is looked up
        for lookup in log.lookups:
            keys = self.keys.setdefault(lookup.container, set())
            keys.update([lookup.keys, *lookup.keys[:1]])  # A vertex may be a tuple.
        read = ((form, self._read(name, form)) for name in bindings for form in FORMS)
        self.candidates = [(form, graph) for form, graph in read if graph]

    def walked(self, searches: Sequence[Search]) -> TheirGraph | None:
        """The graph whose edges some of `searches` follow."""
        best, chosen = 0.0, None
        for _, graph in self.candidates:
            tried = (
                max(self._scored(graph, s), key=_first, default=None) for s in searches
            )
            scored = [each for each in tried if each and each[0] >= 1]
            if (score := max(map(_first, scored), default=0)) > best:
                best, chosen, graph.walks = score, graph, [walk for _, walk in scored]
        if chosen:
            for search, reading in chosen.walks:
                spots = map(reading.spot_of, search.visits)
                chosen.vertices |= dict.fromkeys(filter(is_vertex, spots))
        return chosen if chosen and len(chosen.vertices) <= MAX_DRAWN_VERTICES else None

    def unwalked(self) -> TheirGraph | None:
        """A container that looks like a graph, though no search was seen in it."""

        def closure(graph: TheirGraph) -> float:
            return share([end in graph.keys for _, end in graph.edges])

        likely = [
            graph
            for form, graph in self.candidates
            if form is not _matrix and closure(graph) >= 0.5 and self._is_used(graph)
        ]
        return max(likely, key=closure, default=None)

    def _is_used(self, graph: TheirGraph) -> bool:
        """Any list of pairs looks like a graph, so a list must be built and indexed."""
        values = self.bindings.values_of(graph.name)
        is_built = len(graph.history) > 1 and any(
            value in self.keys for value in values
        )
        return is_built or all(base_of(value) is dict for value in values)

    def _scored(
        self, graph: TheirGraph, search: Search
    ) -> Iterator[tuple[float, Walk]]:
        values = self.bindings.values_of(graph.name)
        keys = set().union(*(self.keys.get(value, ()) for value in values))
        is_dict = all(base_of(value) is dict for value in values)
        for term, value in terms_of(search).items():
            walk = Walk(search, Reading((term,)))
            sample = list(walk.sample()) if is_vertex(value) else []
            moves = [(last, spot) for _, spot, last in sample if last is not None]
            is_loopless = [move for move in moves if move[0] != move[1]]
            followed = share([move in graph.edges for move in is_loopless])
            looked_up = share([spot in keys for _, spot, _ in sample])
            known = share([spot in graph.vertices for _, spot, _ in sample])
            if (followed >= 0.7 and (looked_up or is_dict)) or (
                not moves and looked_up
            ):
                yield followed + known + looked_up / 2, walk

    def _read(self, name: str, form: Form) -> TheirGraph | None:
        """None unless `name` can always be read in this `form`, and has an edge."""
        graph = TheirGraph(name, FORMS[form].format(name), {}, [])
        loops = set()
        history = [(m, v) for m, v in self.bindings[name] if v is not None]
        for count, (moment, value) in enumerate(self.bindings.states(history)):
            if count > MAX_STATES or base_of(value) not in (dict, list):
                return None
            if not value.at(moment):  # Nothing can reach it now, so it stays as it was.
                continue
            entries, edges = items_at(value, moment), Edges()
            for start, entry in entries.items():
                if (others := form(entry, moment)) is None or not is_vertex(start):
                    return None
                if form is _matrix and len(items_at(entry, moment)) != len(entries):
                    return None
                for end, weight in others:
                    is_index = type(end) is int and end in entries
                    if not (is_vertex(end) if value.base is dict else is_index):
                        return None
                    if start == end and form in (_matrix, _single):
                        loops.add(start)
                    else:
                        known = edges.get((start, end))
                        edges[start, end] = f"{known} {weight}" if known else weight
            graph.keys.update(entries)
            graph.edges |= edges
            graph.vertices |= dict.fromkeys([*entries, *(end for _, end in edges)])
            if len(graph.vertices) > MAX_DRAWN_VERTICES:
                return None
            if not graph.history or edges != graph.history[-1][1]:
                graph.history.append((moment, edges))
        # In union-find each vertex starts as its own parent, and some stay so.
        if form is _single and not (loops == graph.keys and _has_root(graph)):
            return None
        return graph if graph.edges else None


def moves_of(search: Search) -> TheirGraph | None:
    """The graph of a frontier's own moves, for a search that stores none."""

    def spots(reading: Reading) -> dict[Vertex, None]:
        return dict.fromkeys(map(reading.spot_of, search.visits))

    terms = [term for term, value in terms_of(search).items() if is_vertex(value)]
    terms = [term for term in terms if str not in map(type, term[1:])]  # not of a node
    # The first part of an item is usually its state, and the rest a distance or a path.
    readings = [Reading((term,)) for term in terms if term[1:] == (0,)] or map(
        Reading, zip(terms)
    )
    for reading in readings:
        vertices = spots(reading)
        if 1 < len(vertices) <= MAX_DRAWN_VERTICES and all(map(is_vertex, vertices)):
            legend = f"a → b: b went on {search.name} after a came off"
            graph = TheirGraph("", legend, vertices, [], walks=[Walk(search, reading)])
            for visit in search.visits:
                if visit.parent:
                    graph.edges[
                        reading.spot_of(visit.parent), reading.spot_of(visit)
                    ] = ""
                    graph.history.append((visit.began, dict(graph.edges)))
            return graph if graph.edges else None
    return None


def _has_root(graph: TheirGraph) -> bool:
    """Does a vertex ever point to one that points to itself?"""
    return any(
        {end for _, end in edges} - {start for start, _ in edges}
        for _, edges in graph.history
    )


def _first(scored: tuple[float, Walk]) -> float:
    return scored[0]
