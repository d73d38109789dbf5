"""Turning the visits of a learner's search into steps on a board or a graph."""

from bisect import bisect_left
from collections.abc import Iterator
from heapq import heappop, heappush
from math import inf

from boggle_edu.board import Board
from boggle_edu.graph import Vertex
from boggle_edu.steps import (
    Discover,
    Enter,
    Fault,
    Found,
    Leave,
    Path,
    Reason,
    Skip,
    Step,
    Unmark,
)
from boggle_edu.tracer.verdicts import Verdicts
from boggle_edu.tracer.visits import Visit
from boggle_edu.tracer.words import Rules

Timed = Iterator[tuple[Step, int]]  # each step, with its moment


class Walk:
    """Goes through the visits in order, keeping the path and the marks left behind.

    `queued` has the vertices that each visit put on a queue, and when.
    """

    def __init__(
        self,
        visits: list[Visit],
        verdicts: Verdicts,
        queued: dict[Visit, list[tuple[Vertex, int]]],
    ):
        self.visits, self.verdicts, self.queued = visits, verdicts, queued
        self.picture, self.words = verdicts.picture, verdicts.words
        self.board = self.picture if isinstance(self.picture, Board) else None
        self.rules = self.board and self.words.given and Rules(self.board, self.words)
        self.paths: dict[Visit | None, Path] = {None: ()}
        self.texts: dict[Visit | None, str] = {None: ""}  # what each path spells
        self.open: list[Visit] = []
        self.left: dict[Vertex, int] = {}  # still marked, and when it was left
        self.expiring: list[tuple[float, int, Vertex]] = []  # a heap of those marks
        self.now = 0
        moves = {
            (self.tile(visit.parent.vertex), self.tile(visit.vertex))
            for visit in visits
            if visit.parent and visit.children and self.board and not self.words.given
        }
        self.rises = bool(moves) and all(_is_larger(b, a) for a, b in moves)
        self.keeps_to_one_tile = bool(moves) and all(a == b for a, b in moves)

    @property
    def path(self) -> Path:
        return self.paths[self.open[-1] if self.open else None]

    def steps(self, has_ended: bool) -> Timed:
        """Every step. Unless the code `has_ended`, its waiting calls are left open."""
        for visit in self.visits:
            yield from self.return_to(visit.parent, visit.began)
            yield from self.visit(visit)
            # An item's turn is over before its children's, but a call's is not.
            self.now = (visit.container and visit.ended) or visit.began
        waiting = [visit for visit in self.open if visit.ended is None]
        if has_ended or waiting:
            yield from self.return_to(waiting[-1] if waiting else None, inf)

    def visit(self, visit: Visit) -> Timed:
        path, above = self.paths[visit.parent], self.texts[visit.parent]
        vertex = self.wrapped(visit.vertex)
        self.paths[visit], self.texts[visit] = path, above
        if visit.vertex is None or self.verdicts.only_reports(visit, above):
            return
        yield from self.unmark(visit.began)
        text = above + self.tile(vertex).lower()
        is_used = vertex in path or vertex in self.left
        yield from self.review_marks()
        if vertex in self.picture and self.verdicts.enters(visit, text, is_used):
            self.paths[visit], self.texts[visit] = (*path, vertex), text
            yield from self.enter(visit)
        elif visit.vertex in self.picture:  # One off the board has no tile to show.
            is_seen = vertex in path or self.verdicts.marks.are_seen(visit, vertex)
            reason = self.reason(path, vertex, is_used and is_seen, above)
            yield Skip(path, vertex, reason), visit.ended or visit.began

    def enter(self, visit: Visit) -> Timed:
        self.open.append(visit)
        path = self.path
        self.left.pop(path[-1], None)
        yield Enter(path), visit.began
        if self.rules and (problem := self.rules.bad_move(path, visit.vertex)):
            self.rules = None  # Later faults are mostly echoes of the first.
            yield Fault(path, problem, path[-1]), visit.began
        if self.board and (moment := self.verdicts.finds(visit, self.texts[visit])):
            word = self.verdicts.known.get(self.texts[visit])
            yield Found(path, word or self.board.spell(path)), moment
        for vertex, moment in self.queued.get(visit, ()):
            yield Discover(path, vertex), moment

    def return_to(self, parent: Visit | None, coming: float) -> Timed:
        """Leave each open visit below `parent`, before the moment that is `coming`."""
        while self.open and len(self.path) > self.depth_kept(parent):
            visit, path = self.open[-1], self.path
            self.now = max(self.now, visit.ended or 0)
            yield from self.unmark(self.now)
            # The caller may do the unmarking, so see how things stand a little later.
            caller = visit.parent if visit.kind == "call" else None
            later = min(coming, (caller and caller.ended) or self.looks_away(visit))
            until = self.verdicts.marks.until(path[-1], self.now)
            keeps_mark = until > later and path[-1] not in path[:-1]
            if keeps_mark:
                self.left[path[-1]] = self.now
                heappush(self.expiring, (until, visit.began, path[-1]))
            self.open.pop()
            yield Leave(path, keeps_mark), self.now

    def looks_away(self, visit: Visit) -> int:
        """The next moment at which the code reads a cell other than that of `visit`."""
        log = self.verdicts.log
        for index in range(bisect_left(log.reads, (self.now + 1,)), len(log.reads)):
            moment, cell = log.reads[index]
            if cell != visit.vertex:
                return moment - 1
        return log.now

    def depth_kept(self, parent: Visit | None) -> int:
        """An item of a queue is left before the next, even if that is its child."""
        while parent and parent.kind == "queue":
            parent = parent.parent
        return len(self.paths[parent])

    def unmark(self, moment: int) -> Timed:
        cleared = set()
        while self.expiring and self.expiring[0][0] < moment:
            vertex = heappop(self.expiring)[-1]
            if self.left.pop(vertex, None) is not None:
                cleared.add(vertex)
        if cleared:
            yield Unmark(self.path, frozenset(cleared)), moment

    def review_marks(self) -> Timed:
        if self.rules and self.left:
            cell, moment = next(iter(self.left.items()))
            if problem := self.rules.left_mark(cell):
                self.rules = None
                yield Fault(self.path, problem, cell), moment

    def reason(self, path: Path, vertex: Vertex, is_used: bool, above: str) -> Reason:
        """One of our reasons if it is true of this cell. The line says the rest."""
        tile, last = self.tile(vertex), self.tile(path[-1]) if path else ""
        if path and self.rises and not _is_larger(tile, last):
            return Reason.NOT_LARGER
        if is_used:
            return Reason.USED
        if path and self.keeps_to_one_tile and tile != last:
            return Reason.WRONG_LETTER
        if self.words.allow(above) and not self.words.allow(above + tile):
            is_one_word = len(self.words.given) == 1
            return Reason.WRONG_LETTER if is_one_word else Reason.NO_PREFIX
        return Reason.OTHER

    def tile(self, vertex: Vertex) -> str:
        return self.board[vertex] if self.board and vertex in self.board else ""

    def wrapped(self, vertex: Vertex) -> Vertex:
        """The cell that Python reaches, counting a negative index from the far end."""
        if not (self.board and vertex):
            return vertex
        sizes = self.board.height, self.board.width
        return tuple(n + size * (n < 0) for n, size in zip(vertex, sizes, strict=True))


def _is_larger(tile: str, other: str) -> bool:
    are_numbers = all(each.lstrip("-").isdecimal() for each in (tile, other))
    return int(tile) > int(other) if are_numbers else tile > other
