from collections import deque

from boggle_edu import Board


# BLANK: A number, or None.
def maze_moves(grid, start, goal):
    board = Board(grid, diagonals=False)
    moves = {start: 0}
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        if cell == goal:
            return moves[cell]
        for neighbour in board.neighbours(cell):
            if board[neighbour] == "." and neighbour not in moves:
                moves[neighbour] = moves[cell] + 1
                queue.append(neighbour)
    return None
