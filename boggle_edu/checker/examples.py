"""An exercise that knows nothing but the examples on a judge's page.

A judge writes a tree as a list, so what an example means depends on the solution: on
its annotations, or failing those on the names of the arguments and on what it returns.
"""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from boggle_edu.checker import answers
from boggle_edu.checker.comparing import same
from boggle_edu.checker.options import Judging
from boggle_edu.errors import InputError
from boggle_edu.parsing.examples import Example
from boggle_edu.runner import entry
from boggle_edu.runner.arguments import as_nodes, converted, node_class
from boggle_edu.runner.calling import Function, InPlace, Session
from boggle_edu.runner.judge import ListNode, Node
from boggle_edu.runner.linked import fields_of
from boggle_edu.runner.nodes import as_judges_list, is_node, nodes_in, structure
from boggle_edu.runner.saved_state import SavedState
from boggle_edu.tree import TreeNode

PROBING_BUDGET = 50_000  # lines, to see what kind of thing a solution returns
DECIMALS = 5  # to which a judge compares floats
BY_NAME = {
    "root": "TreeNode",
    "subroot": "TreeNode",
    "head": "ListNode",
    "adjlist": "Node",
}
BY_FIELD = {"left": TreeNode, "next": ListNode, "neighbors": Node}


@dataclass(frozen=True)
class Design(Session):
    """A class, where the first of the calls is to its constructor."""

    def call(self, solution: Any, *args: Any) -> Any:
        (_, *first), *calls = args[0]
        kind: Any = solution if callable(solution) else type(solution)
        return super().call(partial(kind, *first), calls)


def options_for(
    examples: Sequence[Example], any_order: bool, solution: Any = None
) -> dict[str, Any]:
    """The arguments of an `Exercise` of `examples`, as they suit `solution`."""
    form, outputs = Function(), [example.answer for example in examples]
    if all(map(_is_list_of_calls, examples)):
        form, cases, outputs = _as_calls(examples)
    else:
        cases = [with_nodes(example.arguments, solution) for example in examples]
        if solution is not None:
            _require_fit(solution, list(cases[0]))
            form, kind = _how_it_answers(solution, cases, outputs)
            outputs = [as_nodes(kind, output) for output in outputs]
    known = {structure(c): output for c, output in zip(cases, outputs, strict=True)}
    by_value = not any(isinstance(e.answer, list) for e in examples)

    def key(answer: Any) -> Any:
        printed = _printed(answer, by_value)
        is_list = isinstance(printed, list)
        return answers.any_order(printed) if any_order and is_list else printed

    def oracle(**case: Any) -> Any:
        return known[structure(case)]

    return {
        "solution": oracle,
        "cases": [tuple(case.values()) for case in cases],
        "key": key,
        "judging": Judging(
            form=form,
            oracle=oracle,
            names=list(cases[0]),
            is_unordered=any_order,
            adapt=partial(options_for, examples, any_order),
        ),
    }


def _is_list_of_calls(example: Example) -> bool:
    """A class's example is a list of names, and a list of the arguments of each."""
    match example.arguments:
        case {"argument 1": [str(), *_] as names, "argument 2": list(arguments)}:
            is_even = type(example.answer) is list and len(example.answer) == len(names)
            return is_even and [list] * len(names) == list(map(type, arguments))
    return False


def _as_calls(examples: Sequence[Example]) -> tuple[Function, list[Any], list[Any]]:
    cases, results = [], []
    for arguments, answer in examples:
        calls = [(name, *args) for name, args in zip(*arguments.values(), strict=True)]
        cases.append({"calls": calls})
        results.append([(c[0], said) for c, said in zip(calls, answer, strict=True)])
    every = [pair for pairs in results for pair in pairs]
    silent = {name for name, _ in every} - {n for n, said in every if said is not None}
    outputs = [[said for name, said in each if name not in silent] for each in results]
    return Design(silent=sorted(silent)), cases, outputs


def with_nodes(arguments: dict[str, Any], solution: Any) -> dict[str, Any]:
    """A judge's `arguments`, with the lists that `solution` takes as nodes made so."""
    own = [p for p in _signature(solution).parameters.values() if p.name != "self"]
    hints = [
        _text(parameter.annotation) or _by_name(name) or _by_name(parameter.name)
        for name, parameter in zip(arguments, own, strict=False)
    ]
    hints += map(_by_name, list(arguments)[len(own) :])
    return dict(zip(arguments, converted([*arguments.values()], hints), strict=True))


def _signature(solution: Any) -> inspect.Signature:
    """That of the function or main method of `solution`, or else an empty one."""
    function = solution
    if solution is not None and not inspect.isroutine(solution):
        kind = solution if inspect.isclass(solution) else type(solution)
        if len(methods := entry.main_methods(kind)) > 1:
            raise InputError(
                f"{kind.__name__} has the methods {', '.join(methods)}. Check the one "
                "that the examples are for, or a function that calls it."
            )
        function = getattr(kind, methods[0]) if methods else None
    if function is None or inspect.isbuiltin(function):
        return inspect.Signature()
    return entry.signature_of(function)


def _require_fit(solution: Any, names: list[str]) -> None:
    """An example may list more than is passed, such as the `pos` of a list's cycle."""
    own = [p for p in _signature(solution).parameters.values() if p.name != "self"]
    is_open = any(p.kind is p.VAR_POSITIONAL for p in own)
    if (
        own
        and not is_open
        and len(own) + entry.constructor_needs(solution) < len(names)
    ):
        raise InputError(
            f"The examples give ({', '.join(names)}), but the solution takes only "
            f"({', '.join(p.name for p in own)})."
        )


def _text(annotation: object) -> str:
    return "" if annotation is inspect.Signature.empty else str(annotation)


def _by_name(name: str) -> str:
    """The annotation that a judge gives an argument of this name, such as `root1`."""
    return BY_NAME.get(name.lower().rstrip("12ab"), "")


def _how_it_answers(
    solution: Any, cases: list[Any], outputs: list[Any]
) -> tuple[Function, Any]:
    """Whether it returns its answer or works in place, and the class of its nodes."""
    state = SavedState(solution)
    annotation = _text(_signature(solution).return_annotation)

    def results(form: Function) -> list[Any]:
        found = [form.run(solution, case, PROBING_BUDGET).result for case in cases]
        state.restore()
        return found

    form, firsts = Function(), [next(iter(case.values())) for case in cases]
    given = [] if annotation else results(form)
    if annotation == "None" or (
        not annotation
        and all(result is None for result in given)
        and all(isinstance(output, list) for output in outputs)
        and not same(results(InPlace()), firsts)
    ):
        form, given = InPlace(), firsts
    fields = {name for node in nodes_in(given) for name in fields_of(node)}
    by_field = next((BY_FIELD[name] for name in BY_FIELD if name in fields), None)
    return form, node_class(annotation) or by_field


def _printed(answer: Any, by_value: bool) -> Any:
    """What a judge would print of `answer`: a node `by_value`, or all below it."""
    if is_node(answer):
        listed = fields_of(answer).get("val") if by_value else as_judges_list(answer)
        return answer if listed is None else listed
    if type(answer) in (list, tuple):
        return [_printed(item, by_value) for item in answer]
    return round(answer, DECIMALS) if type(answer) is float else answer
