"""What was observed of a learner's code. It rides beside the steps of a recording.

Time is counted in moments. A moment is a call beginning, a line about to run, or a
call ending. Every value is short text, made when it was seen.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from boggle_edu.board import Cell
from boggle_edu.graph import Vertex

Place = tuple[str, int]  # a file name, as `linecache` knows it, and a line number

SHARED = -1  # the owner of a variable that several calls can see


@dataclass(eq=False, slots=True)
class Frame:
    """One call of one of the learner's functions."""

    function: str
    arguments: dict[str, str]
    parent: int | None  # the index of the frame that called it
    began: int  # a moment, as is `ended`
    ended: int | None = None  # None if the run was stopped first
    result: str | None = None  # None if it raised an error or was stopped
    is_helper: bool = False  # folded away until asked for, as a comprehension is


class Moment(NamedTuple):
    frame: int  # the index of the frame that is running
    place: Place


class Change(NamedTuple):
    """From `moment` on, the variable `name` holds `value`. None means it is gone."""

    moment: int
    owner: int  # the index of a frame, or SHARED
    name: str
    value: str | None


class Write(NamedTuple):
    """From `moment` on, the board shows `tile` at `cell`."""

    moment: int
    cell: Cell
    tile: str


class Frontier(NamedTuple):
    """From `moment` on, these wait on a stack or in a queue. The next comes first."""

    moment: int
    waiting: tuple[Vertex, ...] | None  # None if the run is too long to keep them


class TheirNode(NamedTuple):
    """A node of the learner's trie. Two edges may lead to one node."""

    children: dict[str, int]  # each letter, and the number of the node it leads to
    is_word: bool


class TheirTrie(NamedTuple):
    """From `moment` on, the learner's trie is this. A node keeps its number."""

    moment: int
    nodes: dict[int, TheirNode]  # the root is first
    here: int | None  # the node that the running call holds, if it holds just one


@dataclass
class Facts:
    """Each list is in the order of time."""

    frames: list[Frame] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    step_moments: list[int] = field(default_factory=list)  # one for each step
    changes: list[Change] = field(default_factory=list)
    writes: list[Write] = field(default_factory=list)
    frontiers: list[Frontier] = field(default_factory=list)
    tries: list[TheirTrie] = field(default_factory=list)
    # From this moment on the run is too long to read: only the moments of steps and
    # of calls are kept, and no values are known, so none may be shown.
    detail_ends: int | None = None
