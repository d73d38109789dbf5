"""The code panel, read from the very file or cell that ran."""

import ast
import linecache
from collections.abc import Iterable
from itertools import groupby, starmap

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Operator, String

from boggle_edu import searches
from boggle_edu.display.panels.panel import NONE, Piece, Text
from boggle_edu.display.playback.timeline import Timeline
from boggle_edu.runner.code import Place
from boggle_edu.runner.gutter import gutter_number
from boggle_edu.runner.source import span_of

_STYLES = {
    Keyword: "keyword",
    Operator.Word: "keyword",
    Comment: "aside",
    String: "string",
}
_BETWEEN_BLOCKS: Place = "", 0  # the line between two blocks


def code_panel(timeline: Timeline) -> Text | None:
    """Every function or class that ran, numbered as in its cell or file."""
    places = _places(timeline)
    lines = _lines_around(place for place in dict.fromkeys(places) if place)
    if not lines:
        return None
    # Nobody has our own searches open, so they are numbered as on a slide.
    is_ours = {file for file, number in lines if number} == {searches.__file__}
    numbers = range(1, len(lines) + 1) if is_ours else starmap(gutter_number, lines)
    labels = [str(number or "") for number in numbers]
    digits = max(map(len, labels))
    panel, rows = Text("Code", "", 0, len(lines), kind="code"), {}
    sources = [linecache.getline(*line).rstrip().expandtabs(4) for line in lines]
    for y, pieces in enumerate(_highlighted(sources)):
        label = f"{labels[y]:>{digits}}  "
        panel.width = max(panel.width, len(label + sources[y]))
        rows[lines[y]] = panel.add(Piece("number", label), (0, y))
        for x, piece in enumerate(pieces, 1):
            panel.add(piece, (x, y))
    panel.focus = [rows.get(place, NONE) if place else NONE for place in places]
    return panel


def _places(timeline: Timeline) -> list[Place | None]:
    """The line at each position. A step's own line comes before its moment's."""
    moments, clock = timeline.facts.moments, timeline.clock
    if not moments:
        return timeline.recording.places
    places: list[Place | None] = [moments[moment].place for moment in clock.moments]
    for position, place in zip(clock.of_step, timeline.recording.places, strict=False):
        places[position] = place or places[position]
    return places


def _lines_around(places: Iterable[Place]) -> list[Place]:
    """The lines of the blocks that hold `places`, less their docstrings."""
    ran: dict[str, set[int]] = {}
    for file, number in places:
        ran.setdefault(file, set()).add(number)
    lines = []
    for file, numbers in ran.items():
        for block in _top_level(file):
            span, docstring = span_of(block), _docstring(block)
            if numbers.intersection(span):
                kept = [number for number in span if number not in docstring]
                lines += [_BETWEEN_BLOCKS, *((file, number) for number in kept)]
    return lines[1:]


def _docstring(block: ast.stmt) -> range:
    if isinstance(block, ast.FunctionDef) and ast.get_docstring(block):
        return span_of(block.body[0])
    return range(0)


def _top_level(file: str) -> list[ast.stmt]:
    try:
        return ast.parse("".join(linecache.getlines(file))).body
    except SyntaxError:  # The file has been edited since it ran.
        return []


def _highlighted(sources: list[str]) -> list[list[Piece]]:
    """Each line of code, in pieces of one style."""

    def style(token: tuple[int, object, str]) -> str:
        return next((name for kind, name in _STYLES.items() if token[1] in kind), "")

    lines: list[list[Piece]] = [[]]
    tokens = PythonLexer().get_tokens_unprocessed("\n".join(sources) + "\n")
    for name, run in groupby(tokens, style):
        first, *others = "".join(text for _, _, text in run).split("\n")
        lines[-1] += [Piece(name, first)] if first else []
        lines += [[Piece(name, text)] if text else [] for text in others]
    return lines[:-1]
