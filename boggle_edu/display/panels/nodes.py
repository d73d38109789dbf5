"""The one drawing of linked objects: trees, lists, tries and graphs of objects."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from boggle_edu.display.panels import svg
from boggle_edu.display.panels.layout import clearest_bend
from boggle_edu.display.panels.node_layout import SIDES, NodeLayout
from boggle_edu.display.panels.panel import Drawing, Element, Point, Shape
from boggle_edu.errors import InputError
from boggle_edu.runner.history.nodes import Edge, Node, NodeReader, Nodes
from boggle_edu.runner.history.tracker import Tracker
from boggle_edu.runner.values import show

MAX_DRAWN_NODES = 300
LEVEL, KEYED_LEVEL = 104, 124  # from a node down to its children
NOTE_LINE, NOTE_LETTER, LONGEST_NOTE, MOST_NOTES = 22, 11, 18, 2
MARGIN, LONGEST_KEY = 24, 10
BADGE_POINTS = (-20 - 38j, -38j, 20 - 38j, 30 - 25j)  # of a result, and of an overlay
RESULT_ROOM = 20  # more, where an arrow ends above a result
LOOP_ROOM = 56  # beside a node that points to itself
CURVE_ROOM = 56  # more, where an edge may curve round the nodes
MOST_AVOIDED = 60  # among more nodes than this, a curve does not pick its way


class NodeDiagram:
    """A panel with room for each of `snapshots`, and the elements that show one."""

    def __init__(
        self, snapshots: Sequence[Nodes], legend: str, has_results: bool = False
    ):
        every = {node for nodes in snapshots for node in nodes.values()}
        self.across = svg.half_width([node.label for node in every])
        notes = [_notes(node) for node in every]
        longest = max((len(line) for lines in notes for line in lines), default=0)
        edges = {edge for node in every for edge in node.edges}
        width = max(2 * self.across + 28, NOTE_LETTER * longest + 12)
        width = max(width, *map(_room_for_keys, every))
        has_loop = any(e.target == n for s in snapshots for n in s for e in s[n].edges)
        width += 2 * LOOP_ROOM * has_loop
        level = KEYED_LEVEL if any(edge.key for edge in edges) else LEVEL
        level += RESULT_ROOM * has_results
        foot = NOTE_LINE * max(map(len, notes))
        self.layout = NodeLayout(snapshots, width, level + foot)
        self.margin = MARGIN + CURVE_ROOM * self.layout.has_extra_edges
        self.has_badges = has_results or self.layout.is_graph
        self.fields = {edge.field for edge in edges}
        self._body, self._arrow = cache(self._draw_body), cache(self._draw_arrow)
        self._bend = cache(self._clearest_bend)

        laid_out = snapshots[:1] if self.layout.fixed else snapshots
        points = [point for each in laid_out for point in self.centres(each).values()]
        right, bottom = map(max, zip(*points, strict=True))
        size = right + width // 2 + self.margin, bottom + 44 + foot + self.margin
        named = ", ".join(sorted(self.layout.main_fields - {""}))
        legend = "; ".join(filter(None, [legend, named and f"arrows: {named}"]))
        self.panel = Drawing("Nodes", legend, *size)

    def centres(self, nodes: Nodes) -> dict[int, Point]:
        points, margin = self.layout.centres(nodes), self.margin
        return {node: (x + margin, y + margin - 10) for node, (x, y) in points.items()}

    def face(self, style: str) -> str:
        return svg.oval(f"face {style}".strip(), self.across)

    def elements(
        self, nodes: Nodes, centres: dict[int, Point]
    ) -> Iterator[Element[Shape]]:
        for number, node in nodes.items():
            yield self._body(node._replace(edges=())), centres[number]
            for target in dict.fromkeys(edge.target for edge in node.edges):
                if target in nodes:
                    yield self.arrow(nodes, centres, number, target), centres[target]

    def arrow(
        self,
        nodes: Nodes,
        centres: dict[int, Point],
        start: int,
        end: int,
        tone: str = "",
    ) -> Shape:
        """The edges from `start` to `end` as one arrow, drawn round `end`."""
        tail = complex(*centres[start]) - complex(*centres[end])
        names = (self._name(e, tail) for e in nodes[start].edges if e.target == end)
        is_two_way = any(edge.target == start for edge in nodes[end].edges)
        name = " ".join(filter(None, names))
        # Two opposite edges of a graph are one line with two heads.
        bend = 36 if is_two_way and (name or not self.layout.is_graph) else 0
        if self.layout.has_extra_edges and len(nodes) <= MOST_AVOIDED:
            others = tuple(centres[n] for n in nodes if n not in (start, end))
            bend = self._bend(centres[start], centres[end], others) or bend
        return self._arrow(tail, bend, name, tone)

    def _name(self, edge: Edge, tail: complex) -> str:
        """Its key, or else its field unless the legend or its direction gives that."""
        if edge.field in SIDES and edge.key is None:
            is_placed = tail.imag < 0 and tail.real * (edge.field == "left" or -1) > 0
            return "" if is_placed else edge.field
        main = self.layout.main_fields
        return edge.key or ("" if main == {edge.field} else edge.field)

    def _clearest_bend(self, start: Point, end: Point, others: Sequence[Point]) -> int:
        tail, *obstacles = (complex(*p) - complex(*end) for p in (start, *others))
        return clearest_bend(tail, obstacles, room=svg.RADIUS + 8)

    def _draw_arrow(self, tail: complex, bend: int, name: str, tone: str) -> Shape:
        style = tone and f"{tone} edge"
        badges = BADGE_POINTS if self.has_badges else ()
        arrow = svg.arrow(tail, bend, self.across, style, has_head=True, badges=badges)
        middle = svg.bent(tail, bend // 2) + svg.unit(tail) * 7 if tail else -76j
        if not (tail or self.layout.is_row):  # On top, a loop would hide the edge in.
            arrow, middle = f'<g transform="rotate(90)">{arrow}</g>', middle * 1j
        if tone:
            return Shape(links=arrow)
        return Shape(arrow, labels=edge_label(name, middle))

    def _draw_body(self, node: Node) -> Shape:
        labels = svg.letters(node.label, largest=32, room=3 * self.across)
        for row, note in enumerate(_notes(node)):
            labels += svg.text(note, "field", 0, svg.RADIUS + 38 + row * NOTE_LINE)
        ring = svg.ring(self.across) if node.is_ringed else ""
        return Shape(faces=self.face("") + ring, labels=labels)


def edge_label(name: str, point: complex) -> str:
    """A key or a weight, on a patch that hides the line behind it."""
    name = svg.clipped(name, LONGEST_KEY)
    x, y, width = round(point.real), round(point.imag), _key_width(name)
    patch = svg.rect("key-patch", x - width / 2, y - 13, width, 26, corner=8)
    return patch + svg.text(name, "key", x, y + 7) if name else ""


def _key_width(key: str) -> int:
    return 13 * min(len(key), LONGEST_KEY) + 12


def _room_for_keys(node: Node) -> int:
    """Keys are halfway down their edges, so half as far apart as the children."""
    widths = sorted(_key_width(edge.key) for edge in node.edges if edge.key)
    return sum(widths[-2:]) + 38 if len(widths) > 1 else 0


def _notes(node: Node) -> list[str]:
    notes = [svg.clipped(note, LONGEST_NOTE) for note in node.notes]
    return notes if len(notes) <= MOST_NOTES else [*notes[: MOST_NOTES - 1], "…"]


def linked_drawing(
    root: object, path: Sequence[object], marked: Sequence[object]
) -> tuple[Drawing, str] | None:
    """The nodes that `root` leads to, and the same in words. None if there are none."""
    tracker = Tracker()
    tracker.capture(root)
    tracker.read_pending(moment=0)
    reader = NodeReader(tracker.objects)
    nodes = reader.at(0)
    if tracker.is_full or len(nodes) > MAX_DRAWN_NODES:
        raise InputError(f"A picture may have at most {MAX_DRAWN_NODES} nodes.")
    if not nodes:
        return None

    def number_of(node: object) -> int:
        if not (tracked := tracker.find(node)) or tracked.number not in nodes:
            raise InputError(f"{show(node)} is not one of the nodes that are drawn.")
        return tracked.number

    diagram = NodeDiagram([nodes], reader.legend)
    panel, centres = diagram.panel, diagram.centres(nodes)
    panel.replace("nodes", diagram.elements(nodes, centres), at=0)
    for tone, chosen in ("good", marked), ("path", path):
        for number in map(number_of, chosen):
            panel.add(Shape(faces=diagram.face(tone)), centres[number])
    for start, end in pairwise(map(number_of, path)):
        if any(edge.target == end for edge in nodes[start].edges):
            panel.add(diagram.arrow(nodes, centres, start, end, "path"), centres[end])
    return panel, _in_words(nodes)


def _in_words(nodes: Nodes) -> str:
    names = {n: node.label or f"node {i}" for i, (n, node) in enumerate(nodes.items())}
    links = [
        f"{names[number]} has "
        + ", ".join(f"{e.key or e.field} {names[e.target]}" for e in node.edges)
        for number, node in nodes.items()
        if node.edges
    ]
    count = f"{len(nodes):,} linked nodes" if len(nodes) > 1 else "1 node"
    return f"{count}: {'; '.join(links) or ', '.join(names.values())}."
