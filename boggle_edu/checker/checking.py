"""Judging a learner's solution: is it right, is it cheap enough, and if not, why?"""

import inspect
import io
import sys
from collections.abc import Iterable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from random import Random
from typing import Any

from boggle_edu.board import Board
from boggle_edu.checker import calling
from boggle_edu.checker.calling import Case
from boggle_edu.checker.diagnosis import Suspect, diagnose
from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.pinpoint import record
from boggle_edu.checker.report import Report, Verdict
from boggle_edu.checker.shrinking import cell_count, is_brief, shrink, size
from boggle_edu.checker.trial import Trial
from boggle_edu.course.exercises import catalogue
from boggle_edu.course.suspects import OF_ANYTHING
from boggle_edu.errors import InputError
from boggle_edu.runner import limits
from boggle_edu.runner.leftovers import Memory, fingerprint
from boggle_edu.trie import Trie

FEW_CELLS = 6  # on so few, even a search with no pruning ends soon
SMALL_BUDGET = 200_000  # lines, for a case of few cells; half for each cell fewer
EVIDENCE_BUDGET = 30_000  # for a larger case, once the solution is known to be wrong
PATIENCE = 100_000  # lines of failing runs to sit through before we have seen enough
INQUIRY_BUDGET = 400_000  # lines, for all the runs that shrink a failure
RUN_COST = 2_000  # what each of those is charged for setting up, in lines
MAX_PRINTED = 1_000  # characters kept of what one run prints


def check(exercise: str | Exercise, solution: Any) -> Report:
    """Try `solution` on the cases of `exercise`, and report what it gets wrong.

    `solution` is a function, or a judge's Solution class, an instance or a method.

    >>> check("spell", lambda grid, path: "".join(grid[r][c] for r, c in path)).passed
    True
    """
    exercise = exercise if isinstance(exercise, Exercise) else _look_up(exercise)
    if not callable(solution) and not Memory(solution).functions:
        raise InputError(
            f"Expected a function or a class, not a {type(solution).__name__}. "
            "Pass its name, with no brackets after it."
        )
    is_starter = fingerprint(solution) == fingerprint(exercise.load(exercise.starter))
    if is_starter and not exercise.is_bug_hunt:
        return Report(exercise, Verdict.NOT_STARTED)
    # An untouched bug hunt gets its failing input, but the diagnosis is the exercise.
    suspects = () if is_starter else exercise.suspects
    examiner = _Examiner(replace(exercise, suspects=suspects), solution)
    try:
        report = examiner.examine()
    finally:
        examiner.memory.restore()
    if is_starter and not report.passed:
        return Report(exercise, Verdict.NOT_STARTED, report.trial)
    return replace(report, note=_note_on(examiner.memory.globals, report))


def _note_on(outside: dict[str, object], report: Report) -> str:
    """A word about the notebook's names that a solution leans on, if it needs one."""
    if not report.passed:
        names = [name for name in outside if isinstance(outside[name], Board | Trie)]
        note = "It reads {} from the notebook. Should it use its own arguments?"
    elif report.exercise.is_for_judge:
        names = [
            name
            for name, value in outside.items()
            if name != report.exercise.entry and not _is_standard(value)
        ]
        note = "When you submit, include the code of {}: a judge has no notebook."
    else:
        return ""
    return note.format(", ".join(f"`{name}`" for name in names)) if names else ""


def _is_standard(value: object) -> bool:
    module = inspect.getmodule(value)
    return bool(module and module.__name__.partition(".")[0] in sys.stdlib_module_names)


def _look_up(name: str) -> Exercise:
    exercises = catalogue()
    if not isinstance(name, str):
        raise InputError('The name comes first, as in check("find_words", solve).')
    if name not in exercises:
        names = get_close_matches(name, exercises) or exercises
        raise InputError(f"There is no exercise {name!r}. Try {', '.join(names)}.")
    return exercises[name]


class _Examiner:
    """The runs of one solution on one exercise."""

    def __init__(self, exercise: Exercise, solution: Any):
        self.exercise = exercise
        self.solution = solution
        self.memory = Memory(solution)
        self.allowance = INQUIRY_BUDGET
        self.setting_up = SMALL_BUDGET  # lines that it takes whatever the case

    def examine(self) -> Report:
        """Try small cases, then the cost, and only then the cases in between."""
        exercise, chance = self.exercise, Random(self.exercise.seed)
        distinct = {repr(case): case for case in exercise.cases(chance)}
        cases = sorted(distinct.values(), key=size)
        small = [case for case in cases if cell_count(case) <= FEW_CELLS]
        larger = cases[len(small) :]
        if (first := self.run(cases[0])).outcome.stopped:
            return Report(exercise, Verdict.WRONG, first)
        self.setting_up = first.outcome.work
        self.memory.restore()
        trials = self.run_all(small)
        if any(trial.outcome.stopped for trial in trials):
            return self.inquire(trials)
        if not all(trial.is_right for trial in trials):
            more = self.run_all(larger, EVIDENCE_BUDGET)
            return self.inquire(trials + [t for t in more if not t.outcome.stopped])
        for mistake, case in exercise.large(chance).items():
            trials.append(trial := self.run(case, exercise.budget))
            if trial.outcome.stopped:
                return Report(exercise, Verdict.TOO_COSTLY, trial, mistake)
        trials += self.run_all(larger)
        if all(trial.is_right for trial in trials):
            return Report(exercise, Verdict.PASSED, cases=len(trials))
        return self.inquire(trials)

    def inquire(self, in_a_row: list[Trial]) -> Report:
        """Explain a failure. Each case runs again, with nothing left by the others."""
        wrong = partial(Report, self.exercise, Verdict.WRONG)
        trials = [t if t.is_endless else self.run_afresh(t.case) for t in in_a_row]
        smallest = self.smallest([trial for trial in trials if not trial.is_right])
        if smallest and (suspect := self.culprit(smallest, trials)):
            return wrong(smallest, suspect.mistake, suspect.detail)
        for number, trial in enumerate(in_a_row):
            if not trial.is_right and not _end_alike(trial, trials[number]):
                pair = self.spoilt(trials[number], in_a_row[:number])
                return wrong(pair or trial, "keeps-state")
        return wrong(smallest)

    def culprit(self, smallest: Trial, trials: list[Trial]) -> Suspect | None:
        if not is_brief(smallest.case):
            return None
        self.memory.restore()
        suspects = (*OF_ANYTHING, *self.exercise.suspects)
        evidence = [trial for trial in trials if is_brief(trial.case)]
        if smallest.answered:  # A slow run then says nothing about the answers.
            evidence = [trial for trial in evidence if not trial.outcome.stopped]
            if not any(trial.got for trial in evidence):
                suspects = OF_ANYTHING  # Almost any fault can end in no answers.
        return diagnose(suspects, smallest, evidence)

    def smallest(self, failures: list[Trial]) -> Trial | None:
        """The least of the first few failures, shrunk. A wrong answer says the most."""
        failures = [trial for trial in failures if trial.answered] or failures
        shrunk = map(self.shrunk, failures[:4])
        return min(shrunk, key=lambda trial: size(trial.case), default=None)

    def shrunk(self, failure: Trial) -> Trial:
        least = failure

        def fails_alike(case: Case) -> bool:
            nonlocal least
            if self.allowance < 0 or failure.is_endless:
                return False
            trial = self.run_afresh(case, failure.earlier)
            self.allowance -= trial.outcome.work + RUN_COST
            if not trial.is_right and trial.answered == failure.answered:
                least = trial
            return least is trial

        shrink(failure.case, fails_alike)
        return least

    def spoilt(self, alone: Trial, before: list[Trial]) -> Trial | None:
        """The case of `alone` going wrong after just one other, if one is enough."""
        for earlier in before:
            trial = self.run_afresh(alone.case, earlier.case)
            if not trial.is_right and not _end_alike(trial, alone):
                return self.shrunk(trial) if alone.is_right else trial
        return None

    def run_all(self, cases: Iterable[Case], budget: int = 0) -> list[Trial]:
        trials, patience = [], PATIENCE
        for case in cases:
            trials.append(trial := self.run(case, budget))
            patience -= 0 if trial.is_right else trial.outcome.work
            if patience < 0 or (trial.outcome.stopped and not budget):
                break
        return trials

    def run_afresh(self, case: Case, earlier: Case | None = None) -> Trial:
        self.memory.restore()
        if earlier:
            self.run(earlier)
        return replace(self.run(case), earlier=earlier)

    def ample_budget(self, case: Case) -> int:
        """Enough for any search, but little more: an endless one eats memory."""
        if not is_brief(case) or cell_count(case) > FEW_CELLS:
            return max(SMALL_BUDGET, self.exercise.budget)
        halvings = min(FEW_CELLS - (cell_count(case) or FEW_CELLS), 4)
        return self.setting_up + (SMALL_BUDGET >> halvings)

    def run(self, case: Case, budget: int = 0) -> Trial:
        exercise, budget = self.exercise, budget or self.ample_budget(case)
        with redirect_stdout(printed := io.StringIO()), redirect_stderr(printed):
            outcome = limits.run(
                exercise.call, self.solution, calling.fresh(case), budget=budget
            )
        return Trial(
            case,
            outcome,
            got=exercise.tidy(outcome.result) if outcome.answered else None,
            printed="" if printed.closed else printed.getvalue()[:MAX_PRINTED],
            model=partial(exercise.expected, case),
            record=partial(record, exercise, self.solution, case),
        )


def _end_alike(one: Trial, other: Trial) -> bool:
    """A learner's own objects are never equal, so it is enough that they look so."""
    return (
        (one.got == other.got or calling.written(one.got) == calling.written(other.got))
        and type(one.outcome.error) is type(other.outcome.error)
        and one.outcome.stopped == other.outcome.stopped
    )
