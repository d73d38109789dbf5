"""The SVG shapes that every drawing is made of, each drawn round the origin."""

import math
from collections.abc import Iterable
from html import escape

Point = tuple[float, float]

PITCH = 100  # from the centre of one tile to the centre of the next
RADIUS = 30  # of a node in a tree or a trie
LONGEST_LABEL = 14
MAX_DRAWN_CELLS = 10_000
MAX_DRAWN_VERTICES = 60


def printable(text: str) -> str:
    """`text` without the control characters that SVG cannot hold."""
    return "".join(char if char.isprintable() else "\ufffd" for char in text)


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def text(words: str, style: str, x: float = 0, y: float = 0) -> str:
    place = f' x="{x:.0f}" y="{y:.0f}"'.replace(' x="0"', "")
    return f'<text class="{style}"{place}>{escape(printable(words))}</text>'


def letters(words: str, largest: int = 36, room: int = 72) -> str:
    """Centred text, small enough to fit in `room`."""
    words = shorten(words, LONGEST_LABEL)
    size = min(largest, room // max(len(words), 1))
    return f'<text dy=".35em" font-size="{size}">{escape(printable(words))}</text>'


def box(style: str, width: int = 76, height: int = 76) -> str:
    place = f'x="{-width // 2}" y="{-height // 2}" width="{width}" height="{height}"'
    return f'<rect class="{style}" {place} rx="15"/>'


def oval(style: str, across: int = RADIUS, down: int = RADIUS) -> str:
    return f'<ellipse class="{style}" rx="{across}" ry="{down}"/>'


def half_width(labels: Iterable[str]) -> int:
    """Of an oval that holds any of `labels`."""
    return max(RADIUS, 10 * min(max(map(len, labels)), LONGEST_LABEL) + 11)


def badge(label: object, tone: str, x: int, y: int, corner: int = 13) -> str:
    """A small label on a coloured ground: round, unless `corner` is less."""
    width = max(26, 11 * len(str(label)) + 14)
    place = f'x="{x - width // 2}" y="{y - 13}" width="{width}" height="26"'
    pill = f'<rect class="pill {tone}" {place} rx="{corner}"/>'
    return pill + text(str(label), "label", x, y + 6)


def line(route: str, tone: str = "") -> str:
    return f'<path class="{f"link {tone}".strip()}" d="{route}"/>'


def head(before: Point, tip: Point, tone: str = "") -> str:
    """An arrowhead at `tip`, pointing away from `before`."""
    size = 20 if tone else 15
    along, down = (size * part for part in direction(before, tip))
    x, y = tip[0] - along, tip[1] - down
    wings = (x - down / 2, y + along / 2), (x + down / 2, y - along / 2)
    return f'<path class="head {tone}" d="M{points(tip, *wings)}z"/>'


def points(*route: Point) -> str:
    return " ".join(f"{round(x)} {round(y)}" for x, y in route)


def distance(start: Point, end: Point) -> float:
    # Not math.dist, whose last digit differs from one Python to the next.
    across, down = end[0] - start[0], end[1] - start[1]
    return math.sqrt(across * across + down * down) or 1e-9


def direction(start: Point, end: Point) -> Point:
    length = distance(start, end)
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def bent(start: Point, end: Point, bend: float) -> Point:
    """The point `bend` to the left of the middle of a line: a curve's control."""
    along, down = direction(start, end)
    return (start[0] + end[0]) / 2 + down * bend, (start[1] + end[1]) / 2 - along * bend


def arrow(end: Point, bend: float, across: int, tone: str, has_head: bool) -> str:
    """A curve from the rim of an oval at the origin to the rim of one at `end`."""

    def rim(centre: Point, towards: Point, gap: int) -> Point:
        along, down = direction(centre, towards)
        reach = gap + 1 / distance((0, 0), (along / across, down / RADIUS))
        return centre[0] + along * reach, centre[1] + down * reach

    if end == (0, 0):
        control: Point = (40, -100)
        route = "M-14 -28C-45 -90 45 -90 19 -40"
    else:
        control = bent((0, 0), end, bend)
        stop = rim(end, control, 14 if has_head else 0)
        route = f"M{points(rim((0, 0), control, 0))}Q{points(control, stop)}"
    tip = head(control, rim(end, control, 2), tone) if has_head else ""
    return line(route, tone) + tip
