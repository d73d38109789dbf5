def cells_with(grid, tile):
    cells = []
    # BLANK: Look at each column of each row, and keep the cells that hold `tile`.
    for row in range(len(grid)):
        for column in range(len(grid[row])):
            if grid[row][column] == tile:
                cells.append((row, column))
    return cells
