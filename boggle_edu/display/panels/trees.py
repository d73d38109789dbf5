"""A tree that grows as a search runs, and the panel of the paths that it has tried."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from boggle_edu.display.panels import svg
from boggle_edu.display.panels.layout import tidy_tree
from boggle_edu.display.panels.panel import FOREVER, Drawing, Point, Shape
from boggle_edu.display.playback.timeline import Timeline
from boggle_edu.display.playback.trail import ROOT, TreeNode

WIDEST_TREE, TALLEST_TREE = 6_400, 2_400  # a larger one shows only the branch in use
SIBLINGS = 8  # so many of which are then shown side by side
NODE_GAP = 20
PATH_PITCH = 100  # from one level of the tree of paths to the next


class Tree:
    """Gives each node a point, and the position at which it is `gone` from view."""

    def __init__(self, nodes: Sequence[TreeNode], widths: Sequence[int], pitch: int):
        self.nodes, self.pitch = nodes, pitch
        height = (max(node.depth for node in nodes) + 1) * pitch
        self.panel = Drawing("", "", self._spread(widths), height)
        if self.panel.width > WIDEST_TREE or height > TALLEST_TREE:
            self.panel.width, self.panel.is_folded = self._fold(max(widths)), True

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

    def _fold(self, width: int) -> int:
        """Keep a node only while its parent runs, and until its row is full."""
        room, rows = width + NODE_GAP, defaultdict[int, list[int]](list)
        self.xs[ROOT] = room // 2
        for number, node in enumerate(self.nodes[1:], 1):
            row = rows[node.parent]
            if len(row) == SIBLINGS:
                for sibling in row:
                    self.gone[sibling] = node.first
                row.clear()
            self.xs[number] = len(row) * room + room // 2
            self.gone[number] = self.nodes[node.parent].end
            row.append(number)
        return max(self.xs) + room // 2

    def titled(self, heading: str, legend: str) -> Drawing:
        self.panel.heading = heading
        self.panel.legend = "only the branch in use; " * self.panel.is_folded + legend
        return self.panel

    def centre(self, number: int) -> Point:
        return self.xs[number], self.nodes[number].depth * self.pitch + self.pitch // 2

    def draw(self, number: int, in_use: str, done: str) -> None:
        """Show a node with one face and then the other, joined to its parent."""
        node, point, half = self.nodes[number], self.centre(number), self.pitch // 2
        across = self.xs[node.parent] - self.xs[number]
        elbow = f"M0 0v-{half}h{across}v-{half}" if node.depth else ""
        thick, thin = svg.line(elbow, "path thin"), svg.line(elbow)
        self.panel.add(Shape(thin, faces=done), point, (node.end, self.gone[number]))
        self.panel.add(Shape(links=thick, faces=in_use), point, node.span)


def path_tree(timeline: Timeline) -> Drawing:
    """A node for each path that the search has tried, under the path it extends."""
    nodes = timeline.nodes
    across = svg.half_width(timeline.tiles) if timeline.kind == "graph" else svg.RADIUS
    tree = Tree(nodes, [2 * across] * len(nodes), PATH_PITCH)
    legend = "ringed: a find; " * bool(timeline.found) + "dashed: a dead end"
    panel = tree.titled("Tree", legend)
    parents = {nodes[node.parent].original for node in nodes[1:]}
    stub = svg.line("M0 0v46", "more") if panel.is_folded else ""  # for hidden children

    @cache
    def face(label: str, tone: str) -> str:
        return svg.oval(f"face {tone}", across) + svg.letters(label, 36, 3 * across)

    highlights = []
    for number, label in enumerate(_labels(timeline)):
        node, point = nodes[number], tree.centre(number)
        if node.original in parents:
            done = stub + face(label, "good" if node.found else "")
        else:
            done = face(label, "good" if node.found else "bad")
        tree.draw(number, face(label, "path"), done)
        if node.found:
            ring = Shape(labels=svg.ring(across))
            panel.add(ring, point, (node.found, tree.gone[number]))
        highlights.append(panel.add_highlight(Shape(faces=face(label, "here")), point))
    panel.focus = timeline.following(highlights)
    return panel


def _labels(timeline: Timeline) -> list[str]:
    """What to call each node: its tile, or its cell where that tells more."""
    has_twins = len(set(timeline.tiles)) < len(timeline.tiles)
    by_cell = {}
    if timeline.kind == "board" and has_twins and not timeline.spells:
        by_cell = {n: f"{r},{c}" for (r, c), n in timeline.numbers.items()}
    return ["start", *(by_cell.get(n.cell, n.letters) for n in timeline.nodes[1:])]
