from boggle_edu import Board


# BLANK: A list or a set of words.
def find_words(grid, words):
    board, root, found = Board(grid), {}, set()
    for word in words:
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
        visit((), cell, root)
    return found
