"""Running one solution on the cases of one exercise."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.shrinking import shrink, size
from boggle_edu.display.playback.recording import Recording
from boggle_edu.runner import limits
from boggle_edu.runner.calling import Case
from boggle_edu.runner.limits import Observer, Outcome
from boggle_edu.runner.saved_state import SavedState
from boggle_edu.tracer.watching import trace

SHRINKING_BUDGET = 600_000  # lines, for all the runs that shrink a failure
RUN_COST = 1_000  # what each of those is charged for setting up, in lines
LONGEST_TO_SHRINK = 20_000  # characters
LONGEST_REPLAY = 60_000  # lines
ENDLESS_REPLAY = 2_000  # lines, which is enough to see a loop go round
JUDGING_BUDGET = 1_000_000  # lines to compare two answers, over what a run may take


@dataclass
class Trial:
    """One run on one case."""

    runs: "Runs"
    case: Case
    outcome: Outcome
    is_right: bool = False
    got: Any = None  # the answer's key, if there is an answer and it has one
    shown: str = ""  # a wrong answer as text, made before the code could change it
    complaint: str = ""  # about the answer's shape
    earlier: Case | None = None  # what the solution was given just before

    @property
    def answered(self) -> bool:
        return self.outcome.answered

    @property
    def is_endless(self) -> bool:
        return self.outcome.stopped or isinstance(self.outcome.error, RecursionError)

    @cached_property
    def expected(self) -> Any:
        return self.runs.exercise.tidy(self.runs.expected(self.case))

    def model(self, **flaws: object) -> Any:
        """The key of the answer that the oracle gives with `flaws`."""
        return self.runs.exercise.tidy(self.runs.exercise.expected(self.case, **flaws))

    @property
    def ending(self) -> object:
        return self.outcome.stopped, type(self.outcome.error)

    def ends_like(self, other: "Trial") -> bool:
        return (self.ending, self.shown) == (other.ending, other.shown)

    def shrunk(self) -> "Trial":
        """The trial of the smallest fair case that fails as this one does."""
        least, allowance = self, SHRINKING_BUDGET

        def fails_alike(case: Case) -> bool:
            nonlocal least, allowance
            if allowance < 0 or not self.runs.is_fair(case):
                return False
            trial = self.runs.run_afresh(case, self.earlier)
            allowance -= trial.outcome.work + RUN_COST
            if not trial.is_right and trial.ending == self.ending:
                least = trial
            return least is trial

        if not self.outcome.stopped and size(self.case).length <= LONGEST_TO_SHRINK:
            shrink(self.case, self.runs.exercise.all_cases, fails_alike)
        return least

    @cached_property
    def recording(self) -> Recording | None:
        return self.traced() if self.runs.exercise.replay.is_shown else None

    def traced(self) -> Recording | None:
        """The run made again step by step, unless it is too long to follow."""
        runs, budget = self.runs, 2 * LONGEST_REPLAY
        if self.is_endless:
            budget = min(self.outcome.work // 2, ENDLESS_REPLAY)
        elif self.outcome.work > LONGEST_REPLAY:
            return None
        board = runs.exercise.replay.board(self.case)
        state = SavedState(runs.solution)  # A replay is made later, when it is shown.
        try:
            call = partial(runs.form.call, runs.solution)
            args, stdin = runs.form.arguments(self.case), runs.form.stdin(self.case)
            if board:  # It takes the first argument's place.
                return trace(call, board, *args[1:], budget=budget)
            return trace(lambda: call(*args), budget=budget, stdin=stdin)
        finally:
            state.restore()


class Runs:
    """Makes the trials of `solution`, and can put back what they leave behind."""

    def __init__(self, exercise: Exercise, solution: Any):
        self.exercise = exercise
        self.solution = solution
        self.form = exercise.form
        self.state = SavedState(solution)
        self._expected: dict[int, tuple[Case, Any]] = {}  # holds the case, for its id

    def expected(self, case: Case) -> Any:
        if id(case) not in self._expected:
            self._expected[id(case)] = case, self.exercise.expected(case)
        return self._expected[id(case)][1]

    @cached_property
    def _answer_types(self) -> set[type]:
        return {type(self.expected(case)) for case in self.exercise.all_cases}

    @cached_property
    def _most_work(self) -> int:
        return max(self.exercise.run_solution(c).work for c in self.exercise.all_cases)

    def _is_answered_soon(self, case: Case) -> bool:
        """Outside its task, as on a width of 0, the right solution may never end."""
        if self.exercise.judging.oracle:
            return True
        return self.exercise.run_solution(case, 2 * self._most_work + 100).answered

    def is_fair(self, case: Case) -> bool:
        """Is a case that is not one of the exercise's own still within its task?"""
        try:
            is_valid = self.exercise.is_valid(case) and self._is_answered_soon(case)
            return is_valid and type(self.expected(case)) in self._answer_types
        except Exception:  # The exercise itself can make nothing of it.
            return False

    def run(
        self, case: Case, budget: int = 0, observer: Observer | None = None
    ) -> Trial:
        budget = budget or self.exercise.budget
        trial = Trial(self, case, self.form.run(self.solution, case, budget, observer))
        if trial.answered:
            # An answer's own methods are the learner's code, and may fail or not end.
            most = self.exercise.budget + JUDGING_BUDGET
            judging = limits.run(self._judge, trial, self.expected(case), budget=most)
            if judging.stopped:
                trial.outcome = judging
            elif not trial.is_right:
                trial.shown = self.form.shown(trial.outcome.result)
        return trial

    def run_afresh(self, case: Case, earlier: Case | None = None) -> Trial:
        self.state.restore()
        if earlier:
            self.run(earlier)
        trial = self.run(case)
        trial.earlier = earlier
        return trial

    def observe(self, case: Case, budget: int, observer: Observer) -> Trial:
        """Run `case` afresh, with `observer` hearing each trace event."""
        self.state.restore()
        return self.run(case, budget, observer)

    def _judge(self, trial: Trial, expected: Any) -> None:
        exercise, answer = self.exercise, trial.outcome.result
        if answer is not None:  # That is a missing `return`, and has advice of its own.
            trial.complaint = exercise.mistakes.misshapen(answer)
        trial.got = exercise.tidy(answer)
        if not trial.complaint:
            trial.is_right = exercise.agrees(answer, expected, trial.case)
