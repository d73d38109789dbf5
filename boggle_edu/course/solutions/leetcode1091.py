from collections import deque


class Solution:
    # BLANK: A number of cells, or -1.
    def shortestPathBinaryMatrix(self, grid):
        size = len(grid)
        if grid[0][0] == 1:
            return -1
        queue = deque([(0, 0, 1)])
        grid[0][0] = 1  # A cell is marked as it joins the queue, so it joins once.
        while queue:
            row, column, length = queue.popleft()
            if row == size - 1 and column == size - 1:
                return length
            for r in [row - 1, row, row + 1]:
                for c in [column - 1, column, column + 1]:
                    if 0 <= r < size and 0 <= c < size and grid[r][c] == 0:
                        grid[r][c] = 1
                        queue.append((r, c, length + 1))
        return -1
