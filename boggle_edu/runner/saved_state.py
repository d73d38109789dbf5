"""What a solution could carry from one call to the next, saved so as to put it back.

With it, each trial can start afresh, and a check leaves a learner's globals as it
found them.
"""

import inspect
import re
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from functools import partial
from numbers import Number
from pathlib import PurePath
from random import Random
from types import (
    BuiltinMethodType,
    FunctionType,
    MethodType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any

from boggle_edu.board import Board
from boggle_edu.graph import Graph
from boggle_edu.runner.code import global_names, nested_code
from boggle_edu.runner.judge import NODE_CLASSES
from boggle_edu.runner.linked import (
    ATOMS,
    WRITTEN_IN_C,
    container_type,
    is_record,
    slots_of,
)
from boggle_edu.runner.stdio import is_standard_stream
from boggle_edu.runner.values import LIBRARIES
from boggle_edu.trie import Trie, TrieNode

MAX_OBJECTS = 20_000  # a solution that holds more is left to keep its state
PLAIN_CLASSES = (SimpleNamespace, Trie, TrieNode, *NODE_CLASSES)  # only their fields
UNCHANGING = (Board, Graph, Enum, Number, PurePath, re.Pattern, ModuleType)


class SavedState:
    """The globals, closures, defaults and attributes that `solution` can reach.

    It `is_whole` unless there were too many, or one of them cannot be put back, as an
    open file cannot.
    """

    def __init__(self, solution: object):
        self.functions: list[FunctionType] = []  # those of the solution's own module
        self.globals: dict[str, object] = {}  # that those functions use
        self.is_whole = True
        self.size = 0  # the items that `restore` has to put back
        self._undo: list[Callable[[], object]] = []
        inner = solution
        while isinstance(inner, partial):
            inner = inner.func
        self._module = getattr(inner, "__module__", None)
        self._save_all(solution)

    def restore(self) -> None:
        for undo in self._undo:
            undo()

    def _save_all(self, solution: object) -> None:
        seen: dict[int, object] = {}
        waiting = deque([solution])
        while waiting and len(seen) <= MAX_OBJECTS:
            if id(thing := waiting.popleft()) not in seen:
                seen[id(thing)] = thing
                for part in self._save(thing):
                    if callable(part):  # first, so that no function is left out
                        waiting.appendleft(part)
                    elif type(part) not in ATOMS:
                        waiting.append(part)
        if waiting:
            self._undo.clear()  # Putting back only a part could break it.
            self.is_whole = False

    def _save(self, thing: Any) -> Iterator[object]:
        """Note how to put `thing` back, and yield what it holds."""
        kind: type = type(thing)
        if base := container_type(kind):
            yield from self._save_items(thing, base)
            if kind is not base and self._is_learners(kind):
                yield from self._save_fields(thing)
        elif kind is MethodType:
            yield from (thing.__self__, thing.__func__)
        elif kind is BuiltinMethodType:  # as in `push = stack.append`
            yield thing.__self__
        elif kind is partial:
            yield from (thing.func, thing.args, thing.keywords)
        elif kind is Random:
            self._undo.append(partial(thing.setstate, thing.getstate()))
        elif inspect.isroutine(thing) and hasattr(thing, "cache_clear"):
            self._undo.append(thing.cache_clear)
            yield inspect.unwrap(thing)
        elif kind is FunctionType and self._is_learners(thing):
            yield from self._save_function(thing)
        elif inspect.isclass(thing):
            if self._is_learners(thing):
                yield from thing.__bases__
                yield from self._save_attributes(thing, list(vars(thing)))
        elif kind is ModuleType and _is_learners_module(thing.__name__):
            yield from self._save_attributes(thing, list(vars(thing)))
        elif kind in PLAIN_CLASSES or (is_record(kind) and self._is_learners(kind)):
            yield from self._save_fields(thing)
        elif not _is_unchanging(thing):
            self.is_whole = False

    def _save_items(self, container: Any, base: Any) -> Iterator[object]:
        if base not in (tuple, frozenset):
            items = (dict if issubclass(base, dict) else list)(container)
            self._undo.append(partial(_refill, container, base, items))
            self.size += len(items)
        yield from base.__iter__(container)
        yield from base.values(container) if issubclass(base, dict) else ()

    def _save_fields(self, thing: object) -> Iterator[object]:
        kind: type = type(thing)
        yield from (kind, vars(thing) if kind.__dictoffset__ else None)
        yield from self._save_attributes(thing, slots_of(kind))

    def _save_function(self, function: FunctionType) -> Iterator[object]:
        space, names = function.__globals__, global_names(function.__code__)
        saved = {name: space[name] for name in sorted(names) if name in space}
        if function.__module__ in (self._module, None):
            self.functions.append(function)
            self.globals |= saved
        self._undo.append(partial(space.update, saved))
        self._undo += [partial(space.pop, n, None) for n in names if n not in saved]
        yield from (function.__defaults__, function.__kwdefaults__, vars(function))
        for cell in function.__closure__ or ():
            yield from self._save_attributes(cell, ["cell_contents"])
        yield from saved.values()

    def _save_attributes(self, owner: object, names: Iterable[str]) -> Iterator[object]:
        for name in names:
            try:
                value = getattr(owner, name)
            except (AttributeError, ValueError):  # an empty slot or closure cell
                continue
            if inspect.isroutine(value):
                yield value
            elif not (name.endswith(("__", "_abc_impl")) or hasattr(value, "__get__")):
                self._undo.append(partial(_reset, owner, name, value))
                yield value

    def _is_learners(self, thing: FunctionType | type) -> bool:
        """Is it the learner's, and not a library's or a built-in type?"""
        if isinstance(thing, type) and (
            issubclass(thing, Enum) or thing.__flags__ & WRITTEN_IN_C
        ):
            return False
        # Code run by a bare `exec` has no module, and its classes claim "builtins".
        module = thing.__module__
        return module in (self._module, None, "builtins") or _is_learners_module(module)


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


def _is_learners_module(name: str) -> bool:
    """Is it a file of the learner's, and neither Python's nor an installed one?"""
    file = getattr(sys.modules.get(name), "__file__", None) or ""
    is_installed = {"site-packages", "dist-packages"} & set(PurePath(file).parts)
    return bool(file) and not is_installed and name.partition(".")[0] not in LIBRARIES


def _is_unchanging(thing: object) -> bool:
    """Is there nothing to put back? A run has standard streams of its own."""
    is_constant = type(thing) is object or isinstance(thing, UNCHANGING)
    return is_constant or callable(thing) or is_standard_stream(thing)


def _refill(container: Any, base: Any, items: Any) -> None:
    base.clear(container)
    (base.extend if base in (list, deque) else base.update)(container, items)


def _reset(owner: object, name: str, value: object) -> None:
    if getattr(owner, name, None) is not value:  # A frozen object refuses even its own.
        setattr(owner, name, value)
