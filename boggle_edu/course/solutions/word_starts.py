from boggle_edu import Board


def word_starts(grid, word):
    board = Board(grid)
    marked = set()

    # BLANK: Can the word be finished, with word[index] on this cell?
    def visit(cell, index):
        if cell in marked or board[cell] != word[index]:
            return False
        if index == len(word) - 1:
            return True
        marked.add(cell)
        found = any(visit(other, index + 1) for other in board.neighbours(cell))
        marked.remove(cell)
        return found

    return [cell for cell in board if visit(cell, 0)]
