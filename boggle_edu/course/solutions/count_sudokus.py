def fits(grid, row, column, number):
    for r in range(4):
        for c in range(4):
            same_corner = r // 2 == row // 2 and c // 2 == column // 2
            if grid[r][c] == number and (r == row or c == column or same_corner):
                return False
    return True


def count_sudokus(grid):
    empty = [(r, c) for r in range(4) for c in range(4) if grid[r][c] == 0]

    def fill(index):
        if index == len(empty):
            return 1
        row, column = empty[index]
        count = 0
        # BLANK: For each number that fits here: choose, explore, undo.
        for number in range(1, 5):
            if fits(grid, row, column, number):
                grid[row][column] = number
                count += fill(index + 1)
                grid[row][column] = 0
        return count

    return fill(0)
