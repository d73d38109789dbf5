"""Naming a mistake from what a solution answers, never from how it is written.

The oracle can make each known mistake on purpose. A suspect is named only if the
solution agrees with that flawed oracle on every trial. Where the flawed answer depends
on the order of the search, it must lie between the least and the most possible.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from boggle_edu.checker.trial import Trial

Flaws = dict[str, Any]


@dataclass(frozen=True)
class Suspect:
    """A mistake is named when it `fits` every trial, the right answers too.

    Where other mistakes might fit as well, the smallest failure must also be `proof`.
    """

    mistake: str
    fits: Callable[[Trial], bool]
    proof: Callable[[Trial], bool] = lambda trial: True
    detail: str = ""


def diagnose(
    suspects: Iterable[Suspect], smallest: Trial, trials: Sequence[Trial]
) -> Suspect | None:
    """The first suspect that explains all of `trials`, if any does."""
    # Failures first, since they clear most suspects at once.
    evidence = [smallest, *sorted(trials, key=lambda trial: trial.is_right)]
    for suspect in suspects:
        if all(map(suspect.fits, evidence)) and suspect.proof(smallest):
            return suspect
    return None


def like(mistake: str, detail: str = "", **flaws: Any) -> Suspect:
    """A mistake that gives just the answers of the oracle with `flaws`."""

    def fits(trial: Trial) -> bool:
        model = trial.model(**flaws)
        return lies_between(model, trial, model)

    return Suspect(mistake, fits, detail=detail)


def between(mistake: str, least: Flaws, most: Flaws) -> Suspect:
    """A mistake whose answers lie between those of two flawed oracles."""
    return Suspect(
        mistake,
        lambda trial: lies_between(trial.model(**least), trial, trial.model(**most)),
    )


def lies_between(least: Any, trial: Trial, most: Any) -> bool:
    if not trial.answered or type(trial.got) is not type(least):
        return False
    return bool(_amount(least) <= _amount(trial.got) <= _amount(most))


def _amount(answer: Any) -> Any:
    """`answer` in a form that grows as a search finds more."""
    if isinstance(answer, list):
        return set(map(repr, answer))
    if isinstance(answer, str):  # a longest word, where the earlier wins a tie
        return len(answer), [-ord(letter) for letter in answer]
    return answer


def or_endless(suspect: Suspect, **flaws: Any) -> Suspect:
    """`suspect`, in a search that has no marks to stop it going round in circles."""

    def fits(trial: Trial) -> bool:
        if trial.is_endless:
            try:
                trial.model(**flaws, reuses=True)
            except RecursionError:
                return True
        return suspect.fits(trial)

    return replace(suspect, fits=fits)
