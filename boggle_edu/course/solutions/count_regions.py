from boggle_edu import Board


# BLANK: A number.
def count_regions(grid):
    board = Board(grid, diagonals=False)
    marked = set()

    def fill(cell):
        marked.add(cell)
        for neighbour in board.neighbours(cell):
            if neighbour not in marked and board[neighbour] == board[cell]:
                fill(neighbour)

    count = 0
    for cell in board:
        if cell not in marked:
            fill(cell)
            count += 1
    return count
