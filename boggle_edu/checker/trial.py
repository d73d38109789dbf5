"""Running one solution on the cases of one exercise."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.forms import Case
from boggle_edu.display.recording import Recording
from boggle_edu.runner import limits
from boggle_edu.runner.leftovers import Memory

LONGEST_REPLAY = 60_000  # lines
ENDLESS_REPLAY = 2_000  # lines, which is enough to see a loop go round


@dataclass
class Trial:
    """One run on one case."""

    runs: "Runs"
    case: Case
    outcome: limits.Outcome
    is_right: bool = False
    got: Any = None  # the answer's key, if there is an answer and it has one
    shown: str = ""  # a wrong answer as text, made before the code could change it
    complaint: str = ""  # about the answer's shape
    earlier: Case | None = None  # what the solution was given just before

    @property
    def solution(self) -> Any:
        return self.runs.solution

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

    @cached_property
    def recording(self) -> Recording | None:
        return self.runs.record(self)

    @property
    def ending(self) -> object:
        return self.outcome.stopped, type(self.outcome.error)

    def ends_like(self, other: "Trial") -> bool:
        return (self.ending, self.shown) == (other.ending, other.shown)


class Runs:
    """Makes the trials of `solution`, and can put back what they leave behind."""

    def __init__(self, exercise: Exercise, solution: Any):
        self.exercise = exercise
        self.solution = solution
        self.form = exercise.form
        self.memory = Memory(solution)
        self._expected: dict[int, tuple[Case, Any]] = {}  # holds the case, for its id

    def expected(self, case: Case) -> Any:
        if id(case) not in self._expected:
            self._expected[id(case)] = case, self.exercise.expected(case)
        return self._expected[id(case)][1]

    def run(self, case: Case, budget: int = 0, observer: Any = None) -> Trial:
        budget = budget or self.exercise.budget
        trial = Trial(self, case, self.form.run(self.solution, case, budget, observer))
        if trial.answered:
            # An answer's own methods are the learner's code, and may fail or not end.
            most = 10 * self.exercise.budget
            limits.run(self._judge, trial, self.expected(case), budget=most)
            if not trial.is_right:
                trial.shown = self.form.shown(trial.outcome.result)
        return trial

    def run_afresh(self, case: Case, earlier: Case | None = None) -> Trial:
        self.memory.restore()
        if earlier:
            self.run(earlier)
        trial = self.run(case)
        trial.earlier = earlier
        return trial

    def record(self, trial: Trial) -> Recording | None:
        """The run of `trial` step by step, unless it is too long to follow."""
        work, record = trial.outcome.work, self.exercise.coaching.record
        if work > LONGEST_REPLAY and not trial.is_endless:
            return None
        budget = (
            min(work // 2, ENDLESS_REPLAY) if trial.is_endless else 2 * LONGEST_REPLAY
        )
        trace = partial(self.form.trace, self.solution, trial.case, budget)
        memory = Memory(self.solution)  # A replay is made later, when it is shown.
        try:
            return record(trace, trial.case) if record else trace()  # type: ignore[no-any-return]
        finally:
            memory.restore()

    def _judge(self, trial: Trial, expected: Any) -> None:
        exercise, answer = self.exercise, trial.outcome.result
        if exercise.coaching.misshapen:
            trial.complaint = exercise.coaching.misshapen(answer)
        trial.got = exercise.tidy(answer)
        if not trial.complaint:
            trial.is_right = exercise.agrees(answer, expected, trial.case)
