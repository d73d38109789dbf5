class Solution:
    # BLANK: A list of words. The judge has no Board class.
    def findWords(self, board, words):
        root, found = {}, []
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node[None] = word

        def visit(row, column, parent):
            if not (0 <= row < len(board) and 0 <= column < len(board[0])):
                return
            tile = board[row][column]
            if tile not in parent:
                return
            node = parent[tile]
            if None in node:
                found.append(node.pop(None))  # Popped, so it is found only once.
            board[row][column] = ""
            for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
                visit(row + down, column + right, node)
            board[row][column] = tile
            if not node:
                del parent[tile]  # Nothing is left to find this way.

        for row in range(len(board)):
            for column in range(len(board[0])):
                visit(row, column, root)
        return found
