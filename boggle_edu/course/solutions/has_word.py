from boggle_edu import Board
from boggle_edu.course.solutions import BUG


def has_word(grid, word):
    board = Board(grid)
    used = set()

    def visit(cell, index):
        if cell in used:
            return False
        if BUG:
            used.add(cell)
        if board[cell] != word[index]:
            return False
        if not BUG:
            used.add(cell)
        found = index == len(word) - 1 or any(
            visit(other, index + 1) for other in board.neighbours(cell)
        )
        used.remove(cell)
        return found

    return any(visit(cell, 0) for cell in board)
