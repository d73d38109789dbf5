"""Choosing a graph to draw, and the variable that holds a vertex of it.

A container can be read as a graph in several forms. The one that is chosen is the one
whose edges the search follows, and the legend says which it is.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boggle_edu.display.panels.diagrams import MAX_DRAWN_VERTICES
from boggle_edu.runner.history.captured import Captured, base_of
from boggle_edu.tracer.observing.log import Log
from boggle_edu.tracer.pictures.bindings import Bindings
from boggle_edu.tracer.pictures.edge_lists import edge_lists
from boggle_edu.tracer.pictures.graph_forms import (
    FORMS,
    ObservedGraph,
    read_graph,
)
from boggle_edu.tracer.pictures.locators import (
    Locator,
    Walk,
    is_vertex,
    share,
    terms_of,
)
from boggle_edu.tracer.pictures.searches import Search

MOST_MOVES = 0.7  # the share of a walk's moves that must be along edges


class Fit(NamedTuple):
    """How well a walk goes with a graph."""

    score: float
    followed: float  # the share of the walk's moves that are along an edge
    walk: Walk


class GraphFinder:
    """Reads each container in each form, and then picks among the graphs."""

    def __init__(self, log: Log, bindings: Bindings):
        self.bindings = bindings
        self.lookups: dict[Captured, set[tuple[Captured, ...]]] = {}  # by container
        for lookup in log.lookups:
            self.lookups.setdefault(lookup.container, set()).add(lookup.keys)
        read = (read_graph(bindings, name, form) for name in bindings for form in FORMS)
        self.candidates = list(filter(None, read))

    def walked(self, searches: Sequence[Search], least: float) -> ObservedGraph | None:
        """The graph whose edges a search follows, in at `least` this share of moves."""
        return self._best_fit(self.candidates, searches, least)

    def edge_list(self, searches: Sequence[Search]) -> ObservedGraph | None:
        """A list of edges that a search follows, or whose ends are used as keys."""
        graphs = list(edge_lists(self.bindings))
        if walked := self._best_fit(graphs, searches, least=MOST_MOVES):
            return walked

        def is_keyed(graph: ObservedGraph) -> bool:
            keys = {(vertex,) for vertex in graph.vertices}
            return any(keys <= used for used in self.lookups.values())

        return next(filter(is_keyed, graphs), None)

    def _best_fit(
        self, graphs: list[ObservedGraph], searches: Sequence[Search], least: float
    ) -> ObservedGraph | None:
        """The graph that best explains the moves, with the walks that follow it."""
        best, chosen = 0.0, None
        for graph in graphs:
            fits = [self._fit(graph, search) for search in searches]
            good = [fit for fit in fits if fit and fit.followed >= least]
            if graph.is_matrix:  # Any square grid could be one, so it must be followed.
                good = [fit for fit in good if fit.followed]
            if (score := max((fit.score for fit in good), default=0)) > best:
                best, chosen, graph.walks = score, graph, [fit.walk for fit in good]
        if not chosen:
            return None
        for search, locator in chosen.walks:
            spots = map(locator.spot_of, search.visits)
            chosen.vertices |= dict.fromkeys(filter(is_vertex, spots))
        return chosen if len(chosen.vertices) <= MAX_DRAWN_VERTICES else None

    def unwalked(self) -> ObservedGraph | None:
        """A container that looks like a graph, though no search was seen in it."""

        def closure(graph: ObservedGraph) -> float:
            """The share of its edges that end at a vertex with an entry of its own."""
            return share([end in graph.keys for _, end in graph.edges])

        def is_likely(graph: ObservedGraph) -> bool:
            """Many a list of lists could be a graph, so ask how this one is used."""
            lengths = set(map(len, self._keys(graph)))
            is_built = len(graph.history) > 1 and lengths == {1}
            return closure(graph) >= 0.5 and (is_built or self._is_dict(graph))

        graphs = (graph for graph in self.candidates if not graph.is_matrix)
        return max(filter(is_likely, graphs), key=closure, default=None)

    def _fit(self, graph: ObservedGraph, search: Search) -> Fit | None:
        return max(self._fits(graph, search), key=lambda fit: fit.score, default=None)

    def _fits(self, graph: ObservedGraph, search: Search) -> Iterator[Fit]:
        """How well each variable of `search` does as a vertex of `graph`."""
        # A vertex may be a tuple, whose parts look like two keys.
        keys = {key for each in self._keys(graph) for key in (each, *each[:1])}
        needs_lookups = bool(graph.keys) and not self._is_dict(graph)  # a list of lists
        for term, value in terms_of(search).items():
            walk = Walk(search, Locator((term,)))
            sample = list(walk.sample()) if is_vertex(value) else []
            moves = [(last, spot) for _, spot, last in sample if last is not None]
            followed = share([move in graph.edges for move in moves])
            looked_up = share([spot in keys for _, spot, _ in sample])
            known = share([spot in graph.vertices for _, spot, _ in sample])
            if followed >= MOST_MOVES and (looked_up or not needs_lookups):
                yield Fit(followed + known + looked_up / 2, followed, walk)
            elif not moves and looked_up and known:
                yield Fit(known + looked_up / 2, 0, walk)

    def _keys(self, graph: ObservedGraph) -> set[tuple[Captured, ...]]:
        """The keys by which the code looked something up in `graph`."""
        values = self.bindings.values_of(graph.name)
        return {keys for value in values for keys in self.lookups.get(value, ())}

    def _is_dict(self, graph: ObservedGraph) -> bool:
        return all(base_of(v) is dict for v in self.bindings.values_of(graph.name))


def moves_of(search: Search) -> ObservedGraph | None:
    """The graph of a frontier's own moves, for a search that stores none."""
    terms = [term for term, value in terms_of(search).items() if is_vertex(value)]
    # The first part of an item is usually its state, and the rest a distance or a path.
    for term in [term for term in terms if term[1:] in ((), (0,))][::-1]:
        locator = Locator((term,))
        graph = ObservedGraph("", f"a → b: b went on {search.name} after a came off")
        graph.vertices = dict.fromkeys(map(locator.spot_of, search.visits))
        if len(graph.vertices) > MAX_DRAWN_VERTICES:
            continue
        for visit in search.visits:
            if visit.parent:
                graph.edges[locator.spot_of(visit.parent), locator.spot_of(visit)] = ""
                graph.history.append((visit.began, dict(graph.edges)))
        if graph.edges and all(map(is_vertex, graph.vertices)):
            graph.walks = [Walk(search, locator)]
            return graph
    return None
