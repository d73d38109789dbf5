def spell(grid, path):
    word = ""
    for row, column in path:
        # BLANK: Add this cell's tile to the word.
        word += grid[row][column]
    return word
