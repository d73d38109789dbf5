"""Faults that are seen at work, by running a failed trial again and looking on."""

from collections.abc import Iterator
from types import FrameType
from typing import Any

from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles

LOOKING_BUDGET = 20_000  # lines to look on for


def writes_on_a_shared_row(trial: Trial) -> bool:
    """Does it change a row that stands in some list more than once?"""
    rows: dict[int, tuple[list[Any], list[Any]]] = {}
    changed: list[object] = []

    def look(frame: FrameType, event: str, value: object) -> None:
        for table in _variables(frame):
            if type(table) is list and len(table) > 1 and table[0] is table[1]:
                row = table[0]
                if type(row) is list and id(row) not in rows:
                    rows[id(row)] = row, row.copy()
        changed.extend(row for row, before in rows.values() if row != before)

    trial.runs.observe(trial.case, LOOKING_BUDGET, look)
    return bool(changed)


def drops_a_true(trial: Trial) -> bool:
    """Does a function call itself, get True back, and still not return True?"""
    told: set[FrameType] = set()
    dropped = []

    def look(frame: FrameType, event: str, value: object) -> None:
        if event != "return":
            return
        if value is True:
            told.update(f for f in _callers(frame) if f.f_code is frame.f_code)
        elif frame in told and (value is None or value is False):
            dropped.append(frame)

    trial.runs.observe(trial.case, LOOKING_BUDGET, look)
    return bool(dropped)


def steps_below_zero(trial: Trial) -> bool:
    """Does it work on a row or column of -1, which Python takes to be the last?"""
    name, grid = next(iter(trial.case.items()))
    wrapped = []

    class Row(list[Any]):
        def __getitem__(self, index: Any) -> Any:
            wrapped.append(isinstance(index, int) and index < 0)
            return super().__getitem__(index)

    trial.runs.run(trial.case | {name: Row(map(Row, grid))}, LOOKING_BUDGET)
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
    trial.runs.run(trial.case | {"grid": grid}, LOOKING_BUDGET)
    return bool(written) and written[0]  # Later writes may be putting tiles back.


def spells_dead_ends(trial: Trial) -> bool:
    """Does it spell on and on, far past any letters that a word starts with?"""
    tiles = "".join(map("".join, trial.case["grid"]))
    hopeful = oracles.prefixes(trial.case["words"])
    texts: set[str] = set()

    def look(frame: FrameType, event: str, value: object) -> None:
        own = frame.f_locals.values()
        texts.update(
            text[: len(tiles) + 1].lower() for text in own if type(text) is str
        )

    trial.runs.observe(trial.case, LOOKING_BUDGET, look)
    spelt = [text for text in texts if len(text) > 3 and set(text) <= set(tiles)]
    dead = [text for text in spelt if text[:-2] not in hopeful]
    return len(dead) >= 5 and max(map(len, dead)) <= len(tiles)


def _variables(frame: FrameType) -> Iterator[object]:
    """What the code of `frame` can name: its own variables, globals and attributes."""
    own = frame.f_locals
    yield from own.values()
    yield from (frame.f_globals.get(name) for name in frame.f_code.co_names)
    yield from getattr(own.get("self"), "__dict__", {}).values()


def _callers(frame: FrameType) -> Iterator[FrameType]:
    while caller := frame.f_back:
        yield (frame := caller)
