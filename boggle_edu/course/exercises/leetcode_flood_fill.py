"""Painting one region, and painting all but those that reach the edge."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from typing import Any

from boggle_edu.checker.diagnosis import Suspect
from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles
from boggle_edu.course.defining import define, for_leetcode
from boggle_edu.course.inputs import grids
from boggle_edu.course.mistakes import in_moves, in_regions
from boggle_edu.course.mistakes.from_answers import is_endless, whenever_wrong
from boggle_edu.course.mistakes.from_oracle import like_oracle
from boggle_edu.course.oracles import Tiles
from boggle_edu.runner import calling
from boggle_edu.runner.calling import Case

COST = "Enter each cell at most once: O(V + E)."
EDGES = ("top", "left", "bottom", "right")
# 1 is an O. A way out may lead to any edge, wind about, or only seem to be there.
ENCLOSURES = " ".join(
    [
        grids.REGION_TRAPS,
        *grids.walled_snakes(),
        "000/010/000  0000/0110/0000  00000/01110/01010/01110/00000",
        grids.turned("010/010/000"),
        grids.turned("100/010/000"),
        grids.turned("00000/01110/01010/00010/00010"),
        grids.turned("00010/01010/00000"),
    ]
)


def filled(
    image: Tiles, sr: int, sc: int, color: int, leaps: bool = False, **flaws: Any
) -> Tiles:
    alike = oracles.cells_holding(image, image[sr][sc])
    region = oracles.flood(image, [(sr, sc)], lambda _, to: to in alike, **flaws)
    for row, column in alike if leaps else region:
        image[row][column] = color
    return image


def captured(board: Tiles, edges: Sequence[str] = EDGES, **flaws: Any) -> Tiles:
    free = oracles.cells_holding(board, "O")
    starts = [cell for edge in edges for cell in oracles.edges(board)[edge] & free]
    safe = oracles.flood(board, starts, lambda _, to: to in free, **flaws)
    for row, column in free - safe:
        board[row][column] = "X"
    return board


def paintings(chance: Random) -> Iterator[Case]:
    """The new colour may be the old one, or one that is in the picture already."""
    for picture in ("0", "00", "1/1", "11/11"):
        for color in (0, 1, 2):
            yield {"image": grids.drawn(picture), "sr": 0, "sc": 0, "color": color}
    for picture in grids.walled_snakes():
        yield {"image": grids.drawn(picture), "sr": 1, "sc": 1, "color": 2}
    for picture in grids.pictures(chance, grids.REGION_TRAPS, "011", "01112"):
        image = grids.drawn(picture, chance.choice([(0, 1, 2), (1, 0, 65535)]))
        for color in (chance.choice([0, 1, 2]), 3):
            row, column = chance.choice(oracles.cells_of(image))
            yield {"image": image, "sr": row, "sc": column, "color": color}


def enclosures(chance: Random) -> Iterator[Case]:
    for picture in grids.pictures(chance, ENCLOSURES, "01", "001"):
        yield {"board": grids.drawn(picture, "XO")}


def starts_on_the_image(image: Tiles, sr: int, sc: int, color: int) -> bool:
    return oracles.on_board(image, (sr, sc))


def is_painted_already(trial: Trial) -> bool:
    image, row, column, color = trial.case.values()
    return bool(image[row][column] == color)


def changes_nothing(trial: Trial) -> bool:
    return bool(trial.got == trial.case["board"])


def captures_everything(trial: Trial) -> bool:
    return bool(trial.got == trial.model(edges=[]))


def is_right_but_for_marks(trial: Trial) -> bool:
    """Is the board right, once any tile that is neither X nor O is read as O?"""
    if not isinstance(trial.got, list):
        return False
    unmarked = [["X" if tile == "X" else "O" for tile in row] for row in trial.got]
    return bool(unmarked == trial.expected)


LEETCODE_733 = define(
    "leetcode733",
    **for_leetcode("floodFill"),
    task="LeetCode 733, Flood Fill: `image` is a grid of numbers, which are colours. "
    "Paint the cell at row `sr` and column `sc` with `color`, and with it every cell "
    "that is joined to it, side to side, by its old colour. Return the image.",
    cost=COST,
    diagonals=False,
    hints=[
        "Note the old colour first: once you paint the cell, it is gone.",
        "Paint a cell that has the old colour, then try its four neighbours.",
        "The new paint is the mark. What if it is the same as the old?",
    ],
    oracle=filled,
    cases=paintings,
    valid=starts_on_the_image,
    key=grids.as_rows,
    large=lambda chance: {
        "too-slow": {"image": [[1] * 12] * 11, "sr": 0, "sc": 0, "color": 2}
    },
    suspects=(
        whenever_wrong("same-colour", is_painted_already, is_endless),
        in_moves.NEVER_DEEPER,
        like_oracle("ignores-the-region", leaps=True),
        *in_regions.of_floods(),
    ),
)

LEETCODE_130 = define(
    "leetcode130",
    **for_leetcode("solve", calling.InPlace),
    task='LeetCode 130, Surrounded Regions: `board` holds "X" and "O". A region of '
    'O\'s, joined side to side, is safe if it reaches the edge. Change every other "O" '
    'to "X", in `board` itself: what you return is not looked at.',
    cost=COST,
    diagonals=False,
    hints=[
        "It is hard to tell that a region is surrounded, and easy to tell it is not.",
        "Search from every O on the four edges, and note what you reach as safe.",
        "Then go over the board once more, and capture each O that is not safe.",
    ],
    oracle=captured,
    cases=enclosures,
    key=grids.as_rows,
    large=lambda chance: {"too-slow": {"board": [["O"] * 12] * 11}},
    suspects=(
        whenever_wrong(
            "goes-in-circles",
            is_endless,
            lambda trial: len(oracles.cells_holding(trial.case["board"], "O")) > 1,
        ),
        Suspect("changes-nothing", changes_nothing),
        Suspect("captures-everything", captures_everything),
        whenever_wrong("leaves-its-marks", is_right_but_for_marks),
        in_moves.NEVER_DEEPER,
        *(
            like_oracle(
                "missing-shores",
                f"It forgets the {' and '.join(lost)} edge.",
                edges=[edge for edge in EDGES if edge not in lost],
            )
            for count in (1, 2)
            for lost in combinations(EDGES, count)
        ),
        *in_regions.of_floods(names_moves=False),
    ),
)

EXERCISES = (LEETCODE_733, LEETCODE_130)
