"""What the course adds to an exercise of its own. None of it is public."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from boggle_edu.board import Board
from boggle_edu.runner.calling import Case, Function

Remark = Callable[[Any], str]  # It gives "" if it has nothing to say.


@dataclass(frozen=True, kw_only=True)
class Judging:
    """How a solution is called and where right answers come from.

    By default both are worked out from the exercise's own solution.
    """

    form: Function | None = None
    oracle: Callable[..., object] | None = None  # answers a case, with flaws if asked
    names: Sequence[str] = ()  # the oracle's for the arguments, if not the solution's
    is_unordered: bool = False  # the exercise's `key` puts an answer in order
    # For an exercise that is only examples: its arguments, made to suit one solution.
    adapt: Callable[[Any], dict[str, Any]] | None = None


@dataclass(frozen=True, kw_only=True)
class Teaching:
    """What the learner is given and told, beyond the task and the hints."""

    worked: str = ""  # the source of the worked solution
    cost: str = ""  # how much work a solution may do, in words
    note: str = ""  # said with a pass
    is_bug_hunt: bool = False  # the starter is whole, and has a bug to find
    is_for_judge: bool = False  # the solution will be submitted to an online judge


@dataclass(frozen=True, kw_only=True)
class Mistakes:
    """The known ways to get the exercise wrong."""

    suspects: Sequence[Any] = ()  # of `diagnosis.Suspect`, the narrowest first
    meanings: Mapping[str, str] = field(default_factory=dict)  # of each mistake
    misshapen: Remark = lambda answer: ""  # on an answer, which then fails
    redirect: Remark = lambda solution: ""  # for one that solves another problem


@dataclass(frozen=True, kw_only=True)
class Replay:
    """How a failing run is played back."""

    is_shown: bool = True
    board: Callable[[Case], Board | None] = lambda case: None
    flag: Callable[..., Any] = lambda trial, recording: None  # a step and its `Fault`
