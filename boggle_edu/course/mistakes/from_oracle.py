"""Mistakes known by comparing with an oracle that makes them on purpose.

A mistake fits only if the solution agrees with that flawed oracle on every trial. Where
the flawed answer depends on the order of the search, it must lie between the least and
the most possible.
"""

from dataclasses import replace
from typing import Any

from boggle_edu.checker.comparing import same
from boggle_edu.checker.diagnosis import Suspect
from boggle_edu.checker.trial import Trial

Flaws = dict[str, Any]


def like_oracle(mistake: str, detail: str = "", **flaws: Any) -> Suspect:
    """A mistake that gives just the answers of the oracle with `flaws`."""
    return Suspect(
        mistake,
        lambda trial: trial.answered and same(trial.got, trial.model(**flaws)),
        detail=detail,
        is_exact=True,
    )


def same_items_as_oracle(mistake: str, detail: str = "", **flaws: Any) -> Suspect:
    """As `like_oracle`, but the order and the repeats in a list do not count."""

    def fits(trial: Trial) -> bool:
        model = trial.model(**flaws)
        return lies_between(model, trial, model)

    return Suspect(mistake, fits, detail=detail, is_exact=True)


def between_oracles(mistake: str, least: Flaws, most: Flaws) -> Suspect:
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
