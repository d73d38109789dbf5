def side_search(grid, word):
    height, width = len(grid), len(grid[0])
    marked = set()

    # BLANK: Can the word be finished, with word[index] at this row and column?
    def visit(row, column, index):
        if not (0 <= row < height and 0 <= column < width):
            return False
        if (row, column) in marked or grid[row][column] != word[index]:
            return False
        if index == len(word) - 1:
            return True
        marked.add((row, column))
        found = (
            visit(row - 1, column, index + 1)
            or visit(row, column - 1, index + 1)
            or visit(row, column + 1, index + 1)
            or visit(row + 1, column, index + 1)
        )
        marked.remove((row, column))
        return found

    for row in range(height):
        for column in range(width):
            if visit(row, column, 0):
                return True
    return False
