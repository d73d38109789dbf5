"""Directed graphs with a structure that random ones seldom have.

A graph is a list of edges, each `[from, to]`, between vertices numbered from 0.
"""

from collections.abc import Iterator
from itertools import pairwise

Edges = list[list[int]]


def hidden_cycles() -> Iterator[Edges]:
    """Cycles that a search misses if it follows just one edge from each vertex.

    Dead ends come before and after the cycle's own edges, by number and in the list,
    and so do edges from outside. Each graph comes again with its cycle cut.
    """
    for length in (2, 3, 9):
        cycle = list(range(2, length + 2))
        last = length + 3
        before = [edge for v in cycle for edge in ([0, v], [v, 1])]
        after = [edge for v in cycle for edge in ([v, last - 1], [last, v])]
        chain = [list(edge) for edge in pairwise(cycle)]
        closing = [cycle[-1], cycle[0]]
        yield [*before, *chain, closing, *after]
        # Sorted, no two of the cycle's edges are ever both their vertex's latest.
        yield sorted([*before, *chain, closing, *after])
        yield [*before, *chain, *after]


def long_chains() -> Iterator[Edges]:
    """One path through twelve vertices, so that some are numbered with two digits."""
    for order in (range(12), range(11, -1, -1)):
        yield [list(edge) for edge in pairwise(order)]


def count_vertices(edges: Edges) -> int:
    return 1 + max(map(max, edges))
