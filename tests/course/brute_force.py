"""Answers to the exercises by the slowest plain method, sharing no code with them."""

import re
from itertools import combinations_with_replacement, pairwise, permutations, product
from string import ascii_lowercase

import oracle
from oracle import touch


def cells(grid):
    return list(product(range(len(grid)), range(len(grid[0]))))


def is_legal_path(grid, path):
    is_joined = all(touch(*pair) for pair in pairwise(path))
    return is_joined and len(set(path) & set(cells(grid))) == len(path)


def steps_between(places, is_step):
    """The number of steps from each place to each that it can reach (Floyd's way)."""
    far = {a: {b: 1 for b in places if is_step(a, b)} | {a: 0} for a in places}
    for middle, start in product(places, repeat=2):
        if middle in far[start]:
            for end, rest in far[middle].items():
                total = far[start][middle] + rest
                far[start][end] = min(far[start].get(end, total), total)
    return far


def spread(grid, may_step, diagonals=False):
    """Where each cell can get to, if `may_step(tile, next_tile)`."""

    def is_step(a, b):
        return touch(a, b, diagonals) and may_step(grid[a[0]][a[1]], grid[b[0]][b[1]])

    return steps_between(cells(grid), is_step)


def regions(grid, tile=None):
    reach = spread(grid, lambda one, other: one == other)
    return {frozenset(reach[r, c]) for r, c in reach if tile in (None, grid[r][c])}


def region_of(grid, cell):
    return next(region for region in regions(grid) if cell in region)


def painted(grid, region, tile):
    return [
        [tile if (r, c) in region else old for c, old in enumerate(row)]
        for r, row in enumerate(grid)
    ]


def surrounded(board):
    inner = set(product(range(1, len(board) - 1), range(1, len(board[0]) - 1)))
    caught = {cell for each in regions(board, "O") if each <= inner for cell in each}
    return painted(board, caught, "X")


def two_oceans(heights):
    bottom, right = max(cells(heights))
    return [
        list(cell)
        for cell, reach in spread(heights, lambda one, other: one >= other).items()
        if any(0 in end for end in reach)
        and any(r == bottom or c == right for r, c in reach)
    ]


def longest_climb(matrix):
    length, ends = 0, cells(matrix)
    while ends:
        length += 1
        ends = {
            (r, c)
            for (r, c), (y, x) in product(cells(matrix), ends)
            if touch((r, c), (y, x), False) and matrix[y][x] < matrix[r][c]
        }
    return length


def crossing(grid):
    reach = spread(grid, lambda one, other: one == other == 0, diagonals=True)[0, 0]
    goal = max(cells(grid))
    return reach[goal] + 1 if goal in reach and grid[0][0] == 0 else -1


def ladder_length(begin, end, words):
    def is_step(one, other):
        changes = sum(a != b for a, b in zip(one, other, strict=True))
        return changes == 1 and other in words

    return steps_between({begin, *words}, is_step)[begin].get(end, -1) + 1


def queens(n):
    return [
        ["." * c + "Q" + "." * (n - 1 - c) for c in columns]
        for columns in permutations(range(n))
        if len({c + r for r, c in enumerate(columns)}) == n
        and len({c - r for r, c in enumerate(columns)}) == n
    ]


def an_order(count, pairs):
    """A course needs more courses, at any remove, than any course that it needs."""
    needs = steps_between(range(count), lambda a, b: [a, b] in pairs)
    has_cycle = any(course in needs[earlier] for course, earlier in pairs)
    return [] if has_cycle else sorted(needs, key=lambda course: len(needs[course]))


def shared_start(texts):
    return max(set.intersection(*({"", *prefixes([text])} for text in texts)), key=len)


def spelling(grid, word):
    paths = oracle.paths(grid, keep=word.startswith)
    return [path for path in paths if oracle.spell(grid, path) == word]


def blank_words(grid, words):
    def starting(text):
        return [word for word in words if re.match(text.replace("?", "."), word)]

    texts = {oracle.spell(grid, path) for path in oracle.paths(grid, keep=starting)}
    return {word for text in texts for word in starting(text) if len(word) == len(text)}


def hill_words(grid):
    def shape(text):
        return "".join("=/\\"[(a < b) - (a > b)] for a, b in pairwise(text))

    paths = oracle.paths(grid, keep=lambda t: re.fullmatch(r"(/+\\*)?", shape(t)))
    words = {oracle.spell(grid, path) for path in paths}
    return sorted(sorted(word for word in words if "\\" in shape(word)), key=len)


def walks(graph, start):
    """Every path from `start` that repeats no vertex, the shortest first."""
    level = [[start]]
    while level:
        yield from level
        level = [[*p, v] for p in level for v in graph[p[-1]] if v not in p]


def distances(graph, start):
    return {path[-1]: len(path) - 1 for path in reversed(list(walks(graph, start)))}


def has_cycle(graph):
    return any(v in graph[path[-1]] for v in graph for path in walks(graph, v))


def maze_moves(grid, start, goal):
    cells = product(range(len(grid)), range(len(grid[0])))
    floor = [cell for cell in cells if oracle.spell(grid, [cell]) == "."]
    graph = {a: [b for b in floor if oracle.touch(a, b, False)] for a in floor}
    return distances(graph, start).get(goal)


def dial_words(dials):
    texts = product(set("".join(dials)), repeat=len(dials))
    return ["".join(text) for text in texts if all(map(str.count, dials, text))]


def pick(tiles, size):
    orders = map(list, permutations(tiles, size))
    return [order for order in orders if order == sorted(order, key=tiles.index)]


def sentences(text, words):
    gaps = product(["", " "], repeat=len(text) - 1)
    spaced = ("".join(map(str.__add__, text, [*each, ""])) for each in gaps)
    return [line for line in spaced if set(line.split()) <= set(words)]


def count_sudokus(grid):
    def corners_differ(a, b):
        return len({*a[:2], *b[:2]}) == 4

    rows = [
        [p for p in permutations("1234") if re.match(pattern, "".join(p))]
        for pattern in ("".join(map(str, row)).replace("0", ".") for row in grid)
    ]
    return sum(
        corners_differ(a, b)
        and corners_differ(c, d)
        and all(len(set(column)) == 4 for column in zip(a, b, c, d, strict=True))
        for a, b, c, d in product(*rows)
    )


def near_words(words, typed, budget):
    letters, near = set("".join(words)), {typed}
    for _ in range(budget):
        for a, b in [(t[:i], t[i:]) for t in near for i in range(len(t) + 1)]:
            near |= {a + b[1:], a + b[1:2] + b[:1] + b[2:]}
            near |= {a + letter + rest for letter in letters for rest in (b, b[1:])}
    return near & set(words)


def words_left(words, unwanted):
    return [word for word in sorted(words) if word != unwanted]


def shortest_starts(words):
    def is_unique(prefix):
        return sum(word.startswith(prefix) for word in words) == 1

    starts = {word: [word[: n + 1] for n in range(len(word))] for word in words}
    return {word: next(filter(is_unique, starts[word]), word) for word in words}


def prefixes(words):
    return {word[: end + 1] for word in words for end in range(len(word))}


def searched(calls):
    """Each text that is searched for, with the words that are stored by then."""
    for at, (method, text) in enumerate(calls):
        if method == "search":
            yield text, {word for kind, word in calls[:at] if kind == "insert"}


def addresses(node, address=""):
    """Each node of a tree under its address, such as "LR" for left and then right."""
    if node is None:
        return {}
    left, right = (
        addresses(node.left, address + "L"),
        addresses(node.right, address + "R"),
    )
    return left | {address: node} | right


def values(root):
    """From left to right."""
    return [node.val for node in addresses(root).values()]


def mirror(node):
    return node and type(node)(node.val, mirror(node.right), mirror(node.left))


def longest_path(root):
    pairs = product(addresses(root), repeat=2)
    return max(len(a) + len(b) - 2 * len(shared_start([a, b])) for a, b in pairs)


def levels(root):
    nodes = addresses(root)
    depths = sorted(set(map(len, nodes)))
    return [[nodes[at].val for at in nodes if len(at) == depth] for depth in depths]


def ancestor(root, p, q):
    nodes = addresses(root)
    return nodes[shared_start([at for at in nodes if nodes[at] in (p, q)])]


def nearest_leaf(root):
    nodes = addresses(root)
    leaves = [at for at in nodes if at + "L" not in nodes and at + "R" not in nodes]
    return min((len(at) + 1 for at in leaves), default=0)


def count_records(root):
    nodes = addresses(root)
    return sum(
        all(nodes[at[:n]].val < nodes[at].val for n in range(len(at))) for at in nodes
    )


def brackets(n):
    texts = {""}
    for _ in range(n):
        texts = {f"{t[:at]}(){t[at:]}" for t in texts for at in range(len(t) + 1)}
    return texts


def palindromes(s):
    pieces = {s[a:b] for a, b in product(range(len(s) + 1), repeat=2)}
    return [line.split() for line in sentences(s, [p for p in pieces if p == p[::-1]])]


def keypad(digits):
    keys = dict(zip(ascii_lowercase, "22233344455566677778889999", strict=True))
    letters = [letter for letter in keys if keys[letter] in digits]
    texts = product(letters, repeat=len(digits))
    return ["".join(text) for text in texts if "".join(map(keys.get, text)) == digits]


def bags(nums):
    counts = product(*([[n] * k for k in range(nums.count(n) + 1)] for n in set(nums)))
    return [[n for run in runs for n in run] for runs in counts]


def rotting(grid):
    reach = spread(grid, lambda one, other: one and other)
    rotten = [reach[r, c] for r, c in reach if grid[r][c] == 2]
    fresh = [(r, c) for r, c in reach if grid[r][c] == 1]
    times = [
        min((far[cell] for far in rotten if cell in far), default=-1) for cell in fresh
    ]
    return -1 if -1 in times else max(times, default=0)


BRUTE_FORCE = {
    "on_board": lambda grid, cell: cell in cells(grid),
    "neighbours": lambda grid, cell: [c for c in cells(grid) if touch(c, cell)],
    "legal_path": is_legal_path,
    "region_size": lambda grid, cell: len(region_of(grid, cell)),
    "connected": lambda grid, start, goal: goal in region_of(grid, start),
    "count_regions": lambda grid: len(regions(grid)),
    "count_paths": lambda grid, word: len(spelling(grid, word)),
    "word_paths": spelling,
    "leetcode79": lambda grid, word: bool(oracle.words_on(grid, [word], False)),
    **dict.fromkeys(["find_words", "gfg", "boggle"], oracle.words_on),
    "leetcode212": lambda grid, words: oracle.words_on(grid, words, False),
    "increasing_words": oracle.increasing_on,
    "leetcode200": lambda grid: len(regions(grid, "1")),
    "leetcode695": lambda grid: max(map(len, regions(grid, 1)), default=0),
    "leetcode733": lambda image, r, c, new: painted(
        image, region_of(image, (r, c)), new
    ),
    "leetcode130": surrounded,
    "leetcode417": two_oceans,
    "leetcode329": longest_climb,
    "leetcode1091": crossing,
    "leetcode46": lambda nums: [
        list(each) for each in product(nums, repeat=len(nums)) if set(each) == set(nums)
    ],
    "leetcode78": lambda nums: [
        [number for at, number in enumerate(nums) if bits >> at & 1]
        for bits in range(2 ** len(nums))
    ],
    "leetcode39": lambda candidates, target: [
        list(each)
        for size in range(1, target // min(candidates) + 1)
        for each in combinations_with_replacement(candidates, size)
        if sum(each) == target
    ],
    "leetcode51": queens,
    "leetcode207": lambda count, pairs: bool(an_order(count, pairs)),
    "leetcode210": an_order,
    "leetcode127": ladder_length,
    "beginnings": lambda calls: [t.startswith(tuple(w)) for t, w in searched(calls)],
    "lexicon": lambda calls: [text in words for text, words in searched(calls)],
    "blank_words": blank_words,
    "hill_words": hill_words,
    "distances": distances,
    "has_cycle": has_cycle,
    "maze_moves": maze_moves,
    "dial_words": dial_words,
    "pick": pick,
    "sentences": sentences,
    "count_sudokus": count_sudokus,
    "near_words": near_words,
    "words_left": words_left,
    "shortest_starts": shortest_starts,
    "cells_with": lambda grid, tile: [
        c for c in cells(grid) if oracle.spell(grid, [c]) == tile
    ],
    "largest_region": lambda grid: max(map(len, regions(grid))),
    "word_starts": lambda grid, word: {path[0] for path in spelling(grid, word)},
    "side_search": lambda grid, word: bool(oracle.words_on(grid, [word], False)),
    "paths_from": lambda grid, start: [p for p in oracle.paths(grid) if p[0] == start],
    "live_prefixes": lambda grid, words: oracle.words_on(grid, prefixes(words)),
    "known_starts": lambda words, texts: [
        max((shared_start([word, text]) for word in words), key=len) for text in texts
    ],
    "stored_words": lambda words, texts: [text for text in texts if text in words],
    "words_along": lambda grid, path, words: sorted(
        filter(oracle.spell(grid, path).startswith, words), key=len
    ),
    "words_from": lambda grid, start, words: {
        word for word in words for path in spelling(grid, word) if path[0] == start
    },
    "rising_words": oracle.increasing_on,
    "tree_sum": lambda root: sum(values(root)),
    "nearest_leaf": nearest_leaf,
    "count_records": count_records,
    "leetcode104": lambda root: len(levels(root)),
    "leetcode226": mirror,
    "leetcode543": longest_path,
    "leetcode98": lambda root: values(root) == sorted(set(values(root))),
    "leetcode102": levels,
    "leetcode236": ancestor,
    "leetcode22": brackets,
    "leetcode131": palindromes,
    "leetcode90": bags,
    "leetcode17": keypad,
    "leetcode994": rotting,
}
