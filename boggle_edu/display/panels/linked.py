"""The panel of a learner's linked objects, as they stood at each moment."""

from collections.abc import Iterator
from itertools import pairwise

from boggle_edu.display.panels import svg
from boggle_edu.display.panels.annotations import (
    add_key,
    chip,
    pointer_labels,
    result_label,
)
from boggle_edu.display.panels.nodes import NodeDiagram
from boggle_edu.display.panels.panel import (
    FOREVER,
    NONE,
    Drawing,
    Element,
    Point,
    Shape,
)
from boggle_edu.display.playback.facts import Pointers, Result, View, value_at
from boggle_edu.display.playback.timeline import Timeline
from boggle_edu.display.playback.wording import TOO_LONG
from boggle_edu.runner.history.nodes import Nodes


def linked_panel(timeline: Timeline) -> Drawing | None:
    if not (view := timeline.facts.linked):
        return None
    clock, cut = timeline.clock, timeline.facts.detail_ends
    has_results = any(result.text for _, result in view.results)
    legend = "; ".join(
        filter(None, [view.legend, "↑ what a call returned" * has_results])
    )
    snapshots = [nodes for _, nodes in view.nodes if nodes]
    diagram = NodeDiagram(snapshots, legend, has_results)
    panel, scene = diagram.panel, _Scene(diagram, view)
    moments = view.changes(view.pointers, view.results)
    moments |= {moment + 1 for moment, _ in view.results}
    focus = [NONE] * len(clock)
    in_order = sorted(m for m in moments if cut is None or m < cut)
    for moment, following in pairwise([*in_order, FOREVER if cut is None else cut]):
        first, end = clock.at(moment), min(clock.at(following), len(clock))
        if (nodes := value_at(view.nodes, moment, {})) is None:
            cut = moment
            break
        if here := scene.draw(nodes, moment, first):
            focus[first:end] = [panel.add_highlight(Shape(), here)] * (end - first)
    if cut is not None and (first := clock.at(cut)) < len(clock):
        for group in "nodes", "over":
            panel.replace(group, [], first)
        panel.width = max(panel.width, 400)
        notice = (
            Shape(svg.text(TOO_LONG, "axis")),
            (panel.width // 2, panel.height // 2),
        )
        focus[first:] = [panel.add_highlight(*notice)] * (len(clock) - first)
    panel.focus = focus
    add_key(panel, view.overlays)
    return panel


class _Scene:
    """Draws the nodes, and what lies over them, a moment at a time."""

    def __init__(self, diagram: NodeDiagram, view: View):
        self.diagram, self.view = diagram, view
        self.nodes: Nodes = {}
        self.centres: dict[int, Point] = {}
        self.coming = view.results[::-1]
        self.results: dict[int, Result] = {}

    def draw(self, nodes: Nodes, moment: int, position: int) -> Point | None:
        """Show `moment` from `position` on, and give the point to keep in view."""
        diagram, returning = self.diagram, None
        if nodes is not self.nodes:
            centres = diagram.centres(nodes)
            self.nodes, self.centres = nodes, {n: centres[n] for n in nodes}
            diagram.panel.replace("nodes", diagram.elements(nodes, centres), position)
        while self.coming and self.coming[-1][0] <= moment:
            _, result = self.coming.pop()
            self.results[result.spot] = result
            returning = result.spot if result.text else None
        pointers = value_at(self.view.pointers, moment, Pointers())
        over = [*self.path(pointers, returning), *self.badges(moment)]
        # Where nodes have no labels, there is room on them for the pointers'.
        drop = svg.RADIUS if any(node.label for node in nodes.values()) else 0
        over += pointer_labels(pointers.running, self.centres, drop, "pointer")
        diagram.panel.replace("over", over, position)
        spots = [p.spot for p in (*pointers.running[:1], *pointers.waiting[-1:])]
        return self.centres.get(spots[0]) if spots else None

    def path(
        self, pointers: Pointers, returning: int | None
    ) -> Iterator[Element[Shape]]:
        """The nodes that the calls are at, and the edges between them."""
        here = [pointer.spot for pointer in pointers.running[:1]]
        path = [*(pointer.spot for pointer in pointers.waiting), *here]
        path = [spot for spot in path if spot in self.nodes]
        tones = dict.fromkeys(path, "path") | dict.fromkeys(here, "here")
        if returning in tones:
            tones[returning] = "back"
        for spot, tone in tones.items():
            if spot in self.nodes:
                yield Shape(faces=self.diagram.face(tone)), self.centres[spot]
        for start, end in pairwise(path):
            if any(edge.target == end for edge in self.nodes[start].edges):
                tone = "back" if end == returning else "path"
                arrow = self.diagram.arrow(self.nodes, self.centres, start, end, tone)
                yield arrow, self.centres[end]

    def badges(self, moment: int) -> Iterator[Element[Shape]]:
        corner = self.diagram.across * 4 // 5 + 4, 25
        for index, overlay in enumerate(self.view.overlays):
            for spot, text in value_at(overlay.history, moment, {}).items():
                if spot in self.centres:
                    yield Shape(labels=chip(index, text, corner)), self.centres[spot]
        for spot, text, other in self.results.values():
            if text and spot in self.centres:
                if other is not None:
                    label = self.nodes[other].label if other in self.nodes else ""
                    text = f"({label})" if label else "a node"
                yield result_label(text, drop=-svg.RADIUS - 6), self.centres[spot]
