"""Turning the visits of a learner's search into the steps that the player draws."""

from collections.abc import Iterator

from boggle_edu.board import Board, Cell, Path
from boggle_edu.display.facts import Place
from boggle_edu.steps import Enter, Fault, Found, Leave, Reason, Skip, Step, Unmark
from boggle_edu.tracer.cells import Reading, crosses_edge, touch, wrapped
from boggle_edu.tracer.marks import Marks
from boggle_edu.tracer.variables import Variables
from boggle_edu.tracer.visits import Visit, Words

Placed = Iterator[tuple[Step, Place]]


class Replay:
    """Goes through the visits in order, keeping the path and the marks left on it.

    `answer` holds the words that the solution gave in the end.
    """

    def __init__(
        self,
        visits: list[Visit],
        reading: Reading,
        board: Board,
        words: Words,
        answer: frozenset[str],
    ):
        self.visits, self.board, self.words, self.answer = visits, board, words, answer
        self.marks = Marks(visits, reading, board)
        self.loop = _loop_lines(visits)
        self.rule = None if words.all else self.tile_rule()
        self.kept = {text for visit in visits for text in visit.call.kept}
        self.is_yes_or_no = len(words.all) == 1 and answer == words.all
        self.known = words.all | answer
        self.open: list[Visit] = []
        self.path: Path = ()
        self.left: dict[Cell, Place] = {}  # still marked, and the line that returned
        self.has_found = False
        self.has_faulted = False

    def steps(self, ended: bool) -> Placed:
        """Every step. If the code never `ended`, its waiting calls are left open."""
        for visit in self.visits:
            yield from self.return_to(visit.parent, visit)
            if self.only_reports(visit):
                continue
            yield from self.review_marks(visit)
            cell = wrapped(visit.cell, self.board)
            if cell and self.enters(visit, cell):
                yield from self.enter(visit, cell)
            elif visit.children:
                message = f"The search goes on from {visit.cell}, off the board."
                yield Fault(self.path, message), visit.call.place(0)
                return
            elif visit.cell in self.board:  # one off the board has no tile to show
                skip = Skip(self.path, visit.cell, self.reason(visit))
                yield skip, visit.call.place(-1)
        waiting = [visit for visit in self.open if not (ended or visit.call.finished)]
        yield from self.return_to(waiting[-1] if waiting else None, None)

    def enter(self, visit: Visit, cell: Cell) -> Placed:
        mistake = self.illegal_move(visit, cell)
        self.open.append(visit)
        self.path += (cell,)
        yield Enter(self.path), visit.call.place(0)
        if mistake:
            yield from self.fault(mistake, cell, visit.call.place(0))
        word = self.board.spell(self.path)
        if place := self.reports(visit, word):
            self.has_found = True
            yield Found(self.path, word), place

    def return_to(self, parent: Visit | None, coming: Visit | None) -> Placed:
        """Leave every open call below `parent`."""
        while self.open and self.open[-1] is not parent:
            visit, cell = self.open.pop(), self.path[-1]
            if visit.call.after:
                yield from self.unmark(visit.call.after, visit.call.place(-1))
            if keeps_mark := self.stays_marked(visit, cell, coming):
                self.left[cell] = visit.call.place(-1)
            yield Leave(self.path, keeps_mark), visit.call.place(-1)
            self.path = self.path[:-1]

    def stays_marked(self, visit: Visit, cell: Cell, coming: Visit | None) -> bool:
        """The caller may do the unmarking, so look at the next moment after that."""
        if cell in self.path[:-1]:
            return False
        parent = visit.parent
        if parent and parent.call.after and not (coming and coming.parent is parent):
            return self.marks.has(parent.call.after, cell)
        if coming:
            anew = self.marks.by_caller and coming.cell == cell
            return not anew and self.marks.has(coming.call.before, cell)
        # Nothing comes next, so we go by what this call left, if that was for good.
        for_good = self.marks.outlive_calls and not self.marks.by_caller
        last = visit.call.after or visit.call.before
        return (for_good or bool(self.left)) and self.marks.has(last, cell)

    def unmark(self, variables: Variables, place: Place) -> Placed:
        if cleared := {c for c in self.left if not self.marks.has(variables, c)}:
            self.left = {c: p for c, p in self.left.items() if c not in cleared}
            yield Unmark(self.path, frozenset(cleared)), place

    def review_marks(self, visit: Visit) -> Placed:
        """As a call begins, see which old marks have gone and which are in its way."""
        yield from self.unmark(visit.call.before, visit.call.place(0))
        # Marks rightly stay when a region is filled, or once the one word is found.
        backtracks = self.words.all or self.has_found
        said_yes = visit.word and visit.parent and visit.parent.call.said_yes
        is_done = self.has_found and (said_yes or self.is_yes_or_no)
        if self.marks.by_caller:  # The mark on this cell is then a new one.
            self.left.pop(visit.cell, None)
        if self.left and backtracks and not is_done:
            cell, place = next(iter(self.left.items()))
            message = (
                f"A mark is left behind: the search has returned from {self.name(cell)}"
                " but the cell is still marked, so no other path can use it."
            )
            yield from self.fault(message, cell, place)

    def fault(self, message: str, cell: Cell, place: Place) -> Placed:
        if not self.has_faulted:  # later faults are mostly echoes of the first
            self.has_faulted = True
            yield Fault(self.path, message, cell), place

    def illegal_move(self, visit: Visit, cell: Cell) -> str | None:
        here = self.name(cell)
        if cell != visit.cell:
            return (
                f"A jump round the edge: {visit.cell} is off the board, but Python "
                f"counts a negative index from the far end, and reaches {here}."
            )
        if cell in self.path:
            return f"A cell is used twice: {here} is already on the path."
        if not self.path or cell in self.board.neighbours(self.path[-1]):
            return None
        there = self.name(self.path[-1])
        if touch(self.path[-1], cell):
            return f"A diagonal move, from {there} to {here}: only sides count here."
        if crosses_edge(self.path[-1], cell, self.board):
            return f"A jump round the edge: {there} does not touch {here}."
        return f"A jump: {there} does not touch {here}."

    def enters(self, visit: Visit, cell: Cell) -> bool:
        """Did the search move onto `cell`, or was it turned away at the top?"""
        if self.goes_on(visit):
            return True
        call, spelled = visit.call, self.board.spell((*self.path, cell))
        if spelled in call.kept or (call.succeeded and self.is_word(visit, spelled)):
            return True
        if cell != visit.cell or self.is_used(visit):
            return False
        if self.marks.has(call.after or {}, cell) and not self.marks.by_caller:
            return True
        if self.words.all:
            return self.words.allow(spelled, visit.word)
        return call.succeeded or bool(self.rule and self.path and self.obeys(cell))

    def goes_on(self, visit: Visit) -> bool:
        """It made a call, or at least it looked round for one to make."""
        return bool(visit.children) or not self.loop.isdisjoint(visit.call.lines)

    def only_reports(self, visit: Visit) -> bool:
        """Is this a call past the end of the word, made only to say "found"?"""
        spelled = self.board.spell(self.path)
        is_last = visit.call.succeeded and not self.goes_on(visit)
        return is_last and spelled == visit.word

    def is_used(self, visit: Visit) -> bool:
        marked = self.marks.has(visit.call.before, visit.cell)
        return visit.cell in self.path or (marked and not self.marks.by_caller)

    def is_word(self, visit: Visit, text: str) -> bool:
        return text == visit.word if visit.word else text in self.words.all

    def reason(self, visit: Visit) -> Reason:
        if self.rule is Reason.NOT_LARGER and not self.obeys(visit.cell):
            return Reason.NOT_LARGER
        if self.is_used(visit):
            return Reason.USED
        if self.rule and not self.obeys(visit.cell):
            return self.rule
        spelled = self.board.spell((*self.path, visit.cell))
        if not self.words.all or self.words.allow(spelled, visit.word):
            return Reason.OTHER
        return Reason.WRONG_LETTER if visit.word else Reason.NO_PREFIX

    def tile_rule(self) -> Reason | None:
        """With no words to go by: why tiles are refused, if every move agrees."""
        moves = [
            (self.board[visit.parent.cell], self.board[visit.cell])
            for visit in self.visits
            if visit.parent and self.goes_on(visit)
            if visit.cell in self.board and visit.parent.cell in self.board
        ]
        if moves and all(one < other for one, other in moves):
            return Reason.NOT_LARGER
        if moves and all(one == other for one, other in moves):
            return Reason.WRONG_LETTER
        return None

    def obeys(self, cell: Cell) -> bool:
        if not self.path:
            return True
        one, other = self.board[self.path[-1]], self.board[cell]
        return one < other if self.rule is Reason.NOT_LARGER else one == other

    def reports(self, visit: Visit, text: str) -> Place | None:
        """The line at which the code takes `text`, spelled by `visit`, for a word."""
        if visit.word and text != visit.word and text not in visit.call.kept:
            return None
        # A word may be stored by the caller just before, or by the next call.
        near = [visit, *visit.children, *([visit.parent] if visit.parent else [])]
        if text in self.kept:
            counts = text in self.known if self.known else len(text) > 1
            places = [v.call.kept[text] for v in near if text in v.call.kept]
            return places[0] if counts and places else None
        success = [v for v in (*visit.children, visit) if v.call.succeeded]
        said = text in self.answer or (text == visit.word and text[::-1] in self.answer)
        if success and self.is_word(visit, text) and (said or not self.answer):
            return success[0].call.place(-1)
        return visit.call.place(-1) if said else None

    def name(self, cell: Cell) -> str:
        return f"{self.board[cell]} at {cell}"


def _loop_lines(visits: list[Visit]) -> set[int]:
    """The lines that run both before and after a call's first move: its loop."""
    loop: set[int] = set()
    for visit in visits:
        if visit.children:
            lines, middle = visit.call.lines, visit.children[0].began_at
            loop |= set(lines[:middle]) & set(lines[middle:])
    return loop
