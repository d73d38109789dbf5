"""Objects or dicts that point to one another, read as nodes and edges.

Trees, linked lists, tries and graphs of objects are all read the same way. An edge has
the field or key that holds it, and a node has its other fields. Nothing is interpreted.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boggle_edu.runner.history.captured import (
    Captured,
    Contents,
    Tracked,
    base_of,
    items_at,
    tracked_in,
)
from boggle_edu.runner.history.text import BRACKETS, VALUE_FIELDS, text_at

# An object with such a field is a node, even if it is never linked to another.
LINK_FIELDS = {"left", "right", "next", "children", "neighbors", "neighbours"}


class Edge(NamedTuple):
    field: str  # empty if the node is itself a dict
    key: str | None  # in a container that the field holds. None: it holds just the node
    target: int


class Node(NamedTuple):
    label: str
    is_ringed: bool
    notes: tuple[str, ...]  # its other fields, less those that are false or empty
    edges: tuple[Edge, ...]


Nodes = dict[int, Node]  # by the numbers of their objects


class NodeReader:
    """Picks out the nodes among `objects`, and the fields to show as label and ring."""

    def __init__(self, objects: Sequence[Tracked]):
        classes = {each.kind for each in objects if _links_to_its_kind(each)}
        linked = {each for each in objects if each.kind in classes} | _nested(objects)
        self.objects = dict.fromkeys(each for each in objects if each in linked)
        values: dict[str, list[Captured]] = {}
        for node in self.objects:
            for _, contents in node.versions():
                for name, value in _entries(contents):
                    values.setdefault(name, []).append(value)
        kinds = {name: set(map(type, each)) for name, each in values.items()}
        plain = [n for n in kinds if n.isidentifier() and kinds[n] <= {int, float, str}]
        self.label = next(iter([n for n in kinds if n in VALUE_FIELDS] + plain), "")
        flags = (n for n in kinds if kinds[n] == {bool} and any(values[n]))
        self.ring = next((name for name in flags if name != self.label), "")

    @property
    def legend(self) -> str:
        label = self.label and f"labels: {self.label}"
        ring = self.ring and f"ring: {self.ring} is True"
        return "; ".join(filter(None, [label, ring]))

    def at(self, moment: int) -> Nodes:
        """The nodes as they stood at `moment`."""
        known = ((node, node.at(moment)) for node in self.objects)
        return {node.number: self._node(has, moment) for node, has in known if has}

    def _node(self, contents: Contents, moment: int) -> Node:
        edges = [
            Edge("", _bare(key, moment), item.number)
            for key, item in contents.items.items()
            if self._is_node(item)
        ]
        own = {}
        for name, value in _entries(contents):
            is_field = name in contents.fields
            leaving = list(self._edges(name, value, moment)) if is_field else []
            edges += leaving
            if not (leaving or self._is_node(value)):
                own[name] = value
        label = _bare(own.pop(self.label), moment) if self.label in own else ""
        is_ringed = own.pop(self.ring, None) is True
        notes = [
            f"{name}: {text_at(value, moment, room=16)}"
            for name, value in own.items()
            if not _is_blank(value, moment)
        ]
        return Node(label, is_ringed, tuple(notes), tuple(edges))

    def _edges(self, field: str, value: Captured, moment: int) -> Iterator[Edge]:
        """The edges that one field holds, directly or in a container."""
        if self._is_node(value):
            yield Edge(field, None, value.number)
            return
        items = items_at(value, moment)
        # An index tells something only in a list with gaps, such as one of 26 slots.
        has_keys = base_of(value) is dict or None in items.values()
        for key, item in items.items():
            if self._is_node(item):
                yield Edge(field, _bare(key, moment) if has_keys else "", item.number)

    def _is_node(self, value: Captured) -> bool:
        return type(value) is Tracked and value in self.objects


def _links_to_its_kind(thing: Tracked) -> bool:
    """Does it ever point to an object of its own class, or have a field for one?"""
    for _, contents in thing.versions():
        if LINK_FIELDS.intersection(contents.fields):
            return True
        for value in tracked_in(contents.fields.values()):
            held = (item for _, was in value.versions() for item in was.items.values())
            if any(each.kind is thing.kind for each in tracked_in([value, *held])):
                return True
    return False


def _nested(objects: Sequence[Tracked]) -> set[Tracked]:
    """The dicts that hold a dict, or are held by one."""
    return {
        each
        for outer in objects
        if outer.base is dict
        for _, contents in outer.versions()
        for inner in contents.items.values()
        if base_of(inner) is dict
        for each in (outer, inner)
    }


def _entries(contents: Contents) -> Iterator[tuple[str, Captured]]:
    """A node's fields by name, and its items by their keys as they are written."""
    yield from contents.fields.items()
    yield from ((f"[{text_at(k, 0, 16)}]", item) for k, item in contents.items.items())


def _bare(value: Captured, moment: int) -> str:
    """As text, with no quotation marks round a string."""
    return value if type(value) is str else text_at(value, moment, room=16)


def _is_blank(value: Captured, moment: int) -> bool:
    """Is it false, or a container of nothing but None?"""
    if base_of(value) in BRACKETS:
        return all(item is None for item in items_at(value, moment).values())
    return not value
