from boggle_edu import Board


# BLANK: Yield each path.
def paths_of_length(grid, length):
    board = Board(grid)

    def extend(path):
        if len(path) == length:
            yield path
        else:
            for cell in board.neighbours(path[-1]):
                if cell not in path:
                    yield from extend((*path, cell))

    for cell in board:
        yield from extend((cell,))
