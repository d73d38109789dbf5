"""Backtracking: one word."""

from functools import partial
from string import ascii_letters, ascii_uppercase
from typing import Any

from boggle_edu.board import SIDES, Cell
from boggle_edu.checker import answers
from boggle_edu.course import oracles
from boggle_edu.course.defining import define, for_leetcode
from boggle_edu.course.inputs import word_cases
from boggle_edu.course.mistakes import in_moves, in_word_searches, replays

COST = "Leave a path at its first wrong letter."


def word_starts(grid: oracles.Grid, word: str, **flaws: Any) -> list[Cell]:
    return sorted({path[0] for path in oracles.word_paths(grid, word, **flaws)})


COUNT_PATHS = define(
    "count_paths",
    task="Fill in the line, so that `count_paths` counts the paths that spell `word`.",
    cost=COST,
    hints=[
        "`used` should be `True` for the cells of the current path, and no others.",
        "This call changed one place in `used`. Another path may need that cell.",
    ],
    oracle=oracles.count_paths,
    cases=word_cases.single_words,
    large=word_cases.large_word,
    flag=replays.lost_or_extra_word,
    suspects=in_word_searches.of_one_word(),
)

HAS_WORD = define(
    "has_word",
    task="`has_word` should say whether some path spells `word`. Find its bug.",
    cost=COST,
    hints=[
        "There are three ways out of `visit`. What does `used` hold after each?",
        "Follow a call whose cell has the wrong letter.",
        "Test the letter before marking the cell, so that there is nothing to undo.",
    ],
    oracle=oracles.has_word,
    cases=word_cases.single_words,
    key=answers.truth,
    large=word_cases.large_word,
    flag=replays.lost_or_extra_word,
    suspects=in_word_searches.of_one_word(),
)

WORD_STARTS = define(
    "word_starts",
    task="Write `visit`, so that `word_starts` lists the cells at which a path that "
    "spells `word` can start.",
    cost=COST,
    hints=[
        "Return False at a marked cell or a wrong letter, and True at the last letter.",
        "Otherwise mark the cell, and ask each neighbour about `index + 1`.",
        "Take the mark away even after a success: there are more starts to try.",
    ],
    oracle=word_starts,
    cases=word_cases.single_words,
    key=answers.any_order,
    large=word_cases.large_word,
    suspects=(in_moves.NEVER_DEEPER, *in_word_searches.of_paths()),
)

SIDE_SEARCH = define(
    "side_search",
    task="Write `visit`, so that `side_search` says whether `word` is on the grid. "
    "Cells touch only by their four sides. Do it with no `Board`, as for a judge.",
    cost=COST,
    diagonals=False,
    hints=[
        "With no `board.neighbours`, a call may be off the grid. Test that first.",
        "The four sides are `row - 1`, `row + 1`, `column - 1` and `column + 1`.",
        "The rest is as before: mark `(row, column)`, try each side, and unmark it.",
    ],
    oracle=partial(oracles.has_word, moves=SIDES),
    cases=lambda chance: word_cases.single_words(chance, SIDES),
    key=answers.truth,
    large=word_cases.large_word,
    flag=replays.lost_or_extra_word,
    suspects=in_word_searches.of_one_word(SIDES),
)

LEETCODE_79 = define(
    "leetcode79",
    **for_leetcode("exist"),
    names=("grid", "word"),
    task="LeetCode 79, Word Search: say whether `word` is on `board`, a list of lists "
    "of letters. Cells touch only by their four sides, and case matters.",
    cost=COST,
    diagonals=False,
    hints=[
        "Write `visit(row, column, index)`: can the rest of the word start here?",
        "Turn a call away if it is off the board, on a used cell or a wrong letter.",
        "Mark the cell, try its four sides, and unmark it before you return.",
    ],
    oracle=partial(oracles.has_word, moves=SIDES),
    cases=lambda chance: [
        *word_cases.single_words(chance, SIDES),
        *word_cases.marks_that_are_letters(ascii_letters, "B"),
        *word_cases.marks_that_are_letters(ascii_uppercase, "b"),
        {"grid": ["aB"], "word": "aB"},
        {"grid": ["a"], "word": "A"},
        # A change of case is no mark here.
        *({"grid": ["aA"], "word": word} for word in ("aAA", "Aaa")),
        {"grid": ["AB"], "word": "ABA"},
    ],
    key=answers.truth,
    large=word_cases.large_word,
    flag=replays.lost_or_extra_word,
    suspects=in_word_searches.of_one_word(SIDES),
)

EXERCISES = (COUNT_PATHS, HAS_WORD, WORD_STARTS, SIDE_SEARCH, LEETCODE_79)
