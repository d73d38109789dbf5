"""Proving which of a visit's values is its cell or its vertex.

A reading is a way to get one from the values. It holds if it agrees with what the code
looked up. If two hold equally well and differ, neither is used.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any

from boggle_edu.board import Board, Cell
from boggle_edu.graph import Graph, Vertex
from boggle_edu.tracer.containers import members
from boggle_edu.tracer.layouts import Layout
from boggle_edu.tracer.log import Log
from boggle_edu.tracer.visits import Visit, link

Reading = Callable[[Any], Vertex]  # from a visit's sketches; None if it has no vertex
Route = tuple[int | slice, ...]  # the indexes that lead to a part of a sketch

MAX_VERTICES = 400


def read_cells(
    visits: list[Visit], log: Log, board: Board, told: bool
) -> Reading | None:
    """The reading of `visits` as the cells that the code read. It sets each vertex."""
    owners = link(visits, log)
    if told and visits[0].kind == "call":
        layouts = [Layout(), Layout(0, board.width)]
        cell = partial(_told_cell, layouts)
        return (
            _settled([cell], visits) if any(cell(v.sketches) for v in visits) else None
        )
    read: dict[Visit | None, set[Cell]] = defaultdict(set)
    read_at: dict[int, set[Cell]] = defaultdict(set)
    first: dict[Visit | None, set[Cell]] = {}
    for moment, cell_read in log.reads:
        read[owners[moment]].add(cell_read)
        read_at[moment].add(cell_read)
        first.setdefault(owners[moment], read_at[moment])
    if not read.keys() - {None}:
        return None
    latest: list[set[Cell]] = [set()]  # the last cells read, as of each moment
    for moment in range(log.now + 1):
        latest.append(read_at.get(moment) or latest[-1])

    def holds(reading: Reading) -> bool:
        for visit in visits:
            if visit.parent and (visit.children or visit in read):
                cell = reading(visit.sketches)
                is_read = cell in read.get(visit, ()) or cell in read.get(
                    visit.parent, ()
                )
                if not (is_read or cell == reading(visit.parent.sketches)):
                    if visit.children or cell is None or cell in board:
                        return False
        return True

    def evidence(reading: Reading) -> tuple[int, int]:
        """A call differs from its siblings, and its cell is read just as it begins."""
        cells = {visit: reading(visit.sketches) for visit in visits}
        direct = sum(
            cell in first.get(visit, ()) or cell in latest[visit.offered + 1]
            for visit, cell in cells.items()
        )
        moves = {(v.parent, c) for v, c in cells.items() if c != cells.get(v.parent)}
        is_read = direct or any(
            c in read.get(v.parent, ()) for v, c in cells.items() if v.parent
        )
        return (sum(c is not None for _, c in moves), direct) if is_read else (0, 0)

    layouts = layouts_of(log)
    if not any(line.names & {"divmod", "//", "%"} for line in set(log.lines)):
        # One number is no cell, unless it indexes the tiles or is divided in two.
        layouts = [e for e in layouts if not e.stride or e in log.layouts.values()]
    holding = list(filter(holds, _cell_readings(visits, layouts)))
    weights = {reading: evidence(reading) for reading in holding}
    best = max(weights.values(), default=(0, 0))
    return _settled([r for r in holding if weights[r] == best and best[0]], visits)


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


def _told_cell(layouts: list[Layout], sketches: Any) -> Cell | None:
    value = sketches[0] if len(sketches) == 1 else sketches
    return next(filter(None, (layout.cell(value) for layout in layouts)), None)


def _cell_readings(visits: list[Visit], layouts: list[Layout]) -> Iterator[Reading]:
    def reading(route: Route, layout: Layout, sketches: Any) -> Cell | None:
        return cell_in(layout, _part(route, sketches))

    for route, layout in product(_routes_of(visits), layouts):
        yield partial(reading, route, layout)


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
            if best := _settled([r for count, _, r in found if count == most], visits):
                return graph, best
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
        edges = seen.get(reading(visit.sketches), ())
        if any(reading(child.sketches) not in edges for child in visit.children):
            return None
    with suppress(TypeError):
        vertices = range(len(container)) if type(container) is list else container
        edges = {vertex: listing(members(container, vertex)) for vertex in vertices}
        graph = Graph(edges | seen)
        has_moved = any(visit.children for visit in keys)
        is_closed = len(graph) == len(edges) and any(edges.values())
        if seen and None not in graph and (has_moved or is_closed):
            return graph
    return None


def _settled(readings: list[Reading], visits: list[Visit]) -> Reading | None:
    """Give each visit its vertex, if all the `readings` agree."""
    for visit in visits if readings else ():
        visit.vertex, *others = {reading(visit.sketches) for reading in readings}
        if others:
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
