"""Writing down every call that a solution makes, before we know which hold a cell."""

import dis
from collections import deque
from dataclasses import dataclass, field
from functools import lru_cache
from inspect import CO_GENERATOR
from types import CodeType, FrameType
from typing import Any

from boggle_edu.display.facts import Place
from boggle_edu.runner.limits import MAX_DEPTH, Stop
from boggle_edu.tracer.variables import (
    COLLECTIONS,
    Numbers,
    Variables,
    frozen,
    is_collection,
    numbers_in,
    visible_from,
)

MAX_LOOKS = 150_000  # at the variables: a look costs far more than a line
STORING = frozenset({"add", "append", "extend", "pop"})


@dataclass(eq=False, slots=True)
class Call:
    """A call of a function, or an item of an explicit stack that stands for one."""

    code: CodeType
    parent: "Call | None"
    numbers: Numbers  # those in its arguments
    lines: list[int]  # those that it ran, in order
    stack: str = ""  # for an item, how it came: "todo.append" or "todo.pop"
    depth: int = 0  # for an item, how many led to it
    began_at: int = 0  # how many lines its parent had run by then
    before: Variables = field(default_factory=dict)  # copies, as it began
    after: Variables | None = None  # and as it returned
    kept: dict[str, Place] = field(default_factory=dict)  # text it stored or yielded
    succeeded: bool = False  # it returned or yielded something true
    said_yes: bool = False  # it returned True itself
    finished: bool = False

    def place(self, index: int) -> Place:
        """The first (0) or the last (-1) line that it ran."""
        return self.code.co_filename, self.lines[index]


@dataclass
class _Stack:
    """A learner's list, and for each item: itself, its call, who pushed it and when."""

    source: object
    entries: list[tuple[object, Call, Call, int]] = field(default_factory=list)
    last_popped: Call | None = None
    first_push: int = 0  # the line that starts a search


class Tracer:
    """An observer for `limits.run`. `told` names variables that hold the cell."""

    def __init__(self, cells: int, told: tuple[str, ...] = ()):
        self.calls: list[Call] = []
        self.misread: set[str] = set()  # lists that turned out not to be such stacks
        self.told = told
        self.largest = max(cells, 300)  # any longer collection is the dictionary
        self.looks = 0
        self.raising = False
        self.running: list[Call] = []
        self.generators: dict[FrameType, Call] = {}
        self.copies: dict[int, tuple[object, Any]] = {}
        self.in_hand: dict[Call, Call] = {}  # the item that a call last popped
        self.stacks: dict[tuple[Call, str], _Stack] = {}

    def __call__(self, frame: FrameType, event: str, value: Any) -> None:
        if event == "line":
            self.raising = False
            self.on_line(frame, self.running[-1])
        elif event == "call":
            self.running.append(self.generators.get(frame) or self.begin(frame))
        elif event == "return":
            self.on_return(frame, self.running.pop(), value)
        elif event == "exception":
            self.raising = value[0] not in (StopIteration, GeneratorExit)

    def begin(self, frame: FrameType) -> Call:
        code, parent = frame.f_code, self.running[-1] if self.running else None
        names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        variables = frame.f_locals
        numbers = numbers_in({name: variables.get(name) for name in names})
        call = Call(code, parent, {} if self.told else numbers, [code.co_firstlineno])
        call.began_at = len(parent.lines) if parent else 0
        if numbers or self.told:
            call.before = self.look(frame, parent or call)
        if code.co_flags & CO_GENERATOR:
            self.generators[frame] = call
        self.calls.append(call)
        return call

    def on_line(self, frame: FrameType, call: Call) -> None:
        storing = _storing_lines(call.code)
        if call.lines[-1] in storing or frame.f_lineno in storing:
            variables = self.look(frame, self.in_hand.get(call, call))
            if "pop" in call.code.co_names and not is_recursive(call.code):
                for name, value in frame.f_locals.items():
                    if isinstance(value, list | deque):
                        self.follow_stack(frame, call, name, variables)
        if self.told and not call.numbers:
            call.numbers = self.told_numbers(frame)
        call.lines.append(frame.f_lineno)
        if (item := self.in_hand.get(call)) and frame.f_lineno != item.lines[0]:
            item.lines.append(frame.f_lineno)

    def on_return(self, frame: FrameType, call: Call, value: Any) -> None:
        if call.before:
            call.after = self.look(frame, call)
        if isinstance(value, str) and call.code.co_flags & CO_GENERATOR:
            call.kept[value] = call.place(-1)
        if isinstance(value, (int, str, *COLLECTIONS)) and value:
            call.succeeded = True
        call.said_yes = value is True
        call.finished = not self.raising

    def told_numbers(self, frame: FrameType) -> Numbers:
        """The numbers that we were told of, once all of them have a value."""
        variables = visible_from(frame)
        if all(name in variables for name in self.told):
            return numbers_in({name: variables[name] for name in self.told})
        return {}

    def look(self, frame: FrameType, call: Call) -> Variables:
        """Copy what `frame` can see. Any text newly stored is put down to `call`."""
        self.looks += 1
        if self.looks > MAX_LOOKS:
            raise Stop
        copies: Variables = {}
        for name, value in visible_from(frame).items():
            if isinstance(value, int | str):
                copies[name] = value
            elif is_collection(value) and len(value) <= self.largest:
                copies[name] = self.copy(value, call)
        return copies

    def copy(self, collection: object, call: Call) -> Any:
        now = frozen(collection)
        _, last = self.copies.get(id(collection), (None, now))
        if len(now) > len(last):
            added = now - last if isinstance(now, frozenset) else now[len(last) :]
            call.kept |= {new: call.place(-1) for new in added if isinstance(new, str)}
        elif now == last:
            now = last  # one copy serves until there is a change
        self.copies[id(collection)] = collection, now  # held, so no other takes its id
        return now

    def follow_stack(
        self, frame: FrameType, call: Call, name: str, variables: Variables
    ) -> None:
        """Turn pushes and pops into calls, in both of the ways that a stack is used.

        Either an item waits on the stack while those above it are searched, or it is
        popped first and then pushes its neighbours.
        """

        def stand_in(parent: Call, values: Variables, how: str) -> Call:
            numbers = numbers_in(values)
            item = Call(call.code, parent, numbers, [line], f"{name}.{how}")
            item.before, item.depth = variables, parent.depth + 1
            if numbers:
                self.calls.append(item)
                if item.depth > MAX_DEPTH:
                    raise Stop
            return item

        items, line = frame.f_locals[name], call.lines[-1]
        storing = _storing_lines(call.code)
        stack = self.stacks.get((call, name))
        if stack is None or stack.source is not items:
            stack = self.stacks[call, name] = _Stack(items)
        entries = stack.entries
        if len(items) > len(entries) + 1:
            self.misread.add(f"{name}.append")  # calls begin one at a time
        while len(entries) < len(items):
            stack.first_push = stack.first_push or line
            starts = line == stack.first_push and line in storing
            pusher = call if starts else stack.last_popped or call
            item, below = items[len(entries)], entries[-1][1] if entries else call
            pushed = stand_in(below, {name: item}, "append")
            entries.append((item, pushed, pusher, len(pusher.lines)))
        while len(entries) > len(items):
            if items and items[-1] is entries[-1][0] is not entries[-2][0]:
                self.misread |= {f"{name}.append", f"{name}.pop"}  # it is a queue
            item, pushed, pusher, pushed_at = entries.pop()
            pushed.lines.append(line)
            assigned = {n: frame.f_locals.get(n) for n in storing.get(line, ())}
            stack.last_popped = popped = stand_in(pusher, assigned, "pop")
            popped.began_at = pushed_at
            if popped.numbers:
                self.in_hand[call] = popped


@lru_cache(maxsize=1024)
def names_used(code: CodeType) -> frozenset[str]:
    """The outside names in `code`, and in the comprehensions and functions in it."""
    inner = [names_used(each) for each in code.co_consts if isinstance(each, CodeType)]
    return frozenset(code.co_names + code.co_freevars).union(*inner)


def is_recursive(code: CodeType) -> bool:
    return code.co_name in names_used(code)


@lru_cache(maxsize=1024)
def _storing_lines(code: CodeType) -> dict[int, list[str]]:
    """The lines that may add to a collection or pop, and the names each assigns."""
    lines: dict[int, list[dis.Instruction]] = {}
    for instruction in dis.get_instructions(code):
        if instruction.positions and instruction.positions.lineno:
            lines.setdefault(instruction.positions.lineno, []).append(instruction)
    return {
        line: [name for i in parts if "STORE" in i.opname for name in _names(i)]
        for line, parts in lines.items()
        if any(name in STORING for i in parts for name in _names(i))
    }


def _names(instruction: dis.Instruction) -> list[str]:
    """The names in `instruction`. From Python 3.13, one may store two."""
    return instruction.argrepr.replace(",", " ").split()
