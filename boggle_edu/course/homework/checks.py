"""The cases of a seeded function, chosen so that they catch each known mistake."""

import random
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from boggle_edu.checker.answers import any_order
from boggle_edu.course.homework.task import (
    IMPORT,
    Arguments,
    function_cell,
    hidden_region,
)

Solution = Callable[..., Any]
Mistake = tuple[str, Mapping[str, Any]]  # its name, and the values that it gets wrong
Draw = Callable[
    [int, int, bool], Arguments
]  # from a height, a width and "is it short?"

CASES = 25  # drawn at random, before any are added for a mistake
CATCHES = 3  # cases on which each mistake must show
MAX_DRAWS = 1_000  # Under some rules, a "mistake" changes no answer.
LINES_ALLOWED = 1_000_000  # on a visible case
HIDDEN_MARGIN = 2  # so that what is fast enough on those is so on the hidden ones too


@dataclass(frozen=True)
class Template:
    """A function whose `body` has fields in braces, and the right `values` for them."""

    name: str
    parameters: str
    body: str
    values: Mapping[str, Any]

    def cell(self, **changes: Any) -> str:
        body = self.body.format(**{**self.values, **changes})
        return function_cell(f"def {self.name}({self.parameters}):", body)

    def function(self, **changes: Any) -> Solution:
        namespace: dict[str, Solution] = {}
        exec(self.cell(**changes), namespace)
        return lambda *args: any_order(namespace[self.name](*args))


def checksum(answers: Iterable[object]) -> str:
    """Solutions that make the same mistake give the same answers, and so the same sum.

    >>> checksum([["a", "b"], 7]) == checksum([{"b", "a"}, 7]) != checksum([["a"], 7])
    True
    """
    return f"{zlib.crc32(repr(list(map(any_order, answers))).encode()):08x}"


def function_checks(
    template: Template,
    mistakes: Sequence[Mistake],
    draw: Draw,
    chance: random.Random,
    sides: Sequence[int],
) -> list[str]:
    """The hidden check, and the visible one. The hidden one can name the mistake."""
    right = template.function()
    wrong = [(name, template.function(**changes)) for name, changes in mistakes]

    def any_case() -> Arguments:
        return draw(chance.choice(sides), chance.choice(sides), False)

    def small_case() -> Arguments:
        return draw(chance.choice(sides[:2]), chance.choice(sides[:2]), True)

    def example(height: int, width: int, is_short: bool) -> Arguments:
        while not right(*(case := draw(height, width, is_short))):
            pass
        return case

    least, most = min(sides), max(sides)
    shown = [example(least, least + 1, True), example(most, most, False)]
    small: list[Arguments] = []  # A report shows the smallest case that fails.
    hidden = [any_case() for _ in range(CASES)]
    for _name, solution in wrong:
        small += _more_catches(solution, right, small, small_case, total=1)
        hidden += _more_catches(solution, right, hidden, any_case, total=CATCHES)
    hidden += small
    names = {checksum(f(*case) for case in hidden): name for name, f in wrong[::-1]}

    def code(cases: list[Arguments], options: str) -> str:
        lines = "".join(f"    ({case!r}, {right(*case)!r}),\n" for case in cases)
        order = ", any_order=True" * isinstance(right(*cases[0]), list)
        call = f"marking.verify({template.name}, cases{order}, {options})"
        return f"cases = [\n{lines}]\n{call}"

    options = f"budget={HIDDEN_MARGIN * LINES_ALLOWED:_}, mistakes=mistakes"
    return [
        IMPORT,
        hidden_region(f"mistakes = {names}\n{code(hidden, options)}"),
        "# Each case is the arguments, then the right result.",
        code(shown, f"budget={LINES_ALLOWED:_}"),
    ]


def _more_catches(
    wrong: Solution,
    right: Solution,
    cases: list[Arguments],
    draw: Callable[[], Any],
    total: int,
) -> list[Arguments]:
    """New cases, as many as it takes for `wrong` to fail on `total` in all."""
    wanted = total - sum(wrong(*case) != right(*case) for case in cases)
    more: list[Arguments] = []
    for _ in range(MAX_DRAWS):
        if len(more) >= wanted:
            break
        if wrong(*(case := draw())) != right(*case):
            more.append(case)
    return more
