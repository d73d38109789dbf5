"""Trees of choices: dials, subsets, cuts and sudokus."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, pairwise, permutations, product
from random import Random

from boggle_edu.board import Cell
from boggle_edu.checker import answers
from boggle_edu.course.defining import define
from boggle_edu.course.mistakes import from_answers
from boggle_edu.course.mistakes.from_oracle import like_oracle
from boggle_edu.runner.calling import Case

Numbers = list[list[int]]

TEXTS = """
    a           a
    a           b
    aa          a
    ab          a
    ab          b
    ab          a b ab
    aaa         a aa
    nowhere     no now here where
"""


def cuts(text: str, words: list[str], repeats: bool = True) -> list[str]:
    def ways_from(start: int) -> list[list[str]]:
        if start == len(text):
            return [[]]
        fitting = [word for word in words if text.startswith(word, start)]
        return [[w, *rest] for w in fitting for rest in ways_from(start + len(w))]

    return [" ".join(w) for w in ways_from(0) if repeats or len(set(w)) == len(w)]


def groups(grid: Numbers) -> Numbers:
    """The rows, the columns and the corners of a sudoku."""
    halves = list(pairwise([0, 2, 4]))
    corners = [
        [number for row in grid[top:bottom] for number in row[left:right]]
        for (top, bottom), (left, right) in product(halves, halves)
    ]
    return [*grid, *map(list, zip(*grid, strict=True)), *corners]


def has_no_clash(grid: Numbers) -> bool:
    return all(group.count(n) <= 1 for group in groups(grid) for n in group if n)


@cache
def finished_sudokus() -> list[Numbers]:
    rows = [list(row) for row in permutations([1, 2, 3, 4])]
    blank = [[0] * 4] * 2
    halves = [[a, b] for a, b in product(rows, rows) if has_no_clash([a, b, *blank])]
    return [a + b for a, b in product(halves, halves) if has_no_clash(a + b)]


def finishes_with_no_undo(grid: Numbers) -> int:
    """What a search counts if each number that it tries stays in the grid."""
    grid = [list(row) for row in grid]

    def fits(row: int, column: int, number: int) -> bool:
        tried = [list(each) for each in grid]
        tried[row][column] = number
        return grid[row][column] != number and has_no_clash(tried)

    def fill(empty: list[Cell]) -> int:
        if not empty:
            return 1
        (row, column), count = empty[0], 0
        for number in range(1, 5):
            if fits(row, column, number):
                grid[row][column] = number
                count += fill(empty[1:])
        return count

    return fill([(r, c) for r, c in product(range(4), range(4)) if not grid[r][c]])


def finishes(grid: Numbers, undoes: bool = True) -> int:
    if not undoes:
        return finishes_with_no_undo(grid)
    given = [(r, c) for r, c in product(range(4), range(4)) if grid[r][c]]
    return sum(
        all(full[r][c] == grid[r][c] for r, c in given) for full in finished_sudokus()
    )


def is_a_sudoku(grid: Numbers) -> bool:
    """Few enough cells are empty that a plain search is soon done."""
    numbers = [number for row in grid for number in row]
    if [len(row) for row in grid] != [4] * 4 or not set(numbers) <= set(range(5)):
        return False
    return numbers.count(0) <= 12 and has_no_clash(grid)


def locks(chance: Random) -> Iterator[Case]:
    for dials in ("a", "ab", "a b", "ab c", "a bc", "ab ab", "bc a nt"):
        yield {"dials": dials.split()}
    for count in [2, 3, 4] * 6:
        sizes = [chance.randint(1, 3) for _ in range(count)]
        yield {"dials": ["".join(chance.sample("abcdef", size)) for size in sizes]}


def handfuls(chance: Random) -> Iterator[Case]:
    for tiles in ("a", "ab", "ba", "tea", "stop", "crown"):
        for size in range(1, len(tiles) + 1):
            yield {"tiles": list(tiles), "size": size}


def texts(chance: Random) -> Iterator[Case]:
    for line in TEXTS.strip().splitlines():
        text, *words = line.split()
        yield {"text": text, "words": words}
    short = ["".join(word) for size in (1, 2, 3) for word in product("ab", repeat=size)]
    for _ in range(40):
        words = chance.sample(short, chance.randint(2, 6))
        pieces = chance.choices([*words, chance.choice(short)], k=chance.randint(1, 4))
        yield {"text": "".join(pieces), "words": words}


def sudokus(chance: Random) -> Iterator[Case]:
    yield {"grid": [[1, 2, 3, 0], [0, 0, 0, 4], [0, 0, 0, 0], [0, 0, 0, 0]]}
    for blanks in [0, 1, 1, 2, 3, 4, 6, 8, 9, 10, 10, 11, 11, 12, 12] * 2:
        grid = [list(row) for row in chance.choice(finished_sudokus())]
        for place in chance.sample(range(16), blanks):
            grid[place // 4][place % 4] = 0
        yield {"grid": grid}


DIAL_WORDS = define(
    "dial_words",
    task="Fill in the gap, so that `dial_words` lists every string that takes one "
    "letter from each of the `dials` in turn.",
    cost="One call for each beginning of an answer.",
    hints=[
        "One choice is a letter from the next dial. Which dial is next?",
        "`word` has a letter from each dial so far, so the next is `dials[len(word)]`.",
        "Loop over its letters, and call `turn` with `word` made one letter longer.",
    ],
    oracle=lambda dials: ["".join(letters) for letters in product(*dials)],
    cases=locks,
    valid=lambda dials: all(len(set(dial)) == len(dial) for dial in dials),
    key=answers.any_order,
    suspects=(from_answers.REPEATS, from_answers.STOPS_AT_ONE),
)

PICK = define(
    "pick",
    task="`pick` should return every way to pick `size` of the `tiles`, each as a list "
    "in the order of `tiles`. Find its bug.",
    cost="Build each way once.",
    hints=[
        "`found` is right just after an answer is added. Which line then changes it?",
        "`append` stores the very list that it is given, and makes no copy.",
        "`list(chosen)` is a new list, which later undoing cannot touch.",
    ],
    oracle=lambda tiles, size: [list(way) for way in combinations(tiles, size)],
    cases=handfuls,
    key=answers.any_order,
    suspects=(from_answers.ONE_LIST, from_answers.REPEATS),
)

SENTENCES = define(
    "sentences",
    task="Return every way to cut `text` into `words`, each as one string with a space "
    "between its words. A word may be used more than once.",
    cost="Go on from a cut only if the piece before it is a word.",
    hints=[
        "One choice is the next word. It is an answer when no text is left.",
        "Write `cut(pieces, rest)`: the words so far, and the text still to cut.",
        "For each word that `rest` starts with, go on with `rest[len(word) :]`.",
    ],
    oracle=cuts,
    cases=texts,
    key=answers.any_order,
    large=lambda chance: {
        "no-pruning": {"text": "nowhere" * 4, "words": ["no", "now", "here", "where"]}
    },
    suspects=(
        from_answers.REPEATS,
        from_answers.STOPS_AT_ONE,
        like_oracle("never-repeats", repeats=False),
    ),
    meanings={"never-repeats": "No word is ever used twice, but here it may be."},
)

COUNT_SUDOKUS = define(
    "count_sudokus",
    task="Fill in the gap, so that `count_sudokus` returns the number of ways to "
    "finish a 4×4 sudoku, in which 0 is an empty cell.",
    cost="Try only the numbers that fit.",
    hints=[
        "One choice is a number from 1 to 4 for this cell. `fits` does the pruning.",
        "Write the number in the grid, and add `fill(index + 1)` to the count.",
        "Every call shares the grid. Put the 0 back before you try anything else.",
    ],
    oracle=finishes,
    cases=sudokus,
    valid=is_a_sudoku,
    suspects=(like_oracle("never-unmarks", undoes=False),),
    meanings={
        "never-unmarks": "A number stays in the grid after the search has taken it "
        "back, and blocks later choices. Each choice must be undone."
    },
)

EXERCISES = (DIAL_WORDS, PICK, SENTENCES, COUNT_SUDOKUS)
