"""Keeping the text of every variable, for as long a run as a person would read."""

import marshal
from contextlib import suppress
from functools import lru_cache
from types import CodeType, FrameType, ModuleType
from typing import Any

from boggle_edu.board import Board
from boggle_edu.display.playback.facts import SHARED, Change
from boggle_edu.graph import Graph
from boggle_edu.runner.code import global_names
from boggle_edu.runner.values import attributes_of, show
from boggle_edu.tracer.log import Log
from boggle_edu.tracer.snapshots import is_fixed
from boggle_edu.tracer.tries import TrieReader

# Costs are roughly in microseconds, but the same on any machine.
MAX_COST = 400_000
LOOK_COST, NODE_COST, CHARACTER_COST = 20, 5, 2
LARGE = 3_000  # bytes

Variable = tuple[int, str]  # its owner and its name


class Held:
    """A value, with its text. One list may go by a name in every call."""

    def __init__(self, value: Any):
        self.value = value
        self.is_fixed = type(value) in (Board, Graph, range) or is_fixed(value)
        self.text = ""
        self.packed = b""  # to see quickly that it is unchanged

    def is_stale(self, may_have_changed: bool) -> bool:
        """May its text be out of date? A large value is slow even to pack."""
        if self.is_fixed:
            return not self.text
        if len(self.packed) > LARGE:
            return may_have_changed
        earlier, self.packed = self.packed, b""
        with suppress(ValueError):  # It is not made of built-in values.
            self.packed = marshal.dumps(self.value)
        return not self.packed or self.packed != earlier


class VariableReader:
    def __init__(self, log: Log):
        self.log, self.changes = log, log.facts.changes
        self.trie_reader = TrieReader(log)
        self.held: dict[Variable, Held] = {}
        self.texts: dict[Variable, str] = {}
        self.instance: object = None  # the first `self`, whose fields all calls share
        self.may_have_changed = False  # some container, since the last look
        self.cost = 0

    def look(self, frame: FrameType, stack: list[int]) -> None:
        """Note what has changed, in any of the calls whose numbers are on `stack`."""
        *waiting, owner = stack
        visible = self.visible(frame, owner)
        self.forget_all_but(visible, {SHARED, *waiting})
        distinct = {id(held.value): held for held in self.held.values()}
        for variable, value in visible.items():
            if id(value) not in distinct:
                distinct[id(value)] = Held(value)
            self.held[variable] = distinct[id(value)]
        self.note_changes(list(distinct.values()))
        own = [value for variable, value in visible.items() if variable[0] == owner]
        changing = [held.value for held in distinct.values() if not held.is_fixed]
        nodes = self.trie_reader.look([self.instance, *changing], own)
        self.cost += LOOK_COST + len(self.held) + NODE_COST * nodes
        if self.cost > (MAX_COST / 2 if self.log.has_many_words else MAX_COST):
            self.log.facts.detail_ends = self.log.now + 1

    def forget_all_but(self, visible: dict[Variable, Any], owners: set[int]) -> None:
        for variable in list(self.held):
            if variable[0] not in owners and variable not in visible:
                del self.held[variable], self.texts[variable]
                self.changes.append(Change(self.log.now, *variable, None))

    def note_changes(self, distinct: list[Held]) -> None:
        for held in distinct:
            if held.is_stale(self.may_have_changed):
                held.text = show(held.value)
                self.cost += CHARACTER_COST * len(held.text)
        self.may_have_changed = False
        for variable, held in self.held.items():
            if self.texts.get(variable) != held.text:
                self.texts[variable] = held.text
                self.changes.append(Change(self.log.now, *variable, held.text))

    def visible(self, frame: FrameType, owner: int) -> dict[Variable, Any]:
        code, own, outer = frame.f_code, frame.f_locals, frame.f_globals
        shared = _shared_names(code)
        found = {(SHARED if n in shared else owner, n): v for n, v in own.items()}
        if code.co_name.startswith("<"):  # It only borrows its caller's variables.
            found = {key: value for key, value in found.items() if key[0] == owner}
        found |= {(SHARED, n): outer[n] for n in global_names(code) if n in outer}
        if self.instance is not None:
            fields = attributes_of(self.instance).items()
            found |= {(SHARED, f"self.{name}"): value for name, value in fields}
        return {key: value for key, value in found.items() if self.shows(key[1], value)}

    def shows(self, name: str, value: object) -> bool:
        is_code = callable(value) or type(value) is ModuleType or name[0] == "."
        return not is_code and (name != "self" or value is not self.instance)


@lru_cache(maxsize=256)
def _shared_names(code: CodeType) -> set[str]:
    """The variables that `code` shares with a function inside it or around it."""
    inner = [each for each in code.co_consts if isinstance(each, CodeType)]
    named = [each.co_freevars for each in inner if not each.co_name.startswith("<")]
    return set(code.co_freevars).union(*named)
