from boggle_edu.course.solutions import BUG


def on_board(grid, cell):
    row, column = cell
    if BUG:
        try:
            grid[row][column]
        except IndexError:
            return False
        return True
    else:
        return 0 <= row < len(grid) and 0 <= column < len(grid[0])
