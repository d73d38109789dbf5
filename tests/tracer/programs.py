"""Searches made by mixing styles at random. Some are wrong, as a learner's may be."""

import linecache
from textwrap import dedent, indent

from boggle_edu import TreeNode
from boggle_edu.runner.judge import ListNode

HEAD = "import heapq\nfrom collections import *\nfrom functools import cache\n"
# How marks are made: set up, test, mark and unmark.
GRID_MARKS = [
    ("seen = set()", "(r, c) in seen", "seen.add((r, c))", "seen.discard((r, c))"),
    ("seen = []", "[r, c] in seen", "seen.append([r, c])", "seen.pop()"),
    ("seen = {}", "seen.get((r, c))", "seen[r, c] = len(seen) + 1", "del seen[r, c]"),
    (
        "seen = defaultdict(bool)",
        "seen[r, c]",
        "seen[r, c] = True",
        "seen[r, c] = False",
    ),
    (
        "seen = [[False] * w for _ in g]",
        "seen[r][c]",
        "seen[r][c] = True",
        "seen[r][c] = False",
    ),
    ("seen = [[0] * w] * h", "seen[r][c] != 0", "seen[r][c] += 1", "seen[r][c] -= 1"),
    ("pass", "g[r][c] == '#'", "g[r][c] = '#'", "g[r][c] = '1'"),
]
VERTEX_MARKS = [
    ("seen = set()", "v in seen", "seen.add(v)"),
    ("seen = [0] * 5", "seen[v]", "seen[v] = 1"),
    ("seen = {}", "v in seen", "seen[v] = len(seen)"),
]
FRONTIERS = [
    ("[START]", "todo.pop()", "todo.append(NEW)"),
    ("[START]", "todo.pop(0)", "todo += [NEW]"),
    ("deque([START])", "todo.popleft()", "todo.append(NEW)"),
    ("[START]", "heapq.heappop(todo)", "heapq.heappush(todo, NEW)"),
]


def defined(source, name="solve"):
    """The function `name`, as a notebook's cell would define it."""
    source = HEAD + dedent(source)
    file, names = f"<cell {hash(source)}>", {"__name__": "learner"}
    linecache.cache[file] = len(source), None, source.splitlines(True), file
    exec(compile(source, file, "exec"), names)
    return names[name]


def function(header, *lines):
    return f"def {header}:\n" + indent("\n".join(lines), "    ")


def guarded(rng, refusals, body, refuse):
    """`body` behind the `refusals`, in one of four styles."""
    either = " or ".join(refusals)
    neither = " and ".join(f"not ({each})" for each in refusals)
    return rng.choice(
        [
            [f"if {either}:", f"    {refuse}", *body],
            [*(f"if {each}: {refuse}" for each in refusals), *body],
            ["if (" + "\n    or ".join(refusals) + "):", f"    {refuse}", *body],
            [f"if {neither}:", *(indent(line, "    ") for line in body), refuse],
        ]
    )


def grid_search(rng):
    set_up, is_marked, mark, unmark = rng.choice(GRID_MARKS)
    off = rng.choice(
        ["not (0 <= r < h and 0 <= c < w)", "r >= h or c >= w or min(r, c) < -1"]
    )
    refusals = [off, is_marked, "g[r][c] == '0'"]
    moves = "for a, b in (r, c + 1), (r + 1, c), (r, c - 1):"
    if rng.random() < 0.6:
        header, call = rng.choice(
            [("r, c", "a, b"), ("c, r", "b, a"), ("cell", "(a, b)")]
        )
        body = [mark, "size = 1", moves, f"    size += go({call})"]
        body += [*rng.choice([[], [unmark]]), "return size"]
        unpack = ["r, c = cell"] if header == "cell" else []
        lines = [
            function(
                f"go({header})", *unpack, *guarded(rng, refusals, body, "return 0")
            )
        ]
        lines += ["a = b = 0", f"return go({call})"]
    else:
        start, take, put = rng.choice(FRONTIERS)
        item, new = rng.choice([("r, c", "(a, b)"), ("d, r, c", "(d + 1, a, b)")])
        body = [mark, moves, "    " + put.replace("NEW", new)]
        loop = [f"{item} = {take}", *guarded(rng, refusals, body, "continue")]
        lines = [
            "d = a = b = 0",
            f"todo = {start.replace('START', new)}",
            "while todo:",
        ]
        lines += [indent(line, "    ") for line in loop]
    grid = [["1", "1", rng.choice("01")], rng.choices("011", k=3)]
    return function("solve(g)", "h, w = len(g), len(g[0])", set_up, *lines), [grid]


def graph_search(rng):
    lists = [[1, 2], *(rng.sample(range(5), rng.randrange(3)) for _ in range(4))]
    weighted = {v: [(w, 7 + w) for w in ends] for v, ends in enumerate(lists)}
    rows = [[v, w, 7 + w] for v, ends in enumerate(lists) for w in ends]
    matrix = [[int(w != v and w in lists[v]) for w in range(5)] for v in range(5)]
    graph, loop = rng.choice(
        [
            (lists, "for w in g[v]:"),
            (dict(enumerate(map(set, lists))), "for w in g.get(v, ()):"),
            (weighted, "for w, cost in g[v]:"),
            ({v: dict(pairs) for v, pairs in weighted.items()}, "for w in g[v]:"),
            (rows, "for w in [b for a, b, _ in g if a == v]:"),
            (matrix, "for w in [w for w in range(5) if g[v][w]]:"),
        ]
    )
    set_up, is_marked, mark = rng.choice(VERTEX_MARKS)
    if rng.random() < 0.5:
        body = [mark, loop, "    go(w, depth + 1)", "order.append(v)"]
        lines = [function("go(v, depth)", *guarded(rng, [is_marked], body, "return"))]
        lines.append("go(0, 0)")
    else:
        start, take, put = rng.choice(FRONTIERS)
        item, new = rng.choice([("v", "w"), ("d, v", "(d + 1, w)")])
        body = [mark, "order.append(v)", loop, "    " + put.replace("NEW", new)]
        inside = [f"{item} = {take}", *guarded(rng, [is_marked], body, "continue")]
        lines = ["d = w = 0", f"todo = {start.replace('START', new)}", "while todo:"]
        lines += [indent(line, "    ") for line in inside]
    return function("solve(g)", "order = []", set_up, *lines, "return order"), [graph]


def tree_search(rng):
    change = ["node.val += 1", "node.left, node.right = node.right, node.left"]
    change += ["node.right = None", "node.left = node.left or node.right", "pass"]
    body = ["a = solve(node.left, seen)", "b = solve(node.right, seen)"]
    body.insert(rng.randrange(3), rng.choice(change))
    body.append(rng.choice(["return 1 + max(a, b)", "return a or b or node.val"]))
    body.insert(
        0, rng.choice(["seen[node] = len(seen)", "seen[node, 1] = node", "pass"])
    )
    if rng.random() < 0.4:
        body.insert(2, "if solve(node.right, {}) > 1 or (n := node.val) > 4: return 9")
    lines = guarded(rng, ["node is None"], body, "return 0")
    root = TreeNode.from_list([1, 2, 3, *rng.choices([4, 5, None], k=3)])
    return function("solve(node, seen)", *lines), [root, {}]


def list_change(rng):
    turn = [
        "head.next, last, head = last, head, head.next",
        "head.next = head.next and head.next.next; head = head.next",
        "rest = head.next\n    head.next = last\n    last = head\n    head = rest",
    ]
    lines = ["last = None", "while head:", "    " + rng.choice(turn), "return last"]
    return function("solve(head)", *lines), [
        ListNode.from_list(range(rng.randint(2, 5)))
    ]


def choices(rng):
    keep = rng.choice(
        ["out.append(path[:])", "out.append(tuple(path))", "yield path[:]"]
    )
    call = "yield from go(i + 1)" if "yield" in keep else "go(i + 1)"
    body = ["for i in range(start, n):", "    path.append(i)", f"    {call}"]
    body += rng.choice([["    path.pop()"], ["    del path[-1]"], []])
    last = "return list(go(0))" if "yield" in keep else "go(0); return out"
    lines = ["path, out = [], []", function("go(start)", keep, *body), last]
    return function("solve(n)", *lines), [rng.randint(2, 3)]


GENERATORS = {
    grid_search: "board",
    graph_search: "graph",
    tree_search: "nodes",
    list_change: "nodes",
    choices: "calls",
}
