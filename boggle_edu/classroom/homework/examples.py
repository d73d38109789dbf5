"""Writing an example's values as code, linked objects included, for a visible check."""

import ast
from collections import Counter
from typing import Any

from boggle_edu.board import Board
from boggle_edu.checker.exercise import Exercise
from boggle_edu.graph import Graph
from boggle_edu.runner.judge import NODE_CLASSES
from boggle_edu.runner.linked import fields_of, is_record, parts_of, reachable
from boggle_edu.runner.nodes import as_judges_list
from boggle_edu.trie import Trie

STRUCTURES = (Board, Graph, Trie)  # Their insides are no part of a task.


def node_classes(exercise: Exercise) -> list[type]:
    """The classes of the objects in the cases and in their answers."""
    cases = exercise.all_cases
    objects = _objects_in([cases, list(map(exercise.expected, cases))])
    return list(dict.fromkeys(map(type, objects)))


def assignments(values: dict[str, Any]) -> str:
    """Code that sets each name to a copy of its value. It may raise a ValueError.

    >>> from boggle_edu import TreeNode
    >>> print(assignments({"args": (TreeNode(1, TreeNode(2)), [3])}))
    args = (TreeNode.from_list([1, 2]), [3])
    >>> leaf = TreeNode(2)
    >>> print(assignments({"args": (TreeNode(1, leaf), leaf)}))
    node1 = object.__new__(TreeNode)
    node2 = object.__new__(TreeNode)
    marking.link(node1, val=1, left=node2, right=None)
    marking.link(node2, val=2, left=None, right=None)
    args = (node1, node2)
    """
    nodes = [each for each in _objects_in(values) if not isinstance(each, STRUCTURES)]
    lines = []
    if _are_judges_trees(nodes, values):
        names = {
            id(n): f"{type(n).__name__}.from_list({as_judges_list(n)})" for n in nodes
        }
    else:
        names = {id(node): f"node{at}" for at, node in enumerate(nodes, start=1)}
        lines += [f"{names[id(n)]} = object.__new__({type(n).__name__})" for n in nodes]
        for node in nodes:
            fields = [f"{k}={_code(v, names)}" for k, v in fields_of(node).items()]
            lines.append(f"marking.link({', '.join([names[id(node)], *fields])})")
    lines += [f"{name} = {_code(value, names)}" for name, value in values.items()]
    return "\n".join(lines)


def _are_judges_trees(nodes: list[Any], values: object) -> bool:
    """Can `from_list` rebuild these? They must be LeetCode's classes, and unshared."""
    held = Counter(id(part) for each in reachable([values]) for part in parts_of(each))
    return all(
        type(node) in NODE_CLASSES and held[id(node)] == 1 and as_judges_list(node)
        for node in nodes
    )


def _objects_in(value: object) -> list[Any]:
    structures = [each for each in reachable([value]) if isinstance(each, STRUCTURES)]
    rest = reachable([value], skipping=structures)
    return [*structures, *(each for each in rest if is_record(each.__class__))]


def _code(value: Any, names: dict[int, str]) -> str:
    def listed(items: Any) -> str:
        return ", ".join(_code(item, names) for item in items)

    match value:
        case _ if id(value) in names:
            return names[id(value)]
        case Board():
            return f"Board({list(map(list, value.rows))}, diagonals={value.diagonals})"
        case Graph():
            edges = {vertex: list(value.neighbours(vertex)) for vertex in value}
            return f"Graph({_code(edges, names)})"
        case Trie():
            return f"Trie({list(value)})"
        case float() if repr(value) in ("inf", "-inf", "nan"):
            return f"float('{value}')"
    kind = type(value)
    if kind is dict:
        pairs = (f"{listed([key])}: {listed([item])}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    if kind is list:
        return f"[{listed(value)}]"
    if kind is tuple:
        return f"({listed(value)}{',' * (len(value) == 1)})"
    if kind in (set, frozenset):
        return f"{kind.__name__}([{listed(value)}])"
    try:
        ast.literal_eval(repr(value))
    except SyntaxError:
        raise ValueError(f"A {kind.__name__} cannot be written as code.") from None
    return repr(value)
