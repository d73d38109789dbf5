"""Knowing the board when we meet it: as it came, padded, flattened or in a dict."""

from itertools import product
from typing import Any, NamedTuple

from boggle_edu.board import Board, Cell

MAX_CELLS = 10_000
FEW_NUMBERS = 6  # So short a run may turn up by chance, in a list of counts.


class Layout(NamedTuple):
    """How a container's keys stand for cells: as pairs, or flat with a `stride`."""

    first: int = 0  # the key of the first cell, or both halves of it
    stride: int = 0
    swapped: bool = False

    def cell(self, key: Any) -> Cell | None:
        """The cell that `key` stands for. It may be off the board."""
        if self.stride:
            return divmod(key - self.first, self.stride) if type(key) is int else None
        if type(key) is complex:
            key = int(key.real), int(key.imag)
        if type(key) in (tuple, list) and len(key) == 2:
            row, column = key[::-1] if self.swapped else key
            if type(row) is type(column) is int:
                return row - self.first, column - self.first
        return None


PAIRS = [Layout(border, 0, swapped) for swapped in (False, True) for border in (0, 1)]


def board_of(value: Any) -> Board | None:
    """`value` as a board, if it is a rectangle of text or numbers."""
    if isinstance(value, Board):
        return value
    if type(value) not in (list, tuple) or not value:
        return None
    if not all(type(row) in (list, tuple, str) for row in value):
        return None
    widths = {len(row) for row in value}
    if len(widths) > 1 or not 0 < len(value) * min(widths) <= MAX_CELLS:
        return None
    if all(_is_tile(tile) for row in value for tile in row):
        return Board([str(tile) for tile in row] for row in value)
    return None


def could_hold(container: Any, board: Board) -> bool:
    """A quick test that most containers fail."""
    if type(container) in (list, tuple) and len(container) >= board.height:
        return len(container) >= len(board) or type(container[0]) in (list, tuple, str)
    if isinstance(container, str | dict):
        return len(container) >= len(board)
    return isinstance(container, Board)


def layout_of(container: Any, board: Board) -> Layout | None:
    """The layout in which `container` has every tile of `board`, if there is one."""
    if isinstance(container, Board):
        container = container.rows
    if len(container) > 4 * len(board) + 100:
        return None
    tiles = _tiles_by_key(container)

    def fits(layout: Layout) -> bool:
        held = {layout.cell(key): tile for key, tile in tiles.items()}
        return all(held.get(cell) == board[cell].lower() for cell in board)

    if not any(type(key) is int for key in tiles):
        return next(filter(fits, PAIRS), None)
    if len(board) <= FEW_NUMBERS and board[0, 0].isdigit():
        return None
    gaps = (0, 1, 2) if board.height > 1 else (0,)
    firsts = [key for key in tiles if type(key) is int][: board.width + 4]
    flat = [Layout(first, board.width + gap) for first, gap in product(firsts, gaps)]
    likely = [each for each in flat if tiles[each.first] == board[0, 0].lower()]
    fitting = list(filter(fits, likely))
    return fitting[0] if len(fitting) == 1 else None


def _tiles_by_key(container: Any) -> dict[Any, str]:
    entries = container.items() if isinstance(container, dict) else enumerate(container)
    tiles = dict(entries)
    rows = not isinstance(container, dict) and all(
        type(row) in (list, tuple, str) for row in container
    )
    if rows and any(type(row) is not str or len(row) > 2 for row in container[:3]):
        tiles = {(r, c): t for r, row in tiles.items() for c, t in enumerate(row[:999])}
    return {key: str(tile).lower() for key, tile in tiles.items() if _is_tile(tile)}


def _is_tile(value: object) -> bool:
    if type(value) is int:
        return value.bit_length() <= 64
    return type(value) in (float, bool) or (type(value) is str and value != "")
