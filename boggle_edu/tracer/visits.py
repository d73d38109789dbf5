"""The parts of a run that might be a search: recursive calls, or a frontier's items."""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from boggle_edu.graph import Vertex
from boggle_edu.tracer.bytecode import Line, names_in
from boggle_edu.tracer.log import Call, Log, Take


@dataclass(eq=False)
class Visit:
    """The search's try at one vertex: a call, or an item while it is in hand."""

    sketches: tuple[Any, ...]  # of the arguments, or of the item
    call: Call
    offered: int  # the moment at which its parent made the call, or put the item on
    began: int
    ended: int | None  # None if the run ended first
    kind: str = "call"  # or "stack" or "queue"
    container: int = 0  # the id of its stack or queue
    result: Any = None
    vertex: Vertex = None
    parent: "Visit | None" = None
    children: "list[Visit]" = field(default_factory=list)


def link(visits: list[Visit], log: Log) -> list[Visit | None]:
    """Give each visit its parent and children. Say whose each moment is."""
    owners: list[Visit | None] = [None] * (log.now + 2)
    for visit in sorted(visits, key=lambda visit: visit.began):
        visit.parent, visit.children = owners[visit.offered], []
        if visit.parent:
            visit.parent.children.append(visit)
        end = log.now + 1 if visit.ended is None else visit.ended
        owners[visit.began : end + 1] = [visit] * (end + 1 - visit.began)
    return owners


def recursive_names(log: Log) -> set[str]:
    """The functions that can reach themselves, whether or not they did this time."""
    codes = {id(call.code): call.code for call in log.calls}.values()
    reach: dict[str, set[str]] = defaultdict(set)
    for code in codes:
        if not code.co_name.startswith(("<", "__")):
            reach[code.co_name] |= names_in(code) - set(code.co_cellvars)
    for middle in list(reach):
        for names in reach.values():
            names |= reach[middle] if middle in names else set()
    found = {name for name, names in reach.items() if name in names}
    nested = (c for c in log.calls if c.parent and c.parent.code is c.code)
    return found | {call.code.co_name for call in nested}


def searches(log: Log, recursive: set[str]) -> Iterator[list[Visit]]:
    """The visits of each recursive function, and of each loop that empties a list."""
    calls: dict[int, list[Visit]] = defaultdict(list)
    for call in log.calls:
        if call.code.co_name in recursive:
            began, ended = call.shown.began, call.shown.ended
            visit = Visit(call.sketches, call, began, began, ended, result=call.result)
            calls[id(call.code)].append(visit)
    yield from calls.values()
    takes: dict[Line, list[Take]] = defaultdict(list)
    for take in log.takes:
        line = log.lines[take.moment]
        if line.loop and log.running[take.moment].code.co_name not in recursive:
            takes[line].append(take)
    for line, taken in takes.items():
        if visits := _frontier(log, line, taken):
            yield visits


def _frontier(log: Log, line: Line, takes: list[Take]) -> list[Visit]:
    """An item is visited when it comes off. Its parent is the item that put it on."""
    containers = {take.container for take in takes}
    puts = [edit for edit in log.edits if edit.is_on and edit.container in containers]
    waiting: dict[tuple[int, Any], deque[int]] = defaultdict(deque)
    coming, visits = deque(puts), []
    for take in takes:
        while coming and coming[0].moment <= take.moment:
            put = coming.popleft()
            waiting[put.container, put.key].append(put.moment)
        moments = waiting[take.container, take.item] or deque([take.moment])
        offered = moments.pop() if take.is_newest else moments.popleft()
        visits.append(_in_hand(log, take, offered))
    owners = link(visits, log)
    later = [put.moment for put in puts if not put.is_initial]
    if any(owners[moment] for moment in later):
        return visits
    if any(log.lines[moment] in line.loop for moment in later):
        return _waiting_calls(log, containers) if takes[0].is_newest else []
    return [] if line.iterates else visits


def _in_hand(log: Log, take: Take, offered: int) -> Visit:
    """An item is in hand until its loop comes round again, or is left."""
    call, loop = log.running[take.moment], log.lines[take.moment].loop
    kind, began = "stack" if take.is_newest else "queue", min(take.moment + 1, log.now)
    visit = Visit((take.item,), call, offered, began, None, kind, take.container)
    for moment in range(began, log.end_of(call) + 1):
        line = log.lines[moment]
        if log.running[moment] is call and (line is loop[0] or line not in loop):
            visit.ended = max(began, moment - 1)
            return visit
    visit.ended, visit.result = call.shown.ended, call.result is not None
    return visit


def _waiting_calls(log: Log, containers: set[int]) -> list[Visit]:
    """On some stacks an item waits, as a call does, while others are searched."""
    visits: list[Visit] = []
    stacks: dict[int, list[Visit]] = defaultdict(list)
    for edit in log.edits:
        if edit.container in containers:
            stack, call = stacks[edit.container], log.running[edit.moment]
            if edit.is_on:
                began = min(edit.moment + (not edit.is_initial), log.now)
                ended = call.shown.ended
                visits.append(Visit((edit.key,), call, began, began, ended, "waiting"))
                stack.append(visits[-1])
            elif stack:
                stack.pop().ended = edit.moment
    return visits
