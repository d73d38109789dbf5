"""Reading a bare list of edges, such as `[[0, 1, 5], [1, 2, 3]]`, as a graph."""

from collections.abc import Iterator
from itertools import islice

from boggle_edu.display.panels.diagrams import MAX_DRAWN_VERTICES
from boggle_edu.runner.history.captured import Captured, base_of, items_at
from boggle_edu.runner.history.text import in_order, text_at
from boggle_edu.tracer.pictures.bindings import Bindings
from boggle_edu.tracer.pictures.graph_forms import ObservedGraph
from boggle_edu.tracer.pictures.locators import is_vertex

Row = tuple[Captured, ...]

# What each part of a row might be: the edge is from a to b, and has the weight w.
ORDERS = {2: ("ab", "ba"), 3: ("abw", "baw", "wab", "wba")}
MAX_STATES = 50  # of a list that is only being sorted


def edge_lists(bindings: Bindings) -> Iterator[ObservedGraph]:
    """Each way to read each list of pairs or triples whose rows never change."""
    for name, history in bindings.items():
        if not (rows := _constant_rows(bindings, name)):
            continue
        for is_two_way in False, True:
            for order in ORDERS[len(rows[0])]:
                graph = _graph(name, rows, order, is_two_way)
                graph.history = [(history[0][0], graph.edges)]
                has_room = 3 <= len(graph.vertices) <= MAX_DRAWN_VERTICES
                if has_room and all(map(is_vertex, graph.vertices)):
                    yield graph


def _constant_rows(bindings: Bindings, name: str) -> list[Row]:
    """The rows of `name`, if they are all of one length and at most change places."""
    versions: set[frozenset[Row]] = set()
    states = bindings.states(bindings[name])
    for moment, value in islice(states, MAX_STATES):
        if value is None:
            continue
        rows = items_at(value, moment).values()
        if base_of(value) is dict or {*map(base_of, rows)} - {list, tuple}:
            return []
        versions.add(frozenset(tuple(items_at(r, moment).values()) for r in rows))
    if len(versions) != 1 or next(states, None):
        return []
    only = in_order(versions.pop())
    return only if set(map(len, only)) in ({2}, {3}) else []


def _graph(name: str, rows: list[Row], order: str, is_two_way: bool) -> ObservedGraph:
    arrow = "a – b" if is_two_way else "a → b"
    graph = ObservedGraph(name, f"{arrow}: ({', '.join(order)}) is in {name}")
    for row in rows:
        parts = dict(zip(order, row, strict=True))
        a, b = parts["a"], parts["b"]
        weight = text_at(parts["w"], 0) if "w" in parts else ""
        graph.vertices |= {a: None, b: None}
        for edge in dict.fromkeys([(a, b), (b, a)] if is_two_way else [(a, b)]):
            graph.edges[edge] = f"{graph.edges.get(edge, '')} {weight}".strip()
    return graph
