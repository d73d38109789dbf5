from boggle_edu import Board
from boggle_edu.course.solutions import BUG

if BUG:
    ROOT = {}


def shared_trie(grid, words):
    if BUG:
        board, found = Board(grid), set()
    else:
        board, root, found = Board(grid), {}, set()
    for word in words:
        if BUG:
            node = ROOT
        else:
            node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[None] = word  # No tile is None, so this key is safe.

    def visit(path, cell, parent):
        if cell in path or board[cell] not in parent:
            return
        node = parent[board[cell]]
        if None in node:
            found.add(node[None])
        for neighbour in board.neighbours(cell):
            visit((*path, cell), neighbour, node)

    for cell in board:
        if BUG:
            visit((), cell, ROOT)
        else:
            visit((), cell, root)
    return found
