"""What came of each visit: was it entered or turned away, and did it find a word?"""

from collections import defaultdict
from math import inf

from boggle_edu.board import Board
from boggle_edu.graph import Graph, Vertex
from boggle_edu.tracer.bytecode import ALTERING, Line
from boggle_edu.tracer.log import Log
from boggle_edu.tracer.marks import Marks
from boggle_edu.tracer.visits import Visit, link
from boggle_edu.tracer.words import Words


class Verdicts:
    """Each verdict rests on what the visit did, never on what it should have done."""

    def __init__(
        self,
        visits: list[Visit],
        picture: Board | Graph,
        log: Log,
        words: Words,
        recursive: set[str],
    ):
        self.log, self.picture, self.words = log, picture, words
        self.owners = owners = link(visits, log)
        self.marks = Marks(log, owners, isinstance(picture, Board))
        self.ran: dict[Visit | None, dict[Line, int]] = defaultdict(dict)  # and when
        for moment, line in enumerate(log.lines):
            self.ran[owners[moment]].setdefault(line, moment)
        self.read: dict[Visit | None, set[Vertex]] = defaultdict(set)
        for moment, cell in log.reads:
            self.read[owners[moment]].add(cell)
        lines = {line for visit in visits for line in self.ran[visit]}
        frontiers = {visit.container for visit in visits}
        fed = {log.names[each] for each in frontiers if each}
        self.loops = {line for line in lines if _moves_on(line, recursive, fed)}
        # What a visit off the board does, or every visit does, is no sign of entering.
        outside = [v for v in visits if v.vertex not in picture and not v.children]
        self.refusals = {log.lines[v.ended] for v in outside if v.ended is not None}
        self.refusals |= self.walls(visits)
        idle = {line for visit in outside for line in self.ran[visit]}
        if len(visits) > 1:
            idle |= lines.intersection(*(self.ran[visit] for visit in visits))
        self.work = {line for line in lines - idle if _has_effect(line)}
        self.says_yes = any(visit.result is True for visit in visits)
        self.kept: dict[str, set[Line]] = defaultdict(set)  # text stored or yielded
        for edit in log.edits:
            is_added = edit.is_on and not edit.is_initial
            if is_added and type(edit.key) is str and owners[edit.moment]:
                self.kept[edit.key.lower()].add(log.lines[edit.moment])
        self.known = {word.lower(): word for word in words.answer or ()} | words.by_text
        self.answer = {word.lower() for word in words.answer or ()}

    def walls(self, visits: list[Visit]) -> set[Line]:
        """The lines that end the visits to one kind of tile, which is never crossed."""
        if not isinstance(board := self.picture, Board):
            return set()
        crossed = {board[v.vertex] for v in visits if v.children and v.vertex in board}
        ends: dict[Line, set[Vertex]] = defaultdict(set)
        for visit in visits:
            if visit.ended is not None and visit.vertex in board:
                ends[self.log.lines[visit.ended]].add(visit.vertex)
        tiles = {
            line: {board[c] for c in ends[line]} for line in ends if len(ends[line]) > 1
        }
        return {
            line
            for line in tiles
            if len(tiles[line]) == 1 and not tiles[line] & crossed
        }

    def enters(self, visit: Visit, spelled: str, is_used: bool) -> bool:
        """Did it get past its guards? `spelled` is the text of the path with it."""
        ran = self.ran[visit].keys()
        if visit.children or visit.kind == "waiting" or not ran.isdisjoint(self.loops):
            return True
        if visit.vertex not in self.picture:
            # A negative index reads a tile too, and the search may succeed on it.
            is_read = visit.vertex in self.read[visit] and min(visit.vertex) < 0
            return is_read and bool(self.words.given) and self.succeeded(visit)
        if visit.ended is None or (visit, visit.vertex) in self.marks.made:
            return True
        if self.looks_round(visit) or self.keeps(visit, spelled):
            return True
        if self.words.given:
            return self.succeeded(visit)
        is_refused = is_used or self.log.lines[visit.ended] in self.refusals
        return not is_refused and (
            self.succeeded(visit) or not ran.isdisjoint(self.work)
        )

    def looks_round(self, visit: Visit) -> bool:
        """Did it read a neighbour that is not on its path, as a dead end does?"""
        others = self.read[visit] - {visit.vertex}
        above = visit.parent
        while others and above:
            others, above = others - {above.vertex}, above.parent
        return len(others) > 1

    def succeeded(self, visit: Visit) -> bool:
        return bool(visit.result) and visit.result not in (inf, -inf, -1)

    def only_reports(self, visit: Visit, above: str) -> bool:
        """Is this a call past the end of the word, made only to say "found"?"""
        if visit.children or not (self.words.given and self.succeeded(visit)):
            return False
        if self.read[visit] or not self.ran[visit].keys().isdisjoint(self.loops):
            return False
        if visit.vertex not in self.read[visit.parent]:
            return True
        return self.is_word(above) and not self.is_word(self.spelled(visit, above))

    def spelled(self, visit: Visit, above: str) -> str:
        """The text of the path, with the tile of `visit` if it has one."""
        if isinstance(self.picture, Board) and visit.vertex in self.picture:
            return above + self.picture[visit.vertex].lower()
        return above

    def is_word(self, text: str) -> bool:
        return not self.words.by_text.keys().isdisjoint({text, text[::-1]})

    def keeps(self, visit: Visit | None, text: str) -> int | None:
        """The moment at which `visit` ran a line that stores `text` as a word."""
        if text in self.known if self.known else len(text) > 1:
            for line in self.kept.get(text, set()) & self.ran[visit].keys():
                return self.ran[visit][line]
        return None

    def finds(self, visit: Visit, text: str) -> int | None:
        """The moment at which the code takes `text`, spelled by `visit`, for a word."""
        # A word may be stored by the next call, or by the caller just before.
        for near in visit, *visit.children, *filter(None, [visit.parent]):
            if moment := self.keeps(near, text):
                return moment
        if text in self.kept:
            return None
        if self.succeeded(visit) or any(map(self.succeeded, visit.children)):
            reports = [child for child in visit.children if self.succeeded(child)]
            if self.is_word(text) and all(self.only_reports(c, text) for c in reports):
                return (reports[0] if reports else visit).ended
        return visit.ended if text in self.answer and not self.says_yes else None


def _moves_on(line: Line, recursive: set[str], frontiers: set[str]) -> bool:
    """Does `line` head a loop that calls the search again, or feed its frontier?"""
    if line.names & frontiers and line.names & {"extend", "+="}:
        return True
    onward = recursive | frontiers | {"neighbours"}
    return line.is_header and any(each.names & onward for each in line.loop)


def _has_effect(line: Line) -> bool:
    return line.has_effect or not line.names.isdisjoint(ALTERING - {"+=", "-=", "|="})
