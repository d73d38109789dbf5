class Solution:
    # BLANK: A list of boards, each a list of strings such as ".Q..".
    def solveNQueens(self, n):
        found = []
        queens = []  # the column of the queen in each row so far

        def is_safe(row, column):
            for r, c in enumerate(queens):
                if c == column or abs(c - column) == row - r:
                    return False
            return True

        def place(row):
            if row == n:
                found.append(["." * c + "Q" + "." * (n - c - 1) for c in queens])
                return
            for column in range(n):
                if is_safe(row, column):
                    queens.append(column)
                    place(row + 1)
                    queens.pop()

        place(0)
        return found
