"""The replay of a failing case, opened where it first goes wrong."""

from dataclasses import replace

from boggle_edu.checker.mending import Mend
from boggle_edu.checker.trial import Trial
from boggle_edu.display.recording import Recording
from boggle_edu.steps import Fault


def opening(
    trial: Trial, recording: Recording, mend: Mend | None
) -> tuple[Recording, int]:
    """The replay with its fault flagged, and the number of the step to show first."""
    flag = trial.runs.exercise.coaching.flag
    faults = [n for n, step in enumerate(recording.steps) if isinstance(step, Fault)]
    parting = _parting(trial, recording, mend) if mend else None
    if not faults and flag and (flagged := flag(trial, recording)):
        faults = [flagged[0]]
        order = list(range(len(recording.steps)))
        order.insert(faults[0], max(faults[0] - 1, 0))
        recording = _reordered(recording, order)
        recording.steps[faults[0]] = flagged[1]
    last = len(recording.steps) - 1
    return recording, min([*faults, last if parting is None else parting])


def unflagged(recording: Recording) -> Recording:
    steps = enumerate(recording.steps)
    return _reordered(recording, [n for n, s in steps if not isinstance(s, Fault)])


def _parting(trial: Trial, recording: Recording, mend: Mend) -> int | None:
    """The first step that the mended code would not take: there the line matters."""
    with mend.applied():
        mended = trial.runs.record(trial)
    pairs = zip(recording.steps[1:], mended.steps[1:] if mended else (), strict=False)
    return next((n for n, (one, other) in enumerate(pairs, 1) if one != other), None)


def _reordered(recording: Recording, order: list[int]) -> Recording:
    """A copy that has just the steps with these numbers."""
    if facts := recording.facts:
        facts = replace(facts, step_moments=[facts.step_moments[n] for n in order])
    steps = [recording.steps[n] for n in order]
    places = [recording.places[n] for n in order]
    return replace(recording, steps=steps, places=places, facts=facts)
