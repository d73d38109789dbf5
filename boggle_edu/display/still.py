"""One step as a still picture: what is said, above the panels that were asked for.

Sizes here are in pixels.
"""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boggle_edu.board import Board
from boggle_edu.display.panels import svg
from boggle_edu.display.panels.panel import NONE
from boggle_edu.display.panes import SPACE, Pane, pane_of
from boggle_edu.display.picture import Picture, picture_of
from boggle_edu.display.playback.narration import sentence
from boggle_edu.display.playback.timeline import Timeline
from boggle_edu.display.structures import describe, describe_tiles
from boggle_edu.display.track import Track

NARROWEST, WIDEST = 440, 920  # a wider picture would be shrunk to fit a notebook
LATEST_WORDS = 12


class Options(NamedTuple):
    is_bare: bool  # the panels alone, with no step count, sentence or card
    is_frame: bool  # of the same size at every step, as a GIF needs


def still(tracks: Sequence[Track], step: int, bare: bool = False) -> Picture:
    """The searches at `step`, each panel as large as what it then shows."""
    return _picture(tracks, step, Options(bare, is_frame=False))


def frames(tracks: Sequence[Track], bare: bool = False) -> Iterator[Picture]:
    """A picture of each step, all of one size."""
    for step in range(max(len(track.timeline) for track in tracks)):
        yield _picture(tracks, step, Options(bare, is_frame=True))


def _picture(tracks: Sequence[Track], step: int, options: Options) -> Picture:
    """Searches stand side by side if they fit, and otherwise one above another."""
    columns = [_Column(track, step, options) for track in tracks]
    share = WIDEST // len(columns)
    is_abreast = all(_width(column.panes) <= share for column in columns)
    for column in columns:
        column.arrange(share if is_abreast else WIDEST)
    width = max(column.least_width for column in columns)
    if not options.is_bare:
        width = max(width, min(share, NARROWEST) if len(columns) > 1 else 640)
    markup, x, y, size = "", 0, 0, (0, 0)
    for column in columns:
        column.draw(width, options.is_frame or (is_abreast and len(columns) > 1))
        markup += svg.moved(column.markup, x, y)
        size = x + width, max(size[1], y + column.height)
        x, y = (x + width, y) if is_abreast else (x, y + column.height)
    told = " ".join(words for column in columns for words in column.told)
    return picture_of(markup, size, told)


class _Column:
    """One search, drawn from the top down. `told` is its text equivalent."""

    def __init__(self, track: Track, step: int, options: Options):
        self.track, self.timeline, self.options = track, track.timeline, options
        self.step = min(step, len(track.timeline) - 1)
        self.panes = [
            pane_of(panel, track.timeline, self.step, *options)
            for panel in track.shown_panels.values()
        ]
        self.rows: list[list[Pane]] = []
        self.markup, self.height = "", 0
        self.told = list(_board_in_words(self.timeline, self.step))

    def arrange(self, room: int) -> None:
        """Put each pane in the first row with room, then let the drawings grow."""
        for pane in self.panes:
            pane.narrow_to(room - 2 * SPACE)
            if roomy := [row for row in self.rows if _width([*row, pane]) <= room]:
                roomy[0].append(pane)
            else:
                self.rows.append([pane])
        for row in self.rows:
            for pane in sorted(row, key=lambda pane: pane.text_size):
                pane.grow(room - _width(row))

    @property
    def least_width(self) -> int:
        title = round(len(self.track.title) * 10.5) + 2 * SPACE
        return max([min(title, WIDEST // 2), *map(_width, self.rows)])

    def draw(self, width: int, is_level: bool) -> None:
        """To stay level with other columns or frames, a short text keeps its room."""
        track, timeline, step = self.track, self.timeline, self.step
        self.width, self.is_level = width, is_level
        if track.title:
            self.add_words(track.title, "said title", 18, most_lines=1)
        said = sentence(timeline, step)
        if not self.options.is_bare:
            self.add_words(_counts(timeline, step), "note faint", 14, most_lines=1)
            ending = timeline.recording.closing if step == len(timeline) - 1 else ""
            self.add_words(f"{said} {ending}".strip(), "said", 18)
        for row in self.rows:
            self.add_row(row)
        if "words" in track.panels and timeline.found:
            self.add_words(_found(timeline, step), "note", 14)
        # A note may begin with an error that this step has just told of.
        if track.note and not self.options.is_bare:
            self.add_words(track.note.removeprefix(said).strip(), "note", 14)
        if shown := [pane.panel.heading.lower() for pane in self.panes]:
            self.told.append(f"Shown: {', '.join(shown)}.")

    def add_words(self, words: str, style: str, size: int, most_lines: int = 2) -> None:
        """SVG does not wrap, so break where the widest font would end."""
        most, pitch = int((self.width - 2 * SPACE) / (0.55 * size)), size * 5 // 4
        lines = textwrap.wrap(words, max(most, 8), max_lines=most_lines)
        for number, line in enumerate(lines, 1):
            self.markup += svg.text(line, style, SPACE, self.height + number * pitch)
        self.height += (
            pitch * (most_lines if self.is_level else len(lines)) + SPACE // 2
        )
        self.told += [words if words[-1] in ".?!" else f"{words}."] if words else []

    def add_row(self, row: list[Pane]) -> None:
        spare = (self.width - _width(row)) // len(row)
        widths = {pane: pane.size[0] + spare for pane in row}
        left, height = SPACE, max(pane.height_at(widths[pane]) for pane in row)
        for pane, width in widths.items():
            self.markup += svg.moved(pane.svg(width, height), left, self.height + 6)
            left += width + SPACE
        self.height += height + SPACE


def _width(row: list[Pane]) -> int:
    return SPACE + sum(pane.size[0] + SPACE for pane in row)


def _board_in_words(timeline: Timeline, step: int) -> Iterator[str]:
    """The board or graph as it stands at `step`, if there is one."""
    board, clock = timeline.board, timeline.clock
    if isinstance(board, Board):
        rows = [list(row) for row in board.rows]
        for moment, (row, column), tile in timeline.facts.writes:
            if clock.at(moment) <= clock.of_step[step]:
                rows[row][column] = tile
        yield describe_tiles(rows)
    elif board:
        yield describe(board)


def _found(timeline: Timeline, step: int) -> str:
    words = [word for word, at in timeline.found.items() if at <= step]
    earlier, latest = words[:-LATEST_WORDS], ", ".join(words[-LATEST_WORDS:])
    if earlier:
        return f"Found: {len(earlier):,} earlier, then {latest}"
    return f"Found: {latest}" if words else ""


def _counts(timeline: Timeline, step: int) -> str:
    roles = Counter(scene.event.role for scene in timeline.scenes[: step + 1])
    is_walking = roles["enter"] and timeline.nodes[1].cell != NONE
    entered = f"{roles['enter']:,}"
    if timeline.enters_calls:
        entered += " call" if roles["enter"] == 1 else " calls"
    counts = f" · {entered} entered, {roles['skip']:,} skipped"
    return f"Step {step:,}{counts if is_walking else ''}"
