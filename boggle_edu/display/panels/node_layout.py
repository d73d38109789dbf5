"""Where linked objects go: in a binary tree, a row, a tree or a graph.

The choice is a guess from the names of their fields. It moves nodes about, and changes
nothing that the picture says.
"""

from collections.abc import Iterable, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import starmap

from boggle_edu.display.panels.layout import graph_points, tidy_tree
from boggle_edu.display.panels.panel import NONE, Point
from boggle_edu.graph import Graph
from boggle_edu.runner.history.nodes import Edge, Nodes

SIDES = ("left", "right")
MAX_SPREAD = 30  # nodes that are laid out as a graph

Parents = dict[int, tuple[int, Edge] | None]  # a forest: the edge into each node


class NodeLayout:
    """Nodes keep their places through all of `snapshots`, unless a binary tree's edges
    are moved. Then each snapshot is laid out afresh, so that left stays on the left.
    """

    def __init__(self, snapshots: Sequence[Nodes], width: int, height: int):
        """Each node has a room of `width` by `height`."""
        self.width, self.height = width, height
        edges = {(n, e) for nodes in snapshots for n in nodes for e in nodes[n].edges}
        single = {edge.field for _, edge in edges if edge.key is None}
        self.is_binary = bool(single.intersection(SIDES))
        is_one_field = len(single) == 1 and all(e.key is None for _, e in edges)
        self.is_row = not self.is_binary and ("next" in single or is_one_field)
        self.main_fields = {edge.field for _, edge in edges}
        if self.is_binary or "next" in single:
            self.main_fields &= set(SIDES) if self.is_binary else {"next"}
        parents = self._forest(snapshots)
        main = {(node, edge) for node, edge in edges if edge.field in self.main_fields}
        is_tree = main <= set(parents.values())
        self.has_extra_edges = not is_tree or main != edges
        self.fixed: dict[int, Point] | None = None
        is_unkeyed = all(edge.key == "" for _, edge in edges)
        # Trees that only share some nodes are still clearest from the top down.
        self.is_graph = is_unkeyed and len(parents) <= MAX_SPREAD and _has_cycle(edges)
        if self.is_graph:
            self.fixed = self._as_graph(parents, edges)
        elif is_tree or not self.is_binary:
            self.fixed = self._as_forest(parents)

    def centres(self, nodes: Nodes) -> dict[int, Point]:
        return self.fixed or self._as_forest(self._forest([nodes]))

    def _forest(self, snapshots: Sequence[Nodes]) -> Parents:
        """A node goes under the first that points to it, unless that makes a cycle."""
        parents: Parents = {}
        for nodes in snapshots:
            parents |= dict.fromkeys(
                number for number in nodes if number not in parents
            )
            for number, node in nodes.items():
                for edge in node.edges:
                    is_root = edge.target in nodes and not parents[edge.target]
                    # Two lists that are being merged stay in their own rows.
                    is_rejoining = self.is_row and nodes is not snapshots[0]
                    if is_rejoining and {number, edge.target} <= snapshots[0].keys():
                        continue
                    may_hang = is_root and edge.field in self.main_fields
                    if may_hang and _root_of(number, parents) != edge.target:
                        parents[edge.target] = number, edge
        return parents

    def _as_forest(self, parents: Parents) -> dict[int, Point]:
        below: dict[int | None, list[tuple[int, Edge | None]]] = {}
        for node, link in parents.items():
            parent, edge = link or (None, None)
            below.setdefault(parent, []).append((node, edge))
        # `tidy_tree` takes one tree, so the roots hang from a node that is not drawn.
        order: list[int | None] = [None]
        above, depths = [NONE], [-1]
        for index, number in enumerate(order):
            for child in self._in_order(below.get(number, [])):
                order.append(child)
                above.append(index)
                depths.append(depths[index] + 1)
        across, along = self.width, self.height
        if self.is_row:
            across, along = along, across + 50  # with room for an arrow
        xs, _ = tidy_tree(above, [across] * len(order))
        points = {
            number: (x, depth * along + along // 2)
            for number, x, depth in zip(order, xs, depths, strict=True)
            if number is not None and number != NONE
        }
        return {n: (y, x) if self.is_row else (x, y) for n, (x, y) in points.items()}

    def _in_order(self, children: list[tuple[int, Edge | None]]) -> list[int]:
        """From left to right. A lone child in a binary tree has a gap beside it."""
        sides = {edge.field: child for child, edge in children if edge}
        if self.is_binary and sides:
            return [sides.get(side, NONE) for side in SIDES]
        slots = list(starmap(_slot, children))
        return [child for _, child in sorted(slots)]

    def _as_graph(
        self, nodes: Iterable[int], edges: set[tuple[int, Edge]]
    ) -> dict[int, Point]:
        graph = Graph(
            {n: {e.target for start, e in edges if start == n} for n in nodes}
        )
        pitch = self.width + 72
        return {
            node: (round(p.real * pitch) + pitch // 2, round(p.imag * pitch) + 60)
            for node, p in zip(graph, graph_points(graph), strict=True)
        }


def _has_cycle(edges: Iterable[tuple[int, Edge]]) -> bool:
    sorter = TopologicalSorter[int]()
    for node, edge in edges:
        sorter.add(node, edge.target)
    try:
        sorter.prepare()
    except CycleError:
        return True
    return False


def _slot(child: int, edge: Edge | None) -> tuple[int, int]:
    """Children in numbered slots go by number, and others by age."""
    return int(edge.key) if edge and edge.key and edge.key.isdecimal() else 0, child


def _root_of(node: int, parents: Parents) -> int:
    while link := parents[node]:
        node = link[0]
    return node
