from functools import cache

from boggle_edu import Board


# BLANK: A number.
def count_rising_paths(grid):
    board = Board(grid)

    @cache
    def paths_from(cell):
        larger = [n for n in board.neighbours(cell) if board[n] > board[cell]]
        return 1 + sum(paths_from(neighbour) for neighbour in larger)

    return sum(paths_from(cell) for cell in board)
