"""Finding when each cell or vertex was marked as used."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from math import inf
from operator import attrgetter
from typing import Any

from boggle_edu.graph import Vertex
from boggle_edu.tracer.log import Edit, Log
from boggle_edu.tracer.readings import cell_in, layouts_of
from boggle_edu.tracer.visits import Visit


@dataclass(slots=True)
class Mark:
    container: int
    began: int
    ended: float


class Marks:
    """A container holds marks if the code consults it, and adds where it goes."""

    def __init__(self, log: Log, owners: list[Visit | None], on_board: bool):
        self.log, self.owners = log, owners
        self.near: dict[Visit | None, set[Vertex]] = defaultdict(set)
        for visit in filter(None, set(owners)):
            self.near[visit].add(visit.vertex)
            self.near[visit.parent].add(visit.vertex)
        frontiers = {visit.container for visit in self.near if visit}
        puts = [edit for edit in log.edits if edit.container in frontiers]
        self.waiting = {put.key for put in puts}
        self.made: set[tuple[Visit | None, Vertex]] = set()  # who marked what
        self.spans: list[dict[Vertex, list[Mark]]] = []  # for each variable
        named: dict[str, list[Edit]] = defaultdict(list)
        for edit in log.edits:
            if edit.container in log.consulted:
                named[log.names[edit.container]].append(edit)
        readings: list[Callable[[Any], Vertex]] = [lambda key: key]
        if on_board:
            readings = [partial(cell_in, layout) for layout in layouts_of(log)]
        start = next((moment for moment, owner in enumerate(owners) if owner), 0)
        seeds = {put.key for put in puts if put.moment < start}
        for edits in named.values():
            added = [edit for edit in edits if edit.is_on and not edit.is_initial]
            agreed = {r: self.agreement(added[:200], r) for r in readings}
            reading = max(readings, key=agreed.__getitem__)
            # What is only filled beforehand, and not with the seeds, is a table.
            is_live = any(e.moment >= start for e in added)
            is_seeded = added and seeds.issuperset(e.key for e in added)
            if (is_live or is_seeded) and agreed[reading] * 2 >= len(added[:200]):
                self.add(edits, reading)

    def agreement(self, edits: list[Edit], reading: Callable[[Any], Vertex]) -> int:
        """How many of `edits` name a vertex at hand, or one that waits its turn."""
        return sum(
            vertex in self.near[self.owners[edit.moment]] or edit.key in self.waiting
            for edit in edits
            if (vertex := reading(edit.key)) is not None
        )

    def add(self, edits: list[Edit], reading: Callable[[Any], Vertex]) -> None:
        spans: dict[Vertex, list[Mark]] = defaultdict(list)
        lasts: dict[int, float] = {}
        # When one name has many containers in turn, each one's marks go with it.
        *older, newest = dict.fromkeys(edit.container for edit in edits)
        for edit in edits:
            vertex, owner = reading(edit.key), self.owners[edit.moment]
            if edit.container not in lasts:
                used = self.log.consulted[edit.container][-1]
                is_own = owner and owner.parent  # as a copy made for one call is
                stays = not older or (edit.container == newest and not is_own)
                lasts[edit.container] = inf if stays else max(used, _last_moment(owner))
            if edit.is_on:
                spans[vertex].append(
                    Mark(edit.container, edit.moment, lasts[edit.container])
                )
                if not edit.is_initial:
                    self.made.add((owner, vertex))
            elif spans[vertex]:
                spans[vertex][-1].ended = edit.moment
        self.spans.append(spans)

    def until(self, vertex: Vertex, moment: int) -> float:
        """When the latest mark on `vertex`, as of `moment`, is cleared. -1 if none."""
        return max((mark.ended for mark in self.latest(vertex, moment)), default=-1)

    def are_seen(self, visit: Visit, vertex: Vertex) -> bool:
        """Did `visit` look where `vertex` is marked? Two searches may take turns."""
        for mark in self.latest(vertex, visit.began):
            looks = self.log.consulted[mark.container]
            index = bisect_left(looks, visit.began)
            if index < len(looks) and looks[index] <= _last_moment(visit):
                return True
        return False

    def latest(self, vertex: Vertex, moment: int) -> Iterator[Mark]:
        """The last mark that each variable has put on `vertex`, as of `moment`."""
        for spans in self.spans:
            if index := bisect_right(spans[vertex], moment, key=attrgetter("began")):
                yield spans[vertex][index - 1]


def _last_moment(visit: Visit | None) -> float:
    if visit is None:
        return 0
    return inf if visit.ended is None else visit.ended
