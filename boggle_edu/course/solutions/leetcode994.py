from collections import deque


class Solution:
    # BLANK: A number of minutes, or -1.
    def orangesRotting(self, grid):
        cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
        fresh = {(r, c) for r, c in cells if grid[r][c] == 1}
        queue = deque((r, c, 0) for r, c in cells if grid[r][c] == 2)
        minute = 0
        while queue:
            row, column, minute = queue.popleft()
            for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
                r, c = row + down, column + right
                if (r, c) in fresh:
                    fresh.remove((r, c))
                    queue.append((r, c, minute + 1))
        return -1 if fresh else minute
