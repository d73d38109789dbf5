"""A panel, described once: marks, each shown for a span of time.

Whatever draws a panel, in Python or in the browser, only shows the marks that are
alive at a position. It knows nothing of searches.
"""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

NONE = -1
FOREVER = 2**31 - 1
COLUMNS = 5  # of a row: look, x, y, first position, position after the last


class Look(NamedTuple):
    """The SVG of a mark in a drawing, round the origin, in layers from the bottom."""

    ground: str = ""
    links: str = ""
    faces: str = ""
    labels: str = ""


class Piece(NamedTuple):
    """A mark in a text. Its y picks its line, and its x its turn on that line."""

    style: str  # a class of drawing.css
    text: str


Mark = tuple[Any, int, int]  # a look or a piece, then x and y


@dataclass
class Sheet:
    """A drawing is sized in SVG's units, and a text in characters and lines."""

    heading: str
    legend: str
    kind: str  # "drawing", "list" (whose lines wrap) or "code" (whose lines do not)
    width: int
    height: int
    follows: bool = False  # in too small a box, keep to the focus and do not shrink
    is_whole: bool = True  # a still shows all of it
    focus: Sequence[int] = ()  # for each position, a row to show on top, or NONE
    targets: Sequence[Mark] = ()  # for each cell or vertex, the shape to click
    rows: "array[int]" = field(default_factory=lambda: array("i"))
    looks: dict[Any, int] = field(default_factory=dict)
    _open: dict[object, dict[Mark, int]] = field(default_factory=dict)

    def add(self, mark: Mark, first: int = 0, end: int = FOREVER) -> int:
        """Show `mark` from `first` until just before `end`, and give its row."""
        look, x, y = mark
        number = self.looks.setdefault(look, len(self.looks))
        self.rows.extend((number, x, y, first, end))
        return len(self.rows) // COLUMNS - 1

    def cue(self, mark: Mark) -> int:
        """A row that is shown only while it is the focus."""
        return self.add(mark, 0, 0)

    def replace(self, group: object, marks: Iterable[Mark], position: int) -> None:
        """From `position` on, the marks of `group` are these."""
        old, new = self._open.get(group, {}), dict.fromkeys(marks, NONE)
        for mark in new:
            new[mark] = old.pop(mark) if mark in old else self.add(mark, position)
        for row in old.values():
            self.rows[(row + 1) * COLUMNS - 1] = position
        self._open[group] = new

    def shown(self, position: int) -> list[tuple[Any, int, int, int]]:
        """The look, x, y and first position of each live mark. The focus is last."""
        spans = zip(self.rows[3::COLUMNS], self.rows[4::COLUMNS], strict=True)
        rows = [n for n, (first, end) in enumerate(spans) if first <= position < end]
        if self.has_focus(position):
            rows.append(self.focus[position])
        looks = list(self.looks)
        table = (self.rows[row * COLUMNS : (row + 1) * COLUMNS] for row in rows)
        return [(looks[look], x, y, first) for look, x, y, first, _ in table]

    def has_focus(self, position: int) -> bool:
        return position < len(self.focus) and self.focus[position] != NONE
