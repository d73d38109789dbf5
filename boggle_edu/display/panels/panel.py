"""A panel is a list of elements: shapes or text, each at a point for a time.

Whatever draws a panel, in Python or in the browser, only shows the elements whose
span holds a position. It knows nothing of searches.
"""

from array import array
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from boggle_edu.display.panels.svg import moved

Point = tuple[int, int]  # x and y
Span = tuple[int, int]  # the first position, and the position after the last

NONE = -1
FOREVER = 2**31 - 1
ROW = 5  # the numbers that record an element: its content, its point and its span


class Shape(NamedTuple):
    """An element of a drawing: SVG round the origin, in rising layers."""

    background: str = ""
    links: str = ""
    faces: str = ""
    labels: str = ""


class Piece(NamedTuple):
    """An element of a text. Its y is its line, and its x its turn there."""

    style: str  # a class of drawing.css
    text: str


Content = TypeVar("Content", Shape, Piece)
Element = tuple[Content, Point]
Lines = dict[int, list[Piece]]  # by their y


@dataclass
class Panel(Generic[Content]):
    heading: str
    legend: str
    width: int
    height: int
    focus: Sequence[int] = ()  # for each position, a row to show on top, or NONE
    rows: "array[int]" = field(default_factory=lambda: array("i"))
    contents: dict[Content, int] = field(default_factory=dict)
    _groups: dict[Hashable, dict[Element[Content], int]] = field(default_factory=dict)

    def add(self, content: Content, point: Point, span: Span = (0, FOREVER)) -> int:
        """Show `content` at `point` during `span`, and give the number of its row."""
        self.rows.extend(
            (self.contents.setdefault(content, len(self.contents)), *point, *span)
        )
        return len(self.rows) // ROW - 1

    def add_highlight(self, content: Content, point: Point) -> int:
        """Add a row that is shown only while it is the focus."""
        return self.add(content, point, (FOREVER, 0))

    def replace(
        self, group: Hashable, elements: Iterable[Element[Content]], at: int
    ) -> None:
        """From the position `at` on, the elements of `group` are these."""
        rows, wanted = self._groups.setdefault(group, {}), dict.fromkeys(elements)
        for element in rows.keys() - wanted.keys():
            self.rows[(rows.pop(element) + 1) * ROW - 1] = at  # the end of its span
        for element in wanted:
            if element not in rows:
                rows[element] = self.add(*element, (at, FOREVER))

    def shown(self, position: int) -> Iterator[tuple[Content, Point, int]]:
        """Each element in view: its content, its point, and when it appeared."""
        contents = list(self.contents)
        columns = (self.rows[column::ROW] for column in range(ROW))
        for content, x, y, first, end in zip(*columns, strict=True):
            if first <= position < end:
                yield contents[content], (x, y), first

    def focused(self, position: int) -> list[Element[Content]]:
        """The element that is the focus, if there is one."""
        row = self.focus[position] if self.focus else NONE
        if row == NONE:
            return []
        content, x, y = self.rows[row * ROW : row * ROW + 3]
        return [(list(self.contents)[content], (x, y))]

    def focus_y(self, position: int) -> int:
        """With no focus, a y at which there is nothing."""
        return next((y for _, (_, y) in self.focused(position)), FOREVER)


@dataclass
class Text(Panel[Piece]):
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
class Drawing(Panel[Shape]):
    """Sized in SVG's units."""

    kind: str = "drawing"
    is_folded: bool = False  # too tall to show whole, even in a still
    targets: Sequence[tuple[str, Point]] = ()  # for each cell, the outline to click
    text_size: int = 26  # of its smallest text, which is kept large enough to read
    # In a drawing that grows, the farthest that an element lies from its point.
    reach: Point | None = None

    def extent(self, position: int) -> tuple[range, range]:
        """The part that is in use at `position`, across and down."""
        points = [point for _, point, _ in self.shown(position)] if self.reach else []
        if not (self.reach and points):
            return range(self.width), range(self.height)
        (xs, ys), (across, down) = zip(*points, strict=True), self.reach
        return (
            range(max(0, min(xs) - across), min(self.width, max(xs) + across)),
            range(max(0, min(ys) - down), min(self.height, max(ys) + down)),
        )

    def svg(self, position: int = 0) -> str:
        """What shows at `position`, a layer at a time."""
        elements = [(shape, point) for shape, point, _ in self.shown(position)]
        elements += self.focused(position)
        return "".join(
            moved(shape[layer], *point)
            for layer in range(len(Shape._fields))
            for shape, point in elements
            if shape[layer]
        )
