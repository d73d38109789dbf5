"""Answers to the trace questions, from only the text and picture that a student sees.

Nothing here uses the package's searches. Paths come from brute force, and a search
in reading order meets them in sorted order.
"""

import re
from itertools import pairwise, permutations


def answer(name, text, subject):
    capitals = [word.lower() for word in re.findall(r"(?<!^)\b[A-Z]+\b", text)]
    items = ORACLES[name](text, capitals, subject)
    return ", ".join(map(str, items)).upper()


def cells_of(board):
    return {(r, c): t for r, row in enumerate(board.rows) for c, t in enumerate(row)}


def touch(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1


def paths_on(board, longest=4):
    """Each path of up to `longest` cells, with what it spells."""
    tiles = cells_of(board)
    return {
        path: "".join(map(tiles.get, path))
        for path in sorted(
            p for length in range(1, longest + 1) for p in permutations(tiles, length)
        )
        if all(touch(a, b) for a, b in pairwise(path))
    }


def live_paths(board, words):
    paths = paths_on(board).items()
    return {p: text for p, text in paths if any(w.startswith(text) for w in words)}


def neighbours(text, _, board):
    cell = tuple(map(int, re.findall(r"\d", text)))
    return [tile for other, tile in cells_of(board).items() if touch(cell, other)]


def paths_to_a_word(_, words, board):
    spelled = list(live_paths(board, words).values())
    return spelled[: spelled.index(words[0]) + 1]


def leave_steps(_, words, board):
    paths = live_paths(board, words)
    after_every_cell = (9, 9)  # so that a path sorts after those that extend it
    return [paths[p] for p in sorted(paths, key=lambda p: (*p, after_every_cell))]


def increasing(_, __, board):
    spelled = set(paths_on(board).values())
    words = [w for w in spelled if len(w) >= 3 and list(w) == sorted(set(w))]
    return sorted(sorted(words), key=len)


def set_of_ends(_, capitals, board):
    paths = paths_on(board, 3)
    return sorted({path[-1] for path in paths if paths[path] == capitals[0]})


def next_orders(_, capitals, __):
    rack, found = capitals
    orders = ["".join(order) for order in permutations(rack)]
    return orders[orders.index(found) + 1 :][:2]


def prefixes(words):
    return {word[:end] for word in words for end in range(len(word) + 1)}


def nodes_deleted(_, capitals, __):
    *words, unwanted = capitals
    return sorted(prefixes(words) - prefixes(set(words) - {unwanted}))


def depth_first(links, start):
    """The route to each vertex in the order of entering, and the order of leaving."""
    routes, left, route = {start: [start]}, [], [start]
    while route:
        if fresh := [other for other in links[route[-1]] if other not in routes]:
            route = routes[fresh[0]] = [*route, fresh[0]]
        else:
            left.append(route[-1])
            route = route[:-1]
    return routes, left


def island_routes(board, start):
    land = {cell: tile for cell, tile in cells_of(board).items() if tile != "~"}
    links = {
        tile: filter(
            None, map(land.get, [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)])
        )
        for (r, c), tile in land.items()
    }
    return depth_first({tile: list(each) for tile, each in links.items()}, start)[0]


def links_of(graph):
    return {vertex: sorted(graph.neighbours(vertex)) for vertex in graph}


def start_of(text):
    return re.search(r"starts at (\w)", text)[1]


def breadth_first(text, _, graph):
    order = [start_of(text)]
    for vertex in order:
        order += [other for other in links_of(graph)[vertex] if other not in order]
    return order


def tree_order(text, _, node):
    if node is None:
        return []
    parts = [tree_order(text, _, node.left), tree_order(text, _, node.right)]
    asked = re.search(r"(pre|in|post)order", text)[1]
    parts.insert(["pre", "in", "post"].index(asked), [node.val])
    return [value for part in parts for value in part]


ORACLES = {
    "neighbours": neighbours,
    "order-of-entering": lambda text, _, b: island_routes(b, start_of(text).lower()),
    "stack": lambda text, names, b: island_routes(b, start_of(text).lower())[names[-1]],
    "paths-to-a-word": paths_to_a_word,
    "leave-steps": leave_steps,
    "pruned-paths": lambda _, words, board: live_paths(board, words).values(),
    "trie-nodes": lambda _, words, __: [len(prefixes(words))],
    "order-of-finds": lambda _, ws, b: [w for w in paths_on(b).values() if w in ws],
    "increasing-words": increasing,
    "set-of-ends": set_of_ends,
    "breadth-first": breadth_first,
    "order-of-leaving": lambda text, _, g: depth_first(links_of(g), start_of(text))[1],
    "next-orders": next_orders,
    "nodes-deleted": nodes_deleted,
    "tree-order": tree_order,
}
