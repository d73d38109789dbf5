from boggle_edu import Board


def paths_from(grid, start):
    board = Board(grid)

    # BLANK: Yield `path`, and every longer path that begins with it.
    def extend(path):
        yield path
        for cell in board.neighbours(path[-1]):
            if cell not in path:
                yield from extend((*path, cell))

    yield from extend((start,))
