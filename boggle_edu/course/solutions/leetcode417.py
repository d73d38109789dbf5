class Solution:
    # BLANK: A list of [row, column], in any order.
    def pacificAtlantic(self, heights):
        rows, columns = len(heights), len(heights[0])

        def climb(row, column, reached):
            if (row, column) in reached:
                return
            reached.add((row, column))
            for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
                r, c = row + down, column + right
                on_island = 0 <= r < rows and 0 <= c < columns
                if on_island and heights[r][c] >= heights[row][column]:
                    climb(r, c, reached)

        pacific, atlantic = set(), set()
        for row in range(rows):
            climb(row, 0, pacific)
            climb(row, columns - 1, atlantic)
        for column in range(columns):
            climb(0, column, pacific)
            climb(rows - 1, column, atlantic)
        return [[row, column] for row, column in sorted(pacific & atlantic)]
