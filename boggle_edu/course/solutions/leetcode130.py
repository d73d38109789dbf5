class Solution:
    # BLANK: Change the board itself, and return nothing.
    def solve(self, board):
        height, width = len(board), len(board[0])
        safe = set()

        def save(row, column):
            if not (0 <= row < height and 0 <= column < width):
                return
            if board[row][column] != "O" or (row, column) in safe:
                return
            safe.add((row, column))
            for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
                save(row + down, column + right)

        for row in range(height):
            save(row, 0)
            save(row, width - 1)
        for column in range(width):
            save(0, column)
            save(height - 1, column)

        for row in range(height):
            for column in range(width):
                if (row, column) not in safe:
                    board[row][column] = "X"
