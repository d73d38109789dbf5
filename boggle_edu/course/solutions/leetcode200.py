class Solution:
    # BLANK: A number. The tiles are text: "1" and "0".
    def numIslands(self, grid):
        height, width = len(grid), len(grid[0])

        def sink(row, column):
            if not (0 <= row < height and 0 <= column < width):
                return
            if grid[row][column] != "1":
                return
            grid[row][column] = "0"  # The mark stays: no cell is needed twice.
            for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
                sink(row + down, column + right)

        islands = 0
        for row in range(height):
            for column in range(width):
                if grid[row][column] == "1":
                    islands += 1
                    sink(row, column)
        return islands
