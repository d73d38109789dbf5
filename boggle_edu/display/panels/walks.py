"""The panel in which a search walks over its board or graph."""

from collections import Counter
from collections.abc import Collection
from functools import cache

from boggle_edu.board import Board, Cell
from boggle_edu.display.panels import svg
from boggle_edu.display.panels.diagrams import BoardDiagram, Diagram, GraphDiagram
from boggle_edu.display.panels.panel import NONE, Drawing, Shape
from boggle_edu.display.panels.stacks import frontiers
from boggle_edu.display.playback.timeline import Timeline
from boggle_edu.display.playback.wording import Event
from boggle_edu.steps import Reach


def walk_panel(timeline: Timeline) -> Drawing | None:
    """The marks, the frontier and the path, each drawn over the one before."""
    board = timeline.board
    if not board:
        return None
    diagram = BoardDiagram(board) if isinstance(board, Board) else GraphDiagram(board)
    diagram.panel.targets = [
        (diagram.face("target"), point) for point in diagram.centres
    ]
    _draw_marks(diagram, timeline)
    _draw_frontier(diagram, timeline)
    if isinstance(diagram, GraphDiagram):
        _draw_orders(diagram, timeline)
    draw_paths(diagram, timeline)
    _draw_reaches(diagram, timeline)
    draw_moves(diagram, timeline)
    return diagram.panel


def _draw_marks(diagram: Diagram, timeline: Timeline) -> None:
    x, y = diagram.corner
    dot = svg.badge("•", "marked", x, -y) if isinstance(diagram, BoardDiagram) else ""
    for cell, span in timeline.marks:
        marked = diagram.highlighted(cell, "marked", labels=dot)
        diagram.panel.add(marked, diagram.centres[cell], span)


def _draw_frontier(diagram: Diagram, timeline: Timeline) -> None:
    waits = diagram.highlighted(NONE, "waiting", labels=diagram.tag("waits", "waiting"))
    centres = dict(zip(timeline.numbers, diagram.centres, strict=True))
    for position, waiting in frontiers(timeline):
        elements = ((waits, centres[each]) for each in waiting)
        diagram.panel.replace("frontier", elements, position)


def _draw_orders(diagram: Diagram, timeline: Timeline) -> None:
    """When each vertex was last entered and left, and the edge it was entered by.

    A search with a frontier leaves each before it enters the next, so has one order.
    """
    roles, orders = ["enter", "leave"], "● order in, ■ order out"
    if timeline.has_frontier:
        roles, orders = ["enter"], "● order of visits"
    diagram.panel.legend = f"{orders}; bold: tree edges"
    nodes, counts, (x, y) = timeline.nodes, Counter[str](), diagram.corner
    for position, (event, node, cell, _) in timeline.timed_scenes():
        if event.role not in roles or cell == NONE:
            continue
        counts[event.role] += 1
        if event.role == "enter":
            before = nodes[nodes[node].parent].cell
            edge = diagram.link(before, cell, "tree") if before != NONE else ""
            order = Shape(links=edge, labels=diagram.number(counts["enter"]))
            diagram.panel.replace(("leave", cell), [], position)
        else:
            order = Shape(labels=svg.badge(counts["leave"], "back", x, -y, corner=3))
        element = order, diagram.centres[cell]
        diagram.panel.replace((event.role, cell), [element], position)


def draw_paths(diagram: Diagram, timeline: Timeline, is_numbered: bool = True) -> None:
    """The path in use. On a board, its tiles may be numbered from the start."""
    is_numbered &= isinstance(diagram, BoardDiagram)

    @cache
    def on_path(cell: int, before: int, depth: int) -> Shape:
        number = diagram.number(depth) if is_numbered else ""
        return diagram.highlighted(cell, "path", before, number)

    for node in timeline.nodes:
        if node.cell != NONE:
            shape = on_path(node.cell, timeline.nodes[node.parent].cell, node.depth)
            diagram.panel.add(shape, diagram.centres[node.cell], node.span)


def _draw_reaches(diagram: Diagram, timeline: Timeline) -> None:
    """In a search over sets: the cells that a prefix ends at, over those before."""
    if Reach not in timeline.step_types:
        return
    ends: dict[str, Collection[Cell]] = {}
    at = timeline.clock.of_step
    for number, step in enumerate(timeline.recording.steps):
        if isinstance(step, Reach):
            ends[step.prefix] = step.cells
            tones = dict.fromkeys(ends.get(step.prefix[:-1], ()), "path")
            tones |= dict.fromkeys(step.cells, timeline.scenes[number].event.tone)
            for place, tone in sorted(tones.items()):
                cell, span = timeline.numbers[place], (at[number], at[number + 1])
                diagram.panel.add(
                    diagram.highlighted(cell, tone), diagram.centres[cell], span
                )


def draw_moves(diagram: Diagram, timeline: Timeline) -> None:
    """The focus of each step is the cell that it enters, tries or leaves."""

    @cache
    def highlight(event: Event, last: int, cell: int) -> int:
        if cell == NONE:
            return NONE
        is_move = event.role == "skip" or (last != cell and event.role != "fault")
        tag = diagram.tag(event.tag, event.tone)
        shape = diagram.highlighted(cell, event.tone, last if is_move else NONE, tag)
        return diagram.panel.add_highlight(shape, diagram.centres[cell])

    nodes = timeline.nodes
    highlights = [
        highlight(event, nodes[n].cell, cell) for event, n, cell, _ in timeline.scenes
    ]
    diagram.panel.focus = timeline.clock.spread(highlights)
