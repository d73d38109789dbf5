"""One panel in a still picture: the room that it needs, and its SVG in that room.

Sizes are in pixels, unless they are said to be in a drawing's own units.
"""

import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterator

from boggle_edu.display.panels import svg
from boggle_edu.display.panels.panel import FOREVER, Drawing, Piece, Text
from boggle_edu.display.playback.timeline import Timeline

SPACE, HEADING = 12, 28
LETTER, HEADING_LETTER = 7.83, 6.3  # widths
CODE_LINE, LIST_LINE = 17, 24  # heights
MOST_LETTERS, MOST_LINES = 120, 30
SMALLEST_TEXT, LARGEST_TEXT = 12, 20  # of a drawing's least text
MOST_SCALE = 0.7
SHARED_BOX = 420, 320  # a drawing first fits this, and then grows into what is left
TALLEST, TALLEST_FOLDED = 460, 600
LEAST_BOARD_SCALE = 0.4


class Pane(ABC):
    """A panel at one step, on a card with a heading unless it is bare."""

    text_size: float = 13

    def __init__(self, panel: Drawing | Text, is_bare: bool):
        self.panel, self.is_bare = panel, is_bare
        self.legend = panel.legend

    @abstractmethod
    def body_size(self) -> tuple[int, int]: ...

    @abstractmethod
    def body(self, width: int, height: int) -> str: ...

    def narrow_to(self, width: int) -> None:  # noqa: B027
        """Take no more than `width`, if some of the panel can be left out."""

    def grow(self, spare: int) -> None:  # noqa: B027
        """Take up to `spare` more width, if that shows the panel better."""

    @property
    def heading(self) -> str:
        return " · ".join(filter(None, [self.panel.heading, self.legend]))

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.body_size()
        if self.is_bare:
            return width, height
        heading = round(len(self.heading) * HEADING_LETTER) + 2 * SPACE
        return max(width, heading), HEADING + height

    def height_at(self, width: int) -> int:
        """The height that it needs once it is given `width`."""
        return self.size[1]

    def svg(self, width: int, height: int) -> str:
        if self.is_bare:
            return self.body(width, height)
        card = svg.rect("pane", 0, 0, width, height, corner=8)
        body = svg.moved(self.body(width, height - HEADING), 0, HEADING)
        return card + svg.text(self.heading, "small", 10, 18) + body


def pane_of(
    panel: Drawing | Text, timeline: Timeline, step: int, is_bare: bool, is_frame: bool
) -> Pane:
    """A frame has room for every step. Any other pane has room for this one."""
    at = timeline.clock.of_step
    if isinstance(panel, Drawing):
        tone = timeline.scenes[step].event.tone
        return _DrawingPane(panel, at[step], tone, is_bare, is_frame)
    kind = _CodePane if panel.kind == "code" else _ListPane
    return kind(panel, at[step], at[max(step - 1, 0)], is_bare, is_frame)


class _DrawingPane(Pane):
    """Never so small that its text cannot be read. If need be, it shows only a part."""

    panel: Drawing

    def __init__(
        self, panel: Drawing, position: int, tone: str, is_bare: bool, is_frame: bool
    ):
        super().__init__(panel, is_bare)
        self.position, self.tone = position, tone
        # The part that is shown, in the drawing's units: a range across, and one down.
        whole = range(panel.width), range(panel.height)
        self.part = list(whole if is_frame else panel.extent(position))
        least = LEAST_BOARD_SCALE if panel.targets else SMALLEST_TEXT / panel.text_size
        self.scale = max(min(least, MOST_SCALE), self._scale_within(*SHARED_BOX))
        if panel.is_folded:
            self._crop(1, TALLEST_FOLDED)

    def _scale_within(self, width: float, height: float) -> float:
        most = min(MOST_SCALE, LARGEST_TEXT / self.panel.text_size)
        return min(most, width / len(self.part[0]), height / len(self.part[1]))

    def _crop(self, axis: int, room: int) -> None:
        """Keep only so much round the focus, if the whole does not fit in `room`."""
        whole, length = self.part[axis], int(room / self.scale)
        if len(whole) > length:
            focus = [point[axis] for _, point in self.panel.focused(self.position)]
            start = (focus[0] if focus else 0) - length // 2
            start = max(whole.start, min(start, whole.stop - length))
            self.part[axis] = range(start, start + length)
            self.legend = "; ".join(filter(None, ["part of it", self.panel.legend]))

    @property
    def text_size(self) -> float:  # type: ignore[override]
        return self.panel.text_size * self.scale

    def narrow_to(self, width: int) -> None:
        if not (self.is_bare or self.panel.targets):  # Figures and boards stay whole.
            self._crop(0, width - SPACE)

    def grow(self, spare: int) -> None:
        room = self.size[0] + spare - SPACE
        self.scale = max(self.scale, self._scale_within(room, TALLEST))

    def body_size(self) -> tuple[int, int]:
        across, down = (round(len(side) * self.scale) + SPACE for side in self.part)
        return across, down

    def body(self, width: int, height: int) -> str:
        across, down = self.part
        wide, tall = (side - SPACE for side in self.body_size())
        place = f'x="{(width - wide) // 2}" y="{(height - tall - SPACE // 2) // 2}"'
        view = f'viewBox="{across.start} {down.start} {len(across)} {len(down)}"'
        size, drawing = f'width="{wide}" height="{tall}"', self.panel.svg(self.position)
        return f'<svg class="at-{self.tone}" {place} {size} {view}>{drawing}</svg>'


class _TextPane(Pane):
    panel: Text

    def __init__(
        self, panel: Text, position: int, before: int, is_bare: bool, is_frame: bool
    ):
        super().__init__(panel, is_bare)
        self.lines, self.current = (
            panel.lines(position, before),
            panel.focus_y(position),
        )
        self.width = round(min(panel.width, MOST_LETTERS) * LETTER) + 2 * SPACE
        self.is_frame = is_frame


class _CodePane(_TextPane):
    def body_size(self) -> tuple[int, int]:
        return self.width, min(self.panel.height, MOST_LINES) * CODE_LINE + 8

    def body(self, width: int, height: int) -> str:
        markup = "".join(self._lines_round_current(width, height // CODE_LINE))
        return f'<svg width="{width}" height="{height}">{markup}</svg>'  # which clips

    def _lines_round_current(self, width: int, room: int) -> Iterator[str]:
        middle = 0 if self.current == FOREVER else self.current
        first = max(0, min(middle - room // 2, len(self.lines) - room))
        for row, pieces in enumerate(list(self.lines.values())[first : first + room]):
            y = row * CODE_LINE
            if first + row == self.current:
                yield svg.rect("cursor", 0, y, width, CODE_LINE, corner=3)
                yield svg.rect("pill back", 0, y, 4, CODE_LINE, corner=3)
            yield f'<text class="mono" x="{SPACE}" y="{y + 13}" xml:space="preserve">'
            for style, words in pieces:
                plain = svg.escaped(words)
                yield f'<tspan class="{style}">{plain}</tspan>' if style else plain
            yield "</text>"


class _ListPane(_TextPane):
    def height_at(self, width: int) -> int:
        self.width = width  # A wider list wraps less.
        return super().height_at(width)

    def body_size(self) -> tuple[int, int]:
        height = min(self.panel.height, MOST_LINES) * LIST_LINE
        if not self.is_frame:
            needed = sum(_wrapped(line, self.width)[1] for line in self.lines.values())
            height = min(needed, MOST_LINES * LIST_LINE if self.is_bare else height)
        return self.width, height + 8

    def body(self, width: int, height: int) -> str:
        """As many lines as fit, each in a box, and a count of the rest."""
        markup, top = "", 0
        for row, (y, pieces) in enumerate(self.lines.items()):
            line, tall = _wrapped(pieces, width)
            left = len(self.lines) - row
            if row and top + tall + (LIST_LINE if left > 1 else 0) > height:
                return markup + svg.text(f"and {left:,} more", "small", 16, top + 14)
            style = "row current" if y == self.current else "row"
            markup += svg.rect(style, 8, top + 1, width - 16, tall - 3, corner=3)
            markup += svg.moved(line, 0, top)
            top += tall
        return markup


def _wrapped(pieces: list[Piece], width: int) -> tuple[str, int]:
    """One line of a list, broken to fit `width`, and the height that it then has."""
    left, indent, most = 16, 24, int((width - 44) / LETTER)
    markup, x, y = "", float(left), 0
    for style, words in pieces:
        for part in textwrap.wrap(words, most, max_lines=3) or [words]:
            length = len(part) * LETTER + 8
            if x > left and x + length > width - SPACE:
                x, y = indent, y + LIST_LINE - 4
            if "chip" in style or style == "fresh":
                markup += svg.rect(f"patch {style}", x - 4, y + 2, length, 18, corner=3)
            markup += svg.text(part, f"mono {style}", x, y + 16)
            x += length + 4
    return markup, y + LIST_LINE
