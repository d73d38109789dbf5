"""Calling a solution in each form: how it is given a case, and how it answers."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from boggle_edu.runner import entry, limits
from boggle_edu.runner.copying import copied
from boggle_edu.runner.limits import Observer, Outcome
from boggle_edu.runner.linked import ATOMS, fields_of
from boggle_edu.runner.nodes import nodes_in, show_nodes
from boggle_edu.runner.values import show

Case = dict[str, Any]  # a solution's arguments by name, in order

MAX_CALLS_WRITTEN = 40


class NoMethodError(TypeError):
    """A class has no one method that is plainly the one to call."""


@dataclass(frozen=True)
class Function:
    """A function, or a class with one of the `methods` that a judge calls."""

    methods: Sequence[str] = ()
    is_backwards: bool = False  # a constructor takes the last arguments, not the first

    def run(
        self, solution: Any, case: Case, budget: int, observer: Observer | None = None
    ) -> Outcome:
        call = partial(self.call, solution, *self.arguments(case))
        stdin = self.stdin(case)
        return limits.run(call, budget=budget, observer=observer, stdin=stdin)

    def arguments(self, case: Case) -> list[Any]:
        """Fresh copies of what a solution is given for `case`."""
        return list(copied(case).values())

    def call(self, solution: Any, *args: Any) -> Any:
        if callable(solution) and not inspect.isclass(solution):
            return solution(*args)
        if self.is_backwards:
            taken = entry.constructor_needs(solution)
            args = args[-taken:] + args[:-taken]
        return entry.call_method(solution, self._method_of(solution), args)

    def parameters(self, solution: Any) -> list[str]:
        """What `solution` calls the arguments of a case."""
        names = list(entry.signature_of(solution).parameters)
        if not inspect.isclass(solution):
            return names
        method = entry.signature_of(getattr(solution, self._method_of(solution)))
        rest = [name for name in method.parameters if name != "self"]
        return names[: entry.constructor_needs(solution)] + rest

    def stdin(self, case: Case) -> str | None:
        return None

    def written(self, case: Case) -> str:
        """A line for each argument. A node inside an earlier one is only named."""
        lines, inside = [], dict[int, str]()
        for name, value in case.items():
            text = show_nodes(value, width=240)
            if id(value) in inside:
                own = [x for x in fields_of(value).values() if type(x) in ATOMS]
                text = " ".join(
                    ["the node", *map(show, own[:1]), "of", inside[id(value)]]
                )
            lines.append(f"{name} = {text}")
            inside = {id(node): name for node in nodes_in(value)} | inside
        return "\n".join(lines)

    def shown(self, answer: Any) -> str:
        return show_nodes(answer, width=400)

    def _method_of(self, solution: Any) -> str:
        kind = solution if inspect.isclass(solution) else type(solution)
        judges = [name for name in self.methods if hasattr(kind, name)]
        names = judges[:1] or entry.main_methods(kind)
        if len(names) != 1:
            wanted = " or ".join(self.methods) or "that is clearly the main one"
            raise NoMethodError(f"{kind.__name__} has no method {wanted}.")
        return names[0]


class Generator(Function):
    def call(self, solution: Any, *args: Any) -> Any:
        answer = super().call(solution, *args)
        if not isinstance(answer, Iterator):
            kind = "None" if answer is None else f"a {type(answer).__name__}"
            raise TypeError(f"expected a generator, but got {kind}")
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
    each: Callable[[Any], object] = lambda result: result  # how a result is read

    def call(self, solution: Any, *args: Any) -> Any:
        instance = (solution if callable(solution) else type(solution))()
        results = [(name, getattr(instance, name)(*rest)) for name, *rest in args[0]]
        return [self.each(said) for name, said in results if name not in self.silent]

    def parameters(self, solution: Any) -> list[str]:
        return ["calls"]

    def written(self, case: Case) -> str:
        calls = case["calls"][:MAX_CALLS_WRITTEN]
        return "; ".join(f"{name}({show(rest)[1:-1]})" for name, *rest in calls)


@dataclass(frozen=True)
class Program(Function):
    """It reads the `text` of a case as its input. Its answer is the lines it prints."""

    text: Callable[..., str] = lambda text: str(text)

    def run(
        self, solution: Any, case: Case, budget: int, observer: Observer | None = None
    ) -> Outcome:
        outcome = super().run(solution, case, budget, observer)
        if outcome.answered:
            outcome.result, outcome.printed = outcome.printed.splitlines(), ""
        return outcome

    def call(self, solution: Any, *args: Any) -> Any:
        return super().call(solution)

    def parameters(self, solution: Any) -> list[str]:
        return super().parameters(self.text)

    def stdin(self, case: Case) -> str:
        return self.text(*case.values())

    def written(self, case: Case) -> str:
        return self.stdin(case).rstrip()

    def shown(self, answer: Any) -> str:
        return "\n".join(line or "(blank line)" for line in answer) or "(nothing)"


def form_of(solution: Any) -> Function:
    """The form that a right `solution` has, as far as its definition shows."""
    if not inspect.isclass(solution):
        form = Function([solution.__name__] if inspect.ismethod(solution) else ())
    elif len(methods := entry.main_methods(solution)) == 1:
        form = Function(methods)
    else:
        return Session()
    return form if form.parameters(solution) else Program()
