from collections import Counter
from itertools import pairwise

from boggle_edu import Board


# BLANK: True or False.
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
