from boggle_edu import Board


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
        # BLANK: One thing is left to do before this call returns.
        used[row][column] = False
        return count

    return sum(visit(cell, 0) for cell in board)
