"""Readings: the ways in which a visit's values might give its cell or its vertex.

A reading holds if it agrees with what the code looked up. If two hold equally well and
differ, neither is used.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from boggle_edu.board import Board
from boggle_edu.graph import Graph, Vertex
from boggle_edu.tracer.snapshots import Frozen
from boggle_edu.tracer.visits import Reading, Visit, VisitTree

Route = tuple[int | slice, ...]  # the indexes that lead to a part of a snapshot

SAMPLES = 3  # of the first visits, of the last, and of the first that have a parent


def parts_of(search: VisitTree) -> list[Reading]:
    """A reading for each part of the visits' values, and each two numbers in a row."""
    visits = search.visits
    inner = [visit for visit in visits if visit.parent]
    samples = visits[:SAMPLES] + visits[-SAMPLES:] + inner[:SAMPLES]
    routes = {repr(route): route for each in samples for route in _routes(each.values)}
    return [partial(_part, route) for route in routes.values()]


def _part(route: Route, values: Frozen) -> Frozen:
    for index in route:
        if type(values) is not tuple or (type(index) is int and index >= len(values)):
            return None
        values = values[index] if values else None
    return values


def variety(search: VisitTree, reading: Reading) -> int:
    """How many different moves `reading` sees. A parent's vertex would show few."""
    vertices: dict[Visit | None, Vertex] = {v: reading(v.values) for v in search.visits}
    moves = {(visit.parent, vertices[visit]) for visit in search.visits}
    return sum(vertex != vertices.get(parent) for parent, vertex in moves)


def settle(
    search: VisitTree, readings: Sequence[Reading], picture: Board | Graph
) -> bool:
    """Give each visit its vertex. Do the `readings` agree on all that is drawn?"""
    if not readings:
        return False
    for visit in search.visits:
        vertices = [reading(visit.values) for reading in readings]
        if len(set(vertices)) > 1 and any(each in picture for each in vertices):
            return False
        visit.reading, visit.vertex = readings[0], vertices[0]
    return any(visit.vertex is not None for visit in search.visits)


def _routes(values: Frozen, route: Route = ()) -> Iterator[Route]:
    if route and values is not None:
        yield route
    if type(values) is tuple:
        for index, value in enumerate(values):
            yield from _routes(value, (*route, index))
            if [*map(type, values[index : index + 2])] == [int, int]:
                yield (*route, slice(index, index + 2))
        if values and route:  # the last step of a path
            yield from _routes(values[-1], (*route, -1))
