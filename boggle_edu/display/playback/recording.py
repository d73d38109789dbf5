"""Running a search to its end, keeping each step and the line that yielded it."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import repeat
from types import GeneratorType

from boggle_edu.board import Board
from boggle_edu.display.panels.panel import NONE
from boggle_edu.display.playback.facts import Facts, Frame, Moment
from boggle_edu.errors import InputError
from boggle_edu.graph import Graph, Vertex
from boggle_edu.runner.code import Place
from boggle_edu.steps import (
    Call,
    Enter,
    Fault,
    Leave,
    Reach,
    Return,
    Start,
    Step,
    TrieStep,
)

MAX_STEPS = 1_000_000
MAX_PATH = 2_500  # each step holds its path, so an endless one would fill the memory
MAX_DRAWN_CELLS = 10_000


@dataclass
class Recording:
    """All that a player shows. A step with no known line has None for its place."""

    steps: list[object] = field(default_factory=list)
    places: list[Place | None] = field(default_factory=list)
    note: str = ""  # shown above the panels: why the recording ends early, say
    ending: str = ""  # said at the last step: what the search returned, say
    facts: Facts | None = None  # the calls and values of a learner's code

    @property
    def kind(self) -> str:
        """What the steps move over. Code may write on a board that it does not walk."""
        kinds, board = set(map(type, self.steps)), require_start(self.steps).board
        if kinds & {Call, Return} and not kinds & {Enter, Reach, TrieStep}:
            return "calls"
        if board is not None:
            return "board" if isinstance(board, Board) else "graph"
        return "calls" if self.facts else "trie"

    @property
    def closing(self) -> str:
        """The ending, unless the last step has just said it."""
        last = self.steps[-1]
        is_said = isinstance(last, Return) and f" {last.value[:20]}" in self.ending
        return "" if is_said else self.ending

    @cached_property
    def sentences(self) -> list[str]:
        """What is said at each step of a watched run. Other steps have set wordings."""
        if not (self.facts and self.facts.sentences):
            return []
        said = iter(self.facts.sentences)
        return [s.message if type(s) is Fault else next(said) for s in self.steps]

    def flagged(self, index: int, fault: Fault) -> "Recording":
        """A copy with `fault` as step `index`, on the line of the step before."""
        numbers = list(range(len(self.steps)))
        numbers.insert(index, max(index - 1, 0))
        copy = self._with_steps(numbers)
        copy.steps[index] = fault
        return copy

    def flagged_at(
        self, moment: int, message: str, cell: Vertex = None
    ) -> tuple["Recording", int]:
        """A copy with a fault at `moment` of a watched run, and the fault's index."""
        facts = self.facts or Facts()
        index = max(1, bisect_left(facts.step_moments, moment))
        before = self.steps[index - 1]
        path = getattr(before, "path", ())
        path = path[:-1] if isinstance(before, Leave) else path
        copy = self.flagged(index, Fault(path, message, cell))
        if copy.facts:
            copy.facts.step_moments[index] = moment
            copy.places[index] = facts.moments[moment].place
        return copy, index

    def unflagged(self) -> "Recording":
        """A copy with no faults."""
        steps = enumerate(self.steps)
        return self._with_steps([n for n, step in steps if type(step) is not Fault])

    def _with_steps(self, numbers: list[int]) -> "Recording":
        """A copy with the steps that have these `numbers`, in that order."""
        if facts := self.facts:
            moments = [facts.step_moments[n] for n in numbers]
            facts = replace(facts, step_moments=moments)
        steps = [self.steps[n] for n in numbers]
        places = [self.places[n] for n in numbers]
        return replace(self, steps=steps, places=places, facts=facts)


def record(steps: Iterable[object], limit: int = MAX_STEPS) -> Recording:
    """Record `steps` until they end, fail or pass `limit`."""
    if callable(steps):
        raise InputError("Call the search first, as in word_steps(board, 'cat').")
    if not isinstance(steps, Iterable):
        raise InputError(f"Expected steps, not {steps!r}. Does the search yield them?")
    recording = Recording()
    places = _places(steps)
    try:
        for count, step in enumerate(steps):
            if not count:
                require_start([step])
            if count >= limit:
                recording.note = f"Cut at the limit of {limit:,} steps."
                break
            path = getattr(step, "path", ())
            if len(path) > MAX_PATH:
                recording.note = f"Cut where the path passed {MAX_PATH:,} cells."
                break
            recording.steps.append(step if type(path) is tuple else _frozen(step, path))
            recording.places.append(next(places))
    except RecursionError:
        recording.note = "Cut where the calls went deeper than Python allows."
    if recording.kind == "calls":
        recording.facts = _facts_of_calls(recording.steps)
    return recording


def require_start(steps: Sequence[object]) -> Start:
    """Refuse a search that cannot be drawn, before it does any work."""
    step = steps[0] if steps else None
    if not isinstance(step, Start):
        raise InputError("The first step must be Start(board): it says what to draw.")
    if not isinstance(step.board, Board | Graph | None):
        raise InputError("The first step must be Start(board), with a Board or Graph.")
    if isinstance(step.board, Board):
        require_drawable(step.board)
    return step


def require_drawable(board: Board) -> None:
    if len(board) > MAX_DRAWN_CELLS:
        raise InputError(f"A picture may have at most {MAX_DRAWN_CELLS:,} cells.")


def _frozen(step: object, path: Iterable[Vertex]) -> object:
    """`step`, with a copy of its path, which is a list that the search will change."""
    if not isinstance(step, Step):
        return step
    return replace(step, path=tuple(path))  # type: ignore[type-var]


def _places(steps: object) -> Iterator[Place | None]:
    """After each step, the line at which the innermost `yield from` generator waits."""
    if not isinstance(steps, GeneratorType) or steps.gi_code.co_name == "<genexpr>":
        yield from repeat(None)
        return
    # The chain is kept from step to step, since little of it changes.
    chain = [(steps, steps.gi_frame, steps.gi_code.co_filename)]
    while True:
        generator, frame, file = chain[-1]
        if not generator.gi_suspended:  # It has ended.
            chain.pop()
        elif type(inner := generator.gi_yieldfrom) is GeneratorType:
            chain.append((inner, inner.gi_frame, inner.gi_code.co_filename))
        else:
            yield (file, frame.f_lineno) if frame else None


def _facts_of_calls(steps: Sequence[object]) -> Facts:
    """The calls that bare steps tell of, with a moment for each step."""
    facts = Facts(step_moments=list(range(len(steps))), detail_ends=0)
    stack: list[int] = []
    for moment, step in enumerate(steps):
        if isinstance(step, Call):
            caller = stack[-1] if stack else None
            stack.append(len(facts.frames))
            frame = Frame(step.function, dict(step.arguments), caller, moment)
            frame.summary = frame.arguments
            facts.frames.append(frame)
        facts.moments.append(Moment(stack[-1] if stack else NONE, ("", 0)))
        if isinstance(step, Return) and stack:
            frame = facts.frames[stack.pop()]
            frame.ended, frame.result = moment, str(step.value)
    return facts
