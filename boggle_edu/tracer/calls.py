"""The run as calls and returns."""

from collections.abc import Iterator

from boggle_edu.steps import Call, Return, Step
from boggle_edu.tracer.log import Log, LoggedCall


def fold_helpers(log: Log) -> None:
    """Keep the recursive calls, those that lead to them, and the outermost."""
    recurring = {call for call in log.calls if call.function in log.recursive}
    for call in reversed(log.calls):
        if call in recurring and call.caller:
            recurring.add(call.caller)
    inside: set[LoggedCall | None] = set()  # the calls that are kept, and their helpers
    for call in log.calls:
        is_named = not call.function.startswith("<") or call.function in log.recursive
        is_inner = call.caller in inside
        call.is_helper = not is_named or (is_inner and call not in recurring)
        if is_inner or not call.is_helper:
            inside.add(call)
    if not inside:
        log.calls[0].is_helper = False


def call_steps(calls: list[LoggedCall]) -> Iterator[tuple[Step, int]]:
    """A `Call` for each of `calls` and a `Return` if it ended, with their moments."""
    waiting: list[LoggedCall] = []
    for call in [*calls, None]:
        while waiting and (ended := waiting[-1].ended) is not None:
            if call and ended >= call.began:
                break
            done = waiting.pop()
            text = done.result or f"<raised {type(done.error).__name__}>"
            yield Return(text), ended
        if call:
            waiting.append(call)
            yield Call(call.function, call.arguments), call.began
