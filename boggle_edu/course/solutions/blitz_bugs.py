from boggle_edu import Board
from boggle_edu.course.solutions import BUG


def blitz_bugs(grid):
    board, found = Board(grid), set()
    paths = [(cell,) for cell in board]
    while paths:
        path = paths.pop()
        if len(path) >= 3:
            found.add(board.spell(path))
        for cell in board.neighbours(path[-1]):
            if BUG:
                if cell not in path and board[cell] >= board[path[-1]]:
                    paths.append((*path, cell))
            else:
                if board[cell] > board[path[-1]]:
                    paths.append((*path, cell))
    if BUG:
        return sorted(found)
    else:
        return sorted(sorted(found), key=len)  # Words of one length keep their order.
