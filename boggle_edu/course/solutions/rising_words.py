from boggle_edu import Board


def rising_words(grid):
    board, found = Board(grid), set()

    # BLANK: `word` ends at `cell`. Keep it if it is long enough, and go on uphill.
    def visit(cell, word):
        if len(word) >= 3:
            found.add(word)
        for neighbour in board.neighbours(cell):
            if board[neighbour] > board[cell]:
                visit(neighbour, word + board[neighbour])

    # BLANK: Start a search at every cell.
    for cell in board:
        visit(cell, board[cell])
    return found
