"""Homework that no solver of ours answers: a seed draws the rules of each task."""

import random
from collections.abc import Sequence
from textwrap import dedent
from typing import Any

from boggle_edu.board import AROUND, SIDES, Board, Cell, Path
from boggle_edu.course.homework.task import (
    CASES,
    IMPORT,
    SHOWN_CASES,
    Task,
    function_cell,
    function_checks,
    hidden_region,
    random_rows,
    random_words,
    solution_region,
)

Move = tuple[int, int]  # (down, right)

TRACE_POINTS = 2
LEAPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))
LANDINGS = {  # where a move ends, when these edges are joined
    "left and right": "row + down, (column + right) % width",
    "top and bottom": "(row + down) % height, column + right",
}
BEARINGS = ("NW", "N", "NE", "W", "E", "SW", "S", "SE")  # in the order of AROUND
WORD_GROUPS = (
    "sea seat set tea tease east eat",
    "rat rate tar tea tear art era",
    "pin pine pie pen nip ripe rip",
    "one note not ten toe tone net",
)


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
    body = f"""
        height, width = len(grid), len(grid[0])
        cells = {{(row, column) for row in range(height) for column in range(width)}}

        def spells(path, rest):
            row, column = path[-1]
            if grid[row][column] != rest[0]:
                return False
            moves = {moves}
            nearby = {{({LANDINGS[joined]}) for down, right in moves}}
            free = (nearby & cells) - set(path)
            return len(rest) == 1 or any(spells([*path, to], rest[1:]) for to in free)

        allowed = {{word for word in words if len(word) >= {shortest}}}
        return [word for word in allowed if any(spells([cell], word) for cell in cells)]
    """
    solution = function_cell("def house_words(grid, words):", body)
    grids = [random_rows(chance, "abc", (2, 3, 4)) for _ in range(CASES)]
    cases = [(grid, random_words(chance, "abc")) for grid in grids]
    checks = [IMPORT, *function_checks("house_words", solution, cases, any_order=True)]
    return Task("house_words", "House rules", 5, dedent(question), solution, checks)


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
    body = f"""
        tiles = {{
            (row, column): tile
            for row, line in enumerate(grid)
            for column, tile in enumerate(line)
        }}
        found = set()

        def visit(path, parent, prefix):
            row, column = path[-1]
            if sum(tiles[cell] == {blank!r} for cell in path) > {most}:
                return
            for letter, node in parent.items():
                if letter != {end!r} and tiles[row, column] in (letter, {blank!r}):
                    if {end!r} in node:
                        found.add(prefix + letter)
                    for down, right in {moves}:
                        cell = (row + down, column + right)
                        if cell in tiles and cell not in path:
                            visit([*path, cell], node, prefix + letter)

        for cell in tiles:
            visit([cell], trie, "")
        return found
    """
    solution = function_cell("def blank_words(grid, trie):", body)
    grids = [random_rows(chance, "abc" + blank, (2, 3)) for _ in range(CASES)]
    lists = [
        chance.sample(random_words(chance, "abcd"), 3) for _ in range(SHOWN_CASES * 3)
    ]
    lists += [random_words(chance, "abcd") for _ in grids[len(lists) :]]
    cases = list(zip(grids, (_trie(words, end) for words in lists), strict=True))
    checks = [IMPORT, *function_checks("blank_words", solution, cases, any_order=True)]
    return Task("blank_words", "Blank tiles", 4, dedent(question), solution, checks)


def cost(chance: random.Random) -> Task:
    """A written question, which the teacher marks."""
    side, longest = chance.choice([5, 6, 7]), chance.choice([4, 5, 6])
    count = chance.choice([20, 50, 80]) * 1000
    cells, paths = side * side, 1 + sum(8 * 7**moves for moves in range(longest - 1))
    question = f"""
        A board is {side}×{side}, with eight neighbours. A list has {count:,} words, of
        at most {longest} letters. Solver A searches the board once for each word.
        Solver B builds a trie, and searches once with it. Answer in a few sentences.

        1. Give an upper bound on the number of times that B enters a cell, and why.
        2. The list grows tenfold, with no longer words. What happens to each solver?
        3. Describe a board and a list on which the trie prunes nothing.
    """
    answer = f"""
        1. There are {cells} starts, at most 8 first moves and at most 7 for each later
           one, since a path cannot turn back. None has over {longest} cells, so a start
           gives at most {paths:,} paths, and the board {cells * paths:,}. Accept a
           looser bound that is argued, such as one with 8 for every move.
        2. A does about ten times the work. B takes about ten times as long to build its
           trie. Its search grows as more prefixes are live, but shares them between
           words, and never passes the bound above.
        3. Any on which every path of up to {longest} cells is a prefix, such as a board
           of a's and a word of {longest} a's.
    """
    return Task("cost", "Cost", 3, dedent(question), solution_region(dedent(answer)))


def count_slopes(chance: random.Random) -> Task:
    """Boggle Blitz, counting paths, with a limit on each step."""
    # An odd number, so that some move has no reverse and the way of a slope matters.
    moves = sorted(chance.sample(AROUND, 5))
    length, step = chance.choice([3, 4]), chance.choice([3, 4])
    way, change = chance.choice(
        [
            ("larger", "digits[other] - digits[cell]"),
            ("smaller", "digits[cell] - digits[other]"),
        ]
    )
    question = f"""
        Each tile is a digit, as text. A *slope* is a path of **{length} or more** cells
        in which each digit is **{way}** than the one before, by at least 1 and at
        most **{step}**. Write `count_slopes(grid)`, which returns the number of slopes.
        Two paths count twice even if they spell the same digits.

        The only moves, as `(down, right)`, are `{moves}`. None crosses an edge.
    """
    body = f"""
        digits = {{
            (row, column): int(tile)
            for row, tiles in enumerate(grid)
            for column, tile in enumerate(tiles)
        }}

        def count(cell, length):
            total = int(length >= {length})
            for down, right in {moves}:
                other = (cell[0] + down, cell[1] + right)
                if other in digits and 1 <= {change} <= {step}:
                    total += count(other, length + 1)
            return total

        return sum(count(cell, 1) for cell in digits)
    """
    solution = function_cell("def count_slopes(grid):", body)
    cases = [(random_rows(chance, "0123456789", (3, 5, 6)),) for _ in range(CASES)]
    checks = [IMPORT, *function_checks("count_slopes", solution, cases)]
    return Task("count_slopes", "Slopes", 4, dedent(question), solution, checks)


def trace_fill(chance: random.Random) -> Task:
    """Follow a flood fill by hand, in an order of moves that our own never uses."""
    while True:
        board = Board([chance.choices("xxo", k=4) for _ in range(4)])
        moves = chance.sample(SIDES, 4)
        start = chance.choice(list(board))
        cells = _filled(board, start, moves)
        if 8 <= len(cells) <= 10 and cells != _filled(board, start, SIDES):
            break
    question = f"""
        A recursive depth-first search fills the region of `{board[start]}` tiles around
        the cell `{start}`. A cell is `(row, column)`. The search marks a cell as it
        enters it, and never unmarks one. From each cell it tries four neighbours, in
        the order **{_directions(moves)}**, where N is up.

        Set `fill_order` to the list of the cells that it enters, in order, starting
        with `{start}`.
    """
    return _trace("fill_order", "Trace a fill", question, board, cells)


def trace_search(chance: random.Random) -> Task:
    """Follow a pruned, backtracking search by hand."""
    while True:
        words = sorted(chance.sample(chance.choice(WORD_GROUPS).split(), 5))
        board = Board([chance.choices("".join(words), k=3) for _ in range(3)])
        moves = chance.sample(AROUND, 8)
        prefixes = _entered(board, ((1, 1),), words, moves)
        finds_words = len(set(prefixes) & set(words)) >= 2
        is_new = prefixes != _entered(board, ((1, 1),), words, AROUND)
        if 7 <= len(prefixes) <= 11 and finds_words and is_new:
            break
    question = f"""
        A backtracking search looks for the words `{words}`, starting from the centre
        cell only. It enters a neighbour if the path has not used it and some word
        starts with the letters then spelled. It goes on after finding a word, and it
        unmarks a cell as it leaves it. It tries neighbours in the order
        **{_directions(moves)}**, where N is up.

        Set `search_order` to the list of the prefixes that it spells, one for each time
        that it enters a cell, starting with `{prefixes[0]!r}`. A prefix may come twice.
    """
    return _trace("search_order", "Trace a search", question, board, prefixes)


def _trace(
    name: str, title: str, question: str, board: Board, answer: Sequence[object]
) -> Task:
    """A task whose visible check looks only at the form of the answer."""
    checks = [
        IMPORT,
        f"marking.begins({name}, {answer[0]!r})",
        hidden_region(f"marking.credit({name}, {answer}, points={TRACE_POINTS})"),
    ]
    solution = f"# {name} = [{answer[0]!r}, ...]\n"
    solution += solution_region(f"{name} = {answer}")
    credit = "You earn a share of the points for the part before your first mistake."
    question = f"{dedent(question)}{credit}\n\n{_table(board)}"
    return Task(name, title, TRACE_POINTS, question, solution, checks)


def _filled(board: Board, start: Cell, moves: Sequence[Move]) -> list[Cell]:
    marked: list[Cell] = []

    def visit(cell: Cell) -> None:
        if cell not in marked and board[cell] == board[start]:
            marked.append(cell)
            for neighbour in _reached(board, cell, moves):
                visit(neighbour)

    visit(start)
    return marked


def _entered(
    board: Board, path: Path, words: list[str], moves: Sequence[Move]
) -> list[str]:
    prefix = board.spell(path)
    if not any(word.startswith(prefix) for word in words):
        return []
    prefixes = [prefix]
    for cell in _reached(board, path[-1], moves):
        if cell not in path:
            prefixes += _entered(board, (*path, cell), words, moves)
    return prefixes


def _reached(board: Board, cell: Cell, moves: Sequence[Move]) -> list[Cell]:
    nearby = [(cell[0] + down, cell[1] + right) for down, right in moves]
    return [other for other in nearby if other in board]


def _trie(words: list[str], end: str) -> dict[str, Any]:
    root: dict[str, Any] = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[end] = {}
    return root


def _directions(moves: Sequence[Move]) -> str:
    return ", ".join(BEARINGS[AROUND.index(move)] for move in moves)


def _table(board: Board) -> str:
    """The board in Markdown, with its rows and columns numbered."""
    lines = [["", *map(str, range(board.width))], [":-:"] * (board.width + 1)]
    lines += [[f"**{number}**", *row] for number, row in enumerate(board.rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
