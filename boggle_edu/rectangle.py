"""Checking that rows of tiles make a rectangle."""

from collections.abc import Iterable

from boggle_edu.errors import InputError

Rows = tuple[tuple[str, ...], ...]

MAX_CELLS = 1_000_000


def rectangle(rows: Iterable[Iterable[str]]) -> Rows:
    """`rows` as tuples of tiles, or an error that names the row at fault."""
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise InputError("Board takes a list of rows. To read text, use parse_board.")
    checked: list[tuple[str, ...]] = []
    for number, row in enumerate(rows, start=1):
        tiles = tuple(row) if isinstance(row, Iterable) else ()
        if not tiles:
            raise InputError(f"Row {number} has no tiles: it is {row!r}.")
        if checked and len(tiles) != len(checked[0]):
            sizes = f"{len(tiles)} wide, but row 1 is {len(checked[0])} wide"
            raise InputError(f"Row {number} is {sizes}. A board is a rectangle.")
        if number * len(tiles) > MAX_CELLS:
            raise InputError(f"A board may have at most {MAX_CELLS:,} cells.")
        for tile in tiles:
            if not (isinstance(tile, str) and tile):
                raise InputError(f"Row {number} holds {tile!r}, but a tile is text.")
        checked.append(tiles)
    if not checked:
        raise InputError("A board needs at least one row.")
    return tuple(checked)
