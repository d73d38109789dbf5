"""The panels of the calls that were observed: their stack, and their tree."""

from collections.abc import Sequence
from functools import cache

from boggle_edu.display.panels import svg
from boggle_edu.display.panels.panel import FOREVER, NONE, Drawing, Piece, Shape, Text
from boggle_edu.display.panels.trees import Tree
from boggle_edu.display.playback.facts import SHARED, Frame
from boggle_edu.display.playback.timeline import Timeline
from boggle_edu.display.playback.trail import ROOT, TreeNode

TOP_LINE = -FOREVER  # of the stack, in which a later call has a lower line
BOX_LETTER, BOX_LINE = 17, 34  # the width and height of a character in a call's box
SHORT_LINE, LONGEST_LINE = 12, 24  # in such a box


class Calls:
    """The calls that are shown, as nodes under a root that is not drawn."""

    def __init__(self, timeline: Timeline, with_helpers: bool):
        self.facts, self.clock = facts, clock = timeline.facts, timeline.clock
        self.nodes = [TreeNode(NONE, depth=-1, original=ROOT)]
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
            self.nodes.append(TreeNode(caller, depth, node, *span))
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
        if end > cut:  # With no variables to show, the arguments stand in.
            for x, (name, value) in enumerate(frame.arguments.items(), 1):
                given = Piece("given", f"{name}={value}")
                panel.add(given, (x, -node), (max(first, cut), end))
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
    histories: dict[tuple[int, str], list[tuple[int, str | None]]] = {}
    for moment, owner, name, value in facts.changes:
        if owner == SHARED or calls.frames[calls.node_of[owner]] is facts.frames[owner]:
            history = histories.setdefault((owner, name), [])
            history.append((calls.clock.at(moment), value))
    for x, ((owner, name), history) in enumerate(histories.items(), 1):
        node = ROOT if owner == SHARED else calls.node_of[owner]
        point = x, TOP_LINE if owner == SHARED else -node
        end = min(calls.nodes[node].end, cut)
        for first, value in reversed(history):
            if value is not None and first < end:
                panel.add(Piece("value", f"{name} = {value}"), point, (first, end))
            end = min(first, end)


def _draw_top_line(panel: Text, calls: Calls, cut: int) -> None:
    """Its label once there are shared variables, and a notice once all are `cut`."""
    if shared := [each for each in calls.facts.changes if each.owner == SHARED]:
        span = calls.clock.at(shared[0].moment), cut
        panel.add(Piece("name shared", "shared"), (0, TOP_LINE), span)
    if 0 < cut < FOREVER:
        notice = Piece("aside", "Too long a run to keep the variables.")
        panel.add(notice, (0, TOP_LINE), (cut, FOREVER))


def call_tree(calls: Calls) -> Drawing:
    """A box for each call, with its arguments and, once it is done, its result."""
    texts = [(), *_call_texts(list(calls.frames.values()))]
    pitch = BOX_LINE * max(map(len, texts)) + 50
    tree = Tree(calls.nodes, [0, *map(_box_width, texts[1:])], pitch)
    panel, box = tree.titled("Calls", "→ what a call returned"), cache(_box)
    for node in calls.frames:
        tree.draw(node, box(texts[node], "caller"), box(texts[node], "done"))

    @cache
    def highlight(node: int, is_returning: bool) -> int:
        face = box(texts[node], "back" if is_returning else "here")
        return panel.add_highlight(Shape(faces=face), tree.centre(node))

    panel.focus = [
        highlight(node, calls.frames[node].ended == moment) if node != ROOT else NONE
        for node, moment in zip(calls.running, calls.clock.moments, strict=True)
    ]
    return panel


def _call_texts(frames: Sequence[Frame]) -> list[tuple[str, ...]]:
    """Each call's name, arguments and result. What never varies is given once."""
    firsts: dict[str, Frame] = {}
    varying: set[tuple[str, str]] = set()
    for frame in frames:
        first = firsts.setdefault(frame.function, frame)
        changed = frame.arguments.items() - first.arguments.items()
        varying.update((frame.function, name) for name, _ in changed)
    texts = []
    for frame in frames:
        lines: list[str] = []
        for name, value in frame.arguments.items():
            if frame is firsts[frame.function] or (frame.function, name) in varying:
                lines.append(f"{name}={value}")
            if len(lines) > 1 and len(lines[-2] + lines[-1]) < SHORT_LINE:
                lines[-2:] = [" ".join(lines[-2:])]
        result = "no result" if frame.result is None else f"→ {frame.result}"
        lines = [frame.function, *lines, result]
        texts.append(tuple(svg.clipped(line, LONGEST_LINE) for line in lines))
    return texts


def _box(lines: tuple[str, ...], tone: str) -> str:
    """Until a call ends, its state stands in the place of its result."""
    name, *arguments, result = lines
    state = {"here": "running", "caller": "waiting"}.get(tone)
    last = ("state", state) if state else ("result", result)
    height = BOX_LINE * len(lines) + 14
    face, y = svg.box(f"face {tone}", _box_width(lines), height), -height // 2 - 1
    for style, words in [("name", name), *(("", each) for each in arguments), last]:
        y += BOX_LINE
        face += svg.text(words, f"call {style}", 0, y)
    return face


def _box_width(lines: Sequence[str]) -> int:
    return BOX_LETTER * max(5, *map(len, lines)) + 24
