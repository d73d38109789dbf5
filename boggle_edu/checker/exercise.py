"""What an exercise is made of."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from boggle_edu.board import Board
from boggle_edu.checker import calling
from boggle_edu.checker.calling import Case
from boggle_edu.checker.diagnosis import Suspect


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """A task, with all that `check` needs to judge an answer to it.

    A case is a dict of the solution's arguments, in order. Its `grid` may be written
    as a list of strings: the solution always gets a fresh list of lists.
    """

    name: str
    task: str  # plain text, with `code` in backticks, as are `cost` and `hints`
    cost: str
    starter: str  # source code, which like `solution` may use Board with no import
    solution: str  # source code
    hints: Sequence[str]
    oracle: Callable[..., object]  # the right answer, given a case as keywords
    cases: Callable[[Random], Iterable[Case]]

    entry: str = ""  # what the source defines, if that is not `name`
    is_bug_hunt: bool = False
    has_replay: bool = True  # False where a walk from cell to cell would mislead
    diagonals: bool = True
    seed: int = 0
    # How to call a solution, and how to put an answer in a form fit to compare.
    call: Callable[[Any, Case], object] = calling.call_function
    tidy: Callable[[Any], object] = calling.as_given
    # Cases that test the cost, each under the mistake that running out of work shows.
    large: Callable[[Random], Mapping[str, Case]] = lambda chance: {}
    budget: int = 300_000  # lines of Python, for each case of more than a few cells
    suspects: Sequence[Suspect] = ()  # the narrowest first

    @property
    def is_for_judge(self) -> bool:
        """Judges choose the name that a solution must have."""
        return bool(self.entry)

    @property
    def starter_cell(self) -> str:
        """The notebook cell that sets this exercise."""
        call = f'check("{self.name}", {self.entry or self.name})'
        return f"{self.starter.strip()}\n\n\n{call}"

    def load(self, source: str) -> Any:
        """Run `source`, such as the starter, and give what it defines."""
        namespace: dict[str, Any] = {"__name__": self.name, "Board": Board}
        exec(compile(source, f"<{self.name}>", "exec"), namespace)
        return namespace[self.entry or self.name]

    def expected(self, case: Case, **flaws: object) -> object:
        """The right answer, or the one that a search with `flaws` would give."""
        return self.tidy(self.oracle(**calling.fresh(case) | flaws))
