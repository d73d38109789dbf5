"""Breadth-first search: across a grid, and from word to word."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import product
from random import Random
from string import ascii_lowercase
from typing import Any, TypeVar

from boggle_edu.board import AROUND, Cell
from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles
from boggle_edu.course.defining import define, for_leetcode
from boggle_edu.course.inputs import grids
from boggle_edu.course.mistakes import from_answers, in_moves
from boggle_edu.course.mistakes.from_answers import is_endless, whenever_wrong
from boggle_edu.course.mistakes.from_oracle import like_oracle
from boggle_edu.runner.calling import Case

Place = TypeVar("Place", bound=Hashable)

# The later mazes can be crossed only by going back, in each of the eight directions.
MAZES = """
    0  1  00/00  01/10  10/00  00/01  00/10  01/00  11/11  000/000/000  010/111/010
    001/111/100  000/110/110  011/011/000  010/010/000  000/010/000  100/110/110
    00000/11110/00000/01111/00000  01000/01010/01010/01010/00010
    0000000/1111110/1000010/1011000/1011111/1011111/1000000
    0111111/0100000/0101110/0101110/0100110/0110110/0000110
    00000011/11111101/11001101/10110101/10111011/10111111/10111111/11000000
    01111111/01100001/01011110/01011110/01101110/01110110/10001110/11111110
"""
# A search that heads for the goal first reaches some cell by the longer of two routes.
DETOURS = """
    000000/011010/000100/111100/100110/000010  000010/010010/000100/100010/000010/000010
"""
LADDERS = """
    a b     b
    a b     c
    a c     a b c
    ab cb   cb
    ab cd   cd
    ab cd   cb
    ab cd   cb cd
    ab ba   ba
    aa zz   az zz
    zz aa   za aa
    aa cc   ab cc
    aa cc   aa ab ba bb cc
    aa cc   ab bb bc cc ac
    aa cc   ac cc ab bb bc
    cb ad   bd ca bb ba ad
    cc bb   ca ab aa ac bb
    abc bcd bcd
    aaa aab aba abb aab
    hit cog hot dot dog lot log cog
    hit cog hot dot dog lot log
"""


def route_length(
    start: Place, goal: Place, onward: Callable[[Place], Iterable[Place]]
) -> int:
    """How many places lie on a shortest route, or 0 if there is no route."""
    length, level, seen = 1, {start}, {start}
    while level and goal not in level:
        level = {there for here in level for there in onward(here)} - seen
        seen |= level
        length += 1
    return length if level else 0


def shortest_crossing(
    grid: oracles.Tiles,
    trusts: Iterable[int] = (),
    needs_a_move: bool = False,
    **flaws: Any,
) -> int:
    """`trusts` holds 0 if the start is taken to be clear, and -1 if the goal is."""
    for corner in trusts:
        grid[corner][corner] = 0
    clear, last = oracles.cells_holding(grid, 0), len(grid) - 1

    def onward(cell: Cell) -> set[Cell]:
        return clear.intersection(oracles.neighbours(grid, cell, **flaws))

    if (0, 0) not in clear or (needs_a_move and last == 0):
        return -1
    return route_length((0, 0), (last, last), onward) or -1


def shortest_ladder(
    beginWord: str,  # noqa: N803 (the judge's names)
    endWord: str,  # noqa: N803
    wordList: list[str],  # noqa: N803
    trusts_end: bool = False,
    letters: str = ascii_lowercase,
    places: slice = slice(None),
) -> int:
    words = {*wordList, endWord} if trusts_end else set(wordList)

    def onward(word: str) -> set[str]:
        changes = product(range(len(word))[places], letters)
        return words & {word[:at] + letter + word[at + 1 :] for at, letter in changes}

    return route_length(beginWord, endWord, onward)


def mazes(chance: Random) -> Iterator[Case]:
    yield from ({"grid": grids.drawn(picture)} for picture in MAZES.split())
    yield {"grid": grids.drawn(grids.snake(13, 13), (1, 0))}
    for picture in DETOURS.split():
        for rows in (picture.split("/"), zip(*picture.split("/"), strict=True)):
            yield {"grid": [list(map(int, row)) for row in rows]}
    for side, mix in product([3, 4, 4, 5, 5, 6, 7] * 4, ["001", "00011"]):
        grid = grids.drawn("/".join(grids.random_grid(chance, mix, (side, side))))
        if chance.random() < 0.9:
            grid[0][0] = grid[-1][-1] = 0
        yield {"grid": grid}


def walled_goal(side: int) -> oracles.Tiles:
    """An open field, all of which has to be searched before the answer is -1."""
    grid = [[0] * side for _ in range(side)]
    grid[-2][-2] = grid[-2][-1] = grid[-1][-2] = 1
    return grid


def all_words(letters: str, length: int) -> list[str]:
    return ["".join(word) for word in product(letters, repeat=length)]


def ladder(begin: str, end: str, *words: str) -> Case:
    return {"beginWord": begin, "endWord": end, "wordList": list(words)}


def ladders(chance: Random) -> Iterator[Case]:
    yield from (ladder(*line.split()) for line in LADDERS.strip().splitlines())
    for letter in ascii_lowercase:
        yield ladder("b" if letter == "a" else "a", letter, letter)
    for letters, length, count in [("abcd", 2, 6), ("abz", 3, 10), ("az", 4, 9)] * 20:
        begin, *words = chance.sample(all_words(letters, length), count)
        end = chance.choice(words) if chance.random() < 0.8 else words.pop()
        if chance.random() < 0.3:
            words.insert(chance.randint(0, len(words)), begin)
        yield ladder(begin, end, *words)


def crowded_ladder(chance: Random) -> dict[str, Case]:
    """Very many routes through few words, and none of them reaches the end."""
    begin, *words = all_words("ab", 8)
    return {"too-slow": ladder(begin, "z" * 8, *words, "z" * 8)}


def is_a_ladder_problem(begin: str, end: str, words: list[str]) -> bool:
    is_even = all(len(word) == len(begin) > 0 for word in [end, *words])
    return is_even and begin != end and 0 < len(words) == len(set(words))


def can_leave_the_corner(trial: Trial) -> bool:
    grid = trial.case["grid"]
    return any(grid[r][c] == 0 for r, c in oracles.neighbours(grid, (0, 0)))


def can_take_a_step(trial: Trial) -> bool:
    begin, _, words = trial.case.values()
    return any(shortest_ladder(begin, word, [word]) for word in words)


LEETCODE_1091 = define(
    "leetcode1091",
    **for_leetcode("shortestPathBinaryMatrix"),
    task="LeetCode 1091, Shortest Path in Binary Matrix: `grid` is a square of 0s, "
    "which are clear, and 1s. Return the number of cells in the shortest clear path "
    "from the top left to the bottom right, or -1. A cell has eight neighbours.",
    cost="Mark a cell as it joins the queue, so that none joins twice.",
    hints=[
        "A queue gives the cells in order of their distance. A stack does not.",
        "Put each cell on the queue together with the length of the path to it.",
        "The first cell may be blocked, and it may also be the last.",
    ],
    oracle=shortest_crossing,
    cases=mazes,
    valid=lambda grid: len(grid) == len(grid[0]),
    large=lambda chance: {"too-slow": {"grid": walled_goal(16)}},
    suspects=(
        whenever_wrong("goes-in-circles", is_endless, can_leave_the_corner),
        like_oracle("unchecked-end", "The first cell may be blocked.", trusts=[0]),
        like_oracle("unchecked-end", "The last cell may be blocked.", trusts=[-1]),
        like_oracle("unchecked-end", "Either may be blocked.", trusts=[0, -1]),
        like_oracle("start-is-the-goal", needs_a_move=True),
        in_moves.SHARED_ROWS,
        *in_moves.of_lost_moves(AROUND, names_moves=False),
        *from_answers.of_shortest_routes(-1, "cells"),
    ),
)

LEETCODE_127 = define(
    "leetcode127",
    **for_leetcode("ladderLength"),
    task="LeetCode 127, Word Ladder: a ladder goes from `beginWord` to `endWord` by "
    "changing one letter at a time, and each word after the first is in `wordList`. "
    "Return the number of words in the shortest ladder, or 0 if there is none. The "
    "words are in lower case, and all of one length.",
    cost="Mark a word as it joins the queue, so that none joins twice.",
    hints=[
        "The words are a graph: two are neighbours if they differ in one letter.",
        "To find a word's neighbours, try each letter in each place, and ask a set.",
        "Search with a queue, and take a word out of the set as it joins the queue.",
    ],
    oracle=shortest_ladder,
    cases=ladders,
    valid=is_a_ladder_problem,
    large=crowded_ladder,
    budget=2_500_000,  # enough to compare every word with every other
    meanings={
        "goes-in-circles": "The search keeps coming back to a word. Is each word "
        "marked, or taken out of the set, when it is reached?"
    },
    suspects=(
        whenever_wrong("goes-in-circles", is_endless, can_take_a_step),
        like_oracle(
            "unchecked-end", "`endWord` may not be in the list.", trusts_end=True
        ),
        *(
            like_oracle(
                "missing-changes",
                f"It never changes a letter to `{letter}`.",
                letters=ascii_lowercase.replace(letter, ""),
            )
            for letter in ascii_lowercase
        ),
        like_oracle(
            "missing-changes", "The first letter stays.", places=slice(1, None)
        ),
        like_oracle("missing-changes", "The last letter stays.", places=slice(-1)),
        *from_answers.of_shortest_routes(0, "words"),
    ),
)

EXERCISES = (LEETCODE_1091, LEETCODE_127)
