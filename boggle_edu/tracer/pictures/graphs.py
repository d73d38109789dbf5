"""Choosing a graph to draw, and the variable that holds a vertex of it.

A container can be read as a graph in several forms. The one that is chosen is the one
whose edges the search follows, and the legend says which it is.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boggle_edu.display.panels.diagrams import MAX_DRAWN_VERTICES
from boggle_edu.runner.history.tracker import Captured, base_of
from boggle_edu.tracer.observing.log import Log
from boggle_edu.tracer.pictures.bindings import Bindings
from boggle_edu.tracer.pictures.graph_forms import (
    FORMS,
    MATRIX,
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


class Fit(NamedTuple):
    score: float
    followed: float  # the share of the walk's moves that are along an edge
    walk: Walk


class GraphFinder:
    def __init__(self, log: Log, bindings: Bindings):
        self.bindings = bindings
        self.lookups: dict[Captured, set[tuple[Captured, ...]]] = {}  # by container
        for lookup in log.lookups:
            self.lookups.setdefault(lookup.container, set()).add(lookup.keys)
        read = ((f, read_graph(bindings, name, f)) for name in bindings for f in FORMS)
        self.candidates = [(form, graph) for form, graph in read if graph]

    def walked(self, searches: Sequence[Search], least: float) -> ObservedGraph | None:
        """The graph whose edges a search follows, in at `least` this share of moves."""
        best, chosen = 0.0, None
        for form, graph in self.candidates:
            tried = ([*self._fits(graph, search)] for search in searches)
            fits = [max(each, key=lambda fit: fit.score) for each in tried if each]
            # Any square grid is a matrix, so that takes at least one move to show.
            fits = [
                f
                for f in fits
                if f.followed >= least and (f.followed or form != MATRIX)
            ]
            if (score := max((fit.score for fit in fits), default=0)) > best:
                best, chosen, graph.walks = score, graph, [fit.walk for fit in fits]
        if not chosen:
            return None
        for search, locator in chosen.walks:
            spots = map(locator.spot_of, search.visits)
            chosen.vertices |= dict.fromkeys(filter(is_vertex, spots))
        return chosen if len(chosen.vertices) <= MAX_DRAWN_VERTICES else None

    def unwalked(self) -> ObservedGraph | None:
        """A container that looks like a graph, though no search was seen in it."""

        def closure(graph: ObservedGraph) -> float:
            return share([end in graph.keys for _, end in graph.edges])

        def is_likely(graph: ObservedGraph) -> bool:
            """Many a list of lists could be a graph, so ask how this one is used."""
            lengths = set(map(len, self._keys(graph)))
            is_built = len(graph.history) > 1 and lengths == {1}
            return closure(graph) >= 0.5 and (is_built or self._is_dict(graph))

        graphs = (graph for form, graph in self.candidates if form is not MATRIX)
        return max(filter(is_likely, graphs), key=closure, default=None)

    def _fits(self, graph: ObservedGraph, search: Search) -> Iterator[Fit]:
        # A vertex may be a tuple, whose parts look like two keys.
        keys = {key for each in self._keys(graph) for key in (each, *each[:1])}
        for term, value in terms_of(search).items():
            walk = Walk(search, Locator((term,)))
            sample = list(walk.sample()) if is_vertex(value) else []
            moves = [(last, spot) for _, spot, last in sample if last is not None]
            followed = share([move in graph.edges for move in moves])
            looked_up = share([spot in keys for _, spot, _ in sample])
            known = share([spot in graph.vertices for _, spot, _ in sample])
            if followed >= 0.7 and (looked_up or self._is_dict(graph)):
                yield Fit(followed + known + looked_up / 2, followed, walk)
            elif not moves and looked_up and known:
                yield Fit(known + looked_up / 2, 0, walk)

    def _keys(self, graph: ObservedGraph) -> set[tuple[Captured, ...]]:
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
