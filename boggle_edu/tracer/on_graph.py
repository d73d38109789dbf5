"""Proving that a search walks on a graph, and which vertex each visit is to."""

from collections import defaultdict
from typing import Any

from boggle_edu.graph import Graph, Vertex
from boggle_edu.tracer.log import Container, Log
from boggle_edu.tracer.lookups import members
from boggle_edu.tracer.readings import parts_of, settle, variety
from boggle_edu.tracer.snapshots import Frozen
from boggle_edu.tracer.visits import Reading, Visit, VisitTree, possible_searches

MAX_VERTICES = 400
MAX_TRIED = 5  # of the containers that most visits look in

Fetched = dict[Visit, dict[Any, Frozen]]  # what each visit got from one container


def search_on_graph(log: Log) -> tuple[VisitTree, Graph] | None:
    """The first stored graph that is proved, with every search of it."""
    proved = [(search, _stored_graph(search)) for search in possible_searches(log)]
    for _, graph in proved:
        if graph:
            visits = [v for each, its in proved if its == graph for v in each.visits]
            return VisitTree(visits, log), graph
    return None


def search_among_words(log: Log, words: set[str]) -> tuple[VisitTree, Graph] | None:
    """The edges that a frontier followed among `words`, in a graph never stored."""
    for search in possible_searches(log):
        for reading in parts_of(search):
            edges: dict[Vertex, list[Vertex]] = defaultdict(list)
            for put in search.puts:
                if owner := search.owners[put.moment]:
                    edges[reading(owner.values)].append(reading((put.key,)))
            reached = {word for onward in edges.values() for word in onward}
            if 0 < len(reached) <= MAX_VERTICES and reached <= words:
                visited = [reading(visit.values) for visit in search.visits]
                graph = Graph({word: dict.fromkeys(edges[word]) for word in visited})
                settle(search, [reading], graph)
                return search, graph
    return None


def _stored_graph(search: VisitTree) -> Graph | None:
    """The graph in which each visit's vertex leads to the vertices of its children."""
    if not search.keeps_to_rows:
        return None  # A grid that is read across its rows holds no lists of neighbours.
    fetched: dict[Container, Fetched] = defaultdict(lambda: defaultdict(dict))
    for moment, container, key, held in search.log.fetches:
        if (visit := search.owners[moment]) and len(container.value) <= MAX_VERTICES:
            fetched[container][visit].setdefault(key, held)
    parts = parts_of(search)
    for container in sorted(fetched, key=lambda each: -len(fetched[each]))[:MAX_TRIED]:
        graphs = {r: _graph(container.value, fetched[container], r) for r in parts}
        moves = {r: variety(search, r) for r in parts if graphs[r]}
        best = [reading for reading in moves if moves[reading] == max(moves.values())]
        if best and (graph := graphs[best[0]]) and settle(search, best, graph):
            return graph
    return None


def _is_matrix(table: Any) -> bool:
    """Is `table` a square of 0s and 1s, in which each 1 is an edge?"""
    if type(table) is not list or len(table) < 2:
        return False
    is_square = all(type(row) is list and len(row) == len(table) for row in table)
    return is_square and all(flag in (0, 1) for row in table for flag in row)


def _graph(table: Any, fetched: Fetched, reading: Reading) -> Graph | None:
    """The graph that `table` holds, if every move was along one of its edges."""
    is_matrix = _is_matrix(table)

    def listing(row: Frozen) -> list[Vertex]:
        return [n for n, flag in enumerate(row) if flag] if is_matrix else list(row)

    seen: dict[Vertex, list[Vertex]] = {}  # as it was then: some searches remove edges
    for visit, held in fetched.items():
        if (vertex := reading(visit.values)) in held:
            seen.setdefault(vertex, listing(held[vertex]))
    for visit in {*fetched, *(each.parent for each in fetched if each.parent)}:
        onward = seen.get(reading(visit.values), ())
        if any(reading(child.values) not in onward for child in visit.children):
            return None
    try:
        vertices = range(len(table)) if type(table) is list else table
        stored = {vertex: listing(members(table, vertex)) for vertex in vertices}
    except TypeError:  # Some of it is no collection.
        return None
    graph = Graph(stored | seen)
    is_closed = len(graph) == len(stored) and any((stored | seen).values())
    # A dict may lack the key of a vertex that has no edges.
    may_be_open = type(table) is not list and any(v.children for v in fetched)
    return graph if seen and None not in graph and (is_closed or may_be_open) else None
