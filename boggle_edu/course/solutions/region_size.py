from boggle_edu import Board


def region_size(grid, cell):
    board = Board(grid, diagonals=False)
    marked = set()

    def visit(here):
        marked.add(here)
        size = 1
        for neighbour in board.neighbours(here):
            if neighbour not in marked and board[neighbour] == board[cell]:
                # BLANK: Count the cells that are reached through this neighbour.
                size += visit(neighbour)
        return size

    return visit(cell)
