from boggle_edu import Board, Trie


# BLANK: A list or a set of words.
def blank_words(grid, words):
    board, found = Board(grid), set()

    def visit(path, cell, parent, prefix):
        if cell in path:
            return
        for letter in parent.children:
            if board[cell] in (letter, "?"):
                node = parent.children[letter]
                if node.is_word:
                    found.add(prefix + letter)
                for neighbour in board.neighbours(cell):
                    visit((*path, cell), neighbour, node, prefix + letter)

    root = Trie(words).root
    for cell in board:
        visit((), cell, root, "")
    return sorted(found)
