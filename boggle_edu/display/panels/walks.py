"""The panel in which a search walks over its board or graph."""

from collections import Counter
from collections.abc import Collection
from functools import cache

from boggle_edu.board import Board, Cell
from boggle_edu.display.panels import svg
from boggle_edu.display.panels.ground import BoardGround, GraphGround, Ground
from boggle_edu.display.panels.sheet import NONE, Drawing, Shape
from boggle_edu.display.panels.stacks import frontiers
from boggle_edu.display.playback.timeline import Timeline
from boggle_edu.display.playback.wording import Event
from boggle_edu.steps import Reach


def walk_sheet(timeline: Timeline) -> Drawing | None:
    """The marks, the frontier and the path, each drawn over the one before."""
    board = timeline.board
    if not board:
        return None
    ground = BoardGround(board) if isinstance(board, Board) else GraphGround(board)
    ground.sheet.targets = [(ground.face("target"), spot) for spot in ground.spots]
    _draw_marks(ground, timeline)
    _draw_frontier(ground, timeline)
    if isinstance(ground, BoardGround):
        for moment, place, tile in timeline.facts.writes:
            ground.write(timeline.numbers[place], tile, timeline.clock.at(moment))
    else:
        _draw_orders(ground, timeline)
    _draw_paths(ground, timeline)
    _draw_reaches(ground, timeline)
    _draw_moves(ground, timeline)
    return ground.sheet


def _draw_marks(ground: Ground, timeline: Timeline) -> None:
    x, y = ground.corner
    dot = svg.badge("•", "marked", x, -y) if isinstance(ground, BoardGround) else ""
    for cell, span in timeline.marks:
        marked = ground.lit(cell, "marked", labels=dot)
        ground.sheet.add(marked, ground.spots[cell], span)


def _draw_frontier(ground: Ground, timeline: Timeline) -> None:
    waits = ground.lit(NONE, "waiting", labels=ground.tag("waits", "waiting"))
    spots = dict(zip(timeline.numbers, ground.spots, strict=True))
    for position, waiting in frontiers(timeline):
        stamps = ((waits, spots[each]) for each in waiting or () if each in spots)
        ground.sheet.replace("frontier", stamps, position)


def _draw_orders(ground: Ground, timeline: Timeline) -> None:
    """When each vertex was last entered and left, and the edge it was entered by."""
    nodes, counts, (x, y) = timeline.nodes, Counter[str](), ground.corner
    for position, (event, node, cell, _) in timeline.timed_scenes():
        if event.role not in ("enter", "leave") or cell == NONE:
            continue
        counts[event.role] += 1
        if event.role == "enter":
            before = nodes[nodes[node].parent].cell
            edge = ground.link(before, cell, "tree") if before != NONE else ""
            order = Shape(links=edge, labels=ground.number(counts["enter"]))
            ground.sheet.replace(("leave", cell), [], position)
        else:
            order = Shape(labels=svg.badge(counts["leave"], "back", x, -y, corner=3))
        stamp = order, ground.spots[cell]
        ground.sheet.replace((event.role, cell), [stamp], position)


def _draw_paths(ground: Ground, timeline: Timeline) -> None:
    @cache
    def on_path(cell: int, before: int, depth: int) -> Shape:
        number = ground.number(depth) if isinstance(ground, BoardGround) else ""
        return ground.lit(cell, "path", before, number)

    for node in timeline.nodes:
        if node.cell != NONE:
            shape = on_path(node.cell, timeline.nodes[node.parent].cell, node.depth)
            ground.sheet.add(shape, ground.spots[node.cell], node.span)


def _draw_reaches(ground: Ground, timeline: Timeline) -> None:
    """In a search over sets: the cells that a prefix ends at, over those before."""
    ends: dict[str, Collection[Cell]] = {}
    at = timeline.clock.of_step
    for number, step in enumerate(timeline.recording.steps):
        if isinstance(step, Reach):
            ends[step.prefix] = step.cells
            tones = dict.fromkeys(ends.get(step.prefix[:-1], ()), "path")
            tones |= dict.fromkeys(step.cells, timeline.scenes[number].event.tone)
            for place, tone in sorted(tones.items()):
                cell, span = timeline.numbers[place], (at[number], at[number + 1])
                ground.sheet.add(ground.lit(cell, tone), ground.spots[cell], span)


def _draw_moves(ground: Ground, timeline: Timeline) -> None:
    """The focus of each step is the cell that it enters, tries or leaves."""

    @cache
    def cue(event: Event, last: int, cell: int) -> int:
        if cell == NONE:
            return NONE
        is_move = event.role == "skip" or (last != cell and event.role != "fault")
        tag = ground.tag(event.tag, event.tone)
        shape = ground.lit(cell, event.tone, last if is_move else NONE, tag)
        return ground.sheet.cue(shape, ground.spots[cell])

    nodes = timeline.nodes
    cues = [cue(event, nodes[n].cell, cell) for event, n, cell, _ in timeline.scenes]
    ground.sheet.focus = timeline.clock.spread(cues)
