"""Knowing the board when we meet it: as it came, padded, flattened or in a dict."""

import re
from itertools import product
from typing import Any, NamedTuple

from boggle_edu.board import Board, Cell
from boggle_edu.display.playback.recording import MAX_DRAWN_CELLS

ROW_TYPES = (list, tuple, str)
FEW_NUMBERS = 6  # So short a run may turn up by chance, in a list of counts.
MAX_CELL_TEXT = 20  # characters, in a key such as "(2, 3)"


class Numbering(NamedTuple):
    """How a container's keys stand for cells: as pairs, or flat with a `stride`."""

    first: int = 0  # the key of the first cell, or both halves of it
    stride: int = 0
    swapped: bool = False

    def cell(self, key: Any) -> Cell | None:
        """The cell that `key` stands for. It may be off the board.

        >>> Numbering().cell("2,3"), Numbering(stride=4).cell(11)
        ((2, 3), (2, 3))
        """
        if self.stride:
            return divmod(key - self.first, self.stride) if type(key) is int else None
        if type(key) is complex:
            key = int(key.real), int(key.imag)
        elif type(key) is str and len(key) < MAX_CELL_TEXT:
            key = [*map(int, key if key.isdecimal() else re.findall("-?[0-9]+", key))]
        if type(key) in (tuple, list) and len(key) == 2:
            row, column = key[::-1] if self.swapped else key
            if type(row) is type(column) is int:
                return row - self.first, column - self.first
        return None


def board_of(value: Any) -> Board | None:
    """`value` as a board, if it is a rectangle of text or numbers."""
    if isinstance(value, Board):
        return value
    if type(value) not in (list, tuple) or not _are_rows(value):
        return None
    widths = {len(row) for row in value}
    if len(widths) != 1 or not 0 < len(value) * min(widths) <= MAX_DRAWN_CELLS:
        return None
    if all(_is_tile(tile) for row in value for tile in row):
        return Board([str(tile) for tile in row] for row in value)
    return None


def could_hold(container: Any, board: Board) -> bool:
    """A quick test that most containers fail. It allows for a border of padding."""
    if isinstance(container, Board):
        return True
    if type(container) not in ROW_TYPES and not isinstance(container, dict):
        return False
    is_grid = type(container) in (list, tuple) and _are_rows(container[:1])
    most = (board.height + 2) * (board.width + 3)
    return (board.height if is_grid else len(board)) <= len(container) <= most


def numbering_of(container: Any, board: Board) -> Numbering | None:
    """The numbering by which `container` has every tile of `board`, if there is one."""
    tiles = _tiles_by_key(container.rows if isinstance(container, Board) else container)

    def fits(numbering: Numbering) -> bool:
        held = {numbering.cell(key): tile for key, tile in tiles.items()}
        return all(held.get(cell) == board[cell].lower() for cell in board)

    indexes = [key for key in tiles if type(key) is int]
    if not indexes:
        pairs = product((False, True), (0, 1))
        return next(filter(fits, (Numbering(n, 0, swap) for swap, n in pairs)), None)
    if len(board) <= FEW_NUMBERS and board[0, 0].isdigit():
        return None
    # Each row may be padded at one end or both, and a row of padding may come first.
    strides = range(board.width, board.width + (3 if board.height > 1 else 1))
    firsts = [n for n in indexes[: board.width + 4] if tiles[n] == board[0, 0].lower()]
    flat = [Numbering(first, stride) for first, stride in product(firsts, strides)]
    fitting = list(filter(fits, flat))
    return fitting[0] if len(fitting) == 1 else None


def _tiles_by_key(container: Any) -> dict[Any, str]:
    if isinstance(container, dict):
        entries = dict(container.items())
    elif _are_rows(container) and not all(map(_is_one_tile, container)):
        rows = enumerate(container)
        entries = {(r, c): tile for r, row in rows for c, tile in enumerate(row[:999])}
    else:
        entries = dict(enumerate(container))
    return {key: str(tile).lower() for key, tile in entries.items() if _is_tile(tile)}


def _are_rows(values: Any) -> bool:
    return all(type(value) in ROW_TYPES for value in values)


def _is_one_tile(row: Any) -> bool:
    return type(row) is str and len(row) <= len("qu")


def _is_tile(value: object) -> bool:
    if type(value) is int:
        return value.bit_length() <= 64
    return type(value) in (float, bool) or (type(value) is str and value != "")
