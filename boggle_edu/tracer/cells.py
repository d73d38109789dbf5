"""Telling which of a solution's numbers are the cell.

Every reading is tried, and the one that makes the most legal walk is kept.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from types import CodeType

from boggle_edu.board import Board, Cell, Path
from boggle_edu.tracer.tracing import Call
from boggle_edu.tracer.variables import Numbers, Variables
from boggle_edu.tracer.visits import Visit, Words, note_words, searches, source_of

Spelled = tuple[str, str | None]  # the text along a path, and the one word sought

SAMPLE = 1_500  # calls are enough to judge a reading by
LONGEST = 60  # and this many cells of each path
UNSEEN, USUAL, IN_SOURCE = range(3)  # how far the code's own text supports a reading
UNPACKING = re.compile(r"^\t*(\w+),(\w+)=([\w\[\]-]+)", re.MULTILINE)  # r,c=cell


@dataclass(frozen=True)
class Reading:
    """The names of a row and a column, or of one flat index."""

    names: tuple[str, ...]
    border: int = 0  # 1 if the code pads the board above and on the left
    gap: int = 0  # the padding that a flat index crosses between two rows

    def cell(self, numbers: Numbers, board: Board) -> Cell:
        if len(self.names) == 1:
            row, column = divmod(numbers[self.names[0]], board.width + self.gap)
        else:
            row, column = (numbers[name] for name in self.names)
        return row - self.border, column - self.border

    def index(self, cell: Cell, board: Board) -> int:
        """The place of `cell` in the code's own flat list."""
        row, column = cell[0] + self.border, cell[1] + self.border
        return row * (board.width + self.gap) + column


def wrapped(cell: Cell, board: Board) -> Cell | None:
    """The cell that `grid[row][column]` reaches, where -1 is the last. None if none."""
    row, column = cell
    if -board.height <= row < board.height and -board.width <= column < board.width:
        return row % board.height, column % board.width
    return None


def touch(one: Cell, other: Cell) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def read_walk(
    calls: list[Call], board: Board, words: Words, told: bool
) -> tuple[list[Visit], Reading] | None:
    """The visits of the search in order, and how their cells were read.

    None if no reading makes a walk, or if two make different walks equally well.
    """
    ranked = []
    for visits in searches(calls):
        note_words(visits, words)
        for reading in _readings(visits, board, told):
            if rank := _rank(visits[:SAMPLE], reading, board, words, told):
                ranked.append((rank, visits, reading))
    if not ranked:
        return None
    best, visits, reading = max(ranked, key=lambda entry: entry[0])
    cells = [reading.cell(visit.call.numbers, board) for visit in visits]
    for rank, its_visits, rival in ranked:
        is_tied = rank == best and its_visits is visits
        if is_tied and cells != [rival.cell(v.call.numbers, board) for v in visits]:
            return None
    for visit, cell in zip(visits, cells, strict=True):
        visit.cell = cell
    return visits, reading


def _readings(visits: list[Visit], board: Board, told: bool) -> Iterator[Reading]:
    names = [
        name
        for name in visits[0].call.numbers
        if all(name in visit.call.numbers for visit in visits)
    ]
    # The last item of a sequence may be a flat index. In a pair it has another name.
    halves = [name for name in names if not name.endswith("[-1]")]
    pairs = [(r, c) for r, c in permutations(halves, 2) if _holder(r) == _holder(c)]
    if told and len(names) == len(halves) == 2:  # the row, and then the column
        pairs, names = [(names[0], names[1])], []
    for pair in pairs:
        yield Reading(pair)
        yield Reading(pair, border=1)
    for name in names:
        yield from _flat_readings(name, visits[0].call.before, board)


def _flat_readings(name: str, variables: Variables, board: Board) -> list[Reading]:
    """The numberings that fit how the code holds the tiles, if we can see that."""
    rows = [
        value
        for value in variables.values()
        if isinstance(value, tuple | str) and len(value) >= len(board)
    ]
    plain = Reading((name,))
    joined = Reading((name,), gap=1)  # as by newlines
    framed = Reading((name,), border=1, gap=2)

    def is_held(reading: Reading) -> bool:
        tiles = {(reading.index(cell, board), board[cell]) for cell in board}
        # One tile may be out of place, because it is marked already.
        return any(len(tiles.difference(_texts(row))) <= 1 for row in rows)

    # Unseen, a gap of one is too like the mistake of running on to the next row.
    return list(filter(is_held, (plain, joined, framed))) or [plain, framed]


def _texts(row: Sequence[object]) -> Iterator[tuple[int, str]]:
    return ((index, item) for index, item in enumerate(row) if isinstance(item, str))


def _holder(name: str) -> str:
    """What holds a number: "cell" for "cell[0]" or "cell.row", and "" for "row"."""
    return name[: max(name.rfind("["), name.rfind("."), 0)]


def _rank(
    visits: list[Visit], reading: Reading, board: Board, words: Words, told: bool
) -> tuple[int, ...] | None:
    """How well `reading` explains `visits`: the larger the better, or None for not."""
    cells = {visit: reading.cell(visit.call.numbers, board) for visit in visits}
    if reading.names[0].startswith("self.") and len(set(cells.values())) == 1:
        return None  # a fact about the board, such as its size
    paths: dict[Visit | None, Path] = {None: ()}
    points = wild = 0  # a wild move is one that no known mistake would make
    is_lost = False  # does it search on from a cell that no index can reach?
    went_on: list[Spelled] = []
    ended: list[Spelled] = []
    for visit, cell in cells.items():
        origin = cells[visit.parent] if visit.parent else None
        if reading.gap and cell not in board and not visit.children:
            continue  # the padding turned it away, as it is there to do
        is_legal = touch(origin, cell) if origin else cell in board
        if is_legal:
            points += 1
        elif origin is None or not crosses_edge(origin, cell, board):
            points, wild = points - 2, wild + 1
        path = paths[visit.parent]
        paths[visit] = (*path[-LONGEST:], wrapped(cell, board) or (0, 0))
        if cell in board and cell not in path:
            spelled = board.spell(paths[visit]), visit.word
            (went_on if visit.children else ended).append(spelled)
        elif visit.children:
            points -= 2
            is_lost |= wrapped(cell, board) is None
    sensible = _count_sensible(went_on, words)
    points += 3 * sensible - len(went_on)
    written = _how_written(reading, visits[0].call.code)
    branches = any(len({cells.get(c) for c in v.children}) > 2 for v in visits)
    # A counter that goes 0, 1, 2 makes legal moves too, so they are not enough.
    spells = went_on or ended
    supported = written or branches or 0 < len(spells) == _count_sensible(spells, words)
    # The less the source says for a reading, the fewer oddities we blame on the code.
    is_odd = wild or is_lost or (words.all and sensible < len(went_on))
    doubted = (is_lost and words.all) or (is_odd and not written)
    if not told and (doubted or not supported):
        return None
    # To be told of a flat index is not to be told how the cells are numbered.
    if 4 * wild > len(visits) and not (told and len(reading.names) == 2):
        return None
    return (
        written == IN_SOURCE,
        points,
        # The rest settle ties, which short walks often have.
        len(reading.names),
        -reading.border,
        _count_sensible(ended, words),
        written,
        -sum(_counts_depth(name, visits) for name in reading.names),
    )


def _counts_depth(name: str, visits: list[Visit]) -> bool:
    """Does the number called `name` go up by one at every move?"""
    return all(
        visit.call.numbers[name] == visit.parent.call.numbers[name] + 1
        for visit in visits
        if visit.parent
    )


def _count_sensible(spelled: list[Spelled], words: Words) -> int:
    """How many texts are prefixes. With no words: how many rise, or stay level."""
    if words.all:
        return sum(words.allow(text, word) for text, word in spelled)
    rising = sum(text[-2:-1] < text[-1] for text, _ in spelled)
    level = sum(text[0] == text[-1] for text, _ in spelled)
    return max(rising, level)


def crosses_edge(one: Cell, other: Cell, board: Board) -> bool:
    """Is this the move of a search that wraps round, by `%` or by a flat index?"""
    down, right = abs(one[0] - other[0]), abs(one[1] - other[1])
    return down in (0, 1, 2, board.height - 1) and right in (0, 1, board.width - 1)


def _how_written(reading: Reading, code: CodeType) -> int:
    """Does the source index with these names, or are they at least the usual ones?

    This settles boards that look the same with their rows and columns swapped.
    """
    source = source_of(code)
    if len(reading.names) == 1:
        name = re.escape(reading.names[0])
        is_split = re.search(rf"divmod\({name},|\b{name}//", source)
        return IN_SOURCE if is_split else UNSEEN
    row, column = reading.names
    for first, second, holder in UNPACKING.findall(source):
        source = source.replace(f"[{first}]", f"[{holder}[0]]")
        source = source.replace(f"[{second}]", f"[{holder}[1]]")
    for passed in ({}, *_arguments_passed(code, source)):
        r, c = passed.get(row, row), passed.get(column, column)
        if f"[{r}][{c}]" in source or f"[{r},{c}]" in source:
            return IN_SOURCE
    usual = [("row", "col"), ("row", "column"), ("r", "c"), ("i", "j"), ("[0]", "[1]")]
    is_usual = any(other.join(row.rsplit(one, 1)) == column for one, other in usual)
    return USUAL if is_usual else UNSEEN


def _arguments_passed(code: CodeType, source: str) -> Iterator[dict[str, str]]:
    """For each call that a function makes of itself, the text of each argument."""
    parameters = [name for name in code.co_varnames if name != "self"]
    for arguments in re.findall(rf"{re.escape(code.co_name)}\(([^()]*)", source):
        yield dict(zip(parameters, arguments.split(","), strict=False))
