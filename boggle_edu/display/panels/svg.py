"""The bits of SVG that every drawing is made of, each drawn round the origin.

A point is a complex number, x + yj, so that points can be added, scaled and turned.
"""

import math
from collections.abc import Sequence
from html import escape

RADIUS = 30  # of a vertex, or of a node in a tree or a trie
LONGEST_LABEL = 14
BADGE_TEXT = 20  # the size of .label in drawing.css


def escaped(words: str) -> str:
    """`words` as SVG text, without the control characters that SVG cannot hold."""
    return escape("".join(char if char.isprintable() else "\ufffd" for char in words))


def clipped(words: str, most: int) -> str:
    return words if len(words) <= most else words[: most - 1] + "…"


def moved(markup: str, x: int, y: int) -> str:
    return f'<g transform="translate({x} {y})">{markup}</g>'


def text(words: str, style: str, x: float = 0, y: float = 0) -> str:
    return f'<text class="{style}" x="{x:.0f}" y="{y:.0f}">{escaped(words)}</text>'


def letters(words: str, largest: int, room: int) -> str:
    """Centred text, small enough to fit in `room`."""
    size, words = size_of(words, largest, room), clipped(words, LONGEST_LABEL)
    return f'<text y="{size * 35 // 100}" font-size="{size}">{escaped(words)}</text>'


def size_of(words: str, largest: int, room: int) -> int:
    """The font size that `letters` gives to `words`."""
    return min(largest, room // max(min(len(words), LONGEST_LABEL), 1))


def rect(style: str, x: float, y: int, width: float, height: int, corner: int) -> str:
    place = f'x="{x:.0f}" y="{y}" width="{width:.0f}" height="{height}"'
    return f'<rect class="{style}" {place} rx="{corner}"/>'


def box(style: str, width: int, height: int) -> str:
    return rect(style, -width // 2, -height // 2, width, height, corner=15)


def oval(style: str, across: int = RADIUS, down: int = RADIUS) -> str:
    return f'<ellipse class="{style}" rx="{across}" ry="{down}"/>'


def ring(across: int = RADIUS) -> str:
    """Round an oval, to mark a word."""
    return oval("ring", across + 7, RADIUS + 7)


def half_width(labels: list[str]) -> int:
    """Of an oval that holds any of `labels`."""
    longest = min(max(map(len, labels)), LONGEST_LABEL)
    return max(RADIUS, 10 * longest + 11)


def badge(label: object, tone: str, x: int, y: int, corner: int = 14) -> str:
    """A small label on a coloured background: round, unless `corner` is less."""
    width = max(28, 13 * len(str(label)) + 12)
    pill = rect(f"pill {tone}", x - width // 2, y - 14, width, 28, corner)
    return pill + text(str(label), "label", x, y + 7)


def line(route: str, tone: str = "") -> str:
    style = f"link {tone}".strip()
    return f'<path class="{style}" d="{route}"/>' if route else ""


def head(tail: complex, tip: complex, tone: str) -> str:
    """An arrowhead at `tip`, pointing away from `tail`."""
    back = unit(tail - tip) * (20 if tone else 15)
    wings = tip + back * (1 - 0.5j), tip + back * (1 + 0.5j)
    return f'<path class="head {tone}" d="M{points(tip, *wings)}z"/>'


def arrow(
    tail: complex,
    bend: int,
    across: int,
    tone: str,
    has_head: bool,
    badges: Sequence[complex] = (),
) -> str:
    """A curve from the rim of an oval at `tail` to the rim of one at the origin.

    Its head stops short of any of the `badges` that would hide it. A plain edge then
    goes on past its head, as the badge may be absent.
    """

    def rim(towards: complex, gap: int = 0) -> complex:
        way = unit(towards)
        return way * (gap + 1 / length(complex(way.real / across, way.imag / RADIUS)))

    gap = 2
    if tail:
        control = bent(tail, bend)
        while any(length(rim(control, gap + 6) - badge) < 20 for badge in badges):
            gap += 2
        end = rim(control, gap + 12 if has_head else 0)
        route = f"M{points(tail + rim(control - tail))}Q{points(control, end)}"
        if has_head and gap > 2 and not tone:
            route += f"L{points(rim(control))}"
    else:  # a loop
        control, route = 40 - 100j, "M-14 -28C-45 -90 45 -90 19 -40"
    tip = head(control, rim(control, gap), tone) if has_head else ""
    return line(route, tone) + tip


def bent(tail: complex, bend: int) -> complex:
    """The point `bend` to the left of the middle of a move from `tail` to 0."""
    return tail / 2 + unit(tail) * 1j * bend


def points(*route: complex) -> str:
    return " ".join(f"{round(point.real)} {round(point.imag)}" for point in route)


def length(point: complex) -> float:
    # Not abs, whose last digit differs from one machine to the next.
    return math.sqrt(point.real * point.real + point.imag * point.imag) or 1e-9


def unit(point: complex) -> complex:
    return point / length(point)
