"""The panels of what is waiting: the stack of calls, and a search's frontier."""

from collections.abc import Iterator
from functools import cache
from itertools import chain

from boggle_edu.display.facts import SHARED
from boggle_edu.display.sheet import FOREVER, NONE, Mark, Piece, Sheet
from boggle_edu.display.timeline import Timeline
from boggle_edu.display.trees import unfolded
from boggle_edu.display.wording import BY_NUMBER, TOO_LONG

MOST_TRIES = 8
MOST_WAITING = 40
TOP = -FOREVER  # Later calls have lower lines, so that the running one comes first.

Try = tuple[int, Piece]  # the position at which a tile is tried, and its chip


def path_stack(timeline: Timeline) -> Sheet:
    """A line for each cell of the path, with the tiles that it has yet to try."""
    legend = "each call, and what it has left to try"
    sheet = Sheet("Stack", legend, "list", 36, min(max(timeline.depths) + 2, 12))
    if timeline.has_frontier:
        sheet.heading, sheet.legend = "Path", "the way back to the start"
    prefixes, rows = [""], []
    for node, tries in enumerate(_tries(timeline)):
        first, end = timeline.span(node)
        if node:
            prefix = prefixes[timeline.parents[node]] + timeline.letters[node]
            prefixes.append(prefix if len(prefix) <= 9 else f"…{prefix[-8:]}")
        if not timeline.has_frontier:
            _draw_tries(sheet, tries, -node, first, end)
        step = timeline.ended[node]
        if step < len(timeline) and timeline.event(step).role == "leave":
            sheet.add((Piece("result", "returns"), 2, -node), end, end + 1)
            end += 1
        name = prefixes[node] if timeline.spells else timeline.letters[node]
        rows.append(sheet.add((Piece("name", name or "(start)"), 0, -node), first, end))
        if timeline.width and timeline.cells[node] != NONE:
            place = divmod(timeline.cells[node], timeline.width)
            sheet.add((Piece("aside", str(place)), 1, -node), first, end)
    sheet.focus = timeline.following(rows)
    return sheet


def _draw_tries(sheet: Sheet, tries: list[Try], y: int, first: int, end: int) -> None:
    """The next few tiles to try. Each comes into view as an earlier one goes."""
    times = [first] * MOST_TRIES + [position for position, _ in tries]
    for turn, (position, tile) in enumerate(tries):
        sheet.add((tile, 2 + turn, y), times[turn], position)
    if len(tries) > MOST_TRIES:
        sheet.add(
            (Piece("aside future", "…"), FOREVER, y), first, times[len(tries) - 1]
        )
    sheet.add((Piece("aside future", "nothing left"), 2, y), times[-1], end)


def _tries(timeline: Timeline) -> list[list[Try]]:
    """For each node, the tiles that it enters or skips."""
    tries: list[list[Try]] = [[] for _ in timeline.cells]
    chip, at = cache(lambda tile: Piece("chip future", tile)), timeline.clock.of_step
    for step, (event, node, cell) in enumerate(timeline.moves()):
        if BY_NUMBER[event].role == "skip" and cell != NONE:
            tries[node].append((at[step], chip(timeline.tiles[cell])))
        elif node and timeline.born[node] == step:
            tries[timeline.parents[node]].append(
                (at[step], chip(timeline.letters[node]))
            )
    return tries


def call_stack(timeline: Timeline, helpers: bool) -> Sheet:
    """A line for the shared variables, then one for each call and its own."""
    facts, clock = timeline.facts, timeline.clock
    shown, cut = unfolded(facts.frames, helpers), clock.at(facts.detail_ends)
    legend = "latest call first; boxed: just changed"
    sheet = Sheet("Stack", legend if cut else "", "list", 44, 0)
    rows: dict[int, int] = {}
    depths: dict[int | None, int] = {None: 0}
    for number, frame in enumerate(facts.frames):
        depths[number] = depths[frame.parent] + (shown[number] == number)
        if shown[number] != number:
            continue
        first, end = clock.at(frame.began), clock.after(frame.ended)
        rows[number] = sheet.add(
            (Piece("name", frame.function), 0, -number), first, end
        )
        for x, (name, value) in enumerate(frame.arguments.items() if end > cut else ()):
            given = Piece("given", f"{name}={value}"), x + 1, -number
            sheet.add(given, max(first, cut), end)
        if frame.result is not None:
            result = Piece("result", f"returns {frame.result}"), FOREVER, -number
            sheet.add(result, clock.at(frame.ended), end)
    # A call's variables take about two lines, and the shared ones more.
    deepest = max(depths.values())
    sheet.height = min(2 * deepest + 4 if facts.changes else deepest + 1, 14)
    for mark, first, end in _values(timeline, shown):
        sheet.add(mark, first, min(end, cut))
    if 0 < cut < FOREVER:
        note = "Too long a run to keep the variables."
        sheet.add((Piece("aside", note), 0, TOP), cut)
    running = (facts.moments[moment].frame for moment in clock.moments)
    sheet.focus = [
        NONE if number == NONE else rows[shown[number]] for number in running
    ]
    return sheet


def _values(timeline: Timeline, shown: list[int]) -> Iterator[tuple[Mark, int, int]]:
    """Each value that a variable held, and the positions between which it did."""
    facts, clock = timeline.facts, timeline.clock
    histories: dict[tuple[int, str], list[tuple[int, str | None]]] = {}
    for moment, owner, name, value in facts.changes:
        if owner == SHARED or shown[owner] == owner:
            histories.setdefault((owner, name), []).append((clock.at(moment), value))
    shared = [each[0][0] for (owner, _), each in histories.items() if owner == SHARED]
    if shared:
        yield (Piece("name shared", "shared"), 0, TOP), min(shared), FOREVER
    for x, ((owner, name), history) in enumerate(histories.items(), 1):
        y = TOP if owner == SHARED else -owner
        last = clock.after(None if owner == SHARED else facts.frames[owner].ended)
        ends = [*(min(position, last) for position, _ in history[1:]), last]
        for (first, value), end in zip(history, ends, strict=True):
            if value is not None and first < end:
                yield (Piece("value", f"{name} = {value}"), x, y), first, end


def frontier_sheet(timeline: Timeline) -> Sheet | None:
    if not timeline.has_frontier:
        return None
    legend = "the next is first" if timeline.facts.frontiers else "the oldest is first"
    sheet = Sheet("Frontier", legend, "list", 24, 4)
    for position, waiting in chain([(0, ())], timeline.frontiers()):
        if waiting:
            pieces = [Piece("chip", str(each)) for each in waiting[:MOST_WAITING]]
            if (more := len(waiting) - MOST_WAITING) > 0:
                pieces.append(Piece("aside", f"and {more:,} more"))
        else:
            pieces = [Piece("aside", TOO_LONG if waiting is None else "Nothing waits.")]
        sheet.replace("waiting", ((p, x, 0) for x, p in enumerate(pieces)), position)
    return sheet
