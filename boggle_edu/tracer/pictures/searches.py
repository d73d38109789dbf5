"""What might be a search: the calls of a recursive function, or a frontier's items.

A frontier is a stack, a queue or a heap from which the code takes items. A call or an
item is a *visit*. Its parent is the visit that made the call, or that was last taken
when the item went on.
"""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from boggle_edu.display.playback.facts import History
from boggle_edu.runner.history.captured import Captured, base_of, items_at
from boggle_edu.tracer.observing.log import Log, ObservedCall, Variables
from boggle_edu.tracer.pictures.bindings import Bindings

ITEM = ""  # the name under which a frontier's visit holds its item


@dataclass(eq=False, slots=True)
class Visit:
    values: Variables  # a call's arguments, or the item
    parent: "Visit | None"
    began: int  # the moment of the call, or at which the item went on
    call: ObservedCall | None = None
    taken: int | None = None  # the moment at which the item came off


@dataclass(eq=False)
class Search:
    name: str  # of the function, or of the frontier
    visits: list[Visit] = field(default_factory=list)
    history: History[Captured] = field(default_factory=list)  # of a frontier

    @property
    def is_frontier(self) -> bool:
        return bool(self.history)


def recursions(log: Log) -> Iterator[Search]:
    """A search for each function that may call itself, earliest first."""
    searches = {code: Search(code.co_name) for code in log.may_recurse}
    nearest: dict[ObservedCall | None, Visit | None] = {None: None}
    for call in log.calls:
        visit = nearest[call.caller]
        if search := searches.get(call.code):
            visit = Visit(call.values, visit, call.began, call)
            search.visits.append(visit)
        nearest[call] = visit
    yield from sorted(searches.values(), key=lambda search: search.visits[0].began)


def frontiers(log: Log, bindings: Bindings) -> Iterator[Search]:
    """A search for each list or deque from which a line takes an item."""
    taking = {m for m, ran in enumerate(log.ran) if ran and ran.takes}
    taking = {m for m in taking if log.call_at(m).code not in log.recursive}
    for name, history in bindings.items() if taking else ():
        values = bindings.values_of(name)
        lists = [value for value in values if base_of(value) in (list, deque)]
        if any(taking.intersection(each.moments[1:]) for each in lists):
            search = _follow(log, Search(name, [], [*bindings.states(history)]), taking)
            if any(visit.taken for visit in search.visits):
                yield search


def _follow(log: Log, search: Search, taking: set[int]) -> Search:
    """Compare the frontier with itself at each change, to see what came and went."""
    waiting: dict[Captured, deque[Visit]] = {}
    latest, frontier, before = None, None, list[Captured]()
    for moment, value in search.history:
        if base_of(value) not in (list, deque):  # The name is out of reach for now.
            continue
        if value is not frontier:
            waiting, frontier, before = {}, value, []
        now = list(items_at(value, moment).values())
        if latest and not _is_being_expanded(log, latest, moment):
            latest = None
        is_from_the_end = now == before[: len(now)]
        for item in (Counter(before) - Counter(now)).elements():
            visit = waiting[item].pop() if is_from_the_end else waiting[item].popleft()
            if moment in taking:
                visit.taken, latest = moment, visit
        for item in (Counter(now) - Counter(before)).elements():
            search.visits.append(Visit({ITEM: item}, latest, moment))
            waiting.setdefault(item, deque()).append(search.visits[-1])
        before = now
    return search


def _is_being_expanded(log: Log, visit: Visit, moment: int) -> bool:
    """Is the loop that took `visit` still running, if a loop took it?"""
    assert visit.taken
    call, taker, ran = log.call_at(visit.taken), log.ran[visit.taken], log.ran[moment]
    if not (taker and taker.inside):
        return True
    if log.call_at(moment) is call:
        return ran is not None and ran.place[1] in taker.inside
    return call.ended is None or moment < call.ended
