"""Marks that are never taken away, shown by taking them away.

That a set has grown does not show that it holds marks: it may only count visits. So
the code is run again, and each time a recursive call returns we undo its changes to
one variable. If that makes the answers right, what was left there was the mistake.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any

from boggle_edu.checker.trial import Trial
from boggle_edu.course.mistakes.from_trace import (
    OBSERVED_BUDGET,
    callers,
    recursive_functions,
    variables,
)

COLLECTIONS = (set, list, dict, defaultdict)
MOST_TILES = 6  # in a case that is run again to confirm


def leaves_marks(trial: Trial) -> bool:
    """Does it fail because calls leave cells behind, in a collection they all share?"""
    return _undoing_helps(trial, of_marks=True)


def remembers_failures(trial: Trial) -> bool:
    """Does it fail because calls leave more than a cell behind, such as (r, c, 2)?"""
    return _undoing_helps(trial, of_marks=False)


def _undoing_helps(trial: Trial, of_marks: bool) -> bool:
    runs, recursive = trial.runs, recursive_functions(trial)
    finder = _LeftBehind(recursive)
    runs.observe(trial.case, OBSERVED_BUDGET, finder.on_event)
    small = [c for c in runs.exercise.all_cases if _count_tiles(c) <= MOST_TILES]

    def helps(name: str, caller_marks: bool) -> bool:
        undo = _Undo(recursive, name, caller_marks).on_event
        cases = [trial.case, *small]
        return all(runs.observe(c, OBSERVED_BUDGET, undo).is_right for c in cases)

    names = [name for name, is_marks in finder.names.items() if is_marks == of_marks]
    return any(helps(name, False) or helps(name, True) for name in names)


def _count_tiles(case: dict[str, Any]) -> int:
    return sum(map(len, case["grid"]))


class _Copy:
    """What a collection held at one time. A table's rows are copied too."""

    def __init__(self, collection: Any):
        self.collection = collection
        rows = collection if type(collection) is list else []
        parts = [collection, *(row for row in rows if type(row) is list)]
        self.parts: list[tuple[Any, Any]] = [(part, part.copy()) for part in parts]

    def added(self) -> Iterator[object]:
        """The items and keys that are new, and the indexes that hold something else."""
        for part, old in self.parts:
            if type(part) is set:
                yield from part - old
            elif type(part) is list:
                yield from part[len(old) :]
                pairs = enumerate(zip(part, old, strict=False))
                yield from (index for index, (now, was) in pairs if now is not was)
            else:
                yield from (key for key in part if part[key] is not old.get(key))

    def restore(self) -> None:
        for part, old in self.parts:
            part.clear()
            if type(part) is list:
                part.extend(old)
            else:
                part.update(old)


@dataclass
class _LeftBehind:
    """Finds the variables in which a recursive call leaves cells as it returns."""

    recursive: set[CodeType]
    names: dict[str, bool] = field(default_factory=dict)  # are they plain marks?
    copies: dict[tuple[FrameType, str], _Copy] = field(default_factory=dict)

    def on_event(self, frame: FrameType, event: str, value: object) -> None:
        if frame.f_code not in self.recursive:
            return
        for name, collection in variables(frame).items():
            if type(collection) not in COLLECTIONS:
                continue
            if (frame, name) not in self.copies:
                self.copies[frame, name] = _Copy(collection)
            if event == "return":
                self._note(frame, name, self.copies[frame, name])

    def _note(self, frame: FrameType, name: str, copy: _Copy) -> None:
        outer = [each for each in callers(frame) if each.f_code is frame.f_code]
        is_shared = all(variables(each).get(name) is copy.collection for each in outer)
        for item in filter(_has_a_number, copy.added()):
            is_mark = is_shared and _is_a_cell(item)
            self.names[name] = self.names.get(name, True) and is_mark


@dataclass
class _Undo:
    """Puts the variable `name` back as each recursive call returns.

    It goes back to what the call first saw. If `caller_marks` a cell just before each
    call, it goes back to what the caller first saw.
    """

    recursive: set[CodeType]
    name: str
    caller_marks: bool
    copies: dict[FrameType, _Copy] = field(default_factory=dict)

    def on_event(self, frame: FrameType, event: str, value: object) -> None:
        collection = variables(frame).get(self.name)
        if type(collection) not in COLLECTIONS:
            return
        if frame not in self.copies or self.copies[frame].collection is not collection:
            self.copies[frame] = _Copy(collection)
        if event == "return" and frame.f_code in self.recursive:
            owner = frame.f_back if self.caller_marks else frame
            if owner in self.copies:
                self.copies[owner].restore()


def _has_a_number(item: Any) -> bool:
    """A trie's letters and a list's finished words have none, and are no marks."""
    if type(item) in (tuple, list):
        return any(map(_has_a_number, item))
    return type(item) is int


def _is_a_cell(item: Any) -> bool:
    numbers = item if type(item) in (tuple, list) else [item]
    return len(numbers) <= 2 and all(type(number) is int for number in numbers)
