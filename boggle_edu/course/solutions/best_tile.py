from string import ascii_lowercase

from boggle_edu import Board, find_words, score


# BLANK: One letter.
def best_tile(grid, cell, words):
    row, column = cell

    def points(letter):
        grid[row][column] = letter
        return score(find_words(Board(grid), words))

    return max(ascii_lowercase, key=points)
