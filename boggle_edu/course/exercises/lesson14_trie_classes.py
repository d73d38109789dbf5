"""Tries as classes: the steps between reading one and writing one from blank."""

from collections.abc import Callable, Iterator
from random import Random

from boggle_edu.checker.answers import truth
from boggle_edu.course import oracles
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


def long_session(chance: Random) -> dict[str, Case]:
    words, texts = word_cases.words_and_near_misses(chance)
    calls = [("insert", word) for word in words] + [("search", t) for t in texts]
    return {"scans-every-word": {"calls": calls}}


def answers_to(calls: Calls, parts: Callable[[str], set[str]]) -> list[bool]:
    """For each search, whether any of the text's `parts` has been stored by then."""
    stored, found = set(), []
    for method, text in calls:
        if method == "insert":
            stored.add(text)
        else:
            found.append(not stored.isdisjoint(parts(text)))
    return found


def starts_with_one(calls: Calls, any_prefix: bool = False) -> list[bool]:
    if any_prefix:
        calls = [(method, text[:1]) for method, text in calls]
    return answers_to(calls, lambda text: oracles.prefixes([text]))


BEGINNINGS = define(
    "beginnings",
    entry="Beginnings",
    is_for_judge=False,
    form=Session(silent=["insert"], each=truth),
    task="Fill in the gaps, so that `insert` stores a word and `search` says whether "
    "`text` starts with any stored word.",
    cost=COST,
    hints=[
        "`insert` walks down from `self.root`, one node for each letter.",
        "A new child is `Node()`, and is stored in `node.children` under its letter.",
        "The walk has spelled a start of `text`. Is that start a stored word?",
    ],
    oracle=starts_with_one,
    cases=sessions,
    large=long_session,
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
    oracle=lambda calls: answers_to(calls, lambda text: {text}),
    cases=sessions,
    large=long_session,
)


EXERCISES = (BEGINNINGS, LEXICON)
