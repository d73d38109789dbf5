"""Mistakes that we observe, by running the failing case again under a tracer."""

import ast
import linecache
from collections.abc import Iterator
from types import CodeType, FrameType
from typing import Any

from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles

OBSERVED_BUDGET = 20_000  # lines


def writes_on_a_shared_row(trial: Trial) -> bool:
    """Does it change a row that is in some list more than once?"""
    rows: dict[int, tuple[list[Any], list[Any]]] = {}
    changed: list[object] = []

    def on_event(frame: FrameType, event: str, value: object) -> None:
        for table in variables(frame).values():
            if type(table) is list and len(table) > 1 and table[0] is table[1]:
                row = table[0]
                if type(row) is list and id(row) not in rows:
                    rows[id(row)] = row, row.copy()
        changed.extend(row for row, before in rows.values() if row != before)

    trial.runs.observe(trial.case, OBSERVED_BUDGET, on_event)
    return bool(changed)


def drops_a_true(trial: Trial) -> bool:
    """Does a function call itself, get True back, and still not return True?"""
    given_true: set[FrameType] = set()
    dropped = []

    def on_event(frame: FrameType, event: str, value: object) -> None:
        if event != "return":
            return
        if value is True:
            given_true.update(f for f in callers(frame) if f.f_code is frame.f_code)
        elif frame in given_true and (value is None or value is False):
            dropped.append(frame)

    trial.runs.observe(trial.case, OBSERVED_BUDGET, on_event)
    return bool(dropped)


def abandons_a_loop(trial: Trial) -> bool:
    """When a call in a loop fails, does its caller fail too, and try nothing else?"""
    recursive = recursive_functions(trial)
    untried: dict[FrameType, int | None] = {}  # the `for` line to go back to
    abandoned = []

    def on_event(frame: FrameType, event: str, value: object) -> None:
        if event == "line" and untried.get(frame) == frame.f_lineno:
            del untried[frame]
        has_failed = value is False or (value is None and not trial.got)
        if event == "return" and has_failed:
            abandoned.append(untried.get(frame) is not None)
            if frame.f_code in recursive and (caller := frame.f_back):
                untried[caller] = _loop_around(caller)

    trial.runs.observe(trial.case, OBSERVED_BUDGET, on_event)
    return any(abandoned)


def _loop_around(frame: FrameType) -> int | None:
    """The first line of the innermost `for` whose body `frame` is running."""
    code = frame.f_code
    tree = ast.parse("".join(linecache.getlines(code.co_filename)))
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.For)]
    lines = [
        loop.lineno
        for loop in loops
        if code.co_firstlineno < loop.lineno < frame.f_lineno
        and frame.f_lineno <= (loop.body[-1].end_lineno or 0)
    ]
    return max(lines, default=None)


def steps_below_zero(trial: Trial) -> bool:
    """Does it work on a row or column of -1, which Python takes to be the last?"""
    name, grid = next(iter(trial.case.items()))
    wrapped = []

    class Row(list[Any]):
        def __getitem__(self, index: Any) -> Any:
            wrapped.append(isinstance(index, int) and index < 0)
            return super().__getitem__(index)

    trial.runs.run(trial.case | {name: Row(map(Row, grid))}, OBSERVED_BUDGET)
    return trial.answered and any(wrapped)


def marks_with_a_letter(trial: Trial) -> bool:
    """Does it write over a tile with some other letter?"""
    written = []

    class Row(list[Any]):
        def __setitem__(self, index: Any, tile: Any) -> None:
            written.append(
                isinstance(tile, str) and tile.isalpha() and tile != self[index]
            )
            super().__setitem__(index, tile)

    grid = list(map(Row, trial.case["grid"]))
    trial.runs.run(trial.case | {"grid": grid}, OBSERVED_BUDGET)
    return bool(written) and written[0]  # Later writes may be putting tiles back.


def spells_dead_ends(trial: Trial) -> bool:
    """Does it spell on and on, far past any letters that a word starts with?"""
    tiles = "".join(map("".join, trial.case["grid"]))
    prefixes = oracles.prefixes(trial.case["words"])
    texts: set[str] = set()

    def on_event(frame: FrameType, event: str, value: object) -> None:
        own = frame.f_locals.values()
        texts.update(
            text[: len(tiles) + 1].lower() for text in own if type(text) is str
        )

    trial.runs.observe(trial.case, OBSERVED_BUDGET, on_event)
    spelt = [text for text in texts if len(text) > 3 and set(text) <= set(tiles)]
    dead = [text for text in spelt if text[:-2] not in prefixes]
    return len(dead) >= 5 and max(map(len, dead)) <= len(tiles)


def recursive_functions(trial: Trial) -> set[CodeType]:
    """The functions that are called again before they have returned."""
    found = set()

    def on_event(frame: FrameType, event: str, value: object) -> None:
        code = frame.f_code
        is_named = code.co_name.isidentifier()  # It is not a comprehension.
        if event == "call" and is_named and code in (f.f_code for f in callers(frame)):
            found.add(code)

    trial.runs.observe(trial.case, OBSERVED_BUDGET, on_event)
    return found


def variables(frame: FrameType) -> dict[str, Any]:
    """What the code of `frame` can name: its own variables, globals and attributes."""
    own = dict(frame.f_locals)
    used_globals = {name: frame.f_globals.get(name) for name in frame.f_code.co_names}
    attributes = getattr(own.get("self"), "__dict__", {})
    return (
        used_globals | own | {f"self.{name}": attributes[name] for name in attributes}
    )


def callers(frame: FrameType) -> Iterator[FrameType]:
    while caller := frame.f_back:
        yield (frame := caller)
