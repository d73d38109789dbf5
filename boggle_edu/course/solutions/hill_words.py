from boggle_edu import Board


def judge_order(word):
    return (len(word), word)


# BLANK: A list of words, in the judge's order.
def hill_words(grid):
    board, found = Board(grid), set()

    def visit(path, is_falling):
        if is_falling:
            found.add(board.spell(path))
        tile = board[path[-1]]
        for cell in board.neighbours(path[-1]):
            if board[cell] > tile and not is_falling:
                visit((*path, cell), False)
            elif board[cell] < tile and len(path) > 1 and cell not in path:
                visit((*path, cell), True)

    for cell in board:
        visit((cell,), False)
    return sorted(found, key=judge_order)
