"""Students' answers to the homework, written from its questions alone."""

import ast
import re
from textwrap import dedent

from boggle_edu import Board

MOVES = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}
MOVES |= {a + b: (MOVES[a][0], MOVES[b][1]) for a in "NS" for b in "WE"}

# A student's answers. They share no code with the package, and use no recursion.
PATHS = """
def paths(grid, keep, moves=None, wrap_rows=False, wrap_columns=False):
    moves = moves or [(d, r) for d in (-1, 0, 1) for r in (-1, 0, 1)]
    height, width = len(grid), len(grid[0])
    stack = [([(r, c)], grid[r][c]) for r in range(height) for c in range(width)]
    while stack:
        path, text = stack.pop()
        if keep(text):
            yield text
            ends = {(path[-1][0] + d, path[-1][1] + r) for d, r in moves}
            ends = {(r % height if wrap_rows else r, c) for r, c in ends}
            for r, c in {(r, c % width if wrap_columns else c) for r, c in ends}:
                if 0 <= r < height and 0 <= c < width and (r, c) not in path:
                    stack.append(([*path, (r, c)], text + grid[r][c]))

def live(words):
    return {w[:n] for w in words for n in range(len(w) + 1)}.__contains__
"""
COUNT_REGIONS = """
def count_regions(grid):
    left = {(r, c) for r in range(len(grid)) for c in range(len(grid[0]))}
    count = 0
    while left:
        count, stack = count + 1, [left.pop()]
        while stack:
            r, c = stack.pop()
            for y, x in left & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}:
                if grid[y][x] == grid[r][c]:
                    left.remove((y, x))
                    stack.append((y, x))
    return count
"""
FUNCTIONS = {
    "count_live_paths": """
        def count_live_paths(grid, words):
            return len(list(paths(grid, live(words))))""",
    "find_words": """
        def find_words(grid, words):
            return set(paths(grid, live(words))) & set(words)""",
    "increasing_words": """
        def increasing_words(grid):
            rising = set(paths(grid, lambda text: text[-2:-1] < text[-1]))
            return sorted(sorted(w for w in rising if len(w) > 2), key=len)""",
    "house_words": """
        def house_words(grid, words):
            found = paths(grid, live(words), {moves}, {wrap_rows}, {wrap_columns})
            return [w for w in set(found) & set(words) if len(w) >= {shortest}]""",
    "blank_words": """
        def blank_words(grid, trie):
            words, stack = [], [("", trie)]
            while stack:
                text, node = stack.pop()
                words += [text[:-1]] * text.endswith({end!r})
                stack += [(text + letter, node[letter]) for letter in node]
            def fits(text, word):
                same = all(t in (w, {blank!r}) for t, w in zip(text, word))
                return same and len(text) <= len(word)
            def keep(text):
                is_live = any(fits(text, word) for word in words)
                return is_live and text.count({blank!r}) <= {step}
            texts = set(paths(grid, keep, {moves}))
            return {{w for w in words for t in texts if len(t) == len(w) if fits(t, w)}}
        """,
    "count_slopes": """
        def count_slopes(grid):
            def keep(t):
                return len(t) < 2 or 1 <= {sign} * (int(t[-1]) - int(t[-2])) <= {step}
            return sum(len(t) >= {shortest} for t in paths(grid, keep, {moves}))""",
}


def read(pattern, question):
    match = re.search(pattern, question)
    return ast.literal_eval(match[1]) if match else None


def rules_of(question):
    return {
        "moves": read(r"are `(\[.*?\])`", question),
        "wrap_rows": "top and bottom edges are joined" in question,
        "wrap_columns": "left and right edges are joined" in question,
        "shortest": read(r"(\d)(?: letters| or more)", question),
        "end": read(r"key `('.')`", question),
        "blank": read(r"tile `('.')`", question),
        "sign": 1 if "**larger**" in question else -1,
        "step": read(r"most \*\*(\d)", question),
    }


def trace(name, question):
    rows = re.findall(r"^\| \*\*\d\*\* \| (.*) \|$", question, re.M)
    grid = [row.split(" | ") for row in rows]
    tiles = {(r, c): t for r, row in enumerate(grid) for c, t in enumerate(row)}
    order = re.search(r"\*\*([NESW, ]+)\*\*", question)[1].split(", ")
    words = read(r"words `(\[.*?\])`", question)
    start = (1, 1) if words else read(r"cell `(\(\d, \d\))`", question)
    entered, stack = [], [[start]]
    while stack:
        *before, cell = path = stack.pop()
        if cell not in tiles or cell in before:
            continue
        text = "".join(map(tiles.get, path))
        if name == "fill_order" and cell not in entered and len(set(text)) == 1:
            entered.append(cell)
        elif name == "search_order" and any(word.startswith(text) for word in words):
            entered.append(text)
        else:
            continue
        moves = [MOVES[direction] for direction in reversed(order)]
        stack += [[*path, (cell[0] + down, cell[1] + right)] for down, right in moves]
    return entered


def answer(name, question, **misread):
    """The cell that a good student writes, seeing only the question."""
    if name == "count_regions":
        return COUNT_REGIONS
    if name == "cost":
        return "It depends."
    if name in FUNCTIONS:
        return PATHS + dedent(FUNCTIONS[name]).format(**rules_of(question) | misread)
    return f"{name} = {trace(name, question)}"


def run_cells(*sources):
    namespace = {"__name__": "__main__", "Board": Board}
    for source in sources:
        exec(compile(source, "<cell>", "exec"), namespace)
    return namespace


def only_barring_the_last_cell(code):
    return code.replace("(r, c) not in path", "(r, c) not in path[-2:]")


def without_pruning(code):
    return code.replace("live(words), [", "bool, [")
