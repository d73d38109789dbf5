"""Judging a learner's solution: is it right, is it cheap enough, and if not, why?"""

import builtins
import inspect
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from boggle_edu.board import Board
from boggle_edu.checker.advice import advice_on
from boggle_edu.checker.diagnosis import MEANINGS, RETURNS_NOTHING, Suspect, culprit
from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.forms import Case, constructor_needs
from boggle_edu.checker.mending import find_mend
from boggle_edu.checker.report import Report, Verdict
from boggle_edu.checker.shrinking import shrink, size
from boggle_edu.checker.source import blocks_of
from boggle_edu.checker.trial import Runs, Trial
from boggle_edu.errors import InputError
from boggle_edu.graph import Graph
from boggle_edu.runner import limits
from boggle_edu.runner.leftovers import Memory, fingerprint
from boggle_edu.trie import Trie

FEW_CELLS = 6  # on so few, even a search with no pruning ends soon
EVIDENCE_BUDGET = 30_000  # lines for a case, once the solution is known to be wrong
PATIENCE = 100_000  # lines of failing runs to sit through before we have seen enough
SHRINKING_BUDGET = 600_000  # lines, for all the runs that shrink a failure
REPEATS = 30  # of a run, before we trust that it always ends one way
RUN_COST = 1_000  # what each of those is charged for setting up, in lines


def examine(exercise: Exercise, solution: Any, *, explain: bool = True) -> Report:
    """Try `solution` on the cases, and if asked to `explain`, find out why it fails."""
    runs = _runs_of(exercise, solution)
    is_starter = _is_starter(exercise, solution)
    if is_starter and not exercise.coaching.is_bug_hunt:
        return Report.on(exercise, Verdict.NOT_STARTED)
    try:
        report, trials = _judged(runs)
        if report.verdict is Verdict.WRONG and explain:
            report = _explained(runs, trials, is_starter)
    finally:
        runs.memory.restore()
    if is_starter and not report.passed:
        return Report.on(exercise, Verdict.NOT_STARTED, report.trial)
    return replace(report, remarks=(*report.remarks, *_notes(runs, report.passed)))


def passes(exercise: Exercise, solution: Any) -> bool:
    runs = _runs_of(exercise, solution)
    cases = [*exercise.all_cases, *(case for _, case in exercise.large_cases)]
    try:
        return all(runs.run(case).is_right for case in cases)
    finally:
        runs.memory.restore()


def _runs_of(exercise: Exercise, solution: Any) -> Runs:
    if not callable(solution) and not Memory(solution).functions:
        raise InputError(
            f"Expected a function or a class, not a {type(solution).__name__}. "
            "Pass its name, with no brackets after it."
        )
    runs = Runs(exercise, solution)
    if 0 < constructor_needs(solution) < len(exercise.all_cases[0]):
        # Which arguments does the constructor want? Those that get more cases right.
        backwards = Runs(exercise, solution)
        backwards.form = replace(runs.form, is_backwards=True)
        some = exercise.all_cases[:30]
        scores = {each: _run_all(each, some) for each in (runs, backwards)}
        runs.memory.restore()
        return max(scores, key=lambda each: sum(t.is_right for t in scores[each]))
    return runs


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
    small = [case for case in cases if size(case)[0] <= FEW_CELLS] or cases[:1]
    trials = _run_all(runs, small)
    if all(trial.is_right for trial in trials):
        for mistake, case in exercise.large_cases:
            trials.append(trial := runs.run(case))
            if trial.outcome.stopped:
                words = _meaning(exercise, mistake)
                report = Report.on(exercise, Verdict.TOO_COSTLY, trial, mistake, words)
                return report, trials
        trials += _run_all(runs, cases[len(small) :])
    elif not trials[-1].outcome.stopped:
        more = _run_all(runs, cases[len(small) :], EVIDENCE_BUDGET)
        trials += [trial for trial in more if not trial.outcome.stopped]
    if failure := next((trial for trial in trials if not trial.is_right), None):
        return Report.on(exercise, Verdict.WRONG, failure), trials
    objection = exercise.coaching.objection
    if objection and (words := objection(runs.solution)):
        return Report.on(exercise, Verdict.REFUSED, None, None, words), trials
    return replace(Report.on(exercise, Verdict.PASSED), cases=len(trials)), trials


def _run_all(runs: Runs, cases: Iterable[Case], budget: int = 0) -> list[Trial]:
    trials, patience = [], PATIENCE
    for case in cases:
        trials.append(trial := runs.run(case, budget))
        patience -= 0 if trial.is_right else trial.outcome.work
        if patience < 0 or (trial.outcome.stopped and not budget):
            break
    return trials


def _explained(runs: Runs, in_a_row: list[Trial], is_starter: bool) -> Report:
    """Each case runs again, with nothing left by the others, and the rest follows."""
    exercise = runs.exercise
    trials = [t if t.is_endless else runs.run_afresh(t.case) for t in in_a_row]
    failures = [trial for trial in trials if not trial.is_right]
    failures = [trial for trial in failures if trial.answered] or failures
    smallest = _shrunk(runs, min(failures, key=_size)) if failures else None
    redirect = exercise.coaching.redirect
    if words := redirect and smallest and redirect(runs.solution):
        return Report.on(exercise, Verdict.ELSEWHERE, smallest, None, words)
    suspect = _culprit(runs, smallest, trials) if smallest else None
    if not suspect and (spoilt := _spoilt(runs, in_a_row, trials)):
        words = _meaning(exercise, "keeps-state")
        return Report.on(exercise, Verdict.WRONG, spoilt, "keeps-state", words)
    if not smallest:
        once = next(trial for trial in in_a_row if not trial.is_right)
        words = "It does not always give the same answer to this input."
        return Report.on(exercise, Verdict.WRONG, once, None, words)
    mistake, remarks = None, list(advice_on(smallest))
    if suspect:
        mistake = suspect.mistake
        remarks.insert(0, f"{_meaning(exercise, mistake)} {suspect.detail}".strip())
    report = Report.on(exercise, Verdict.WRONG, smallest, mistake, *remarks)
    # In an untouched bug hunt, finding the line is the exercise.
    return report if is_starter else report.at(find_mend(runs, smallest, trials))


def _size(trial: Trial) -> tuple[int, int]:
    return size(trial.case)


def _meaning(exercise: Exercise, mistake: str) -> str:
    meanings = {**MEANINGS, **exercise.coaching.meanings}
    return meanings.get(mistake, meanings["too-slow"])


def _culprit(runs: Runs, smallest: Trial, trials: list[Trial]) -> Suspect | None:
    evidence = [t for t in trials if _size(t)[0] <= 36 and _size(t)[1] <= 2_000]
    suspects = [RETURNS_NOTHING, *runs.exercise.coaching.suspects]
    if smallest.answered:  # A slow run then says nothing about the answers.
        evidence = [trial for trial in evidence if not trial.outcome.stopped]
        if not any(map(_finds_something, evidence)):
            # Almost any fault can end in no answers, so it must be seen at work.
            suspects = [suspect for suspect in suspects if suspect.seen(smallest)]
    if smallest.complaint or _size(smallest)[0] > 36 or _size(smallest)[1] > 2_000:
        return None
    runs.memory.restore()
    return culprit(suspects, smallest, evidence)


def _finds_something(trial: Trial) -> bool:
    return type(trial.got) in (bool, int, str, list) and bool(trial.got)


def _shrunk(runs: Runs, failure: Trial) -> Trial:
    exercise, least, allowance = runs.exercise, failure, SHRINKING_BUDGET
    answer_types = {type(runs.expected(case)) for case in exercise.all_cases}

    def is_fair(case: Case) -> bool:
        try:
            return exercise.is_valid(case) and type(runs.expected(case)) in answer_types
        except Exception:  # The exercise itself can make nothing of it.
            return False

    def fails_alike(case: Case) -> bool:
        nonlocal least, allowance
        if allowance < 0 or not is_fair(case):
            return False
        trial = runs.run_afresh(case, failure.earlier)
        allowance -= trial.outcome.work + RUN_COST
        if not trial.is_right and trial.ending == failure.ending:
            least = trial
        return least is trial

    if not failure.outcome.stopped and _size(failure)[1] <= 20_000:
        shrink(failure.case, exercise.all_cases, fails_alike)
    return least


def _spoilt(runs: Runs, in_a_row: list[Trial], alone: list[Trial]) -> Trial | None:
    """A case that goes wrong because of the calls before it: one, if one will do."""
    for at, (trial, fresh) in enumerate(zip(in_a_row, alone, strict=True)):
        if trial.is_right or trial.ends_like(fresh):
            continue
        again = (runs.run_afresh(trial.case) for _ in range(REPEATS))
        if not all(map(fresh.ends_like, again)):
            return None  # It goes by chance, so nothing can be proved.
        for earlier in in_a_row[:at]:
            pair = runs.run_afresh(trial.case, earlier.case)
            if not pair.is_right and not pair.ends_like(fresh):
                return _shrunk(runs, pair) if fresh.is_right else pair
        return trial
    return None


def _notes(runs: Runs, passed: bool) -> Iterator[str]:
    """A word about the notebook's names that a solution leans on, if it needs one."""
    outside = runs.memory.globals
    if not passed:
        names = [n for n in outside if isinstance(outside[n], Board | Graph | Trie)]
        note = "It reads {} from the notebook. Should it use its own arguments?"
    elif runs.exercise.coaching.is_for_judge and (own := runs.memory.functions):
        beside = {
            name
            for block in blocks_of(runs.memory)
            if block.file == own[0].__code__.co_filename
            and "boggle_edu" not in block.text
            for name in block.defines()
        }
        names = [
            name
            for name, value in outside.items()
            if name not in beside
            and not hasattr(builtins, name)
            and value is not runs.solution
            and not _is_standard(value)
        ]
        note = "When you submit, do without or include the code of {}: "
        note += "a judge has no notebook, and no boggle_edu."
    else:
        return
    if names:
        yield note.format(", ".join(f"`{name}`" for name in names))


def _is_standard(value: object) -> bool:
    module = inspect.getmodule(value)
    return bool(module and module.__name__.partition(".")[0] in sys.stdlib_module_names)
