"""Judging a learner's solution: is it right, is it cheap enough, and if not, why?"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from boggle_edu.checker.advice import advice_on
from boggle_edu.checker.advice.notebook import on_notebooks_data, on_submitting
from boggle_edu.checker.diagnosis import MEANINGS, diagnose, trial_with_kept_state
from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.fixes.search import find_fix
from boggle_edu.checker.report import Report, Verdict
from boggle_edu.checker.shrinking import size
from boggle_edu.checker.trial import Runs, Trial
from boggle_edu.checker.wrong_call import first_wrong_call
from boggle_edu.errors import InputError
from boggle_edu.runner import limits
from boggle_edu.runner.calling import Case
from boggle_edu.runner.entry import constructor_needs
from boggle_edu.runner.saved_state import SavedState, fingerprint

FEW_CELLS = 6  # on so few, even a search with no pruning ends soon
FEW_CASES = 30  # which show whether a constructor wants the first arguments
EVIDENCE_BUDGET = 30_000  # lines for a case, once the solution is known to be wrong
FAILURES_BUDGET = 100_000  # lines of failing runs, after which we have seen enough


def examine(
    exercise: Exercise,
    solution: Any,
    *,
    explain: bool = True,
    before_line: Callable[[Report], object] = lambda report: None,
) -> Report:
    """Try `solution` on the cases, and if asked to `explain`, find out why it fails.

    The search for a line is the slow part, so `before_line` is given the rest first.
    """
    runs = _runs_of(exercise, solution)
    exercise = runs.exercise
    is_starter = _is_starter(exercise, solution)
    if is_starter and not exercise.teaching.is_bug_hunt:
        return Report(exercise, Verdict.NOT_STARTED)
    try:
        report, trials = _judged(runs)
        if report.verdict is Verdict.WRONG and explain:
            report = _explained(runs, trials, None if is_starter else before_line)
    finally:
        runs.state.restore()
    if is_starter and not report.passed:  # Finding the bug is the exercise.
        return Report(exercise, Verdict.NOT_STARTED, report.trial)
    notes = on_submitting(runs) if report.passed else on_notebooks_data(runs)
    return replace(report, remarks=[*report.remarks, *notes])


def sample_trial(exercise: Exercise, solution: Any) -> Trial:
    """A run that is worth playing: on a case that is small, but not the emptiest."""
    runs = _runs_of(exercise, solution)
    cases = runs.exercise.all_cases
    try:
        return runs.run(cases[len(cases) // 3])
    finally:
        runs.state.restore()


def passes(exercise: Exercise, solution: Any) -> bool:
    runs = _runs_of(exercise, solution)
    exercise = runs.exercise
    cases = [*exercise.all_cases, *(case for _, case in exercise.large_cases)]
    try:
        return all(runs.run(case).is_right for case in cases)
    finally:
        runs.state.restore()


def _runs_of(exercise: Exercise, solution: Any) -> Runs:
    if not callable(solution) and not SavedState(solution).functions:
        raise InputError(
            f"Expected a function or a class, not a {type(solution).__name__}. "
            "Pass its name, with no brackets after it."
        )
    if adapt := exercise.judging.adapt:
        exercise = replace(exercise, **adapt(solution))
    runs = Runs(exercise, solution)
    if not 0 < constructor_needs(solution) < len(exercise.parameters):
        return runs
    # Which arguments does the constructor want? Those that get more cases right.
    backwards = Runs(exercise, solution)
    backwards.form = replace(runs.form, is_backwards=True)
    return max(runs, backwards, key=_score)


def _score(runs: Runs) -> int:
    trials = _run_all(runs, runs.exercise.all_cases[:FEW_CASES])
    runs.state.restore()
    return sum(trial.is_right for trial in trials)


def _is_starter(exercise: Exercise, solution: Any) -> bool:
    starter = exercise.starter
    if starter and isinstance(starter, str):
        space: dict[str, Any] = {"__name__": "starter"}
        limits.run(exec, starter, space, budget=exercise.budget)
        starter = space.get(getattr(exercise.solution, "__name__", ""))
    return bool(starter) and fingerprint(solution) == fingerprint(starter)


def _judged(runs: Runs) -> tuple[Report, list[Trial]]:
    """Try small cases, then the cost, and only then the cases in between."""
    exercise, cases = runs.exercise, runs.exercise.all_cases
    small = [case for case in cases if size(case).cells <= FEW_CELLS] or cases[:1]
    trials = _run_all(runs, small)
    if all(trial.is_right for trial in trials):
        for mistake, case in exercise.large_cases:
            trials.append(trial := runs.run(case))
            if trial.outcome.stopped:
                return _naming(mistake, trial, verdict=Verdict.TOO_COSTLY), trials
        trials += _run_all(runs, cases[len(small) :])
    elif not trials[-1].outcome.stopped:
        more = _run_all(runs, cases[len(small) :], EVIDENCE_BUDGET)
        trials += [trial for trial in more if not trial.outcome.stopped]
    if failures := [trial for trial in trials if not trial.is_right]:
        return Report(exercise, Verdict.WRONG, failures[0]), trials
    notes = [exercise.teaching.note] if exercise.teaching.note else []
    return Report(exercise, Verdict.PASSED, None, notes, cases=len(trials)), trials


def _run_all(runs: Runs, cases: Iterable[Case], budget: int = 0) -> list[Trial]:
    trials, allowance = [], FAILURES_BUDGET
    for case in cases:
        trials.append(trial := runs.run(case, budget))
        allowance -= 0 if trial.is_right else trial.outcome.work
        if allowance < 0 or (trial.outcome.stopped and not budget):
            break
    return trials


def _explained(
    runs: Runs, in_a_row: list[Trial], before_line: Callable[[Report], object] | None
) -> Report:
    """Each case runs again, with nothing left by the others, and the rest follows."""
    exercise = runs.exercise
    alone = [t if t.is_endless else runs.run_afresh(t.case) for t in in_a_row]
    failures = [trial for trial in alone if not trial.is_right]
    failures.sort(key=lambda trial: (not trial.answered, size(trial.case)))
    smallest = failures[0].shrunk() if failures else None
    if smallest and (redirect := exercise.mistakes.redirect(runs.solution)):
        return Report(exercise, Verdict.ELSEWHERE, smallest, [redirect])
    suspect = smallest and diagnose(smallest, alone)
    if not suspect and (kept := trial_with_kept_state(in_a_row, alone)):
        return _naming("keeps-state", kept)
    if not smallest:
        once = next(trial for trial in in_a_row if not trial.is_right)
        remark = "It does not always give the same answer to this input."
        return Report(exercise, Verdict.WRONG, once, [remark])
    report = Report(exercise, Verdict.WRONG, smallest)
    if suspect:
        report = _naming(suspect.mistake, smallest, suspect.detail)
    report = replace(report, remarks=[*report.remarks, *advice_on(smallest)])
    if not before_line:  # To find the line is the learner's exercise.
        return report
    report = replace(report, wrong_call=first_wrong_call(smallest, alone))
    before_line(report)
    return replace(report, fix=find_fix(runs, smallest, alone))


def _naming(
    mistake: str, trial: Trial, detail: str = "", verdict: Verdict = Verdict.WRONG
) -> Report:
    exercise = trial.runs.exercise
    meanings = {**MEANINGS, **exercise.mistakes.meanings}
    meaning = meanings.get(mistake, meanings["too-slow"])
    return Report(exercise, verdict, trial, [f"{meaning} {detail}".strip()], mistake)
