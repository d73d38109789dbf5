"""Pruning with a set of prefixes."""

from boggle_edu.checker import answers
from boggle_edu.course.defining import define
from boggle_edu.course.inputs import cases, oracles
from boggle_edu.course.mistakes import replays, suspects

COST = "Leave a path as soon as no word starts with its letters."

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
    cases=cases.word_lists,
    key=answers.any_order,
    suspects=suspects.OF_PREFIXES,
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
    cases=cases.dictionaries,
    large=cases.large_dictionary,
    suspects=suspects.of_many_words(),
    flag=replays.lost_or_extra_word,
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
    cases=cases.dictionaries,
    large=cases.large_dictionary,
    suspects=suspects.of_paths(),
)

EXERCISES = (PREFIXES, LONGEST_WORD, COUNT_LIVE_PATHS)
