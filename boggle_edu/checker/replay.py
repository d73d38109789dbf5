"""The replay of a failing case, opened where it first goes wrong."""

from bisect import bisect_right
from dataclasses import replace
from itertools import zip_longest

from boggle_edu.checker.edits import Edit
from boggle_edu.checker.fixing import applied
from boggle_edu.checker.trial import Trial
from boggle_edu.display.playback.clock import Clock
from boggle_edu.display.playback.recording import Recording
from boggle_edu.steps import Enter, Fault


def opening(
    trial: Trial, recording: Recording, fix: Edit | None
) -> tuple[Recording, int, int | None]:
    """The replay with its fault flagged, and the step at which it first goes wrong.

    With no walk to show, it opens between steps: last comes the position of that line.
    """
    recording = _flagged(trial, recording)
    steps, fixed = recording.steps, None
    wrong = [n for n, step in enumerate(steps) if isinstance(step, Fault)]
    if fix:
        with applied(fix, trial.runs.state.functions):
            fixed = trial.traced()
    if fix and fixed:
        has_walk = any(isinstance(step, Enter) for step in steps)
        if not has_walk and (moment := _moment(recording, fixed, fix)) is not None:
            clock = Clock(len(steps), recording.facts)
            position = clock.at(moment)
            return recording, bisect_right(clock.of_step, position) - 1, position
        # Any step that the fixed code would not take shows that the line matters.
        pairs = enumerate(zip(steps, fixed.steps, strict=False))
        wrong += [n for n, (one, other) in pairs if n and one != other]
    return recording, min(wrong, default=len(steps) - 1), None


def unflagged(recording: Recording) -> Recording:
    steps = enumerate(recording.steps)
    return _with_steps(recording, [n for n, s in steps if not isinstance(s, Fault)])


def _flagged(trial: Trial, recording: Recording) -> Recording:
    """If no fault was observed, the exercise may know where the answer was lost."""
    if any(isinstance(step, Fault) for step in recording.steps):
        return recording
    if not (flag := trial.runs.exercise.replay.flag(trial, recording)):
        return recording
    at, fault = flag
    numbers = list(range(len(recording.steps)))
    numbers.insert(at, max(at - 1, 0))  # It takes the line of the step before.
    recording = _with_steps(recording, numbers)
    recording.steps[at] = fault
    return recording


def _moment(recording: Recording, fixed: Recording, fix: Edit) -> int | None:
    """When the line last runs before the two runs differ, in a value or in a line."""
    ours, theirs = recording.facts, fixed.facts
    if not (ours and theirs and fix.is_rewrite):
        return None
    lines = enumerate(zip_longest(ours.moments, theirs.moments))
    differing = [n for n, (one, other) in lines if one != other]
    for one, other in zip_longest(ours.changes, theirs.changes):
        differing += [each.moment for each in (one, other) if each and one != other]
    before = enumerate(ours.moments[: min(differing, default=0)])
    return max((n for n, moment in before if moment.place == fix.place), default=None)


def _with_steps(recording: Recording, numbers: list[int]) -> Recording:
    """A copy that has just the steps with these `numbers`."""
    if facts := recording.facts:
        facts = replace(facts, step_moments=[facts.step_moments[n] for n in numbers])
    steps = [recording.steps[n] for n in numbers]
    places = [recording.places[n] for n in numbers]
    return replace(recording, steps=steps, places=places, facts=facts)
