from boggle_edu import Board
from boggle_edu.course.solutions import BUG


def longest_word(grid, words):
    board, words = Board(grid), set(words)
    hopeful = {word[:end] for word in words for end in range(1, len(word) + 1)}
    found = set()

    def extend(path):
        prefix = board.spell(path)
        if BUG:
            if prefix in words:
                found.add(prefix)
            elif prefix in hopeful:
                for cell in board.neighbours(path[-1]):
                    if cell not in path:
                        extend((*path, cell))
        else:
            if prefix in words:
                found.add(prefix)
            if prefix in hopeful:
                for cell in board.neighbours(path[-1]):
                    if cell not in path:
                        extend((*path, cell))

    for cell in board:
        extend((cell,))
    return max(sorted(found), key=len, default="")
