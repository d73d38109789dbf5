"""Backtracking with no board: the graph is the tree of choices."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, permutations, product
from random import Random

from boggle_edu.checker import answers
from boggle_edu.checker.diagnosis import Suspect
from boggle_edu.checker.trial import Trial
from boggle_edu.course.defining import define, for_leetcode
from boggle_edu.course.mistakes import answer_format, from_answers
from boggle_edu.course.mistakes.from_answers import whenever_wrong
from boggle_edu.course.mistakes.from_oracle import like_oracle
from boggle_edu.runner.calling import Case

Choices = list[list[int]]
Attack = Callable[[int, int], bool]  # given how far down and right the other queen is

ATTACKS: dict[str, Attack] = {
    "a column": lambda down, right: right == 0,
    "a diagonal that falls to the right": lambda down, right: right == down,
    "a diagonal that falls to the left": lambda down, right: right == -down,
}
SUMS = (
    *[([2], target) for target in (1, 2, 3, 4, 40)],
    *[([2, 3], 5), ([3, 2], 5), ([3, 2], 2), ([2, 3], 6), ([7, 3, 2], 6)],
    *[([2, 3, 6, 7], 7), ([2, 3, 5], 8), ([8, 7, 4, 3], 11), ([40, 20], 40)],
    ([5, 2, 4, 3], 14),  # Some ways use all four, and some differ only in the middle.
)


def orderings(nums: list[int], reuses: bool = False) -> Choices:
    found = product(nums, repeat=len(nums)) if reuses else permutations(nums)
    return [list(ordering) for ordering in found]


def subsets(
    nums: list[int], sizes: slice = slice(None), are_runs: bool = False
) -> Choices:
    return [
        [nums[place] for place in places]
        for size in range(len(nums) + 1)[sizes]
        for places in combinations(range(len(nums)), size)
        if not (are_runs and places and places[-1] - places[0] >= size)
    ]


def sums(candidates: list[int], target: int, most: int = 40) -> Choices:
    """The ways to make `target`, with each candidate used at `most` so many times."""
    if not candidates:
        return [] if target else [[]]
    first, *rest = candidates
    return [
        [first] * times + others
        for times in range(min(most, target // first) + 1)
        for others in sums(rest, target - times * first, most)
    ]


def queens(n: int, overlooks: Iterable[str] = (), reach: int = 9) -> list[list[str]]:
    """The boards on which no attack is seen. A diagonal is seen `reach` rows away."""
    attacks = [ATTACKS[line] for line in ATTACKS if line not in overlooks]
    placings: list[list[int]] = [[]]
    for row in range(n):
        placings = [
            [*above, column]
            for above, column in product(placings, range(n))
            if not any(
                attack(row - r, column - c) and (c == column or row - r <= reach)
                for (r, c), attack in product(enumerate(above), attacks)
            )
        ]
    return [["." * c + "Q" + "." * (n - c - 1) for c in each] for each in placings]


def distinct_numbers(chance: Random, sizes: Iterable[int]) -> Iterator[Case]:
    for nums in ([1], [0], [1, 2], [2, 1], [0, 1], [1, 0], [-1, 1], [1, 2, 3]):
        yield {"nums": nums}
    for size in sizes:
        yield {"nums": chance.sample(range(-10, 11), size)}
        yield {"nums": chance.sample(range(-1, size), size)}


def distinct_subsets(nums: list[int], repeats: bool = True) -> Choices:
    found = subsets(sorted(nums if repeats else set(nums)))
    return [list(subset) for subset in sorted(set(map(tuple, found)))]


def repeated_numbers(chance: Random) -> Iterator[Case]:
    for nums in ([0], [1, 1], [1, 2], [1, 2, 1], [1, 2, 2], [0, 0, 0], [-1, 1, -1, 1]):
        yield {"nums": nums}
    for size in [3, 4, 4, 5, 6] * 4:
        yield {"nums": chance.choices([-10, -1, 0, 1, 10], k=size)}


def targets(chance: Random) -> Iterator[Case]:
    for candidates, target in SUMS:
        yield {"candidates": candidates, "target": target}
    for _ in range(50):
        candidates = chance.sample(range(2, 10), chance.randint(2, 4))
        if chance.random() < 0.3:
            candidates.sort()
        yield {"candidates": candidates, "target": chance.randint(4, 12)}


def comes_in_every_order(trial: Trial) -> bool:
    """Are the answers right, but for being given once in each order?"""
    raw = answers.any_order(trial.outcome.result)
    orders = {order for each in trial.expected for order in arrangements(each)}
    return bool(raw == answers.any_order(orders))


def arrangements(bag: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Each distinct ordering once: `permutations` of twenty 2s would never end."""
    if not bag:
        yield ()
    for first in set(bag):
        at = bag.index(first)
        yield from ((first, *rest) for rest in arrangements(bag[:at] + bag[at + 1 :]))


def is_right_when_sorted(trial: Trial) -> bool:
    name, numbers = next(iter(trial.case.items()))
    return trial.runs.run_afresh(trial.case | {name: sorted(numbers)}).is_right


EVERY_ORDER = Suspect("every-order", comes_in_every_order)

LEETCODE_46 = define(
    "leetcode46",
    **for_leetcode("permute"),
    task="LeetCode 46, Permutations: `nums` holds one to six different numbers. Return "
    "every ordering of them, each as a list. The orderings may come in any order.",
    cost="Any way will do: there are at most 720.",
    hints=[
        "Build one ordering a number at a time. Which numbers may come next?",
        "Choose a number that is not in the path, explore, and undo the choice.",
        "When the path is full, keep a copy: the search goes on changing the list.",
    ],
    oracle=orderings,
    cases=lambda chance: distinct_numbers(chance, [2, 3, 3, 3, 4, 4, 5]),
    key=answers.any_order,
    large=lambda chance: {"too-slow": {"nums": [3, -10, 0, 10, 1, 2]}},
    budget=1_000_000,
    suspects=(
        from_answers.ONE_LIST,
        from_answers.REPEATS,
        from_answers.STOPS_AT_ONE,
        like_oracle("reuses-an-item", reuses=True),
    ),
)

LEETCODE_78 = define(
    "leetcode78",
    **for_leetcode("subsets"),
    task="LeetCode 78, Subsets: `nums` holds one to ten different numbers. Return "
    "every subset of them once, each as a list, the empty one too. No order matters.",
    cost="Build each subset once, not once for each ordering of its numbers.",
    hints=[
        "Every path of choices is a subset, not only the longest ones.",
        "[1, 2] and [2, 1] are one subset. Choose only from the later numbers.",
        "Write `extend(start)`: keep a copy of the path, then try each later index.",
    ],
    oracle=subsets,
    cases=lambda chance: distinct_numbers(chance, [2, 3, 3, 3, 4, 4, 5]),
    key=answers.as_bags,
    large=lambda chance: {"too-slow": {"nums": [4, -10, 0, 10, 1, 2, 7, -3, 5]}},
    suspects=(
        from_answers.ONE_LIST,
        EVERY_ORDER,
        from_answers.REPEATS,
        like_oracle(
            "missing-sizes", "The empty set is a subset.", sizes=slice(1, None)
        ),
        like_oracle("missing-sizes", "All of `nums` is a subset.", sizes=slice(-1)),
        like_oracle("missing-sizes", "Only the whole is kept.", sizes=slice(-1, None)),
        like_oracle("never-skips", are_runs=True),
    ),
)

LEETCODE_90 = define(
    "leetcode90",
    **for_leetcode("subsetsWithDup"),
    task="LeetCode 90, Subsets II: `nums` holds one to ten numbers, which may repeat "
    "and need not be sorted. Return every different subset once, each as a list, the "
    "empty one too. No order matters, so [1, 2] and [2, 1] are one subset.",
    cost="Never build every ordering of a subset. To drop repeats at the end passes.",
    hints=[
        "Start from `leetcode78`. Which two choices lead to the same subsets?",
        "Sort the numbers, so that equal ones stand side by side.",
        "Within one loop, skip a number that equals the one before. A deeper call "
        "may still take it.",
    ],
    oracle=distinct_subsets,
    cases=repeated_numbers,
    valid=bool,
    key=answers.as_bags,
    large=lambda chance: {"too-slow": {"nums": [4, -10, 0, 4, 1, 2, 7, -3, 0]}},
    meanings={"never-repeats": "No subset has a number twice, though `nums` does."},
    suspects=(
        from_answers.ONE_LIST,
        whenever_wrong(
            "duplicates",
            from_answers.has_the_right_items,
            is_right_when_sorted,
            detail="That happens only when `nums` is not sorted.",
        ),
        from_answers.REPEATS,
        like_oracle("never-repeats", repeats=False),
    ),
)

LEETCODE_39 = define(
    "leetcode39",
    **for_leetcode("combinationSum"),
    task="LeetCode 39, Combination Sum: `candidates` holds different numbers from 2 to "
    "40, not always sorted. Return every way to make `target` as a sum of them, each "
    "as a list. A number may be used again and again. Order does not matter, so "
    "[2, 3] and [3, 2] are one way, to be given once.",
    cost="Leave a path as soon as its sum passes the target.",
    hints=[
        "Carry what is left of the target. At 0 the path is an answer: keep a copy.",
        "Never go back to an earlier candidate, and no way can come in two orders.",
        "After choosing the candidate at `index`, go on from `index`, not the next.",
    ],
    oracle=sums,
    cases=targets,
    valid=lambda candidates, target: min(candidates, default=0) >= 2 and target >= 1,
    key=answers.as_bags,
    large=lambda chance: {"no-pruning": {"candidates": [7, 3, 9, 6, 5], "target": 30}},
    budget=1_000_000,
    suspects=(
        from_answers.ONE_LIST,
        EVERY_ORDER,
        from_answers.REPEATS,
        like_oracle("never-repeats", most=1),
        from_answers.STOPS_AT_ONE,
        whenever_wrong(
            "assumes-sorted", from_answers.only_misses, is_right_when_sorted
        ),
    ),
)

LEETCODE_51 = define(
    "leetcode51",
    **for_leetcode("solveNQueens"),
    task="LeetCode 51, N-Queens: return every way to put `n` queens on an n×n board "
    "so that no two share a row, a column or a diagonal, in any order. A board is a "
    'list of strings, one a row, with "Q" for a queen and "." for an empty square.',
    cost="Test each queen as it is placed, not the whole board at the end.",
    hints=[
        "Each row has exactly one queen, so the only choice is its column.",
        "Two queens share a diagonal if they are as many columns apart as rows.",
        "Place a safe queen, fill the rows below, and take it away again.",
    ],
    oracle=queens,
    cases=lambda chance: [{"n": n} for n in range(1, 6)],
    valid=lambda n: n >= 1,
    key=answers.any_order,
    misshapen=answer_format.unless_rows_are_strings,
    large=lambda chance: {"no-pruning": [{"n": 6}, {"n": 7}]},
    budget=2_000_000,
    suspects=(
        from_answers.ONE_LIST,
        from_answers.REPEATS,
        from_answers.STOPS_AT_ONE,
        *(
            like_oracle(
                "overlooks-an-attack",
                f"It lets two queens share {', or '.join(lines)}.",
                overlooks=lines,
            )
            for count in (1, 2)
            for lines in combinations(ATTACKS, count)
        ),
        like_oracle(
            "overlooks-an-attack", "It looks only one row along a diagonal.", reach=1
        ),
    ),
)

EXERCISES = (LEETCODE_46, LEETCODE_78, LEETCODE_90, LEETCODE_39, LEETCODE_51)
