"""Keeping the text of every variable, for as long a run as a person would read."""

from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple

from boggle_edu.board import Board
from boggle_edu.display.facts import SHARED, Change, Facts
from boggle_edu.graph import Graph
from boggle_edu.runner.values import attributes_of, show
from boggle_edu.tracer.log import PLAIN
from boggle_edu.tracer.tries import Tries

MAX_EFFORT = 1_200_000  # roughly, in characters written
Key = tuple[int, str]  # a variable's owner and its name


class _Held(NamedTuple):
    value: Any
    text: str
    is_fixed: bool


class Variables:
    def __init__(self, facts: Facts):
        self.facts = facts
        self.tries = Tries(facts.tries)
        self.held: dict[Key, _Held] = {}
        self.instance: Any = None  # the first `self`, whose fields all calls share
        self.effort = 0

    def look(self, moment: int, frame: FrameType, owner: int, waiting: set[int]) -> None:
        """Note what has changed, in the running call and in those that are `waiting`."""
        now = {
            key: held.value
            for key, held in self.held.items()
            if key[0] == SHARED or (key[0] != owner and key[0] in waiting)
        }
        now |= self.visible(frame, owner)
        for key in [key for key in self.held if key not in now]:
            del self.held[key]
            self.facts.changes.append(Change(moment, *key, None))
        texts: dict[int, str] = {}  # One list may go by a name in every call.
        for key, value in now.items():
            old = self.held.get(key)
            if old and old.is_fixed and old.value is value:
                continue
            if id(value) not in texts:
                texts[id(value)] = show(value)
                self.effort += 10 + len(texts[id(value)])
            self.held[key] = _Held(value, texts[id(value)], is_fixed(value))
            if not old or old.text != texts[id(value)]:
                self.facts.changes.append(Change(moment, *key, texts[id(value)]))
        own = [value for key, value in now.items() if key[0] == owner]
        nodes = self.tries.look(moment, [self.instance, *now.values()], own)
        self.effort += 20 + 2 * len(now) + 10 * nodes
        if self.effort > MAX_EFFORT:
            self.facts.detail_ends = moment + 1

    def visible(self, frame: FrameType, owner: int) -> dict[Key, Any]:
        code, own = frame.f_code, dict(frame.f_locals)
        if self.instance is None:
            self.instance = own.get("self")
        if code.co_name.startswith("<"):  # It only borrows its caller's variables.
            own = {name: own[name] for name in own if name not in code.co_freevars}
        shared = _shared_names(code)
        found = {(SHARED if n in shared else owner, n): v for n, v in own.items()}
        for name in code.co_names:
            if name in frame.f_globals and name not in own:
                found[SHARED, name] = frame.f_globals[name]
        if self.instance is not None:
            fields = attributes_of(self.instance).items()
            found |= {(SHARED, f"self.{name}"): value for name, value in fields}
        return {key: value for key, value in found.items() if self.shows(key[1], value)}

    def shows(self, name: str, value: Any) -> bool:
        is_code = callable(value) or isinstance(value, ModuleType) or name[0] == "."
        return not is_code and (name != "self" or value is not self.instance)


def is_fixed(value: Any, depth: int = 3) -> bool:
    """Will `value` always read the same?"""
    if type(value) in (tuple, frozenset) and depth and len(value) < 100:
        return all(is_fixed(part, depth - 1) for part in value)
    return type(value) in PLAIN or type(value) in (Board, Graph, range)


def _shared_names(code: CodeType) -> set[str]:
    """The variables that `code` shares with a function inside it or around it."""
    inner = [each for each in code.co_consts if isinstance(each, CodeType)]
    named = [each.co_freevars for each in inner if not each.co_name.startswith("<")]
    return set(code.co_freevars).union(*named)
