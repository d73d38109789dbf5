class Solution:
    # BLANK: True or False. The judge has no Board class.
    def exist(self, board, word):
        height, width = len(board), len(board[0])

        def visit(row, column, index):
            if not (0 <= row < height and 0 <= column < width):
                return False
            if board[row][column] != word[index]:
                return False
            board[row][column] = ""  # No letter matches a blank, so it is a mark.
            found = index == len(word) - 1 or any(
                visit(row + down, column + right, index + 1)
                for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]
            )
            board[row][column] = word[index]
            return found

        return any(visit(r, c, 0) for r in range(height) for c in range(width))
