"""The few arguments that do not arrive as they were given.

A `Board` becomes a list of lists. And where a parameter is annotated as a judge's tree,
linked list, graph or grid, a list becomes what the judge would have made of it.
"""

import re
from collections.abc import Sequence
from typing import Any

from boggle_edu.board import Board
from boggle_edu.errors import InputError
from boggle_edu.runner.judge import NODE_CLASSES, Node
from boggle_edu.runner.nodes import nodes_in


def converted(values: Sequence[Any], annotations: Sequence[str]) -> list[Any]:
    """`values`, as parameters with these `annotations` get them.

    >>> converted([["ab"], ["ab"], [1, 2]], ["", "List[List[str]]", "ListNode"])
    [['ab'], [['a', 'b']], ListNode(1)]
    """
    done: list[Any] = []
    for value, annotation in zip(values, annotations, strict=True):
        kind = node_class(annotation)
        if type(value) is Board and "Board" not in annotation:
            done.append([list(row) for row in value.rows])
        elif _is_grid(annotation) and is_list_of_text(value):
            done.append([list(row) for row in value])
        elif kind and type(value) in (int, str):  # as `p = 5` names a node of `root`
            judges = [node for node in nodes_in(done) if type(node) is kind]
            done.append(next((node for node in judges if node.val == value), value))
        else:
            done.append(as_nodes(kind, value))
    return done


def node_class(annotation: str) -> Any:
    """The judge's class that `annotation` mentions, or None."""
    words = re.findall(r"\w+", annotation)
    return next((kind for kind in NODE_CLASSES if kind.__name__ in words), None)


def as_nodes(kind: Any, value: Any) -> Any:
    """The nodes that a judge writes as the list `value`, if it is a list."""
    if not (kind and type(value) is list) or nodes_in(value):
        return value
    is_nested = all(type(item) is list for item in value)
    if kind is not Node:
        is_many = value and is_nested
        return list(map(kind.from_list, value)) if is_many else kind.from_list(value)
    if is_nested and all(n in range(1, len(value) + 1) for row in value for n in row):
        return Node.from_list(value)
    raise InputError(
        "The only `Node` that can be built from a list is a graph's, with "
        "`neighbors`. For another, make the nodes yourself."
    )


def is_list_of_text(value: Any) -> bool:
    return type(value) in (list, tuple) and all(type(row) is str for row in value)


def _is_grid(annotation: str) -> bool:
    return annotation.lower().replace("typing.", "").strip("'\"") == "list[list[str]]"
