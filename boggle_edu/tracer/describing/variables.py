"""The text of each variable at each moment, written once the run is over."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from boggle_edu.display.playback.facts import GLOBAL, Change
from boggle_edu.runner.code import nested_code
from boggle_edu.runner.history.captured import Captured, Tracked, tracked_in
from boggle_edu.runner.history.text import text_at
from boggle_edu.runner.linked import ATOMS
from boggle_edu.tracer.observing.log import Log, ObservedCall, Variables

MAX_WRITTEN = 60_000  # texts of containers, before variables are no longer shown

Key = tuple[int, str]  # the owner of a variable, and its name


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
        self.values: dict[Key, Captured] = {}  # of the variables that are on show
        self.texts: dict[Key, str] = {}  # as they were last written
        self.listed: dict[ObservedCall, set[Key]] = {}  # the variables of each call
        self.latest_scope: Variables | None = None
        self.changed: dict[int, set[Tracked]] = {}  # the objects, at each moment
        for each in log.tracker.objects:
            for moment in each.moments:
                self.changed.setdefault(moment, set()).add(each)
        updates: dict[int, list[ObservedCall]] = {}  # those read at each moment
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
        """Add the changes at `moment`, when the variables of `calls` were read."""
        stale: dict[Key, None] = {}
        for call in calls:
            if (scope := call.scope_at(moment)) is self.latest_scope:
                continue
            self.latest_scope = scope
            own = dict(self.owned(call, scope))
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

    def owned(
        self, call: ObservedCall, scope: Variables
    ) -> Iterator[tuple[Key, Captured]]:
        """The variables of `call`, less those that one of its callers lists."""
        code = call.code
        local = {*code.co_varnames, *code.co_cellvars, *code.co_freevars}
        above = self.log.visible[call.began - 1] if call.caller else {}
        is_same_self = "self" in scope and scope["self"] is above.get("self")
        for name, value in scope.items():
            is_field = name.startswith("self.")
            is_borrowed = is_same_self if is_field else name in code.co_freevars
            if name != "self" and not (is_borrowed and name in above):
                owner = call.number if is_field or name in local else GLOBAL
                yield (owner, name), value

    def _is_shared(self, key: Key) -> bool:
        """Does the variable go in the stack's top line, since every call can use it?"""
        owner, name = key
        if owner == GLOBAL:
            return True
        call = self.log.calls[owner]
        if name.startswith("self."):
            return not call.caller and call.code not in self.log.recursive
        named = (code for code in nested_code(call.code) if code.co_name[0] != "<")
        inner = (code for code in named if code is not call.code)
        return self.counts[call.code] == 1 and any(name in c.co_freevars for c in inner)
