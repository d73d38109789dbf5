import sys


def judge_order(word):
    return (len(word), word)


def words_on(rows):
    tiles = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    found = set()

    def visit(row, column, word):
        if len(word) >= 3:
            found.add(word)
        for r in (row - 1, row, row + 1):
            for c in (column - 1, column, column + 1):
                if tiles.get((r, c), "") > word[-1]:
                    visit(r, c, word + tiles[r, c])

    for (row, column), tile in tiles.items():
        visit(row, column, tile)
    return sorted(found, key=judge_order)


# BLANK: Read with input() or sys.stdin, and print. The judge has no Board class.
def main():
    tokens = iter(sys.stdin.read().split())
    for case in range(int(next(tokens))):
        rows = [next(tokens) for _ in range(int(next(tokens)))]
        if case > 0:
            print()
        for word in words_on(rows):
            print(word)
