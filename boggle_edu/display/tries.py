"""The trie panel: the learner's own nodes as they stood, or the trie of our words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import islice, pairwise

from boggle_edu.display import shapes
from boggle_edu.display.facts import TheirNode, TheirTrie
from boggle_edu.display.layout import depths_of, tidy_tree
from boggle_edu.display.shapes import RADIUS, line, oval
from boggle_edu.display.sheet import NONE, Look, Mark, Sheet
from boggle_edu.display.timeline import Timeline
from boggle_edu.display.wording import TOO_LONG
from boggle_edu.trie import Trie, TrieNode

MOST_NODES = 300  # a larger trie shows only the branch in use
ACROSS, DOWN = 84, 90
FAN = 7  # children in a row, under that branch
LEGEND = "a ring marks a word"

Spot = tuple[int, int]


def trie_sheet(timeline: Timeline) -> Sheet | None:
    if timeline.recording.facts:
        return _their_sheet(timeline) if timeline.facts.tries else None
    first, *others = timeline.sought.values() or [()]
    if isinstance(first, Trie) and not others and not timeline.grown:
        trie = first
    else:
        sought = [word for words in timeline.sought.values() for word in words]
        trie = Trie([*sought, *(timeline.found if timeline.kind == "trie" else ())])
    return _our_sheet(trie, timeline) if len(trie) else None


def prefixes_of(trie: Trie) -> Iterator[str]:
    """Every prefix of the words, in order."""
    stack = [("", trie.root)]
    while stack:
        prefix, node = stack.pop()
        yield prefix
        for letter in sorted(node.children, reverse=True):
            stack.append((prefix + letter, node.children[letter]))


def laid_out(prefixes: Sequence[str]) -> tuple[Sheet, dict[str, Spot]]:
    """An empty sheet for the trie of these `prefixes`, and a spot for each."""
    numbers = {prefix: number for number, prefix in enumerate(prefixes)}
    sheet, spots = _laid_out([numbers[prefix[:-1]] for prefix in prefixes])
    return sheet, dict(zip(prefixes, spots, strict=True))


def _laid_out(parents: Sequence[int]) -> tuple[Sheet, list[Spot]]:
    """A trie grows down the page, or across it when its words are few and long."""
    xs, width = tidy_tree(parents, [ACROSS] * len(parents))
    ys = [depth * DOWN + DOWN // 2 for depth in depths_of(parents)]
    height = max(ys) + DOWN // 2
    if height > max(width, 8 * DOWN):
        xs, ys, width, height = ys, xs, height, width
    sheet = Sheet("Trie", LEGEND, "drawing", width, height, follows=True)
    return sheet, list(zip(xs, ys, strict=True))


def node_mark(letter: str, spot: Spot, above: Spot, tone: str = "") -> Mark:
    """A node, joined to its parent, which is `above`."""
    x, y = above[0] - spot[0], above[1] - spot[1]
    route = f"M0 0L{x} {y}" if x or y else ""
    # A long, flat line would cross other nodes, so it curves between the levels.
    if y in (-DOWN, -2 * DOWN):
        route = f"M0 0C0 {y} {x} 0 {x} {y}" if abs(x) > 2 * abs(y) else route
    elif abs(y) > 2 * abs(x):
        route = f"M0 0C{x} 0 0 {y} {x} {y}"
    return _node_look(letter, route, tone), *spot


def ring_mark(spot: Spot) -> Mark:
    return Look(labels=oval("ring", RADIUS + 7, RADIUS + 7)), *spot


@lru_cache(maxsize=4096)
def _node_look(letter: str, route: str, tone: str) -> Look:
    link = line(route, f"{tone} thin" if tone else "") if route else ""
    face = oval(f"face {tone}") + shapes.letters(letter or "root", room=80)
    return Look("" if tone else link, link if tone else "", face)


def _our_sheet(trie: Trie, timeline: Timeline) -> Sheet:
    prefixes = list(islice(prefixes_of(trie), MOST_NODES + 1))
    # As far down the trie as each node of the search gets, and whether it is still on.
    live: list[tuple[str, TrieNode | None]] = [("", trie.root)]
    for parent, letters in zip(timeline.parents[1:], timeline.letters[1:], strict=True):
        prefix, above = live[parent]
        below = above and above.follow(letters)
        live.append((prefix + letters, below) if below else (prefix, None))
    if len(prefixes) > MOST_NODES:
        return _branch_sheet(trie, timeline, [prefix for prefix, _ in live])
    sheet, spots = laid_out(prefixes)
    at = timeline.clock.of_step

    def mark(prefix: str, tone: str = "") -> Mark:
        return node_mark(prefix[-1:], spots[prefix], spots[prefix[:-1]], tone)

    for prefix in prefixes:
        grown, marked = _times(timeline, prefix)
        sheet.add(mark(prefix), at[grown])
        if prefix in trie:
            sheet.add(ring_mark(spots[prefix]), at[marked])
    sheet.add(mark("", "path"))
    for node, (prefix, below) in enumerate(live):
        for end in range(len(timeline.letters[node]) if below else 0):
            sheet.add(mark(prefix[: len(prefix) - end], "path"), *timeline.span(node))
    cue = cache(lambda prefix, on: sheet.cue(mark(prefix, "here" if on else "path")))
    cues = [cue(prefix, below is not None) for prefix, below in live]
    sheet.focus = timeline.following(cues)
    return sheet


def _times(timeline: Timeline, prefix: str) -> tuple[int, int]:
    """The steps at which a node is grown and ringed: at once, in a finished trie."""
    if not timeline.grown:
        return 0, 0
    return timeline.grown.get(prefix, 0), timeline.found.get(prefix, len(timeline))


def _branch_sheet(trie: Trie, timeline: Timeline, live: list[str]) -> Sheet:
    legend = f"{len(trie):,} words: only the branch in use, and its children"
    sheet = Sheet("Trie", legend, "drawing", FAN * ACROSS + 30, 3 * DOWN)

    @cache
    def marks(prefix: str, step: int) -> list[Mark]:
        children = sorted((trie.root.follow(prefix) or trie.root).children)
        below = [prefix + letter for letter in children]
        below = [each for each in below if _times(timeline, each)[0] <= step]
        drawn = dict(_fan(prefix, below))
        sheet.height = max(sheet.height, *(y + DOWN // 2 for *_, y in drawn.values()))
        words = [p for p in drawn if p in trie and _times(timeline, p)[1] <= step]
        return [*drawn.values(), *(ring_mark(drawn[word][1:]) for word in words)]

    shown = None
    for step, (_, node, _) in enumerate(timeline.moves()):
        if (state := (live[node], step if timeline.grown else 0)) != shown:
            sheet.replace("trie", marks(*state), timeline.clock.of_step[step])
            shown = state
    return sheet


def _fan(prefix: str, children: Sequence[str]) -> Iterator[tuple[str, Mark]]:
    """The end of a branch across the top, and its children in rows below."""
    above, first = (72, 45), max(0, len(prefix) + 1 - FAN)
    for column, end in enumerate(range(first, len(prefix) + 1)):
        spot, tone = (72 + column * ACROSS, 45), "path" if prefix[end:] else "here"
        letter = "…" if first and not column else prefix[:end][-1:]
        yield prefix[:end], node_mark(letter, spot, above, tone)
        above = spot
    for number, child in enumerate(children):
        row, column = divmod(number, FAN)
        x, y = 72 + column * ACROSS, 145 + 100 * row
        detour = f"H{12 - x}V{95 - y}" if row else ""  # round the rows above
        route = f"M0 0v-50{detour}H{above[0] - x}v-50"
        yield child, (_node_look(child[-1], route, ""), x, y)


def _their_sheet(timeline: Timeline) -> Sheet:
    """Each node stays where it is first met. Any other edge to it is an arrow."""
    tries = timeline.facts.tries
    parents, routes = _spanning_tree(tries)
    order = sorted(parents, key=routes.__getitem__)
    numbers = {node: number for number, node in enumerate(order)}
    sheet, places = _laid_out([numbers.get(parents[node], 0) for node in order])
    if any(_extra_edges(trie.nodes, parents, routes) for trie in tries):  # Make room.
        places = [(2 * x, 2 * y) for x, y in places]
        sheet.width, sheet.height = 2 * sheet.width, 2 * sheet.height
    spots = dict(zip(order, places, strict=True))
    clock = timeline.clock
    sheet.heading, sheet.focus = "Your trie", [NONE] * len(clock)
    cut = min(clock.at(timeline.facts.detail_ends), len(clock))
    times = [*(min(clock.at(trie.moment), cut) for trie in tries), cut]
    for (_, nodes, here), (first, end) in zip(tries, pairwise(times), strict=True):
        sheet.replace("trie", _their_marks(nodes, spots, parents, routes), first)
        if here in nodes and here in spots:
            halo = Look(faces=oval("halo", RADIUS + 1, RADIUS + 1))
            sheet.focus[first:end] = [sheet.cue((halo, *spots[here]))] * (end - first)
    if cut < len(clock):
        sheet.width = max(sheet.width, 400)
        middle = sheet.width // 2, sheet.height // 2
        sheet.replace("trie", [(Look(shapes.text(TOO_LONG, "axis")), *middle)], cut)
        sheet.focus[cut:] = [sheet.cue((Look(), *middle))] * (len(clock) - cut)
    return sheet


def _spanning_tree(
    tries: Sequence[TheirTrie],
) -> tuple[dict[int, int], dict[int, tuple[str, ...]]]:
    """For each node, the parent and the letters by which it is first reached."""
    parents: dict[int, int] = {}
    routes: dict[int, tuple[str, ...]] = {}
    for _, nodes, _ in tries:
        queue = list(islice(nodes, 1))
        for root in queue:
            parents.setdefault(root, NONE)
            routes.setdefault(root, ())
        seen = set(queue)
        for node in queue:
            for letter, child in nodes[node].children.items():
                if child in nodes and child not in seen:
                    seen.add(child)
                    queue.append(child)
                    parents.setdefault(child, node)
                    routes.setdefault(child, (*routes[node], letter))
    return parents, routes


def _their_marks(
    nodes: Mapping[int, TheirNode],
    spots: Mapping[int, Spot],
    parents: Mapping[int, int],
    routes: Mapping[int, tuple[str, ...]],
) -> Iterator[Mark]:
    drawn = {node: nodes[node] for node in nodes if node in spots}
    extras = _extra_edges(drawn, parents, routes)
    arriving = Counter(c for node in drawn.values() for c in node.children.values())
    for node, (_, is_word) in drawn.items():
        spot, letter, above = spots[node], "".join(routes[node][-1:]), parents[node]
        is_joined = above in drawn and drawn[above].children.get(letter) == node
        yield node_mark(letter, spot, spots[above] if is_joined else spot)
        if is_word:
            yield ring_mark(spot)
        if arriving[node] > bool(letter):
            yield Look(labels=shapes.badge("shared", "back", 0, 40)), *spot
    for (node, child), letters in extras.items():
        (x, y), (to_x, to_y) = spots[node], spots[child]
        end = to_x - x, to_y - y
        arrow = shapes.arrow(end, 90, RADIUS, "extra", has_head=True)
        middle = shapes.bent((0, 0), end, 45) if any(end) else (0, -76)
        label = shapes.badge(" ".join(letters), "back", *map(round, middle))
        yield Look(links=arrow, labels=label), x, y


def _extra_edges(
    nodes: Mapping[int, TheirNode],
    parents: Mapping[int, int],
    routes: Mapping[int, tuple[str, ...]],
) -> dict[tuple[int, int], list[str]]:
    """The letters of the edges that a true tree would not have."""
    extras: dict[tuple[int, int], list[str]] = {}
    for node, (children, _) in nodes.items():
        for letter, child in children.items():
            first = parents.get(child), routes.get(child, ())[-1:]
            if child in nodes and first != (node, (letter,)):
                extras.setdefault((node, child), []).append(letter)
    return extras
