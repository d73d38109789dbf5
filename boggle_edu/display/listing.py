"""The code panel, read from the very file or cell that ran."""

import ast
import keyword
import linecache
import re
from collections.abc import Iterable, Iterator

from boggle_edu import searches
from boggle_edu.display.facts import Place
from boggle_edu.display.sheet import NONE, Piece, Sheet
from boggle_edu.display.timeline import Timeline

_MARKED = re.compile(rf"""(#.*|"[^"]*"|'[^']*'|\b(?:{"|".join(keyword.kwlist)})\b)""")


def code_sheet(timeline: Timeline) -> Sheet | None:
    """Every function or class that ran, numbered as in its cell or file."""
    clock, facts = timeline.clock, timeline.recording.facts
    places = timeline.recording.places
    if facts and facts.moments:
        places = [facts.moments[moment].place for moment in clock.moments]
        for position, place in zip(
            clock.of_step, timeline.recording.places, strict=False
        ):
            places[position] = place or places[position]
    lines = list(_lines_around(place for place in dict.fromkeys(places) if place))
    if not lines:
        return None
    # Nobody has our own searches open, so they are numbered as on a slide.
    is_ours = not facts and {file for file, _ in lines} == {searches.__file__}
    digits = len(str(len(lines) if is_ours else max(number for _, number in lines)))
    sheet = Sheet("Code", "", "code", 0, len(lines))
    rows: dict[Place | None, int] = {}
    for y, (file, number) in enumerate(lines):
        source = linecache.getline(file, number).rstrip().expandtabs(4)
        sheet.width = max(sheet.width, digits + 2 + len(source))
        label = y + 1 if is_ours else number or ""
        rows[file, number] = sheet.add((Piece("number", f"{label:>{digits}}  "), 0, y))
        for x, token in enumerate(filter(None, _MARKED.split(source)), 1):
            sheet.add((Piece(_style(token), token), x, y))
    sheet.focus = [rows.get(place, NONE) for place in places]
    return sheet


def _lines_around(places: Iterable[Place]) -> Iterator[Place]:
    """The lines of the blocks that hold `places`, with a line 0 between blocks."""
    ran: dict[str, set[int]] = {}
    for file, number in places:
        ran.setdefault(file, set()).add(number)
    blocks = [
        (file, block)
        for file, numbers in ran.items()
        for block in _top_level(file)
        if numbers.intersection(_span(block))
    ]
    for count, (file, block) in enumerate(blocks):
        docstring = range(0)
        if isinstance(block, ast.FunctionDef) and ast.get_docstring(block):
            docstring = _span(block.body[0])
        if count:
            yield file, 0
        yield from (
            (file, number) for number in _span(block) if number not in docstring
        )


def _top_level(file: str) -> list[ast.stmt]:
    try:
        return ast.parse("".join(linecache.getlines(file))).body
    except SyntaxError:  # The file has been edited since it ran.
        return []


def _span(statement: ast.stmt) -> range:
    parts = [statement, *getattr(statement, "decorator_list", [])]
    first = min(part.lineno for part in parts)
    return range(first, (statement.end_lineno or first) + 1)


def _style(token: str) -> str:
    if keyword.iskeyword(token):
        return "keyword"
    return "aside" if token.startswith("#") else ""
