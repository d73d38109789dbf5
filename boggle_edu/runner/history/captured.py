"""A value that is kept for later, and how to ask what it held at some moment.

Such a value is *captured*. A number, a string, a tuple or a `Board` cannot change, so
it stands for itself. Any other object is stood for by a `Tracked`, which has its
history. An object that is nothing but its fields, as a tree's node is, is a *record*.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Captured = Any


class Contents(NamedTuple):
    """What an object held. A list's keys are its indexes, and a set's are too."""

    items: dict[Captured, Captured]
    fields: dict[str, Captured]
    text: str = ""  # of an object that is neither a container nor a record


@dataclass(eq=False, slots=True, repr=False)
class Tracked:
    """One object. Its contents are None while it is too large, or out of reach."""

    number: int
    kind: type
    base: Any  # the built-in container that it is, or `object` for a record, or None
    moments: list[int] = field(default_factory=list)
    history: list[Contents | None] = field(default_factory=list)

    def at(self, moment: int) -> Contents | None:
        """What it held at `moment`, if that is known."""
        index = bisect_right(self.moments, moment)
        return self.history[index - 1] if index else None

    def versions(self) -> Iterator[tuple[int, Contents]]:
        """Each moment at which it changed, and what it held from then on."""
        pairs = zip(self.moments, self.history, strict=True)
        return ((moment, contents) for moment, contents in pairs if contents)


def items_at(value: Captured, moment: int) -> dict[Captured, Captured]:
    """What any kind of container held at `moment`. Other values hold nothing."""
    if type(value) is Tracked:
        contents = value.at(moment)
        return contents.items if contents else {}
    return dict(enumerate(value)) if type(value) is tuple else {}


def fields_at(value: Captured, moment: int) -> dict[str, Captured]:
    contents = value.at(moment) if type(value) is Tracked else None
    return contents.fields if contents else {}


def base_of(value: Captured) -> Any:
    """`list`, `dict`, `set` and so on, or `object` for a record, or an atom's type."""
    return value.base if type(value) is Tracked else type(value)


def tracked_in(values: Iterable[Captured]) -> Iterator[Tracked]:
    """The objects among `values`, and inside their tuples."""
    for value in values:
        if type(value) is Tracked:
            yield value
        elif type(value) is tuple:
            yield from tracked_in(value)
