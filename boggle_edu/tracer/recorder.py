"""The observer that fills a `Log` as the learner's code runs."""

from contextlib import suppress
from inspect import CO_GENERATOR, CO_VARARGS
from types import CodeType, FrameType
from typing import Any

from boggle_edu.display.facts import Frame, Place
from boggle_edu.runner.limits import Stop
from boggle_edu.runner.values import show
from boggle_edu.tracer.bytecode import Line, lines_of, term_for
from boggle_edu.tracer.containers import COLLECTIONS, Containers
from boggle_edu.tracer.log import Call, Edit, Log
from boggle_edu.tracer.sketches import PLAIN, is_fixed, sketch
from boggle_edu.tracer.variables import MAX_DETAIL, Variables

MAX_EFFORT = {True: 300_000, False: 80_000}  # A moment costs one.
CALL_EFFORT = 2
PATIENCE = 3_000  # lines in a row that read no tile, before their loop is passed over
GRACE = 100  # lines that are recorded after that, once a new one is reached
MANY_WORDS = 300  # With more, there is no patience, and no trie that could be drawn.
YIELDED = 0  # stands for the container to which a generator adds its values


class Recorder:
    """`told` names the variables that hold the cell, if the learner has said."""

    def __init__(self, told: tuple[str, ...] = ()):
        self.log = Log()
        self.told = [term_for(name) for name in told]
        self.containers = Containers(self.log)
        self.variables = Variables(self.log.facts)
        self.stack: list[Call] = []
        self.generators: dict[FrameType, Call] = {}
        self.lines: dict[int, dict[int, Line]] = {}  # by the id of their code
        self.editing: dict[Call, tuple[list[Any], int]] = {}  # what, and since when
        self.spins = 0  # Python 3.11 reports `while True: pass` only as opcodes.
        # Building a dictionary's trie takes a million lines that nobody will read.
        self.dull: set[Place] = set()  # the lines run since a tile was last read
        self.dull_numbers: set[int] = set()  # quicker, if they are all in one file
        self.dull_count = 0
        self.patience = PATIENCE
        self.is_skimming = False
        self.skimmed: list[FrameType] = []  # calls that have begun unrecorded

    def observe(self, frame: FrameType, event: str, value: Any) -> None:
        if self.is_skimming:
            if event == "line" and frame.f_lineno in self.dull_numbers:
                return
            if (frame.f_code.co_filename, frame.f_lineno) in self.dull:
                if event == "call":
                    self.skimmed.append(frame)
                if event != "return" or (self.skimmed and self.skimmed.pop()):
                    return
            self.catch_up()
        if event == "line":
            self.on_line(frame, self.stack[-1])
        elif event == "call":
            self.on_call(frame)
        elif event == "return":
            self.on_return(frame, self.stack[-1], value)
        elif event == "exception" and value[0] not in (StopIteration, GeneratorExit):
            self.stack[-1].error = value[1]
        elif event == "opcode":
            self.spins += 1

    def catch_up(self) -> None:
        """The loop that was being passed over has reached something new."""
        self.is_skimming, self.dull_count = False, self.patience - GRACE
        self.variables.has_written = True
        while self.skimmed:
            self.on_call(self.skimmed.pop(0))

    def on_call(self, frame: FrameType) -> None:
        caller = self.stack[-1] if self.stack else None
        if caller and frame.f_back and frame.f_back.f_code is caller.code:
            self.settle(frame.f_back, caller)
        call = self.generators.get(frame) or self.begin(frame, caller)
        call.shown.ended = None
        self.stack.append(call)
        self.tick(frame, call)

    def begin(self, frame: FrameType, caller: Call | None) -> Call:
        log, code, scope = self.log, frame.f_code, frame.f_locals
        count = code.co_argcount + code.co_kwonlyargcount
        names = code.co_varnames[: count + bool(code.co_flags & CO_VARARGS)]
        arguments = {name: scope.get(name) for name in names}
        if not log.board and len(log.calls) < 5:
            self.containers.find_board(list(arguments.values()))
            if any(type(v) is list and len(v) > MANY_WORDS for v in log.beside):
                self.patience, self.variables.tries.is_lost = 2 * GRACE, True
                self.variables.effort = MAX_DETAIL // 2  # to leave time for the rest
        if self.variables.instance is None:
            self.variables.instance = arguments.get("self")
        shows = self.variables.shows
        texts = {name: self.text(v) for name, v in arguments.items() if shows(name, v)}
        shown = Frame(
            code.co_name, texts, caller.number if caller else None, log.now + 1
        )
        sketches = tuple(map(self.containers.sketch, arguments.values()))
        line = self.line_at(code, code.co_firstlineno)
        call = Call(code, caller, len(log.calls), shown, sketches, line)
        if self.told:
            call.sketches = ()
        if code.co_flags & CO_GENERATOR:
            self.generators[frame] = call
        log.calls.append(call)
        self.containers.effort += CALL_EFFORT
        return call

    def on_line(self, frame: FrameType, call: Call) -> None:
        self.settle(frame, call)
        scope = frame.f_locals, frame.f_globals
        last, line = call.line, self.line_at(call.code, frame.f_lineno)
        if last.iterates and last.is_header and line in last.loop[1:]:
            self.containers.turn(last, scope, self.editing[call][1])
        if self.told and not call.sketches:
            with suppress(KeyError):  # until all of them have a value
                call.sketches = tuple([sketch(term.value(scope)) for term in self.told])
        call.line, call.error = line, None
        self.tick(frame, call)
        reads = len(self.log.reads)
        self.editing[call] = self.containers.before(line, scope), self.log.now
        if len(self.log.reads) > reads:
            self.dull_count = 0
            self.dull.clear()
        elif self.log.board and self.log.board[0, 0].isalpha():
            self.dull.update((line.place, (line.place[0], call.code.co_firstlineno)))
            self.dull_count += 1
            if self.dull_count > self.patience:
                self.is_skimming = self.log.has_gaps = True
                files, numbers = map(set, zip(*self.dull, strict=True))
                self.dull_numbers = numbers if len(files) == 1 else set()

    def on_return(self, frame: FrameType, call: Call, value: Any) -> None:
        self.settle(frame, call)
        if call.error is None or value is not None:
            call.error = None
            if frame not in self.generators:
                call.shown.result = self.text(value)
                is_collection = isinstance(value, COLLECTIONS)
                call.result = min(len(value), 1) if is_collection else sketch(value)
            elif call not in self.editing:  # Python is only throwing it away.
                call.shown.result, call.sketches = "<generator: never started>", ()
            elif value is not None:
                self.log.edits.append(Edit(self.log.now, YIELDED, sketch(value), True))
                call.shown.result = f"<generator: last yielded {self.text(value)}>"
            else:
                call.shown.result = call.shown.result or "<generator: yielded nothing>"
            self.tick(frame, call)
        call.shown.ended = self.log.now
        if frame not in self.generators:
            self.editing.pop(call, None)
        self.stack.pop()

    def settle(self, frame: FrameType, call: Call) -> None:
        """Note what the line that `call` is running has done so far."""
        edited = self.editing[call][0] if call in self.editing else []
        self.variables.has_written |= call.line.writes
        if edited or call.line.writes:
            self.containers.after(call.line, edited, self.log.now)
        if call.line.assigns and call.line.is_header:  # as a comprehension is
            self.containers.look_up(call.line, (frame.f_locals, frame.f_globals))

    def tick(self, frame: FrameType, call: Call) -> None:
        """Add a moment."""
        log = self.log
        log.running.append(call)
        log.lines.append(call.line)
        if log.facts.detail_ends is None:
            waiting = {each.number for each in self.stack}
            self.variables.look(log.now, frame, call.number, waiting)
        # A walk can be watched for far longer than a list of calls or a plain loop.
        may_walk = log.reads and (log.takes or len(log.calls) > 1_000)
        if len(log.lines) + self.containers.effort > MAX_EFFORT[bool(may_walk)]:
            raise Stop

    def blame_a_loop(self) -> Place | None:
        """After a stop, go back to the call that has run long, and not its helper."""
        long_ago = self.log.now if self.is_skimming else 0.9 * self.log.now
        old = [call for call in self.stack if call.shown.began <= long_ago]
        if not old or self.spins > GRACE:
            return None
        call = old[-1]
        self.log.running.append(call)
        self.log.lines.append(call.line.loop[0] if call.line.loop else call.line)
        return self.log.lines[-1].place

    def line_at(self, code: CodeType, number: int | None) -> Line:
        if id(code) not in self.lines:
            self.lines[id(code)] = lines_of(code)
        return self.lines[id(code)][number or code.co_firstlineno]

    def text(self, value: Any) -> str:
        if type(value) in PLAIN or self.log.facts.detail_ends is None:
            return show(value, 40)
        return show(value, 40) if is_fixed(value, depth=1) else "…"
