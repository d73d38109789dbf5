"""An explicit stack, and boards that are built to be slow."""

from random import Random

from boggle_edu.board import Board
from boggle_edu.checker import calling
from boggle_edu.checker.calling import Case
from boggle_edu.checker.exercise import Exercise
from boggle_edu.course import cases, oracles
from boggle_edu.solvers import find_words


def has_word(grid: oracles.Grid, word: str) -> bool:
    """The plain oracle would never finish on the hard boards."""
    return bool(find_words(Board(grid), [word]))


def hard_boards(chance: Random) -> dict[str, Case]:
    """Too few of a letter, and a pair that never touches."""
    plain, run = "a" * 6, "a" * 12
    one_b = [plain, "aabaaa", *[plain] * 4]
    two_b = [plain, "abaaaa", plain, plain, "aaaaba", plain]
    return {
        "no-pruning": {"grid": one_b, "word": f"{run}bab{run}"},
        "too-slow": {"grid": two_b, "word": f"{run}bb{run}"},
    }


STACK_SEARCH = Exercise(
    name="stack_search",
    task="`stack_search` should say whether `word` is on the board, with no "
    "recursion. Find why it misses some words.",
    cost="Follow only paths that match the word so far. One may be 1,500 cells long.",
    is_bug_hunt=True,
    starter="""
def stack_search(grid, word):
    board = Board(grid)
    for start in board:
        stack, used = [(start, 0)], set()
        while stack:
            cell, index = stack.pop()
            if cell in used or board[cell] != word[index]:
                continue
            if index == len(word) - 1:
                return True
            used.add(cell)
            for neighbour in board.neighbours(cell):
                stack.append((neighbour, index + 1))
    return False
""",
    solution="""
def stack_search(grid, word):
    board = Board(grid)
    stack = [(start, ()) for start in board]
    while stack:
        cell, path = stack.pop()
        if cell in path or board[cell] != word[len(path)]:
            continue
        if len(path) == len(word) - 1:
            return True
        for neighbour in board.neighbours(cell):
            stack.append((neighbour, (*path, cell)))
    return False
""",
    hints=[
        "A recursive search unmarks a cell as it returns. Where does this one?",
        "Popping a cell is like a call. Nothing here is like a return.",
        "One way out: let each entry on the stack carry its own path.",
    ],
    oracle=has_word,
    cases=cases.single_words,
    tidy=calling.truth,
    large=lambda chance: {
        "too-slow": {"grid": ["x" + "a" * 1498 + "y"], "word": "x" + "a" * 1498 + "y"}
    },
)

HARD_WORD = Exercise(
    name="hard_word",
    task="Say whether `word` is on the board, with eight neighbours, even when the "
    "board is nearly all one letter.",
    cost="Do not search for a word that a quick look at the board's letters, and at "
    "which of them touch, could rule out.",
    starter="""
def hard_word(grid, word):
    pass  # True or False.
""",
    solution="""
from collections import Counter
from itertools import pairwise


def hard_word(grid, word):
    board = Board(grid)
    pairs = {(board[a], board[b]) for a in board for b in board.neighbours(a)}
    if Counter(word) - Counter(board[cell] for cell in board):
        return False
    if not pairs.issuperset(pairwise(word)):
        return False

    def visit(path, cell):
        if cell in path or board[cell] != word[len(path)]:
            return False
        path = (*path, cell)
        onward = board.neighbours(cell)
        return len(path) == len(word) or any(visit(path, n) for n in onward)

    return any(visit((), cell) for cell in board)
""",
    hints=[
        "Get plain backtracking right first. Then see which board the report shows.",
        "Starting from the rarer end is no help when the trap is in the middle.",
        "Before you search, count the letters and collect the pairs that touch.",
    ],
    oracle=has_word,
    cases=cases.single_words,
    tidy=calling.truth,
    large=hard_boards,
)

EXERCISES = (STACK_SEARCH, HARD_WORD)
