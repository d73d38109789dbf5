"""What a solution could carry from one call to the next, saved so as to put it back.

With it, each trial can start afresh, and a check leaves a learner's globals as it
found them.
"""

import inspect
from collections import deque
from collections.abc import Callable, Iterator
from enum import Enum
from functools import partial
from types import FunctionType, MethodType
from typing import Any

from boggle_edu.runner.code import global_names, nested_code

MAX_THINGS = 20_000  # a solution that holds more is left to keep its state
IMMUTABLE = 1 << 8  # the flag on a type that is written in C


class SavedState:
    """The globals, closures, defaults and attributes that `solution` can reach."""

    def __init__(self, solution: object):
        self.functions: list[FunctionType] = []
        self.globals: dict[str, object] = {}  # those that the functions use
        self._undo: list[Callable[[], object]] = []
        while isinstance(solution, partial):
            self._save_all(solution.args, solution.keywords)
            solution = solution.func
        self._module = getattr(solution, "__module__", None)
        self._save_all(solution)

    def restore(self) -> None:
        for undo in self._undo:
            undo()

    def _save_all(self, *roots: object) -> None:
        seen: dict[int, object] = {}
        waiting = list(roots)
        while waiting:
            if id(thing := waiting.pop()) not in seen:
                seen[id(thing)] = thing
                waiting += self._save(thing)
            if len(seen) + len(waiting) > MAX_THINGS:
                self._undo.clear()  # Putting back only a part could break it.
                return

    def _save(self, thing: Any) -> Iterator[object]:
        """Note how to put `thing` back, and yield what it holds."""
        if isinstance(thing, dict | list | set | deque):
            self._undo.append(partial(_refill, thing, thing.copy()))
        if isinstance(thing, dict | list | set | deque | tuple):
            yield from thing.values() if isinstance(thing, dict) else thing
        elif isinstance(thing, MethodType):
            yield from (thing.__self__, thing.__func__)
        elif inspect.isroutine(thing) and hasattr(thing, "cache_clear"):
            self._undo.append(thing.cache_clear)
            yield inspect.unwrap(thing)
        elif isinstance(thing, FunctionType) and self._is_own(thing):
            yield from self._save_function(thing)
        elif inspect.isclass(thing):
            if self._is_own(thing):
                yield from thing.__bases__
                yield from self._save_attributes(thing, list(vars(thing)))
        elif self._is_own(type(thing)) or type(thing).__module__ == "boggle_edu.trie":
            yield from (type(thing), getattr(thing, "__dict__", None))
            yield from self._save_attributes(thing, getattr(thing, "__slots__", []))

    def _save_function(self, function: FunctionType) -> Iterator[object]:
        self.functions.append(function)
        yield from (function.__defaults__, function.__kwdefaults__, vars(function))
        for cell in function.__closure__ or ():
            yield from self._save_attributes(cell, ["cell_contents"])
        space, names = function.__globals__, global_names(function.__code__)
        saved = {name: space[name] for name in sorted(names) if name in space}
        self.globals |= saved
        self._undo.append(partial(space.update, saved))
        yield from saved.values()

    def _save_attributes(self, owner: object, names: list[str]) -> Iterator[object]:
        for name in names:
            try:
                value = getattr(owner, name)
            except (AttributeError, ValueError):  # an empty slot or closure cell
                continue
            if inspect.isroutine(value):
                yield value
            elif not name.endswith("__") and not hasattr(value, "__get__"):
                self._undo.append(partial(_reset, owner, name, value))
                yield value

    def _is_own(self, thing: FunctionType | type) -> bool:
        """Is it the learner's, and not a library's or a built-in type?"""
        if isinstance(thing, type) and _is_unchangeable(thing):
            return False
        # Code run by a bare `exec` has no module, and its classes claim "builtins".
        return thing.__module__ in (self._module, None, "builtins")


def fingerprint(solution: object) -> set[object]:
    """The compiled code of `solution`, which comments and layout do not change."""
    return {
        (
            code.co_code,
            code.co_names,
            *(repr(c) for c in code.co_consts if not inspect.iscode(c)),
        )
        for function in SavedState(solution).functions
        for code in nested_code(function.__code__)
    }


def _is_unchangeable(kind: type) -> bool:
    return issubclass(kind, Enum) or bool(kind.__flags__ & IMMUTABLE)


def _refill(container: Any, contents: Any) -> None:
    container.clear()
    is_sequence = isinstance(container, list | deque)
    (container.extend if is_sequence else container.update)(contents)


def _reset(owner: object, name: str, value: object) -> None:
    if getattr(owner, name, None) is not value:  # A frozen object refuses even its own.
        setattr(owner, name, value)
