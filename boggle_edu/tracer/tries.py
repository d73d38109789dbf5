"""Reading the learner's own trie: nested dicts, nodes with a dict, or 26 slots."""

import re
from collections import deque
from string import ascii_lowercase
from typing import Any

from boggle_edu.display.playback.facts import TheirNode, TheirTrie
from boggle_edu.runner.values import attributes_of
from boggle_edu.tracer.log import Log
from boggle_edu.tracer.snapshots import PLAIN_TYPES

MAX_TRIE_NODES = 300
NO_NODES = {*PLAIN_TYPES, list, set, tuple, deque}
ENDING = re.compile("word|end|term|leaf|final|complete", re.IGNORECASE)

TOO_LARGE = f"A trie of more than {MAX_TRIE_NODES} nodes is not drawn."
NO_ENDS = "Your trie is not drawn, since it is not clear where its words end."


class TrieReader:
    """Finds the root among the variables, then copies the trie whenever it changes."""

    def __init__(self, log: Log):
        self.log = log
        self.root: object = None
        self.numbers: dict[int, tuple[int, object]] = {}  # by id; the node is held too
        self.bare: dict[int, tuple[int, object]] = {}  # when each was first seen empty
        self.has_given_up = self.has_other_fields = False

    def look(self, values: list[Any], own: list[Any]) -> int:
        """Copy the trie, given the running call's `own` values. Give its size."""
        copies = self.log.facts.tries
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

    def finish(self) -> None:
        """Draw no trie whose words may end in a way that we cannot read."""
        nodes = (node for trie in self.log.facts.tries for node in trie.nodes.values())
        is_drawn = bool(self.log.facts.tries)
        if is_drawn and self.has_other_fields and not any(n.is_word for n in nodes):
            self.log.facts.tries.clear()
            self.log.trie_note = NO_ENDS

    def find_root(self, values: list[Any]) -> None:
        """A root is known by its first child, but is drawn from when it was bare."""
        for value in values:
            node = None if type(value) in NO_NODES else _as_node(value)
            if node == ({}, False):
                self.bare.setdefault(id(value), (self.log.now, value))
            elif node and node[0]:
                self.root = value
                if id(value) in self.bare:
                    moment, alone = self.bare[id(value)][0], {0: TheirNode({}, False)}
                    self.log.facts.tries.append(TheirTrie(moment, alone, None))
                return

    def read(self) -> dict[int, TheirNode] | None:
        nodes: dict[int, TheirNode] = {}
        waiting = [self.root]
        for value in waiting:
            if self.number(value) in nodes:
                continue
            if len(nodes) == MAX_TRIE_NODES:
                self.log.trie_note = TOO_LARGE
                return None
            if not (node := _as_node(value)):
                return None
            children, is_word = node
            self.has_other_fields |= _has_other_fields(value)
            edges = {letter: self.number(child) for letter, child in children.items()}
            nodes[self.number(value)] = TheirNode(edges, is_word)
            waiting += children.values()
        return nodes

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
        elif type(key) is str and len(key) > 1 and type(value) in PLAIN_TYPES:
            is_word |= _ends_a_word(key, value)
        else:
            return None
    return children, is_word


def _has_other_fields(node: object) -> bool:
    """Has it a number or a text that may end a word in a way that we cannot read?"""
    fields = attributes_of(node).items()
    return any(type(v) in (int, str) and not ENDING.search(n) for n, v in fields)


def _ends_a_word(name: str, field: object) -> bool:
    """Is this a flag that is set, or a count or a text with a name such as `word`?"""
    is_filled = type(field) in (str, int) and bool(field)
    return field is True or (is_filled and bool(ENDING.search(name)))


def _is_letter(key: object) -> bool:
    return type(key) is str and len(key) == 1
