"""Backtracking that builds or cuts a string: keypads, brackets and palindromes."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, combinations, pairwise, product
from random import Random
from string import ascii_lowercase

from boggle_edu.checker import answers
from boggle_edu.course.defining import define, for_leetcode
from boggle_edu.course.mistakes import from_answers
from boggle_edu.course.mistakes.from_oracle import like_oracle
from boggle_edu.runner.calling import Case

KEYS = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]  # from 2 to 9
KEYS_OF_THREE = [ascii_lowercase[start : start + 3] for start in range(0, 24, 3)]
TEXTS = """
    a aa ab aab aba abb aaa abba abab abca abcba abcda aabaa abbab abaaba abcdba abaaca
"""


def keypad_texts(digits: str, keys: Sequence[str] = KEYS) -> list[str]:
    return ["".join(text) for text in product(*(keys[int(d) - 2] for d in digits))]


def numbers_to_dial(chance: Random) -> Iterator[Case]:
    for digits in [*"23456789", "22", "23", "32", "79", "232", "9292"]:
        yield {"digits": digits}
    for length in (2, 2, 3, 3, 4):
        yield {"digits": "".join(chance.choices("23456789", k=length))}


def brackets(n: int, may_close_first: bool = False) -> list[str]:
    found = []
    for text in map("".join, product("()", repeat=2 * n)):
        depths = list(accumulate(1 if each == "(" else -1 for each in text))
        if depths[-1] == 0 and (may_close_first or min(depths) == 0):
            found.append(text)
    return found


def is_palindrome(piece: str) -> bool:
    return piece == piece[::-1]


def partitions(
    s: str, is_allowed: Callable[[str], bool] = is_palindrome
) -> list[list[str]]:
    cuts = (c for n in range(len(s)) for c in combinations(range(1, len(s)), n))
    ways = ([s[a:b] for a, b in pairwise([0, *cut, len(s)])] for cut in cuts)
    return [pieces for pieces in ways if all(map(is_allowed, pieces))]


def texts(chance: Random) -> Iterator[Case]:
    yield from ({"s": text} for text in TEXTS.split())
    for length in [4, 5, 6, 7] * 4:
        yield {"s": "".join(chance.choices("aab", k=length))}


LEETCODE_17 = define(
    "leetcode17",
    **for_leetcode("letterCombinations"),
    task="LeetCode 17, Letter Combinations of a Phone Number: the keys 2 to 9 have the "
    "letters abc, def, ghi, jkl, mno, pqrs, tuv and wxyz. `digits` is a string of one "
    "to four keys. Return every string that takes a letter from each in turn.",
    cost="Any way will do: there are at most 256.",
    hints=[
        "One choice is a letter from the next key. Which key is next?",
        "The text so far has a letter for each key so far, so its length tells you.",
        "It is an answer when it is as long as `digits`. Nothing needs a mark.",
    ],
    oracle=keypad_texts,
    cases=numbers_to_dial,
    valid=lambda digits: digits and set(digits) <= set("23456789"),
    key=answers.any_order,
    suspects=(
        from_answers.REPEATS,
        from_answers.STOPS_AT_ONE,
        like_oracle("three-letters-a-key", keys=KEYS_OF_THREE),
        like_oracle("three-letters-a-key", keys=[key[:3] for key in KEYS]),
    ),
)

LEETCODE_22 = define(
    "leetcode22",
    **for_leetcode("generateParenthesis"),
    task='LeetCode 22, Generate Parentheses: return every string of `n` "(" and `n` '
    '")" in which each ")" closes an earlier "(", in any order. `n` is from 1 to 8.',
    cost="Add a bracket only where it is allowed. To test each string at the end "
    "passes, but to try every ordering does not.",
    hints=[
        "Build the string from the left. There are at most two choices at a time.",
        "Count the brackets that you have opened, and those that you have closed.",
        "You may open while fewer than `n` are opened, and close while one is open.",
    ],
    oracle=brackets,
    cases=lambda chance: [{"n": n} for n in range(1, 5)],
    valid=lambda n: n >= 1,
    key=answers.any_order,
    large=lambda chance: {"no-pruning": [{"n": 5}, {"n": 6}]},
    budget=1_000_000,
    suspects=(
        from_answers.REPEATS,
        from_answers.STOPS_AT_ONE,
        like_oracle("closes-too-soon", may_close_first=True),
    ),
)

LEETCODE_131 = define(
    "leetcode131",
    **for_leetcode("partition"),
    task="LeetCode 131, Palindrome Partitioning: return every way to cut `s` into "
    "pieces that each read the same backwards. A way is a list of its pieces from "
    "left to right, and the ways may come in any order.",
    cost="Go on from a cut only if the piece before it is a palindrome.",
    hints=[
        "One choice is where the next piece ends. It is an answer when none is left.",
        "`piece == piece[::-1]` tests a piece. If it fails, a longer one may pass.",
        "Add the piece, cut the rest, and take the piece off again. Store a copy.",
    ],
    oracle=partitions,
    cases=texts,
    valid=bool,
    key=answers.any_order,
    suspects=(
        from_answers.ONE_LIST,
        from_answers.REPEATS,
        from_answers.STOPS_AT_ONE,
        like_oracle(
            "wrong-palindrome-test",
            "It compares only the two ends.",
            is_allowed=lambda piece: piece[0] == piece[-1],
        ),
        like_oracle(
            "wrong-palindrome-test",
            "It finds none of even length.",
            is_allowed=lambda piece: len(piece) % 2 == 1 and is_palindrome(piece),
        ),
    ),
)

EXERCISES = (LEETCODE_17, LEETCODE_22, LEETCODE_131)
