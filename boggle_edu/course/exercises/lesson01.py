"""A grid as a graph."""

from collections.abc import Iterator
from itertools import product
from random import Random

from boggle_edu.checker import calling
from boggle_edu.checker.calling import Case
from boggle_edu.checker.exercise import Exercise
from boggle_edu.course import oracles, suspects
from boggle_edu.course.cases import random_grid, random_path

GRIDS = (["a"], ["ab"], ["a", "b"], ["cat", "xos"], ["abc", "def", "ghi", "jkl"])


def legal_paths(chance: Random) -> Iterator[Case]:
    for _ in range(40):
        grid = random_grid(chance, "abcdefghij")
        yield {"grid": grid, "path": random_path(chance, grid, chance.randint(1, 5))}


def cells_on_board(chance: Random) -> Iterator[Case]:
    for grid in GRIDS:
        yield from ({"grid": grid, "cell": cell} for cell in oracles.cells_of(grid))


def cells_near_board(chance: Random) -> Iterator[Case]:
    for grid in GRIDS:
        for cell in product(range(-2, len(grid) + 2), range(-2, len(grid[0]) + 2)):
            yield {"grid": grid, "cell": cell}


def doubtful_paths(chance: Random) -> Iterator[Case]:
    """Legal paths, each also spoilt by one more cell: used, far off, or outside."""
    yield {"grid": ["a"], "path": [(0, 1)]}
    yield {"grid": ["a"], "path": [(-1, 0), (0, 0)]}
    for case in legal_paths(chance):
        grid, path = case.values()
        row, column = path[-1]
        near = (row + chance.randint(-1, 1), column + chance.randint(-1, 1))
        yield case
        for cell in (near, path[0], chance.choice(oracles.cells_of(grid))):
            yield {"grid": grid, "path": [*path, cell]}


def call_for_cells(solution: object, case: Case) -> object:
    """A list looks like a cell, but equals none: the next exercise would trip on it."""
    cells = calling.call_function(solution, case)
    if isinstance(cells, list) and any(isinstance(cell, list) for cell in cells):
        raise TypeError("a cell is a tuple. Write (row, column), not [row, column].")
    return cells


SPELL = Exercise(
    name="spell",
    task="Fill in the line, so that `spell` returns the tiles along `path`, joined.",
    cost="One look at each cell of the path.",
    starter="""
def spell(grid, path):
    word = ""
    for row, column in path:
        ...  # Add this cell's tile to the word.
    return word
""",
    solution="""
def spell(grid, path):
    word = ""
    for row, column in path:
        word += grid[row][column]
    return word
""",
    hints=[
        "`grid` is a list of rows, so `grid[row]` is one row: a list of tiles.",
        "Index that row by `column`, and add the tile to `word` with `+=`.",
    ],
    oracle=lambda grid, path: "".join(grid[row][column] for row, column in path),
    cases=lambda chance: [
        {"grid": [["qu", "i"], ["t", "e"]], "path": [(0, 0), (0, 1), (1, 0)]},
        *legal_paths(chance),
    ],
)

ON_BOARD = Exercise(
    name="on_board",
    task="`on_board` should say whether `cell` is on the board. Find its bug.",
    cost="A few comparisons, whatever the size of the board.",
    is_bug_hunt=True,
    starter="""
def on_board(grid, cell):
    row, column = cell
    try:
        grid[row][column]
    except IndexError:
        return False
    return True
""",
    solution="""
def on_board(grid, cell):
    row, column = cell
    return 0 <= row < len(grid) and 0 <= column < len(grid[0])
""",
    hints=[
        "A board has four edges. Try a cell just beyond each of them.",
        'What is `["a", "b"][-1]`? Python raises no error there.',
        "Compare the row and the column with 0 and with the size of the board.",
    ],
    oracle=oracles.on_board,
    cases=cells_near_board,
    tidy=calling.truth,
    suspects=suspects.OF_EDGES,
)

NEIGHBOURS = Exercise(
    name="neighbours",
    task="Return the cells that touch `cell` by a side or a corner, as a list of "
    "`(row, column)` in reading order: row by row, each from left to right.",
    cost="Look only at the cells around `cell`, not at the whole board.",
    starter="""
def neighbours(grid, cell):
    pass  # Up to eight cells, in reading order.
""",
    solution="""
def neighbours(grid, cell):
    row, column = cell
    cells = []
    for r in [row - 1, row, row + 1]:
        for c in [column - 1, column, column + 1]:
            if (r, c) != cell and 0 <= r < len(grid) and 0 <= c < len(grid[0]):
                cells.append((r, c))
    return cells
""",
    hints=[
        "The neighbours lie in a 3×3 square whose centre is `cell`.",
        "Loop over its three rows, and inside that over its three columns.",
        "Leave out the centre, and whatever is off the board.",
    ],
    oracle=oracles.neighbours,
    cases=cells_on_board,
    call=call_for_cells,
    tidy=calling.in_order,
    large=lambda chance: {"too-slow": {"grid": ["a" * 100] * 100, "cell": (50, 50)}},
    budget=5_000,
    suspects=suspects.OF_NEIGHBOURS,
)

LEGAL_PATH = Exercise(
    name="legal_path",
    task="Say whether `path`, a list of one or more cells, is legal: every cell is on "
    "the board, touches the one before by a side or a corner, and is used only once.",
    cost="Any way will do: the paths are short.",
    starter="""
def legal_path(grid, path):
    pass  # True or False.
""",
    solution="""
def legal_path(grid, path):
    used = []
    for row, column in path:
        if not (0 <= row < len(grid) and 0 <= column < len(grid[0])):
            return False
        if (row, column) in used:
            return False
        if used:
            last_row, last_column = used[-1]
            if not (-1 <= row - last_row <= 1 and -1 <= column - last_column <= 1):
                return False
        used.append((row, column))
    return True
""",
    hints=[
        "There are three rules. Test them one at a time.",
        "Go along the path, and keep a list of the cells that you have passed.",
        "A cell must not be in that list, and must touch the last one in it: neither "
        "their rows nor their columns may differ by more than 1.",
    ],
    oracle=oracles.legal_path,
    cases=doubtful_paths,
    tidy=calling.truth,
    suspects=suspects.OF_LEGAL_PATHS,
)

EXERCISES = (SPELL, ON_BOARD, NEIGHBOURS, LEGAL_PATH)
