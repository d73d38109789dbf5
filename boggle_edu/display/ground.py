"""What a search moves over, a board or a graph, and the panel that shows it moving."""

from collections.abc import Sequence
from functools import cache

from boggle_edu.board import Board
from boggle_edu.display import shapes
from boggle_edu.display.layout import clearest_bend, graph_points
from boggle_edu.display.recording import require_drawable
from boggle_edu.display.shapes import PITCH, RADIUS, badge, line, points
from boggle_edu.display.sheet import NONE, Look, Mark, Sheet
from boggle_edu.display.timeline import Timeline
from boggle_edu.display.wording import BY_NUMBER
from boggle_edu.errors import InputError
from boggle_edu.graph import Graph

MOST_BENT = 300  # among more edges than this, bending one would clear nothing


class Ground:
    """Cells and vertices are both called cells here, and go by their numbers."""

    spots: list[tuple[int, int]]
    corner: tuple[int, int]  # where a badge sits, from the centre
    sheet: Sheet

    def face(self, style: str) -> str:
        raise NotImplementedError

    def link(self, start: int, end: int, tone: str) -> str:
        """A move, drawn from the centre of `end`."""
        raise NotImplementedError

    def mark(self, cell: int, tone: str, before: int = NONE, labels: str = "") -> Mark:
        """`cell` picked out, and the move to it from the cell `before`."""
        link = self.link(before, cell, tone) if before != NONE else ""
        return Look("", link, self.face(f"face {tone}"), labels), *self.spots[cell]

    def number(self, number: int, tone: str = "path") -> str:
        return badge(number, tone, -self.corner[0], -self.corner[1])

    def tag(self, word: str, tone: str, cell: int = NONE, before: int = NONE) -> str:
        return badge(word, tone, 0, self.corner[1] + 6)


class BoardGround(Ground):
    def __init__(self, board: Board, margin: int = 0, pitch: int = PITCH):
        require_drawable(board)
        self.board, self.corner, edge = board, (32, 32), margin + PITCH // 2 + 4
        self.pitch = pitch
        self.spots = [(edge + c * pitch, edge + r * pitch) for r, c in board]
        width, height = (end + PITCH // 2 + 4 for end in self.spots[-1])
        self.sheet = Sheet("Board", "", "drawing", width, height)
        for cell, place in enumerate(board):
            self.sheet.add((Look(self.face("face")), *self.spots[cell]))
            self.write(cell, board[place], 0)

    def write(self, cell: int, tile: str, position: int) -> None:
        """Show `tile`, and in its corner the tile that it hides."""
        label = shapes.letters(tile, 46, 84)
        first = self.board[divmod(cell, self.board.width)]
        if tile != first:
            label += shapes.text(shapes.shorten(first, 2), "former", 26, 28)
        look = Look(labels=label)
        self.sheet.replace(cell, [(look, *self.spots[cell])], position)

    def face(self, style: str) -> str:
        return shapes.box(style)

    def link(self, start: int, end: int, tone: str) -> str:
        (x0, y0), (x, y) = self.spots[start], self.spots[end]
        pitch = self.pitch
        back = x0 - x, y0 - y
        if max(map(abs, back)) <= pitch:
            return line(f"M0 0L{points(back)}", tone)
        # The same move on a board whose opposite edges are joined.
        sides = self.board.width * pitch, self.board.height * pitch
        across, down = (
            (part + pitch) % side - pitch if abs(part) > pitch else part
            for part, side in zip(back, sides, strict=True)
        )
        if max(abs(across), abs(down)) > pitch:
            curve = points(shapes.bent((0, 0), back, 110), back)
            return line(f"M0 0Q{curve}", f"{tone} jump")
        off = back[0] - across * 0.54, back[1] - down * 0.54
        on, rim = (across * 0.54, down * 0.54), (across * 0.36, down * 0.36)
        return shapes.head(back, off, tone) + shapes.head(on, rim, tone)


class GraphGround(Ground):
    def __init__(self, graph: Graph):
        if excuse := why_not_drawn(graph):
            raise InputError(excuse)
        names = [str(vertex) for vertex in graph]
        self.across = shapes.half_width(names)
        self.corner = self.across * 4 // 5 + 4, 29
        xs, ys = zip(*graph_points(graph), strict=True)
        left, top, pitch = min(xs), min(ys), 2 * self.across + 76
        high = 85 if any(v in graph.neighbours(v) for v in graph) else 56  # for a loop
        self.spots = [
            (
                self.across + 20 + round((x - left) * pitch),
                high + round((y - top) * 136),
            )
            for x, y in zip(xs, ys, strict=True)
        ]
        right, bottom = map(max, zip(*self.spots, strict=True))
        legend = "● order in, ■ order out; bold: tree edges"
        width = right + self.across + 20
        self.sheet = Sheet("Graph", legend, "drawing", width, bottom + 56)
        self._is_tangle = sum(len(graph.neighbours(v)) for v in graph) > MOST_BENT
        self._bend = cache(self._clearest_bend)
        self._draw_bare(graph, names)

    def _draw_bare(self, graph: Graph, names: list[str]) -> None:
        numbers = {vertex: number for number, vertex in enumerate(graph)}
        edges = {(numbers[a], numbers[b]) for a in graph for b in graph.neighbours(a)}
        # Where every edge goes both ways, arrowheads would tell nothing.
        is_directed = any((end, start) not in edges for start, end in edges)
        for start, end in sorted(edges):
            if is_directed or start <= end:
                arrow = self.link(start, end, "", is_directed)
                self.sheet.add((Look(arrow), *self.spots[end]))
        for name, spot in zip(names, self.spots, strict=True):
            label = shapes.letters(name, 30, 3 * self.across)
            self.sheet.add((Look(self.face("face"), labels=label), *spot))

    def face(self, style: str) -> str:
        return shapes.oval(style, self.across)

    def link(self, start: int, end: int, tone: str, has_head: bool = True) -> str:
        (x0, y0), (x, y) = self.spots[start], self.spots[end]
        bend = self._bend(start, end) if start < end else -self._bend(end, start)
        has_head = has_head and tone != "back"  # A return goes against its edge.
        tone = f"{tone} edge" if tone else ""
        arrow = shapes.arrow((x - x0, y - y0), bend, self.across, tone, has_head)
        return f'<g transform="translate({x0 - x} {y0 - y})">{arrow}</g>'

    def tag(self, word: str, tone: str, cell: int = NONE, before: int = NONE) -> str:
        """Under the vertex, unless it would hide the arrow that comes from `before`."""
        (x0, y0), (x, y) = self.spots[before], self.spots[cell]
        if before == NONE or y0 - y <= abs(x0 - x) / 2:
            return super().tag(word, tone)
        side = 1 if 2 * x < self.sheet.width else -1
        return badge(word, tone, side * (self.across + 34), 4)

    def _clearest_bend(self, start: int, end: int) -> int:
        if self._is_tangle:
            return 0
        others = [spot for n, spot in enumerate(self.spots) if n not in (start, end)]
        room = (self.across + RADIUS) // 2 + 14
        return clearest_bend(self.spots[start], self.spots[end], others, room)


def why_not_drawn(graph: Graph) -> str:
    """Empty for a graph that can be drawn."""
    if len(graph) > (most := shapes.MAX_DRAWN_VERTICES):
        return f"A graph of {len(graph):,} vertices is too large to draw (over {most})."
    return "" if graph else "This graph has no vertices."


def ground_sheet(timeline: Timeline) -> Sheet | None:
    """The path, the marks and the frontier, over the board or the graph."""
    board, at = timeline.start.board, timeline.clock.of_step
    if not board:
        return None
    ground = BoardGround(board) if isinstance(board, Board) else GraphGround(board)
    sheet = ground.sheet
    sheet.targets = [(ground.face("target"), *spot) for spot in ground.spots]
    is_board = isinstance(ground, BoardGround)
    dot = badge("•", "marked", ground.corner[0], -ground.corner[1]) if is_board else ""
    for cell, first, end in timeline.marks:
        sheet.add(ground.mark(cell, "marked", labels=dot), at[first], at[end])
    _draw_frontier(ground, timeline)
    if isinstance(ground, BoardGround):
        for moment, place, tile in timeline.facts.writes:
            ground.write(timeline.numbers[place], tile, timeline.clock.at(moment))
    else:
        _draw_orders(ground, timeline)
    _draw_paths(ground, timeline, is_numbered=is_board)
    sheet.focus = timeline.clock.spread(_cues(ground, timeline))
    return sheet


def _draw_frontier(ground: Ground, timeline: Timeline) -> None:
    tag = ground.tag("waits", "waiting")
    waits = cache(lambda cell: ground.mark(cell, "waiting", labels=tag))
    numbers = timeline.numbers
    for position, waiting in timeline.frontiers():
        marks = (waits(numbers[each]) for each in waiting or () if each in numbers)
        ground.sheet.replace("frontier", marks, position)


def _draw_orders(ground: Ground, timeline: Timeline) -> None:
    """When each vertex was last entered and left, and the edge it was entered by."""
    counts = {"enter": 0, "leave": 0}
    for step, (event, node, cell) in enumerate(timeline.moves()):
        role, position = BY_NUMBER[event].role, timeline.clock.of_step[step]
        if role not in counts or cell == NONE:
            continue
        counts[role] += 1
        if role == "enter":
            before = timeline.cells[timeline.parents[node]]
            edge = ground.link(before, cell, "tree") if before != NONE else ""
            look = Look(links=edge, labels=ground.number(counts[role]))
            ground.sheet.replace(("leave", cell), [], position)
        else:
            look = Look(labels=badge(counts[role], "back", ground.corner[0], -29, 3))
        ground.sheet.replace((role, cell), [(look, *ground.spots[cell])], position)


def _draw_paths(ground: Ground, timeline: Timeline, is_numbered: bool) -> None:
    @cache
    def on_path(cell: int, before: int, depth: int) -> Mark:
        number = ground.number(depth) if is_numbered else ""
        return ground.mark(cell, "path", before, number)

    cells = timeline.cells
    for node, cell in enumerate(cells):
        if cell != NONE:
            mark = on_path(cell, cells[timeline.parents[node]], timeline.depths[node])
            ground.sheet.add(mark, *timeline.span(node))
    for step, reached, before in timeline.reaches:
        span = timeline.clock.of_step[step : step + 2]
        for tone, group in (("path", before), (timeline.event(step).tone, reached)):
            for cell in group:
                ground.sheet.add(ground.mark(cell, tone), *span)


def _cues(ground: Ground, timeline: Timeline) -> Sequence[int]:
    """For each step, the cell that it enters, tries or leaves."""

    @cache
    def cue(number: int, last: int, cell: int) -> int:
        if cell == NONE:
            return NONE
        role, tone, tag, _ = BY_NUMBER[number]
        is_move = last != cell or role == "skip"
        label = ground.tag(tag, tone, cell, last) if tag else ""
        before = last if is_move and role != "fault" else NONE
        return ground.sheet.cue(ground.mark(cell, tone, before, label))

    cells = timeline.cells
    return [cue(event, cells[node], cell) for event, node, cell in timeline.moves()]
