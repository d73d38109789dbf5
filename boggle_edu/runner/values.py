"""A learner's values as short text.

None of the learner's code is called, not even a `__repr__`: it might fail, change
something or never end. The work is bounded, however large or tangled the value is.
"""

import math
import re
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum
from types import FunctionType, MethodType
from typing import Any

from boggle_edu.runner.linked import fields_of

LIBRARIES = sys.stdlib_module_names | {"IPython", "ipykernel", "numpy", "boggle_edu"}
MAX_NESTING = 8  # of collections inside collections
MAX_BITS = 2_000  # Python is slow to write out a longer number, or refuses

_BRACKETS: dict[type[Any], tuple[str, str]] = {
    list: ("[", "]"),
    tuple: ("(", ")"),
    dict: ("{", "}"),
    set: ("{", "}"),
    frozenset: ("frozenset({", "})"),
    deque: ("deque([", "])"),
}


def show(value: object, width: int = 80) -> str:
    """`value` as Python writes it, in about `width` characters, with sets sorted.

    >>> show({"b", "a"}), show(list(range(40_000)), width=12)
    ("{'a', 'b'}", '[0, 1, 2, 3, ... 40,000 items]')
    """
    return _show(value, width, ())


def show_error(error: BaseException, width: int = 300) -> str:
    """The message of `error`, as `str` gives it where that is safe."""
    details = error.args
    if len(details) == 1 and type(details[0]) is str and type(error) is not KeyError:
        return _cut(details[0], width)
    is_built_in = type(error).__module__ == "builtins"
    if is_built_in and isinstance(error, OSError | SyntaxError):
        return _cut(str(error), width)
    return ", ".join(show(detail, width) for detail in details[:3])


def _show(value: Any, room: int, around: tuple[int, ...]) -> str:
    """`around` has the ids of the values that hold this one."""
    kind = type(value)
    if value is None or kind is bool or kind is float:
        return repr(value)
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{value._name_}"
    if issubclass(kind, int):
        if (bits := int.bit_length(value)) > MAX_BITS:
            return f"<a number of about {round(bits * math.log10(2)):,} digits>"
        return _cut(int.__repr__(value), max(room, 24))
    if issubclass(kind, str):
        start = str.__getitem__(value, slice(max(room, 16)))
        return repr(start) + ("..." if len(start) < str.__len__(value) else "")
    for base in kind.__mro__:
        if base in _BRACKETS:
            return _show_collection(value, base, room, around)
    return _show_object(value, room, around)


def _show_collection(
    value: Any, base: type[Any], room: int, around: tuple[int, ...]
) -> str:
    opening, closing = _BRACKETS[base]
    count, is_set = base.__len__(value), base in (set, frozenset)
    if not count:
        return f"{base.__name__}()" if is_set else opening + closing
    if id(value) in around or len(around) >= MAX_NESTING:
        return f"{opening}...{closing}"
    if is_set and count > 1_000:  # too many to sort, and their own order is chance
        return f"{opening}... {count:,} items{closing}"
    around += (id(value),)
    items = _sorted(list(base.__iter__(value))) if is_set else base.__iter__(value)
    entries: Iterator[tuple[str, object]] = (("", item) for item in items)
    if base is dict:
        entries = ((f"{_show(k, room, around)}: ", v) for k, v in dict.items(value))
    parts = _as_many_as_fit(entries, room, around)
    if len(parts) < count:
        parts.append(f"... {count:,} items" if len(around) == 1 else "...")
    elif base is tuple and count == 1:
        closing = ",)"
    return opening + ", ".join(parts) + closing


def _show_object(value: object, room: int, around: tuple[int, ...]) -> str:
    kind = type(value)
    if issubclass(kind, FunctionType | MethodType | type):
        return f"<{getattr(value, '__name__', kind.__name__)}>"
    # Code run by a bare `exec` has no module, and its classes claim "builtins".
    is_library = str(kind.__module__).partition(".")[0] in LIBRARIES
    if is_library and (kind.__module__ != "builtins" or not kind.__dictoffset__):
        with suppress(Exception):
            return _cut(re.sub(r" at 0x\w+", "", repr(value)), max(room, 40))
    if id(value) in around or len(around) >= MAX_NESTING:
        return f"{kind.__name__}(...)"
    entries = [(f"{name}=", field) for name, field in fields_of(value).items()]
    parts = _as_many_as_fit(entries, room - len(kind.__name__), (*around, id(value)))
    rest = ["..."] if len(parts) < len(entries) else []
    return f"{kind.__name__}({', '.join(parts + rest)})"


def _as_many_as_fit(
    entries: Iterable[tuple[str, object]], room: int, around: tuple[int, ...]
) -> list[str]:
    parts = []
    for label, item in entries:
        if room <= 0:
            break
        parts.append(label + _show(item, max(room - len(label), 8), around))
        room -= len(parts[-1]) + 2
    return parts


def _sorted(items: list[Any]) -> list[Any]:
    if all(map(_is_plain, items)):
        with suppress(TypeError):  # such as numbers among words
            return sorted(items)
    nearly_too_deep = (0,) * (MAX_NESTING - 2)  # so that only the top of each is read
    return sorted(items, key=lambda item: _show(item, 40, nearly_too_deep))


def _is_plain(item: Any) -> bool:
    """Can it be compared without running any of the learner's code?"""
    parts = item if type(item) is tuple else (item,)
    return all(type(part) in (int, float, str) for part in parts)


def _cut(text: str, width: int) -> str:
    return text if len(text) <= width else text[:width] + "..."
