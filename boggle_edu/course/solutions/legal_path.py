# BLANK: True or False.
def legal_path(grid, path):
    used = []
    for row, column in path:
        if not (0 <= row < len(grid) and 0 <= column < len(grid[0])):
            return False
        if (row, column) in used:
            return False
        if used:
            last_row, last_column = used[-1]
            if not (-1 <= row - last_row <= 1 and -1 <= column - last_column <= 1):
                return False
        used.append((row, column))
    return True
