"""The forms that a solution may take: how it is given a case, and how it answers."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any

from boggle_edu.checker.answers import truth
from boggle_edu.runner import limits
from boggle_edu.runner.code import nested_code
from boggle_edu.runner.values import show
from boggle_edu.tracer.watching import trace

Case = dict[str, Any]  # a solution's arguments by name, in order


@dataclass(frozen=True)
class Function:
    """A function, or a class with the `method` that a judge calls."""

    method: str | tuple[str, ...] = ""
    is_backwards: bool = False  # a constructor takes the last arguments, not the first

    @property
    def methods(self) -> tuple[str, ...]:
        names = (self.method,) if isinstance(self.method, str) else self.method
        return tuple(filter(None, names))

    def run(
        self, solution: Any, case: Case, budget: int, observer: Any = None
    ) -> limits.Outcome:
        call = partial(self.call, solution, *deepcopy(case).values())
        return limits.run(
            call, budget=budget, observer=observer, stdin=self.stdin(case)
        )

    def trace(self, solution: Any, case: Case, budget: int, board: Any = None) -> Any:
        """The recording of a run. A `board` takes the first argument's place."""
        args = list(deepcopy(case).values())
        call = partial(self.call, solution)
        if board:
            return trace(call, board, *args[1:], budget=budget)
        return trace(lambda: call(*args), budget=budget, stdin=self.stdin(case))

    def stdin(self, case: Case) -> str | None:
        return None

    def call(self, solution: Any, *args: Any) -> Any:
        if inspect.isclass(solution):
            taken = constructor_needs(solution)
            if self.is_backwards:
                args = args[-taken:] + args[:-taken]
            solution, args = solution(*args[:taken]), args[taken:]
        if not callable(solution):
            solution = getattr(solution, main_method(type(solution), self.methods))
        return solution(*args)

    def written(self, case: Case) -> str:
        return "\n".join(f"{name} = {show(case[name], width=240)}" for name in case)

    def shown(self, answer: Any) -> str:
        return show(answer, width=400)


class Generator(Function):
    def call(self, solution: Any, *args: Any) -> Any:
        answer = super().call(solution, *args)
        if not isinstance(answer, Iterator):
            kind = "None" if answer is None else f"a {type(answer).__name__}"
            raise TypeError(f"expected a generator, but got {kind}. Does it use yield?")
        return answer


class InPlace(Function):
    """The answer is what has become of the first argument."""

    def call(self, solution: Any, *args: Any) -> Any:
        super().call(solution, *args)
        return args[0]


@dataclass(frozen=True)
class Session(Function):
    """A class, given a list of calls: each is a method's name, then its arguments."""

    silent: Sequence[str] = ()  # the methods whose results do not count
    each: Callable[[Any], object] = truth

    def call(self, solution: Any, *args: Any) -> Any:
        instance = (solution if callable(solution) else type(solution))()
        results = [(name, getattr(instance, name)(*rest)) for name, *rest in args[0]]
        return [self.each(said) for name, said in results if name not in self.silent]

    def written(self, case: Case) -> str:
        (calls,) = case.values()
        return "; ".join(f"{name}({show(rest)[1:-1]})" for name, *rest in calls[:40])


@dataclass(frozen=True)
class Program(Function):
    """It reads the `text` of a case as its input. Its answer is the lines it prints."""

    text: Callable[..., str] = str

    def stdin(self, case: Case) -> str:
        return self.text(*case.values())

    def call(self, solution: Any, *args: Any) -> Any:
        return super().call(solution)

    def run(
        self, solution: Any, case: Case, budget: int, observer: Any = None
    ) -> limits.Outcome:
        outcome = super().run(solution, case, budget, observer)
        if outcome.answered:
            outcome.result, outcome.printed = outcome.printed.splitlines(), ""
        return outcome

    def written(self, case: Case) -> str:
        return self.stdin(case).rstrip()

    def shown(self, answer: Any) -> str:
        return "\n".join(line or "(blank line)" for line in answer) or "(nothing)"


def constructor_needs(kind: Any) -> int:
    """How many arguments it takes to make a `kind`."""
    if not (inspect.isclass(kind) and inspect.isfunction(kind.__init__)):
        return 0
    start: Any = kind.__init__
    return int(start.__code__.co_argcount - len(start.__defaults__ or ()) - 1)


def main_method(kind: type, wanted: Sequence[str] = ()) -> str:
    """The method that is `wanted`, or else the only one that no other calls."""
    if name := next((name for name in wanted if hasattr(kind, name)), None):
        return name
    methods = dict(inspect.getmembers(kind, inspect.isfunction))
    public = [name for name in methods if not name.startswith("_")]
    used = {
        name
        for own, method in methods.items()
        for code in nested_code(method.__code__)
        for name in set(code.co_names) - {own}
    }
    outermost = [name for name in public if name not in used] or public
    if len(outermost) != 1:
        missing = f"no method {' or '.join(wanted)}" if wanted else "no one main method"
        raise TypeError(f"{kind.__name__} has {missing}.")
    return outermost[0]
