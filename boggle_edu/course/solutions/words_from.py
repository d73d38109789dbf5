from boggle_edu import Board, Trie


def words_from(grid, start, words):
    board, found = Board(grid), set()

    # BLANK: `path` leads to the trie node `parent`. Step on to `cell`, if you can.
    def visit(path, cell, parent):
        node = parent.follow(board[cell])
        if node is None or cell in path:
            return
        path = (*path, cell)
        if node.is_word:
            found.add(board.spell(path))
        for neighbour in board.neighbours(cell):
            visit(path, neighbour, node)

    visit((), start, Trie(words).root)
    return found
