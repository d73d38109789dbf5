"""Dictionary Boggle with a twist: a blank tile stands for any letter."""

from collections.abc import Iterator
from functools import cache
from random import Random

from boggle_edu.board import Cell
from boggle_edu.checker import answers
from boggle_edu.course import oracles
from boggle_edu.course.defining import Large, define
from boggle_edu.course.inputs import grids, word_cases
from boggle_edu.course.mistakes import from_answers
from boggle_edu.course.mistakes.from_oracle import like_oracle
from boggle_edu.runner.calling import Case

TRAPS = """
    ?       a b
    ?       aa
    a?      ab ba bb aba
    ??      a ab abc
    c?t     cat cot cut ct cart
    a?/xb   ab acb abc
"""


def words_with_blanks(
    grid: oracles.Grid, words: list[str], blank: str = "?", reuses: bool = False
) -> set[str]:
    @cache
    def paths_of(text: str) -> list[list[Cell]]:
        if len(text) == 1:
            paths = [[cell] for cell in oracles.cells_of(grid)]
        else:
            paths = [
                [*path, cell]
                for path in paths_of(text[:-1])
                for cell in oracles.neighbours(grid, path[-1])
                if reuses or cell not in path
            ]
        return [p for p in paths if grids.spell(grid, p[-1:]) in (text[-1], blank)]

    return set(filter(paths_of, words))


def thousands_of_words(chance: Random) -> Large:
    letters = "abcdefghij"
    grid = grids.random_grid(chance, letters, (10, 10))
    grid[4] = f"{grid[4][:4]}?{grid[4][5:]}"
    words = word_cases.words_that_start_alike(chance, letters, 60, 8)
    found = grids.spell(grid, [(4, column) for column in range(8)]).replace("?", "a")
    many = {"grid": grid, "words": [*words, found]}
    return {"no-pruning": word_cases.many_paths(chance), "scans-every-word": many}


def boards_with_blanks(chance: Random) -> Iterator[Case]:
    for line in TRAPS.strip().splitlines():
        rows, *words = line.split()
        yield {"grid": rows.split("/"), "words": words}
    for case in word_cases.dictionaries(chance):
        grid = [list(row) for row in case["grid"]]
        if chance.random() < 0.6:
            row, column = chance.choice(oracles.cells_of(grid))
            grid[row][column] = "?"
        yield case | {"grid": ["".join(row) for row in grid]}


BLANK_WORDS = define(
    "blank_words",
    task='Return the `words` that are on the board, each once. A tile "?" stands for '
    "any one letter. There are eight neighbours, and no shortest word. There may be "
    "6,000 words, which is too many to search for one at a time.",
    cost="One search for all the words together, guided by a trie.",
    hints=[
        "An ordinary tile leads to at most one child of the node. And a blank?",
        "At a blank, loop over `parent.children`, and search on from each child.",
        '`board.spell` would put "?" in a word. Carry the letters that you chose.',
    ],
    oracle=words_with_blanks,
    cases=boards_with_blanks,
    valid=lambda grid, words: "?" not in "".join(words),
    key=answers.any_order,
    large=thousands_of_words,
    budget=1_200_000,
    suspects=(
        from_answers.REPEATS,
        like_oracle("ignores-blanks", blank=""),
        like_oracle("reuses-a-cell", reuses=True),
    ),
)

EXERCISES = (BLANK_WORDS,)
