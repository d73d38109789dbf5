"""Reading the learner's own trie: nested dicts, nodes with a dict, or 26 slots."""

import re
from collections import deque
from string import ascii_lowercase
from typing import Any

from boggle_edu.display.facts import TheirNode, TheirTrie
from boggle_edu.runner.values import attributes_of
from boggle_edu.tracer.log import Log
from boggle_edu.tracer.snapshots import PLAIN

MAX_TRIE_NODES = 300
NO_NODES = {type(None), list, set, tuple, deque}
ENDING = re.compile("word|end|term|leaf|final|complete", re.IGNORECASE)


class TrieReader:
    """Finds the root among the variables, then copies the trie whenever it changes."""

    def __init__(self, log: Log):
        self.log, self.copies = log, log.facts.tries
        self.root: object = None
        self.numbers: dict[int, tuple[int, object]] = {}  # by id; the node is held too
        self.bare: dict[int, int] = {}  # when each possible root was first seen
        self.blanks: set[str] = set()  # the fields that some node has had empty
        self.has_given_up = False

    def look(self, values: list[Any], own: list[Any]) -> int:
        """Copy the trie, given the running call's `own` values. Give its size."""
        copies = self.copies
        if self.root is None and not (self.has_given_up or self.log.has_many_words):
            self.find_root(values)
        if self.root is None:
            return 0
        if not (nodes := self.read()):  # too large to draw, or no trie after all
            copies.clear()
            self.root, self.has_given_up = None, True
            return 0
        held = [self.number(value) for value in own if id(value) in self.numbers]
        # The root, which is 0, is often held too, but is not where the call is.
        here = max((n for n in reversed(held) if n in nodes), key=bool, default=None)
        if not copies or (copies[-1].nodes, copies[-1].here) != (nodes, here):
            copies.append(TheirTrie(self.log.now, nodes, here))
        return len(nodes)

    def find_root(self, values: list[Any]) -> None:
        """A node is known by its first child, but is drawn from when it was bare."""
        for value in values:
            if type(value) in NO_NODES or not (node := _as_node(value)):
                continue
            children, is_word = node
            if children:
                self.root = value
                if id(value) in self.bare:
                    empty = {0: TheirNode({}, False)}
                    self.copies.append(TheirTrie(self.bare[id(value)], empty, None))
                return
            if not is_word:
                self.bare.setdefault(id(value), self.log.now)

    def read(self) -> dict[int, TheirNode] | None:
        nodes: dict[int, TheirNode] = {}
        waiting = [(self.root, "")]
        for value, prefix in waiting:
            if self.number(value) in nodes:
                continue
            self.log.trie_is_too_large = len(nodes) == MAX_TRIE_NODES
            if self.log.trie_is_too_large or not (node := _as_node(value)):
                return None
            children, is_word = node
            is_word = is_word or (prefix != "" and self.keeps_word(value, prefix))
            edges = {letter: self.number(child) for letter, child in children.items()}
            nodes[self.number(value)] = TheirNode(edges, is_word)
            waiting += [(child, prefix + letter) for letter, child in children.items()]
        return nodes

    def keeps_word(self, node: object, word: str) -> bool:
        """Does `node` keep its own word, in a field that other nodes leave empty?"""
        fields = {n: v for n, v in attributes_of(node).items() if type(v) in PLAIN}
        self.blanks.update(name for name in fields if not fields[name])
        return any(fields.get(name) == word for name in self.blanks)

    def number(self, node: object) -> int:
        return self.numbers.setdefault(id(node), (len(self.numbers), node))[0]


def _as_node(value: object) -> tuple[dict[str, Any], bool] | None:
    """The children of `value` and whether a word ends there, if it is a node."""
    if isinstance(value, dict) and "children" not in value:
        return _as_plain_node(value) if len(value) <= MAX_TRIE_NODES else None
    fields = value if isinstance(value, dict) else attributes_of(value)
    tables = [_as_children(field, type(value)) for field in fields.values()]
    children = max((t for t in tables if t is not None), key=len, default=None)
    is_word = any(type(n) is str and _ends_a_word(n, v) for n, v in fields.items())
    return None if children is None else (children, is_word)


def _as_children(table: Any, kind: type) -> dict[str, Any] | None:
    """The nodes of this `kind` in `table`, by letter, if that is all that it holds."""
    if type(table) is list and len(table) == len(ascii_lowercase):
        table = dict(zip(ascii_lowercase, table, strict=True))
    if not isinstance(table, dict) or len(table) > MAX_TRIE_NODES:
        return None
    children = {key: child for key, child in table.items() if child is not None}
    are_nodes = all(type(child) is kind for child in children.values())
    return children if are_nodes and all(map(_is_letter, children)) else None


def _as_plain_node(node: dict[Any, Any]) -> tuple[dict[str, Any], bool] | None:
    """In a trie of dicts, a key that is no letter, such as "$", may end a word."""
    children: dict[str, Any] = {}
    is_word = False
    for key, value in node.items():
        is_sign = key is None or key is True or (type(key) is str and not key.isalnum())
        if isinstance(value, dict) and (value if is_sign else _is_letter(key)):
            children[str(key)] = value
        elif is_sign:
            is_word |= value is not False
        elif type(key) is str and len(key) > 1 and type(value) in PLAIN:
            is_word |= _ends_a_word(key, value)
        else:
            return None
    return children, is_word


def _ends_a_word(name: str, field: object) -> bool:
    """Is this a flag that is set, or a count or a text with a name such as `word`?"""
    is_filled = type(field) in (str, int) and bool(field)
    return field is True or (is_filled and bool(ENDING.search(name)))


def _is_letter(key: object) -> bool:
    return type(key) is str and len(key) == 1
