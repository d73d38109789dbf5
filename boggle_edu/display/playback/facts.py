"""What was observed of a learner's code. A recording keeps it beside the steps.

Time is counted in moments. A *spot* is a place in a picture: a cell, a vertex, or a
node's number.
"""

from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import dropwhile
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from boggle_edu.board import Cell
from boggle_edu.graph import Vertex
from boggle_edu.runner.code import Place
from boggle_edu.runner.history.nodes import Nodes
from boggle_edu.steps import Path, Step

Value = TypeVar("Value")
History = list[tuple[int, Value]]  # each moment of change, and the value from then on
Spot = Any

GLOBAL = -1  # the owner of a global variable


def value_at(history: History[Value], moment: int, otherwise: Value) -> Value:
    """The value at `moment`, or `otherwise` if the history has not yet begun."""
    index = bisect_right(history, moment, key=itemgetter(0))
    return history[index - 1][1] if index else otherwise


@dataclass(frozen=True, slots=True, repr=False)
class Update(Step):
    """A line of a learner's code changes a picture, in a way that `text` quotes."""

    path: Path
    text: str


@dataclass(eq=False, slots=True)
class Frame:
    """One call of one of the learner's functions."""

    function: str
    arguments: dict[str, str]
    parent: int | None  # the index of the frame that called it
    began: int  # a moment, as is `ended`
    ended: int | None = None  # None if the run was stopped first
    result: str | None = None  # None unless it returned
    is_helper: bool = False  # folded away until asked for, as a constructor is
    reason: "Condition | None" = None  # that decided its `return`
    is_cached: bool = False  # `@cache` answered, so none of its lines ran
    # The arguments that set it apart from the function's other calls, and the variables
    # outside it that change on the way down, as they stood when it began.
    summary: dict[str, str] = field(default_factory=dict)
    shared: dict[str, str] = field(default_factory=dict)
    finds: History[str] = field(default_factory=list)  # what it added to the answer
    # The arguments and the result themselves, captured as `runner/history` explains.
    values: dict[str, Any] = field(default_factory=dict)
    returned: Any = None


class Condition(NamedTuple):
    """The part of a test that decided it, as the learner wrote it."""

    is_true: bool
    text: str
    line: int

    @property
    def clause(self) -> str:
        """What follows "because" in a sentence."""
        return f"`{self.text}`" if self.is_true else f"`{self.text}` is false"


class Moment(NamedTuple):
    """Where the run is, at one moment."""

    frame: int  # the index of the frame that is running
    place: Place
    condition: Condition | None = None  # that its last line tested


class Change(NamedTuple):
    """From `moment` on, the variable `name` holds `value`. None means it is gone."""

    moment: int
    owner: int  # the index of a frame, or GLOBAL
    name: str
    value: str | None
    is_shared: bool = False  # with the calls that its owner makes


class Lookup(NamedTuple):
    """A subscript that ran just before `moment`, as `grid[r][c]` with keys (0, -1)."""

    moment: int
    frame: int
    source: str
    keys: tuple[Any, ...]
    is_write: bool
    container: Any  # captured
    names: tuple[str, ...]  # of the variables that are the keys, or ""


class Write(NamedTuple):
    """From `moment` on, the board shows `tile` at `cell`."""

    moment: int
    cell: Cell
    tile: str


class Pointer(NamedTuple):
    spot: Spot
    label: str  # the variables that hold the spot, as in "r, c"


class Pointers(NamedTuple):
    """The pointers of the call that is running, and of those that wait for it."""

    running: tuple[Pointer, ...] = ()
    waiting: tuple[Pointer, ...] = ()  # one for each caller, outermost first


class Overlay(NamedTuple):
    """A collection of spots, with the value at each if it has values."""

    name: str
    history: History[dict[Spot, str]]
    is_table: bool = False  # It has a value at every spot.
    blank: str = ""  # the value of a table wherever none is shown


class Result(NamedTuple):
    """What the latest call on a node returned: `text`, or another `node`."""

    spot: Spot
    text: str  # empty while it has none to show
    node: int | None = None


@dataclass
class View:
    """What is drawn over one picture: a board, a graph, or linked nodes."""

    name: str
    legend: str = ""
    is_column_first: bool = False  # The code's pairs are (column, row), as (x, y) is.
    pointers: History[Pointers] = field(default_factory=list)
    overlays: list[Overlay] = field(default_factory=list)
    lookups: list[Lookup] = field(default_factory=list)  # of a board's own tiles
    edges: History[dict[tuple[Vertex, Vertex], str]] = field(default_factory=list)
    nodes: History[Nodes | None] = field(default_factory=list)  # None: too many changes
    results: History[Result] = field(default_factory=list)

    def changes(self, *others: History[Any]) -> set[int]:
        """The moments at which its edges, nodes or overlays change, or `others` do."""
        histories: list[History[Any]] = [self.edges, self.nodes, *others]
        histories += (overlay.history for overlay in self.overlays)
        # That something is empty to begin with is no change.
        entries = (dropwhile(lambda entry: not entry[1], each) for each in histories)
        return {moment for each in entries for moment, _ in each}


@dataclass
class Facts:
    """Each list is in the order of time."""

    frames: list[Frame] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    step_moments: list[int] = field(default_factory=list)  # one for each step
    # One for each step but a `Fault`, which has its own. Code is quoted in `backticks`.
    sentences: list[str] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    lookups: list[Lookup] = field(default_factory=list)
    writes: list[Write] = field(default_factory=list)
    # The items of each stack, queue or heap, by name. None while it is out of reach.
    frontiers: dict[str, History[list[str] | None]] = field(default_factory=dict)
    board: View | None = None  # or graph
    linked: View | None = None
    # From this moment on the run is too long to read: a line that changes nothing has
    # no moment, and neither variables nor pointers are shown.
    detail_ends: int | None = None
    printed: str = ""
    result: str | None = None  # None if the run ended in an error or was stopped
    fault_place: Place | None = None  # where it was so

    @property
    def overlays(self) -> list[Overlay]:
        return self.board.overlays if self.board else []
