"""Tries."""

import re
from collections.abc import Callable, Iterator
from random import Random

from boggle_edu.checker import answers
from boggle_edu.checker.diagnosis import Suspect
from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles
from boggle_edu.course.defining import define
from boggle_edu.course.inputs import word_cases
from boggle_edu.course.mistakes import answer_format, from_answers
from boggle_edu.course.mistakes.from_oracle import like_oracle
from boggle_edu.runner import calling
from boggle_edu.runner.calling import Case


def questions(chance: Random, word: str, add: str) -> list[tuple[str, str]]:
    """Calls that ask about `word`, part of it, and things much like it."""
    texts = [word, word[: chance.randint(1, len(word))], word + "a", word[::-1]]
    if add == "insert":
        return [(ask, text) for text in texts for ask in ("search", "startsWith")]
    dotted = ["".join(chance.choice([a, a, "."]) for a in text) for text in texts]
    return [("search", text) for text in [*texts, *dotted, "." * len(word)]]


def sessions(chance: Random, add: str) -> Iterator[Case]:
    for case in word_cases.word_lists(chance):
        calls = []
        for word in case["words"]:
            calls += [("search", word), (add, word)]
        for word in case["words"]:
            calls += questions(chance, word, add)
        yield {"calls": calls}
    for word in ("a", "ab", "aba"):  # An answer may change, and a word may come twice.
        asked = questions(chance, word, add)
        yield {"calls": [*asked, (add, word), *asked, (add, word), *asked]}


def long_session(chance: Random, add: str, ask: str) -> dict[str, Case]:
    stored, asked = word_cases.words_and_near_misses(chance)
    if add == "addWord":
        asked = ["." + text[1:] for text in asked]
    calls = [(add, word) for word in stored] + [(ask, text) for text in asked]
    return {"scans-every-word": {"calls": calls}}


def trie_answers(
    calls: list[tuple[str, str]],
    any_prefix: bool = False,
    store: Callable[[set[str], str], set[str]] = lambda words, new: words | {new},
) -> list[bool]:
    """The answer to each question put to a trie. A dot matches any letter.

    `store` gives the words that can be found once a new one has been put in.
    """
    words: set[str] = set()
    starts, answers = "", []
    for method, text in calls:
        if method in ("insert", "addWord"):
            words = store(words, text)
            starts += f"{text}\n"
        elif method == "search" and not any_prefix:
            pattern = re.compile(text)
            answers.append(any(map(pattern.fullmatch, words)))
        else:
            answers.append(bool(re.search(f"^{text}", starts, re.MULTILINE)))
    return answers


def _ending_only_when_new(words: set[str], new: str) -> set[str]:
    return words if any(word.startswith(new) for word in words) else words | {new}


def _clearing_ends_on_the_way(words: set[str], new: str) -> set[str]:
    return {word for word in words if not new.startswith(word)} | {new}


def _keeping_leaves(words: set[str], new: str) -> set[str]:
    return _ending_only_when_new(_clearing_ends_on_the_way(words, new) - {new}, new)


def _misses_only_at_a_dot(trial: Trial) -> bool:
    """Does it say no only to patterns whose dot has more than one letter to try?"""
    calls = trial.case["calls"]
    stored = {text for method, text in calls if method == "addWord"}
    asked = [text for method, text in calls if method == "search"]
    return len(stored) > 1 and all(
        got == right or (right and "." in text)
        for text, got, right in zip(asked, trial.got, trial.expected, strict=True)
    )


OF_NODE_COUNTS = (
    Suspect("off-by-one", lambda t: t.got == t.expected - 1, detail="The root counts."),
)
OF_TRIES = (
    like_oracle("prefix-as-word", any_prefix=True),
    like_oracle("only-leaves-are-words", store=_keeping_leaves),
    like_oracle(
        "only-leaves-are-words",
        "Here that happens when the longer word is stored first.",
        store=_ending_only_when_new,
    ),
    like_oracle(
        "only-leaves-are-words",
        "Here that happens when the longer word is stored second.",
        store=_clearing_ends_on_the_way,
    ),
    from_answers.whenever_wrong("gives-up-early", _misses_only_at_a_dot),
)

COUNT_NODES = define(
    "count_nodes",
    task="Count the nodes in the trie of `words`, its root too.",
    cost="Any way will do: the lists are short.",
    hints=[
        'Draw the trie of "tea", "ten" and "to". What does each node stand for?',
        "Build the trie, and count each time that it has to grow a node.",
        "Or build nothing: there is a node for each distinct prefix, even the empty.",
    ],
    oracle=lambda words, **flaws: len(oracles.prefixes(words, **flaws)) + 1,
    cases=word_cases.word_lists,
    suspects=OF_NODE_COUNTS,
)

LEETCODE_208 = define(
    "leetcode208",
    entry="Trie",
    task="LeetCode 208, Implement Trie: `insert` stores a lower-case word, `search` "
    "says whether a word was stored, and `startsWith` whether any starts so.",
    cost="Each call takes time for its own letters, however many words are stored.",
    hints=[
        "A node needs its children, by letter, and a flag: does a word end here?",
        "What the methods share lives on `self`: set `self.root` in `__init__`.",
        "`insert` walks down from the root, grows what is missing and sets the flag.",
        "Both questions take the same walk. Only `search` looks at the flag.",
    ],
    oracle=trie_answers,
    cases=lambda chance: sessions(chance, "insert"),
    form=calling.Session(silent=["insert"], each=answers.truth),
    misshapen=answer_format.unless_bools,
    large=lambda chance: long_session(chance, "insert", "startsWith"),
    budget=1_000_000,
    suspects=OF_TRIES,
)

LEETCODE_211 = define(
    "leetcode211",
    entry="WordDictionary",
    task="LeetCode 211, Add and Search Words: `addWord` stores a lower-case word, and "
    "`search` says whether one matches a pattern in which `.` is any one letter.",
    cost="Follow only the branches that match, and never scan all the words.",
    hints=[
        "Store the words in a trie. Only `search` is new.",
        "A letter leads to one child, but a dot to all: that is a depth-first search.",
        "When the pattern runs out, ask whether a word ends at this node.",
    ],
    oracle=trie_answers,
    cases=lambda chance: sessions(chance, "addWord"),
    form=calling.Session(silent=["addWord"], each=answers.truth),
    misshapen=answer_format.unless_bools,
    large=lambda chance: long_session(chance, "addWord", "search"),
    budget=1_000_000,
    suspects=OF_TRIES,
)

EXERCISES = (COUNT_NODES, LEETCODE_208, LEETCODE_211)
