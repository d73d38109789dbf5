"""What is known of a call while it runs, and what that says when it returns."""

from dataclasses import dataclass, field
from types import FrameType
from typing import Any

from boggle_edu.display.playback.facts import Condition
from boggle_edu.runner.history.captured import Captured
from boggle_edu.runner.linked import ATOMS, container_type
from boggle_edu.tracer.observing.log import ObservedCall, Variables
from boggle_edu.tracer.observing.scopes import Function
from boggle_edu.tracer.observing.statements import Statement


@dataclass(eq=False, slots=True)
class ActiveCall:
    """A call on the recorder's stack. Only its `call` is kept in the log."""

    call: ObservedCall
    frame: FrameType
    function: Function
    statement: Statement | None = None
    previous: Statement | None = None
    variables: Variables = field(default_factory=dict)
    visible: Variables = field(default_factory=dict)  # with those of its callers
    shared: list[Any] = field(default_factory=list)  # the values that others can rebind
    results: list[Captured] = field(default_factory=list)  # that its line may yet use
    loops: dict[int, int] = field(default_factory=dict)  # when each began, in lines run
    work: int = 0  # its turns of loops, and its recursive calls
    has_recursed: bool = False
    tested: Condition | None = None  # by the statement that is running
    # The latest test on each line, and the `work` that had been done by then.
    tests: dict[int, tuple[Condition, int]] = field(default_factory=dict)
    raised: BaseException | None = None

    @property
    def held(self) -> list[Captured]:
        """The values that must stay in view while it runs."""
        return [*self.variables.values(), *self.call.values.values(), *self.results]

    def go_on_to(self, statement: Statement, lines_run: int) -> None:
        """`statement` is about to run."""
        ran, line = self.statement, statement.place[1]
        if statement.repeats and not (ran and ran.place[1] in statement.repeats):
            self.loops[line] = lines_run
        self.work += statement.is_loop
        self.previous, self.statement, self.tested = ran, statement, None
        self.results.clear()

    def note_test(self, condition: Condition) -> None:
        """Part of a test has come out so. The last part to report has decided it."""
        self.tests[condition.line] = condition, self.work
        if not condition.text:  # It has reached the last part of `return a and b`.
            del self.tests[condition.line]
        elif not (self.statement and self.statement.returns):
            self.tested = condition

    def note_recursion(self) -> None:
        self.work += 1
        self.has_recursed = True

    def explain_return(self, result: object, has_changed: bool) -> None:
        """Note whether the call was a refusal, and which test decided its return."""
        call, last, before = self.call, self.statement, self.previous
        if not (last and last.text):  # With no source, a loop cannot be seen.
            return
        is_idle = not (self.work or call.is_generator or has_changed)
        call.is_skip = is_idle and is_false(result)
        # The test is on this line, or round it, or has just passed over the real work.
        lines = [last.place[1]] if last.returns or last.guards_work else []
        if last.returns and last.guard:
            lines.append(last.guard)
        if call.is_skip and last.is_constant and before and before.guards_work:
            lines.append(before.place[1])
        for line in lines:
            condition, work = self.tests.get(line, (None, 0))
            # After a loop or a recursive call, the test alone did not decide.
            if condition and work == self.work and (last.returns or not work):
                call.reason = condition
                return


def is_false(value: object) -> bool:
    """As `not value`, for the kinds of value whose answer runs none of their code."""
    kind: type = type(value)
    return (kind in ATOMS or container_type(kind) is kind) and not value
