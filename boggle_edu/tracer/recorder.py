"""The observer that fills a `Log` as the learner's code runs."""

from collections.abc import Sequence
from contextlib import suppress
from inspect import CO_GENERATOR, CO_VARARGS
from types import CodeType, FrameType
from typing import Any

from boggle_edu.runner.limits import Stop
from boggle_edu.runner.values import show
from boggle_edu.tracer.bytecode import CodeLine, lines_of
from boggle_edu.tracer.containers import RunningLine, TheirGrid
from boggle_edu.tracer.log import Log, LoggedCall
from boggle_edu.tracer.lookups import COLLECTIONS, Lookups
from boggle_edu.tracer.numberings import Numbering, board_of
from boggle_edu.tracer.snapshots import Frozen, is_fixed, snapshot
from boggle_edu.tracer.terms import Term
from boggle_edu.tracer.variables import VariableReader

# A walk can be watched for far longer than a list of calls or a plain loop.
MAX_EFFORT, MAX_WALK_EFFORT = 80_000, 300_000
SCANS_A_MOMENT = 100  # elements that we can go through in the time of one moment
MANY_CALLS = 1_000  # Code that reads tiles in more is taken to be walking.
FIRST_CALLS = 5  # The board is an argument of one of these.
MANY_WORDS = 300
ARGUMENT_WIDTH = 40  # characters


class Recorder:
    """`told` has the variables that hold the cell, if the learner has named them."""

    def __init__(self, log: Log, told: Sequence[Term]):
        self.log, self.told = log, told
        self.lookups, self.variables = Lookups(log), VariableReader(log)
        self.grid: object = None  # the learner's own, of which `log.board` is a copy
        self.tiles: TheirGrid | None = None
        self.stack: list[LoggedCall] = []
        self.generators: dict[FrameType, LoggedCall] = {}
        self.running: dict[LoggedCall, RunningLine] = {}
        self.lines: dict[int, dict[int, CodeLine]] = {}  # by the id of their code

    def observe(self, frame: FrameType, event: str, value: Any) -> None:
        if event == "line":
            self.on_line(frame, self.stack[-1])
        elif event == "call":
            self.on_call(frame)
        elif event == "return":
            self.on_return(frame, self.stack[-1], value)
        elif event == "exception" and value[0] not in (StopIteration, GeneratorExit):
            self.stack[-1].error = value[1]

    def on_call(self, frame: FrameType) -> None:
        caller = self.stack[-1] if self.stack else None
        if caller and frame.f_back and frame.f_back.f_code is caller.code:
            self.review(frame.f_back, caller)
        call = self.generators.get(frame) or self.begin(frame, caller)
        call.ended = None
        self.stack.append(call)
        self.tick(frame, call)

    def on_line(self, frame: FrameType, call: LoggedCall) -> None:
        self.review(frame, call)
        scope = frame.f_locals, frame.f_globals
        call.line, call.error = self.line_at(call.code, frame.f_lineno), None
        if call in self.running:
            self.running[call].go_on_to(call.line, scope)
        if self.told and not call.values:
            with suppress(KeyError):  # until all of them have a value
                call.values = tuple([snapshot(term.value(scope)) for term in self.told])
        self.tick(frame, call)
        stores = self.lookups.note(call.line, scope)
        self.running[call] = RunningLine(self.log, call.line, scope, stores)

    def on_return(self, frame: FrameType, call: LoggedCall, value: Any) -> None:
        """The call returns, yields, or is left by an error, which gives None."""
        self.review(frame, call)
        if call.error is None or value is not None:
            call.error = None
            if frame in self.generators:
                self.on_yield(call, value)
            else:
                is_collection = isinstance(value, COLLECTIONS)
                call.returned = min(len(value), 1) if is_collection else snapshot(value)
                call.result = self.text(value)
                self.running.pop(call, None)
            self.tick(frame, call)
        call.ended = self.log.now
        self.stack.pop()

    def on_yield(self, call: LoggedCall, value: object) -> None:
        if call not in self.running:  # Python is only throwing it away.
            call.result, call.values = "<generator: never started>", ()
        elif value is not None:  # It is noted as if added to a list of results.
            call.result = f"<generator: last yielded {self.text(value)}>"
            self.log.note(self.log.container(call), [value], is_on=True)
        elif not call.result:
            call.result = "<generator: yielded nothing>"

    def begin(self, frame: FrameType, caller: LoggedCall | None) -> LoggedCall:
        log, code, scope = self.log, frame.f_code, frame.f_locals
        count = code.co_argcount + code.co_kwonlyargcount
        names = code.co_varnames[: count + bool(code.co_flags & CO_VARARGS)]
        arguments = {name: scope.get(name) for name in names}
        if not log.board and len(log.calls) < FIRST_CALLS:
            self.find_board(list(arguments.values()))
        if self.variables.instance is None:
            self.variables.instance = arguments.get("self")
        shows = self.variables.shows
        call = LoggedCall(
            function=code.co_name,
            arguments={n: self.text(v) for n, v in arguments.items() if shows(n, v)},
            parent=caller.number if caller else None,
            began=log.now + 1,
            number=len(log.calls),
            caller=caller,
            code=code,
            line=self.line_at(code, code.co_firstlineno),
            values=() if self.told else tuple(map(self.value_of, arguments.values())),
        )
        if code.co_flags & CO_GENERATOR:
            self.generators[frame] = call
        log.calls.append(call)
        return call

    def find_board(self, arguments: list[Any]) -> None:
        log = self.log
        for index, grid in enumerate(arguments):
            if board := board_of(grid):
                self.grid, log.board = grid, board
                self.tiles = TheirGrid(log, grid, board) if type(grid) is list else None
                log.container(grid, "the board").numbering = Numbering()
                for other in arguments[index + 1 :]:
                    # Some code takes words out of its list as it finds them.
                    is_list = type(other) in (list, set, tuple, frozenset)
                    log.beside.append(list(other) if is_list else other)
                    log.has_many_words |= is_list and len(other) > MANY_WORDS
                return

    def value_of(self, argument: object) -> Frozen:
        """The board, or a table that the code fills in, is never a call's own place."""
        container = self.log.containers.get(id(argument))
        is_table = argument is self.grid or (container and container.flags)
        return None if is_table else snapshot(argument)

    def review(self, frame: FrameType, call: LoggedCall) -> None:
        """Note what the line that `call` is running has done so far."""
        if call in self.running:
            self.running[call].compare()
        if call.line.writes:
            self.variables.may_have_changed = True
            if self.tiles:
                self.tiles.compare()
        if call.line.assigns and call.line.is_header:  # as a comprehension is
            self.lookups.note(call.line, (frame.f_locals, frame.f_globals))

    def tick(self, frame: FrameType, call: LoggedCall) -> None:
        """Add a moment."""
        log = self.log
        log.running.append(call)
        log.lines.append(call.line)
        if log.facts.detail_ends is None:
            self.variables.look(frame, [each.number for each in self.stack])
        may_walk = log.reads and (log.takes or len(log.calls) > MANY_CALLS)
        entries = log.now + len(log.calls) + len(log.alterations) + len(log.reads)
        effort = entries + log.scanned / SCANS_A_MOMENT
        if effort > (MAX_WALK_EFFORT if may_walk else MAX_EFFORT):
            raise Stop

    def line_at(self, code: CodeType, number: int | None) -> CodeLine:
        if id(code) not in self.lines:
            self.lines[id(code)] = lines_of(code)
        return self.lines[id(code)][number or code.co_firstlineno]

    def text(self, value: object) -> str:
        """Once the run is too long to read, only what is quick to write is written."""
        is_wanted = self.log.facts.detail_ends is None or is_fixed(value, depth=1)
        return show(value, ARGUMENT_WIDTH) if is_wanted else "…"
