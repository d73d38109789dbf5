from boggle_edu import Board, Trie


# BLANK: A list or a set of words.
def find_words(grid, words):
    board, found = Board(grid), set()

    def visit(path, cell, parent):
        node = parent.follow(board[cell])
        if node is None or cell in path:
            return
        path = (*path, cell)
        if node.is_word:
            found.add(board.spell(path))
        for neighbour in board.neighbours(cell):
            visit(path, neighbour, node)

    root = Trie(words).root
    for cell in board:
        visit((), cell, root)
    return found
