"""Backtracking: one word."""

from functools import partial

from boggle_edu.board import SIDES
from boggle_edu.checker import calling
from boggle_edu.checker.exercise import Exercise
from boggle_edu.course import cases, oracles, suspects

COST = "Leave a path at its first wrong letter."

COUNT_PATHS = Exercise(
    name="count_paths",
    task="Fill in the line, so that `count_paths` counts the paths that spell `word`.",
    cost=COST,
    starter="""
def count_paths(grid, word):
    board = Board(grid)
    used = [[False] * len(row) for row in grid]

    def visit(cell, index):
        row, column = cell
        if used[row][column] or board[cell] != word[index]:
            return 0
        if index == len(word) - 1:
            return 1
        used[row][column] = True
        count = sum(visit(other, index + 1) for other in board.neighbours(cell))
        ...  # One thing is left to do before this call returns.
        return count

    return sum(visit(cell, 0) for cell in board)
""",
    solution="""
def count_paths(grid, word):
    board = Board(grid)
    used = [[False] * len(row) for row in grid]

    def visit(cell, index):
        row, column = cell
        if used[row][column] or board[cell] != word[index]:
            return 0
        if index == len(word) - 1:
            return 1
        used[row][column] = True
        count = sum(visit(other, index + 1) for other in board.neighbours(cell))
        used[row][column] = False
        return count

    return sum(visit(cell, 0) for cell in board)
""",
    hints=[
        "`used` should be `True` for the cells of the current path, and no others.",
        "This call changed one place in `used`. Another path may need that cell.",
    ],
    oracle=oracles.count_paths,
    cases=cases.single_words,
    large=cases.large_word,
    suspects=suspects.of_one_word(),
)

HAS_WORD = Exercise(
    name="has_word",
    task="`has_word` should say whether some path spells `word`. Find its bug.",
    cost=COST,
    is_bug_hunt=True,
    starter="""
def has_word(grid, word):
    board = Board(grid)
    used = set()

    def visit(cell, index):
        if cell in used:
            return False
        used.add(cell)
        if board[cell] != word[index]:
            return False
        found = index == len(word) - 1 or any(
            visit(other, index + 1) for other in board.neighbours(cell)
        )
        used.remove(cell)
        return found

    return any(visit(cell, 0) for cell in board)
""",
    solution="""
def has_word(grid, word):
    board = Board(grid)
    used = set()

    def visit(cell, index):
        if cell in used or board[cell] != word[index]:
            return False
        used.add(cell)
        found = index == len(word) - 1 or any(
            visit(other, index + 1) for other in board.neighbours(cell)
        )
        used.remove(cell)
        return found

    return any(visit(cell, 0) for cell in board)
""",
    hints=[
        "There are three ways out of `visit`. What does `used` hold after each?",
        "Follow a call whose cell has the wrong letter.",
        "Test the letter before marking the cell, so that there is nothing to undo.",
    ],
    oracle=oracles.has_word,
    cases=cases.single_words,
    tidy=calling.truth,
    large=cases.large_word,
    suspects=suspects.of_one_word(),
)

LEETCODE_79 = Exercise(
    name="leetcode79",
    entry="Solution",
    call=partial(calling.call_function, judge="leetcode79"),
    task="LeetCode 79, Word Search: say whether `word` is on `board`, a list of lists "
    "of letters. Cells touch only by their four sides, and case matters.",
    cost=COST,
    diagonals=False,
    starter="""
class Solution:
    def exist(self, board, word):
        pass  # True or False. The judge has no Board class.
""",
    solution="""
class Solution:
    def exist(self, board, word):
        height, width = len(board), len(board[0])

        def visit(row, column, index):
            if not (0 <= row < height and 0 <= column < width):
                return False
            if board[row][column] != word[index]:
                return False
            board[row][column] = ""  # No letter matches a blank, so it is a mark.
            found = index == len(word) - 1 or any(
                visit(row + down, column + right, index + 1)
                for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]
            )
            board[row][column] = word[index]
            return found

        return any(visit(r, c, 0) for r in range(height) for c in range(width))
""",
    hints=[
        "Write `visit(row, column, index)`: can the rest of the word start here?",
        "Turn a call away if it is off the board, on a used cell or a wrong letter.",
        "Mark the cell, try its four sides, and unmark it before you return.",
    ],
    oracle=partial(oracles.has_word, moves=SIDES),
    cases=lambda chance: [
        *cases.single_words(chance, SIDES),
        {"grid": ["aB"], "word": "aB"},
        {"grid": ["a"], "word": "A"},
        # A change of case is no mark here.
        *({"grid": ["aA"], "word": word} for word in ("aAA", "Aaa")),
        {"grid": ["AB"], "word": "ABA"},
    ],
    tidy=calling.truth,
    large=cases.large_word,
    suspects=suspects.of_one_word(SIDES),
)

EXERCISES = (COUNT_PATHS, HAS_WORD, LEETCODE_79)
