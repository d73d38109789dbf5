"""A chosen grid or graph, with its overlays and its pointers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from types import CodeType

from boggle_edu.board import Board
from boggle_edu.display.playback.facts import Spot, View, Write
from boggle_edu.graph import Graph
from boggle_edu.runner.history.captured import Captured, base_of, items_at
from boggle_edu.runner.linked import ATOMS
from boggle_edu.tracer.observing.log import Log
from boggle_edu.tracer.pictures.bindings import Bindings
from boggle_edu.tracer.pictures.graph_forms import ObservedGraph
from boggle_edu.tracer.pictures.grids import Grid
from boggle_edu.tracer.pictures.locators import (
    Locator,
    Walk,
    as_spot,
    is_cell,
    is_vertex,
)
from boggle_edu.tracer.pictures.overlays import Entries, Space, overlays_on
from boggle_edu.tracer.pictures.pairs import is_column_first
from boggle_edu.tracer.pictures.pointers import pointers_in
from boggle_edu.tracer.pictures.tiles import rows_at, size_of

Locators = dict[CodeType, list[Locator]]


@dataclass
class ChosenPicture:
    """A board or a graph, and the searches that walk on it."""

    board: Board | Graph
    view: View
    walks: list[Walk]
    writes: list[Write] = field(default_factory=list)


def grid_picture(
    grid: Grid, log: Log, bindings: Bindings, given: Locator | None
) -> ChosenPicture:
    size = grid.board.height, grid.board.width
    names = bindings.apart_from(grid.name)
    lookups = [each for each in grid.lookups if each.moment in log.detailed]
    view = View(grid.name, lookups=lookups)
    view.is_column_first = is_column_first(grid, bindings, names)

    def locate(value: Captured, moment: int) -> Spot:
        if not is_cell(pair := as_spot(value, moment)):
            return None
        return pair[::-1] if view.is_column_first else pair

    def table(value: Captured, moment: int) -> Entries | None:
        """A list of lists with the same shape as the grid."""
        are_lists = {*map(base_of, items_at(value, moment).values())} == {list}
        rows = rows_at(value, moment) if are_lists else []
        cells = product(*map(range, size))
        return {(r, c): rows[r][c] for r, c in cells} if size_of(rows) == size else None

    space = Space(grid.board, locate, table, grid.walks)
    locators = _locators(log, grid.walks, keys=2)
    if given:
        locators = {call.code: [given] for call in log.calls}
    view.overlays = overlays_on(space, bindings, names)
    view.pointers = pointers_in(space, log, locators, is_cell)
    return ChosenPicture(grid.board, view, grid.walks, grid.writes)


def graph_picture(graph: ObservedGraph, log: Log, bindings: Bindings) -> ChosenPicture:
    vertices = graph.vertices
    are_numbers = all(type(vertex) is int for vertex in vertices)
    start = _start_of(graph.walks)
    indexed = {lookup.container for lookup in log.lookups if lookup.moment >= start}

    def locate(value: Captured, moment: int) -> Spot:
        return value if is_vertex(value) and value in vertices else None

    def table(value: Captured, moment: int) -> Entries | None:
        """A list with an item for each vertex, if the search looks things up in it."""
        items = items_at(value, moment) if value in indexed else {}
        is_table = base_of(value) is list and 0 <= len(items) - len(vertices) <= 1
        if is_table and are_numbers and items.keys() >= vertices.keys():
            is_flat = ATOMS.issuperset(map(type, items.values()))
            return {vertex: items[vertex] for vertex in vertices} if is_flat else None
        return None

    def is_pointer(value: Captured) -> bool:
        """Any number might be a vertex, so a number must also be used as a key."""
        return type(value) is not int and is_vertex(value)

    space = Space(vertices, locate, table, graph.walks)
    view = View(graph.name, graph.legend, edges=graph.history)
    view.overlays = overlays_on(space, bindings, bindings.apart_from(graph.name))
    locators = _locators(log, graph.walks, keys=1)
    view.pointers = pointers_in(space, log, locators, is_pointer)
    return ChosenPicture(graph.graph, view, graph.walks)


def _start_of(walks: Sequence[Walk]) -> int:
    """The moment at which the search begins, after whatever sets it up."""
    return min((walk.search.visits[0].began for walk in walks), default=0)


def _locators(log: Log, walks: Sequence[Walk], keys: int) -> Locators:
    """For each function: the locator of its walk, and the variables it uses as keys."""
    locators: Locators = {}
    for search, locator in walks:
        if call := search.visits[0].call:
            locators[call.code] = [locator]
    # Before the search begins, keys are only the counters of the loops that set it up.
    first = _start_of(walks)
    for lookup in log.lookups:
        is_named = len(lookup.names) == keys and all(lookup.names)
        if is_named and first <= lookup.moment < len(log.detailed):
            known = locators.setdefault(log.calls[lookup.frame].code, [])
            if (locator := Locator.of(*lookup.names)) not in known:
                known.append(locator)
    return locators
