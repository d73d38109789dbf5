"""Comparing an answer with the right one, without taking the answer's word for it."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from boggle_edu.runner.linked import container_type, fields_of, parts_of, reachable
from boggle_edu.runner.nodes import is_node

NUMBERS = (bool, int, float, complex, Fraction, Decimal)
MISSING = object()  # in place of a field that the answer lacks

Pair = tuple[Any, Any]  # a part of the answer, and the part that was expected there


def same(answer: Any, expected: Any) -> bool:
    """As `==`, but linked objects are the same if their fields are, however deep.

    The answer's own `__eq__` is never asked. Its nodes may be of another class, and
    may have more fields.

    >>> from boggle_edu import TreeNode
    >>> same([TreeNode(1, TreeNode(2))], [TreeNode.from_list([1, 2])])
    True
    """
    waiting, partners = [(answer, expected)], dict[int, set[int]]()
    while waiting:
        one, other = waiting.pop()
        pairs = _parts(one, other)
        if pairs is None:
            if not _equal(one, other):
                return False
        elif id(one) not in (met := partners.setdefault(id(other), set())):
            # A subtree may be shared or repeated, but a graph's vertex is just one.
            if met and is_node(other) and _is_on_a_cycle(other):
                return False
            met.add(id(one))
            waiting += pairs
    return True


def _parts(answer: Any, expected: Any) -> Iterator[Pair] | None:
    """What to compare next, if the two are of one shape and have parts."""
    base, other = container_type(type(expected)), container_type(type(answer))
    if base and other and len(answer) == len(expected):
        if isinstance(expected, dict) and isinstance(answer, dict):
            return ((dict.get(answer, key, MISSING), expected[key]) for key in expected)
        if base is other and base not in (set, frozenset):
            return zip(base.__iter__(answer), expected, strict=False)
    if is_node(expected) and is_node(answer):
        kind: Any = type(expected)
        has_own_rule = kind.__eq__ is not object.__eq__
        if is_dataclass(expected) or not has_own_rule:
            fields = fields_of(answer)
            wanted = fields_of(expected).items()
            return ((fields.get(name, MISSING), field) for name, field in wanted)
    return None


def _equal(answer: Any, expected: Any) -> bool:
    if type(answer).__module__ == "numpy" and answer.ndim == 0:
        answer = answer.item()
    if type(answer) in NUMBERS:
        return bool(answer == expected)
    verdict = expected.__eq__(answer)
    return verdict is not NotImplemented and bool(verdict)


def _is_on_a_cycle(node: object) -> bool:
    return any(each is node for each in reachable(parts_of(node)))
