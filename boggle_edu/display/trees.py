"""The panels that grow a tree: of the paths tried, and of the calls made."""

from collections.abc import Sequence
from functools import cache, lru_cache

from boggle_edu.display import shapes
from boggle_edu.display.facts import Frame
from boggle_edu.display.layout import depths_of, tidy_tree
from boggle_edu.display.shapes import PITCH, RADIUS, line, oval
from boggle_edu.display.sheet import FOREVER, NONE, Look, Mark, Sheet
from boggle_edu.display.timeline import ROOT, Timeline

WIDEST, TALLEST = 6_400, 2_400  # a larger tree shows only the branch in use
SIBLINGS = 8  # so many of which are then shown side by side
LETTER, LINE = 17, 34  # the width and height of a character in a call's box
LONGEST_VALUE = 24


class Tree:
    """The spots of a tree's nodes, and how long each stays in the picture."""

    def __init__(
        self,
        parents: Sequence[int],
        spans: Sequence[Sequence[int]],
        widths: Sequence[int],
        pitch: int,
    ):
        self.parents, self.pitch = parents, pitch
        self.depths = depths_of(parents)
        self.height = (max(self.depths) + 1) * pitch
        self.xs, self.width = tidy_tree(parents, widths)
        self.gone = [FOREVER] * len(parents)
        self.is_whole = self.width <= WIDEST and self.height <= TALLEST
        if not self.is_whole:
            self._fold(spans, max(widths))

    def _fold(self, spans: Sequence[Sequence[int]], width: int) -> None:
        """Keep a node only while its parent runs, and until its row is full."""
        rows: dict[int, list[int]] = {}
        self.xs[ROOT] = width // 2
        for node in range(1, len(self.parents)):
            parent = self.parents[node]
            row = rows.setdefault(parent, [])
            if len(row) == SIBLINGS:
                for sibling in row:
                    self.gone[sibling] = spans[node][0]
                row.clear()
            self.xs[node] = len(row) * width + width // 2
            self.gone[node] = spans[parent][1]
            row.append(node)
        self.width = max(self.xs) + width // 2

    def sheet(self, heading: str, legend: str) -> Sheet:
        if not self.is_whole:
            legend = f"only the branch in use; {legend}"
        size = self.width, self.height
        return Sheet(heading, legend, "drawing", *size, True, self.is_whole)

    def spot(self, node: int) -> tuple[int, int]:
        return self.xs[node], self.depths[node] * self.pitch + self.pitch // 2

    def elbow(self, node: int) -> str:
        """The route from `node` up to its parent."""
        across, half = self.xs[self.parents[node]] - self.xs[node], self.pitch // 2
        return f"M0 0v-{half}h{across}v-{half}" if node else ""


@lru_cache(maxsize=4096)
def _path_node(
    across: int, letters: str, elbow: str, tone: str, hides: bool = False
) -> Look:
    is_live = tone in ("path", "here")
    link = line(elbow, "path thin" if is_live else "") if elbow else ""
    link += line("M0 0v46", "more") if hides else ""
    ring = oval("ring", across + 6, RADIUS + 6) if tone == "good" else ""
    face = oval(f"face {tone}", across) + shapes.letters(letters, room=3 * across)
    return Look("" if is_live else link, link if is_live else "", face, ring)


def path_tree(timeline: Timeline) -> Sheet:
    """A node for each path that the search has tried, under the path it extends."""
    spans = [timeline.span(node) for node in range(len(timeline.cells))]
    across = shapes.half_width(timeline.tiles) if timeline.kind == "graph" else RADIUS
    drawn_as, parents = _merged(timeline)
    tree = Tree(parents, spans, [2 * across + 20] * len(parents), PITCH)
    if not tree.is_whole and len(parents) < len(spans):
        drawn_as, parents = range(len(spans)), timeline.parents
        tree = Tree(parents, spans, [2 * across + 20] * len(parents), PITCH)
    legend = "ringed: a find; " * bool(timeline.finds) + "dashed: a dead end"
    sheet = tree.sheet("Tree", legend)
    has_children, cues, met = set(parents[1:]), [], 0
    for node, (first, end) in enumerate(spans):
        drawn = drawn_as[node]
        spot, elbow, gone = tree.spot(drawn), tree.elbow(drawn), tree.gone[drawn]
        letters = timeline.label(node)
        found = timeline.finds.get(node)
        if drawn == met:
            met += 1
            tone = "good" if found else "" if drawn in has_children else "bad"
            hides = drawn in has_children and not tree.is_whole
            sheet.add(
                (_path_node(across, letters, elbow, tone, hides), *spot), end, gone
            )
        if found:
            ring = Look(labels=oval("ring", across + 6, RADIUS + 6))
            sheet.add((ring, *spot), timeline.clock.of_step[found], end)
        sheet.add((_path_node(across, letters, elbow, "path"), *spot), first, end)
        cues.append(sheet.cue((_path_node(across, letters, "", "here"), *spot)))
    sheet.focus = timeline.following(cues)
    return sheet


def _merged(timeline: Timeline) -> tuple[Sequence[int], Sequence[int]]:
    """A queue comes back to paths that it has left: draw each on its first node."""
    if not timeline.retraced:
        return range(len(timeline.parents)), timeline.parents
    drawn_as, parents, latest = [ROOT], [NONE], dict[tuple[int, int, str], int]()
    for node in range(1, len(timeline.parents)):
        parent = drawn_as[timeline.parents[node]]
        move = parent, timeline.cells[node], timeline.letters[node]
        if node not in timeline.retraced or move not in latest:
            latest[move] = len(parents)
            parents.append(parent)
        drawn_as.append(latest[move])
    return drawn_as, parents


def unfolded(frames: Sequence[Frame], helpers: bool) -> list[int]:
    """For each frame, itself if it is shown, or else its nearest caller that is."""
    shown: list[int] = []
    for number, frame in enumerate(frames):
        is_folded = frame.is_helper and not helpers
        caller = NONE if frame.parent is None else shown[frame.parent]
        shown.append(caller if is_folded and caller != NONE else number)
    return shown


def call_tree(timeline: Timeline, helpers: bool) -> Sheet:
    """A box for each call, with its arguments and, once it is done, its result."""
    facts, clock = timeline.facts, timeline.clock
    shown = unfolded(facts.frames, helpers)
    nodes = {number: node for node, number in enumerate(dict.fromkeys(shown), 1)}
    frames = [facts.frames[number] for number in nodes]
    parents = [NONE] + [
        0 if f.parent is None else nodes[shown[f.parent]] for f in frames
    ]
    spans = [(0, FOREVER)] + [(clock.at(f.began), clock.after(f.ended)) for f in frames]
    texts = _call_texts(frames)
    widths = [0] + [_box_width(lines) + 20 for lines in texts]
    pitch = LINE * max(map(len, texts)) + 50
    tree = Tree(parents, spans, widths, pitch)
    tree.height -= pitch  # The root only joins the outermost calls, and is not drawn.
    sheet = tree.sheet("Calls", "→ what a call returned")

    def box(node: int, tone: str) -> Mark:
        elbow = tree.elbow(node) if parents[node] else ""
        x, y = tree.spot(node)
        return _call_box(texts[node - 1], elbow, tone), x, y - pitch

    for node, (first, end) in enumerate(spans[1:], 1):
        sheet.add(box(node, "caller"), first, end)
        sheet.add(box(node, "done"), end, tree.gone[node])
    cue = cache(lambda node, ends: sheet.cue(box(node, "back" if ends else "here")))
    sheet.focus = []
    for moment in clock.moments:
        running = facts.moments[moment].frame
        node = nodes[shown[running]] if running != NONE else ROOT
        ends = frames[node - 1].ended == moment
        sheet.focus.append(cue(node, ends) if node else NONE)
    return sheet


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
        is_first = firsts[frame.function] is frame
        arguments = [
            f"{name}={value}"
            for name, value in frame.arguments.items()
            if is_first or (frame.function, name) in varying
        ]
        result = "no result" if frame.result is None else f"→ {frame.result}"
        lines = [frame.function, *_packed(arguments), result]
        texts.append(tuple(shapes.shorten(each, LONGEST_VALUE) for each in lines))
    return texts


def _packed(arguments: list[str]) -> list[str]:
    """Short arguments share a line, so that a box is neither tall nor wide."""
    lines: list[str] = []
    for argument in arguments:
        if lines and len(lines[-1] + argument) < 12:
            lines[-1] += f" {argument}"
        else:
            lines.append(argument)
    return lines


@lru_cache(maxsize=4096)
def _call_box(lines: tuple[str, ...], elbow: str, tone: str) -> Look:
    """Until a call ends, its state stands in the place of its result."""
    width, height = _box_width(lines), LINE * len(lines) + 14
    state = {"here": "running", "caller": "waiting"}.get(tone)
    styles = ["name", *[""] * (len(lines) - 2), "state" if state else "result"]
    face = shapes.box(f"face {tone}", width, height) + "".join(
        shapes.text(words, f"call {styles[n]}", 0, 33 + LINE * n - height // 2)
        for n, words in enumerate([*lines[:-1], state or lines[-1]])
    )
    if tone == "done":
        return Look(elbow and line(elbow), faces=face)
    return Look(links=elbow and line(elbow, "path thin"), faces=face)


def _box_width(lines: Sequence[str]) -> int:
    return LETTER * max(5, *map(len, lines)) + 24
