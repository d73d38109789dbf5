# BLANK: Up to eight cells, in reading order.
def neighbours(grid, cell):
    row, column = cell
    cells = []
    for r in [row - 1, row, row + 1]:
        for c in [column - 1, column, column + 1]:
            if (r, c) != cell and 0 <= r < len(grid) and 0 <= c < len(grid[0]):
                cells.append((r, c))
    return cells
