"""A board as people type or paste it."""

import ast
import json
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from string import ascii_uppercase
from typing import Any

from boggle_edu.board import MAX_CELLS, Board
from boggle_edu.errors import InputError
from boggle_edu.parsing.text import (
    fold,
    has_controls,
    has_letters,
    non_letters,
    tidy,
    unquote,
    unwrap,
)

RawRows = list[list[str]]  # by row, and not yet known to be a rectangle

MAX_CHARACTERS = 10 * MAX_CELLS
MAX_LETTERS = MAX_CELLS + 20  # with room for a first line that gives the size
MAX_TILE = 4  # letters; anything longer is a title or a note, not a tile
SQUARE_RUNS = (9, 16, 25)
EMPTY_CELL = re.compile(r"[^\s,;] *[,;] *[,;][ ,;]*[^\s,;]")
TILE_GAP = re.compile(r"[\s,;]+")
LIST = re.compile(r"\[\s*[\[(]|[\[({][\[({\s]*[\"'“]")  # how one starts
SIZE = re.compile(r"([0-9]{1,7})[\s,;x×]+([0-9]{1,7})[\s,;]*")
IF_TILES = 'Take it out, or if it belongs, write a list such as [["a","1"],["b","#"]].'


def parse_board(
    text: str, *, diagonals: bool = True, qu: bool = False, keep_case: bool = False
) -> Board:
    """Read a board however it was typed. With `qu`, every Q is the tile Qu.

    Only with `keep_case`, or in a list, may letters mix with other characters.

    >>> parse_board("GIZ/UEK/QSE")
    Board(['giz', 'uek', 'qse'])
    >>> parse_board("giz uek qse") == parse_board("gizuekqse")
    True
    >>> parse_board("Qu I/T E")
    Board([['qu', 'i'], 'te'])
    >>> parse_board('[["o","a"],["e","t"]]', diagonals=False)
    Board(['oa', 'et'], diagonals=False)
    """
    if not isinstance(text, str):
        kind = type(text).__name__
        raise InputError(f"parse_board reads text, not a {kind}. Try Board(rows).")
    punctuation = sum(map(text.count, " \t\r\n,;/[]\"'"))
    if len(text) > MAX_CHARACTERS or len(text) - punctuation > MAX_LETTERS:
        raise InputError(f"A board may have at most {MAX_CELLS:,} cells or letters.")
    text = unwrap(text)
    rows = _read_list(text, qu) if LIST.match(text) else _read_rows(text, qu)
    if not (LIST.match(text) or keep_case):
        _require_one_kind(rows)
    if qu:
        whole = {"q": "qu", "Q": "QU"}
        rows = [[whole.get(tile, tile) for tile in row] for row in rows]
    if not keep_case:
        rows = [[fold(tile) for tile in row] for row in rows]
    return Board(rows, diagonals=diagonals)


def parse_literal_board(text: str, *, diagonals: bool = True) -> Board:
    """Read a board whose tiles may be any character, even `/` or `,`: a row a line.

    >>> parse_literal_board("a/\\n,Z\\n")
    Board(['a/', ',Z'])
    """
    rows = [line.strip() for line in tidy(text).splitlines() if line.strip()]
    for number, row in enumerate(rows, start=1):
        if " " in row or not row.isprintable():
            raise InputError(
                f"Row {number} holds a space or a control character. "
                "For increasing words, write the tiles of a row with nothing between."
            )
    return Board(rows, diagonals=diagonals)


def _read_rows(text: str, qu: bool) -> RawRows:
    lines = [line for line in re.split(r"[/\r\n\u2028]", text) if _items(line)]
    if not lines:
        raise InputError("The board is empty. Type its rows, such as cat/xos.")
    if len(lines) > 1 and (size := SIZE.fullmatch(lines[0].strip())):
        rows = _read_with_size(lines, int(size[1]), int(size[2]), qu)
    elif len(lines) == 1 and "/" not in text:
        rows = _read_one_line(lines[0], qu)
    else:
        rows = _read_lines(lines, qu)
    _require_only_tiles(lines, rows)
    return rows


def _require_only_tiles(lines: list[str], rows: RawRows) -> None:
    """Refuse what would otherwise pass for a different board without a word."""
    for number, line in enumerate(lines, start=1):
        if EMPTY_CELL.search(line):
            raise InputError(f"Line {number} has an empty place between two tiles.")
    _refuse_tiles(rows, lambda tile: len(tile) > MAX_TILE or has_controls(tile))


def _require_one_kind(rows: RawRows) -> None:
    """Digits or symbols among letters are most often a table's numbers and rules."""
    top, below = "".join(rows[0]), "".join(map("".join, rows[1:]))
    if len(top) > 2 and ascii_uppercase.startswith(top) and below.islower():
        raise InputError(f"Row 1 looks like the names of columns. {IF_TILES}")
    if has_letters(top + below) and non_letters(top + below):
        _refuse_tiles(rows, non_letters)


def _refuse_tiles(rows: RawRows, is_stray: Callable[[str], object]) -> None:
    for number, row in enumerate(rows, start=1):
        if stray := next(filter(is_stray, row), ""):
            doubt = f"Row {number} holds {stray[:20]!r}, which looks out of place."
            raise InputError(f"{doubt} {IF_TILES}")


def _read_list(text: str, qu: bool) -> RawRows:
    """A list in Python, JSON or C, of lists of tiles or of rows as strings."""
    if text.startswith("{"):
        text = text.replace("{", "[").replace("}", "]")
    try:
        rows = _evaluate(re.sub("[“”]", '"', text))
    except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
        raise InputError(
            "The board starts like a list, but a bracket, comma or quote is wrong. "
            'Write it like [["c","a"],["t","s"]], or like ca/ts.'
        ) from None
    if isinstance(rows, str):  # in brackets, but no list
        return _read_rows(rows, qu)
    if all(isinstance(row, str) for row in rows):
        if all(map(_is_one_tile, rows)):
            return _square_or_row(list(rows))
        return _read_lines(list(rows), qu)
    return [list(row) for row in Board(rows).rows]


def _evaluate(literal: str) -> Any:
    try:
        return json.loads(literal)  # far quicker than Python's own parser
    except json.JSONDecodeError:
        return ast.literal_eval(literal)


def _read_with_size(lines: list[str], height: int, width: int, qu: bool) -> RawRows:
    """Rows under a first line of two numbers, which should be their size."""
    first, *rest = lines
    readings = [_read_lines_as(rest, join_qu) for join_qu in (False, True)]
    fitting = [rows for rows in readings if _fills(rows, height, width)]
    if all(item.isdigit() for line in rest for item in _items(line)):
        with_first = _read_lines_as(lines, join_qu=False)
        if not fitting:
            return with_first
        if _is_rectangle(with_first):
            raise InputError(
                f"Line 1, {first.strip()!r}, could be the size or a row of tiles. "
                'To choose, write the board as a list, such as [["1","2"],["3","4"]].'
            )
    if fitting:
        return _cut([tile for row in fitting[0] for tile in row], width)
    promise = f"Line 1 gives the size as {height}×{width}"
    for number, row in enumerate(readings[qu], start=1):
        if len(row) != width:
            raise InputError(f"{promise}, but row {number} is {len(row)} wide.")
    raise InputError(f"{promise}, but the board under it is {len(rest)}×{width}.")


def _fills(rows: RawRows, height: int, width: int) -> bool:
    """Are these `height` rows of `width` tiles, or as many tiles on one line?"""
    widths = [len(row) for row in rows]
    return widths == [height * width] or (len(rows), set(widths)) == (height, {width})


def _read_one_line(line: str, qu: bool) -> RawRows:
    """A board with no line ends or slashes to show where its rows end."""
    items = _items(line)
    if len(items) == 1:
        readings = [_split_run(items[0], join_qu) for join_qu in (False, True)]
        if qu or "Qu" in line:
            readings.reverse()
        squares = [tiles for tiles in readings if len(tiles) in SQUARE_RUNS]
        return _square_or_row(squares[0]) if squares else [readings[0]]
    if rows := _split_at_rarer_gap(line):
        return _read_lines(rows, qu)
    if 2 * sum(map(_is_one_tile, items)) > len(items):
        return _square_or_row(items)
    return _read_lines(items, qu)


def _split_at_rarer_gap(line: str) -> list[str]:
    """The rows of "c,a,t x,o,s" or "c a t; x o s". No rows if gaps are all alike."""

    def kind(gap: str) -> str:
        return gap.strip() or " "

    kinds = Counter(map(kind, TILE_GAP.findall(line.strip(" \t,;"))))
    if len(kinds) != 2:
        return []
    rarer = min(kinds, key=kinds.__getitem__)
    rows = TILE_GAP.sub(lambda gap: "/" if kind(gap[0]) == rarer else " ", line)
    return [row for row in rows.split("/") if row.strip()]


def _read_lines(lines: list[str], qu: bool) -> RawRows:
    """A row a line. A run-together "qu" is one tile or two, as the rectangle needs."""
    apart, joined = (_read_lines_as(lines, join_qu) for join_qu in (False, True))
    if apart == joined:
        return apart
    if _is_rectangle(apart) != _is_rectangle(joined):
        return apart if _is_rectangle(apart) else joined
    if qu or any("Qu" in line for line in lines):
        return joined
    if _is_rectangle(apart):
        raise InputError(
            "Each row holds a qu, which could be one tile or two. "
            "To choose, put spaces between the tiles: qu i t, or q u i t."
        )
    return apart


def _read_lines_as(lines: list[str], join_qu: bool) -> RawRows:
    rows = map(_items, lines)
    return [_split_run(row[0], join_qu) if len(row) == 1 else row for row in rows]


def _items(line: str) -> list[str]:
    """What stands between the spaces, commas, semicolons and tabs of `line`."""
    return [unquote(item) for item in TILE_GAP.split(line) if item not in ("", '""')]


def _split_run(run: str, join_qu: bool) -> list[str]:
    """Letters typed together, as tiles. An accent stays with the letter under it."""
    if run.isascii() and not (join_qu and "qu" in run.lower()):
        return list(run)
    tiles: list[str] = []
    for character in run:
        is_accent = unicodedata.category(character).startswith("M")
        if tiles and (is_accent or (join_qu and fold(tiles[-1] + character) == "qu")):
            tiles[-1] += character
        else:
            tiles.append(character)
    return tiles


def _is_one_tile(item: str) -> bool:
    return len(_split_run(item, join_qu=True)) == 1


def _is_rectangle(rows: RawRows) -> bool:
    return len({len(row) for row in rows}) == 1


def _square_or_row(tiles: list[str]) -> RawRows:
    side = math.isqrt(len(tiles))
    return _cut(tiles, side) if side * side == len(tiles) else [tiles]


def _cut(tiles: list[str], width: int) -> RawRows:
    return [tiles[start : start + width] for start in range(0, len(tiles), width)]
