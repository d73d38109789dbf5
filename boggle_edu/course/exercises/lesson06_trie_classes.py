"""Tries as classes: the steps between reading one and writing one from blank."""

from collections.abc import Iterator
from random import Random

from boggle_edu.checker.answers import truth
from boggle_edu.course.defining import define
from boggle_edu.course.inputs import word_cases
from boggle_edu.course.mistakes.from_oracle import like_oracle
from boggle_edu.runner.calling import Case, Session

Calls = list[tuple[str, str]]

COST = "Each call takes time for its own letters, however many words are stored."


def sessions(chance: Random) -> Iterator[Case]:
    for case in word_cases.word_lists(chance):
        calls = [("insert", word) for word in case["words"]]
        for word in case["words"]:
            like_it = [word, word[0], word[-1], word + "a", "c" + word, word[::-1]]
            calls += [("search", text) for text in like_it]
        yield {"calls": calls}
    for word in ("a", "ab"):  # An answer may change, and a word may come twice.
        ask, store = ("search", word), ("insert", word)
        yield {"calls": [ask, store, ask, store, ask]}


def searches(calls: Calls) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each text that is searched for, with the words that are stored by then."""
    for place, (method, text) in enumerate(calls):
        if method == "search":
            yield text, tuple(word for m, word in calls[:place] if m == "insert")


def starts_with_one(calls: Calls, any_prefix: bool = False) -> list[bool]:
    end = 1 if any_prefix else None
    return [
        any(text.startswith(word[:end]) for word in words)
        for text, words in searches(calls)
    ]


def is_one(calls: Calls) -> list[bool]:
    return [text in words for text, words in searches(calls)]


BEGINNINGS = define(
    "beginnings",
    entry="Beginnings",
    is_for_judge=False,
    form=Session(silent=["insert"], each=truth),
    task="Fill in the gaps, so that `insert` stores a word and `search` says whether "
    "`text` starts with any stored word.",
    cost=COST,
    hints=[
        "`insert` is the lesson's `add`, with `self.root` for its root.",
        "A new child is `Node()`, and is stored in `node.children` under its letter.",
        "The walk has spelled a start of `text`. Is that start a stored word?",
    ],
    oracle=starts_with_one,
    cases=sessions,
    suspects=(like_oracle("prefix-as-word", any_prefix=True),),
)

LEXICON = define(
    "lexicon",
    entry="Lexicon",
    is_for_judge=False,
    form=Session(silent=["insert"], each=truth),
    task="`insert` stores a word, and `search` should say whether that very word was "
    "stored. Find the bug.",
    cost=COST,
    hints=[
        "How many nodes should CAT add to an empty trie? How many does it add?",
        "`Node()` makes one node each time that it runs. How often does it run?",
        "Each new letter needs a node of its own. Move one line.",
    ],
    oracle=is_one,
    cases=sessions,
)

EXERCISES = (BEGINNINGS, LEXICON)
