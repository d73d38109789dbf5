"""Naming a mistake from what a solution does, never from how it is written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from boggle_edu.checker.shrinking import size
from boggle_edu.checker.trial import Trial
from boggle_edu.runner.nodes import is_node

MEANINGS = {
    "keeps-state": "Something is left over from an earlier input: look for a variable "
    "that is never reset, such as a global, a default argument or an attribute.",
    "returns-nothing": "It returns None every time. Is a `return` missing, or is what "
    "it returns None?",
    "too-slow": "The answers are right, but they take more work than is allowed.",
}
# An oracle with a flaw can be very slow, so it is given no larger case than this.
MAX_EVIDENCE_CELLS, MAX_EVIDENCE_LENGTH = 36, 2_000
RERUNS = 30  # before we trust that a case always ends one way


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

    def explains(self, smallest: Trial, trials: Sequence[Trial]) -> bool:
        try:
            return all(map(self.fits, [smallest, *trials])) and self.proof(smallest)
        except Exception:  # An answer that cannot be compared fits no known mistake.
            return False


def _gives_none(trial: Trial) -> bool:
    return trial.answered and trial.outcome.result is None and not trial.outcome.exited


RETURNS_NOTHING = Suspect("returns-nothing", _gives_none, seen=_gives_none)


def diagnose(smallest: Trial, trials: Sequence[Trial]) -> Suspect | None:
    """The first suspect that explains all of `trials`, unless another does as well."""
    if smallest.complaint or not _is_small(smallest):
        return None
    suspects = [RETURNS_NOTHING, *smallest.runs.exercise.mistakes.suspects]
    # Failures come first, since they clear most suspects at once.
    evidence = sorted(filter(_is_small, trials), key=lambda trial: trial.is_right)
    if smallest.answered:  # A slow run then says nothing about the answers.
        evidence = [trial for trial in evidence if not trial.outcome.stopped]
        if not any(map(_finds_something, evidence)):
            # Almost any fault can end in no answers, so it must be seen at work.
            suspects = [suspect for suspect in suspects if suspect.seen(smallest)]
    smallest.runs.state.restore()
    waiting = iter(suspects)
    first = next((s for s in waiting if s.explains(smallest, evidence)), None)
    if not (first and first.is_exact):
        return first
    others = [s for s in waiting if s.is_exact and s.mistake != first.mistake]
    rivals = [suspect for suspect in others if suspect.explains(smallest, evidence)]
    if not rivals:
        return first
    seen = [suspect for suspect in (first, *rivals) if suspect.seen(smallest)]
    return seen[0] if len({suspect.mistake for suspect in seen}) == 1 else None


def trial_with_kept_state(
    in_a_row: Sequence[Trial], alone: Sequence[Trial]
) -> Trial | None:
    """A case that goes wrong because of the calls before it: one, if one will do."""
    for at, (trial, fresh) in enumerate(zip(in_a_row, alone, strict=True)):
        if trial.is_right or trial.ends_like(fresh):
            continue
        again = (trial.runs.run_afresh(trial.case) for _ in range(RERUNS))
        if not all(map(fresh.ends_like, again)):
            return None  # It goes by chance, so nothing can be proved.
        for earlier in in_a_row[:at]:
            pair = trial.runs.run_afresh(trial.case, earlier.case)
            if not pair.is_right and not pair.ends_like(fresh):
                return pair.shrunk() if fresh.is_right else pair
        return trial
    return None


def _is_small(trial: Trial) -> bool:
    cells, length = size(trial.case)
    return cells <= MAX_EVIDENCE_CELLS and length <= MAX_EVIDENCE_LENGTH


def _finds_something(trial: Trial) -> bool:
    is_plain = type(trial.got) in (bool, int, str, list)
    return bool(trial.got) if is_plain else is_node(trial.outcome.result)
