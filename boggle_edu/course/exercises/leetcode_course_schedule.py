"""A graph given by its edges: is there a cycle, and if not, in what order?"""

from collections.abc import Callable, Iterator
from functools import partial
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, product
from random import Random
from typing import Any

from boggle_edu.checker import answers
from boggle_edu.checker.diagnosis import Suspect
from boggle_edu.checker.trial import Trial
from boggle_edu.course.defining import Large, define, for_leetcode
from boggle_edu.course.inputs import graph_cases
from boggle_edu.course.mistakes.from_answers import (
    gives_a_list,
    is_endless,
    whenever_wrong,
)
from boggle_edu.runner.calling import Case

Pairs = list[list[int]]
Model = Callable[[int, Pairs], bool]  # whether some solution thinks there is an order

COST = "Search from each course at most once: O(V + E)."
MEANINGS = {
    "goes-in-circles": "The search follows a cycle round and round. Mark the courses "
    "on the current path: to meet one again is to find a cycle.",
    "missing-starts": "The search starts only from course 0, but not every course "
    "can be reached from there.",
}
# The number of courses, then the pairs: chains, diamonds, and cycles near and far.
SCHEDULES = """
    1
    2
    2 10
    2 01
    2 01 10
    3 10
    3 21
    3 10 21
    3 01 12
    3 10 20
    3 01 02
    3 20 21
    3 12 21
    3 01 12 21
    3 10 12 21
    3 01 12 20
    3 10 21 20
    3 01 12 02
    4 10 20 31 32
    4 01 02 13 23
    4 01 23 32
    4 01 02 23 32
    4 01 12 23 30
    5 01 12 23 34 42
"""


def order_of(count: int, pairs: Pairs) -> list[int]:
    sorter = TopologicalSorter[int]({course: [] for course in range(count)})
    for course, earlier in pairs:
        sorter.add(course, earlier)
    try:
        return list(sorter.static_order())
    except CycleError:
        return []


def is_an_order(answer: Any, count: int, pairs: Pairs) -> bool:
    """Does `answer` take every course after what it needs, or rightly give up?"""
    order = answers.in_order(answer)
    if not isinstance(order, list) or not order_of(count, pairs):
        return bool(order == [])
    return (
        len(order) == count
        and all(course in order for course in range(count))
        and all(order.index(earlier) < order.index(course) for course, earlier in pairs)
    )


def reached_from(start: int, pairs: Pairs) -> set[int]:
    reached = {start}
    while more := {to for at, to in pairs if at in reached} - reached:
        reached |= more
    return reached


def from_zero_only(count: int, pairs: Pairs) -> bool:
    reached = reached_from(0, pairs)
    return bool(order_of(count, [pair for pair in pairs if pair[0] in reached]))


def meets_none_twice(count: int, pairs: Pairs, forgets: bool) -> bool:
    """A search with one kind of mark, which it may forget between its starts."""
    seen: set[int] = set()
    for start in range(count):
        if forgets or start not in seen:
            reached = reached_from(start, pairs)
            arrivals = sum(at in reached for at, _ in pairs)
            if arrivals >= len(reached) or (reached & seen and not forgets):
                return False
            seen |= reached
    return True


def has_no_loop_either_way(count: int, pairs: Pairs) -> bool:
    both_ways = [*pairs, *backwards(pairs)]
    parts = {frozenset(reached_from(course, both_ways)) for course in range(count)}
    return len(pairs) == count - len(parts)


def has_no_short_cycle(count: int, pairs: Pairs) -> bool:
    return not any(pair in pairs for pair in backwards(pairs))


def overlooks_needing_itself(count: int, pairs: Pairs) -> bool:
    return bool(order_of(count, [[a, b] for a, b in pairs if a != b]))


def backwards(pairs: Pairs) -> Pairs:
    return [pair[::-1] for pair in pairs]


def decides_as(mistake: str, model: Model, detail: str = "") -> Iterator[Suspect]:
    """The solution finds an order just when `model` does, with arrows either way."""

    def fits(turn: Callable[[Pairs], Pairs], trial: Trial) -> bool:
        count, pairs = trial.case.values()
        return trial.answered and bool(trial.got) == model(count, turn(pairs))

    for turn in (list, backwards):
        yield Suspect(
            mistake,
            partial(fits, turn),
            lambda trial: bool(trial.got) != bool(trial.expected),
            detail,
        )


def has_a_cycle(trial: Trial) -> bool:
    return not trial.expected


def is_backwards(trial: Trial) -> bool:
    return is_an_order(trial.got[::-1], *trial.case.values())


def lacks_only_free_courses(trial: Trial) -> bool:
    """Would it be right with those courses added that are in no pair?"""
    count, pairs = trial.case.values()
    named = {course for pair in pairs for course in pair}
    free = [c for c in range(count) if c not in named and c not in trial.got]
    return is_an_order([*trial.got, *free], count, pairs)


def is_right_without_repeats(trial: Trial) -> bool:
    firsts = [c for place, c in enumerate(trial.got) if c not in trial.got[:place]]
    return is_an_order(firsts, *trial.case.values())


def schedule(count: int, pairs: Pairs) -> Case:
    return {"numCourses": count, "prerequisites": pairs}


def schedules(chance: Random) -> Iterator[Case]:
    for line in SCHEDULES.strip().splitlines():
        count, *pairs = line.split()
        yield schedule(int(count), [list(map(int, pair)) for pair in pairs])
    for course in range(1, 5):  # The one cycle may be behind any of a course's pairs.
        star = [[0, other] for other in range(1, 5)] + [[course, 0]]
        yield from (schedule(5, star), schedule(5, backwards(star)))
        yield schedule(6, [[course - 1, course], [course, course - 1]])
    for edges in [*graph_cases.hidden_cycles(), *graph_cases.long_chains()]:
        yield schedule(graph_cases.count_vertices(edges), edges)
    for size in [3, 4, 4, 5, 5, 6, 7] * 10:
        # Pairs that agree with some order have no cycle. One turned round may make one.
        courses = chance.sample(range(size), size)
        possible = [list(pair) for pair in combinations(courses, 2)]
        edges = chance.sample(possible, chance.randint(2, min(len(possible), size + 2)))
        if chance.random() < 0.4:
            edges.append(chance.choice(possible)[::-1])
        chance.shuffle(edges)
        yield schedule(size, edges)


def diamonds(chance: Random) -> Large:
    """Twenty-five terms of two courses, each of which needs both of the last term's."""
    # Nine courses come first, to stop a list of all their orders while one still fits.
    ring = schedule(9, [[course, (course + 1) % 9] for course in range(9)])
    pairs = [
        [2 * term + this, 2 * term - 2 + that]
        for term, this, that in product(range(1, 25), (0, 1), (0, 1))
    ]
    return {"too-slow": [ring, schedule(50, pairs)]}


def is_a_schedule(count: int, pairs: Pairs) -> bool:
    return (
        count >= 1
        and all(len(pair) == 2 and set(pair) <= set(range(count)) for pair in pairs)
        and len(set(map(tuple, pairs))) == len(pairs)
    )


OF_CYCLES = (
    whenever_wrong("goes-in-circles", is_endless, has_a_cycle),
    *decides_as("seen-is-a-cycle", partial(meets_none_twice, forgets=True)),
    *decides_as("seen-is-a-cycle", partial(meets_none_twice, forgets=False)),
    *decides_as("ignores-direction", has_no_loop_either_way),
    *decides_as("missing-starts", from_zero_only),
    *decides_as("misses-a-cycle", has_no_short_cycle, "It sees none longer than two."),
    *decides_as(
        "misses-a-cycle", overlooks_needing_itself, "A course may need itself."
    ),
    whenever_wrong("misses-a-cycle", has_a_cycle, lambda trial: trial.got),
)

LEETCODE_207 = define(
    "leetcode207",
    **for_leetcode("canFinish"),
    task="LeetCode 207, Course Schedule: the courses are numbered from 0 to "
    "`numCourses - 1`, and a pair `[a, b]` in `prerequisites` says that b must be "
    "taken before a. Say whether all the courses can be taken.",
    cost=COST,
    hints=[
        "Make a dict from each course to those that it needs. Is there a cycle?",
        "To meet a course twice is no cycle. To meet one on the current path is.",
        "Keep two sets: the courses on the path, and those known to be possible.",
    ],
    oracle=lambda **case: bool(order_of(*case.values())),
    cases=lambda chance: [
        *schedules(chance),
        schedule(1, [[0, 0]]),
        schedule(3, [[1, 0], [2, 2]]),
    ],
    valid=is_a_schedule,
    key=answers.truth,
    large=diamonds,
    meanings=MEANINGS,
    suspects=OF_CYCLES,
)

LEETCODE_210 = define(
    "leetcode210",
    **for_leetcode("findOrder"),
    task="LeetCode 210, Course Schedule II: the courses are numbered from 0 to "
    "`numCourses - 1`, and a pair `[a, b]` in `prerequisites` says that b must be "
    "taken before a. Return any order in which to take them all, or `[]` if there is "
    "none.",
    cost=COST,
    hints=[
        "Start from a search that finds cycles, as in `leetcode207`.",
        "When the search leaves a course, all that it needs has been left already.",
        "So add each course to the order as you leave it, and start from every one.",
    ],
    oracle=lambda **case: order_of(*case.values()),
    cases=schedules,
    valid=lambda count, pairs: (
        is_a_schedule(count, pairs)
        and all(course != earlier for course, earlier in pairs)
    ),
    key=answers.in_order,
    accept=is_an_order,
    large=diamonds,
    meanings=MEANINGS,
    suspects=(
        whenever_wrong(
            "wrong-way",
            gives_a_list,
            is_backwards,
            detail="The order is back to front.",
        ),
        whenever_wrong("drops-free-courses", gives_a_list, lacks_only_free_courses),
        whenever_wrong("duplicates", gives_a_list, is_right_without_repeats),
        *OF_CYCLES,
    ),
)

EXERCISES = (LEETCODE_207, LEETCODE_210)
