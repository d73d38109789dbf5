"""What is drawn over any picture of a learner's data: overlays, and pointers."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from boggle_edu.display.panels import svg
from boggle_edu.display.panels.panel import Drawing, Element, Point, Shape
from boggle_edu.display.playback.facts import Overlay, Pointer, Spot

# Each overlay has its own symbol, colour and corner, so none rests on colour alone.
SYMBOLS = "•▲■◆"
TONES = ("marked", "good", "back", "other")
CORNERS = ((1, -1), (1.25, 0.1), (-1.25, 0.1), (-1, 1))
LONGEST_VALUE, LONGEST_RESULT, SHORT_LABEL, LONGEST_LABEL = 6, 8, 11, 20
SMALL_LETTERS, LARGE_LETTERS = 15, 19  # the font sizes of a label
KEY_LINE, KEY_LETTER = 34, 13  # the height and width of a character in the key


def chip(index: int, text: str, corner: Point) -> str:
    """What overlay number `index` shows at a spot: its value there, or its symbol."""
    across, down = CORNERS[index]
    label = svg.clipped(text, LONGEST_VALUE) or SYMBOLS[index]
    x = round(across * (corner[0] - 3 * (len(label) - 1)))
    return svg.badge(label, TONES[index], x, round(down * corner[1]))


def add_key(panel: Drawing, overlays: Sequence[Overlay]) -> None:
    """Make `panel` taller, and name the overlays at the foot of it."""
    labels = [o.name + (f" (else {o.blank})" if o.blank else "") for o in overlays]
    widths = [KEY_LETTER * len(label) + 56 for label in labels]
    panel.width = max([panel.width, *widths])
    x = panel.width
    for index, (label, width) in enumerate(zip(labels, widths, strict=True)):
        if x + width > panel.width:
            x, panel.height = 0, panel.height + KEY_LINE
        entry = svg.badge(SYMBOLS[index], TONES[index], 28, 0)
        entry += svg.text(label, "key start", 48, 7)
        panel.add(Shape(labels=entry), (x, panel.height - KEY_LINE // 2 - 2))
        x += width


def pointer_labels(
    pointers: Sequence[Pointer], centres: Mapping[Spot, Point], drop: int, tone: str
) -> Iterator[Element[Shape]]:
    """A label `drop` below each spot. Pointers to one spot share it, if they fit."""
    labels: dict[Spot, dict[str, None]] = {}
    for spot, label in pointers:
        if spot in centres:
            labels.setdefault(spot, {})[label] = None
    for spot, names in labels.items():
        shown = list(names)
        while len(shown) > 1 and len(" = ".join(shown)) > SHORT_LABEL:
            shown.pop()
        yield name_plate(" = ".join(shown), tone, drop), centres[spot]


def result_label(text: str, drop: int, largest: int = LARGE_LETTERS) -> Shape:
    """What a call returned, `drop` below the origin."""
    return name_plate(f"↑{svg.clipped(text, LONGEST_RESULT)}", "back", drop, largest)


@lru_cache(maxsize=256)
def name_plate(words: str, tone: str, drop: int, largest: int = LARGE_LETTERS) -> Shape:
    """A label `drop` below the origin. A long one has smaller letters."""
    words = svg.clipped(words, LONGEST_LABEL)
    size = max(SMALL_LETTERS, min(largest, 160 // len(words)))
    width = 0.61 * size * len(words) + 12
    pill = svg.rect(f"pill {tone}", -width / 2, drop - 12, width, 24, corner=6)
    text = f'<text class="variable" y="{drop}" dy=".33em" font-size="{size}">'
    return Shape(labels=f"{pill}{text}{svg.escaped(words)}</text>")
