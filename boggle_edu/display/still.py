"""One step as a still picture: what is said, above the panels that were asked for.

Every step of a search has a picture of the same size, as a GIF needs. Sizes here are
in pixels.
"""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boggle_edu.display.panels import svg
from boggle_edu.display.panels.panel import NONE, Drawing, Lines, Piece, Text
from boggle_edu.display.picture import Picture, picture_of
from boggle_edu.display.playback.narration import sentence
from boggle_edu.display.playback.timeline import Timeline
from boggle_edu.display.structures import describe
from boggle_edu.display.track import Track

NARROWEST, WIDEST = 640, 1_140
SPACE, HEADING = 12, 28
LETTER, HEADING_LETTER = 7.83, 6.3  # widths
CODE_LINE, LIST_LINE = 17, 24  # heights
MOST_LETTERS, MOST_LINES = 120, 30
LATEST_WORDS = 12
FOLDED_HEIGHT = 1_400  # so much of a folded tree is shown, in its own units
# A drawing is scaled to fit a box, but only between these scales.
LEAST_SCALE, MOST_SCALE = 0.4, 0.7
SHARED_BOX, LONE_BOX = (560, 320), (WIDEST, 560)


class Pane(NamedTuple):
    panel: Drawing | Text
    width: int
    height: int


def still(tracks: Sequence[Track], step: int, bare: bool = False) -> Picture:
    """The searches at `step`, one above another."""
    rows = [_rows(list(track.shown_panels.values())) for track in tracks]
    widths = [_width(row) for each in rows for row in each]
    page = _Page(max([NARROWEST, *widths]))
    for track, own_rows in zip(tracks, rows, strict=True):
        page.add_track(track, own_rows, min(step, len(track.timeline) - 1))
    return picture_of(page.markup, (page.width, page.height), " ".join(page.told))


class _Page:
    """Filled from the top down. `told` is the same for those who cannot see it."""

    def __init__(self, width: int):
        self.width, self.height = width, 0
        self.markup = ""
        self.told: list[str] = []

    def add_track(self, track: Track, rows: list[list[Pane]], step: int) -> None:
        timeline = track.timeline
        heading = f"{track.title}: step {step:,}" if track.title else f"Step {step:,}"
        self.told += [describe(timeline.board)] if timeline.board else []
        self.told.append(f"{heading}.")
        counted = heading + _counts(timeline, step)
        self.markup += svg.text(counted, "small", SPACE, self.height + 20)
        self.height += HEADING
        ending = timeline.recording.closing if step == len(timeline) - 1 else ""
        said = sentence(timeline, step)
        self.add_words(f"{said} {ending}".strip(), "said", 18)
        for row in rows:
            self.add_row(row, timeline, step)
        if "words" in track.panels and timeline.found:
            self.add_words(_found(timeline, step), "note", 14)
        if track.note:  # It may begin with an error that this step has just told of.
            self.add_words(track.note.removeprefix(said).strip(), "note", 14)
        if shown := [panel.heading.lower() for panel in track.shown_panels.values()]:
            self.told.append(f"Shown: {', '.join(shown)}.")

    def add_words(self, words: str, style: str, size: int) -> None:
        """Two lines. SVG does not wrap, so break where the widest font would end."""
        most, pitch = int((self.width - 2 * SPACE) / (0.55 * size)), size * 5 // 4
        for row, line in enumerate(textwrap.wrap(words, most, max_lines=2)):
            y = self.height + size + row * pitch
            self.markup += svg.text(line, style, SPACE, y)
        self.height += 2 * pitch + SPACE
        self.told += [words] if words else []

    def add_row(self, row: list[Pane], timeline: Timeline, step: int) -> None:
        spare = (self.width - _width(row)) // len(row)
        left, height = SPACE, max(pane.height for pane in row)
        for panel, width, _ in row:
            pane = _pane(Pane(panel, width + spare, height), timeline, step)
            self.markup += svg.moved(pane, left, self.height)
            left += width + spare + SPACE
        self.height += HEADING + height + SPACE


def _rows(versions: list[Drawing | Text]) -> list[list[Pane]]:
    """The panes in rows. Each goes in the first row that has room."""
    rows: list[list[Pane]] = []
    for panel in versions:
        width, height = _size(panel, is_alone=len(versions) == 1)
        heading = round(len(_heading(panel)) * HEADING_LETTER) + 2 * SPACE
        pane = Pane(panel, max(width, heading), height)
        if roomy := [s for s in rows if _width(s) + pane.width <= WIDEST + SPACE]:
            roomy[0].append(pane)
        else:
            rows.append([pane])
    return rows


def _width(row: list[Pane]) -> int:
    return SPACE + sum(pane.width + SPACE for pane in row)


def _size(panel: Drawing | Text, is_alone: bool) -> tuple[int, int]:
    if isinstance(panel, Text):
        width = round(min(panel.width, MOST_LETTERS) * LETTER) + 2 * SPACE
        pitch = CODE_LINE if panel.kind == "code" else LIST_LINE
        return width, min(panel.height, MOST_LINES) * pitch + 8
    height = _shown_height(panel)
    widest, tallest = LONE_BOX if is_alone else SHARED_BOX
    scale = max(LEAST_SCALE, min(MOST_SCALE, widest / panel.width, tallest / height))
    return round(panel.width * scale) + SPACE, round(height * scale) + SPACE


def _shown_height(panel: Drawing) -> int:
    return min(panel.height, FOLDED_HEIGHT) if panel.is_folded else panel.height


def _heading(panel: Drawing | Text) -> str:
    return f"{panel.heading} · {panel.legend}" if panel.legend else panel.heading


def _pane(pane: Pane, timeline: Timeline, step: int) -> str:
    (panel, width, height), at = pane, timeline.clock.of_step
    if isinstance(panel, Drawing):
        tone = timeline.scenes[step].event.tone
        body = _drawing(panel, at[step], tone, width, height)
    else:
        lines = panel.lines(at[step], before=at[max(step - 1, 0)])
        write = _code if panel.kind == "code" else _list
        body = "".join(write(lines, panel.focus_y(at[step]), width, height))
    return (
        svg.rect("pane", 0, 0, width, HEADING + height, corner=8)
        + svg.text(_heading(panel), "small", 10, 18)
        + f'<svg y="{HEADING}" width="{width}" height="{height}">{body}</svg>'
    )


def _drawing(panel: Drawing, position: int, tone: str, width: int, height: int) -> str:
    """Fitted to its pane. Of a folded tree, only the part round the focus."""
    shown = _shown_height(panel)
    top = max(0, min(panel.focus_y(position) - shown * 7 // 10, panel.height - shown))
    room = min(height - SPACE, round(shown * MOST_SCALE))
    place = f'x="{SPACE // 2}" y="{(height - SPACE - room) // 2}"'
    size = f'width="{width - SPACE}" height="{room}"'
    view = f'viewBox="0 {top} {panel.width} {shown}"'
    return f'<svg class="at-{tone}" {place} {size} {view}>{panel.svg(position)}</svg>'


def _code(lines: Lines, current: int, width: int, height: int) -> Iterator[str]:
    """The lines round the current one."""
    room = height // CODE_LINE
    middle = current if current in lines else 0
    first = max(0, min(middle - room // 2, len(lines) - room))
    for row, pieces in enumerate(list(lines.values())[first : first + room]):
        y = row * CODE_LINE
        if first + row == current:
            yield svg.rect("cursor", 0, y, width, CODE_LINE, corner=3)
            yield svg.rect("pill back", 0, y, 4, CODE_LINE, corner=3)
        yield f'<text class="mono" x="{SPACE}" y="{y + 13}" xml:space="preserve">'
        for style, words in pieces:
            plain = svg.escaped(words)
            yield f'<tspan class="{style}">{plain}</tspan>' if style else plain
        yield "</text>"


def _list(lines: Lines, current: int, width: int, height: int) -> Iterator[str]:
    """As many lines as fit, each in a box, and a count of the rest."""
    top = 0
    for row, (y, pieces) in enumerate(lines.items()):
        markup, tall = _wrapped(pieces, width)
        needed = tall if row == len(lines) - 1 else tall + LIST_LINE
        if row and top + needed > height:
            yield svg.text(f"and {len(lines) - row:,} more", "small", 16, top + 14)
            return
        style = "row current" if y == current else "row"
        yield svg.rect(style, 8, top + 1, width - 16, tall - 3, corner=3)
        yield svg.moved(markup, 0, top)
        top += tall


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


def _found(timeline: Timeline, step: int) -> str:
    words = [word for word, at in timeline.found.items() if at <= step]
    earlier, latest = words[:-LATEST_WORDS], ", ".join(words[-LATEST_WORDS:])
    if earlier:
        return f"Found: {len(earlier):,} earlier, then {latest}"
    return f"Found: {latest}" if words else ""


def _counts(timeline: Timeline, step: int) -> str:
    roles = Counter(scene.event.role for scene in timeline.scenes[: step + 1])
    is_walking = roles["enter"] and timeline.nodes[1].cell != NONE
    counts = f" · {roles['enter']:,} entered, {roles['skip']:,} skipped"
    return counts if is_walking else ""
