"""A homework task, and how to write the cells that set it and check it."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from textwrap import dedent, indent
from typing import Any

Arguments = tuple[Any, ...]

IMPORT = "from boggle_edu.classroom import marking\n"
CASES = 40  # for each function
SHOWN_CASES = 2  # of those, the ones that students see


@dataclass(frozen=True)
class Task:
    """A question and its code cells, marked up as nbgrader expects.

    Students get `solution` and `checks` without the regions that are marked. With no
    checks, the answer is prose, and the teacher marks it.
    """

    name: str
    title: str
    points: int
    question: str
    solution: str
    checks: Sequence[str] = ()


def solution_region(code: str) -> str:
    return f"### BEGIN SOLUTION\n{code.strip()}\n### END SOLUTION"


def hidden_region(code: str) -> str:
    return f"### BEGIN HIDDEN TESTS\n{code.strip()}\n### END HIDDEN TESTS"


def function_cell(header: str, body: str) -> str:
    """A function that reaches students with its body taken out."""
    return f"{header}\n" + indent(solution_region(dedent(body)), "    ")


def function_checks(
    name: str, solution: str, cases: Iterable[Arguments], *, any_order: bool = False
) -> tuple[str, str]:
    """Checks to show and checks to hide, with the answers that `solution` gives."""
    namespace: dict[str, Any] = {}
    exec(solution, namespace)  # our own cell, so its checks cannot disagree with it
    shown: list[str] = []
    hidden: list[str] = []
    for args in cases:
        result = namespace[name](*args)
        answer = sorted(result) if any_order else result
        line = f"    ({args!r}, {answer!r}),\n"
        is_good_example = answer and len(shown) < SHOWN_CASES and len(line) < 260
        (shown if is_good_example else hidden).append(line)

    def code(lines: list[str]) -> str:
        option = ", any_order=True" if any_order else ""
        return f"cases = [\n{''.join(lines)}]\nmarking.verify({name}, cases{option})"

    heading = "# Each case is the arguments, then the right result.\n"
    return heading + code(shown), hidden_region(code(hidden))


def random_rows(
    chance: random.Random, tiles: str, sides: Sequence[int]
) -> list[list[str]]:
    height, width = chance.choice(sides), chance.choice(sides)
    return [chance.choices(tiles, k=width) for _ in range(height)]


def random_words(chance: random.Random, tiles: str) -> list[str]:
    """Words over few letters, so that many are on a grid and many nearly are."""
    lengths = chance.choices([1, 2, 3, 3, 4, 4, 5], k=14)
    return sorted({"".join(chance.choices(tiles, k=length)) for length in lengths})
