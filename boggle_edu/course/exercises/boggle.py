"""Boggle as other courses set it, on inputs where all of the usual rules agree."""

from collections.abc import Iterator
from itertools import product
from random import Random

from boggle_edu.checker import answers
from boggle_edu.course import oracles
from boggle_edu.course.defining import define
from boggle_edu.course.inputs import grids, word_cases
from boggle_edu.course.mistakes import in_word_searches, redirects, replays
from boggle_edu.runner.calling import Case

SIDE = 4
SHORTEST = 4
FILLER = "xxxx"
# Each line is a board, less the x's that fill it out, and its words.
TRAPS = """
    cats                    cats
    cats                    dogs
    cats                    cats stac
    cats                    catz
    cats/xxxz               catsz
    cats/xxxy               cats catsy
    cats/xxxy               catsy cats
    cats                    catac cata
    cats/cats               cats
    atsc                    cats
    a/t/s/c                 cats
    xxxc/ats                cats
    ab/dc                   abcd dcba acbd bdca abcda
    xxxx/xabc/xdef/xghi     eabc ebad ecfi edgh efcb eghi ehgd eihg
    ab/dc/e                 edcba
    abcd/hgfe/ijkl/ponm     abcdefghijklmnop ponmlkjihgfedcba
    bcd/eaf/ghi             dcbeghifa
    xaba/xxaa               aabaa
    abcd/hgfe/xxxx/a        abcdefgha
    stuv/wyzr               stuv rzyw
"""


def filled_out(rows: str) -> list[str]:
    return [(row + FILLER)[:SIDE] for row in [*rows.split("/"), "", "", ""][:SIDE]]


def games(chance: Random) -> Iterator[Case]:
    """No case has a q, which is one letter to some solvers and two to others."""
    for line in TRAPS.strip().splitlines():
        rows, *words = line.split()
        yield {"grid": filled_out(rows), "words": words}
    yield {"grid": filled_out("dcb/xxa"), "words": [f"bcd{c}" for c in "acez"]}
    for rows, word in word_cases.FORKS:
        if len(word) >= SHORTEST:
            for grid in grids.orientations(filled_out(rows)):
                yield {"grid": grid, "words": [word]}
    for letters, _ in product(["abcde", "aeinrst", "adeilmnoprst"], range(15)):
        grid = grids.random_grid(chance, letters, (SIDE, SIDE))
        words = [
            word_cases.random_word(chance, grid, longest=7, shortest=4) for _ in "1234"
        ]
        yield {"grid": grid, "words": sorted({w for w in words if len(w) >= SHORTEST})}


def keeps_the_usual_rules(grid: oracles.Grid, words: list[str]) -> bool:
    is_square = len(grid) == len(grid[0]) == SIDE
    return is_square and min(map(len, words), default=0) >= SHORTEST


def in_either_case(answer: object) -> object:
    words = answers.in_order(answer)
    if isinstance(words, list):
        words = [word.lower() if isinstance(word, str) else word for word in words]
    return answers.any_order(words)


BOGGLE = define(
    "boggle",
    task="Return those of `words` that are on `grid`, each once, in any order. The "
    "board is 4×4, a cell has eight neighbours and one small letter, there is no q, "
    "and each word has four letters or more. So any usual rules of Boggle will do.",
    cost="Leave a path as soon as no word starts with its letters: a 4×4 board has "
    "twelve million paths.",
    hints=[
        "Start a search from every cell, and carry the path and its letters.",
        "Turn back when no word starts with those letters: keep a set of prefixes.",
        "Go on after finding a word, since it may start another.",
    ],
    oracle=oracles.find_words,
    cases=games,
    valid=keeps_the_usual_rules,
    key=in_either_case,
    budget=1_000_000,
    redirect=redirects.to_capitals,
    suspects=(in_word_searches.NO_PRUNING, *in_word_searches.of_many_words()),
    flag=replays.lost_or_extra_word,
)

EXERCISES = (BOGGLE,)
