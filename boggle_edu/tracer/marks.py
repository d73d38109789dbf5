"""Finding when each cell or vertex was marked as used."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from boggle_edu.board import Board
from boggle_edu.graph import Graph, Vertex
from boggle_edu.tracer.log import Alteration, Container
from boggle_edu.tracer.on_board import numberings_of
from boggle_edu.tracer.visits import Reading, Visit, VisitTree

MAX_SAMPLED = 200  # additions to a container, to see if they are marks


@dataclass(slots=True)
class MarkSpan:
    container: Container
    began: int
    ended: float


class Marks:
    """A variable holds marks if the code consults it, and adds to it where it goes."""

    def __init__(self, search: VisitTree, picture: Board | Graph):
        self.search = search
        self.readings: list[Reading] = [lambda key: key]
        if isinstance(picture, Board):
            self.readings = [each.cell for each in numberings_of(search.log, picture)]
        self.near: set[tuple[Visit | None, Vertex]] = set()  # its own, or a child's
        for visit in search.visits:
            self.near |= {(visit, visit.vertex), (visit.parent, visit.vertex)}
        self.queued = {put.key for put in search.puts}
        self.made: set[tuple[Visit | None, Vertex]] = set()  # who marked what
        self.spans: list[dict[Vertex, list[MarkSpan]]] = []  # for each variable
        by_name: dict[str, list[Alteration]] = defaultdict(list)
        for alteration in search.log.alterations:
            if alteration.container.consulted:
                by_name[alteration.container.name].append(alteration)
        for alterations in by_name.values():
            added = [each for each in alterations if each.is_on and not each.is_initial]
            if reading := self.reading_of(added):
                self.spans.append(self.spans_of(alterations, reading))
                self.made |= {(search.owners[a.moment], reading(a.key)) for a in added}

    def is_table(self, added: list[Alteration]) -> bool:
        """Was it only filled before the search, and not with the first frontier?"""
        start = self.search.visits[0].began
        seeds = (put.key for put in self.search.puts if put.moment < start)
        return added[-1].moment < start and not {a.key for a in added} <= set(seeds)

    def reading_of(self, added: list[Alteration]) -> Reading | None:
        """How at least half the keys name a vertex at hand, or one that waits."""
        if not added or self.is_table(added):
            return None
        owners, end = self.search.owners, _last_moment(self.search.visits[-1])
        # What is written after the search, as by a sweep of the board, has no say.
        sample = [a for a in added[:MAX_SAMPLED] if a.moment <= end or owners[a.moment]]

        def agreement(reading: Reading) -> int:
            return sum(
                (owners[each.moment], vertex) in self.near or each.key in self.queued
                for each in sample
                if (vertex := reading(each.key)) is not None
            )

        best = max(self.readings, key=agreement)
        return best if 2 * agreement(best) >= len(sample) > 0 else None

    def spans_of(
        self, alterations: list[Alteration], reading: Reading
    ) -> dict[Vertex, list[MarkSpan]]:
        spans: dict[Vertex, list[MarkSpan]] = defaultdict(list)
        ends = self.ends_of(alterations)
        for moment, container, key, is_on, _ in alterations:
            marks = spans[reading(key)]
            if is_on:
                marks.append(MarkSpan(container, moment, ends[container]))
            elif marks:
                marks[-1].ended = moment
        return spans

    def ends_of(self, alterations: list[Alteration]) -> dict[Container, float]:
        """When one name has many containers in turn, each one's marks go with it."""
        makers: dict[Container, Visit | None] = {}
        for each in alterations:
            makers.setdefault(each.container, self.search.owners[each.moment])
        ends = {c: max(c.consulted[-1], _last_moment(makers[c])) for c in makers}
        is_passed_down = any(maker and maker.parent for maker in makers.values())
        if is_passed_down and len(makers) > 1:  # Each call has a copy of its own.
            return ends
        # There is one for each start. It outlasts that visit, and the last one stays.
        return {c: end + 1 for c, end in ends.items()} | {[*makers][-1]: inf}

    def until(self, vertex: Vertex, moment: int) -> float:
        """When the latest mark on `vertex`, as of `moment`, is cleared. -1 if none."""
        return max((mark.ended for mark in self.latest(vertex, moment)), default=-1)

    def are_seen(self, visit: Visit, vertex: Vertex) -> bool:
        """Did `visit` look where `vertex` is marked? Two searches may take turns."""
        for mark in self.latest(vertex, visit.began):
            looks = mark.container.consulted
            index = bisect_left(looks, visit.began)
            if index < len(looks) and looks[index] <= _last_moment(visit):
                return True
        return False

    def latest(self, vertex: Vertex, moment: int) -> Iterator[MarkSpan]:
        """The last mark that each variable has put on `vertex`, as of `moment`."""
        for spans in self.spans:
            if index := bisect_right(spans[vertex], moment, key=lambda m: m.began):
                yield spans[vertex][index - 1]


def _last_moment(visit: Visit | None) -> float:
    if visit is None:
        return 0
    return inf if visit.ended is None else visit.ended
