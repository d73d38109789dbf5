"""What came of each visit: was it entered, or turned away and why?

Each verdict rests on what the visit did, never on what it should have done.
"""

from collections import defaultdict

from boggle_edu.board import Board
from boggle_edu.graph import Graph, Vertex
from boggle_edu.steps import Reason
from boggle_edu.tracer.bytecode import CodeLine
from boggle_edu.tracer.finds import Finds
from boggle_edu.tracer.marks import Marks
from boggle_edu.tracer.visits import Visit, VisitTree


class Verdicts:
    def __init__(self, search: VisitTree, picture: Board | Graph):
        self.search, self.picture, self.words = search, picture, search.log.words
        self.marks, self.finds = Marks(search, picture), Finds(search)
        ran = [set(search.ran[visit]) for visit in search.visits]
        # What every visit does, such as counting the calls, is no sign of entering.
        idle = set.intersection(*ran) if len(ran) > 1 else set()
        self.work = {line for line in set.union(*ran) - idle if line.has_effect}
        self.refusals = self.refusing_lines()
        moves = {
            (self.tile(visit.parent.vertex), self.tile(visit.vertex))
            for visit in search.visits
            if visit.parent and visit.children and not self.words.given
        }
        self.rises = bool(moves) and all(_is_larger(b, a) for a, b in moves)
        self.keeps_to_one_tile = bool(moves) and all(a == b for a, b in moves)

    def refusing_lines(self) -> set[CodeLine]:
        """Those that end a move back to a mark, off the board or into a wall."""
        visits, lines = self.search.visits, self.search.log.lines
        crossed = {"", *(self.tile(visit.vertex) for visit in visits if visit.children)}
        ends: dict[CodeLine, set[Vertex]] = defaultdict(set)
        for visit in visits:
            if visit.ended is not None:
                back = visit.parent and visit.parent.parent
                is_back = back and back.vertex == visit.vertex and not visit.children
                is_barred = is_back and self.marks.are_seen(visit, visit.vertex)
                ends[lines[visit.ended]].add(None if is_barred else visit.vertex)

        def refuses(vertices: set[Vertex]) -> bool:
            tiles = set(map(self.tile, vertices))
            is_wall = len(vertices) > len(tiles) == 1 and not tiles <= crossed
            return is_wall or any(vertex not in self.picture for vertex in vertices)

        return {line for line in ends if refuses(ends[line])}

    def enters(self, visit: Visit, text: str, is_used: bool) -> bool:
        """Did it get past its guards? `text` is what the path spells with it."""
        search = self.search
        if visit.children or visit.kind == "waiting" or search.reaches_its_loop(visit):
            return True
        if visit.vertex not in self.picture:
            # A negative index reads a tile too, and the search may succeed on it.
            is_read = visit.vertex in search.reads[visit]
            return is_read and bool(self.words.given) and visit.succeeded
        if visit.ended is None or (visit, visit.vertex) in self.marks.made:
            return True
        if self.looks_round(visit) or self.finds.stored_at(visit, text):
            return True
        if self.words.given:
            return visit.succeeded
        if is_used or search.log.lines[visit.ended] in self.refusals:
            return False
        return visit.succeeded or not self.work.isdisjoint(search.ran[visit])

    def looks_round(self, visit: Visit) -> bool:
        """Did it read neighbours that are not on its path, as a dead end does?"""
        others = set(self.search.reads[visit])
        above: Visit | None = visit
        while others and above:
            others.discard(above.vertex)
            above = above.parent
        return len(others) > 1

    def reason(self, visit: Visit, last: Vertex, above: str, is_used: bool) -> Reason:
        """One of our reasons, if it is true. The path spells `above` up to `last`."""
        tile, last_tile = self.tile(visit.vertex), self.tile(last)
        if not self.words.given and _gives_the_answer(visit):
            return Reason.OTHER
        if last_tile and self.rises and not _is_larger(tile, last_tile):
            return Reason.NOT_LARGER
        if is_used:
            return Reason.USED
        if last_tile and self.keeps_to_one_tile and tile != last_tile:
            return Reason.WRONG_LETTER
        if self.words.has_prefix(above) and not self.words.has_prefix(above + tile):
            is_one_word = len(self.words.given) == 1
            return Reason.WRONG_LETTER if is_one_word else Reason.NO_PREFIX
        return Reason.OTHER

    def tile(self, vertex: Vertex) -> str:
        """The tile at `vertex`, or nothing if it is off the board or in a graph."""
        if isinstance(self.picture, Board) and vertex in self.picture:
            return self.picture[vertex]
        return ""


def _gives_the_answer(visit: Visit) -> bool:
    """Did each call above it try no more, and hand its result on? That is no skip."""
    if visit.result is None or visit.parent is None:
        return False
    while above := visit.parent:
        if above.children[-1] is not visit or above.result != visit.result:
            return False
        visit = above
    return True


def _is_larger(tile: str, other: str) -> bool:
    are_numbers = all(each.lstrip("-").isdecimal() for each in (tile, other))
    return int(tile) > int(other) if are_numbers else tile > other
