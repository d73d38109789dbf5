"""One run of a solution on one case."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from boggle_edu.checker.calling import Case
from boggle_edu.display.recording import Recording
from boggle_edu.runner.limits import Outcome


@dataclass(frozen=True)
class Trial:
    case: Case
    outcome: Outcome
    got: Any  # the tidied answer, or None if the run did not end in one
    printed: str
    model: Callable[..., Any]  # the answer of a search with the flaws given to it
    record: Callable[[], Recording | None]  # runs the case again, step by step
    earlier: Case | None = None  # what the solution was given just before

    @cached_property
    def expected(self) -> Any:
        return self.model()

    @cached_property
    def recording(self) -> Recording | None:
        return self.record()

    @property
    def answered(self) -> bool:
        return self.outcome.answered

    @property
    def is_endless(self) -> bool:
        return self.outcome.stopped or isinstance(self.outcome.error, RecursionError)

    @property
    def is_right(self) -> bool:
        return self.answered and bool(self.got == self.expected)
