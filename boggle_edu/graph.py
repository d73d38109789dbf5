"""The graph: vertices, each with the list of its neighbours."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any

from boggle_edu.drawable import Drawable
from boggle_edu.errors import InputError

Vertex = Any  # anything that can be a dict's key: a word, a number, a cell


class Graph(Drawable):
    """Vertices joined by one-way edges. Looping over it gives its vertices.

    A two-way edge is listed from both ends. A vertex that is named only as a
    neighbour has no edges of its own.

    >>> graph = Graph({"cat": ["cot", "bat"], "cot": ["cat"]})
    >>> graph.neighbours("cat")
    ['cot', 'bat']
    >>> list(graph), graph.neighbours("bat")
    (['cat', 'cot', 'bat'], [])
    """

    def __init__(self, neighbours: Mapping[Vertex, Iterable[Vertex]]):
        if not isinstance(neighbours, Mapping):
            raise InputError(
                "Graph takes a dict of each vertex's neighbours, as in "
                '{"a": ["b"], "b": []}. For a list of lists, use dict(enumerate(...)).'
            )
        listed = {vertex: _listed(vertex, neighbours[vertex]) for vertex in neighbours}
        self._neighbours = dict(listed)
        for others in listed.values():
            for other in others:
                self._neighbours.setdefault(other, [])

    def neighbours(self, vertex: Vertex) -> list[Vertex]:
        """The vertices that an edge leads to from `vertex`, in the order given."""
        if vertex not in self:
            raise KeyError(f"{vertex!r} is not a vertex of this graph.")
        return list(self._neighbours[vertex])

    def __contains__(self, vertex: object) -> bool:
        return vertex in self._neighbours

    def __iter__(self) -> Iterator[Vertex]:
        return iter(self._neighbours)

    def __len__(self) -> int:
        return len(self._neighbours)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Graph) and self._neighbours == other._neighbours

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __repr__(self) -> str:
        return f"Graph({self._neighbours})"


def _listed(vertex: Vertex, others: Iterable[Vertex]) -> list[Vertex]:
    """The neighbours of `vertex` as a list, or an error that names the vertex."""
    if isinstance(others, str) or not isinstance(others, Iterable):
        raise InputError(f"The neighbours of {vertex!r} must be a list: {others!r}.")
    # A set's order changes from run to run, and a search should not.
    is_set = isinstance(others, set | frozenset)
    listed = sorted(others, key=repr) if is_set else list(others)
    for other in listed:
        if not isinstance(other, Hashable):
            raise InputError(
                f"{vertex!r} has the neighbour {other!r}, but a vertex must be "
                "something that cannot change, such as text, a number or a tuple."
            )
    return listed
