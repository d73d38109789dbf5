"""Where the variables of each call point, in a picture."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from types import CodeType

from boggle_edu.display.playback.facts import History, Pointer, Pointers
from boggle_edu.tracer.observing.log import Log, ObservedCall
from boggle_edu.tracer.pictures.locators import Locator
from boggle_edu.tracer.pictures.overlays import Space


def pointers_in(
    space: Space,
    log: Log,
    locators: Mapping[CodeType, Sequence[Locator]],
    is_pointer: Callable[[object], bool],
) -> History[Pointers]:
    """A call points by its function's `locators`, and by what else `is_pointer`.

    A waiting call has just its first pointer, and none if a walk already shows it.
    """

    def held(call: ObservedCall, moment: int) -> Iterator[Pointer]:
        variables = call.scope_at(moment)
        own = [name for name, value in variables.items() if is_pointer(value)]
        own.sort(key=lambda name: name not in call.values)  # parameters first
        plain = map(Locator.of, own)
        for locator in dict.fromkeys([*locators.get(call.code, ()), *plain]):
            spot = locator.spot(variables, moment)
            if len(locator.terms) == 1:  # Two terms are a row and a column already.
                spot = space.locate(spot, moment)
            if spot is not None:
                yield Pointer(spot, locator.label)

    # For each call, the pointers of its callers, and its own as they last stood.
    waiting: dict[ObservedCall | None, tuple[Pointer, ...]] = {None: ()}
    latest: dict[ObservedCall, list[Pointer]] = {}
    history: History[Pointers] = []
    changes = {moment for each in log.tracker.objects for moment in each.moments}
    scope = None
    for moment in log.detailed:
        call = log.call_at(moment)
        was, scope = scope, call.scope_at(moment)
        if scope is was and moment not in changes:
            continue
        if call not in waiting:
            waiting[call] = waiting[call.caller]
            if call.caller and call.caller.code in log.recursive and not space.walks:
                waiting[call] += tuple(held(call.caller, moment))[:1]
        running = list(held(call, moment))
        if call.code not in log.recursive:  # The last to move comes first.
            before = latest.get(call, [])
            running.sort(key=lambda each: before.index(each) if each in before else -1)
            latest[call] = running
        pointers = Pointers(tuple(running), waiting[call])
        if not history or pointers != history[-1][1]:
            history.append((moment, pointers))
    return history
