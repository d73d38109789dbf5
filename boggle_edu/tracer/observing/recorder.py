"""The observer that fills a `Log` as the learner's code runs."""

import dis
import inspect
from operator import is_not
from types import CodeType, FrameType
from typing import Any

from boggle_edu.board import Board
from boggle_edu.display.playback.facts import Condition, Lookup, Moment
from boggle_edu.runner.code import Place
from boggle_edu.runner.limits import Outcome, Stop
from boggle_edu.runner.linked import ATOMS
from boggle_edu.tracer.observing.active_call import ActiveCall, is_false
from boggle_edu.tracer.observing.hooks import Hit, Hooks, Subscript
from boggle_edu.tracer.observing.log import DETAILED_MOMENTS, Log, ObservedCall
from boggle_edu.tracer.observing.long_loops import STRIDE, LongLoop, is_long
from boggle_edu.tracer.observing.scopes import Function, is_data

MAX_MOMENTS = 100_000
MAX_COST = 16_000_000  # as the tracker counts it


class Recorder:
    """Give `observe` the trace events of a run, and `hooks` to its rewritten code."""

    def __init__(self, budget: int):
        self.log, self.hooks, self.budget = Log(), Hooks(), budget
        self.tracker = self.log.tracker
        self.stack: list[ActiveCall] = []
        self.paused: dict[FrameType, ActiveCall] = {}  # generators
        self.functions: dict[int, Function] = {}  # by the id of their code
        self.lines = 0  # that have run
        self.last_search = 0  # `lines` at the latest recursive call, or item taken
        self.last_change = -1  # the moment
        self.may_have_changed = False  # since the last scan
        self.long_loop: LongLoop | None = None  # that is being passed over
        self.drop_at = 0  # the number of objects at which dead ones are next dropped

    def observe(self, frame: FrameType, event: str, value: Any) -> None:
        """Take one event of `sys.settrace`."""
        loop = self.long_loop
        if event == "line" or event == "opcode":
            is_strided = loop and event == "line" and frame is loop.frame
            self.lines += STRIDE if is_strided else 1
            if self.lines > self.budget:
                raise Stop
        if loop:
            is_direct = event == "call" and frame.f_back is loop.frame
            is_search = is_direct and self.function_of(frame.f_code).names_itself
            if not is_search and loop.holds(frame, event):
                return
            self.stop_passing_over(loop)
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
        if self.long_loop and outcome.limit in ("lines", "time"):
            # Blame the loop, and not whichever of its lines happened to be running.
            outcome.place = log.passed_over.pop().place
        for call in log.calls:
            is_exit = outcome.exited and type(call.error) is SystemExit
            if is_exit or (call.error is not None and call.error is outcome.error):
                call.ended = None  # The run ended in it, so it never returned.
        return log

    def on_call(self, frame: FrameType) -> None:
        """A function is called, or a generator is resumed."""
        code, function = frame.f_code, self.function_of(frame.f_code)
        if active := self.paused.pop(frame, None):
            active.call.ended = None
            self.stack.append(active)
            self.read_variables(len(self.stack) - 1)
        elif function.is_inline:
            return
        elif function.names_itself or not self.passes_over_a_loop():
            caller = self.stack[-1].statement if self.stack else None
            if caller and caller.assigns_early:
                self.read_variables(len(self.stack) - 1)
            values = {name: frame.f_locals.get(name) for name in function.parameters}
            call = self.begin_call(function, values)
            self.stack.append(ActiveCall(call, frame, function))
            self.add_moment((code.co_filename, code.co_firstlineno))

    def begin_call(self, function: Function, values: dict[str, Any]) -> ObservedCall:
        """Log a new call, with these `values` for its arguments."""
        log, code, capture = self.log, function.code, self.tracker.capture
        if any(each.function is function for each in reversed(self.stack)):
            log.recursive.add(code)
            self.stack[-1].note_recursion()
        if function.names_itself or code in log.recursive:
            log.may_recurse.add(code)
            self.last_search = self.lines
        caller = self.stack[-1].call if self.stack else None
        call = ObservedCall(
            code.co_name,
            arguments={},
            parent=caller.number if caller else None,
            began=len(log.moments),
            values={n: capture(value) for n, value in values.items() if is_data(value)},
            number=len(log.calls),
            code=code,
            caller=caller,
            is_generator=function.is_generator,
        )
        log.calls.append(call)
        return call

    def on_line(self, active: ActiveCall) -> None:
        """The last line has run, and another is about to."""
        statement = active.function.statements[active.frame.f_lineno]
        # Python also reports each line of a long statement, and of a comprehension.
        if statement is active.statement and not statement.follows_itself:
            return
        has_changed = self.scan()
        if has_changed or len(self.log.moments) < DETAILED_MOMENTS:
            self.add_moment(statement.place, active.tested, has_changed)
        active.go_on_to(statement, self.lines)
        self.may_have_changed = statement.may_change
        if statement.takes:
            self.last_search = self.lines
        if statement.is_loop:
            self.passes_over_a_loop()

    def on_return(self, active: ActiveCall, value: Any) -> None:
        """The call returns, or yields, or is left by an error."""
        log, call, frame = self.log, active.call, active.frame
        place = (active.statement or log.moments[call.began]).place
        if "RETURN" in dis.opname[frame.f_code.co_code[frame.f_lasti]]:
            call.has_returned, call.returned = True, self.tracker.capture(value)
            active.results.append(call.returned)
            self.add_moment(place, active.tested)
            active.explain_return(value, has_changed=self.last_change > call.began)
        elif call.is_generator and (value is not None or active.raised is None):
            if not (active.statement and active.statement.yields_from):
                active.results.append(self.tracker.capture(value))
                log.yields.append((len(log.moments), active.results[-1]))
                self.add_moment(place)
            call.scopes.append((len(log.moments), {}))  # Unwatched, they may go stale.
            self.paused[frame] = active
        else:
            call.error = active.raised
        call.ended = log.last
        self.stack.pop()
        self.may_have_changed = True  # The rest of the caller's line is yet to run.
        if self.stack:
            self.stack[-1].results.append(call.returned)
            if active.has_recursed:
                self.stack[-1].note_recursion()

    def read_notes(self) -> None:
        """Log what the hooks have seen since the last event."""
        notes, self.hooks.notes = self.hooks.notes, []
        for note in notes if self.stack else ():
            if isinstance(note, Condition):
                self.stack[-1].note_test(note)
            elif isinstance(note, Subscript):
                self.on_subscript(self.stack[-1].call, note)
            else:
                self.on_hit(self.stack[-1], note)

    def on_subscript(self, call: ObservedCall, subscript: Subscript) -> None:
        container, keys, source, names, is_write = subscript
        now, kind = len(self.log.moments), type(container)
        if is_write:
            self.last_change = now
        is_grid = kind is Board or (kind is tuple and len(keys) == 2)
        captured = (
            self.tracker.capture(container) if is_grid else self.tracker.find(container)
        )
        if captured is not None:
            if not ATOMS.issuperset(map(type, keys)):
                keys = self.tracker.capture(keys)
            lookup = Lookup(now, call.number, source, keys, is_write, captured, names)
            self.log.lookups.append(lookup)

    def on_hit(self, caller: ActiveCall, hit: Hit) -> None:
        """The function did not run, so its call has just a beginning and an end."""
        inner = inspect.unwrap(hit.function)
        if not (inspect.isfunction(inner) and caller.statement):
            return
        function = self.function_of(inner.__code__)
        values = dict(zip(function.parameters, hit.args, strict=False)) | hit.keywords
        call = self.begin_call(function, values)
        call.is_cached = call.has_returned = True
        call.returned = self.tracker.capture(hit.result)
        call.is_skip = is_false(hit.result)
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
        if changed := self.tracker.scan(now):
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
        """Log the variables and objects as they stand, with `place` as the line."""
        log, tracker, active = self.log, self.tracker, self.stack[-1]
        now = len(log.moments)
        has_changed |= self.scan()
        self.read_variables(len(self.stack) - 1)
        tracker.read_pending(now)
        if len(tracker) > self.drop_at or (has_changed and now < DETAILED_MOMENTS):
            tracker.drop_unreachable(
                [value for each in self.stack for value in each.held], now
            )
            self.drop_at = len(tracker) * 3 // 2 + 8
        log.moments.append(Moment((call or active.call).number, place, tested))
        log.visible.append(active.visible)
        log.ran.append(active.statement)
        if now >= MAX_MOMENTS or tracker.cost > MAX_COST:
            raise Stop

    def read_variables(self, depth: int) -> None:
        """Log the variables of the calls from `depth` to the top of the stack.

        If one that they share has been rebound, all the calls are read again.
        """
        now, capture = len(self.log.moments), self.tracker.capture
        visible = self.stack[depth - 1].visible if depth else {}
        for active in self.stack[depth:]:
            named, shared = active.function.variables(active.frame)
            before, active.shared = active.shared, shared
            if depth and active.call.scopes and not _are_same(before, shared):
                self.last_change = now
                self.read_variables(0)
                return
            variables = {
                name: value if type(value) in ATOMS else capture(value)
                for name, value in named.items()
                if type(value) in ATOMS or is_data(value)
            }
            # Most lines assign nothing. Later stages pass over a dict that they know.
            was = active.variables
            if not _are_same([*variables, *variables.values()], [*was, *was.values()]):
                active.variables = variables
            active.visible = visible = visible | active.variables
            active.call.scopes.append((now, active.variables))
            self.tracker.cost += len(named)

    def passes_over_a_loop(self) -> bool:
        """Begin to pass over the loop that is running, if it is long."""
        active = self.stack[-1] if self.stack else None
        if active and is_long(active, self.lines, self.last_search, self.log.last):
            assert active.statement
            self.long_loop = LongLoop(active.frame, active.statement)
            self.log.passed_over.append(active.statement)
            self.hooks.switch(is_on=False)
        return self.long_loop is not None

    def stop_passing_over(self, loop: LongLoop) -> None:
        loop.close()
        self.long_loop, self.may_have_changed = None, True
        self.stack[-1].tests.clear()
        self.stack[-1].tested = None
        self.hooks.switch(is_on=True)
        self.read_variables(0)

    def function_of(self, code: CodeType) -> Function:
        if id(code) not in self.functions:
            self.functions[id(code)] = Function.of(code, self.hooks)
        return self.functions[id(code)]


def _are_same(these: list[Any], those: list[Any]) -> bool:
    """Are they the very same objects? `==` would take 1 for True."""
    return len(these) == len(those) and not any(map(is_not, these, those))
