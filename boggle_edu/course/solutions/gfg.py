class Solution:
    # BLANK: A list of words. The judge has no Board class.
    def wordBoggle(self, board, dictionary):
        tiles = {
            (r, c): tile for r, row in enumerate(board) for c, tile in enumerate(row)
        }

        def spells(rest, cell, path):
            if tiles.get(cell) != rest[0] or cell in path:
                return False
            return len(rest) == 1 or any(
                spells(rest[1:], (cell[0] + down, cell[1] + right), (*path, cell))
                for down in (-1, 0, 1)
                for right in (-1, 0, 1)
            )

        return [
            word
            for word in sorted(set(dictionary))
            if any(spells(word, cell, ()) for cell in tiles)
        ]
