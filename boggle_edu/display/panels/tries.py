"""The panel of a search's trie. A node goes by the letters that lead to it."""

from collections.abc import Iterator, Sequence
from functools import cache

from boggle_edu.display.panels import svg
from boggle_edu.display.panels.layout import tidy_tree
from boggle_edu.display.panels.panel import (
    FOREVER,
    ROW,
    Drawing,
    Element,
    Shape,
)
from boggle_edu.display.playback.timeline import Timeline
from boggle_edu.steps import TrieAction, TrieStep
from boggle_edu.trie import Trie

Letters = Sequence[str]

MOST_NODES = 300  # a larger trie shows only the branch in use
NODE_ROOM, LEVEL = 84, 90  # from one node to the next: across, and down
FAN = 7  # children in a row, under that branch
GUTTER = 12  # the x of a line that passes the rows above, to reach the lower ones
RING = Shape(labels=svg.ring())


def trie_panel(timeline: Timeline) -> Drawing | None:
    ours = _OurTrie(timeline)
    if not len(ours.trie):
        return None
    prefixes = first_prefixes(ours.trie)
    return ours.whole(prefixes) if len(prefixes) <= MOST_NODES else ours.branches()


def first_prefixes(trie: Trie) -> list[str]:
    """The prefixes of the words in order, until there are too many to draw."""
    prefixes, stack = list[str](), [("", trie.root)]
    while stack and len(prefixes) <= MOST_NODES:
        prefix, node = stack.pop()
        prefixes.append(prefix)
        for letter in sorted(node.children, reverse=True):
            stack.append((prefix + letter, node.children[letter]))
    return prefixes


class TrieMap:
    """The centre of the node for each route, and the element that draws it."""

    def __init__(self, routes: Sequence[Letters]):
        numbers = {route: number for number, route in enumerate(routes)}
        parents = [numbers[route[:-1]] for route in routes]
        xs, width = tidy_tree(parents, [NODE_ROOM] * len(routes))
        ys = [len(route) * LEVEL + LEVEL // 2 for route in routes]
        self.panel = Drawing("Trie", "a ring marks a word", width, max(ys) + LEVEL // 2)
        self.panel.text_size = 30
        self.centres = {route: (xs[n], ys[n]) for route, n in numbers.items()}
        self.node = cache(self._node)

    def _node(self, route: Letters, tone: str = "") -> Element[Shape]:
        point, above = self.centres[route], self.centres[route[:-1]]
        x, y = above[0] - point[0], above[1] - point[1]
        # A long, flat line would cross other nodes, so it curves between the levels.
        link = f"M0 0C0 {y} {x} 0 {x} {y}" if abs(x) > -2 * y else f"M0 0L{x} {y}"
        return _node_shape(route, link if route else "", tone), point


def _node_shape(route: Letters, link: str, tone: str = "") -> Shape:
    label = svg.letters(route[-1] if route else "root", largest=36, room=80)
    face = svg.oval(f"face {tone}") + label
    if tone:
        return Shape(links=svg.line(link, f"{tone} thin"), faces=face)
    return Shape(svg.line(link), faces=face)


class _OurTrie:
    """The trie of the words sought, and how far down it each path gets."""

    def __init__(self, timeline: Timeline):
        self.timeline, self.trie = timeline, _trie_of(timeline)
        self.grown: dict[str, int] = {}
        for position, step in timeline.timed_steps():
            if isinstance(step, TrieStep) and step.action is TrieAction.GROW:
                self.grown.setdefault(step.prefix, position)
        self.reached = [("", True)]  # a prefix, and whether the path has stayed on it
        for node in timeline.nodes[1:]:
            prefix, is_on = self.reached[node.parent]
            is_on = is_on and self.trie.has_prefix(prefix + node.letters)
            self.reached.append((prefix + node.letters if is_on else prefix, is_on))

    def ringed(self, prefix: str) -> int:
        """The position from which `prefix` is a word: 0, unless the trie is growing."""
        if self.grown:
            return self.timeline.found.get(prefix, FOREVER)
        return 0 if prefix in self.trie else FOREVER

    def whole(self, prefixes: list[str]) -> Drawing:
        trie = TrieMap(prefixes)
        panel, highlights = trie.panel, []
        for prefix in prefixes:
            panel.add(*trie.node(prefix), (self.grown.get(prefix, 0), FOREVER))
            panel.add(RING, trie.centres[prefix], (self.ringed(prefix), FOREVER))
        panel.add(*trie.node("", "path"))
        for number, node in enumerate(self.timeline.nodes):
            prefix, is_on = self.reached[number]
            for back in range(len(node.letters) if is_on else 0):  # A tile may be "qu".
                panel.add(*trie.node(prefix[: len(prefix) - back], "path"), node.span)
            highlights.append(
                panel.add_highlight(*trie.node(prefix, "here" if is_on else "path"))
            )
        panel.focus = self.timeline.following(highlights)
        return panel

    def branches(self) -> Drawing:
        legend = f"{len(self.trie):,} words: only the branch in use, and its children"
        panel = Drawing("Trie", legend, FAN * NODE_ROOM + 30, 3 * LEVEL)
        elements, shown = cache(self._branch), None
        for position, scene in self.timeline.timed_scenes():
            state = self.reached[scene.node][0], position if self.grown else 0
            if state != shown:
                panel.replace("branch", elements(*state), position)
                shown = state
        panel.height = max(panel.height, max(panel.rows[2::ROW]) + LEVEL // 2)
        return panel

    def _branch(self, prefix: str, position: int) -> list[Element[Shape]]:
        node = self.trie.root.follow(prefix) or self.trie.root
        children = [prefix + letter for letter in sorted(node.children)]
        children = [each for each in children if self.grown.get(each, 0) <= position]
        fan = dict(_fan(prefix, children))
        words = [each for each in fan if self.ringed(each) <= position]
        return [*fan.values(), *((RING, fan[word][1]) for word in words)]


def _trie_of(timeline: Timeline) -> Trie:
    first, *others = timeline.sought.values()
    finds = timeline.found if timeline.kind == "trie" else {}
    if isinstance(first, Trie) and not others and all(word in first for word in finds):
        return first
    return Trie(word for words in (first, *others, finds) for word in words)


def _fan(prefix: str, children: Sequence[str]) -> Iterator[tuple[str, Element[Shape]]]:
    """The end of a branch across the top, and its children in rows below."""
    left, top = GUTTER + 2 * svg.RADIUS, LEVEL // 2
    branch = [prefix[:end] for end in range(len(prefix) + 1)][-FAN:]
    for column, each in enumerate(branch):
        tone = "here" if each == prefix else "path"
        link = f"M0 0h-{NODE_ROOM}" if column else ""
        shape = _node_shape("…" if each and not column else each, link, tone)
        yield each, (shape, (left + column * NODE_ROOM, top))
    parent_x = left + (len(branch) - 1) * NODE_ROOM
    for number, child in enumerate(children):
        row, column = divmod(number, FAN)
        x, y = left + column * NODE_ROOM, top + (row + 1) * LEVEL
        detour = f"H{GUTTER - x}v-{row * LEVEL}" if row else ""
        link = f"M0 0v-{LEVEL // 2}{detour}H{parent_x - x}v-{LEVEL // 2}"
        yield child, (_node_shape(child, link), (x, y))
