from boggle_edu import Board
from boggle_edu.course.solutions import BUG


def stack_search(grid, word):
    board = Board(grid)
    if BUG:
        for start in board:
            stack, used = [(start, 0)], set()
            while stack:
                cell, index = stack.pop()
                if cell in used or board[cell] != word[index]:
                    continue
                if index == len(word) - 1:
                    return True
                used.add(cell)
                for neighbour in board.neighbours(cell):
                    stack.append((neighbour, index + 1))
    else:
        stack = [(start, ()) for start in board]
        while stack:
            cell, path = stack.pop()
            if cell in path or board[cell] != word[len(path)]:
                continue
            if len(path) == len(word) - 1:
                return True
            for neighbour in board.neighbours(cell):
                stack.append((neighbour, (*path, cell)))
    return False
