"""All that is written down while a learner's code runs, before any of it is read."""

from collections import defaultdict
from dataclasses import dataclass, field
from types import CodeType
from typing import Any, NamedTuple

from boggle_edu.board import Board, Cell
from boggle_edu.display.facts import Facts, Frame
from boggle_edu.tracer.bytecode import Line
from boggle_edu.tracer.layouts import Layout


@dataclass(eq=False, slots=True)
class Call:
    """One call of one of the learner's functions. A generator has one for life."""

    code: CodeType
    parent: "Call | None"
    number: int
    shown: Frame
    sketches: tuple[Any, ...]  # of its arguments
    line: Line  # the one that it is running
    result: Any = None  # a sketch, or for a collection whether it has anything in it
    error: BaseException | None = None


class Edit(NamedTuple):
    """A container gains or loses `key`: an element, or an index that is flagged."""

    moment: int
    container: int  # its id
    key: Any
    is_on: bool
    is_initial: bool = False  # it was there when we first met the container


class Take(NamedTuple):
    """An item comes out of a container, by a `pop` or a turn of a `for` loop."""

    moment: int
    container: int
    item: Any
    is_newest: bool  # as on a stack


class Fetch(NamedTuple):
    """`container[key]` is a collection, as a vertex's neighbours are."""

    moment: int
    container: Any
    key: Any
    members: tuple[Any, ...]


@dataclass
class Log:
    facts: Facts = field(default_factory=Facts)
    calls: list[Call] = field(default_factory=list)
    running: list[Call] = field(default_factory=list)  # at each moment
    lines: list[Line] = field(default_factory=list)  # at each moment
    board: Board | None = None  # the first grid that the code was given
    beside: list[Any] = field(default_factory=list)  # the arguments that came with it
    layouts: dict[int, Layout | None] = field(default_factory=dict)  # by container
    reads: list[tuple[int, Cell]] = field(default_factory=list)  # each with its moment
    fetches: list[Fetch] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)
    takes: list[Take] = field(default_factory=list)
    names: dict[int, str] = field(default_factory=dict)  # of the edited containers
    # The moments at which the code looked in each container.
    consulted: dict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    has_gaps: bool = False  # a long loop was passed over

    @property
    def now(self) -> int:
        return len(self.lines) - 1

    def end_of(self, call: Call) -> int:
        return self.now if call.shown.ended is None else call.shown.ended
