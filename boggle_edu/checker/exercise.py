"""What an exercise is made of."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Self

from boggle_edu.checker.answers import any_order, as_bags
from boggle_edu.checker.comparing import same
from boggle_edu.checker.examples import options_for
from boggle_edu.checker.options import Judging, Mistakes, Replay, Teaching
from boggle_edu.checker.shrinking import size
from boggle_edu.checker.traits import is_grid
from boggle_edu.errors import InputError
from boggle_edu.parsing.examples import parse_examples
from boggle_edu.runner.calling import Case, Function, InPlace, form_of
from boggle_edu.runner.copying import copied
from boggle_edu.runner.limits import Outcome
from boggle_edu.runner.nodes import structure
from boggle_edu.runner.saved_state import SavedState
from boggle_edu.runner.values import show, show_error

DRAWS = 100  # cases taken from a function that makes one at a time
UNORDERED_KEYS = (any_order, as_bags, sorted, set)

Cases = Iterable[Any] | Callable[[Random], Any]


@dataclass(eq=False, repr=False)
class Exercise:
    """A task for `check`: a right `solution`, and the `cases` to try an answer on.

    `cases` is a list of argument tuples, or a function from a `random.Random` to one
    tuple or to a list of them. Two answers agree if they are equal, or their `key`s
    are. Linked objects, such as trees, are equal if their fields are. Where many are
    right, `accept(answer, *args)` judges. A failing case is made smaller, but only to
    one that is `valid(*args)`. A run may take `budget` lines, and the `large` cases
    are there to use them up.

    >>> from boggle_edu import check
    >>> largest = Exercise(lambda numbers: max(numbers), [([3, 9, 4],), ([-5, -2],)])
    >>> check(largest, lambda numbers: sorted(numbers)[-1]).passed
    True
    """

    solution: Any
    cases: Cases
    _: KW_ONLY
    name: str = ""
    task: str = ""  # plain text, with `code` in backticks, as are the hints
    hints: Sequence[str] = ()
    starter: Any = ""  # source code, or a function or class
    key: Callable[[Any], object] | None = None
    accept: Callable[..., object] | None = None
    valid: Callable[..., object] | None = None
    large: Cases = ()
    budget: int = 1_000_000
    seed: int = 0  # of the `random.Random` that makes the cases
    judging: Judging = field(default_factory=Judging)
    teaching: Teaching = field(default_factory=Teaching)
    mistakes: Mistakes = field(default_factory=Mistakes)
    replay: Replay = field(default_factory=Replay)

    def __post_init__(self) -> None:
        options = {"key": self.key, "accept": self.accept, "valid": self.valid}
        parts = {name: part for name, part in options.items() if part is not None}
        parts["solution"] = self.solution
        for name, part in parts.items():
            if not callable(part):
                raise InputError(f"{name} must be a function, not {show(part)}.")
        own_name = getattr(self.solution, "__name__", "")
        self.name = self.name or (own_name if own_name.isidentifier() else "exercise")
        self.task = self.task or inspect.cleandoc(self.solution.__doc__ or "")
        self.hints = (self.hints,) if isinstance(self.hints, str) else (*self.hints,)
        self._saved: list[SavedState] = []
        if not self.judging.oracle:  # The answers will rest on the solution alone.
            self._saved = [m for m in map(SavedState, parts.values()) if m.functions]
            self._try_out()

    @classmethod
    def from_examples(cls, text: str, *, any_order: bool | None = None) -> Self:
        """An exercise of just the examples in `text`, as copied from a judge's page.

        An answer's items may come in `any_order`: by default, if `text` says so.
        """
        examples = parse_examples(text)
        if any_order is None:
            any_order = "any order" in " ".join(text.replace("*", "").lower().split())
        return cls(name="examples", **options_for(examples, any_order))

    def __repr__(self) -> str:
        return f"{self.name}: {self.task}" if self.task else self.name

    @cached_property
    def all_cases(self) -> list[Case]:
        """The distinct cases, smallest first, less the large ones."""
        return self.cases_from(self.seed)

    def cases_from(self, seed: int) -> list[Case]:
        cases = self._named(self._drawn(self.cases, seed))
        distinct = {structure(case): case for case in cases}
        if not distinct:
            raise InputError("An exercise needs at least one case.")
        return sorted(distinct.values(), key=size)

    @cached_property
    def large_cases(self) -> list[tuple[str, Case]]:
        """Each with the name of the mistake that running out of work shows."""
        drawn = self._drawn(self.large, self.seed)
        groups = drawn if isinstance(drawn, Mapping) else {"too-slow": drawn}
        return [(name, case) for name in groups for case in self._named(groups[name])]

    @cached_property
    def form(self) -> Function:
        """The form of `solution`, which an answer must share."""
        form = self.judging.form or form_of(self.solution)
        if self.judging.form or type(form) is not Function:
            return form
        runs = (form.run(self.solution, case, self.budget) for case in self.all_cases)
        gives_none = all(run.answered and run.result is None for run in runs)
        return InPlace(form.methods) if gives_none else form

    @cached_property
    def parameters(self) -> list[str]:
        if self.judging.adapt:
            return list(self.judging.names)
        try:
            form = self.judging.form or form_of(self.solution)
            return form.parameters(self.solution)
        except ValueError:  # Some built-in functions do not say.
            raise InputError(f"Wrap {self.name} in a function of your own.") from None

    def written(self, case: Case) -> str:
        """`case` as text, in the solution's own words."""
        return self.form.written(_by_name(self.parameters, list(case.values())))

    def expected(self, case: Case, **flaws: object) -> Any:
        """The right answer, or the one that the oracle gives with `flaws`."""
        if self.judging.oracle:
            return self.judging.oracle(**copied(case) | flaws)
        outcome = self.run_solution(case)
        if outcome.error:
            error = f"{type(outcome.error).__name__} ({show_error(outcome.error)})"
            raise self._flaw(f"the solution raises {error}", case)
        if outcome.stopped:
            raise self._flaw(f"the solution passes the budget of {self.budget}", case)
        return outcome.result

    def run_solution(self, case: Case, budget: int = 0) -> Outcome:
        with self._as_written():
            return self.form.run(self.solution, case, budget or self.budget)

    def uses(self, function: object) -> bool:
        return any(function in state.functions for state in self._saved)

    def is_valid(self, case: Case) -> bool:
        with self._as_written():
            return not self.valid or bool(self.valid(*copied(case).values()))

    @property
    def is_unordered(self) -> bool:
        return self.judging.is_unordered or self.key in UNORDERED_KEYS

    def tidy(self, answer: Any) -> Any:
        return self.key(answer) if self.key else answer

    def agrees(self, answer: Any, expected: Any, case: Case) -> bool:
        if self.accept:
            with self._as_written():
                return bool(self.accept(answer, *copied(case).values()))
        return same(self.tidy(answer), self.tidy(expected))

    def is_item(self, item: Any, wanted: Any) -> bool:
        """Does one item of an answer stand for one item of the right answer?"""
        if self.is_unordered:
            with suppress(TypeError):  # The key cannot sort it, or put it in a set.
                return same(self.tidy([item]), self.tidy([wanted]))
        return same(item, wanted)

    @contextmanager
    def _as_written(self) -> Iterator[None]:
        """A later cell may give the solution's name, or a helper's, to an answer."""
        with ExitStack() as undo:
            for state in self._saved:
                space, names = state.functions[0].__globals__, state.globals
                undo.callback(space.update, {n: space[n] for n in names if n in space})
                space.update(names)
            yield

    def _try_out(self) -> None:
        """Refuse an exercise that its own solution would fail, or any would pass."""
        for case in [*self.all_cases, *(case for _, case in self.large_cases)]:
            answer, again = self.expected(case), self.expected(case)
            try:
                problem = self._problem_with(case, answer, again)
            except Exception as error:
                problem = f"key, accept(answer, *args) or valid(*args) raises {error!r}"
            if problem:
                raise self._flaw(problem, case)
        if isinstance(self.form, InPlace) and all(
            same(self.expected(case), next(iter(case.values())))
            for case in self.all_cases
        ):
            raise InputError(f"{self.name} always returns None. Is a `return` missing?")

    def _problem_with(self, case: Case, answer: Any, again: Any) -> str:
        if not self.is_valid(case):
            return "valid rejects the exercise's own case"
        if self.agrees(again, answer, case):
            return ""
        if self.accept:
            return f"accept rejects the solution's {show(again)}"
        return f"with no `key` or `accept`, it gives {show(answer)}, then {show(again)}"

    def _flaw(self, problem: str, case: Case) -> InputError:
        return InputError(f"In {self.name}, {problem} on {self.written(case)}")

    def _drawn(self, cases: Cases, seed: int) -> object:
        if not callable(cases):
            return cases
        chance = Random(seed)
        try:
            if isinstance(drawn := cases(chance), tuple):
                return [drawn, *(cases(chance) for _ in range(DRAWS - 1))]
        except Exception as error:
            problem = f"Making cases from a random.Random raises {error!r}."
            raise InputError(problem) from error
        return drawn

    def _named(self, cases: object) -> Iterator[Case]:
        if isinstance(cases, str | Mapping) or not isinstance(cases, Iterable):
            raise InputError(f"Cases are tuples of arguments, not {show(cases)}.")
        names = self.judging.names or self.parameters
        for args in cases:
            if not isinstance(args, tuple):
                raise InputError(
                    f"A case is a tuple of the arguments ({', '.join(names)}), but one "
                    f"is {show(args)}. A lone argument needs a comma: ({show(args)},)."
                )
            yield _by_name(names, list(map(_with_own_rows, args)))


def _by_name(names: Sequence[str], args: Sequence[object]) -> Case:
    spare = [f"argument {at + 1}" for at in range(len(names), len(args))]
    return dict(zip([*names, *spare], args, strict=False))


def _with_own_rows(value: Any) -> Any:
    """`[[0] * 3] * 3` is one row three times, and would be in any copy of it too."""
    return [row.copy() for row in value] if is_grid(value) else value
