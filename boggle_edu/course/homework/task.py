"""A homework task, and how to write the cells that set it and check it."""

from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import dedent, indent
from typing import Any

Arguments = tuple[Any, ...]

IMPORT = "from boggle_edu.classroom import marking\n"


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
    given: str = ""  # code that comes before the answer, such as a class of nodes


def solution_region(code: str) -> str:
    return f"### BEGIN SOLUTION\n{code.strip()}\n### END SOLUTION"


def hidden_region(code: str) -> str:
    return f"### BEGIN HIDDEN TESTS\n{code.strip()}\n### END HIDDEN TESTS"


def function_cell(header: str, body: str) -> str:
    """A function that reaches students with its body taken out."""
    return f"{header}\n" + indent(solution_region(dedent(body)), "    ")
