"""The panel of a learner's own grid or graph, with all that was observed on it."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import attrgetter

from boggle_edu.board import Board
from boggle_edu.display.panels import svg
from boggle_edu.display.panels.annotations import (
    SMALL_LETTERS,
    add_key,
    chip,
    pointer_labels,
    result_label,
)
from boggle_edu.display.panels.diagrams import (
    VERTEX_GAP,
    BoardDiagram,
    Diagram,
    GraphDiagram,
)
from boggle_edu.display.panels.nodes import edge_label
from boggle_edu.display.panels.panel import NONE, Drawing, Element, Point, Shape
from boggle_edu.display.panels.walks import draw_moves, draw_paths
from boggle_edu.display.playback.facts import Spot, View
from boggle_edu.display.playback.timeline import Timeline

WEIGHT_ROOM = 36  # more between two vertices, so that a weight clears the arrowhead
RIM = 44  # of room round a board, if anything happens just off it
OFF_BOARD = 0.74  # of the way from one tile to the next, at which that is drawn
WAITING, ON_PATH = "numbered: waiting calls", "numbered: calls waiting or running"


class GridDiagram(BoardDiagram):
    """A board that also has a place, on its rim, for each cell that is off it."""

    def __init__(self, board: Board, cells: list[Spot]):
        super().__init__(board, margin=RIM * (len(cells) > len(board)))
        if len(cells) > len(board):
            self.panel.width += RIM
            self.panel.height += RIM
        (left, top), self.cells = self.centres[0], cells
        for row, column in cells[len(board) :]:
            x = max(-OFF_BOARD, min(column, board.width - 1 + OFF_BOARD))
            y = max(-OFF_BOARD, min(row, board.height - 1 + OFF_BOARD))
            self.centres.append(
                (left + round(x * self.pitch), top + round(y * self.pitch))
            )

    def highlighted(
        self, cell: int, tone: str, before: int = NONE, labels: str = ""
    ) -> Shape:
        shape = super().highlighted(cell, tone, before, labels)
        if cell < len(self.board):
            return shape
        where = svg.letters("{},{}".format(*self.cells[cell]), largest=20, room=72)
        return Shape(
            links=shape.links, faces=svg.box(f"face {tone}", 50, 40), labels=where
        )

    def tag(self, word: str, tone: str) -> str:
        return super().tag(word, tone) if word == "fault" else ""  # Pointers go there.


class ObservedGraphDiagram(GraphDiagram):
    def tag(self, word: str, tone: str) -> str:
        return super().tag(word, tone) if word == "fault" else ""

    def edge(self, start: int, end: int, weight: str, has_head: bool) -> Element[Shape]:
        tail = self.offset(start, end)
        bend = self.bend(start, end)
        # Near its own end, so that the weights of two opposite edges are both seen.
        along = 0.4 if has_head and (end, start) in self.edges else 0.5
        point = svg.bent(tail, bend // 2) + tail * (along - 0.5) * 1.6 if tail else -76j
        arrow = self.arrow(start, end, "", has_head)
        return Shape(arrow, labels=edge_label(weight, point)), self.centres[end]


def observed_panel(timeline: Timeline) -> Drawing | None:
    board, view = timeline.board, timeline.facts.board
    if not (board and view):
        return None
    spots = list(timeline.numbers)
    diagram: Diagram
    if isinstance(board, Board):
        diagram = GridDiagram(board, spots)
    else:
        is_weighted = any(any(edges.values()) for _, edges in view.edges)
        gap = VERTEX_GAP + WEIGHT_ROOM * is_weighted
        badges = ["below", *["left"] * _has_waiting(view)]
        badges += ["right"] * bool(view.overlays)
        diagram = ObservedGraphDiagram(board, has_edges=False, gap=gap, badges=badges)
    panel, centres = diagram.panel, dict(zip(spots, diagram.centres, strict=True))
    panel.targets = [(diagram.face("target"), centres[spot]) for spot in board]
    panel.heading = view.name or panel.heading
    if isinstance(diagram, GridDiagram):
        panel.legend = _legend(timeline, view)
        for moment, cell, tile in timeline.facts.writes:
            diagram.write(timeline.numbers[cell], tile, timeline.clock.at(moment))
        _draw_lookups(diagram, timeline, view)
    elif isinstance(diagram, ObservedGraphDiagram):
        panel.legend = view.legend + f"; {WAITING}" * _has_waiting(view)
        _draw_edges(diagram, timeline, view)
    _draw_overlays(diagram, timeline, view, centres)
    draw_paths(diagram, timeline, is_numbered=not timeline.has_frontier)
    draw_moves(diagram, timeline)
    _draw_results(diagram, timeline)
    _draw_pointers(diagram, timeline, view, centres)
    add_key(panel, view.overlays)
    return panel


def _has_waiting(view: View) -> bool:
    return any(pointers.waiting for _, pointers in view.pointers)


def _legend(timeline: Timeline, view: View) -> str:
    path = "line: the way here" if timeline.has_frontier else ON_PATH
    parts = [path] if timeline.kind == "board" else [WAITING] * _has_waiting(view)
    if view.is_column_first:
        parts.insert(0, "pairs are (column, row)")
    if view.lookups:
        parts.append("outlined: looked up")
    return "; ".join(parts)


def _draw_edges(diagram: ObservedGraphDiagram, timeline: Timeline, view: View) -> None:
    """Two opposite edges of one weight are drawn as a line, if all edges are so."""
    numbers, last = timeline.numbers, view.edges[-1][1]
    is_undirected = all(last.get((b, a)) == weight for (a, b), weight in last.items())

    def elements(edges: dict[tuple[Spot, Spot], str]) -> Iterator[Element[Shape]]:
        for (a, b), weight in edges.items():
            is_line = is_undirected and edges.get((b, a)) == weight
            if not is_line or numbers[a] <= numbers[b]:
                yield diagram.edge(numbers[a], numbers[b], weight, has_head=not is_line)

    for moment, edges in view.edges:
        diagram.panel.replace("edges", elements(edges), timeline.clock.at(moment))


def _draw_overlays(
    diagram: Diagram, timeline: Timeline, view: View, centres: dict[Spot, Point]
) -> None:
    """The first overlay also shades its spots, if it has no values."""

    @cache
    def shape(index: int, text: str) -> Shape:
        face = "" if index or text else diagram.face("face marked")
        return Shape(faces=face, labels=chip(index, text, diagram.corner))

    for index, overlay in enumerate(view.overlays):
        for moment, entries in overlay.history:
            elements = ((shape(index, t), centres[spot]) for spot, t in entries.items())
            diagram.panel.replace(
                ("overlay", index), elements, timeline.clock.at(moment)
            )


def _draw_lookups(diagram: GridDiagram, timeline: Timeline, view: View) -> None:
    """An index below 0 is shown at the tile that Python took it for."""
    board, clock = diagram.board, timeline.clock
    for moment, lookups in groupby(view.lookups, attrgetter("moment")):
        for (row, column), is_write in {e.keys: e.is_write for e in lookups}.items():
            cell = timeline.numbers[row % board.height, column % board.width]
            outline = svg.box("written" if is_write else "read", 88, 88)
            if min(row, column) < 0:
                outline += svg.badge(f"[{row}][{column}]", "bad", 0, -40, corner=6)
            span = clock.at(moment), clock.after(moment)
            diagram.panel.add(Shape(labels=outline), diagram.centres[cell], span)


def _draw_results(diagram: Diagram, timeline: Timeline) -> None:
    """While a call is being left, what it returns is shown above its spot."""
    for node in timeline.nodes:
        result = timeline.result_of(node)
        if result not in ("", "None") and node.cell < len(timeline.board or ()):
            label = result_label(result, -diagram.corner[1] - 6, SMALL_LETTERS)
            # It stands to the left, since the first overlay has the top right corner.
            label = Shape(labels=svg.moved(label.labels, -12, 0))
            span = node.end, node.end + 1
            diagram.panel.add(label, diagram.centres[node.cell], span)


def _draw_pointers(
    diagram: Diagram, timeline: Timeline, view: View, centres: dict[Spot, Point]
) -> None:
    panel, clock, drop = diagram.panel, timeline.clock, diagram.corner[1] + 6
    on_it = {spot: centres[spot] for spot in timeline.board or ()}
    for moment, (running, waiting) in view.pointers:
        # The waiting calls all use the same names, so they are told apart by number.
        numbers = {pointer.spot: n for n, pointer in enumerate(waiting, 1)}
        labels = [
            (Shape(labels=diagram.number(number)), on_it[spot])
            for spot, number in numbers.items()
            if spot in on_it
        ]
        labels += pointer_labels(running, on_it, drop, "pointer")
        panel.replace("pointers", labels, clock.at(moment))
    if timeline.facts.detail_ends is not None:
        panel.replace("pointers", [], clock.at(timeline.facts.detail_ends))
