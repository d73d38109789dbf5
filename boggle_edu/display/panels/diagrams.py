"""The drawing of a board or a graph, and the highlights that go over it."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from functools import cache

from boggle_edu.board import Board
from boggle_edu.display.panels import svg
from boggle_edu.display.panels.layout import clearest_bend, graph_points
from boggle_edu.display.panels.panel import NONE, Drawing, Point, Shape
from boggle_edu.display.playback.recording import require_drawable
from boggle_edu.errors import InputError
from boggle_edu.graph import Graph

TILE = 76
TILE_PITCH = 100  # from the centre of one tile to the centre of the next
VERTEX_GAP = 88  # between the rims of two neighbours
MAX_DRAWN_VERTICES = 60
MAX_EDGES_TO_BEND = 300  # among more edges than this, bending one would clear nothing


class Diagram(ABC):
    panel: Drawing
    centres: list[Point]  # for each cell or vertex, by its number
    corner: Point  # where a badge sits, from the centre

    @abstractmethod
    def face(self, style: str) -> str: ...

    @abstractmethod
    def link(self, before: int, cell: int, tone: str) -> str:
        """A move, drawn round the centre of the `cell` that it reaches."""

    def offset(self, other: int, cell: int) -> complex:
        """Where `other` is, seen from `cell`."""
        return complex(*self.centres[other]) - complex(*self.centres[cell])

    def highlighted(
        self, cell: int, tone: str, before: int = NONE, labels: str = ""
    ) -> Shape:
        """`cell` picked out, with the move to it from the cell `before`."""
        link = self.link(before, cell, tone) if before != NONE else ""
        return Shape(links=link, faces=self.face(f"face {tone}"), labels=labels)

    def number(self, number: int) -> str:
        return svg.badge(number, "path", -self.corner[0], -self.corner[1])

    def tag(self, word: str, tone: str) -> str:
        return svg.badge(word, tone, 0, self.corner[1] + 6) if word else ""


class BoardDiagram(Diagram):
    corner = 32, 32

    def __init__(self, board: Board, margin: int = 0, pitch: int = TILE_PITCH):
        require_drawable(board)
        self.board, self.pitch = board, pitch
        self._has_varied_tiles = len({board[cell] for cell in board}) > 1
        border = TILE_PITCH // 2 + 4
        first = margin + border
        self.centres = [(first + c * pitch, first + r * pitch) for r, c in board]
        right, bottom = self.centres[-1]
        self.panel = Drawing("Board", "", right + border, bottom + border)
        self.panel.text_size = svg.BADGE_TEXT
        for cell, place in enumerate(board):
            self.panel.add(Shape(self.face("face")), self.centres[cell])
            self.write(cell, board[place], position=0)

    def write(self, cell: int, tile: str, position: int) -> None:
        """Show `tile`, and in its corner the tile that it hides, if tiles differ."""
        label = svg.letters(tile, largest=46, room=84)
        former = self.board[divmod(cell, self.board.width)]
        if tile.strip() and tile != former and self._has_varied_tiles:
            label += svg.text(svg.clipped(former, 2), "former", 26, 28)
        self.panel.replace(cell, [(Shape(labels=label), self.centres[cell])], position)

    def face(self, style: str) -> str:
        return svg.box(style, TILE, TILE)

    def link(self, before: int, cell: int, tone: str) -> str:
        tail = self.offset(before, cell)
        across = self._round_the_edge(tail.real, self.board.width)
        down = self._round_the_edge(tail.imag, self.board.height)
        if max(abs(across), abs(down)) > self.pitch:  # a jump, curved to clear tiles
            curve = svg.points(svg.bent(tail, -110), tail)
            return svg.line(f"M0 0Q{curve}", f"{tone} jump")
        if (near := complex(across, down)) == tail:
            return svg.line(f"M0 0L{svg.points(tail)}", tone)
        going_off = svg.head(tail, tail - near * 0.54, tone)
        return going_off + svg.head(near, near * 0.36, tone)

    def _round_the_edge(self, offset: float, cells: int) -> float:
        """The same offset on a board whose opposite edges are joined, if it is far."""
        if abs(offset) <= self.pitch:
            return offset
        return (offset + self.pitch) % (cells * self.pitch) - self.pitch


class GraphDiagram(Diagram):
    def __init__(
        self,
        graph: Graph,
        has_edges: bool = True,
        gap: int = VERTEX_GAP,
        badges: Collection[str] = ("left", "right"),
    ):
        """Arrowheads leave room for `badges`: top "left", top "right" or "below"."""
        if reason := why_not_drawn(graph):
            raise InputError(reason)
        names, numbers = list(map(str, graph)), {v: n for n, v in enumerate(graph)}
        self.edges = {
            (numbers[a], numbers[b]) for a in graph for b in graph.neighbours(a)
        }
        self.across = svg.half_width(names)  # half the width of a vertex
        self.corner = self.across * 4 // 5 + 4, 29
        self.badges = badges
        self._bend = cache(self._clearest_bend)
        self._lay_out(graph, gap)
        # Where every edge goes both ways, arrowheads would tell nothing.
        is_directed = any((end, start) not in self.edges for start, end in self.edges)
        for start, end in sorted(self.edges) if has_edges else ():
            if is_directed or start <= end:
                arrow = self.arrow(start, end, "", has_head=is_directed)
                self.panel.add(Shape(arrow), self.centres[end])
        for name, point in zip(names, self.centres, strict=True):
            label = svg.letters(name, largest=30, room=3 * self.across)
            self.panel.add(Shape(self.face("face"), labels=label), point)

    def _lay_out(self, graph: Graph, gap: int) -> None:
        wide, tall = 2 * self.across + gap, 2 * svg.RADIUS + gap
        side, foot = self.across + 20, svg.RADIUS + 26  # with room for the badges
        has_loop = any(start == end for start, end in self.edges)
        top = foot + svg.RADIUS * has_loop
        self.centres = [
            (side + round(point.real * wide), top + round(point.imag * tall))
            for point in graph_points(graph)
        ]
        right, bottom = map(max, zip(*self.centres, strict=True))
        self.panel = Drawing("Graph", "", right + side, bottom + foot)
        self.panel.text_size = svg.BADGE_TEXT

    def face(self, style: str) -> str:
        return svg.oval(style, self.across)

    def link(self, before: int, cell: int, tone: str) -> str:
        is_return = tone == "back"  # which goes against its edge
        return self.arrow(before, cell, f"{tone} edge", has_head=not is_return)

    def arrow(self, start: int, end: int, tone: str, has_head: bool) -> str:
        bend = self.bend(start, end)
        (x, y), tail = self.corner, self.offset(start, end)
        corners = {"left": complex(-x, -y), "right": complex(x, -y)}
        badges = [point for side, point in corners.items() if side in self.badges]
        # A move that is turned away has a tag under it.
        if "below" in self.badges or tone.startswith("bad"):
            badges += [complex(across, y + 6) for across in (-30, -15, 0, 15, 30)]
        return svg.arrow(tail, bend, self.across, tone, has_head, badges)

    def bend(self, start: int, end: int) -> int:
        return self._bend(start, end) if start < end else -self._bend(end, start)

    def _clearest_bend(self, start: int, end: int) -> int:
        if len(self.edges) > MAX_EDGES_TO_BEND:
            return 0
        others = [n for n in range(len(self.centres)) if n not in (start, end)]
        tail, *obstacles = (self.offset(each, end) for each in (start, *others))
        return clearest_bend(tail, obstacles, room=(self.across + svg.RADIUS) // 2 + 14)


def why_not_drawn(graph: Graph) -> str:
    """Empty for a graph that can be drawn."""
    if len(graph) > MAX_DRAWN_VERTICES:
        size = f"A graph of {len(graph):,} vertices"
        return f"{size} is too large to draw (over {MAX_DRAWN_VERTICES})."
    return "" if graph else "This graph has no vertices."
