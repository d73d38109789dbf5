"""All that is written down while a learner's code runs, before any of it is read.

Time is counted in moments, as `display/playback/facts.py` explains.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from types import CodeType
from typing import Any, NamedTuple

from boggle_edu.board import Board, Cell
from boggle_edu.display.playback.facts import Facts, Frame
from boggle_edu.runner.limits import Outcome
from boggle_edu.tracer.bytecode import CodeLine, outside_names
from boggle_edu.tracer.numberings import Numbering
from boggle_edu.tracer.snapshots import Frozen, snapshot
from boggle_edu.tracer.words import WordSearch


@dataclass(eq=False, slots=True, kw_only=True)
class LoggedCall(Frame):
    """A frame, with what is needed to reason about it. A generator has one for life."""

    number: int
    caller: "LoggedCall | None"
    code: CodeType
    line: CodeLine  # the one that it is running
    values: Frozen  # of its arguments
    returned: Frozen = None  # for a collection, only whether it has anything in it
    error: BaseException | None = None


@dataclass(eq=False, slots=True)
class Container:
    """One of the learner's lists, sets, dicts or grids, with what we know of it."""

    value: Any  # It is held, so that no other object takes its id.
    name: str
    consulted: list[int] = field(default_factory=list)  # when the code looked in it
    numbering: Numbering | None = None  # if it holds the board's tiles
    elements: Any = None  # a copy of it as it last stood, if it may grow or shrink
    # For each key that is stored to: what it first held, and whether it differs now.
    flags: dict[Any, tuple[object, bool]] = field(default_factory=dict)


class Alteration(NamedTuple):
    """A container gains or loses `key`: an element, or a key that is flagged."""

    moment: int
    container: Container
    key: Frozen
    is_on: bool
    is_initial: bool = False  # it was there when we first met the container


class Take(NamedTuple):
    """An item comes out of a container, by a `pop` or a turn of a `for` loop."""

    moment: int
    container: Container
    item: Frozen
    is_newest: bool = False  # as on a stack


class Fetch(NamedTuple):
    """`container[key]` is a collection, as a vertex's neighbours are."""

    moment: int
    container: Container
    key: Any
    members: tuple[Frozen, ...]


class Log:
    """Each list is in the order of time."""

    def __init__(self) -> None:
        self.facts = Facts()  # the part that is shown as it is
        self.trie_note = ""  # why its trie is not among those
        # Where the code was
        self.calls: list[LoggedCall] = []
        self.running: list[LoggedCall] = []  # at each moment
        self.lines: list[CodeLine] = []  # at each moment
        self.has_gaps = False  # a long loop was passed over
        self.outcome = Outcome()
        # What it did with its containers
        self.containers: dict[int, Container] = {}  # by id
        self.fetches: list[Fetch] = []
        self.alterations: list[Alteration] = []
        self.takes: list[Take] = []
        self.scanned = 0  # how many elements we went through to find that out
        # What it did with the first grid that it was given
        self.board: Board | None = None
        self.beside: list[Any] = []  # the arguments that came after the grid
        self.has_many_words = False  # among those, so there is less time for the rest
        self.reads: list[tuple[int, Cell]] = []  # each with its moment

    @property
    def now(self) -> int:
        return len(self.lines) - 1

    def container(self, value: object, name: str = "") -> Container:
        if id(value) not in self.containers:
            self.containers[id(value)] = Container(value, name)
        return self.containers[id(value)]

    def note(
        self, container: Container, keys: Any, is_on: bool, is_initial: bool = False
    ) -> None:
        """Write down that `container` has just gained, or lost, each of `keys`."""
        for key in map(snapshot, keys):
            alteration = Alteration(self.now, container, key, is_on, is_initial)
            self.alterations.append(alteration)

    @cached_property
    def words(self) -> WordSearch:
        return WordSearch(self.beside, self.facts.writes, self.outcome)

    @cached_property
    def recursive(self) -> set[str]:
        """The functions that can reach themselves, whether or not they did."""
        reach: dict[str, set[str]] = defaultdict(set)
        for code in {id(call.code): call.code for call in self.calls}.values():
            if not code.co_name.startswith(("<", "__")):
                reach[code.co_name] |= outside_names(code) - set(code.co_cellvars)
        for middle, names in product(reach, reach.values()):
            if middle in names:
                names |= reach[middle]
        nested = (c for c in self.calls if c.caller and c.caller.code is c.code)
        return {c.function for c in nested} | {n for n in reach if n in reach[n]}
