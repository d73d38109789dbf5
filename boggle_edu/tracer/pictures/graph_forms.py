"""The ways in which a dict or a list can be read as a graph."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import NamedTuple

from boggle_edu.display.panels.diagrams import MAX_DRAWN_VERTICES
from boggle_edu.display.playback.facts import History
from boggle_edu.graph import Graph, Vertex
from boggle_edu.runner.history.captured import Captured, base_of, items_at
from boggle_edu.runner.history.text import BRACKETS, in_order, text_at
from boggle_edu.runner.linked import ATOMS
from boggle_edu.tracer.pictures.bindings import Bindings
from boggle_edu.tracer.pictures.locators import Walk, is_vertex

Edges = dict[tuple[Vertex, Vertex], str]  # with the weight of each, or ""
Ends = list[tuple[Captured, str]]  # one vertex's neighbours, each with its weight

MAX_STATES = 2_000  # of a graph that is drawn


class Form(NamedTuple):
    """One way to read the entry of a vertex, such as `graph[a]`, as its neighbours."""

    read: Callable[[Captured, int], Ends | None]  # None if an entry is not of it
    legend: str


@dataclass(eq=False)
class ObservedGraph:
    """A container of the learner's, read as a graph at each moment."""

    name: str
    legend: str
    history: History[Edges] = field(default_factory=list)
    vertices: dict[Vertex, None] = field(default_factory=dict)  # in order
    edges: Edges = field(default_factory=dict)  # all that it ever has
    keys: set[Vertex] = field(default_factory=set)  # the vertices that have an entry
    walks: list[Walk] = field(default_factory=list)
    is_matrix: bool = False

    @property
    def graph(self) -> Graph:
        return Graph({v: [b for a, b in self.edges if a == v] for v in self.vertices})


def _listed(entry: Captured, moment: int) -> Ends | None:
    """`[b, c]` or `{b, c}`, or `{b: weight}`."""
    items = items_at(entry, moment)
    if base_of(entry) is dict:
        are_weights = all(type(weight) in ATOMS for weight in items.values())
        weighted = [(key, text_at(item, moment)) for key, item in items.items()]
        return weighted if are_weights else None
    others = in_order(items.values()) if base_of(entry) is set else items.values()
    return [(other, "") for other in others] if base_of(entry) in BRACKETS else None


def _paired(index: int, entry: Captured, moment: int) -> Ends | None:
    """Pairs of a neighbour, which is at `index`, and a weight."""
    pairs = [items_at(pair, moment) for pair in items_at(entry, moment).values()]
    if base_of(entry) not in BRACKETS or any(pair.keys() != {0, 1} for pair in pairs):
        return None
    return [(pair[index], text_at(pair[1 - index], moment)) for pair in pairs]


def _row(entry: Captured, moment: int) -> Ends | None:
    """A row of a matrix."""
    row = items_at(entry, moment)
    if base_of(entry) is not list or {*map(type, row.values())} - {int, float, bool}:
        return None
    weights = {column: w for column, w in row.items() if w and w != math.inf}
    return [(column, "" if w == 1 else str(w)) for column, w in weights.items()]


MATRIX = Form(_row, "a → b: {}[a][b] is not 0 or inf; loops are left out")
PARENTS = Form(lambda b, _: [(b, "")], "a → b: {}[a] is b; loops are left out")
FORMS = (
    Form(_listed, "a → b: b is in {}[a]"),
    Form(partial(_paired, 0), "a → b: (b, weight) is in {}[a]"),
    Form(partial(_paired, 1), "a → b: (weight, b) is in {}[a]"),
    MATRIX,
    PARENTS,  # as in union-find
)


def read_graph(bindings: Bindings, name: str, form: Form) -> ObservedGraph | None:
    """None unless `name` can always be read in this `form`, and has an edge."""
    graph, loops = ObservedGraph(name, form.legend.format(name)), set[Vertex]()
    graph.is_matrix = form is MATRIX
    history = [(moment, value) for moment, value in bindings[name] if value is not None]
    states = bindings.states(history)
    for moment, value in islice(states, MAX_STATES):
        if base_of(value) not in (dict, list):
            return None
        if not value.at(moment):  # Nothing can reach it now, so it stays as it was.
            continue
        if (edges := _edges(value, moment, form)) is None:
            return None
        if form is MATRIX and not graph.edges:
            diagonal = {edges.get((v, v)) for v in items_at(value, moment)}
            if len(diagonal) > 1:
                return None  # It is more likely a square grid.
        if form in (MATRIX, PARENTS):
            loops.update(a for a, b in edges if a == b)
            edges = {(a, b): weight for (a, b), weight in edges.items() if a != b}
        keys = items_at(value, moment)
        if value.base is list and graph.edges and len(keys) != len(graph.keys):
            return None  # A list that goes on growing is more likely a list of answers.
        graph.keys.update(keys)
        graph.edges |= edges
        graph.vertices |= dict.fromkeys([*keys, *(end for _, end in edges)])
        if len(graph.vertices) > MAX_DRAWN_VERTICES:
            return None
        if not graph.history or edges != graph.history[-1][1]:
            graph.history.append((moment, edges))
    if form is PARENTS and not (loops == graph.keys and _has_root(graph)):
        return None  # In union-find each vertex starts as its own parent.
    return graph if graph.edges and not next(states, None) else None


def _edges(container: Captured, moment: int, form: Form) -> Edges | None:
    """The edges at `moment`, or None if `container` is not then in this `form`."""
    entries, edges = items_at(container, moment), Edges()
    if container.base is list and {*map(type, entries.values())} == {tuple}:
        return None  # more likely a list of cells or of edges
    for start, entry in entries.items():
        if (ends := form.read(entry, moment)) is None or not is_vertex(start):
            return None
        if form is MATRIX and len(items_at(entry, moment)) != len(entries):
            return None
        for end, weight in ends:
            if not is_vertex(end) or (container.base is list and end not in entries):
                return None
            known = edges.get((start, end))
            if known == "" and container.base is list:
                return None  # A row with repeats is more likely a row of a table.
            edges[start, end] = f"{known} {weight}" if known else weight
    return edges


def _has_root(graph: ObservedGraph) -> bool:
    """Does a vertex ever point to one that points to itself?"""
    return any(
        {b for _, b in edges} - {a for a, _ in edges} for _, edges in graph.history
    )
