"""Proving that a search walks on the board, and which cell each visit is to."""

from bisect import bisect_left
from functools import partial
from itertools import product

from boggle_edu.board import Board, Cell
from boggle_edu.tracer.log import Log
from boggle_edu.tracer.numberings import Numbering
from boggle_edu.tracer.readings import parts_of, settle, variety
from boggle_edu.tracer.snapshots import Frozen
from boggle_edu.tracer.visits import Reading, Visit, VisitTree, possible_searches

DIVIDING = {"divmod", "//", "%"}


def search_on_board(log: Log, board: Board, is_told: bool) -> VisitTree | None:
    """All the walking that is proved. Cells that we are told of need no proof."""
    visits = []
    for search in possible_searches(log):
        if is_told and search.visits[0].kind == "call":
            readings: list[Reading] = [partial(_told_cell, board)]
        else:
            readings = _best_readings(search, board)
        if settle(search, readings, board):
            visits += search.visits
    search = VisitTree(visits, log)
    search = VisitTree([v for v in visits if _is_a_move(search, v, board)], log)
    return search if search.visits and _is_a_walk(search, board) else None


def numberings_of(log: Log, board: Board) -> list[Numbering]:
    """The ways in which the code may be numbering cells, the plainest first."""
    met = [each.numbering for each in log.containers.values() if each.numbering]
    swapped = [each._replace(swapped=True) for each in met if not each.stride]
    return list(dict.fromkeys([*met, *swapped, Numbering(stride=board.width)]))


def moves_of(search: VisitTree) -> set[tuple[int, int]]:
    """How far down and right each visit is from its parent."""
    return {_move(v.parent.vertex, v.vertex) for v in search.visits if v.parent}


def _move(before: Cell, after: Cell) -> tuple[int, int]:
    return after[0] - before[0], after[1] - before[1]


def _told_cell(board: Board, values: Frozen) -> Cell | None:
    key = values[0] if len(values) == 1 else values
    return Numbering().cell(key) or Numbering(stride=board.width).cell(key)


def _best_readings(search: VisitTree, board: Board) -> list[Reading]:
    log, most_read = search.log, max(len(search.reads[v]) for v in search.visits)
    is_square = board.height == board.width and board[0, 0].isdigit()
    if not most_read or (most_read > 1 and is_square and search.keeps_to_rows):
        return []  # It reads no tile, or reads a matrix of edges.
    numberings = numberings_of(log, board)
    if not any(line.names & DIVIDING for line in set(log.lines)):
        # One number is no cell, unless it indexes the tiles or is divided in two.
        met = {container.numbering for container in log.containers.values()}
        numberings = [each for each in numberings if not each.stride or each in met]
    readings = [partial(_cell, *each) for each in product(parts_of(search), numberings)]
    weights = {r: _evidence(search, r) for r in readings if _holds(search, r)}
    best = max(weights.values(), default=())
    return [reading for reading in weights if best and weights[reading] == best]


def _cell(part: Reading, numbering: Numbering, values: Frozen) -> Cell | None:
    return numbering.cell(part(values))


def _holds(search: VisitTree, reading: Reading) -> bool:
    """Was the cell of each visit that did anything read, by it or by its parent?"""
    reads = search.reads
    for visit in search.visits:
        if visit.parent and (visit.children or reads[visit]):
            cell = reading(visit.values)
            is_read = cell in reads[visit] or cell in reads[visit.parent]
            if cell is None or not (is_read or cell == reading(visit.parent.values)):
                return False
    return True


def _evidence(search: VisitTree, reading: Reading) -> tuple[int, ...]:
    """A visit's cell differs from its siblings', and is read just as it begins."""
    timely, firsts, is_read = 0, 0, False
    for visit in search.visits:
        cell, reads = reading(visit.values), search.reads[visit]
        is_first = cell in reads and reads[cell] == min(reads.values())
        firsts += is_first
        timely += is_first or cell in _last_read(search.log, visit.offered)
        is_read |= bool(visit.parent) and cell in search.reads[visit.parent]
    return (variety(search, reading), timely, firsts) if timely or is_read else ()


def _last_read(log: Log, moment: int) -> list[Cell]:
    """The cells of the last line to read any, as of `moment`."""
    end = bisect_left(log.reads, (moment + 1,))
    start = end and bisect_left(log.reads, (log.reads[end - 1][0],))
    return [cell for _, cell in log.reads[start:end]]


def _is_a_move(search: VisitTree, visit: Visit, board: Board) -> bool:
    """A visit to its parent's own cell may only carry on its parent's work."""
    above = visit.parent
    if above is None:  # The first call may be given a cell that stands for none.
        return visit.vertex in board or not visit.children
    if visit.vertex != above.vertex:
        return visit.vertex is not None
    if visit.kind == "stack":  # An item may go on again, as a note to unmark.
        return bool(visit.children)
    is_again = visit.values == above.values and visit.vertex not in search.reads[visit]
    works = visit.children or any(line.is_header for line in search.ran[visit])
    return visit.code is above.code and not (is_again and works)


def _only_points(search: VisitTree, first: Visit, board: Board) -> bool:
    """If its tile is not read and starts no word, it may be no part of the paths."""
    is_read = any(first.vertex in search.reads[reader] for reader in (first, None))
    return not (is_read or search.log.words.has_prefix(board[first.vertex]))


def _is_a_walk(search: VisitTree, board: Board) -> bool:
    """Code that fills in cell after cell, as for a sudoku, is not walking."""
    parents = [visit for visit in search.visits if visit.children]
    if any(wrapped(visit.vertex, board) not in board for visit in parents):
        return False
    if search.log.words.given:
        return not any(_only_points(search, v, board) for v in parents if not v.parent)
    if any(len({child.vertex for child in visit.children}) > 1 for visit in parents):
        return True
    placed = [visit for visit in search.visits if visit.vertex]
    looks = {_move(v.vertex, cell) for v in placed for cell in search.reads[v]}
    return all(max(map(abs, move)) <= 1 for move in moves_of(search) | looks)


def wrapped(cell: Cell, board: Board) -> Cell:
    """The cell that Python reaches, counting a negative index from the far end."""
    row, column = cell
    return row + board.height * (row < 0), column + board.width * (column < 0)
