"""What an exercise is made of."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from copy import deepcopy
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from random import Random
from typing import Any

from boggle_edu.checker import forms
from boggle_edu.checker.answers import as_given
from boggle_edu.checker.forms import Case
from boggle_edu.checker.shrinking import is_grid, size
from boggle_edu.errors import InputError
from boggle_edu.runner.leftovers import Memory
from boggle_edu.runner.limits import Outcome
from boggle_edu.runner.values import show, show_error

DRAWS = 100  # cases taken from a function that makes one at a time

Cases = Iterable[Any] | Callable[[Random], Any]


@dataclass(frozen=True, kw_only=True)
class Coaching:
    """What the course's own exercises add. It is not public."""

    form: forms.Function | None = None
    oracle: Callable[..., object] | None = None  # takes a case, and flaws, by name
    worked: str = ""  # the source of the worked solution
    cost: str = ""
    seed: int = 0
    is_bug_hunt: bool = False
    is_for_judge: bool = False
    suspects: Sequence[Any] = ()  # of `diagnosis.Suspect`, the narrowest first
    meanings: Mapping[str, str] = field(default_factory=dict)  # of each mistake
    # Each of these three gives a remark, or "" if it has none.
    misshapen: Callable[[Any], str] | None = None  # of an answer, which then fails
    objection: Callable[[Any], str] | None = None  # to a solution that would pass
    redirect: Callable[[Any], str] | None = None  # for one that solves another problem
    record: Callable[..., Any] | None = None  # (trace, case) gives the replay
    flag: Callable[..., Any] | None = None  # (trial, recording) gives (step, Fault)


@dataclass(frozen=True, eq=False, repr=False)
class Exercise:
    """A task for `check`: a right `solution`, and the `cases` to try an answer on.

    `cases` is a list of argument tuples, or a function from a `random.Random` to one
    tuple or to a list of them. Two answers agree if they are equal, or their `key`s
    are. Where many are right, `accept(answer, *args)` judges. A failing case is made
    smaller, but only to one that is `valid(*args)`. A run may take `budget` lines,
    and the `large` cases are there to use them up.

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
    coaching: Coaching = field(default_factory=Coaching)
    _memories: list[Memory] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        for option in ("solution", "key", "accept", "valid"):
            value = getattr(self, option)
            if not callable(value) and (value is not None or option == "solution"):
                raise InputError(f"{option} must be a function, not {show(value)}.")
        own_name = getattr(self.solution, "__name__", "").strip("<>")
        settled = {
            "name": self.name or own_name.replace("lambda", "") or "exercise",
            "task": self.task or inspect.cleandoc(self.solution.__doc__ or ""),
            "hints": [self.hints] if isinstance(self.hints, str) else [*self.hints],
        }
        vars(self).update(settled)
        if self.coaching == Coaching():  # The course's tests try its own exercises.
            parts = self.solution, self.key, self.accept, self.valid
            memories = map(Memory, filter(None, parts))
            self._memories.extend(memory for memory in memories if memory.functions)
            self._try_out()

    def __repr__(self) -> str:
        return f"{self.name}: {self.task}" if self.task else self.name

    @cached_property
    def all_cases(self) -> list[Case]:
        """The distinct cases, smallest first."""
        distinct = {repr(case): case for _, case in self._drawn(self.cases)}
        if not distinct:
            raise InputError("An exercise needs at least one case.")
        return sorted(distinct.values(), key=size)

    @cached_property
    def large_cases(self) -> list[tuple[str, Case]]:
        """Each with the name of the mistake that running out of work shows."""
        return self._drawn(self.large)

    @cached_property
    def form(self) -> forms.Function:
        """The form of `solution`, which an answer must share."""
        if self.coaching.form:
            return self.coaching.form
        if not self._parameters:
            return forms.Program()
        if self._is_session:
            return forms.Session(each=as_given)
        plain = forms.Function(self._method)
        results = (plain.run(self.solution, c, self.budget) for c in self.all_cases)
        if all(each.answered and each.result is None for each in results):
            return forms.InPlace(self._method)
        return plain

    def expected(self, case: Case, **flaws: object) -> Any:
        """The right answer, or the one that the oracle gives with `flaws`."""
        if self.coaching.oracle:
            return self.coaching.oracle(**deepcopy(case) | flaws)
        outcome = self.run_solution(case)
        if outcome.error:
            error = f"{type(outcome.error).__name__} ({show_error(outcome.error)})"
            raise self._fault(f"the solution raises {error}", case)
        if outcome.stopped:
            raise self._fault(f"the solution passes the budget of {self.budget}", case)
        return outcome.result

    def run_solution(self, case: Case) -> Outcome:
        with self._as_written():
            return self.form.run(self.solution, case, self.budget)

    def uses(self, function: object) -> bool:
        return any(function in memory.functions for memory in self._memories)

    def is_valid(self, case: Case) -> bool:
        with self._as_written():
            return not self.valid or bool(self.valid(*deepcopy(case).values()))

    def tidy(self, answer: Any) -> Any:
        return self.key(answer) if self.key else answer

    def agrees(self, answer: Any, expected: Any, case: Case) -> bool:
        if self.accept:
            with self._as_written():
                return bool(self.accept(answer, *deepcopy(case).values()))
        return bool(self.tidy(answer) == self.tidy(expected))

    @contextmanager
    def _as_written(self) -> Iterator[None]:
        """A later cell may give the solution's name, or a helper's, to an answer."""
        with ExitStack() as undo:
            for memory in self._memories:
                space, names = memory.functions[0].__globals__, memory.globals
                undo.callback(space.update, {n: space[n] for n in names if n in space})
                space.update(names)
            yield

    def _try_out(self) -> None:
        """Refuse an exercise that its own solution would fail, or any would pass."""
        for case in [*self.all_cases, *(case for _, case in self.large_cases)]:
            answer, again = self.expected(case), self.expected(case)
            try:
                is_valid, is_right = (
                    self.is_valid(case),
                    self.agrees(again, answer, case),
                )
            except Exception as error:
                problem = f"key, accept(answer, *args) or valid(*args) raises {error!r}"
                raise self._fault(problem, case) from error
            if not is_valid:
                raise self._fault("valid rejects the exercise's own case", case)
            if not is_right and self.accept:
                raise self._fault(f"accept rejects the solution's {show(again)}", case)
            if not is_right:
                twice = f"{show(answer)} and then {show(again)}"
                raise self._fault(f"with no `key` or `accept`, it gives {twice}", case)
        if isinstance(self.form, forms.InPlace) and all(
            self.expected(case) == next(iter(case.values())) for case in self.all_cases
        ):
            raise InputError(f"{self.name} always returns None. Is a `return` missing?")

    def _fault(self, problem: str, case: Case) -> InputError:
        return InputError(f"In {self.name}, {problem} on {self.form.written(case)}")

    def _drawn(self, cases: Cases) -> list[tuple[str, Case]]:
        drawn: Any = cases
        if callable(cases):
            chance = Random(self.coaching.seed)
            try:
                if isinstance(drawn := cases(chance), tuple):
                    drawn = [drawn, *(cases(chance) for _ in range(DRAWS - 1))]
            except Exception as error:
                problem = f"Making cases from a random.Random raises {error!r}."
                raise InputError(problem) from error
        if isinstance(drawn, Mapping) and self.coaching != Coaching():
            return [(name, self._named(c)) for name in drawn for c in drawn[name]]
        if isinstance(drawn, str | Mapping) or not isinstance(drawn, Iterable):
            raise InputError(f"Cases are tuples of arguments, not {show(drawn)}.")
        return [("too-slow", self._named(case)) for case in drawn]

    def _named(self, case: Any) -> Case:
        if isinstance(case, dict) and self.coaching != Coaching():
            return _with_own_rows(case)
        names = self._parameters or ["text"]
        if not isinstance(case, tuple):
            raise InputError(
                f"A case is a tuple of the arguments ({', '.join(names)}), but one is "
                f"{show(case)}. A lone argument needs a comma: ({show(case)},)."
            )
        if len(case) > len(names):
            raise InputError(
                f"{self.name} takes ({', '.join(names)}), "
                f"but the case {show(case)} has {len(case)} arguments."
            )
        return _with_own_rows(dict(zip(names, case, strict=False)))

    @cached_property
    def _method(self) -> str:
        """The main method of a class, or "" for a class that has several."""
        if not inspect.isclass(self.solution):
            return self.solution.__name__ if inspect.ismethod(self.solution) else ""
        known = self.coaching.form.methods if self.coaching.form else ()
        try:
            return forms.main_method(self.solution, known)
        except TypeError:
            return ""

    @property
    def _is_session(self) -> bool:
        return inspect.isclass(self.solution) and not self._method

    @cached_property
    def _parameters(self) -> list[str]:
        if self._is_session:
            return ["calls"]
        try:
            names = list(inspect.signature(self.solution).parameters)
        except ValueError:  # Some built-in functions do not say.
            raise InputError(f"Wrap {self.name} in a function of your own.") from None
        if inspect.isclass(self.solution):
            method = inspect.signature(getattr(self.solution, self._method))
            names = names[: forms.constructor_needs(self.solution)]
            names += [name for name in method.parameters if name != "self"]
        return names


def _with_own_rows(case: Case) -> Case:
    """`[[0] * 3] * 3` is one row three times, and would be in any copy of it too."""
    return {
        name: [row.copy() for row in value] if is_grid(value) else value
        for name, value in case.items()
    }
