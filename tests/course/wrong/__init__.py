"""Wrong solutions, each written whole round an idea that a learner might have.

Each is right on most small inputs. `WRONG` lists them, with the exercises' names.
"""

from itertools import product

WRONG = []


def wrong(*exercises):
    def register(solution):
        WRONG.extend((name, solution) for name in exercises)
        return solution

    return register


def tiles_of(grid):
    return {(r, c): tile for r, row in enumerate(grid) for c, tile in enumerate(row)}


def sides(cell, among):
    r, c = cell
    return [x for x in [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)] if x in among]


def around(cell, among):
    nearby = product(*(range(index - 1, index + 2) for index in cell))
    return [other for other in nearby if other != cell and other in among]
