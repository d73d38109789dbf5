"""Tries."""

from collections.abc import Iterator
from random import Random

from boggle_edu.checker import answers, calling
from boggle_edu.checker.calling import Case
from boggle_edu.course.defining import define
from boggle_edu.course.inputs import cases, oracles
from boggle_edu.course.mistakes import answer_format, suspects


def questions(chance: Random, word: str, add: str) -> list[tuple[str, str]]:
    """Calls that ask about `word`, part of it, and things much like it."""
    texts = [word, word[: chance.randint(1, len(word))], word + "a", word[::-1]]
    if add == "insert":
        return [(ask, text) for text in texts for ask in ("search", "startsWith")]
    dotted = ["".join(chance.choice([a, a, "."]) for a in text) for text in texts]
    return [("search", text) for text in [*texts, *dotted, "." * len(word)]]


def sessions(chance: Random, add: str) -> Iterator[Case]:
    for case in cases.word_lists(chance):
        calls = []
        for word in case["words"]:
            calls += [("search", word), (add, word)]
        for word in case["words"]:
            calls += questions(chance, word, add)
        yield {"calls": calls}


def long_session(chance: Random, add: str, ask: str) -> dict[str, Case]:
    """A trie takes a few lines a letter here, and a scan of the words a million."""
    stored = cases.random_grid(chance, "abc", (1_200, 7))
    asked = [text[:5] + "d" + text[6] for text in stored]
    if add == "addWord":
        asked = ["." + text[1:] for text in asked]
    calls = [(add, word) for word in stored] + [(ask, text) for text in asked]
    return {"scans-every-word": {"calls": calls}}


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
    cases=cases.word_lists,
    suspects=suspects.OF_NODE_COUNTS,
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
    oracle=oracles.trie_answers,
    cases=lambda chance: sessions(chance, "insert"),
    form=calling.Session(silent=["insert"], each=answers.truth),
    misshapen=answer_format.unless_bools,
    large=lambda chance: long_session(chance, "insert", "startsWith"),
    budget=1_000_000,
    suspects=suspects.OF_TRIES,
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
    oracle=oracles.trie_answers,
    cases=lambda chance: sessions(chance, "addWord"),
    form=calling.Session(silent=["addWord"], each=answers.truth),
    misshapen=answer_format.unless_bools,
    large=lambda chance: long_session(chance, "addWord", "search"),
    budget=1_000_000,
    suspects=suspects.OF_TRIES,
)

EXERCISES = (COUNT_NODES, LEETCODE_208, LEETCODE_211)
