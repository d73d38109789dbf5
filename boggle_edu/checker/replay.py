"""The replay of a failing case, opened where it first goes wrong."""

from dataclasses import replace

from boggle_edu.checker.edits import Mend
from boggle_edu.checker.mending import applied
from boggle_edu.checker.trial import Trial
from boggle_edu.display.recording import Recording
from boggle_edu.steps import Fault


def opening(
    trial: Trial, recording: Recording, mend: Mend | None
) -> tuple[Recording, int]:
    """The replay with its fault flagged, and the step at which it first goes wrong."""
    recording = _flagged(trial, recording)
    wrong = [n for n, step in enumerate(recording.steps) if isinstance(step, Fault)]
    if mend:  # Any step that the mended code would not take shows the line at work.
        with applied(mend, trial.runs.memory.functions):
            mended = trial.traced() or recording
        pairs = enumerate(zip(recording.steps, mended.steps, strict=False))
        wrong += [n for n, (one, other) in pairs if n and one != other]
    return recording, min(wrong, default=len(recording.steps) - 1)


def unflagged(recording: Recording) -> Recording:
    steps = enumerate(recording.steps)
    return _with_steps(recording, [n for n, s in steps if not isinstance(s, Fault)])


def _flagged(trial: Trial, recording: Recording) -> Recording:
    """If no fault was observed, the exercise may know where the answer was lost."""
    if any(isinstance(step, Fault) for step in recording.steps):
        return recording
    if not (flag := trial.runs.exercise.coaching.flag(trial, recording)):
        return recording
    at, fault = flag
    numbers = list(range(len(recording.steps)))
    numbers.insert(at, max(at - 1, 0))  # It takes the line of the step before.
    recording = _with_steps(recording, numbers)
    recording.steps[at] = fault
    return recording


def _with_steps(recording: Recording, numbers: list[int]) -> Recording:
    """A copy that has just the steps with these `numbers`."""
    if facts := recording.facts:
        facts = replace(facts, step_moments=[facts.step_moments[n] for n in numbers])
    steps = [recording.steps[n] for n in numbers]
    places = [recording.places[n] for n in numbers]
    return replace(recording, steps=steps, places=places, facts=facts)
