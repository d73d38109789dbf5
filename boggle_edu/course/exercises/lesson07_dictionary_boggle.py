"""Dictionary Boggle, and the judges' forms of it."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from boggle_edu.board import SIDES
from boggle_edu.checker import answers
from boggle_edu.course import oracles
from boggle_edu.course.defining import Large, define, for_leetcode
from boggle_edu.course.inputs import grids, word_cases
from boggle_edu.course.mistakes import (
    answer_format,
    in_word_searches,
    redirects,
    replays,
)
from boggle_edu.course.mistakes.names import MISTAKES
from boggle_edu.runner import calling
from boggle_edu.runner.calling import Case


class MustBeAList(calling.Function):
    """A generator is no list, though the runner would make one of it."""

    def call(self, solution: Any, *args: Any) -> Any:
        answer = super().call(solution, *args)
        return tuple(answer) if isinstance(answer, Iterator) else answer


def in_capitals(case: Case) -> Case:
    return {name: [text.upper() for text in case[name]] for name in case}


def mixed_case(chance: Random) -> Iterator[Case]:
    for case in word_cases.dictionaries(chance):
        yield in_capitals(case)
    yield {"grid": ["A"], "words": ["A", "A"]}
    yield {"grid": ["A"], "words": ["a"]}
    yield {"grid": ["aB"], "words": ["aB", "AB"]}


def large_capitals(chance: Random) -> Large:
    return {"no-pruning": list(map(in_capitals, word_cases.many_paths(chance)))}


def thousands_of_words(chance: Random) -> Large:
    grid = grids.random_grid(chance, "abcde", (12, 12))
    words = word_cases.words_that_start_alike(chance, "abcde", 300, 8)
    many = {"grid": grid, "words": words}
    return {"no-pruning": word_cases.many_paths(chance), "scans-every-word": many}


word_finder = partial(
    define,
    cost="Leave a path as soon as no word starts with its letters. One search for "
    "each word is fast enough here.",
    oracle=oracles.find_words,
    cases=word_cases.dictionaries,
    key=answers.any_order,
    large=word_cases.large_dictionary,
    suspects=in_word_searches.of_many_words(),
    flag=replays.lost_or_extra_word,
)

FIND_WORDS = word_finder(
    "find_words",
    task="Return those of `words` that are on the board, each once, in any order. A "
    "cell has eight neighbours and one lower-case letter, and any length counts.",
    hints=[
        "Make `Trie(words)` once, then start a search from every cell.",
        "Carry a trie node with the path. A tile with no child there ends the path.",
        "Collect the words in a set, and go on after each: it may start another.",
    ],
    redirect=redirects.to_boggle,
    meanings={
        rule: f"{MISTAKES[rule]} {redirects.TRY_BOGGLE}"
        for rule in ("wrong-shortest-length", "assumes-a-square")
    },
)

SHARED_TRIE = word_finder(
    "shared_trie",
    task="`shared_trie` should return those of `words` that are on the board. Its "
    "first answer is right. Find its bug.",
    hints=[
        "Call it twice, with different words. Where does the extra word come from?",
        "Which line runs only once, however often the function is called?",
        "Make the trie inside the function, so that each call has its own.",
    ],
)

GFG = word_finder(
    "gfg",
    entry="Solution",
    names=("grid", "words"),
    form=MustBeAList(("wordBoggle", "boggle")),
    misshapen=answer_format.unless_list,
    task="GeeksforGeeks, Word Boggle: return a list of the words of `dictionary` that "
    "are on `board`, in any order. A cell has eight neighbours, and case matters. "
    "The dictionary may repeat a word, but the answer may not.",
    hints=[
        "There are at most 15 words, so one search for each will do.",
        "Take the search for one word, and give it all eight directions.",
        "Drop the repeats first, and let no marks pass from one word to the next.",
    ],
    cases=mixed_case,
    large=large_capitals,
)

LEETCODE_212 = word_finder(
    "leetcode212",
    **for_leetcode("findWords"),
    names=("grid", "words"),
    task="LeetCode 212, Word Search II: return those of `words` that are on `board`, "
    "each once, in any order. Cells touch only by their four sides.",
    cost="One search for all the words together: the judge brings up to 30,000.",
    diagonals=False,
    hints=[
        "A search for each word walks the same paths thousands of times.",
        "Build one trie of all the words, and walk it together with the board.",
        "Take a word out of the trie when you find it, and it cannot come twice.",
    ],
    oracle=partial(oracles.find_words, moves=SIDES),
    cases=lambda chance: word_cases.dictionaries(chance, SIDES),
    large=thousands_of_words,
    budget=1_800_000,
    suspects=in_word_searches.of_many_words(SIDES),
)

EXERCISES = (SHARED_TRIE, FIND_WORDS, GFG, LEETCODE_212)
