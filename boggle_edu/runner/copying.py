"""Copying arguments, so that a learner's code cannot change its caller's objects.

`deepcopy` recurses, so a long linked list defeats it, and it runs a class's own
`__reduce__` and `__deepcopy__`. This does neither. Only a key's `__hash__` and `__eq__`
are run, since no dict or set can be filled without them.
"""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from copy import deepcopy
from types import MethodType, SimpleNamespace
from typing import Any, TypeVar

from boggle_edu.runner.linked import (
    ATOMS,
    container_type,
    fields_of,
    is_record,
    items_of,
    owns_a_resource,
    reachable,
    slots_of,
)

Value = TypeVar("Value")

IMMUTABLE = (tuple, frozenset)


def copied(value: Value, keeping: Iterable[object] = ()) -> Value:
    """A deep copy of `value`, in which what was shared or circular still is.

    A sentinel keeps its identity: a bare `object()`, and anything in `keeping`. So does
    what cannot be copied, such as a generator or an open file.

    >>> row, end = [0], object()
    >>> first, second, last = copied([row, row, end])
    >>> first is row, first is second, last is end
    (False, True, True)
    """
    copier = _Copier(list(keeping))
    originals = reachable([value], skipping=copier.copies.values())
    for original in originals:
        copier.begin(original)
    # A key's hash may depend on its fields, so those are filled in first.
    for original in reversed(originals):
        copier.fill_fields(original)
    for original in reversed(originals):
        copier.fill_items(original)
    copy: Value = copier.copy_of(value)
    return copy


class _Copier:
    def __init__(self, keeping: list[object]):
        self.copies: dict[int, Any] = {id(each): each for each in keeping}

    def begin(self, original: Any) -> None:
        """Make an empty copy. A tuple cannot be filled later, so it waits."""
        kind: type = type(original)
        base = container_type(kind)
        if base in IMMUTABLE or kind is MethodType:
            return
        if base:
            copy = base.__new__(kind)
        elif is_record(kind):
            maker: Any = (
                SimpleNamespace if issubclass(kind, SimpleNamespace) else object
            )
            copy = maker.__new__(kind)
        else:
            copy = original
            if kind is not object and not owns_a_resource(kind):
                with suppress(TypeError):
                    copy = deepcopy(original)  # a library's value, such as an array
        self.copies[id(original)] = copy

    def fill_fields(self, original: Any) -> None:
        kind: type = type(original)
        if is_record(kind) or container_type(kind) not in (None, kind):
            copy, slots = self.copy_of(original), slots_of(kind)
            for name, field in fields_of(original).items():
                if name in slots:
                    slots[name].__set__(copy, self.copy_of(field))
                else:
                    fields = object.__getattribute__(copy, "__dict__")
                    fields[name] = self.copy_of(field)

    def fill_items(self, original: Any) -> None:
        base = container_type(type(original))
        if base is None or base in IMMUTABLE:
            return
        copy = self.copies[id(original)]
        if issubclass(base, dict):
            for key, item in items_of(original):
                base.__setitem__(copy, self.copy_of(key), self.copy_of(item))
        else:
            limit = [original.maxlen] if base is deque else []
            base.__init__(copy, map(self.copy_of, base.__iter__(original)), *limit)

    def copy_of(self, original: Any) -> Any:
        if type(original) in ATOMS:
            return original
        if id(original) not in self.copies:
            self.build(original)
        return self.copies[id(original)]

    def build(self, outermost: Any) -> None:
        """Copy a tuple, a frozenset or a method, after those that are inside it."""
        stack = [outermost]
        while stack:
            kind: type = type(original := stack.pop())
            if kind is MethodType:
                owner = self.copies.get(id(original.__self__), original.__self__)
                self.copies[id(original)] = MethodType(original.__func__, owner)
                continue
            items = [item for _, item in items_of(original)]
            waiting = [i for i in items if type(i) not in ATOMS]
            if waiting := [item for item in waiting if id(item) not in self.copies]:
                stack += [original, *waiting]
            elif id(original) not in self.copies:
                new = container_type(kind).__new__
                self.copies[id(original)] = new(kind, map(self.copy_of, items))
