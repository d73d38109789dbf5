"""The panels of the calls that were observed: their stack, and their tree."""

import re
from functools import cache
from typing import NamedTuple

from boggle_edu.display.panels import svg
from boggle_edu.display.panels.panel import FOREVER, NONE, Drawing, Piece, Shape, Text
from boggle_edu.display.panels.trees import Tree
from boggle_edu.display.playback.facts import GLOBAL, Frame
from boggle_edu.display.playback.timeline import Timeline
from boggle_edu.display.playback.trail import ROOT, TrailNode

TOP_LINE = -FOREVER  # of the stack, in which a later call has a lower line
BOX_LETTER, BOX_LINE = 17, 34  # the width and height of a character in a call's box
SHORT_LINE, LONGEST_LINE = 12, 24  # in such a box


class Calls:
    """The calls that are shown, as nodes under a root that is not drawn."""

    def __init__(self, timeline: Timeline, with_helpers: bool):
        self.facts, self.clock = facts, clock = timeline.facts, timeline.clock
        self.nodes = [TrailNode(NONE, depth=-1, original=ROOT)]
        self.frames: dict[int, Frame] = {}  # by node
        # The node of each frame. A folded helper is part of its caller.
        self.node_of: dict[int | None, int] = {None: ROOT, NONE: ROOT}
        for number, frame in enumerate(facts.frames):
            caller, node = self.node_of[frame.parent], len(self.nodes)
            if frame.is_helper and caller != ROOT and not with_helpers:
                self.node_of[number] = caller
                continue
            span = clock.at(frame.began), clock.after(frame.ended)
            depth = self.nodes[caller].depth + 1
            self.nodes.append(TrailNode(caller, depth, node, *span))
            self.node_of[number], self.frames[node] = node, frame
        self.running = [self.node_of[facts.moments[m].frame] for m in clock.moments]


def call_stack(calls: Calls) -> Text:
    """A line for the shared variables, then one for each call and its own."""
    cut = calls.clock.at(calls.facts.detail_ends)
    deepest = max(node.depth for node in calls.nodes) + 1
    # A call's variables take about two lines, and the shared ones more.
    lines = 2 * deepest + 4 if calls.facts.changes else deepest + 1
    legend = "latest call first; boxed: just changed" if cut else ""
    panel, rows = Text("Stack", legend, 44, min(lines, 14)), [NONE]
    for node, frame in calls.frames.items():
        first, end = calls.nodes[node].span
        rows.append(panel.add(Piece("name", frame.function), (0, -node), (first, end)))
        # With no variables to show, the arguments stand in.
        since = first if frame.is_cached else max(first, cut)
        if since < end:
            for x, (name, value) in enumerate(frame.arguments.items(), 1):
                given = Piece("given", f"{name}={value}")
                panel.add(given, (x, -node), (since, end))
        if frame.result is not None:
            result = Piece("result", f"returns {frame.result}")
            panel.add(result, (FOREVER, -node), (calls.clock.at(frame.ended), end))
    _draw_variables(panel, calls, cut)
    _draw_top_line(panel, calls, cut)
    panel.focus = [rows[node] for node in calls.running]
    return panel


def _draw_variables(panel: Text, calls: Calls, cut: int) -> None:
    """Each value lasts until the next, or its call ends, or the detail is `cut`."""
    facts = calls.facts
    histories: dict[tuple[int, str, bool], list[tuple[int, str | None]]] = {}
    for moment, owner, name, value, is_shared in facts.changes:
        if is_shared or calls.frames[calls.node_of[owner]] is facts.frames[owner]:
            history = histories.setdefault((owner, name, is_shared), [])
            history.append((calls.clock.at(moment), value))
    for x, ((owner, name, is_shared), history) in enumerate(histories.items(), 1):
        frame = None if owner == GLOBAL else facts.frames[owner]
        point = x, TOP_LINE if is_shared else -calls.node_of[owner]
        end = min(calls.clock.after(frame.ended if frame else None), cut)
        for first, value in reversed(history):
            if value is not None and first < end:
                panel.add(Piece("value", f"{name} = {value}"), point, (first, end))
            end = min(first, end)


def _draw_top_line(panel: Text, calls: Calls, cut: int) -> None:
    """Its label once there are shared variables, and a notice once all are `cut`."""
    if shared := [each for each in calls.facts.changes if each.is_shared]:
        span = calls.clock.at(shared[0].moment), cut
        panel.add(Piece("name shared", "shared"), (0, TOP_LINE), span)
    if 0 < cut < FOREVER:
        notice = Piece("aside", "Too long a run to keep the variables.")
        panel.add(notice, (0, TOP_LINE), (cut, FOREVER))


class _Box(NamedTuple):
    """The lines of a call's box, from the top down."""

    name: str
    arguments: tuple[str, ...]
    shared: tuple[str, ...]
    finds: tuple[str, ...]
    result: str  # empty if it would tell nothing

    @property
    def lines(self) -> list[str]:
        return [self.name, *self.arguments, *self.shared, *self.finds, self.result]

    @property
    def width(self) -> int:
        return BOX_LETTER * max(len("waiting"), *map(len, self.lines)) + 24


def call_tree(calls: Calls) -> Drawing:
    """A box for each call, with its arguments and, once it is done, its result."""
    frames, clock = calls.frames, calls.clock
    giving = {frame.function for frame in frames.values() if frame.result != "None"}
    boxes = {n: _box_of(frame, frame.function in giving) for n, frame in frames.items()}
    pitch = BOX_LINE * max(len(box.lines) for box in boxes.values()) + 50
    tree = Tree(calls.nodes, [0, *(box.width for box in boxes.values())], pitch)
    legend = "→ what a call returned"
    legend += "; + what it added" * any(box.finds for box in boxes.values())
    panel, face = tree.titled("Calls", legend), cache(_face)
    for node, box in boxes.items():
        done = "good" if box.finds else "done"
        tree.draw(node, face(box, "caller", False), face(box, done, True))

    @cache
    def highlight(node: int, has_found: bool, is_returning: bool) -> int:
        box = boxes[node]
        tone = "good" if has_found else "back" if is_returning else "here"
        shown = box if has_found else box._replace(finds=("",) * len(box.finds))
        shape = Shape(faces=face(shown, tone, is_returning, box.width))
        return panel.add_highlight(shape, tree.centre(node))

    def focus(node: int, moment: int) -> int:
        finds, ended = frames[node].finds, frames[node].ended
        return highlight(node, bool(finds) and finds[-1][0] <= moment, ended == moment)

    running = zip(calls.running, clock.moments, strict=True)
    panel.focus = [NONE if node == ROOT else focus(node, m) for node, m in running]
    return panel


def _box_of(frame: Frame, shows_result: bool) -> _Box:
    arguments: list[str] = []
    for name, value in frame.summary.items():
        arguments.append(_binding(name, value))
        if len(arguments) > 1 and len(arguments[-2] + arguments[-1]) < SHORT_LINE:
            arguments[-2:] = [" ".join(arguments[-2:])]
    shared = [_binding(name, value) for name, value in frame.shared.items()]
    finds = [f"+ {text}" for _, text in frame.finds[:1]]
    if len(frame.finds) > 1:
        finds = [f"+ {len(frame.finds):,} values"]
    result = f"→ {frame.result}" if shows_result and frame.result is not None else ""
    name = f"{frame.function} (cached)" if frame.is_cached else frame.function

    def fitted(lines: list[str]) -> tuple[str, ...]:
        return tuple(svg.clipped(line, LONGEST_LINE) for line in lines)

    name, result = fitted([name, result])
    return _Box(name, fitted(arguments), fitted(shared), fitted(finds), result)


def _binding(name: str, value: str) -> str:
    """An object that is too long for a box has just its class, as in `Node(…)`."""
    line = f"{name}={_tight(value)}"
    if len(line) > LONGEST_LINE and (kind := re.match(r"[A-Z]\w*\(", value)):
        return f"{name}={kind[0]}…)"
    return line


def _tight(value: str) -> str:
    """A long list loses the spaces between its items, but none inside its strings."""
    is_long = len(value) > SHORT_LINE
    return re.sub(r"""('[^']*'|"[^"]*")|(,) """, r"\1\2", value) if is_long else value


def _face(box: _Box, tone: str, is_over: bool, width: int = 0) -> str:
    """Until a call is over, its state stands in the place of its result."""
    lines = [("name", box.name), *(("", line) for line in box.arguments)]
    lines += [("outside", line) for line in box.shared]
    lines += [("find", "" if tone == "caller" else line) for line in box.finds]
    if not is_over:
        lines.append(("state", "waiting" if tone == "caller" else "running"))
    elif box.result:
        lines.append(("result", box.result))
    height = BOX_LINE * len(box.lines) + 14
    face = svg.box(f"face {tone}", width or box.width, height)
    y = -BOX_LINE * len(lines) // 2 - 8
    for style, words in lines:
        y += BOX_LINE
        face += svg.text(words, f"call {style}", 0, y)
    return face
