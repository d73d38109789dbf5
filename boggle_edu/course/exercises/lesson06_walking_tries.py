"""Walking down a trie in plain functions: to add a word, and to look one up."""

from collections.abc import Iterator
from random import Random

from boggle_edu.checker import answers
from boggle_edu.course import oracles
from boggle_edu.course.defining import define
from boggle_edu.course.inputs import word_cases
from boggle_edu.course.mistakes.from_oracle import like_oracle
from boggle_edu.runner.calling import Case


def texts_to_match(chance: Random) -> Iterator[Case]:
    for case in word_cases.word_lists(chance):
        word = chance.choice(case["words"])
        texts = [word, word[0], word + "a", "d" + word, f"{word[0]}d{word[1:]}"]
        yield case | {"texts": [chance.choice(texts)]}
        yield case | {"texts": [*texts, word[::-1], word[0] + case["words"][0][1:]]}


def many_texts(chance: Random) -> dict[str, Case]:
    words, texts = word_cases.words_and_near_misses(chance)
    return {"scans-every-word": {"words": words, "texts": texts}}


def stored_words(
    words: list[str], texts: list[str], any_prefix: bool = False
) -> list[str]:
    stored = oracles.prefixes(words) if any_prefix else set(words)
    return [text for text in texts if text in stored]


def known_starts(words: list[str], texts: list[str]) -> list[str]:
    known = oracles.prefixes(words)
    return [max(oracles.prefixes([t]) & known, key=len, default="") for t in texts]


STORED_WORDS = define(
    "stored_words",
    task="Fill in the gaps, so that `stored_words` builds a trie of `words`, and lists "
    "those of `texts` that are in it.",
    cost="Each word and each text takes time for its own letters only.",
    hints=[
        "A new child is `Node()`, and is stored in `node.children` under its letter.",
        "New or not, that child is the next `node`.",
        'With "tea" stored, the walk for "te" also ends at a node. How does it differ?',
    ],
    oracle=stored_words,
    cases=texts_to_match,
    key=answers.in_order,
    large=many_texts,
    suspects=(like_oracle("prefix-as-word", any_prefix=True),),
)

KNOWN_STARTS = define(
    "known_starts",
    task="Write `add` and `known_start`, so that `known_starts` gives for each of "
    '`texts` its longest prefix that one of `words` starts with, which may be "". '
    "There may be over a thousand of each, so do not compare every pair.",
    cost="Each word and each text takes time for its own letters only.",
    hints=[
        "Both start at `root`, and go down one node for each letter.",
        "Where a letter has no child, `add` makes one, and `known_start` stops.",
        "Collect the letters that you have followed, and return them.",
    ],
    oracle=known_starts,
    cases=texts_to_match,
    key=answers.in_order,
    large=many_texts,
)

EXERCISES = (STORED_WORDS, KNOWN_STARTS)
