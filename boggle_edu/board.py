"""The board: a grid of tiles, seen as a graph of touching cells."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from boggle_edu.dice import shake
from boggle_edu.drawable import Drawable
from boggle_edu.errors import InputError

Cell = tuple[int, int]  # (row, column), counted from 0
Path = tuple[Cell, ...]
Rows = tuple[tuple[str, ...], ...]

MAX_CELLS = 1_000_000

# The (down, right) moves from a cell, in reading order.
SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))
AROUND = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))


@dataclass(frozen=True, init=False)
class Board(Drawable):
    """A rectangle of tiles. It never changes, and looping over it gives its cells.

    A row is a string, one tile a character, or a list of tiles.

    >>> board = Board(["cat", ["qu", "i", "z"]])
    >>> board[1, 0]
    'qu'
    >>> board.neighbours((0, 0))
    [(0, 1), (1, 0), (1, 1)]
    >>> board.spell([(1, 0), (1, 1), (0, 2)])
    'quit'
    """

    rows: Rows
    diagonals: bool

    def __init__(self, rows: Iterable[Iterable[str]], *, diagonals: bool = True):
        if isinstance(rows, Board):
            raise InputError("This is a Board already. Its plain grid is board.rows.")
        # A frozen dataclass refuses plain assignment, even here.
        object.__setattr__(self, "rows", _rectangle(rows))
        object.__setattr__(self, "diagonals", diagonals)

    @classmethod
    def roll(cls, seed: int | None = None, *, dice: str = "new") -> "Board":
        """Shake the "new" or "classic" 4×4 dice, or the "big" 5×5 ones.

        The same seed always gives the same board.
        """
        return cls(shake(dice, seed))

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells that touch `cell`, in reading order."""
        self._require(cell)
        row, column = cell
        moves = AROUND if self.diagonals else SIDES
        nearby = [(row + down, column + right) for down, right in moves]
        return [other for other in nearby if other in self._tiles]

    def spell(self, path: Iterable[Cell]) -> str:
        """The tiles along `path`, joined."""
        return "".join(self[cell] for cell in path)

    def __getitem__(self, cell: Cell) -> str:
        self._require(cell)
        return self._tiles[cell]

    def __contains__(self, cell: object) -> bool:
        return cell in self._tiles

    def __iter__(self) -> Iterator[Cell]:
        return product(range(self.height), range(self.width))

    def __len__(self) -> int:
        return self.height * self.width

    def __repr__(self) -> str:
        rows = [
            "".join(row) if all(len(tile) == 1 for tile in row) else list(row)
            for row in self.rows
        ]
        return f"Board({rows}{'' if self.diagonals else ', diagonals=False'})"

    @cached_property
    def _tiles(self) -> dict[Cell, str]:
        return {(row, column): self.rows[row][column] for row, column in self}

    def _require(self, cell: Cell) -> None:
        """Refuse a cell off the board, where a list would wrap round at -1."""
        if cell not in self._tiles:
            size = f"{self.height}×{self.width}"
            raise IndexError(f"{cell!r} is not a (row, column) of this {size} board.")


def _rectangle(rows: Iterable[Iterable[str]]) -> Rows:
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
