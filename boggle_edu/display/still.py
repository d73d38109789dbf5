"""One step as a still picture: what is said, above the panels that were asked for."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping
from html import escape
from itertools import groupby

from boggle_edu.display.narration import sentence
from boggle_edu.display.pictures import Picture, describe, document, layers
from boggle_edu.display.shapes import printable, text
from boggle_edu.display.sheet import Piece, Sheet
from boggle_edu.display.timeline import STEP_COLUMNS, Timeline
from boggle_edu.display.wording import BY_NUMBER

WIDEST, NARROWEST = 1_140, 640  # in pixels, as is all below
GAP, HEADING = 12, 28
LETTER, LINE, ROW = 7.83, 17, 24  # of fixed-width text; a list's row has more room
MOST_LINES = 30
LEAST_SCALE, TREE_SCALE, MOST_SCALE = 0.3, 0.4, 0.8  # A tree's text is smaller.


def still(
    timeline: Timeline,
    sheets: Mapping[str, Sheet | None],
    step: int,
    title: str,
    note: str,
) -> Picture:
    """Every step of a search has a picture of the same size, as a GIF needs."""
    shelves = _shelves([sheet for sheet in sheets.values() if sheet])
    width = max([NARROWEST, *(GAP + sum(w + GAP for _, w, _ in s) for s in shelves)])
    heading = f"{title}: step {step:,}" if title else f"Step {step:,}"
    said = sentence(timeline, step)
    ending = timeline.recording.closing if step == len(timeline) - 1 else ""
    parts = [
        text(" · ".join([heading, *_counts(timeline, step)]), "small", GAP, 24),
        _paragraph(f"{said} {ending}", "said", 18, 50, width, lines=2),
    ]
    top = 84
    for shelf in shelves:
        spare = (width - GAP - sum(w + GAP for _, w, _ in shelf)) // len(shelf)
        left, height = GAP, max(height for _, _, height in shelf)
        for sheet, natural, _ in shelf:
            panel = _panel(sheet, timeline, step, natural + spare, height)
            parts.append(f'<g transform="translate({left} {top})">{panel}</g>')
            left += natural + spare + GAP
        top += HEADING + height + GAP
    found = _found(timeline, step) if "words" in sheets else ""
    for words, is_wanted in (
        (found, "words" in sheets and timeline.found),
        (note, note),
    ):
        if is_wanted:
            parts.append(_paragraph(words, "note", 14, top + 14, width, lines=2))
            top += 44
    board = timeline.start.board
    subject = describe(board) if board else ""
    shown = ", ".join(sheet.heading.lower() for sheet in sheets.values() if sheet)
    told = [subject, f"{heading}.", said, ending, found, shown and f"Shown: {shown}."]
    return Picture(document("".join(parts), width, top), " ".join(filter(None, told)))


def _shelves(sheets: list[Sheet]) -> list[list[tuple[Sheet, int, int]]]:
    """The panels in rows, each with its width and height."""
    shelves: list[list[tuple[Sheet, int, int]]] = []
    for sheet in sheets:
        width, height = _size(sheet, is_alone=len(sheets) == 1)
        width = max(width, round(len(_heading(sheet)) * 6.3) + 2 * GAP)
        fits = (s for s in shelves if sum(w + GAP for _, w, _ in s) + width <= WIDEST)
        if (shelf := next(fits, None)) is None:
            shelves.append(shelf := [])
        shelf.append((sheet, width, height))
    return shelves


def _size(sheet: Sheet, is_alone: bool) -> tuple[int, int]:
    if sheet.kind != "drawing":
        line = LINE if sheet.kind == "code" else ROW
        width = round(min(sheet.width, 120) * LETTER) + 2 * GAP
        return width, min(sheet.height, MOST_LINES) * line + 8
    tallest = 560 if is_alone else 320
    widest = WIDEST if is_alone else 660 if sheet.follows else 420
    scale = min(tallest / sheet.height, widest / sheet.width, MOST_SCALE)
    scale = (
        min(max(scale, TREE_SCALE), 0.55) if sheet.follows else max(scale, LEAST_SCALE)
    )
    width, height = round(sheet.width * scale), round(sheet.height * scale)
    if not sheet.is_whole:
        width, height = min(width, WIDEST), min(height, tallest + 100)
    return width + GAP, height + GAP


def _heading(sheet: Sheet) -> str:
    return f"{sheet.heading} · {sheet.legend}" if sheet.legend else sheet.heading


def _panel(sheet: Sheet, timeline: Timeline, step: int, width: int, height: int) -> str:
    position = timeline.clock.of_step[step]
    if sheet.kind == "drawing":
        body = _drawing(sheet, position, width, height - GAP, timeline.event(step).tone)
    else:
        before = timeline.clock.of_step[max(step - 1, 0)]
        write = _code if sheet.kind == "code" else _list
        body = "".join(write(_lines(sheet, position, before), width, height))
    return (
        f'<rect class="pane" width="{width}" height="{HEADING + height}" rx="8"/>'
        f"{text(_heading(sheet), 'small', 10, 18)}"
        f'<svg y="{HEADING}" width="{width}" height="{height}">{body}</svg>'
    )


def _drawing(sheet: Sheet, position: int, width: int, height: int, tone: str) -> str:
    marks = sheet.shown(position)
    scale = min(width / sheet.width, height / sheet.height, MOST_SCALE)
    scale = scale if sheet.is_whole else max(scale, TREE_SCALE)
    focus = marks[-1][1:3] if sheet.has_focus(position) else (0, 0)
    left, top = (
        (room - size * scale) / 2
        if size * scale <= room + 1
        else min(0, max(room - size * scale, room * 0.7 - centre * scale))
        for room, size, centre in zip(
            (width, height), (sheet.width, sheet.height), focus, strict=True
        )
    )
    if not sheet.is_whole:
        marks = [mark for mark in marks if -height < top + mark[2] * scale < 2 * height]
    place = f"translate({left:.0f} {top:.0f}) scale({scale:.3f})"
    return f'<g class="at-{tone}" transform="{place}">{layers(marks)}</g>'


Line = tuple[list[Piece], bool]  # its pieces, and whether it is the focus


def _lines(sheet: Sheet, position: int, before: int) -> list[Line]:
    """The pieces by line. A value is fresh if it came after the position `before`."""
    marks = sheet.shown(position)
    focus = marks.pop()[2] if sheet.has_focus(position) else None
    marks.sort(key=lambda mark: (mark[2], mark[1]))
    return [
        (
            [
                Piece("fresh", piece.text)
                if piece.style == "value" and first > before
                else piece
                for piece, _, _, first in line
            ],
            y == focus,
        )
        for y, line in groupby(marks, key=lambda mark: mark[2])
    ]


def _code(lines: list[Line], width: int, height: int) -> Iterator[str]:
    room = height // LINE
    focus = next((n for n, (_, is_focus) in enumerate(lines) if is_focus), 0)
    first = max(0, min(focus - room // 2, len(lines) - room))
    for number, (pieces, is_focus) in enumerate(lines[first : first + room]):
        if is_focus:
            yield _patch("cursor", 0, number * LINE, width, LINE)
            yield _patch("pill back", 0, number * LINE, 4, LINE)
        spans = "".join(map(_span, pieces))
        place = f'x="{GAP}" y="{number * LINE + 13}" xml:space="preserve"'
        yield f'<text class="mono" {place}>{spans}</text>'


def _span(piece: Piece) -> str:
    words = escape(printable(piece.text))
    return f'<tspan class="{piece.style}">{words}</tspan>' if piece.style else words


def _list(lines: list[Line], width: int, height: int) -> Iterator[str]:
    top, most = 0, int((width - 44) / LETTER)
    for number, (pieces, is_focus) in enumerate(lines):
        parts, x, y = [], 16.0, top
        for style, words in pieces:
            for part in textwrap.wrap(words, most, max_lines=3) or [words]:
                length = len(part) * LETTER + 8
                if x + length > width - 12 and x > 16:
                    x, y = 24, y + ROW - 4
                if "chip" in style or style == "fresh":
                    parts.append(
                        _patch(f"patch {style}", x - 4, y + 2, length, ROW - 6)
                    )
                parts.append(text(part, f"mono {style}", x, y + 16))
                x += length + 4
        is_last = number == len(lines) - 1
        if number and y + ROW * (1 if is_last else 2) > height:
            yield text(f"and {len(lines) - number:,} more", "small", 16, top + 14)
            return
        style = "row current" if is_focus else "row"
        yield _patch(style, 8, top + 1, width - 16, y - top + ROW - 3) + "".join(parts)
        top = y + ROW


def _patch(style: str, x: float, y: int, width: float, height: int) -> str:
    place = f'x="{x:.0f}" y="{y}" width="{width:.0f}" height="{height}"'
    return f'<rect class="{style}" {place} rx="3"/>'


def _found(timeline: Timeline, step: int) -> str:
    words = [word for word, at in timeline.found.items() if at <= step]
    earlier = f"{len(words) - 12:,} earlier, then " if len(words) > 12 else ""
    return f"Found: {earlier}{', '.join(words[-12:])}" if words else ""


def _counts(timeline: Timeline, step: int) -> list[str]:
    events = Counter(timeline.steps[: (step + 1) * STEP_COLUMNS : STEP_COLUMNS])
    entered, skipped = (
        sum(count for event, count in events.items() if BY_NUMBER[event].role == role)
        for role in ("enter", "skip")
    )
    is_moving = entered and timeline.cells[1] >= 0
    return [f"{entered:,} entered, {skipped:,} skipped"] if is_moving else []


def _paragraph(
    words: str, style: str, size: int, top: int, width: int, lines: int
) -> str:
    """SVG does not wrap text, so break it where the widest common font would end."""
    most = int((width - 2 * GAP) / (0.55 * size))
    return "".join(
        text(line, style, GAP, top + number * size * 1.25)
        for number, line in enumerate(textwrap.wrap(words, most, max_lines=lines))
    )
