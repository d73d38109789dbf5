"""The one board or graph to draw for a run, if it has any.

Every choice here is a guess at what would help. What is drawn is always read from the
log, under the learner's own names.
"""

from collections.abc import Iterator

from boggle_edu.runner.history.nodes import NodeReader
from boggle_edu.tracer.observing.log import Log
from boggle_edu.tracer.pictures.bindings import Bindings
from boggle_edu.tracer.pictures.chosen import ChosenPicture, graph_picture, grid_picture
from boggle_edu.tracer.pictures.graphs import GraphFinder, moves_of
from boggle_edu.tracer.pictures.grids import GridFinder
from boggle_edu.tracer.pictures.locators import Locator, Walk, is_cell
from boggle_edu.tracer.pictures.searches import Search

MOSTLY = 0.6  # of a walk's moves


def choose_picture(
    log: Log, bindings: Bindings, searches: list[Search], given: Locator | None
) -> ChosenPicture | None:
    """The first of these that the run has. `given` is the learner's `cell=`, if any.

    1. A graph whose edges a search follows, unless the search is clearly on a grid.
    2. A container that looks like a graph, unless a search is on a grid.
    3. A grid, or else a blank one for a search that keeps cells in a set.
    4. Linked objects. They are drawn in any case, so there is nothing to choose.
    5. A list of edges, or else the moves that a frontier's items make.
    """
    grids, graphs = GridFinder(log, bindings), GraphFinder(log, bindings)
    short_moves = grids.walks(searches)
    walks = list(short_moves)
    if given:
        frontiers = [walk for walk in walks if walk.search.is_frontier]
        walks = [*_walks_by(given, searches), *frontiers]
    grid = grids.grid(walks, is_given=bool(given))

    # A matrix is a grid too, but code that indexes it by a call's `r, c` means a grid.
    if not (grid and (given or any(map(grids.is_written_out, walks)))):
        may_be_grid = grid and max(short_moves.values(), default=0) > MOSTLY
        if graph := graphs.walked(searches, least=1 if may_be_grid else 0):
            return graph_picture(graph, log, bindings)
    if not (grid and walks) and (graph := graphs.unwalked()):
        return graph_picture(graph, log, bindings)
    if grid := grid or grids.plane(walks):
        return grid_picture(grid, log, bindings, given)
    if NodeReader(log.tracker.objects).objects:
        return None
    moves = (moves_of(search) for search in searches if search.is_frontier)
    graph = graphs.edge_list(searches) or next(filter(None, moves), None)
    return graph_picture(graph, log, bindings) if graph else None


def _walks_by(given: Locator, searches: list[Search]) -> Iterator[Walk]:
    """A call is at the first cell that the `given` variables hold while it runs."""
    for search in searches:
        for visit in search.visits:
            scopes = visit.call.scopes if visit.call else []
            named = (each for at, each in scopes if is_cell(given.spot(each, at)))
            visit.values = next(named, visit.values)
        if any(is_cell(given.spot_of(visit)) for visit in search.visits):
            yield Walk(search, given)
