from boggle_edu import Board


def rising_from(grid, cell):
    board, found = Board(grid), set()

    def visit(here, word):
        if len(word) >= 3:
            found.add(word)
        for neighbour in board.neighbours(here):
            # BLANK: Replace False: when may the search step to this neighbour?
            if board[neighbour] > board[here]:
                visit(neighbour, word + board[neighbour])

    visit(cell, board[cell])
    return found
