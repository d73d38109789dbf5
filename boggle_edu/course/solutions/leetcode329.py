class Solution:
    # BLANK: A number of cells.
    def longestIncreasingPath(self, matrix):
        height, width = len(matrix), len(matrix[0])
        known = {}

        def longest_from(row, column):
            if (row, column) not in known:
                rest = 0
                for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
                    r, c = row + down, column + right
                    on_board = 0 <= r < height and 0 <= c < width
                    if on_board and matrix[r][c] > matrix[row][column]:
                        rest = max(rest, longest_from(r, c))
                known[row, column] = 1 + rest
            return known[row, column]

        return max(longest_from(r, c) for r in range(height) for c in range(width))
