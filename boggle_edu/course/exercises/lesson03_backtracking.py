"""Backtracking: one word."""

from functools import partial
from string import ascii_letters, ascii_uppercase

from boggle_edu.board import SIDES
from boggle_edu.checker import answers
from boggle_edu.course import oracles
from boggle_edu.course.defining import define, for_leetcode
from boggle_edu.course.inputs import word_cases
from boggle_edu.course.mistakes import in_word_searches, replays

COST = "Leave a path at its first wrong letter."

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

EXERCISES = (COUNT_PATHS, HAS_WORD, LEETCODE_79)
