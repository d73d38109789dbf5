class Solution:
    # BLANK: A list of lists of strings, in any order.
    def partition(self, s):
        found, pieces = [], []

        def cut(start):
            if start == len(s):
                found.append(pieces.copy())
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece == piece[::-1]:
                    pieces.append(piece)
                    cut(end)
                    pieces.pop()

        cut(0)
        return found
