from boggle_edu import Board
from boggle_edu.course.solutions import BUG


def count_words(grid):
    board, known = Board(grid), {}

    def count_each_tile(cells, length):
        total = 0
        for tile in sorted({board[cell] for cell in cells}):
            ends = frozenset(cell for cell in cells if board[cell] == tile)
            total += count(tile, ends, length)
        return total

    def count(tile, ends, length):
        if BUG:
            key = (tile, length)
        else:
            key = (ends, length)
        if key not in known:
            nearby = {cell for end in ends for cell in board.neighbours(end)}
            larger = {cell for cell in nearby if board[cell] > tile}
            itself = 1 if length == 3 else 0
            known[key] = itself + count_each_tile(larger, min(length + 1, 3))
        return known[key]

    return count_each_tile(set(board), 1)
