"""A panel, described once: looks stamped at spots, each for a span of time.

Whatever draws a panel, in Python or in the browser, only shows the stamps that are
alive at a position. It knows nothing of searches.
"""

from array import array
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from boggle_edu.display.panels.svg import moved

Spot = tuple[int, int]  # x and y
Span = tuple[int, int]  # the first position, and the position after the last

NONE = -1
FOREVER = 2**31 - 1
ROW = 5  # the numbers that record a stamp: its look, its spot and its span


class Shape(NamedTuple):
    """The look of a stamp in a drawing: SVG round the origin, in rising layers."""

    ground: str = ""
    links: str = ""
    faces: str = ""
    labels: str = ""


class Piece(NamedTuple):
    """The look of a stamp in a text. Its y is its line, and its x its turn there."""

    style: str  # a class of drawing.css
    text: str


Look = TypeVar("Look", Shape, Piece)
Stamp = tuple[Look, Spot]
Lines = dict[int, list[Piece]]  # by their y


@dataclass
class Sheet(Generic[Look]):
    heading: str
    legend: str
    width: int
    height: int
    focus: Sequence[int] = ()  # for each position, a row to show on top, or NONE
    rows: "array[int]" = field(default_factory=lambda: array("i"))
    looks: dict[Look, int] = field(default_factory=dict)
    _groups: dict[Hashable, dict[Stamp[Look], int]] = field(default_factory=dict)

    def add(self, look: Look, spot: Spot, span: Span = (0, FOREVER)) -> int:
        """Show `look` at `spot` during `span`, and give the number of its row."""
        self.rows.extend((self.looks.setdefault(look, len(self.looks)), *spot, *span))
        return len(self.rows) // ROW - 1

    def cue(self, look: Look, spot: Spot) -> int:
        """A row that is shown only while it is the focus."""
        return self.add(look, spot, (FOREVER, 0))

    def replace(self, group: Hashable, stamps: Iterable[Stamp[Look]], at: int) -> None:
        """From the position `at` on, the stamps of `group` are these."""
        rows, wanted = self._groups.setdefault(group, {}), dict.fromkeys(stamps)
        for stamp in rows.keys() - wanted.keys():
            self.rows[(rows.pop(stamp) + 1) * ROW - 1] = at  # the end of its span
        for stamp in wanted:
            if stamp not in rows:
                rows[stamp] = self.add(*stamp, (at, FOREVER))

    def shown(self, position: int) -> Iterator[tuple[Look, Spot, int]]:
        """The look and spot of each live stamp, and the position at which it came."""
        looks = list(self.looks)
        columns = (self.rows[column::ROW] for column in range(ROW))
        for look, x, y, first, end in zip(*columns, strict=True):
            if first <= position < end:
                yield looks[look], (x, y), first

    def focused(self, position: int) -> list[Stamp[Look]]:
        """The stamp that is the focus, if there is one."""
        row = self.focus[position] if self.focus else NONE
        if row == NONE:
            return []
        look, x, y = self.rows[row * ROW : row * ROW + 3]
        return [(list(self.looks)[look], (x, y))]

    def focus_y(self, position: int) -> int:
        """With no focus, a y at which there is nothing."""
        return next((y for _, (_, y) in self.focused(position)), FOREVER)


@dataclass
class Text(Sheet[Piece]):
    """Sized in characters and lines."""

    kind: str = "list"  # whose lines wrap, or "code", whose lines do not

    def lines(self, position: int, before: int = FOREVER) -> Lines:
        """What shows at `position`. A value is fresh if it came after `before`."""
        lines: Lines = {}
        in_reading_order = sorted(self.shown(position), key=lambda each: each[1][::-1])
        for piece, (_, y), first in in_reading_order:
            is_fresh = piece.style == "value" and first > before
            style = "fresh" if is_fresh else piece.style
            lines.setdefault(y, []).append(Piece(style, piece.text))
        return lines


@dataclass
class Drawing(Sheet[Shape]):
    """Sized in SVG's units."""

    kind: str = "drawing"
    is_folded: bool = False  # too tall to show whole, even in a still
    targets: Sequence[tuple[str, Spot]] = ()  # for each cell, the outline to click

    def svg(self, position: int = 0) -> str:
        """What shows at `position`, a layer at a time."""
        stamps = [(shape, spot) for shape, spot, _ in self.shown(position)]
        stamps += self.focused(position)
        return "".join(
            moved(shape[layer], *spot)
            for layer in range(len(Shape._fields))
            for shape, spot in stamps
            if shape[layer]
        )
