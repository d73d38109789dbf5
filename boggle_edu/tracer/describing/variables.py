"""The texts of the calls and their variables, written once the run is over."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from types import CodeType

from boggle_edu.display.playback.facts import GLOBAL, Change
from boggle_edu.runner.code import nested_code
from boggle_edu.runner.history.text import text_at
from boggle_edu.runner.history.tracker import Captured, Tracked, base_of, tracked_in
from boggle_edu.runner.linked import ATOMS
from boggle_edu.tracer.observing.log import DETAILED_MOMENTS, Log, ObservedCall

BRIEF = 40  # characters, for an argument or a result
MAX_WRITTEN = 60_000  # texts of containers, before variables are no longer shown
SHORT = 28  # characters, for an argument in a sentence
SAMPLE = 200  # calls by which the variables of a summary are chosen
MAX_SHARED = 2  # variables in a call's summary, besides its arguments

Key = tuple[int, str]  # the owner of a variable, and its name


def mark_helpers(log: Log) -> None:
    """Fold away the calls that lead to no recursion, if any others do.

    With no recursion, only lambdas and methods such as `__init__` are folded.
    """
    leading = set(log.recursive)
    for call in reversed(log.calls):
        if call.code in leading and call.caller:
            leading.add(call.caller.code)
    for call in log.calls:
        is_minor = call.function[:2] == "__" or call.function == "<lambda>"
        is_top = not call.caller or (
            call.caller.function == "<lambda>" and not call.caller.caller
        )
        is_aside = bool(log.recursive) and not is_top
        is_inside = not is_top and call.caller is not None and call.caller.is_helper
        call.is_helper = call.code not in leading and (
            is_minor or is_aside or is_inside
        )
        call.is_helper |= call.function == "<lambda>" and not call.caller


def write_calls(
    log: Log, drawn: Collection[Captured], spots: Collection[object]
) -> None:
    """Give each call its texts.

    The containers in `drawn` are shown elsewhere. The parameters named in `spots` say
    where a call is, so they are in its summary even if they never vary.
    """
    by_code: dict[CodeType, list[ObservedCall]] = {}
    for call in log.calls:
        by_code.setdefault(call.code, []).append(call)
        call.arguments = {
            name: _brief(value, call.began)
            for name, value in call.values.items()
            if name != "self"
        }
        if call.ended is not None and call.has_returned and not call.is_generator:
            call.result = text_at(call.returned, call.ended, BRIEF)
    for calls in by_code.values():
        sample = calls[:SAMPLE]
        own = [
            n for n in calls[0].arguments if n in spots or _sets_apart(n, sample, drawn)
        ]
        shared = _shared(sample, drawn)
        for call in calls:
            scope = call.scope_at(call.began)
            call.summary = {
                n: _short(call.arguments[n]) for n in own if n in call.arguments
            }
            call.shared = {
                n: _brief(scope[n], call.began) for n in shared if n in scope
            }


def _brief(value: Captured, moment: int) -> str:
    """Once the run is too long to read, only what is quick to write is written."""
    is_wanted = moment < DETAILED_MOMENTS or type(value) is not Tracked
    return text_at(value, moment, BRIEF) if is_wanted else "…"


def _short(text: str) -> str:
    """A sentence has no room for a large container. The stack shows it."""
    return f"{text[0]}…{text[-1]}" if len(text) > SHORT and text[0] in "[{(" else text


def _sets_apart(
    name: str, calls: list[ObservedCall], drawn: Collection[Captured]
) -> bool:
    if len(calls) == 1:
        return True
    values = {call.values.get(name) for call in calls}
    texts = {_short(call.arguments.get(name, "")) for call in calls}
    if len(values) == 1:
        return (
            len(texts) > 1 and values.isdisjoint(drawn) and not _is_nested(max(texts))
        )
    return len(texts) > 1 and not all(value in drawn for value in values)


def _shared(calls: list[ObservedCall], drawn: Collection[Captured]) -> list[str]:
    """The variables outside a function that change from a call to the one below."""
    changes = Counter[str]()
    for call in calls:
        if call.caller and call.caller.code is call.code:
            above = call.caller.scope_at(call.caller.began)
            for name, value in call.scope_at(call.began).items():
                if name in above and name not in call.values and value not in drawn:
                    text = text_at(value, call.began, BRIEF)
                    was = text_at(above[name], call.caller.began, BRIEF)
                    changes[name] += text != was and not _is_nested(text)
    # A list shows the order of the choices, so it comes before a set of the same.
    scope = calls[0].scope_at(calls[0].began)
    names = sorted(+changes, key=lambda name: base_of(scope.get(name)) is not list)
    return [name for name in names if name != "self"][:MAX_SHARED]


def _is_nested(text: str) -> bool:
    """A grid or a list of answers is too long for a call's box."""
    return text.startswith("[[")


def _may_hold(value: Captured, changed: set[Tracked], moment: int) -> bool:
    """Is `value` one of the objects that `changed`, or does it hold any object?"""
    for each in tracked_in([value]):
        contents = each.at(moment)
        held = [*contents.items, *contents.items.values()] if contents else []
        if each in changed or each.base is object or any(tracked_in(held)):
            return True
    return False


class VariableWriter:
    """Lists the `changes` to each variable, up to the moment where detail `ends`."""

    def __init__(self, log: Log):
        self.log, self.written = log, 0
        self.changes: list[Change] = []
        self.counts = Counter(call.code for call in log.calls)
        self.is_shared = cache(self._is_shared)
        self.values: dict[Key, Captured] = {}
        self.texts: dict[Key, str] = {}
        self.listed: dict[ObservedCall, set[Key]] = {}
        self.changed: dict[int, set[Tracked]] = {}  # the objects, at each moment
        for each in log.tracker.objects:
            for moment in each.moments:
                self.changed.setdefault(moment, set()).add(each)
        updates: dict[int, list[ObservedCall]] = {}
        for call in log.calls:
            for moment in dict.fromkeys(m for m, _ in call.scopes if m in log.detailed):
                updates.setdefault(moment, []).append(call)
        self.ends = len(log.detailed)
        for moment in log.detailed:
            if self.written > MAX_WRITTEN:
                self.ends = moment
                break
            self.write(moment, updates.get(moment, []))

    def write(self, moment: int, calls: list[ObservedCall]) -> None:
        stale: dict[Key, None] = {}
        for call in calls:
            own = dict(self.owned(call, moment))
            for key in sorted(self.listed.get(call, set()) - own.keys()):
                del self.values[key], self.texts[key]
                self.changes.append(Change(moment, *key, None, self.is_shared(key)))
            self.listed[call] = {key for key in own if key[0] == call.number}
            for key, value in own.items():
                if key not in self.values or self.values[key] is not value:
                    self.values[key], stale[key] = value, None
        if changed := self.changed.get(moment):
            for key, value in self.values.items():
                if type(value) not in ATOMS and _may_hold(value, changed, moment):
                    stale[key] = None
        for key in stale:
            value = self.values[key]
            self.written += type(value) not in ATOMS
            text = text_at(value, moment)
            if text != self.texts.get(key):
                self.texts[key] = text
                self.changes.append(Change(moment, *key, text, self.is_shared(key)))
        if (call := self.log.call_at(moment)).ended == moment:
            for key in self.listed.pop(call, ()):
                del self.values[key], self.texts[key]

    def owned(self, call: ObservedCall, moment: int) -> Iterator[tuple[Key, Captured]]:
        """The variables of `call`, less those that one of its callers lists."""
        code, scope = call.code, call.scope_at(moment)
        local = {*code.co_varnames, *code.co_cellvars, *code.co_freevars}
        above = self.log.visible[call.began - 1] if call.caller else {}
        is_same_self = "self" in scope and scope["self"] is above.get("self")
        for name, value in scope.items():
            is_field = name.startswith("self.")
            is_borrowed = is_same_self if is_field else name in code.co_freevars
            if name != "self" and not (is_borrowed and name in above):
                yield (
                    (call.number if is_field or name in local else GLOBAL, name),
                    value,
                )

    def _is_shared(self, key: Key) -> bool:
        owner, name = key
        if owner == GLOBAL:
            return True
        call = self.log.calls[owner]
        if name.startswith("self."):
            return not call.caller and call.code not in self.log.recursive
        inner = (
            c
            for c in nested_code(call.code)
            if c is not call.code and c.co_name[0] != "<"
        )
        return self.counts[call.code] == 1 and any(name in c.co_freevars for c in inner)
