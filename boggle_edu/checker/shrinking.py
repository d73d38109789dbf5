"""Cutting a failing case down, by the types of its values, while it still fails."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import chain, product, zip_longest
from typing import Any, NamedTuple

from boggle_edu.checker.traits import LISTINGS, is_cell, is_grid, lacking, within
from boggle_edu.graph import Graph
from boggle_edu.runner.calling import Case
from boggle_edu.runner.copying import copied
from boggle_edu.runner.linked import container_type, fields_of, reachable
from boggle_edu.runner.nodes import is_node, links_of, nodes_in

NODE_LENGTH = 40  # characters, which a node counts as

Cut = tuple[int | None, int | None]  # the row and the column to go, or None for none


class Size(NamedTuple):
    cells: int  # of the largest grid
    length: int  # of the whole case, written out


def size(case: Case) -> Size:
    grids = [value for value in within(list(case.values())) if is_grid(value)]
    cells = max((len(grid) * len(grid[0]) for grid in grids), default=0)
    if nodes := nodes_in(case):  # A node's own `repr` may leave out its children.
        plain = [value for value in case.values() if not nodes_in(value)]
        return Size(cells, len(repr(plain)) + NODE_LENGTH * len(nodes))
    return Size(cells, len(repr(case)))


def shrink(case: Case, cases: Sequence[Case], fails: Callable[[Case], bool]) -> Case:
    """A case like the `cases` that still `fails`, and from which no part can go."""
    unpromised = {trait for each in cases for trait in lacking(each)}
    while smaller := next(filter(fails, _fair_steps(case, unpromised)), None):
        case = smaller
    return case


def fair_smaller_cases(cases: Sequence[Case]) -> Iterator[Case]:
    """Cases that are one step smaller than one of `cases`, from each in turn."""
    unpromised = {trait for each in cases for trait in lacking(each)}
    rounds = zip_longest(*(_fair_steps(case, unpromised) for case in cases))
    return filter(None, chain.from_iterable(rounds))


def _fair_steps(case: Case, unpromised: set[Hashable]) -> Iterator[Case]:
    return (c for c in _smaller_cases(case) if unpromised.issuperset(lacking(c)))


def _smaller_cases(case: Case) -> Iterator[Case]:
    nodes = nodes_in(case)
    for number, node in enumerate(nodes):
        for heir in (None, *range(len(links_of(node)))):
            less = _without_node(case, number, heir)
            if len(nodes_in(less)) < len(nodes):  # unless a tuple still holds it
                yield less
    for name, value in case.items():
        if is_grid(value):  # The cells in the other arguments must move with it.
            for cut in _cuts(value):
                moved = {other: _moved(case[other], cut) for other in case}
                yield moved | {name: _after(value, cut)}
    for name, value in case.items():
        yield from (case | {name: less} for less in _smaller(value))


def _without_node(case: Case, number: int, heir: int | None) -> Case:
    """A copy less one node, with its child numbered `heir`, if any, in its place."""
    copy = copied(case)
    gone = nodes_in(copy)[number]
    new = None if heir is None else links_of(gone)[heir]
    for holder in reachable([copy]):
        base = container_type(type(holder))
        if base is list:
            kept = [item for item in holder if item is not gone or heir is not None]
            holder[:] = [new if item is gone else item for item in kept]
        elif base is dict:
            for key in [key for key in holder if holder[key] is gone]:
                holder[key] = new
                if new is None and holder is not copy:
                    del holder[key]
        elif is_node(holder):
            for name, field in fields_of(holder).items():
                if field is gone:
                    object.__setattr__(holder, name, new)
    return copy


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
