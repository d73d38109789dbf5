"""The panels of what waits in a search: its stack, and its frontier.

A later node has a lower line, so that the one in use comes first.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain

from boggle_edu.display.panels.panel import FOREVER, NONE, Piece, Span, Text
from boggle_edu.display.playback.timeline import Timeline
from boggle_edu.graph import Vertex
from boggle_edu.steps import Discover, Enter, Start

LONGEST_PREFIX = 9
MOST_TRIES = 8
MOST_WAITING = 40

Try = tuple[int, Piece]  # the position at which a tile is tried, and its chip


def path_stack(timeline: Timeline) -> Text:
    """A line for each cell of the path, with the tiles that it has yet to try."""
    nodes, legend = timeline.nodes, "each call, and what it has left to try"
    panel = Text("Stack", legend, 36, min(max(node.depth for node in nodes) + 2, 12))
    if timeline.has_frontier:
        panel.heading, panel.legend = "Path", "the way back to the start"
    else:
        for number, tries in enumerate(_tries(timeline)):
            _draw_tries(panel, tries, -number, nodes[number].span)
    returns = {
        at for at, scene in timeline.timed_scenes() if scene.event.role == "leave"
    }
    rows = []
    for number, name in enumerate(_names(timeline)):
        (first, end), cell = nodes[number].span, nodes[number].cell
        if end in returns:  # The line stays for one position more, to say so.
            panel.add(Piece("result", "returns"), (2, -number), (end, end + 1))
            end += 1
        rows.append(panel.add(Piece("name", name), (0, -number), (first, end)))
        if cell != NONE and (place := timeline.coordinates[cell]):
            panel.add(Piece("aside", place), (1, -number), (first, end))
    panel.focus = timeline.following(rows)
    return panel


def _names(timeline: Timeline) -> list[str]:
    """For each node, the end of what its path spells, or else its own tile."""
    names = [""]
    for node in timeline.nodes[1:]:
        name = names[node.parent] + node.letters if timeline.spells else node.letters
        is_long = timeline.spells and len(name) > LONGEST_PREFIX
        names.append(f"…{name[1 - LONGEST_PREFIX :]}" if is_long else name)
    return ["(start)", *names[1:]]


def _tries(timeline: Timeline) -> list[list[Try]]:
    """For each node, the tiles that it enters or skips."""
    tries: list[list[Try]] = [[] for _ in timeline.nodes]
    chip = cache(lambda tile: Piece("chip future", tile))
    for position, (event, number, cell, _) in timeline.timed_scenes():
        node = timeline.nodes[number]
        if event.role == "skip" and cell != NONE:
            tries[number].append((position, chip(timeline.tiles[cell])))
        elif node.depth and node.first == position:
            tries[node.parent].append((position, chip(node.letters)))
    return tries


def _draw_tries(panel: Text, tries: list[Try], y: int, span: Span) -> None:
    """The next few tiles to try. Each comes into view as an earlier one goes."""
    first, end = span
    in_view = [first] * MOST_TRIES + [position for position, _ in tries]
    for turn, (position, chip) in enumerate(tries):
        panel.add(chip, (2 + turn, y), (in_view[turn], position))
    if len(tries) > MOST_TRIES:
        last_in_view = in_view[len(tries) - 1]
        panel.add(Piece("aside future", "…"), (FOREVER, y), (first, last_in_view))
    panel.add(Piece("aside future", "nothing left"), (2, y), (in_view[-1], end))


def frontier_panel(timeline: Timeline) -> Text | None:
    if not timeline.has_frontier:
        return None
    if timeline.facts.frontiers:
        return _their_frontiers(timeline)
    panel = Text("Frontier", "the oldest is first", 24, 4)
    for position, waiting in chain([(0, ())], frontiers(timeline)):
        elements = ((piece, (x, 0)) for x, piece in enumerate(_chips(waiting)))
        panel.replace("waiting", elements, position)
    return panel


def _their_frontiers(timeline: Timeline) -> Text:
    """A line for each of a learner's stacks, queues and heaps."""
    panel = Text("Frontier", "in the order in which it is stored", 30, 4)
    for y, (name, history) in enumerate(timeline.facts.frontiers.items()):
        for moment, items in history:
            chips = [Piece("chip", item) for item in items or ()]
            pieces = [Piece("name", name), *(chips or [Piece("aside", "empty")])]
            line = [(piece, (x, y)) for x, piece in enumerate(pieces)]
            panel.replace(
                name, [] if items is None else line, timeline.clock.at(moment)
            )
    return panel


def _chips(waiting: Sequence[Vertex]) -> Iterator[Piece]:
    if not waiting:
        yield Piece("aside", "Nothing waits.")
        return
    yield from (Piece("chip", str(each)) for each in waiting[:MOST_WAITING])
    if len(waiting) > MOST_WAITING:
        yield Piece("aside", f"and {len(waiting) - MOST_WAITING:,} more")


def frontiers(timeline: Timeline) -> Iterator[tuple[int, Sequence[Vertex]]]:
    """Each position at which the frontier changes, and what waits from then on."""
    if not timeline.has_frontier:
        return
    waiting: list[Vertex] = []
    for position, step in timeline.timed_steps():
        match step:
            case Discover():
                waiting.append(step.cell)
            case Enter(path) if path[-1] in waiting:
                waiting.remove(path[-1])
            case Start():
                waiting.clear()
            case _:
                continue
        yield position, waiting
