from boggle_edu import Board


def largest_region(grid):
    board = Board(grid, diagonals=False)
    marked = set()

    # BLANK: Return how many unmarked cells with this tile are joined to `cell`.
    def visit(cell, tile):
        if cell in marked or board[cell] != tile:
            return 0
        marked.add(cell)
        size = 1
        for neighbour in board.neighbours(cell):
            size += visit(neighbour, tile)
        return size

    largest = 0
    for cell in board:
        largest = max(largest, visit(cell, board[cell]))
    return largest
