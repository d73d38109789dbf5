"""Plain words for the failures whose own message tells a beginner little."""

from collections.abc import Iterator

from boggle_edu.checker.advice import answers, definitions, errors, loops
from boggle_edu.checker.trial import Trial


def advice_on(trial: Trial) -> Iterator[str]:
    """Each sentence is true of this code and this failure, or it is not said."""
    if trial.answered:
        yield from answers.advice_on(trial)
    yield from definitions.advice_on(trial)
    if trial.outcome.stopped:
        yield from loops.advice_on(trial)
    elif trial.outcome.error is not None:
        yield from errors.advice_on(trial.outcome.error, trial.runs)
