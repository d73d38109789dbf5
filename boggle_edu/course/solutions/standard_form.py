# BLANK: A list of strings, such as ["ab", "cd"].
def standard_form(grid):
    forms = []
    for _ in range(4):
        grid = ["".join(column) for column in zip(*reversed(grid))]  # a quarter turn
        forms += [grid, grid[::-1]]
    return min(forms)
