from boggle_edu import Board, Trie


def words_along(grid, path, words):
    board, found = Board(grid), []
    node, prefix = Trie(words).root, ""
    for cell in path:
        prefix += board[cell]
        # BLANK: Move `node` down the trie, by this cell's tile.
        node = node.follow(board[cell])
        # BLANK: Replace False: when can no word lie ahead?
        if node is None:
            break
        # BLANK: Replace False: when is `prefix` a word?
        if node.is_word:
            found.append(prefix)
    return found
