"""All that was observed of one run. Nothing in it is a guess.

Time is counted in moments. Values are captured, as `runner/history` explains.
"""

from dataclasses import dataclass, field
from types import CodeType

from boggle_edu.display.playback.facts import Frame, History, Lookup, Moment, value_at
from boggle_edu.runner.history.captured import Captured
from boggle_edu.runner.history.tracker import Tracker
from boggle_edu.runner.limits import Outcome
from boggle_edu.tracer.observing.statements import Statement

Variables = dict[str, Captured]

DETAILED_MOMENTS = 4_500  # After so many, a line that changes nothing has no moment.


@dataclass(eq=False, slots=True, kw_only=True)
class ObservedCall(Frame):
    """A `Frame` whose texts are written once the run is over."""

    number: int
    code: CodeType
    caller: "ObservedCall | None"
    scopes: History[Variables] = field(default_factory=list)  # all that it can name
    is_generator: bool
    has_returned: bool = False
    error: BaseException | None = None  # that ended it
    is_skip: bool = False  # a false result, with no loop, recursion or change

    def scope_at(self, moment: int) -> Variables:
        """Its variables, as they stood at `moment`."""
        return value_at(self.scopes, moment, {})


@dataclass
class Log:
    """`moments`, `visible` and `ran` each have one entry for a moment."""

    tracker: Tracker = field(default_factory=Tracker)
    calls: list[ObservedCall] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    # The variables of all the calls on the stack. An inner one hides an outer one.
    visible: list[Variables] = field(default_factory=list)
    ran: list[Statement | None] = field(default_factory=list)  # last, in that call
    lookups: list[Lookup] = field(default_factory=list)
    yields: History[Captured] = field(default_factory=list)
    recursive: set[CodeType] = field(default_factory=set)  # seen to call itself
    may_recurse: set[CodeType] = field(default_factory=set)  # or to name itself
    passed_over: list[Statement] = field(default_factory=list)  # long loops
    outcome: Outcome = field(default_factory=Outcome)

    @property
    def last(self) -> int:
        return len(self.moments) - 1

    @property
    def detailed(self) -> range:
        """The moments whose variables are shown: all, or the first of a long run."""
        is_long = len(self.moments) > DETAILED_MOMENTS
        return range(DETAILED_MOMENTS // 3 if is_long else len(self.moments))

    def call_at(self, moment: int) -> ObservedCall:
        """The call that was running at `moment`."""
        return self.calls[self.moments[moment].frame]
