"""Boggle Blitz: words whose characters increase."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from boggle_edu.checker import calling
from boggle_edu.checker.calling import Case
from boggle_edu.checker.exercise import Exercise
from boggle_edu.course import cases, oracles, suspects

COST = "Step only to a larger character. Following every such path is fast enough."


def starting_cells(chance: Random) -> Iterator[Case]:
    for case in cases.rising_grids(chance):
        grid = case["grid"]
        cells = sorted(oracles.cells_of(grid), key=lambda at: grid[at[0]][at[1]])
        yield from (case | {"cell": cell} for cell in cells[:2])


def judge_inputs(chance: Random) -> Iterator[Case]:
    grids = [case["grid"] for case in cases.rising_grids(chance)]
    grids += [cases.random_grid(chance, "abcdef", (n, n)) for n in [2, 3] * 8]
    squares = [grid for grid in grids if len(grid) == len(grid[0])]
    yield from ({"grids": [grid]} for grid in squares)
    empty, full = ["a"], ["ab", "cc"]
    for several in ([full, full], [empty, full], [full, empty], [empty] * 3):
        yield {"grids": several}
    yield {"grids": [["12", "34"], ["ab", "cd"], full]}


RISING_FROM = Exercise(
    name="rising_from",
    task="Fill in the line, so that `rising_from` returns the set of words that start "
    "at `cell`: three or more characters, each larger than the one before.",
    cost=COST,
    starter="""
def rising_from(grid, cell):
    board, found = Board(grid), set()

    def visit(here, word):
        if len(word) >= 3:
            found.add(word)
        for neighbour in board.neighbours(here):
            if False:  # Replace False: when may the search step to this neighbour?
                visit(neighbour, word + board[neighbour])

    visit(cell, board[cell])
    return found
""",
    solution="""
def rising_from(grid, cell):
    board, found = Board(grid), set()

    def visit(here, word):
        if len(word) >= 3:
            found.add(word)
        for neighbour in board.neighbours(here):
            if board[neighbour] > board[here]:
                visit(neighbour, word + board[neighbour])

    visit(cell, board[cell])
    return found
""",
    hints=[
        "Python compares characters by their codes: `'a' < 'b'` is True.",
        "`cell` is where the word began, and `here` is where it has got to.",
        "Compare the neighbour's tile with the tile `here`. Is an equal one allowed?",
    ],
    oracle=oracles.increasing_words,
    cases=starting_cells,
    tidy=calling.any_order,
    large=lambda chance: {
        "no-pruning": cases.large_rising(chance)["no-pruning"] | {"cell": (2, 2)}
    },
    suspects=suspects.OF_RISING_WORDS,
)

INCREASING_WORDS = Exercise(
    name="increasing_words",
    task="Return the distinct words of three or more characters that strictly "
    "increase: shorter words first, and those of one length in ASCII order.",
    cost=COST,
    starter="""
def increasing_words(grid):
    pass  # A list of words, in the judge's order.
""",
    solution="""
def increasing_words(grid):
    board, found = Board(grid), set()

    def visit(cell, word):
        if len(word) >= 3:
            found.add(word)
        for neighbour in board.neighbours(cell):
            if board[neighbour] > board[cell]:
                visit(neighbour, word + board[neighbour])

    for cell in board:
        visit(cell, board[cell])
    return sorted(found, key=lambda word: (len(word), word))
""",
    hints=[
        "Search from every cell, and collect the words in one set.",
        "No marks are needed: a used cell is too small to come next.",
        "Sort by a key of two parts: the length, then the word.",
    ],
    oracle=oracles.increasing_words,
    cases=cases.rising_grids,
    tidy=calling.in_order,
    large=cases.large_rising,
    suspects=suspects.OF_RISING_WORDS,
)

BLITZ_BUGS = replace(
    INCREASING_WORDS,
    name="blitz_bugs",
    task="`blitz_bugs` should return the distinct increasing words of three or more "
    "characters, shorter first and then in ASCII order. Find its two bugs.",
    is_bug_hunt=True,
    starter="""
def blitz_bugs(grid):
    board, found = Board(grid), set()
    paths = [(cell,) for cell in board]
    while paths:
        path = paths.pop()
        if len(path) >= 3:
            found.add(board.spell(path))
        for cell in board.neighbours(path[-1]):
            if cell not in path and board[cell] >= board[path[-1]]:
                paths.append((*path, cell))
    return sorted(found)
""",
    solution="""
def blitz_bugs(grid):
    board, found = Board(grid), set()
    paths = [(cell,) for cell in board]
    while paths:
        path = paths.pop()
        if len(path) >= 3:
            found.add(board.spell(path))
        for cell in board.neighbours(path[-1]):
            if board[cell] > board[path[-1]]:
                paths.append((*path, cell))
    return sorted(found, key=lambda word: (len(word), word))
""",
    hints=[
        "One bug is in which words it finds, and one in how it returns them.",
        "Is BILL an increasing word?",
        "Which comes first for the judge, ABCD or BCD? And for `sorted`?",
    ],
)

UVA_487 = Exercise(
    name="uva487",
    entry="main",
    task="UVa 487, Boggle Blitz: read the number of cases, then for each a blank line, "
    "N, and N rows of N characters. Print each case's increasing words in order, "
    "one a line, with one blank line between cases and none after the last.",
    cost=COST,
    starter="""
def main():
    pass  # Read with input() or sys.stdin, and print. The judge has no Board class.
""",
    solution="""
import sys


def words_on(rows):
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    found = set()

    def visit(row, column, word):
        if len(word) >= 3:
            found.add(word)
        for r in (row - 1, row, row + 1):
            for c in (column - 1, column, column + 1):
                if tiles.get((r, c), "") > word[-1]:
                    visit(r, c, word + tiles[r, c])

    for (row, column), tile in tiles.items():
        visit(row, column, tile)
    return sorted(found, key=lambda word: (len(word), word))


def main():
    tokens = iter(sys.stdin.read().split())
    for case in range(int(next(tokens))):
        rows = [next(tokens) for _ in range(int(next(tokens)))]
        if case > 0:
            print()
        for word in words_on(rows):
            print(word)
""",
    hints=[
        "No tile is a space, so `sys.stdin.read().split()` gives numbers and rows.",
        "Keep the search in a function of its own, with a new set for each case.",
        "Print the blank line before each case but the first, even one with no words.",
    ],
    oracle=oracles.uva487,
    cases=judge_inputs,
    call=calling.call_main,
    large=lambda chance: {
        "no-pruning": {"grids": [cases.large_rising(chance)["no-pruning"]["grid"]]}
    },
    suspects=suspects.OF_JUDGE_OUTPUT,
)

EXERCISES = (RISING_FROM, BLITZ_BUGS, INCREASING_WORDS, UVA_487)
