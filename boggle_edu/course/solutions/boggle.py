# BLANK: A list or a set of words.
def boggle(grid, words):
    words, found = set(words), set()
    hopeful = {word[:end] for word in words for end in range(1, len(word) + 1)}

    def visit(row, column, path, prefix):
        if not (0 <= row < 4 and 0 <= column < 4) or (row, column) in path:
            return
        prefix += grid[row][column]
        if prefix not in hopeful:
            return
        if prefix in words:
            found.add(prefix)
        for r in [row - 1, row, row + 1]:
            for c in [column - 1, column, column + 1]:
                visit(r, c, [*path, (row, column)], prefix)

    for row in range(4):
        for column in range(4):
            visit(row, column, [], "")
    return found
