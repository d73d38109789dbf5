from boggle_edu import Board
from boggle_edu.course.solutions import BUG


def connected(grid, start, goal):
    board = Board(grid, diagonals=False)
    marked = set()

    def visit(cell):
        if cell == goal:
            return True
        marked.add(cell)
        for neighbour in board.neighbours(cell):
            if neighbour not in marked and board[neighbour] == board[start]:
                if BUG:
                    return visit(neighbour)
                else:
                    if visit(neighbour):
                        return True
        return False

    return visit(start)
