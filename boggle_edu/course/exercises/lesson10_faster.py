"""An explicit stack, and boards that are built to be slow."""

from random import Random

from boggle_edu.board import Board
from boggle_edu.checker import answers
from boggle_edu.course import oracles
from boggle_edu.course.defining import Large, define
from boggle_edu.course.inputs import word_cases
from boggle_edu.course.mistakes import replays
from boggle_edu.solvers import find_words

LONG_WORD = "x" + "a" * 1498 + "y"


def has_word(grid: oracles.Grid, word: str) -> bool:
    """The plain oracle would never finish on the hard boards."""
    return bool(find_words(Board(grid), [word]))


def hard_boards(chance: Random) -> Large:
    """Too few of a letter, and a pair that never touches."""
    plain, run = "a" * 6, "a" * 12
    one_b = [plain, "aabaaa", *[plain] * 4]
    two_b = [plain, "abaaaa", plain, plain, "aaaaba", plain]
    return {
        "no-pruning": [
            word_cases.NINE_LETTERS,
            {"grid": one_b, "word": f"{run}bab{run}"},
        ],
        "too-slow": {"grid": two_b, "word": f"{run}bb{run}"},
    }


STACK_SEARCH = define(
    "stack_search",
    task="`stack_search` should say whether `word` is on the board, with no "
    "recursion. Find why it misses some words.",
    cost="Follow only paths that match the word so far. One may be 1,500 cells long.",
    hints=[
        "A recursive search unmarks a cell as it returns. Where does this one?",
        "Popping a cell is like a call. Nothing here is like a return.",
        "One way out: let each entry on the stack carry its own path.",
    ],
    oracle=has_word,
    cases=word_cases.single_words,
    key=answers.truth,
    flag=replays.lost_or_extra_word,
    large=lambda chance: {
        "no-pruning": word_cases.NINE_LETTERS,
        "too-slow": {"grid": [LONG_WORD], "word": LONG_WORD},
    },
)

HARD_WORD = define(
    "hard_word",
    task="Say whether `word` is on the board, with eight neighbours, even when the "
    "board is nearly all one letter.",
    cost="Do not search for a word that a quick look at the board's letters, and at "
    "which of them touch, could rule out.",
    hints=[
        "Get plain backtracking right first. Then see which board the report shows.",
        "Starting from the rarer end is no help when the trap is in the middle.",
        "Before you search, count the letters and collect the pairs that touch.",
    ],
    oracle=has_word,
    cases=word_cases.single_words,
    key=answers.truth,
    flag=replays.lost_or_extra_word,
    large=hard_boards,
)

EXERCISES = (STACK_SEARCH, HARD_WORD)
