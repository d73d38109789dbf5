"""More tries: deleting, near misses and counts."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from random import Random

from boggle_edu.checker import answers
from boggle_edu.course.defining import define
from boggle_edu.course.inputs import grids, word_cases
from boggle_edu.runner.calling import Case

TYPOS = """
    d       a b c
    ba      ab ba b
    bac     abc bca cab
    acb     abc cba
    badc    abcd abdc bacd
    wierd   weird wield wired word
"""


@cache
def edits_between(typed: str, word: str) -> int:
    """The fewest edits, where no letter is edited twice."""
    if not typed or not word:
        return len(typed + word)
    ways = [
        edits_between(typed[1:], word[1:]) + (typed[0] != word[0]),
        edits_between(typed[1:], word) + 1,
        edits_between(typed, word[1:]) + 1,
    ]
    if len(typed) > 1 and typed[1::-1] == word[:2]:
        ways.append(edits_between(typed[2:], word[2:]) + 1)
    return min(ways)


def within_budget(words: list[str], typed: str, budget: int) -> set[str]:
    return {word for word in words if edits_between(typed, word) <= budget}


def swaps_of(text: str) -> list[str]:
    places = range(len(text) - 1)
    return [text[:i] + text[i + 1] + text[i] + text[i + 2 :] for i in places]


def has_one_reading(words: list[str], typed: str, budget: int) -> bool:
    """May a swapped letter be edited again? In a fair case, it makes no difference."""
    return budget <= 2 and not any(
        edits_between(swapped, other) < budget
        for word in set(words) - within_budget(words, typed, budget)
        for one, other in [(typed, word), (word, typed)]
        for swapped in swaps_of(one)
    )


def unique_starts(words: list[str]) -> dict[str, str]:
    prefixes = {word: [word[: n + 1] for n in range(len(word))] for word in words}
    counts = Counter(prefix for word in words for prefix in prefixes[word])
    return {
        word: next((prefix for prefix in prefixes[word] if counts[prefix] == 1), word)
        for word in words
    }


def distinct_lists(chance: Random) -> Iterator[Case]:
    for case in word_cases.word_lists(chance):
        yield {"words": list(dict.fromkeys(case["words"]))}


def deletions(chance: Random) -> Iterator[Case]:
    for case in distinct_lists(chance):
        first, last = case["words"][0], case["words"][-1]
        for unwanted in (first, last, first[0], last + "a"):
            yield case | {"unwanted": unwanted}


def typos(chance: Random) -> Iterator[Case]:
    lists = [line.split() for line in TYPOS.strip().splitlines()]
    for case in distinct_lists(chance):
        word = chance.choice(case["words"])
        lists.append(["".join(chance.sample(word, len(word))), *case["words"]])
    for typed, *words in lists:
        for budget in (0, 1, 2):
            if has_one_reading(words, typed, budget):
                yield {"words": words, "typed": typed, "budget": budget}


def many_words(chance: Random) -> dict[str, Case]:
    words = dict.fromkeys(grids.random_grid(chance, "abcd", (1_500, 8)))
    return {"scans-every-word": {"words": list(words)}}


WORDS_LEFT = define(
    "words_left",
    task="`words_left` should delete `unwanted` from the trie of `words`, and return "
    "the words that remain, in order. Find its bug.",
    cost="Visit only the nodes along `unwanted`.",
    hints=[
        "How is the word that was lost related to `unwanted`?",
        "A node with no children may still be of use. When?",
        "A node may go only if it has no children, and is not a word itself.",
    ],
    oracle=lambda words, unwanted: sorted(set(words) - {unwanted}),
    cases=deletions,
    key=answers.in_order,
)

NEAR_WORDS = define(
    "near_words",
    task="Fill in the gap, so that `near_words` returns the `words` within `budget` "
    "edits of `typed`. To swap two letters that are side by side is one edit.",
    cost="Make no more edits when the budget is spent.",
    hints=[
        "What would `rest` have been, without the typo?",
        "`rest[1] + rest[0] + rest[2:]` is the typing with the two put right.",
        "Stay at this node, and search again with that typing and less budget.",
    ],
    oracle=within_budget,
    cases=typos,
    valid=has_one_reading,
    key=answers.any_order,
)

SHORTEST_STARTS = define(
    "shortest_starts",
    task="Return a dict from each of the different `words` to its shortest non-empty "
    "prefix that no other word starts with, or to itself if it has none.",
    cost="Count the words under each prefix once, and do not compare every pair.",
    hints=[
        "How many words lie under a prefix that no other word starts with?",
        "Build a trie whose nodes keep a count, as in the lesson.",
        "Walk down each word, and stop at the first node whose count is 1.",
    ],
    oracle=unique_starts,
    cases=distinct_lists,
    large=many_words,
    budget=1_000_000,
)

EXERCISES = (WORDS_LEFT, NEAR_WORDS, SHORTEST_STARTS)
