"""How each call is written: which arguments it shows, and whether it is folded away."""

from collections import Counter
from collections.abc import Collection
from types import CodeType

from boggle_edu.runner.history.captured import Captured, Tracked, base_of
from boggle_edu.runner.history.text import BRIEF, text_at
from boggle_edu.tracer.observing.log import DETAILED_MOMENTS, Log, ObservedCall

SHORT = 28  # characters, for an argument in a sentence
SAMPLE = 200  # calls by which the variables of a summary are chosen
MAX_SHARED = 2  # variables in a call's summary, besides its arguments


def mark_helpers(log: Log) -> None:
    """Fold away the calls that lead to no recursion, if any others do.

    With no recursion, only lambdas and methods such as `__init__` are folded.
    """
    leading = set(log.recursive)
    for call in reversed(log.calls):
        if call.code in leading and call.caller:
            leading.add(call.caller.code)
    for call in log.calls:
        call.is_helper = _is_helper(call, leading, has_recursion=bool(log.recursive))


def _is_helper(call: ObservedCall, leading: set[CodeType], has_recursion: bool) -> bool:
    """`leading` has the functions that lead to a recursion."""
    caller, is_lambda = call.caller, call.function == "<lambda>"
    if not caller and is_lambda:  # It is only there to call the real function.
        return True
    if call.code in leading:
        return False
    if is_lambda or call.function.startswith("__"):
        return True
    if not caller or (caller.function == "<lambda>" and not caller.caller):
        return False
    return has_recursion or caller.is_helper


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
    """Does the argument `name` differ between `calls`, in a way that is worth room?"""
    if len(calls) == 1:
        return True
    values = {call.values.get(name) for call in calls}
    texts = {_short(call.arguments.get(name, "")) for call in calls}
    if len(texts) == 1 or all(value in drawn for value in values):
        return False
    return len(values) > 1 or not _is_nested(max(texts))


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
