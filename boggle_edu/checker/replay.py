"""The replay of a failing case, opened where it first goes wrong."""

from bisect import bisect_right
from dataclasses import replace
from itertools import zip_longest

from boggle_edu.checker.edits import Mend
from boggle_edu.checker.mending import applied
from boggle_edu.checker.trial import Trial
from boggle_edu.display.clock import Clock
from boggle_edu.display.recording import Recording
from boggle_edu.steps import Enter, Fault


def opening(
    trial: Trial, recording: Recording, mend: Mend | None
) -> tuple[Recording, int, int | None]:
    """The replay with its fault flagged, and the step at which it first goes wrong.

    With no walk to show, it opens between steps: last comes the position of that line.
    """
    flag = trial.runs.exercise.coaching.flag
    marks = [n for n, step in enumerate(recording.steps) if isinstance(step, Fault)]
    if not marks and (flagged := flag(trial, recording)):
        marks = [flagged[0]]
        order = list(range(len(recording.steps)))
        order.insert(marks[0], max(marks[0] - 1, 0))
        recording = _reordered(recording, order)
        recording.steps[marks[0]] = flagged[1]
    if mend and (mended := _replay_of(mend, trial)):
        has_walk = any(isinstance(step, Enter) for step in recording.steps)
        if not has_walk and (moment := _moment(recording, mended, mend)) is not None:
            clock = Clock(len(recording.steps), recording.facts)
            position = clock.at(moment)
            return recording, bisect_right(clock.of_step, position) - 1, position
        # The first step that the mended code would not take is where the line matters.
        pairs = enumerate(zip(recording.steps, mended.steps, strict=False))
        marks += [n for n, (one, other) in pairs if n and one != other][:1]
    return recording, min([*marks, len(recording.steps) - 1]), None


def unflagged(recording: Recording) -> Recording:
    steps = enumerate(recording.steps)
    return _reordered(recording, [n for n, s in steps if not isinstance(s, Fault)])


def _replay_of(mend: Mend, trial: Trial) -> Recording | None:
    with applied(mend, trial.runs.memory.functions):
        return trial.traced()


def _moment(recording: Recording, mended: Recording, mend: Mend) -> int | None:
    """When the line last runs before the two runs differ, in a value or in a line."""
    if not (recording.facts and mended.facts and mend.is_rewrite):
        return None
    ours, theirs = recording.facts, mended.facts
    lines = enumerate(zip_longest(ours.moments, theirs.moments))
    ends = [n for n, (one, other) in lines if one != other]
    for one, other in zip_longest(ours.changes, theirs.changes):
        ends += [each.moment for each in (one, other) if each and one != other]
    before = enumerate(ours.moments[: min(ends, default=0)])
    return max((n for n, moment in before if moment.place == mend.place), default=None)


def _reordered(recording: Recording, order: list[int]) -> Recording:
    """A copy that has just the steps with these numbers."""
    if facts := recording.facts:
        facts = replace(facts, step_moments=[facts.step_moments[n] for n in order])
    steps = [recording.steps[n] for n in order]
    places = [recording.places[n] for n in order]
    return replace(recording, steps=steps, places=places, facts=facts)
