"""The pictures that only a lesson draws: two small charts, and a chessboard."""

import math
from collections.abc import Mapping, Sequence
from itertools import product

from ipywidgets import HTML, IntProgress, VBox

from boggle_edu.display.panels.svg import escaped, moved
from boggle_edu.display.picture import Picture, picture_of
from boggle_edu.display.playback.wording import a_size
from boggle_edu.display.web.live import Live

WIDTH = 960
SCALE = 0.66
GRID, INK = "#d5d9e0", "#1f5fd0"
SQUARE, SQUARE_COLOURS, ATTACKED = 64, ("#f3e6cc", "#cfae80"), "#a8231a"


def bar_chart(title: str, counts: Mapping[str, int]) -> Picture:
    """A bar for each count, on a scale where each line is ten times the last."""
    left, length, bottom = 310, 530, 60 + 48 * len(counts)
    decades = len(str(max(counts.values())))
    parts = [_label(WIDTH / 2, 30, title)]
    for power in range(decades + 1):
        x = left + length * power / decades
        parts.append(_line([(x, 52), (x, bottom)], GRID, 2))
        if (decades - power) % 2 == 0:
            parts.append(_label(x, bottom + 28, f"{10**power:,}"))
    for row, (name, count) in enumerate(counts.items()):
        y = 80 + 48 * row
        end = left + length * math.log10(max(count, 1)) / decades
        parts.append(_line([(left, y), (end, y)], INK, 30))
        parts.append(_line([(end, y), (WIDTH, y)], "white", 30))  # clears the grid
        parts.append(_label(left - 14, y + 8, name, "end"))
        parts.append(_label(end + 10, y + 8, f"{count:,}", "start"))
    text = "; ".join(f"{name}, {count:,}" for name, count in counts.items())
    return picture_of("".join(parts), (WIDTH, bottom + 40), f"{title}: {text}.", SCALE)


def score_chart(scores: Sequence[int], moves: int | None = None) -> Picture:
    """The score after each move so far, on an axis with room for `moves`."""
    left, length, bottom, height = 90, 810, 360, 300
    moves = max(moves or len(scores) - 1, 1)
    best = max(scores)
    top = 400 * (best // 400 + 1)
    title = f"Score by move: {scores[-1]:,} now, {best:,} at best"
    parts = [_label(WIDTH / 2, 30, title)]
    for quarter in range(5):
        y = bottom - height * quarter / 4
        parts.append(_line([(left, y), (left + length, y)], GRID, 2))
        parts.append(_label(left - 12, y + 8, f"{top * quarter // 4:,}", "end"))
    for move in (0, moves // 2, moves):
        parts.append(_label(left + length * move / moves, bottom + 30, f"{move:,}"))
    shown = [*range(0, len(scores), moves // 400 + 1), len(scores) - 1]
    points = [
        (left + length * move / moves, bottom - height * scores[move] / top)
        for move in shown
    ]
    parts.append(_line(points, INK, 3))
    text = f"{title}, from {scores[0]:,} in {len(scores) - 1:,} moves."
    return picture_of("".join(parts), (WIDTH, bottom + 42), text, SCALE)


def chessboard(rows: Sequence[Sequence[str]]) -> Picture:
    """A queen for each Q. Until each row has one, attacked squares are crossed."""
    size = len(rows)
    squares = list(product(range(size), repeat=2))
    queens = [(row, column) for row, column in squares if rows[row][column] == "Q"]
    parts = []
    for row, column in squares:
        colour = SQUARE_COLOURS[(row + column) % 2]
        markup = f'<rect width="{SQUARE}" height="{SQUARE}" fill="{colour}"/>'
        gaps = [(abs(row - r), abs(column - c)) for r, c in queens]
        if (row, column) in queens:
            markup += _queen()
        elif len(queens) < size and any(a == b or 0 in (a, b) for a, b in gaps):
            markup += _line([(24, 24), (40, 40)], ATTACKED, 3)
            markup += _line([(24, 40), (40, 24)], ATTACKED, 3)
        parts.append(moved(markup, column * SQUARE, row * SQUARE))
    places = ", ".join(map(str, queens))
    text = f"{a_size(size, size).capitalize()} chessboard, with queens at {places}."
    return picture_of("".join(parts), (size * SQUARE, size * SQUARE), text)


class LivePlot(Live, VBox):  # type: ignore[misc]
    """A progress bar above a `score_chart` that grows while a search runs."""

    def __init__(self, moves: int):
        super().__init__([IntProgress(max=moves, description="Moves"), HTML()])

    def show(self, scores: Sequence[int]) -> None:
        bar, plot = self.children
        bar.value = len(scores)
        plot.value = score_chart(scores, bar.max)._repr_html_()

    def still(self) -> str:
        return f"<p><em>{self!r}</em></p>"

    def __repr__(self) -> str:
        return "While this cell runs, the plot grows here."


def _queen() -> str:
    """A crown that fills a square. Not every font has a chess queen."""
    outline = "M17 46 10 20 22 34 23 14 32 32 41 14 42 34 54 20 47 46zM16 49h32v5H16z"
    return f'<path d="{outline}" fill="#1c2330"/>'


def _label(x: float, y: float, text: str, anchor: str = "middle") -> str:
    place = f'x="{x:.0f}" y="{y:.0f}" style="text-anchor:{anchor}"'
    return f'<text class="axis" {place}>{escaped(text)}</text>'


def _line(points: Sequence[tuple[float, float]], colour: str, width: int) -> str:
    joined = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
    style = f'fill="none" stroke="{colour}" stroke-width="{width}"'
    return f'<polyline points="{joined}" {style} stroke-linejoin="round"/>'
