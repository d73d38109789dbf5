"""Keeping the text of every variable, for as long a run as a person would read."""

import marshal
from dataclasses import dataclass
from dis import get_instructions
from functools import lru_cache
from types import CodeType, FrameType, ModuleType
from typing import Any

from boggle_edu.board import Board
from boggle_edu.display.facts import SHARED, Change, Facts
from boggle_edu.graph import Graph
from boggle_edu.runner.values import attributes_of, show
from boggle_edu.tracer.sketches import is_fixed
from boggle_edu.tracer.tries import Tries

MAX_DETAIL = 400_000  # roughly in microseconds, but the same on any machine
FROZEN = (Board, Graph, range)
Key = tuple[int, str]  # a variable's owner and its name


@dataclass(slots=True)
class _Held:
    """A value, with its text. One list may go by a name in every call."""

    value: Any
    is_fixed: bool
    text: str = ""
    packed: bytes | None = None  # to see quickly that it is unchanged
    is_large: bool = False


class Variables:
    def __init__(self, facts: Facts):
        self.facts = facts
        self.tries = Tries(facts.tries)
        self.held: dict[Key, _Held] = {}
        self.texts: dict[Key, str] = {}
        self.instance: Any = None  # the first `self`, whose fields all calls share
        self.has_written = False  # to any container, since the last look
        self.effort = 0

    def look(self, moment: int, frame: FrameType, owner: int, stack: set[int]) -> None:
        """Note what has changed, in any call on the `stack`."""
        held, visible = self.held, self.visible(frame, owner)
        live = stack - {owner} | {SHARED}
        for key in [k for k in held if k[0] not in live and k not in visible]:
            del held[key], self.texts[key]
            self.facts.changes.append(Change(moment, *key, None))
        distinct = {id(each.value): each for each in held.values()}
        for key, value in visible.items():
            if id(value) not in distinct:
                distinct[id(value)] = _Held(
                    value, type(value) in FROZEN or is_fixed(value)
                )
            held[key] = distinct[id(value)]
        for each in distinct.values():
            if not (each.is_fixed and each.text):
                self.refresh(each)
        for key, each in held.items():
            if self.texts.get(key) != each.text:
                self.texts[key] = each.text
                self.facts.changes.append(Change(moment, *key, each.text))
        own = [value for key, value in visible.items() if key[0] == owner]
        changing = [each.value for each in distinct.values() if not each.is_fixed]
        nodes = self.tries.look(moment, [self.instance, *changing], own)
        self.has_written = False
        self.effort += 20 + len(held) + 5 * nodes
        if self.effort > MAX_DETAIL:
            self.facts.detail_ends = moment + 1

    def refresh(self, held: _Held) -> None:
        earlier, held.packed = held.packed, None
        if not held.is_large:
            try:
                held.packed = marshal.dumps(held.value)
                held.is_large = len(held.packed) > 3_000
            except ValueError:  # It is not made of built-in values.
                pass
        elif not self.has_written:
            return
        if held.packed is None or held.packed != earlier:
            held.text = show(held.value)
            self.effort += 2 * len(held.text)

    def visible(self, frame: FrameType, owner: int) -> dict[Key, Any]:
        code, own, outer = frame.f_code, frame.f_locals, frame.f_globals
        shared = _shared_names(code)
        found = {(SHARED if n in shared else owner, n): v for n, v in own.items()}
        if code.co_name.startswith("<"):  # It only borrows its caller's variables.
            found = {key: value for key, value in found.items() if key[0] == owner}
        found |= {
            (SHARED, name): outer[name] for name in _global_names(code) if name in outer
        }
        if self.instance is not None:
            fields = attributes_of(self.instance).items()
            found |= {(SHARED, f"self.{name}"): value for name, value in fields}
        return {key: value for key, value in found.items() if self.shows(key[1], value)}

    def shows(self, name: str, value: Any) -> bool:
        is_code = callable(value) or type(value) is ModuleType or name[0] == "."
        return not is_code and (name != "self" or value is not self.instance)


@lru_cache(maxsize=256)
def _shared_names(code: CodeType) -> set[str]:
    """The variables that `code` shares with a function inside it or around it."""
    inner = [each for each in code.co_consts if isinstance(each, CodeType)]
    named = [each.co_freevars for each in inner if not each.co_name.startswith("<")]
    return set(code.co_freevars).union(*named)


@lru_cache(maxsize=256)
def _global_names(code: CodeType) -> list[str]:
    return [step.argval for step in get_instructions(code) if "GLOBAL" in step.opname]
