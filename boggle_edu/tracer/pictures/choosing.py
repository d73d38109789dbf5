"""The one board or graph to draw for a run, if it has any.

Every choice here is a guess at what would help. What is drawn is always read from the
log, under the learner's own names.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from types import CodeType

from boggle_edu.board import Board
from boggle_edu.display.playback.facts import Spot, View, Write
from boggle_edu.graph import Graph
from boggle_edu.runner.history.nodes import NodeReader
from boggle_edu.runner.history.tracker import Captured, base_of, items_at
from boggle_edu.runner.linked import ATOMS
from boggle_edu.tracer.observing.log import Log
from boggle_edu.tracer.pictures.bindings import Bindings
from boggle_edu.tracer.pictures.graph_forms import ObservedGraph
from boggle_edu.tracer.pictures.graphs import GraphFinder, moves_of
from boggle_edu.tracer.pictures.grids import Grid, GridFinder, rows_at, size_of
from boggle_edu.tracer.pictures.locators import (
    Locator,
    Walk,
    as_spot,
    is_cell,
    is_vertex,
)
from boggle_edu.tracer.pictures.overlays import Entries, Space, overlays_on
from boggle_edu.tracer.pictures.pointers import pointers_in
from boggle_edu.tracer.pictures.searches import Search

Locators = dict[CodeType, list[Locator]]


@dataclass
class Picture:
    """A board or a graph, and the searches that walk on it."""

    board: Board | Graph
    view: View
    walks: list[Walk]
    writes: list[Write] = field(default_factory=list)


def choose_picture(
    log: Log, bindings: Bindings, searches: list[Search], given: Locator | None
) -> Picture | None:
    """`given` is the locator of a cell that the learner has given, if any."""
    grids, graphs = GridFinder(log, bindings), GraphFinder(log, bindings)
    shortness = grids.walks(searches)
    walks = list(shortness)
    if given:
        walks = [
            *_as_given(searches, given),
            *(w for w in walks if w.search.is_frontier),
        ]
    grid = grids.grid(walks, is_given=bool(given))
    # A matrix is a grid too, but code that indexes it by a call's `r, c` means a grid.
    is_sure = grid and (given or any(map(grids.is_written_out, walks)))
    is_likely = grid and max(shortness.values(), default=0) > 0.6
    if not is_sure and (graph := graphs.walked(searches, least=1 if is_likely else 0)):
        return _of_graph(graph, log, bindings)
    if not (grid and walks) and (graph := graphs.unwalked()):
        return _of_graph(graph, log, bindings)
    if grid := grid or grids.plane(walks):
        return _of_grid(grid, log, bindings, given)
    if NodeReader(
        log.tracker.objects
    ).objects:  # They are a better picture than its moves.
        return None
    moves = (moves_of(search) for search in searches if search.is_frontier)
    graph = next(filter(None, moves), None)
    return _of_graph(graph, log, bindings) if graph else None


def _as_given(searches: list[Search], given: Locator) -> Iterator[Walk]:
    """A call is where the named variables first say, though they are no parameters."""
    for search in searches:
        for visit in search.visits:
            scopes = visit.call.scopes if visit.call else []
            named = (each for at, each in scopes if is_cell(given.spot(each, at)))
            visit.values = next(named, visit.values)
        if any(is_cell(given.spot_of(visit)) for visit in search.visits):
            yield Walk(search, given)


def _of_grid(
    grid: Grid, log: Log, bindings: Bindings, given: Locator | None
) -> Picture:
    size = grid.board.height, grid.board.width

    def locate(value: Captured, moment: int) -> Spot:
        return spot if is_cell(spot := as_spot(value, moment)) else None

    def table(value: Captured, moment: int) -> Entries | None:
        are_lists = {*map(base_of, items_at(value, moment).values())} == {list}
        rows = rows_at(value, moment) if are_lists else []
        cells = product(*map(range, size))
        return {(r, c): rows[r][c] for r, c in cells} if size_of(rows) == size else None

    space = Space(grid.board, locate, table, grid.walks)
    locators = _locators(log, grid.walks, keys=2)
    if given:
        locators = {call.code: [given] for call in log.calls}
    view = View(
        grid.name, lookups=[e for e in grid.lookups if e.moment in log.detailed]
    )
    view.overlays = overlays_on(space, bindings, bindings.apart_from(grid.name))
    view.pointers = pointers_in(space, log, locators, is_cell)
    return Picture(grid.board, view, grid.walks, grid.writes)


def _of_graph(graph: ObservedGraph, log: Log, bindings: Bindings) -> Picture:
    vertices = graph.vertices
    are_numbers = all(type(vertex) is int for vertex in vertices)
    indexed = {lookup.container for lookup in log.lookups}

    def locate(value: Captured, moment: int) -> Spot:
        return value if is_vertex(value) and value in vertices else None

    def table(value: Captured, moment: int) -> Entries | None:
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
    return Picture(graph.graph, view, graph.walks)


def _locators(log: Log, walks: Sequence[Walk], keys: int) -> Locators:
    """For each function: the locator of its walk, and the variables it uses as keys."""
    locators: Locators = {}
    for search, locator in walks:
        if call := search.visits[0].call:
            locators[call.code] = [locator]
    # Before the search begins, keys are only the counters of the loops that set it up.
    first = min((walk.search.visits[0].began for walk in walks), default=0)
    for lookup in log.lookups:
        is_named = len(lookup.names) == keys and all(lookup.names)
        if is_named and first <= lookup.moment < len(log.detailed):
            known = locators.setdefault(log.calls[lookup.frame].code, [])
            if (locator := Locator.of(*lookup.names)) not in known:
                known.append(locator)
    return locators
