"""The replay of a failing case, opened where it first goes wrong."""

import linecache
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from boggle_edu.checker.fixes.edits import Edit
from boggle_edu.checker.fixes.lending import applied
from boggle_edu.checker.traits import is_grid
from boggle_edu.checker.trial import Trial
from boggle_edu.checker.wrong_call import RecordedCall
from boggle_edu.display.playback.clock import Clock
from boggle_edu.display.playback.facts import Change, Facts, Frame
from boggle_edu.display.playback.recording import Recording
from boggle_edu.runner.values import show
from boggle_edu.steps import Enter, Fault, Found


class Opening(NamedTuple):
    recording: Recording  # with any fault flagged
    step: int
    position: int | None = None  # of a line after that step, if it opens between steps


def opening(
    trial: Trial,
    recording: Recording,
    fix: Edit | None,
    call: RecordedCall | None = None,
) -> Opening:
    """At the earliest sign of trouble or, if there is none, at the start."""
    recording = _flagged(trial, recording, call)
    steps = recording.steps
    wrong = [n for n, step in enumerate(steps) if isinstance(step, Fault)]
    if call and wrong:
        return Opening(recording, wrong[0])
    if fix and (fixed := _traced_with(fix, trial)):
        has_walk = any(isinstance(step, Enter) for step in steps)
        if not has_walk and (moment := _moment(recording, fixed, fix)) is not None:
            return _at_moment(recording, moment)
        # Any step that the fixed code would not take shows that the line matters.
        own = [(n, step) for n, step in enumerate(steps) if n not in wrong]
        pairs = zip(own[1:-1], fixed.steps[1:], strict=False)
        wrong += [n for (n, one), other in pairs if one != other]
    if not wrong and recording.facts:
        for moment in _suspect_moments(trial, recording, recording.facts, fix):
            return _at_moment(recording, moment)
        is_number = type(trial.outcome.result) in (int, float, bool)
        if is_number and (change := _last_change_to_answer(recording.facts)):
            note = recording.note or (
                f"The replay opens just after {change.name} took its final value, "
                f"{change.value}. That is the value returned."
            )
            return _at_moment(replace(recording, note=note), change.moment)
    return Opening(recording, min(wrong, default=0))


def _flagged(
    trial: Trial, recording: Recording, call: RecordedCall | None
) -> Recording:
    """If no error was seen, mark the first wrong call, or what the exercise knows."""
    if any(isinstance(step, Fault) for step in recording.steps):
        return recording
    if call and recording.facts:
        name, shown = call.code.co_name, trial.runs.form.shown
        frames = [frame for frame in recording.facts.frames if frame.function == name]
        ran = [frame for frame in frames if not frame.is_cached][call.number :]
        if ran and ran[0].ended is not None:
            right = shown(trial.runs.expected(call.case))
            message = (
                f"This call returns {shown(call.result)}, and should return {right}."
            )
            return recording.flagged_at(ran[0].ended, message)[0]
    flag = trial.runs.exercise.replay.flag(trial, recording)
    return recording.flagged(*flag) if flag else recording


def _traced_with(fix: Edit, trial: Trial) -> Recording | None:
    try:
        with applied(fix, trial.runs.state.functions, to_file=True):
            return trial.traced()
    except (SyntaxError, ValueError):  # Another part of its cell or file is in the way.
        return None


def _moment(recording: Recording, fixed: Recording, fix: Edit) -> int | None:
    """When the line last runs before the two runs differ, in a value or in a line."""
    ours, theirs = recording.facts, fixed.facts
    if not (ours and theirs and fix.is_rewrite):
        return None
    places = ([(m.frame, m.place) for m in facts.moments] for facts in (ours, theirs))
    differing = [n for n, (a, b) in enumerate(zip_longest(*places)) if a != b]
    for one, other in zip_longest(ours.changes, theirs.changes):
        differing += [each.moment for each in (one, other) if each and one != other]
    for frame, twin in zip(ours.frames, theirs.frames, strict=False):
        if frame.result != twin.result and frame.ended is not None:
            differing.append(frame.ended)
    before = enumerate(ours.moments[: min(differing, default=0)])
    return max((n for n, moment in before if moment.place == fix.place), default=None)


def _suspect_moments(
    trial: Trial, recording: Recording, facts: Facts, fix: Edit | None
) -> Iterator[int]:
    """Where to look when nothing is proved, the best guess first. None is flagged."""
    if any(map(is_grid, trial.case.values())):  # It reads round the edge of the grid.
        for lookup in facts.lookups:
            keys = zip(lookup.keys, lookup.names, strict=False)
            if any(name and type(key) is int and key < 0 for key, name in keys):
                yield max(lookup.moment - 1, 0)
    got, expected = trial.outcome.result, trial.runs.expected(trial.case)
    if is_grid(got) and is_grid(expected):  # It writes the tile that ends up wrong.
        wrong = _tiles(got).items() - _tiles(expected).items()
        yield from (w.moment for w in facts.writes if (w.cell, w.tile) in wrong)
    is_collected = type(got) in (list, set) and type(expected) in (list, set)
    if is_collected:
        yield from _adding_extras(trial, recording, facts)
    if fix:  # Its line runs for the last time.
        moments = reversed(list(enumerate(facts.moments)))
        yield from (n for n, moment in moments if moment.place == fix.place)
    source = _source_of_answer(facts)
    if source and (is_collected or source.parent is not None):
        yield source.ended or 0


def _adding_extras(trial: Trial, recording: Recording, facts: Facts) -> Iterator[int]:
    """When an item is added that the right answer lacks, or has no more of."""
    exercise = trial.runs.exercise
    got, wanted = trial.outcome.result, list(trial.runs.expected(trial.case))
    items = {_as_found(item): item for item in got}
    for step, moment in zip(recording.steps, facts.step_moments, strict=False):
        if isinstance(step, Found) and step.word in items:
            item = items[step.word]
            equals = (n for n, w in enumerate(wanted) if exercise.is_item(item, w))
            if (at := next(equals, None)) is None:
                yield moment
            elif type(got) is list:
                del wanted[at]


def _source_of_answer(facts: Facts) -> Frame | None:
    """The innermost call that returned the answer, which its callers passed on."""
    returned = [frame for frame in facts.frames if frame.result is not None]
    source = None
    for frame in sorted(returned, key=lambda frame: frame.ended or 0, reverse=True):
        if source and (frame.result != source.result or frame.began < source.began):
            break
        source = frame
    return source


def _last_change_to_answer(facts: Facts) -> Change | None:
    """Of a variable that the last `return` names, and that holds what it returns."""
    source = _source_of_answer(facts)
    if not source or source.ended is None or facts.detail_ends is not None:
        return None
    owner, place, _ = facts.moments[source.ended]
    names = re.findall(r"[\w.]+", linecache.getline(*place).partition("return")[2])
    latest = {
        change.name: change
        for change in facts.changes
        if change.owner == owner and source.began < change.moment <= source.ended
    }
    changes = (latest[name] for name in names if name in latest)
    return next((each for each in changes if each.value == source.result), None)


def _tiles(grid: list[list[object]]) -> dict[tuple[int, int], str]:
    return {(r, c): str(x) for r, row in enumerate(grid) for c, x in enumerate(row)}


def _as_found(item: object) -> str:
    return item if type(item) is str else show(item)


def _at_moment(recording: Recording, moment: int) -> Opening:
    clock = Clock(len(recording.steps), recording.facts)
    position = min(clock.at(moment), len(clock) - 1)
    return Opening(recording, bisect_right(clock.of_step, position) - 1, position)
