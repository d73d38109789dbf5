"""The observer that fills a `Log` as the learner's code runs."""

import dis
import inspect
from dataclasses import dataclass, field
from operator import is_not
from types import FrameType
from typing import Any

from boggle_edu.board import Board
from boggle_edu.display.playback.facts import Condition, Lookup, Moment
from boggle_edu.runner.code import Place
from boggle_edu.runner.heap import Frozen, tracked_in
from boggle_edu.runner.limits import Outcome, Stop
from boggle_edu.runner.linked import ATOMS, container_type
from boggle_edu.tracer.hooks import Hit, Hooks, Subscript
from boggle_edu.tracer.log import DETAILED_MOMENTS, Log, ObservedCall, Variables
from boggle_edu.tracer.scopes import Function, is_data
from boggle_edu.tracer.statements import Statement

MAX_MOMENTS = 100_000
MAX_EFFORT = 12_000_000  # as the heap counts it
# A loop that runs so many lines with no search in it is passed over, as when a trie is
# built from a dictionary. That comes sooner if the data is too large to show anyway.
PATIENCE, PATIENCE_WITH_LARGE_DATA = 3_000, 200


@dataclass(eq=False, slots=True)
class Running:
    """What is known of a call while it runs."""

    call: ObservedCall
    frame: FrameType
    function: Function
    statement: Statement | None = None
    previous: Statement | None = None
    variables: Variables = field(default_factory=dict)
    visible: Variables = field(default_factory=dict)  # with those of its callers
    shared: list[Any] = field(default_factory=list)  # the values that others can rebind
    held: list[Frozen] = field(
        default_factory=list
    )  # its arguments, and results to use
    work: int = 0  # its turns of loops and its recursive calls
    has_recursed: bool = False
    tested: Condition | None = None  # by the statement that is running
    # The latest test on each line, and the `work` that had been done by then.
    tests: dict[int, tuple[Condition, int]] = field(default_factory=dict)
    loops: dict[int, int] = field(default_factory=dict)  # when each began, in lines run
    raised: BaseException | None = None


class Recorder:
    """Give `observe` the trace events of a run, and `hooks` to its rewritten code."""

    def __init__(self, budget: int):
        self.log, self.hooks, self.budget = Log(), Hooks(), budget
        self.heap = self.log.heap
        self.stack: list[Running] = []
        self.paused: dict[FrameType, Running] = {}  # generators
        self.functions: dict[int, Function] = {}  # by the id of their code
        self.lines = 0  # that have run
        self.last_search = 0  # `lines` at the latest recursive call, or item taken
        self.last_change = -1  # the moment
        self.may_have_changed = False  # since the heap was last scanned
        self.passing: Statement | None = None  # the loop that is being passed over
        self.sweep_at = 0  # the number of objects at which dead ones are next dropped
        self.hooks.switch(is_on=True)

    def observe(self, frame: FrameType, event: str, value: Any) -> None:
        if event == "line" or event == "opcode":
            self.lines += 1
            if self.lines > self.budget:
                raise Stop
        if self.passing and not self.ends_passing(frame, event):
            return
        if self.hooks.notes:
            self.read_notes()
        if event == "call":
            self.on_call(frame)
        elif not self.stack or frame is not self.stack[-1].frame:
            self.may_have_changed = True  # in a comprehension
        elif event == "line":
            self.on_line(self.stack[-1])
        elif event == "return":
            self.on_return(self.stack[-1], value)
        elif event == "exception":
            self.stack[-1].raised = value[1]

    def finish(self, outcome: Outcome) -> Log:
        log = self.log
        log.outcome = outcome
        if self.passing and outcome.limit in ("lines", "time"):
            outcome.place = (
                self.passing.place
            )  # the loop, and not a helper that it calls
        for call in log.calls:
            is_exit = outcome.exited and type(call.error) is SystemExit
            if is_exit or (call.error is not None and call.error is outcome.error):
                call.ended = None  # The run ended in it, so it never returned.
        return log

    def on_call(self, frame: FrameType) -> None:
        function = self.function_of(frame.f_code)
        if function.is_inline:
            return
        if running := self.paused.pop(frame, None):
            running.call.ended = None
            self.stack.append(running)
            self.read_variables(len(self.stack) - 1)
            return
        if self.stack and not function.names_itself and self.begins_passing():
            return
        values = {name: frame.f_locals.get(name) for name in function.parameters}
        call = self.begin_call(function, values)
        self.stack.append(Running(call, frame, function, held=[*call.values.values()]))
        self.add_moment((frame.f_code.co_filename, frame.f_code.co_firstlineno))

    def begin_call(self, function: Function, values: dict[str, Any]) -> ObservedCall:
        log, code = self.log, function.code
        caller = self.stack[-1].call if self.stack else None
        if any(each.function is function for each in reversed(self.stack)):
            log.recursive.add(code)
            self.stack[-1].work += 1
            self.stack[-1].has_recursed = True
        if function.names_itself:
            log.self_naming.add(code)
        if function.names_itself or code in log.recursive:
            self.last_search = self.lines
        freeze = self.heap.freeze
        call = ObservedCall(
            code.co_name,
            arguments={},
            parent=caller.number if caller else None,
            began=len(log.moments),
            values={n: freeze(v) for n, v in values.items() if is_data(n, v)},
            number=len(log.calls),
            code=code,
            caller=caller,
            is_generator=function.is_generator,
        )
        log.calls.append(call)
        return call

    def on_line(self, running: Running) -> None:
        statement, ran = (
            running.function.statements[running.frame.f_lineno],
            running.statement,
        )
        if statement is ran and not self.is_next_turn(running, statement):
            return
        if statement.repeats:
            if not (ran and ran.place[1] in statement.repeats):
                running.loops[statement.place[1]] = self.lines
            running.work += statement.is_loop
        if statement.takes:
            self.last_search = self.lines
        has_changed = self.scan()
        if has_changed or len(self.log.moments) < DETAILED_MOMENTS:
            self.add_moment(statement.place, running.tested, has_changed)
        running.previous, running.statement, running.tested = ran, statement, None
        self.may_have_changed = statement.may_change
        if statement.is_loop:
            self.begins_passing()

    def is_next_turn(self, running: Running, statement: Statement) -> bool:
        """Python also reports each line of a long statement, and of a comprehension."""
        return not statement.text or (statement.is_loop and len(statement.repeats) == 1)

    def on_return(self, running: Running, value: Any) -> None:
        """The call returns, or yields, or is left by an error."""
        call, frame, statement = running.call, running.frame, running.statement
        place = statement.place if statement else self.log.moments[call.began].place
        if "RETURN" in dis.opname[frame.f_code.co_code[frame.f_lasti]]:
            call.has_returned, call.returned = True, self.heap.freeze(value)
            running.held.append(call.returned)
            self.add_moment(place, running.tested)
            self.judge(running, value)
        elif running.function.is_generator and (
            value is not None or not running.raised
        ):
            call.yields += 1
            if not (statement and statement.passes_on):
                self.log.yields.append((len(self.log.moments), self.heap.freeze(value)))
                self.add_moment(place)
            call.scopes.append((len(self.log.moments), {}))  # They may go stale.
            self.paused[frame] = running
        else:
            call.error = running.raised
        call.ended = self.log.last
        self.stack.pop()
        if self.stack:
            caller = self.stack[-1]
            caller.held[len(caller.call.values) :] = [*caller.held[-8:], call.returned]
            caller.work += running.has_recursed
            caller.has_recursed |= running.has_recursed
        self.may_have_changed = True  # The rest of the caller's line is yet to run.

    def judge(self, running: Running, result: Any) -> None:
        """Note whether the call was a refusal, and which test decided its return."""
        call, last, before = running.call, running.statement, running.previous
        is_idle = not (running.work or call.yields or self.last_change > call.began)
        if not (last and last.text):  # With no source, a loop cannot be seen.
            return
        call.is_refusal = is_idle and _is_false(result)
        lines = [last.place[1]] if last.returns or last.is_gate else []
        if last.returns and last.guard:
            lines.append(last.guard)
        if last.returns and before and before.is_gate and call.is_refusal:
            lines.append(before.place[1])
        for line in lines:
            condition, work = running.tests.get(line, (None, 0))
            if condition and work == running.work and (last.returns or not work):
                call.reason = condition
                return

    def read_notes(self) -> None:
        notes, self.hooks.notes = self.hooks.notes, []
        for note in notes if self.stack else ():
            running = self.stack[-1]
            if type(note) is Subscript:
                self.on_subscript(running, note)
            elif type(note) is Hit:
                self.on_hit(running, note)
            elif type(note) is Condition:
                running.tests[note.line] = note, running.work
                if not note.text:
                    del running.tests[note.line]
                elif not (running.statement and running.statement.returns):
                    running.tested = note

    def on_subscript(self, running: Running, subscript: Subscript) -> None:
        container, keys, source, names, is_write = subscript
        now, kind = len(self.log.moments), type(container)
        if is_write:
            self.last_change = now
        is_grid = kind is Board or (kind is tuple and len(keys) == 2)
        frozen = self.heap.freeze(container) if is_grid else self.heap.find(container)
        if frozen is not None:
            if not ATOMS.issuperset(map(type, keys)):
                keys = self.heap.freeze(keys)
            number = running.call.number
            lookup = Lookup(now, number, source, keys, is_write, frozen, names)
            self.log.lookups.append(lookup)

    def on_hit(self, caller: Running, hit: Hit) -> None:
        """The function did not run, so its call has just a beginning and an end."""
        inner = inspect.unwrap(hit.function)
        if not (inspect.isfunction(inner) and caller.statement):
            return
        function = self.function_of(inner.__code__)
        values = dict(zip(function.parameters, hit.args, strict=False)) | hit.keywords
        call = self.begin_call(function, values)
        call.is_cached = call.has_returned = True
        call.returned, call.is_refusal = (
            self.heap.freeze(hit.result),
            _is_false(hit.result),
        )
        for _ in "began", "ended":
            self.add_moment(caller.statement.place, call=call)
        call.ended = self.log.last
        self.may_have_changed = True

    def scan(self) -> bool:
        """Record the objects that have changed, and say whether there were any."""
        if not (self.may_have_changed or self.hooks.has_changed):
            return False
        self.may_have_changed = self.hooks.has_changed = False
        now = len(self.log.moments)
        if changed := self.heap.scan(now):
            self.last_change = now
        if now < DETAILED_MOMENTS and any(each.base is object for each in changed):
            self.read_variables(0)  # One of them may be the `self` of a waiting call.
        return bool(changed)

    def add_moment(
        self,
        place: Place,
        tested: Condition | None = None,
        has_changed: bool = False,
        call: ObservedCall | None = None,
    ) -> None:
        log, heap, running = self.log, self.heap, self.stack[-1]
        now = len(log.moments)
        has_changed |= self.scan()
        self.read_variables(len(self.stack) - 1)
        heap.settle(now)
        if len(heap) > self.sweep_at or (has_changed and now < DETAILED_MOMENTS):
            roots = (v for r in self.stack for v in (*r.variables.values(), *r.held))
            heap.sweep(roots, now)
            self.sweep_at = len(heap) * 3 // 2 + 8
        log.moments.append(Moment((call or running.call).number, place, tested))
        log.visible.append(running.visible)
        log.ran.append(running.statement)
        if now >= MAX_MOMENTS or heap.effort > MAX_EFFORT:
            raise Stop

    def read_variables(self, depth: int) -> None:
        """Of the calls from `depth` up, or of all if a shared one has been rebound."""
        now, freeze = len(self.log.moments), self.heap.freeze
        visible = self.stack[depth - 1].visible if depth else {}
        for running in self.stack[depth:]:
            named, shared = running.function.variables(running.frame)
            before, running.shared = running.shared, shared
            is_rebound = len(before) != len(shared) or any(map(is_not, before, shared))
            if is_rebound and running.call.scopes and depth:
                self.last_change = now
                self.read_variables(0)
                return
            running.variables = {
                name: value if type(value) in ATOMS else freeze(value)
                for name, value in named.items()
                if is_data(name, value)
            }
            running.visible = visible = visible | running.variables
            running.call.scopes.append((now, running.variables))
            self.heap.effort += len(named)

    def begins_passing(self) -> bool:
        """Pass over the loop that is running, if it has long been doing no search."""
        running = self.stack[-1]
        if not (running.statement and running.statement.repeats):
            return False
        began = running.loops.get(running.statement.place[1], self.lines)
        idle = self.lines - max(began, self.last_search)
        if idle < PATIENCE_WITH_LARGE_DATA or began <= self.last_search:
            return False
        objects = tracked_in(running.visible.values())
        if idle > PATIENCE or not all(each.at(self.log.last) for each in objects):
            self.passing = running.statement
            self.log.passed_over.append(running.statement)
            self.hooks.switch(is_on=False)
        return bool(self.passing)

    def ends_passing(self, frame: FrameType, event: str) -> bool:
        """It ends when the loop does, or when the loop starts a recursive search."""
        running = self.stack[-1]
        if frame is running.frame:
            assert self.passing
            if event != "return" and frame.f_lineno in self.passing.repeats:
                return False
        elif (
            event != "call"
            or frame.f_back is not running.frame
            or not self.function_of(frame.f_code).names_itself
        ):
            return False
        self.passing, self.may_have_changed, running.tested = None, True, None
        running.tests.clear()
        self.hooks.switch(is_on=True)
        self.read_variables(0)
        return True

    def function_of(self, code: Any) -> Function:
        if id(code) not in self.functions:
            self.functions[id(code)] = Function.of(code, self.hooks)
        return self.functions[id(code)]


def _is_false(value: object) -> bool:
    """As `not value`, for the kinds of value whose answer runs none of their code."""
    kind: type = type(value)
    return (kind in ATOMS or container_type(kind) is kind) and not value
