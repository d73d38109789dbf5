"""Dictionary Boggle with a twist: a blank tile stands for any letter."""

from collections.abc import Iterator
from random import Random

from boggle_edu.checker import answers
from boggle_edu.course import oracles
from boggle_edu.course.defining import define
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
    def is_there(word: str) -> bool:
        paths = [[cell] for cell in oracles.cells_of(grid)]
        for index, letter in enumerate(word):
            if index > 0:
                paths = [
                    [*path, cell]
                    for path in paths
                    for cell in oracles.neighbours(grid, path[-1])
                    if reuses or cell not in path
                ]
            paths = [p for p in paths if grids.spell(grid, p[-1:]) in (letter, blank)]
        return bool(paths)

    return set(filter(is_there, words))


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
    "any one letter. There are eight neighbours, and no shortest word.",
    cost="Leave a path as soon as no word starts with its letters.",
    hints=[
        "An ordinary tile leads to at most one child of the node. And a blank?",
        "At a blank, loop over `parent.children`, and search on from each child.",
        '`board.spell` would put "?" in a word. Carry the letters that you chose.',
    ],
    oracle=words_with_blanks,
    cases=boards_with_blanks,
    valid=lambda grid, words: "?" not in "".join(words),
    key=answers.any_order,
    large=word_cases.large_dictionary,
    meanings={"ignores-blanks": "A blank is taken for a tile that no word has."},
    suspects=(
        from_answers.REPEATS,
        like_oracle("ignores-blanks", blank=""),
        like_oracle("reuses-a-cell", reuses=True),
    ),
)

EXERCISES = (BLANK_WORDS,)
