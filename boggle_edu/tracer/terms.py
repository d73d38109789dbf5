"""The parts of an expression that we can work out without running their code."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from boggle_edu.runner.values import attributes_of
from boggle_edu.tracer.snapshots import is_fixed, is_key

Scope = tuple[Mapping[str, Any], Mapping[str, Any]]  # the locals and the globals

UNKNOWABLE = (LookupError, TypeError, ValueError, ArithmeticError, AttributeError)


class Term(NamedTuple):
    """`value` works it out in a scope, or raises one of the `UNKNOWABLE` errors."""

    value: Callable[[Scope], Any]
    name: str = ""  # of a variable or an attribute
    owner: "Term | None" = None  # of an attribute or an item
    key: "Term | None" = None  # of an item


def constant(value: object) -> Term:
    return Term(lambda _: value)


def variable(name: str) -> Term:
    return Term(lambda scope: scope[0 if name in scope[0] else 1][name], name)


def attribute(owner: Term, name: str) -> Term:
    return Term(lambda scope: attributes_of(owner.value(scope))[name], name, owner)


def subscript(owner: Term, key: Term) -> Term:
    return Term(
        lambda scope: item(owner.value(scope), key.value(scope)), "", owner, key
    )


def together(*terms: Term) -> Term:
    """The tuple of `terms`."""
    return Term(lambda scope: tuple([term.value(scope) for term in terms]))


def computed(function: Callable[..., object], *terms: Term) -> Term:
    """`function` of `terms`, but only of plain values: an object has methods."""

    def value(scope: Scope) -> object:
        operands = [term.value(scope) for term in terms]
        if not all(map(is_fixed, operands)):
            raise TypeError
        return function(*operands)

    return Term(value)


def item(container: Any, key: Any) -> Any:
    """`container[key]`, though a defaultdict does not grow and no method is run.

    A pair also reaches into rows: `item(grid, (r, c))` is `grid[r][c]`.
    """
    if not is_key(key):
        raise LookupError
    is_pair = type(key) is tuple and len(key) == 2
    if isinstance(container, dict):
        if is_pair and key not in container and key[0] in container:
            return item(dict.get(container, key[0]), key[1])
        return dict.get(container, key)
    if type(container) in (list, tuple, str, deque, bytearray):
        return item(container[key[0]], key[1]) if is_pair else container[key]
    if type(container).__module__ == "numpy" and container.dtype != object:
        return container.item(key)
    raise LookupError
