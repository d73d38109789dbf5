"""Trees, linked lists and graphs of nodes as values: found, and written as text."""

from collections import deque
from collections.abc import Hashable
from typing import Any

from boggle_edu.runner.judge import NODE_CLASSES
from boggle_edu.runner.linked import (
    ATOMS,
    CONTAINERS,
    container_type,
    fields_of,
    is_record,
    parts_of,
    reachable,
)
from boggle_edu.runner.values import LIBRARIES, show


def is_node(value: object) -> bool:
    """Is it a judge's node, or an object of a learner's or a teacher's own class?"""
    kind: type = type(value)
    if kind in NODE_CLASSES or not is_record(kind):
        return kind in NODE_CLASSES
    # Code run by a bare `exec` has no module, and its classes claim "builtins".
    package = str(kind.__module__).partition(".")[0]
    return package in ("builtins", "types") or package not in LIBRARIES


def nodes_in(value: object) -> list[Any]:
    """The nodes that `value` is or leads to, nearest first."""
    return list(filter(is_node, reachable([value])))


def links_of(node: object) -> list[Any]:
    """The nodes that `node` holds: in a field, or in a collection that is a field."""
    held = list(fields_of(node).values())
    inner = [p for each in held if container_type(type(each)) for p in parts_of(each)]
    return list(filter(is_node, held + inner))


def structure(value: object) -> Hashable:
    """What `value` is made of. Two that differ anywhere never give the same."""
    things = reachable([value])
    if all(type(thing) in CONTAINERS for thing in things):
        return repr(value)
    numbers = {id(thing): number for number, thing in enumerate(things)}

    def name(part: object) -> Hashable:
        return repr(part) if type(part) in ATOMS else numbers[id(part)]

    def describe(thing: object) -> Hashable:
        kind: type = type(thing)
        if container_type(kind) or is_record(kind):
            return kind, *fields_of(thing), *map(name, parts_of(thing))
        return id(thing)  # Its insides are unknown, so it is only like itself.

    return name(value), *map(describe, things)


def as_judges_list(node: object) -> list[Any] | None:
    """A tree, a linked list or a graph as a judge prints it, if it is one of those.

    >>> from boggle_edu import TreeNode
    >>> as_judges_list(TreeNode(1, None, TreeNode(2)))
    [1, None, 2]
    """
    if not is_node(node):
        return None
    nodes = nodes_in(node)
    fields = {name for each in nodes for name in fields_of(each)}
    if not all(fields_of(each).keys() == fields for each in nodes):
        return None
    if fields == {"val", "neighbors"}:
        return _adjacency_lists(nodes)
    links = [name for name in ("left", "right", "next") if name in fields]
    if fields - {"val"} not in ({"left", "right"}, {"next"}) or "val" not in fields:
        return None
    values, waiting, seen = list[Any](), deque([node]), set()
    while waiting:
        if (each := waiting.popleft()) is None:
            values.append(None)
            continue
        if id(each) in seen or not is_node(each):
            return None
        seen.add(id(each))
        values.append(fields_of(each)["val"])
        waiting += (fields_of(each)[name] for name in links)
    while values and values[-1] is None:
        values.pop()
    return values


def show_nodes(value: Any, width: int) -> str:
    """As `show`, but a judge's nodes are written as the call that makes them.

    >>> from boggle_edu import TreeNode
    >>> show_nodes([TreeNode(1, TreeNode(2)), None], 80)
    '[TreeNode.from_list([1, 2]), None]'
    """
    if (listed := as_judges_list(value)) is not None:
        fields = fields_of(value).keys()
        kind = next(kind for kind in NODE_CLASSES if vars(kind()).keys() == fields)
        return f"{kind.__name__}.from_list({show(listed, width)})"
    if type(value) is list and len(value) <= 12 and any(map(is_node, value)):
        items = [show_nodes(x, width) if is_node(x) else show(x, width) for x in value]
        return f"[{', '.join(items)}]"
    return show(value, width)


def _adjacency_lists(nodes: list[Any]) -> list[Any] | None:
    """The judge numbers the vertices from 1, and gives the first."""
    values = [fields_of(node)["val"] for node in nodes]
    if set(map(type, values)) != {int} or values[0] != 1:
        return None
    if sorted(values) != list(range(1, len(nodes) + 1)):
        return None
    nodes = sorted(nodes, key=lambda node: fields_of(node)["val"])
    return [[fields_of(other)["val"] for other in links_of(node)] for node in nodes]
