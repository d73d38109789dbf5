from boggle_edu import Board


def live_prefixes(grid, words):
    board, found = Board(grid), set()
    hopeful = {word[:end] for word in words for end in range(1, len(word) + 1)}

    # BLANK: `path` spells `prefix`. Step on to `cell`, unless that leads nowhere.
    def visit(path, cell, prefix):
        prefix = prefix + board[cell]
        if cell in path or prefix not in hopeful:
            return
        found.add(prefix)
        for neighbour in board.neighbours(cell):
            visit((*path, cell), neighbour, prefix)

    for cell in board:
        visit((), cell, "")
    return found
