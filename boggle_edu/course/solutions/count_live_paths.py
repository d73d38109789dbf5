from boggle_edu import Board


# BLANK: A number.
def count_live_paths(grid, words):
    board = Board(grid)
    hopeful = {word[:end] for word in words for end in range(1, len(word) + 1)}

    def count(path):
        if board.spell(path) not in hopeful:
            return 0
        free = [cell for cell in board.neighbours(path[-1]) if cell not in path]
        return 1 + sum(count((*path, cell)) for cell in free)

    return sum(count((cell,)) for cell in board)
