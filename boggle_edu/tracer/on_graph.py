"""Proving that a search walks on a graph, and which vertex each visit is to."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any

from boggle_edu.graph import Graph, Vertex
from boggle_edu.tracer.log import Container, Log
from boggle_edu.tracer.lookups import members
from boggle_edu.tracer.readings import part, parts_of, settle, variety
from boggle_edu.tracer.snapshots import Snapshot
from boggle_edu.tracer.visits import Reading, Search, Visit, possible_searches

MAX_VERTICES = 400
MAX_TRIED = 5  # of the containers that most visits look in

Listing = Callable[[Snapshot], list[Vertex]]  # the neighbours in a collection
Fetched = dict[Visit, dict[Any, Snapshot]]  # what each visit got from one container


def search_on_graph(log: Log) -> tuple[Search, Graph] | None:
    """The first stored graph that is proved, with every search of it."""
    proved = [(search, _stored_graph(search)) for search in possible_searches(log)]
    for _, graph in proved:
        if graph:
            visits = [v for each, its in proved if its == graph for v in each.visits]
            return Search(visits, log), graph
    return None


def search_among_words(log: Log, words: set[str]) -> tuple[Search, Graph] | None:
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


def _stored_graph(search: Search) -> Graph | None:
    """The graph in which each visit's vertex leads to the vertices of its children."""
    if not search.keeps_to_rows:
        return None  # A grid that is read across its rows holds no lists of neighbours.
    fetched: dict[Container, Fetched] = defaultdict(lambda: defaultdict(dict))
    for moment, container, key, held in search.log.fetches:
        if (visit := search.owners[moment]) and len(container.value) <= MAX_VERTICES:
            fetched[container][visit].setdefault(key, held)
    parts = parts_of(search)
    for container in sorted(fetched, key=lambda each: -len(fetched[each]))[:MAX_TRIED]:
        graphs: dict[Reading, Graph] = {}
        for reading, listing in product(parts, _listings(container.value)):
            if graph := _graph(container.value, fetched[container], reading, listing):
                graphs.setdefault(reading, graph)
        moves = {reading: variety(search, reading) for reading in graphs}
        best = [reading for reading in graphs if moves[reading] == max(moves.values())]
        if best and settle(search, best, graphs[best[0]]):
            return graphs[best[0]]
    return None


def _listings(table: Any) -> list[Listing]:
    """Neighbours are listed plainly, in pairs with a weight, or as a row of flags."""

    def flagged(row: Snapshot) -> list[Vertex]:
        return [index for index, flag in enumerate(row) if flag]

    def halves(index: int, pairs: Snapshot) -> list[Vertex]:
        return [part((index,), pair) for pair in pairs]

    def is_flags(row: Any) -> bool:
        is_full = type(row) is list and len(row) == len(table)
        return is_full and all(flag in (0, 1) for flag in row)

    if type(table) is list and len(table) > 1 and all(map(is_flags, table)):
        return [flagged]
    return [list, partial(halves, 0), partial(halves, 1)]


def _graph(
    table: Any, fetched: Fetched, reading: Reading, listing: Listing
) -> Graph | None:
    """The graph that `table` holds, if every move was along one of its edges."""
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
