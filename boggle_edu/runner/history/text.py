"""A captured value as short text, as it stood at some moment."""

from collections import deque
from collections.abc import Iterable

from boggle_edu.runner.history.captured import (
    Captured,
    Contents,
    Tracked,
    base_of,
    items_at,
)
from boggle_edu.runner.values import show

BRIEF = 40  # characters, for a value in a sentence or in a call's box
MAX_DEPTH = 4  # of containers inside containers
VALUE_FIELDS = ("val", "value", "data", "key", "letter", "char", "label", "name")
BRACKETS: dict[type, tuple[str, str]] = {
    list: ("[", "]"),
    tuple: ("(", ")"),
    dict: ("{", "}"),
    set: ("{", "}"),
    frozenset: ("frozenset({", "})"),
    deque: ("deque([", "])"),
}


def text_at(value: Captured, moment: int, room: int = 80, depth: int = 0) -> str:
    """`value` in about `room` characters. An ellipsis stands for what is left out."""
    kind = type(value)
    if kind is int and abs(value) < 10**9:  # the commonest values by far
        return str(value)
    if kind is str and len(value) <= 16:
        return repr(value)
    if kind is not tuple and kind is not Tracked:
        return show(value, room)
    base = base_of(value)
    contents = value.at(moment) if kind is Tracked else Contents({}, {})
    if base is None:
        return contents.text if contents else f"<{value.kind.__name__}>"
    if base is object:
        return _record(value.kind.__name__, contents, moment, room, depth)
    opening, closing = BRACKETS[base]
    if base is deque and not issubclass(value.kind, deque):
        opening = f"{value.kind.__name__}(["
    items = items_at(value, moment)
    if contents is None or (items and depth >= MAX_DEPTH):
        return f"{opening}…{closing}"

    def inner(item: Captured) -> str:
        return text_at(item, moment, max(room - 8, 16), depth + 1)

    parts: Iterable[str] = map(inner, items.values())
    if base is dict:
        parts = (f"{inner(key)}: {inner(item)}" for key, item in items.items())
    elif base in (set, frozenset):
        if not items:
            return f"{base.__name__}()"
        parts = map(inner, in_order(items.values()))
    elif base is tuple and len(items) == 1:
        closing = ",)"
    return opening + _joined(parts, room) + closing


def in_order(items: Iterable[Captured]) -> list[Captured]:
    """A set's items, sorted: its own order differs from one run to the next."""

    def rank(item: Captured) -> tuple[str, object]:
        if type(item) is tuple:
            return "tuple", [*map(rank, item)]
        if type(item) in (int, float):
            return "number", item
        return type(item).__name__, item.number if type(item) is Tracked else str(item)

    return sorted(items, key=rank)


def _record(
    name: str, contents: Contents | None, moment: int, room: int, depth: int
) -> str:
    """Links to other records are left to the picture, as in `TreeNode(3)`."""
    if contents is None or depth >= MAX_DEPTH:
        return f"{name}(…)"
    own = {
        field: text_at(value, moment, room // 2, depth + 1)
        for field, value in contents.fields.items()
        if not _is_link(value, moment)
    }
    if len(own) == 1 and (only := next(iter(own))) in VALUE_FIELDS:
        return f"{name}({own[only]})"
    rest = ["…"] if len(own) < len(contents.fields) else []
    parts = [f"{field}={text}" for field, text in own.items()]
    return f"{name}({_joined(parts + rest, room)})"


def _is_link(value: Captured, moment: int) -> bool:
    """Is it a record or None, or a container of nothing else?"""
    held = items_at(value, moment).values() if base_of(value) in BRACKETS else [value]
    return all(each is None or base_of(each) is object for each in held)


def _joined(parts: Iterable[str], room: int) -> str:
    """As many of `parts` as fill `room`, and an ellipsis for the rest."""
    shown: list[str] = []
    for part in parts:
        if room <= 0:
            return ", ".join([*shown, "…"])
        shown.append(part)
        room -= len(part) + 2
    return ", ".join(shown)
