"""Functions that no solver of ours answers, since a seed draws the rules of each.

Each task's solution is a template. Its right values give the answers, and each known
mistake is a change to those values, which the task's cases must then catch.
"""

import random
from textwrap import dedent
from typing import Any

from boggle_edu.board import AROUND
from boggle_edu.course.homework.checks import LINES_ALLOWED, Template, function_checks
from boggle_edu.course.homework.task import Arguments, Task

LEAPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))
LANDINGS = {  # where a move ends, when these edges are joined
    "left and right": "row + down, (column + right) % width",
    "top and bottom": "(row + down) % height, column + right",
}
COST = """
**Cost.** A call may run {lines:,} lines of Python, on a grid of up to {side}×{side}. So
leave a path as soon as it cannot count. The visible checks try a grid of that size.
"""
MARKING = {"barred": "used", "unmark": "used.discard(cell)"}
MARKING_MISTAKES = {
    "reuses-a-cell": {"barred": "()"},
    "bars-only-the-last-cell": {"barred": "[previous]"},
    "never-unmarks": {"unmark": "pass"},
}
MEANINGS = {  # of the mistakes that only these tasks have
    "bars-only-the-last-cell": "A path never steps straight back, but it may come "
    "round to a cell that it used earlier.",
    "usual-moves": "It moves to all eight neighbours, and not by this task's moves.",
    "swapped-moves": "It reads each move as (right, down), and not as (down, right).",
    "edges-not-joined": "No move goes off one edge and comes in at the other.",
    "wrong-edges-joined": "Moves cross edges that are not joined.",
    "wrong-blank-limit": "A word may use the wrong number of blank tiles.",
    "wrong-step-limit": "The largest step between two digits is wrong.",
    "equal-digits": "The search lets a digit follow an equal one.",
    "wrong-way": "The digits of a slope change in the wrong direction.",
}

HOUSE_WORDS = """
    height, width = len(grid), len(grid[0])
    cells = [(row, column) for row in range(height) for column in range(width)]

    def spells(cell, previous, rest, used):
        row, column = cell
        if grid[row][column] != rest[0]:
            return False
        if len(rest) == 1:
            return True
        used.add(cell)
        for down, right in {moves}:
            other = ({landing})
            is_free = other in cells and other not in {barred}
            if is_free and spells(other, cell, rest[1:], used):
                return True
        {unmark}
        return False

    return [
        word
        for word in words
        if len(word) >= {shortest}
        if any(spells(cell, None, word, set()) for cell in cells)
    ]
"""
BLANK_WORDS = """
    tiles = {{
        (row, column): tile
        for row, line in enumerate(grid)
        for column, tile in enumerate(line)
    }}
    found = set()

    def visit(cell, previous, parent, prefix, blanks, used):
        blanks += tiles[cell] == {blank!r}
        if blanks > {most}:
            return
        used.add(cell)
        for letter, node in parent.items():
            if letter != {end!r} and tiles[cell] in (letter, {blank!r}):
                if {end!r} in node:
                    found.add(prefix + letter)
                for down, right in {moves}:
                    other = (cell[0] + down, cell[1] + right)
                    if other in tiles and other not in {barred}:
                        visit(other, cell, node, prefix + letter, blanks, used)
        {unmark}

    for cell in tiles:
        visit(cell, None, trie, "", 0, set())
    return found
"""
COUNT_SLOPES = """
    digits = {{
        (row, column): int(tile)
        for row, tiles in enumerate(grid)
        for column, tile in enumerate(tiles)
    }}

    def count(path):
        cell, total = path[-1], int(len(path) >= {length})
        for down, right in {moves}:
            other = (cell[0] + down, cell[1] + right)
            if other in digits and other not in path and {least} <= {change} <= {step}:
                total += count([*path, other])
        return total

    return sum(count([cell]) for cell in digits)
"""


def house_words(chance: random.Random) -> Task:
    """Dictionary Boggle with other moves, on a board whose edges are joined."""
    moves = sorted(chance.sample(AROUND, 4) + chance.sample(LEAPS, 2))
    shortest = chance.choice([2, 3, 4])
    joined, kept = chance.sample(list(LANDINGS), 2)
    question = f"""
        This house plays by its own rules. Write `house_words(grid, words)`, which
        returns the words that are on the grid, each once, in any order.

        - From a cell, the only moves, as `(down, right)`, are `{moves}`.
        - The {joined} edges are joined: a move off one comes in at the other.
          No move crosses the {kept} edges.
        - A word has at least {shortest} letters, and uses no cell twice.
    """
    rules = {"moves": moves, "landing": LANDINGS[joined], "shortest": shortest}
    everywhere = "(row + down) % height, (column + right) % width"
    mistakes = [
        *MARKING_MISTAKES.items(),
        *_wrong_moves(moves),
        ("edges-not-joined", {"landing": "row + down, column + right"}),
        ("wrong-edges-joined", {"landing": LANDINGS[kept]}),
        ("wrong-edges-joined", {"landing": everywhere}),
        *(("wrong-shortest-length", {"shortest": shortest + n}) for n in (-1, 1)),
    ]

    def draw(height: int, width: int, is_short: bool) -> Arguments:
        return _grid(chance, "abc", height, width), _words(chance, "abc", is_short)

    template = Template("house_words", "grid, words", HOUSE_WORDS, rules | MARKING)
    checks = function_checks(template, mistakes, draw, chance, (2, 3, 4))
    question = _with_cost(question, side=4)
    return Task(template.name, "House rules", 5, question, template.cell(), checks)


def blank_words(chance: random.Random) -> Task:
    """Dictionary Boggle with blank tiles. The words come only as a trie."""
    blank, end = chance.choice("?*_"), chance.choice("$.!")
    most, moves = chance.choice([1, 2]), sorted(chance.sample(AROUND, 6))
    question = f"""
        Write `blank_words(grid, trie)`, which returns the words of the trie that are on
        the grid, each once, in any order.

        - A node of the trie is a dict from a letter to a node. Where a word ends, it
          also has the key `{end!r}`. The words *a* and *ab* make
          `{_trie(["a", "ab"], end)}`.
        - The tile `{blank!r}` is blank, and stands for any letter. A word may use at
          most **{most}** of them, and uses no cell twice.
        - The only moves, as `(down, right)`, are `{moves}`. None crosses an edge.
    """
    rules = {"moves": moves, "blank": blank, "end": end, "most": most}
    mistakes = [
        *MARKING_MISTAKES.items(),
        *_wrong_moves(moves),
        *(("wrong-blank-limit", {"most": n}) for n in (most - 1, most + 1, 9)),
    ]

    def draw(height: int, width: int, is_short: bool) -> Arguments:
        trie = _trie(_words(chance, "abcd", is_short), end)
        return _grid(chance, "abc" + blank, height, width), trie

    template = Template("blank_words", "grid, trie", BLANK_WORDS, rules | MARKING)
    checks = function_checks(template, mistakes, draw, chance, (2, 3))
    question = _with_cost(question, side=3)
    return Task(template.name, "Blank tiles", 4, question, template.cell(), checks)


def count_slopes(chance: random.Random) -> Task:
    """Boggle Blitz, counting paths, with a limit on each step."""
    # An odd number, so that some move has no reverse and the way of a slope matters.
    moves = sorted(chance.sample(AROUND, 5))
    length, step = chance.choice([3, 4]), chance.choice([3, 4])
    changes = {
        "larger": "digits[other] - digits[cell]",
        "smaller": "digits[cell] - digits[other]",
    }
    way, other_way = chance.sample(list(changes), 2)
    question = f"""
        Each tile is a digit, as text. A *slope* is a path of **{length} or more** cells
        in which each digit is **{way}** than the one before, by at least 1 and at
        most **{step}**. Write `count_slopes(grid)`, which returns the number of slopes.
        Two paths count twice even if they spell the same digits.

        The only moves, as `(down, right)`, are `{moves}`. None crosses an edge.
    """
    rules = {"moves": moves, "length": length, "least": 1, "step": step}
    rules["change"] = changes[way]
    mistakes = [
        *_wrong_moves(moves),
        ("equal-digits", {"least": 0}),
        ("wrong-way", {"change": changes[other_way]}),
        *(("wrong-step-limit", {"step": n}) for n in (step - 1, step + 1, 9)),
        *(("wrong-shortest-length", {"length": length + n}) for n in (-1, 1)),
    ]

    def draw(height: int, width: int, is_short: bool) -> Arguments:
        return (_grid(chance, "0123456789", height, width),)

    template = Template("count_slopes", "grid", COUNT_SLOPES, rules)
    checks = function_checks(template, mistakes, draw, chance, (3, 5, 6))
    question = _with_cost(question, side=6)
    return Task(template.name, "Slopes", 4, question, template.cell(), checks)


def _wrong_moves(moves: list[tuple[int, int]]) -> list[tuple[str, dict[str, Any]]]:
    swapped = [(right, down) for down, right in moves]
    fewer = [[move for move in moves if move != lost] for lost in moves]
    return [
        ("usual-moves", {"moves": AROUND}),
        ("swapped-moves", {"moves": swapped}),
        *(("missing-directions", {"moves": rest}) for rest in fewer),
    ]


def _with_cost(question: str, side: int) -> str:
    return dedent(question) + COST.format(lines=LINES_ALLOWED, side=side)


def _grid(
    chance: random.Random, tiles: str, height: int, width: int
) -> list[list[str]]:
    return [chance.choices(tiles, k=width) for _ in range(height)]


def _words(chance: random.Random, tiles: str, is_short: bool) -> list[str]:
    """Words over few letters, so that many are on a grid and many nearly are."""
    lengths = chance.choices([1, 2, 3, 3, 4, 4, 5], k=4 if is_short else 14)
    return sorted({"".join(chance.choices(tiles, k=length)) for length in lengths})


def _trie(words: list[str], end: str) -> dict[str, Any]:
    root: dict[str, Any] = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[end] = {}
    return root
