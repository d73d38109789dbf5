"""The parts of a run that might be a search: recursive calls, or a frontier's items."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from types import CodeType
from typing import Literal

from boggle_edu.graph import Vertex
from boggle_edu.tracer.bytecode import CodeLine
from boggle_edu.tracer.log import Alteration, Container, Log, Take
from boggle_edu.tracer.snapshots import Frozen

Reading = Callable[[Frozen], Vertex]  # from a visit's values; None if it has no vertex


@dataclass(eq=False)
class Visit:
    """The search's try at one vertex: a call, or an item while it is in hand."""

    values: Frozen  # of the arguments, or of the item
    code: CodeType
    offered: int  # the moment at which its parent made the call, or put the item on
    began: int
    ended: int | None  # None if the run ended first
    result: Frozen = None
    kind: Literal["call", "stack", "queue", "waiting"] = "call"
    frontier: Container | None = None  # the stack or the queue that it came off
    parent: "Visit | None" = None
    children: "list[Visit]" = field(default_factory=list)
    reading: Reading = lambda _: None
    vertex: Vertex = None

    @property
    def succeeded(self) -> bool:
        return bool(self.result) and self.result not in (inf, -inf, -1)


class VisitTree:
    """Visits, joined into a tree. What happens outside them all belongs to None."""

    def __init__(self, visits: list[Visit], log: Log):
        self.visits, self.log = sorted(visits, key=lambda visit: visit.began), log
        self.frontiers = {visit.frontier for visit in visits if visit.frontier}
        self.owners: list[Visit | None] = [None] * (log.now + 2)  # of each moment
        for visit in self.visits:
            visit.parent, visit.children = self.owners[visit.offered], []
            if visit.parent:
                visit.parent.children.append(visit)
            end = len(self.owners) if visit.ended is None else visit.ended + 1
            self.owners[visit.began : end] = [visit] * (end - visit.began)

    @cached_property
    def reads(self) -> dict[Visit | None, dict[Vertex, int]]:
        """The cells that each visit read, and when it first did."""
        reads: dict[Visit | None, dict[Vertex, int]] = defaultdict(dict)
        for moment, cell in self.log.reads:
            reads[self.owners[moment]].setdefault(cell, moment)
        return reads

    @cached_property
    def ran(self) -> dict[Visit | None, dict[CodeLine, int]]:
        """The lines that each visit ran, and when it first did."""
        ran: dict[Visit | None, dict[CodeLine, int]] = defaultdict(dict)
        for moment, line in enumerate(self.log.lines):
            ran[self.owners[moment]].setdefault(line, moment)
        return ran

    @cached_property
    def puts(self) -> list[Alteration]:
        """Each time that an item was put on a frontier."""
        alterations = self.log.alterations
        return [a for a in alterations if a.is_on and a.container in self.frontiers]

    @cached_property
    def onward_lines(self) -> set[CodeLine]:
        """Those that head a loop that goes on searching, or extend a frontier."""
        frontiers = {frontier.name for frontier in self.frontiers}
        onward = self.log.recursive | frontiers | {"neighbours"}
        lines = set(self.log.lines)
        headers = [each for each in lines if each.is_header]
        loops = {each for each in headers if any(n.names & onward for n in each.loop)}
        feeds = {each for each in lines if each.names & frontiers}
        return loops | {each for each in feeds if each.names & {"extend", "+="}}

    @property
    def keeps_to_rows(self) -> bool:
        """Does each visit read along just one row, as in a matrix of edges?"""
        return all(len({row for row, _ in self.reads[v]}) <= 1 for v in self.visits)

    def reaches_its_loop(self, visit: Visit) -> bool:
        return not self.onward_lines.isdisjoint(self.ran[visit])


def possible_searches(log: Log) -> Iterator[VisitTree]:
    """That of each recursive function, and of each loop that empties a container."""
    calls: dict[int, list[Visit]] = defaultdict(list)
    for call in log.calls:
        if call.function in log.recursive:
            moments = call.began, call.began, call.ended
            visit = Visit(call.values, call.code, *moments, call.returned)
            calls[id(call.code)].append(visit)
    for visits in calls.values():
        yield VisitTree(visits, log)
    takes: dict[CodeLine, list[Take]] = defaultdict(list)
    for take in log.takes:
        line, call = log.lines[take.moment], log.running[take.moment]
        if line.loop and call.function not in log.recursive:
            takes[line].append(take)
    for line, taken in takes.items():
        if search := _search_of_loop(log, line, taken):
            yield search


def _search_of_loop(log: Log, line: CodeLine, takes: list[Take]) -> VisitTree | None:
    """The search whose items `line` takes, if they lead to more."""
    search = VisitTree(_taken_items(log, takes), log)
    fed = [put.moment for put in search.puts if not put.is_initial]
    if any(search.owners[moment] for moment in fed):
        return search
    if any(log.lines[moment] in line.loop for moment in fed):  # with no item in hand
        if not takes[0].is_newest:
            return None
        return VisitTree(_waiting_items(log, search.frontiers), log)
    return None if line.iterates else search  # A plain `for` is no search.


def _taken_items(log: Log, takes: list[Take]) -> list[Visit]:
    """An item is visited when it comes off. Its parent is the item that put it on."""
    coming = deque(each for each in log.alterations if each.is_on)
    waiting: dict[tuple[Container, Frozen], deque[int]] = defaultdict(deque)
    visits = []
    for take in takes:
        while coming and coming[0].moment <= take.moment:
            put = coming.popleft()
            waiting[put.container, put.key].append(put.moment)
        moments = waiting[take.container, take.item] or deque([take.moment])
        offered = moments.pop() if take.is_newest else moments.popleft()
        visits.append(_in_hand(log, take, offered))
    return visits


def _in_hand(log: Log, take: Take, offered: int) -> Visit:
    """An item is in hand until its loop comes round again, or is left."""
    call, loop = log.running[take.moment], log.lines[take.moment].loop
    began = min(take.moment + 1, log.now)
    visit = Visit((take.item,), call.code, offered, began, call.ended)
    visit.kind, visit.frontier = "stack" if take.is_newest else "queue", take.container
    for moment in range(began, (call.ended or log.now) + 1):
        line = log.lines[moment]
        if log.running[moment] is call and (line is loop[0] or line not in loop):
            visit.ended = max(began, moment - 1)
            return visit
    visit.result = call.returned is not None  # The function returned with it in hand.
    return visit


def _waiting_items(log: Log, containers: set[Container]) -> list[Visit]:
    """On some stacks an item waits, as a call does, while others are searched."""
    visits: list[Visit] = []
    stacks: dict[Container, list[Visit]] = {container: [] for container in containers}
    for moment, container, key, is_on, is_initial in log.alterations:
        if container in stacks and is_on:
            call = log.running[moment]
            began = moment if is_initial else min(moment + 1, log.now)
            visit = Visit((key,), call.code, began, began, call.ended, kind="waiting")
            stacks[container].append(visit)
            visits.append(visit)
        elif stacks.get(container):
            stacks[container].pop().ended = moment
    return visits
