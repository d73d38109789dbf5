from boggle_edu import Board
from boggle_edu.course.solutions import BUG


def word_paths(grid, word):
    board = Board(grid)

    def extend(path):
        if board.spell(path) == word:
            yield path
        elif word.startswith(board.spell(path)):
            for cell in board.neighbours(path[-1]):
                if cell not in path:
                    if BUG:
                        extend((*path, cell))
                    else:
                        yield from extend((*path, cell))

    for cell in board:
        yield from extend((cell,))
