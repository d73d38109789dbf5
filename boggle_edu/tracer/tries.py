"""Reading the learner's own trie: nested dicts, nodes with a dict, or 26 slots."""

import re
from collections import deque
from string import ascii_lowercase
from typing import Any

from boggle_edu.display.facts import TheirNode, TheirTrie
from boggle_edu.runner.values import attributes_of
from boggle_edu.tracer.sketches import PLAIN

MAX_NODES = 300
NO_NODES = {type(None), list, set, tuple, deque}
ENDING = re.compile("word|end|term|leaf|final|complete", re.IGNORECASE)


class Tries:
    """Finds the root among the variables, then copies the trie whenever it changes."""

    def __init__(self, copies: list[TheirTrie]):
        self.copies = copies
        self.root: Any = None
        self.numbers: dict[int, tuple[int, Any]] = {}  # by id; the node is held too
        self.bare: dict[int, int] = {}  # when each possible root was first seen
        self.blanks: set[str] = set()  # the fields that some node has had empty
        self.is_lost = self.is_too_large = False

    def look(self, moment: int, values: list[Any], own: list[Any]) -> int:
        """Copy the trie, given the running call's `own` values. Give its size."""
        if self.root is None and not self.is_lost:
            self.find_root(moment, values)
        if self.root is None:
            return 0
        if not (nodes := self.read()):  # too large to draw, or no trie after all
            self.copies.clear()
            self.root, self.is_lost = None, True
            return 0
        held = [self.numbers[id(v)][0] for v in own if id(v) in self.numbers]
        here = max((n for n in reversed(held) if n in nodes), key=bool, default=None)
        if not self.copies or self.copies[-1][1:] != (nodes, here):
            self.copies.append(TheirTrie(moment, nodes, here))
        return len(nodes)

    def find_root(self, moment: int, values: list[Any]) -> None:
        for value in values:
            if type(value) in NO_NODES or not (node := _node(value)):
                continue
            if not (node[0] or node[1]):
                self.bare.setdefault(id(value), moment)
            elif node[0]:
                self.root = value
                if id(value) in self.bare:
                    empty = {0: TheirNode({}, False)}
                    self.copies.append(TheirTrie(self.bare[id(value)], empty, None))
                return

    def read(self) -> dict[int, TheirNode] | None:
        nodes: dict[int, TheirNode] = {}
        waiting = [(self.root, "")]
        for value, prefix in waiting:
            if self.number(value) not in nodes:
                self.is_too_large = len(nodes) == MAX_NODES
                if self.is_too_large or not (node := _node(value)):
                    return None
                edges = {
                    letter: self.number(child) for letter, child in node[0].items()
                }
                is_word = node[1] or (prefix != "" and self.holds(value, prefix))
                nodes[self.number(value)] = TheirNode(edges, is_word)
                waiting += [(child, f"{prefix}{key}") for key, child in node[0].items()]
        return nodes

    def holds(self, node: Any, prefix: str) -> bool:
        """Does `node` keep its own word, in a field that other nodes leave empty?"""
        fields = {n: v for n, v in attributes_of(node).items() if type(v) in PLAIN}
        self.blanks.update(name for name in fields if not fields[name])
        return any(fields.get(name) == prefix for name in self.blanks)

    def number(self, node: Any) -> int:
        return self.numbers.setdefault(id(node), (len(self.numbers), node))[0]


def _node(value: Any) -> tuple[dict[str, Any], bool] | None:
    """The children of `value` and whether a word ends there, if it is a node."""
    if isinstance(value, dict) and "children" not in value:
        return _plain_dict(value) if len(value) <= MAX_NODES else None
    fields = value if isinstance(value, dict) else attributes_of(value)
    is_word = any(
        field is True or (type(field) in (str, int) and field and ENDING.search(name))
        for name, field in fields.items()
        if type(name) is str
    )
    tables = []
    for table in fields.values():
        if type(table) is list and len(table) == len(ascii_lowercase):
            table = dict(zip(ascii_lowercase, table, strict=True))
        if isinstance(table, dict) and len(table) <= MAX_NODES:
            edges = {key: child for key, child in table.items() if child is not None}
            alike = all(type(child) is type(value) for child in edges.values())
            if alike and all(type(key) is str and len(key) == 1 for key in edges):
                tables.append(edges)
    return (max(tables, key=len), is_word) if tables else None


def _plain_dict(node: dict[Any, Any]) -> tuple[dict[str, Any], bool] | None:
    """In a trie of dicts, a key that is no letter, such as "$", may end a word."""
    children: dict[Any, Any] = {}
    is_word = False
    for key, value in node.items():
        if key is None or key is True or (type(key) is str and not key.isalnum()):
            if isinstance(value, dict) and value:
                children[key] = value
            else:
                is_word |= value is not False
        elif type(key) is str and len(key) > 1 and type(value) in PLAIN:
            is_word |= value is True or bool(value and ENDING.search(key))
        elif type(key) is str and len(key) == 1 and isinstance(value, dict):
            children[key] = value
        else:
            return None
    return children, is_word
