"""A tree that grows as a search runs, and the panel of the paths that it has tried."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from boggle_edu.display.panels import svg
from boggle_edu.display.panels.layout import tidy_tree
from boggle_edu.display.panels.panel import FOREVER, Drawing, Point, Shape
from boggle_edu.display.playback.timeline import Timeline
from boggle_edu.display.playback.trail import ROOT, TrailNode

WIDEST_TREE, TALLEST_TREE = 6_400, 2_400  # a larger one shows only the branch in use
SIBLINGS = 8  # so many of which are then shown side by side
NODE_GAP = 20
PATH_PITCH = 100  # from one level of the tree of paths to the next
LABEL_SIZE = 36
ROOT_HALF_WIDTH = 60  # room for the word "start"
CROSS = "M-11 -46l22 22m0 -22l-22 22"  # on the line above a node

Moves = tuple[tuple[int, str], ...]  # a path, as the cell and the letters of each move


class Tree:
    """Gives each node a point, and the position at which it is `gone` from view."""

    def __init__(self, nodes: Sequence[TrailNode], widths: Sequence[int], pitch: int):
        self.nodes, self.pitch = nodes, pitch
        height = (max(node.depth for node in nodes) + 1) * pitch
        self.panel = Drawing("", "", self._spread(widths), height)
        self.panel.reach = (max(widths) + NODE_GAP) // 2, pitch // 2
        if self.panel.width > WIDEST_TREE or height > TALLEST_TREE:
            self.panel.width, self.panel.is_folded = self._fold(widths), True

    def _spread(self, widths: Sequence[int]) -> int:
        """Keep every node, but draw a path that a queue comes back along only once."""
        nodes = self.nodes
        is_new = [node.original == number for number, node in enumerate(nodes)]
        parents = [nodes[node.parent].original for node in nodes]
        rooms = [(width + NODE_GAP) * is_new[n] for n, width in enumerate(widths)]
        xs, width = tidy_tree(parents, rooms)
        self.xs = [xs[node.original] for node in nodes]
        self.gone = [FOREVER if is_new[n] else node.end for n, node in enumerate(nodes)]
        return width

    def _fold(self, widths: Sequence[int]) -> int:
        """Keep a node only while its parent runs, and until its row is full."""
        room, rows = (
            max(widths[1:] or widths) + NODE_GAP,
            defaultdict[int, list[int]](list),
        )
        self.xs[ROOT] = left = max(room, widths[ROOT] + NODE_GAP) // 2
        for number, node in enumerate(self.nodes[1:], 1):
            row = rows[node.parent]
            if len(row) == SIBLINGS:
                for sibling in row:
                    self.gone[sibling] = node.first
                row.clear()
            self.xs[number] = left + len(row) * room
            self.gone[number] = self.nodes[node.parent].end
            row.append(number)
        return max(self.xs) + left

    def titled(self, heading: str, legend: str) -> Drawing:
        self.panel.heading = heading
        self.panel.legend = "only the branch in use; " * self.panel.is_folded + legend
        return self.panel

    def centre(self, number: int) -> Point:
        return self.xs[number], self.nodes[number].depth * self.pitch + self.pitch // 2

    def elbow(self, number: int) -> str:
        """The route of the line from a node up to its parent."""
        node, half = self.nodes[number], self.pitch // 2
        across = self.xs[node.parent] - self.xs[number]
        return f"M0 0v-{half}h{across}v-{half}" if node.depth else ""

    def draw(self, number: int, in_use: str, done: str) -> None:
        """Show a node with one face and then the other, joined to its parent."""
        node, point, elbow = self.nodes[number], self.centre(number), self.elbow(number)
        thick, thin = svg.line(elbow, "path thin"), svg.line(elbow)
        self.panel.add(Shape(thin, faces=done), point, (node.end, self.gone[number]))
        self.panel.add(Shape(links=thick, faces=in_use), point, node.span)


def path_tree(timeline: Timeline) -> Drawing:
    """A node for each path that the search has tried, under the path it extends."""
    return _draw_paths(timeline, _tree_of_paths(timeline), _labels(timeline))


def pruned_tree(timeline: Timeline, fuller: Timeline) -> Drawing | None:
    """The tree of paths, with what it cuts from the tree of a `fuller` search in grey.

    None unless that search tries each path once, and this one tries only some of them.
    """
    tree, full = _tree_of_paths(timeline), _tree_of_paths(fuller)
    if full.panel.is_folded or timeline.board != fuller.board:
        return None
    own_paths, all_paths = _paths(timeline), _paths(fuller)
    has_repeats = (len(own_paths), len(all_paths)) != (len(tree.xs), len(full.xs))
    if has_repeats or not own_paths.keys() < all_paths.keys():
        return None
    tree.xs = [full.xs[all_paths[path]] for path in own_paths]
    tree.panel.width, tree.panel.height = full.panel.width, full.panel.height
    cut_at, labels = _cuts(timeline, own_paths, all_paths), _labels(fuller)
    skips = (scene for scene in timeline.scenes if scene.event.role == "skip")
    refused = {scene.cell for scene in skips if scene.node == ROOT}
    for path, position in cut_at.items():
        number = all_paths[path]
        face = _face(labels[number], "untried", _half_width(fuller))
        line = svg.line(full.elbow(number), "untried")
        # A search that was given one start has not cut the others.
        is_cut = path[:-1] in own_paths and (len(path) > 1 or path[0][0] in refused)
        cross = svg.line(CROSS, "cut") if is_cut else ""
        shape = Shape(line, faces=face, labels=cross)
        tree.panel.add(shape, full.centre(number), (position, FOREVER))
    own_labels = [labels[all_paths[path]] for path in own_paths]
    panel = _draw_paths(timeline, tree, own_labels)
    panel.legend = f"✕ a cut; grey: never tried; {panel.legend}"
    return panel


def _paths(timeline: Timeline) -> dict[Moves, int]:
    """Each path that the search tried, and the number of its node."""
    paths: list[Moves] = [()]
    for node in timeline.nodes[1:]:
        paths.append((*paths[node.parent], (node.cell, node.letters)))
    return {path: number for number, path in enumerate(paths)}


def _cuts(
    timeline: Timeline, own_paths: dict[Moves, int], all_paths: dict[Moves, int]
) -> dict[Moves, int]:
    """For each path that is never tried, the position at which that becomes certain."""
    skips = {
        (scene.node, scene.cell): position
        for position, scene in timeline.timed_scenes()
        if scene.event.role == "skip"
    }
    # A recording with a note was stopped, and might have gone on to try any of them.
    last = timeline.clock.of_step[len(timeline) - 1]
    end = FOREVER if timeline.recording.note else last
    cuts: dict[Moves, int] = {}
    for path in (path for path in all_paths if path not in own_paths):
        if (parent := own_paths.get(path[:-1])) is None:
            cuts[path] = cuts[path[:-1]]
        else:
            returns = min(timeline.nodes[parent].end, end)
            cuts[path] = skips.get((parent, path[-1][0]), returns)
    return cuts


def _half_width(timeline: Timeline) -> int:
    return svg.half_width(timeline.tiles) if timeline.kind == "graph" else svg.RADIUS


def _tree_of_paths(timeline: Timeline) -> Tree:
    widths = [2 * _half_width(timeline)] * len(timeline.nodes)
    widths[ROOT] = max(widths[ROOT], 2 * ROOT_HALF_WIDTH)
    return Tree(timeline.nodes, widths, PATH_PITCH)


def _face(label: str, tone: str, across: int) -> str:
    letters = svg.letters(label, LABEL_SIZE, 3 * across)
    if tone == "untried":
        letters = f'<g class="untried">{letters}</g>'
    return svg.oval(f"face {tone}", across) + letters


def _draw_paths(timeline: Timeline, tree: Tree, labels: list[str]) -> Drawing:
    nodes, across = timeline.nodes, _half_width(timeline)
    # Of a learner's call we know only what it returned, and not what that means.
    is_watched = bool(timeline.facts.frames)
    dashed = (
        "green: returned True; dashed: False" if is_watched else "dashed: a dead end"
    )
    legend = "ringed: a find; " * bool(timeline.found) + dashed
    panel, face = tree.titled("Tree", legend), cache(_face)
    longest = max(labels[1:], key=len, default="")
    panel.text_size = svg.size_of(longest, LABEL_SIZE, 3 * across)
    parents = {nodes[node.parent].original for node in nodes[1:]}
    stub = svg.line("M0 0v46", "more") if panel.is_folded else ""  # for hidden children
    highlights = []
    for number, label in enumerate(labels):
        node, point = nodes[number], tree.centre(number)
        half = across if number != ROOT else max(across, ROOT_HALF_WIDTH)
        tone = "good" if node.found else "" if node.original in parents else "bad"
        if is_watched:
            tone = {"True": "good", "False": "bad"}.get(timeline.result_of(node), "")
        done = stub * (node.original in parents) + face(label, tone, half)
        tree.draw(number, face(label, "path", half), done)
        if node.found:
            ring = Shape(labels=svg.ring(across))
            panel.add(ring, point, (node.found, tree.gone[number]))
        here = Shape(faces=face(label, "here", half))
        highlights.append(panel.add_highlight(here, point))
    panel.focus = timeline.following(highlights)
    return panel


def _labels(timeline: Timeline) -> list[str]:
    """What to call each node: its tile, or its cell where that tells more."""
    kinds = len(set(timeline.tiles))
    has_twins = kinds < len(timeline.tiles)
    by_cell = {}
    if timeline.kind == "board" and has_twins and (kinds == 1 or not timeline.spells):
        by_cell = {n: f"{r},{c}" for (r, c), n in timeline.numbers.items()}
    return ["start", *(by_cell.get(n.cell, n.letters) for n in timeline.nodes[1:])]
