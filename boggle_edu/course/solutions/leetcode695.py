class Solution:
    # BLANK: A number. The tiles are numbers: 1 and 0.
    def maxAreaOfIsland(self, grid):
        height, width = len(grid), len(grid[0])

        def sink(row, column):
            if not (0 <= row < height and 0 <= column < width):
                return 0
            if grid[row][column] == 0:
                return 0
            grid[row][column] = 0
            area = 1
            for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
                area += sink(row + down, column + right)
            return area

        largest = 0
        for row in range(height):
            for column in range(width):
                largest = max(largest, sink(row, column))
        return largest
