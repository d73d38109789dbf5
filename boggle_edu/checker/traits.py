"""What a case may promise without saying so: that a list is sorted, a tree a BST.

A smaller case must be a fair one, so it keeps every trait that all of the exercise's
own cases share. If no list of theirs is empty or repeats an item, nor does its.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import permutations
from typing import Any

from boggle_edu.graph import Graph
from boggle_edu.runner.calling import Case
from boggle_edu.runner.linked import ATOMS, fields_of
from boggle_edu.runner.nodes import as_judges_list, is_node, links_of, nodes_in

LISTINGS = (list, tuple, set, frozenset)


def is_grid(value: Any) -> bool:
    """Is it rows of one length, as lists of text or of numbers?"""
    return (
        isinstance(value, list)
        and all(isinstance(row, list) and row for row in value)
        and len({len(row) for row in value}) == 1
        and all(isinstance(item, str | int) for row in value for item in row)
    )


def is_cell(value: Any) -> bool:
    return isinstance(value, tuple) and list(map(type, value)) == [int, int]


def lacking(case: Case) -> Iterator[Hashable]:
    """The traits that an argument, a part of one, or a pair of them does not have."""
    for name, value in case.items():
        if value is None:
            yield name, "not None"
        for part in within(value):
            traits = _traits(part).items()
            yield from ((name, part is value, trait) for trait, so in traits if not so)
    for one, other in permutations(case, 2):
        traits = _relations(case[one], case[other]).items()
        yield from ((one, other, trait) for trait, so in traits if not so)


def _traits(value: Any) -> dict[str, bool]:
    if type(value) is int:
        return {"natural": value >= 0, "positive": value > 0}
    if isinstance(value, str):
        return {"filled": bool(value)}
    if isinstance(value, Mapping):
        lists = {v: n for v, n in value.items() if isinstance(n, (*LISTINGS, dict))}
        edges = [(v, other) for v in lists for other in lists[v]]
        return {
            "filled": bool(value),
            "closed": all(other in list(value) for _, other in edges),
            "two-way": all((other, v) in edges for v, other in edges),
        }
    if is_node(value):
        return _traits_of_nodes(nodes_in(value))
    if isinstance(value, Graph):
        return _traits({v: value.neighbours(v) for v in value})
    if not isinstance(value, LISTINGS):
        return {}
    items, kinds = list(value), set(map(type, value))
    rows = items if kinds <= {list, tuple, str} else []
    ends = [end for row in rows for end in row if type(end) is int]
    traits = {
        "filled": bool(items),
        "sorted": kinds in ({int}, {str}, set()) and items == sorted(items),
        "even rows": len(set(map(len, rows))) <= 1,
        "rows of two": all(len(row) == 2 for row in rows),
        "closed": all(0 <= end < len(items) for end in ends),
        "distinct": len(set(map(repr, items))) == len(items),
    }
    if is_grid(value):
        traits["square"] = len(items) == len(items[0])
    return traits | ({"pair": len(items) == 2} if isinstance(value, tuple) else {})


def _traits_of_nodes(nodes: list[Any]) -> dict[str, bool]:
    """Taking a node out leaves the rest in order, so only the shape is in question."""
    links = [(id(node), id(other)) for node in nodes for other in links_of(node)]
    edges, listed = set(links), as_judges_list(nodes[0]) or []
    traits = {
        "two-way": all((other, node) in edges for node, other in edges),
        "simple": len(edges) == len(links) and all(a != b for a, b in edges),
        "complete": None not in listed,
    }
    for node in nodes:  # In some trees, no node has just one child.
        empty = sum(field is None for field in fields_of(node).values())
        traits[f"no {type(node).__name__} has {empty} empty fields"] = False
    return traits


def _relations(value: Any, other: Any) -> dict[str, bool]:
    if is_node(other) or (other is None and is_node(value)):
        nodes = nodes_in(other)
        held = [x for n in nodes for x in fields_of(n).values() if type(x) in ATOMS]
        is_inside = any(value is node for node in nodes)
        return {
            "member": is_inside or (type(value) in ATOMS and value in held),
            "different": value is not other,
            "count": type(value) is int and value <= len(nodes),
        }
    numbers = [item for item in within(value) if type(item) is int]
    top = max(numbers, default=-1)
    if type(other) is int:
        return {"below": top < other, "at most": top <= other}
    if isinstance(other, dict | Graph):
        return {"member": repr(value) in map(repr, other)}
    if not isinstance(other, (*LISTINGS, str)):
        return {}
    cells = [item for item in within(value) if is_cell(item)]
    width = len(other[0]) if is_grid(other) else 0  # type: ignore[index]
    return {
        "index": top < len(other),
        "count": top <= len(other),
        "column": top < width,
        "cells": all(0 <= r < len(other) and 0 <= c < width for r, c in cells),
        "member": repr(value) in map(repr, other),
        "as long": isinstance(value, Sequence) and len(value) == len(other),
        "as long as each": isinstance(value, str)
        and all(isinstance(text, str) and len(text) == len(value) for text in other),
    }


def within(value: Any) -> Iterator[Any]:
    """`value`, and the items of its lists, tuples and sets, however deep."""
    yield value
    if isinstance(value, LISTINGS):
        for item in value:
            yield from within(item)
