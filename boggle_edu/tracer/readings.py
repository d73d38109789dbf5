"""Proving which of a visit's values is its cell or its vertex.

A reading is a way to get one from the values. It holds if it agrees with what the code
looked up. If two hold equally well and differ, neither is used.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any

from boggle_edu.board import Board, Cell
from boggle_edu.graph import Graph, Vertex
from boggle_edu.tracer.containers import members
from boggle_edu.tracer.layouts import Layout
from boggle_edu.tracer.log import Log
from boggle_edu.tracer.nodes import MAX_VERTICES
from boggle_edu.tracer.visits import Visit, link

Reading = Callable[[Any], Vertex]  # from a visit's sketches; None if it has no vertex
Route = tuple[int | slice, ...]  # the indexes that lead to a part of a sketch


def read_cells(visits: list[Visit], log: Log, board: Board) -> Reading | None:
    """The reading of `visits` as the cells that the code read. It sets each vertex."""
    reads = _Reads(visits, log)
    if not reads.by_visit.keys() - {None} or reads.keep_to_rows(board):
        return None
    layouts = layouts_of(log)
    if not any(line.names & {"divmod", "//", "%"} for line in set(log.lines)):
        # One number is no cell, unless it indexes the tiles or is divided in two.
        layouts = [e for e in layouts if not e.stride or e in log.layouts.values()]
    readings = [partial(_cell, *each) for each in product(_routes_of(visits), layouts)]
    weights = {r: reads.evidence(r) for r in readings if reads.allow(r, board)}
    best = max(weights.values(), default=())
    return _settled([r for r in weights if weights[r] == best != ()], visits, board)


def told_cells(visits: list[Visit], board: Board) -> Reading | None:
    """The reading of the variables that the learner named. It needs no proof."""

    def reading(sketches: Any) -> Cell | None:
        value = sketches[0] if len(sketches) == 1 else sketches
        return Layout().cell(value) or Layout(0, board.width).cell(value)

    has_cells = any(reading(visit.sketches) for visit in visits)
    return _settled([reading], visits, board) if has_cells else None


class _Reads:
    """The cells that were read, by visit and by moment."""

    def __init__(self, visits: list[Visit], log: Log):
        self.visits, owners = visits, link(visits, log)
        self.by_visit: dict[Visit | None, set[Cell]] = {}
        self.first: dict[Visit | None, set[Cell]] = {}  # on its first line to read any
        at: dict[int, set[Cell]] = defaultdict(set)
        for moment, cell in log.reads:
            at[moment].add(cell)
            self.by_visit.setdefault(owners[moment], set()).add(cell)
            self.first.setdefault(owners[moment], at[moment])
        self.latest: list[set[Cell]] = [set()]  # before each moment
        for moment in range(log.now + 1):
            self.latest.append(at.get(moment) or self.latest[-1])

    def has(self, visit: Visit | None, cell: Cell | None) -> bool:
        return cell in self.by_visit.get(visit, ())

    def keep_to_rows(self, board: Board) -> bool:
        """Does each visit look along just one row, as in a matrix of edges?"""
        looks = [cells for visit, cells in self.by_visit.items() if visit]
        is_matrix = board.height == board.width > 1 and board[0, 0].isdigit()
        in_one_row = all(len({row for row, _ in cells}) == 1 for cells in looks)
        return is_matrix and in_one_row and any(len(cells) > 1 for cells in looks)

    def allow(self, reading: Reading, board: Board) -> bool:
        """Was the cell of each visit that did anything read, by it or by its parent?"""
        for visit in self.visits:
            if visit.parent and (visit.children or visit in self.by_visit):
                if (cell := reading(visit.sketches)) is None:
                    return False
                is_read = self.has(visit, cell) or self.has(visit.parent, cell)
                is_drawn = visit.children or cell in board
                if is_drawn and not is_read and cell != reading(visit.parent.sketches):
                    return False
        return True

    def evidence(self, reading: Reading) -> tuple[int, ...]:
        """A visit's cell differs from its siblings', and is read just as it begins."""
        cells: dict[Any, Cell] = {v: reading(v.sketches) for v in self.visits}
        moves = {(v.parent, c) for v, c in cells.items() if c != cells.get(v.parent)}
        own = {v for v, c in cells.items() if c in self.first.get(v, ())}
        near = own | {v for v, c in cells.items() if c in self.latest[v.offered + 1]}
        is_read = any(self.has(v.parent, c) for v, c in cells.items() if v.parent)
        return (len(moves), len(near), len(own)) if near or is_read else ()


def layouts_of(log: Log) -> list[Layout]:
    """The ways in which the code may be numbering cells, the plainest first."""
    met = [Layout(), *filter(None, log.layouts.values())]
    met += [layout._replace(swapped=True) for layout in met if not layout.stride]
    return list(dict.fromkeys([*met, Layout(0, log.board.width if log.board else 0)]))


def cell_in(layout: Layout, value: Any) -> Cell | None:
    """The cell that `value` stands for, even when written as text, such as "2,3"."""
    if type(value) is str and len(value) < 20:
        numbers = re.findall("-?[0-9]+", value)
        digits = numbers[0] if len(numbers) == 1 and value.isdigit() else numbers
        value = tuple(map(int, digits))
    return layout.cell(value)


def _cell(route: Route, layout: Layout, sketches: Any) -> Cell | None:
    return cell_in(layout, _part(route, sketches))


def read_graph(visits: list[Visit], log: Log) -> tuple[Graph, Reading] | None:
    """The graph in which each visit's vertex leads to the vertices of its children."""
    owners = link(visits, log)
    containers: dict[int, Any] = {}
    fetched: dict[int, dict[Visit, dict[Any, Any]]] = defaultdict(dict)
    for moment, container, key, held in log.fetches:
        if (visit := owners[moment]) and len(container) <= MAX_VERTICES:
            containers[id(container)] = container
            fetched[id(container)].setdefault(visit, {}).setdefault(key, held)
    routes = [r for r in _routes_of(visits) if type(r[-1]) is int or len(r) == 1]
    for identity in sorted(fetched, key=lambda each: -len(fetched[each]))[:5]:
        keys, container = fetched[identity], containers[identity]
        found = []
        for route, listing in product(routes, _listings(container)):
            reading = partial(_part, route)
            if graph := _graph(container, keys, reading, listing):
                moves = {(v.parent, reading(v.sketches)) for v in visits}
                found.append((len(moves), graph, reading))
        if found:
            most, graph, _ = max(found, key=lambda each: each[0])
            readings = [reading for count, _, reading in found if count == most]
            if best := _settled(readings, visits, graph):
                return graph, best
    return None


def read_ladder(
    visits: list[Visit], log: Log, words: set[str]
) -> tuple[Graph, Reading] | None:
    """The edges that a frontier followed among `words`, in a graph never stored."""
    owners, frontiers = link(visits, log), {visit.container for visit in visits} - {0}
    puts = [edit for edit in log.edits if edit.is_on and edit.container in frontiers]
    for route in _routes_of(visits):
        reading = partial(_part, route)
        edges: dict[Vertex, list[Vertex]] = {reading(v.sketches): [] for v in visits}
        for put in puts:
            if owner := owners[put.moment]:
                edges[reading(owner.sketches)].append(reading((put.key,)))
        reached = {word for onward in edges.values() for word in onward}
        if reached and reached <= words and len(reached) <= MAX_VERTICES:
            graph = Graph({word: dict.fromkeys(edges[word]) for word in edges})
            if _settled([reading], visits, graph):
                return graph, reading
    return None


def _listings(container: Any) -> list[Callable[[Any], list[Vertex]]]:
    """Neighbours are listed plainly, in pairs with a weight, or as a row of flags."""

    def flagged(row: Any) -> list[Vertex]:
        return [index for index, flag in enumerate(row) if flag]

    if type(container) is list and len(container) > 1:
        rows = [
            row for row in container if type(row) is list and len(row) == len(container)
        ]
        if len(rows) == len(container) and all(f in (0, 1) for r in rows for f in r):
            return [flagged]
    return [list, *(partial(_each_part, index) for index in (0, 1))]


def _each_part(index: int, pairs: Any) -> list[Vertex]:
    return [_part((index,), pair) for pair in pairs]


def _graph(
    container: Any, keys: dict[Visit, dict[Any, Any]], reading: Reading, listing: Any
) -> Graph | None:
    """The graph that `container` holds, if every move was along one of its edges."""
    seen: dict[Vertex, list[Vertex]] = {}  # as it was then: some searches remove edges
    for visit, fetched in keys.items():
        if (vertex := reading(visit.sketches)) in fetched:
            seen.setdefault(vertex, listing(fetched[vertex]))
    parents = {visit.parent for visit in keys} | keys.keys()
    for visit in filter(None, parents):
        onward = seen.get(reading(visit.sketches), ())
        if any(reading(child.sketches) not in onward for child in visit.children):
            return None
    with suppress(TypeError):
        vertices = range(len(container)) if type(container) is list else container
        edges = {vertex: listing(members(container, vertex)) for vertex in vertices}
        graph = Graph(edges | seen)
        has_moved = any(visit.children for visit in keys)
        is_closed = len(graph) == len(edges) and any((edges | seen).values())
        may_be_open = has_moved and type(container) is not list  # a dict may lack a key
        if seen and None not in graph and (is_closed or may_be_open):
            return graph
    return None


def _settled(
    readings: Sequence[Reading], visits: list[Visit], picture: Board | Graph
) -> Reading | None:
    """Give each visit its vertex, if the `readings` agree on all that is drawn."""
    for visit in visits if readings else ():
        vertices = [reading(visit.sketches) for reading in readings]
        visit.vertex = vertices[0]
        if len(set(vertices)) > 1 and any(each in picture for each in vertices):
            return None
    return next(iter(readings), None)


def _routes_of(visits: list[Visit]) -> list[Route]:
    samples = visits[:3] + visits[-2:] + [visit for visit in visits if visit.parent][:3]
    return list({repr(r): r for v in samples for r in _routes(v.sketches)}.values())


def _routes(sketch: Any, route: Route = ()) -> Iterator[Route]:
    """The way to each part of `sketch`, and to each two numbers side by side."""
    if route and sketch is not None:
        yield route
    if type(sketch) is tuple:
        for index, part in enumerate(sketch):
            yield from _routes(part, (*route, index))
            if [*map(type, sketch[index : index + 2])] == [int, int]:
                yield (*route, slice(index, index + 2))
        if sketch and route:
            yield from _routes(sketch[-1], (*route, -1))


def _part(route: Route, sketch: Any) -> Any:
    for index in route:
        if type(sketch) is not tuple or (type(index) is int and index >= len(sketch)):
            return None
        sketch = sketch[index] if sketch else None
    return sketch
