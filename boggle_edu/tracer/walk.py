"""Turning the visits of a learner's search into steps on a board or a graph."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from math import inf

from boggle_edu import steps
from boggle_edu.board import Board
from boggle_edu.graph import Graph, Vertex
from boggle_edu.steps import Path, Step
from boggle_edu.tracer.on_board import wrapped
from boggle_edu.tracer.verdicts import Verdicts
from boggle_edu.tracer.visits import Visit, VisitTree
from boggle_edu.tracer.words import UsualRules

Timed = Iterator[tuple[Step, int]]  # each step, with its moment


class Walk:
    """Goes through the visits in order, keeping the path and the marks left behind."""

    def __init__(self, search: VisitTree, picture: Board | Graph):
        self.search, self.picture, self.words = search, picture, search.log.words
        self.verdicts = Verdicts(search, picture)
        self.board = picture if isinstance(picture, Board) else None
        self.rules = UsualRules(self.board, self.words) if self.board else None
        self.paths: dict[Visit | None, Path] = {None: ()}
        self.texts: dict[Visit | None, str] = {None: ""}  # what each path spells
        self.open: list[Visit] = []
        self.left: dict[Vertex, int] = {}  # still marked, and when it was left
        self.expiring: list[tuple[float, int, Vertex]] = []  # a heap of those marks
        self.now = 0
        self.queued: dict[Visit, list[tuple[Vertex, int]]] = defaultdict(list)
        for put in search.puts:
            owner = search.owners[put.moment]
            if owner and owner.kind == "queue":
                self.queued[owner].append((owner.reading((put.key,)), put.moment + 1))

    @property
    def path(self) -> Path:
        return self.paths[self.open[-1] if self.open else None]

    def __iter__(self) -> Timed:
        """Every step. After an error or a stop, the waiting calls stay open."""
        for visit in self.search.visits:
            yield from self.return_to(visit.parent, visit.began)
            yield from self.visit(visit)
            # An item's turn is over before its children's, but a call's is not.
            self.now = visit.ended if visit.frontier and visit.ended else visit.began
        waiting = [visit for visit in self.open if visit.ended is None]
        if waiting or self.search.log.outcome.answered:
            yield from self.return_to(waiting[-1] if waiting else None, inf)

    def visit(self, visit: Visit) -> Timed:
        verdicts = self.verdicts
        path, above = self.paths[visit.parent], self.texts[visit.parent]
        self.paths[visit], self.texts[visit] = path, above
        if visit.vertex is None or verdicts.finds.only_reports(visit, above):
            return
        yield from self.unmark(visit.began)
        if self.rules and self.left:
            cell, moment = next(iter(self.left.items()))
            yield from self.flag(self.rules.left_mark(cell), cell, moment)
        vertex = wrapped(visit.vertex, self.board) if self.board else visit.vertex
        text = above + verdicts.tile(vertex).lower()
        is_used = vertex in path or vertex in self.left
        if vertex in self.picture and verdicts.enters(visit, text, is_used):
            self.paths[visit], self.texts[visit] = (*path, vertex), text
            yield from self.enter(visit)
        elif visit.vertex in self.picture:  # One off the board has no tile to show.
            is_seen = vertex in path or verdicts.marks.are_seen(visit, vertex)
            last = path[-1] if path else None
            reason = verdicts.reason(visit, last, above, is_used and is_seen)
            yield steps.Skip(path, vertex, reason), visit.ended or visit.began

    def enter(self, visit: Visit) -> Timed:
        self.open.append(visit)
        path, text = self.path, self.texts[visit]
        self.left.pop(path[-1], None)
        yield steps.Enter(path), visit.began
        yield from self.flag(self.problem_with(visit), path[-1], visit.began)
        if self.board and (moment := self.verdicts.finds.found_at(visit, text)):
            word = self.words.spellings.get(text) or self.board.spell(path)
            yield steps.Found(path, word), moment
        for vertex, moment in self.queued[visit]:
            if vertex in self.picture:
                yield steps.Discover(path, vertex), moment

    def problem_with(self, visit: Visit) -> str:
        """What is wrong with the move to `visit`, if the run went wrong as well."""
        if not self.rules:
            return ""
        ran_away = isinstance(self.search.log.outcome.error, RecursionError)
        if ran_away and visit.ended is None:
            problem = self.rules.used_twice(self.path)
            return problem and f"{problem} From here the calls go too deep to return."
        return self.rules.bad_move(self.path, visit.vertex) if self.words.given else ""

    def flag(self, problem: str, cell: Vertex, moment: int) -> Timed:
        if problem:
            self.rules = None  # Later faults are mostly echoes of the first.
            yield steps.Fault(self.path, problem, cell), moment

    def return_to(self, parent: Visit | None, coming: float) -> Timed:
        """Leave each open visit below `parent`, before the moment that is `coming`."""
        while parent and parent.kind == "queue":  # It is left before its children come.
            parent = parent.parent
        while len(self.path) > len(self.paths[parent]):
            yield from self.leave(self.open[-1], coming)

    def leave(self, visit: Visit, coming: float) -> Timed:
        path, vertex = self.path, self.path[-1]
        self.now = max(self.now, visit.ended or 0)
        yield from self.unmark(self.now)
        # The caller may do the unmarking, so see how things stand a little later.
        caller = visit.parent if visit.kind == "call" else None
        later = min(coming, (caller and caller.ended) or self.looks_away(visit))
        until = self.verdicts.marks.until(vertex, self.now)
        keeps_mark = until > later and vertex not in path[:-1]
        if keeps_mark:
            self.left[vertex] = self.now
            heappush(self.expiring, (until, visit.began, vertex))
        self.open.pop()
        yield steps.Leave(path, keeps_mark), self.now

    def looks_away(self, visit: Visit) -> int:
        """The last moment before the code reads a cell other than that of `visit`."""
        log = self.search.log
        for index in range(bisect_left(log.reads, (self.now + 1,)), len(log.reads)):
            moment, cell = log.reads[index]
            if cell != visit.vertex:
                return moment - 1
        return log.now

    def unmark(self, moment: int) -> Timed:
        cleared = set()
        while self.expiring and self.expiring[0][0] < moment:
            vertex = heappop(self.expiring)[-1]
            if self.left.pop(vertex, None) is not None:
                cleared.add(vertex)
        if cleared:
            yield steps.Unmark(self.path, frozenset(cleared)), moment
