"""Pruning with a set of prefixes."""

from typing import Any

from boggle_edu.checker import answers
from boggle_edu.course import oracles
from boggle_edu.course.defining import define
from boggle_edu.course.inputs import word_cases
from boggle_edu.course.mistakes import in_moves, in_word_searches, replays
from boggle_edu.course.mistakes.from_oracle import same_items_as_oracle

COST = "Leave a path as soon as no word starts with its letters."

OF_PREFIXES = tuple(
    same_items_as_oracle("off-by-one", ends=ends)
    for ends in (in_moves.ALL, *in_moves.TRIMS[2:])
)


def live_prefixes(grid: oracles.Grid, words: list[str], **flaws: Any) -> list[str]:
    return oracles.find_words(grid, sorted(oracles.prefixes(words)), **flaws)


PREFIXES = define(
    "prefixes",
    task="Fill in the line, so that `prefixes` returns the set of all the non-empty "
    "prefixes of `words`. A word is a prefix of itself.",
    cost="One slice for each letter of each word.",
    hints=[
        'For "cat", `end` is 0, 1 and 2, and the prefixes are "c", "ca" and "cat".',
        "A slice stops just before its end, so `word[:0]` is empty.",
    ],
    oracle=oracles.prefixes,
    cases=word_cases.word_lists,
    key=answers.any_order,
    suspects=OF_PREFIXES,
)

LONGEST_WORD = define(
    "longest_word",
    task="`longest_word` should return the longest of `words` on the board: the first "
    'in sorted order if there is a tie, and "" if there is none. Find its bug.',
    cost=COST,
    hints=[
        "Can one string be both a word and the start of another word?",
        "What does `extend` do next, once it has found a word?",
        "The two tests are separate questions. One keyword ties them together.",
    ],
    oracle=oracles.longest_word,
    cases=word_cases.dictionaries,
    large=word_cases.large_dictionary,
    suspects=in_word_searches.of_many_words(),
    flag=replays.lost_or_extra_word,
)

LIVE_PREFIXES = define(
    "live_prefixes",
    task="Write `visit`, so that `live_prefixes` returns the set of the non-empty "
    "prefixes of `words` that are on the board. A word is a prefix of itself.",
    cost=COST,
    hints=[
        "Add this cell's tile to `prefix` before you test it.",
        "Turn back if the cell is in `path`, or the prefix is not in `hopeful`.",
        "Otherwise keep the prefix, and visit each neighbour with `(*path, cell)`.",
    ],
    oracle=live_prefixes,
    cases=word_cases.dictionaries,
    key=answers.any_order,
    large=word_cases.large_dictionary,
    suspects=(in_moves.NEVER_DEEPER, *in_word_searches.of_paths()),
)

COUNT_LIVE_PATHS = define(
    "count_live_paths",
    task="Count the paths that spell a non-empty prefix of one of `words`, whole words "
    "included. They are the paths that a pruned search enters.",
    cost=COST,
    hints=[
        "Build the set of prefixes once, before the search.",
        "Write `count(path)`: how many live paths begin with `path`?",
        "0, if it spells no prefix. Otherwise 1, plus the count of each extension.",
    ],
    oracle=oracles.count_live_paths,
    cases=word_cases.dictionaries,
    large=word_cases.large_dictionary,
    suspects=in_word_searches.of_paths(),
)

EXERCISES = (PREFIXES, LONGEST_WORD, LIVE_PREFIXES, COUNT_LIVE_PATHS)
