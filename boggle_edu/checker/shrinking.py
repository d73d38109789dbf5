"""Cutting a failing case down, by the types of its values, while it still fails.

A smaller case must be a fair one. It keeps every trait that all of the exercise's own
cases share: if no list of theirs is empty, unsorted or repeats an item, nor is its.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import permutations, product
from typing import Any, NamedTuple

from boggle_edu.graph import Graph
from boggle_edu.runner.calling import Case

LISTINGS = (list, tuple, set, frozenset)

Cut = tuple[int | None, int | None]  # the row and the column to go, or None for none


class Size(NamedTuple):
    cells: int  # of the largest grid
    length: int  # of the whole case, written out


def size(case: Case) -> Size:
    grids = [value for value in _within(list(case.values())) if is_grid(value)]
    cells = max((len(grid) * len(grid[0]) for grid in grids), default=0)
    return Size(cells, len(repr(case)))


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


def shrink(case: Case, cases: Sequence[Case], fails: Callable[[Case], bool]) -> Case:
    """A case like the `cases` that still `fails`, and from which no part can go."""
    unpromised = {trait for each in cases for trait in _lacking(each)}

    def will_do(smaller: Case) -> bool:
        return unpromised.issuperset(_lacking(smaller)) and fails(smaller)

    while smaller := next(filter(will_do, _smaller_cases(case)), None):
        case = smaller
    return case


def _smaller_cases(case: Case) -> Iterator[Case]:
    for name, value in case.items():
        if is_grid(value):  # The cells in the other arguments must move with it.
            for cut in _cuts(value):
                moved = {other: _moved(case[other], cut) for other in case}
                yield moved | {name: _after(value, cut)}
    for name, value in case.items():
        yield from (case | {name: less} for less in _smaller(value))


def _smaller(value: Any) -> Iterator[Any]:
    if isinstance(value, Graph):
        yield from map(Graph, _smaller({v: value.neighbours(v) for v in value}))
    elif isinstance(value, dict):
        for gone, item in value.items():
            yield {k: _without(v, gone) for k, v in value.items() if k != gone}
            yield from (value | {gone: less} for less in _smaller(item))
    elif isinstance(value, set | frozenset):
        yield from map(type(value), _shorter(sorted(value, key=repr)))
    elif is_grid(value):
        yield from (_after(value, cut) for cut in _cuts(value))
    elif isinstance(value, str):
        yield from _shorter(value)
    elif type(value) in (list, tuple) and not is_cell(value):
        yield from _shorter(value)
        for at, item in enumerate(value):
            if not (at == 0 and isinstance(value, tuple) and isinstance(item, str)):
                for less in _smaller(item):  # A call's first item names its method.
                    yield type(value)([*value[:at], less, *value[at + 1 :]])
    elif type(value) is int and value:
        nearer = (0, 1, abs(value) // 2, abs(value) - 1)
        yield from (n if value > 0 else -n for n in nearer if n < abs(value))


def _shorter(items: Any) -> Iterator[Any]:
    """`items` less all, less a half, less a quarter, and so on down to less one."""
    run = len(items)
    while run:
        yield from (items[:at] + items[at + run :] for at in range(0, len(items), run))
        run //= 2


def _without(item: Any, vertex: Any) -> Any:
    if isinstance(item, dict):
        return {key: item[key] for key in item if key != vertex}
    is_listing = isinstance(item, LISTINGS)
    return type(item)(each for each in item if each != vertex) if is_listing else item


def _cuts(grid: Any) -> Iterator[Cut]:
    """A row or a column, or from a square one of each."""
    rows, columns = (range(n if n > 1 else 0) for n in (len(grid), len(grid[0])))
    yield from ((row, None) for row in rows)
    yield from ((None, column) for column in columns)
    yield from product(rows, columns) if rows == columns else ()


def _after(grid: Any, cut: Cut) -> list[list[Any]]:
    rows = [row for r, row in enumerate(grid) if r != cut[0]]
    return [[item for c, item in enumerate(row) if c != cut[1]] for row in rows]


def _moved(value: Any, cut: Cut) -> Any:
    if is_cell(value):
        pairs = zip(value, cut, strict=True)
        return tuple(at - (gone is not None and at > gone) for at, gone in pairs)
    return [_moved(item, cut) for item in value] if type(value) is list else value


def _lacking(case: Case) -> Iterator[Hashable]:
    """The traits that an argument, a part of one, or a pair of them does not have."""
    for name, value in case.items():
        for part in _within(value):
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


def _relations(value: Any, other: Any) -> dict[str, bool]:
    numbers = [item for item in _within(value) if type(item) is int]
    top = max(numbers, default=-1)
    if type(other) is int:
        return {"below": top < other, "at most": top <= other}
    if isinstance(other, dict | Graph):
        return {"member": repr(value) in map(repr, other)}
    if not isinstance(other, (*LISTINGS, str)):
        return {}
    cells = [item for item in _within(value) if is_cell(item)]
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


def _within(value: Any) -> Iterator[Any]:
    """`value`, and all that it holds however deep."""
    yield value
    if isinstance(value, LISTINGS):
        for item in value:
            yield from _within(item)
