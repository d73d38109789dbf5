"""Reading what a value holds, without running any of the learner's code.

A property, an `__iter__` or an `__eq__` of theirs might fail, change something or never
end. So a container is read by its built-in type's methods, and an object by its fields.
"""

import sys
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import Enum
from functools import lru_cache
from types import FunctionType, MemberDescriptorType, SimpleNamespace
from typing import Any, TypeVar

Answer = TypeVar("Answer")

ATOMS = frozenset({type(None), bool, int, float, complex, str, bytes, range})
CONTAINERS = (OrderedDict, dict, list, tuple, set, frozenset, deque)
WRITTEN_IN_C = 1 << 8  # the flag of a type whose attributes cannot be set


def per_class(function: Callable[[type], Answer]) -> Callable[[type], Answer]:
    """Remember the answer for each class, since it is asked of every object."""
    return lru_cache(maxsize=1024)(function)


@per_class
def container_type(kind: type) -> Any:
    """The built-in container that `kind` is or extends, or None."""
    return next((base for base in kind.__mro__ if base in CONTAINERS), None)


@per_class
def is_record(kind: type) -> bool:
    """Is an object of this class nothing but its fields, as a tree's node is?"""
    if issubclass(kind, Enum) or kind is object or owns_a_resource(kind):
        return False
    in_c = {base for base in kind.__mro__ if base.__flags__ & WRITTEN_IN_C}
    return all(b in (object, SimpleNamespace) or b.__module__ == "typing" for b in in_c)


def owns_a_resource(kind: type) -> bool:
    """Is it a library's class that closes something when its object is dropped?"""
    is_imported = getattr(sys.modules.get(kind.__module__), "__spec__", None)
    return bool(is_imported) and type(getattr(kind, "__del__", None)) is FunctionType


def fields_of(thing: object) -> dict[str, Any]:
    """The fields of an object, from its `__dict__` and its slots.

    >>> fields_of(SimpleNamespace(val=3, next=None))
    {'val': 3, 'next': None}
    """
    fields: dict[str, Any] = {}
    kind: type = type(thing)
    if kind.__dictoffset__:
        with suppress(AttributeError):  # Pyodide's proxies have room for one, but none.
            fields |= object.__getattribute__(thing, "__dict__")
    for name, slot in slots_of(kind).items():
        with suppress(AttributeError):  # an empty slot
            fields[name] = slot.__get__(thing)
    return fields


@per_class
def slots_of(kind: type) -> dict[str, MemberDescriptorType]:
    return {
        name: slot
        for base in reversed(kind.__mro__)
        for name, slot in vars(base).items()
        if type(slot) is MemberDescriptorType and not name.startswith("__")
    }


def items_of(container: object) -> list[tuple[Any, Any]]:
    """A dict's keys and values, or any other container's items, numbered from 0."""
    base = container_type(type(container))
    if issubclass(base, dict):
        return list(base.items(container))
    return list(enumerate(base.__iter__(container)))


def parts_of(value: object) -> list[Any]:
    """All that `value` holds directly: its keys, its items and its fields."""
    kind: type = type(value)
    base, parts = container_type(kind), []
    if base:
        parts += base.__iter__(value)
        parts += base.values(value) if issubclass(base, dict) else ()
    if is_record(kind) or (base and kind is not base):
        parts += fields_of(value).values()
    return parts


def reachable(roots: Iterable[object], skipping: Iterable[object] = ()) -> list[Any]:
    """Each object that `roots` lead to, once, nearest first. Atoms are left out.

    >>> inner = [1]
    >>> reachable([[inner, "a", inner]])
    [[[1], 'a', [1]], [1]]
    """
    seen, found, waiting = set(map(id, skipping)), [], deque(roots)
    while waiting:
        thing = waiting.popleft()
        if type(thing) not in ATOMS and id(thing) not in seen:
            seen.add(id(thing))
            found.append(thing)
            waiting += parts_of(thing)
    return found
