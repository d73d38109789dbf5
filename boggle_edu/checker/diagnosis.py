"""Naming a mistake from what a solution does, never from how it is written."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from boggle_edu.checker.trial import Trial

MEANINGS = {
    "keeps-state": "Something is left over from an earlier input: look for a variable "
    "that is never reset, such as a global, a default argument or an attribute.",
    "returns-nothing": "It returns None every time. Is a `return` missing, or is what "
    "it returns None?",
    "too-slow": "The answers are right, but they take more work than is allowed.",
}


@dataclass(frozen=True)
class Suspect:
    """A mistake is named when it `fits` every trial, the right answers too.

    Where other mistakes might fit as well, the smallest failure must also be `proof`.
    Two exact suspects that both fit give the very same answers, so one of them must
    be `seen` at work.
    """

    mistake: str
    fits: Callable[[Trial], bool]
    proof: Callable[[Trial], bool] = lambda trial: True
    detail: str = ""
    is_exact: bool = False
    seen: Callable[[Trial], bool] = lambda trial: False


def _gives_none(trial: Trial) -> bool:
    return trial.answered and trial.outcome.result is None and not trial.outcome.exited


RETURNS_NOTHING = Suspect("returns-nothing", _gives_none, seen=_gives_none)


def culprit(
    suspects: Iterable[Suspect], smallest: Trial, trials: Sequence[Trial]
) -> Suspect | None:
    """The first suspect that explains all of `trials`, unless another does as well."""
    # Failures first, since they clear most suspects at once.
    evidence = [smallest, *sorted(trials, key=lambda trial: trial.is_right)]

    def explains(suspect: Suspect) -> bool:
        try:
            return all(map(suspect.fits, evidence)) and suspect.proof(smallest)
        except Exception:  # An answer that cannot be compared fits no known mistake.
            return False

    waiting = iter(suspects)
    first = next(filter(explains, waiting), None)
    if not (first and first.is_exact):
        return first
    rivals = [s for s in waiting if s.is_exact and s.mistake != first.mistake]
    if not (rivals := list(filter(explains, rivals))):
        return first
    seen = [suspect for suspect in (first, *rivals) if suspect.seen(smallest)]
    return seen[0] if len({suspect.mistake for suspect in seen}) == 1 else None
