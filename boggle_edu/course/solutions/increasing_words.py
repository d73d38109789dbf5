from boggle_edu import Board


def judge_order(word):
    return (len(word), word)


# BLANK: A list of words, in the judge's order.
def increasing_words(grid):
    board, found = Board(grid), set()

    def visit(cell, word):
        if len(word) >= 3:
            found.add(word)
        for neighbour in board.neighbours(cell):
            if board[neighbour] > board[cell]:
                visit(neighbour, word + board[neighbour])

    for cell in board:
        visit(cell, board[cell])
    return sorted(found, key=judge_order)
