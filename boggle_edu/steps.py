"""The steps that a search is made of.

A search yields steps, and the player draws them. Neither knows how the other works.
The set is open: whatever reads steps passes over the kinds that it does not know.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum

from boggle_edu.board import Board, Cell
from boggle_edu.graph import Graph, Vertex

__all__ = [
    "Call",
    "Discover",
    "Enter",
    "Fault",
    "Found",
    "Leave",
    "Reach",
    "Reason",
    "Return",
    "Skip",
    "Start",
    "Step",
    "TrieAction",
    "TrieStep",
    "Unmark",
]

Path = tuple[Vertex, ...]  # on a board, a vertex is a cell


class Step:
    """One event in a search."""

    __slots__ = ()

    def __repr__(self) -> str:
        """The step as you would type it, with no options left at their defaults."""
        given = [
            f"{field.name}={getattr(self, field.name)!r}"
            for field in getattr(self, "__dataclass_fields__", {}).values()
            if getattr(self, field.name) != field.default
        ]
        return f"{type(self).__name__}({', '.join(given)})"


class Reason(Enum):
    """Why a search did not move onto a cell."""

    USED = "already used"
    WRONG_LETTER = "wrong letter"
    NO_PREFIX = "no word starts so"
    NOT_LARGER = "not larger"
    OTHER = "turned away"  # by a rule of the search's own

    def __repr__(self) -> str:
        return str(self)


@dataclass(frozen=True, slots=True, repr=False)
class Start(Step):
    """Comes first, with what is searched for: `words`, or a `goal` as a sentence.

    A search that moves only in a trie, or only from call to call, has no board.
    """

    board: Board | Graph | None
    words: Collection[str] = ()
    goal: str = ""


@dataclass(frozen=True, slots=True, repr=False)
class Enter(Step):
    """The search moves onto the last cell of `path`."""

    path: Path


@dataclass(frozen=True, slots=True, repr=False)
class Skip(Step):
    """The search tries `cell` from `path`, and does not move."""

    path: Path
    cell: Vertex
    reason: Reason


@dataclass(frozen=True, slots=True, repr=False)
class Discover(Step):
    """The search sees `cell` from `path`, marks it, and queues it to enter later."""

    path: Path
    cell: Vertex


@dataclass(frozen=True, slots=True, repr=False)
class Found(Step):
    """`path` spells `word`. A word with two paths is found twice."""

    path: Path
    word: str


@dataclass(frozen=True, slots=True, repr=False)
class Leave(Step):
    """The search returns from the last cell of `path`, and as a rule unmarks it."""

    path: Path
    keeps_mark: bool = False


@dataclass(frozen=True, slots=True, repr=False)
class Unmark(Step):
    """Marks that earlier returns left on `cells` are cleared after all."""

    path: Path
    cells: frozenset[Cell]


@dataclass(frozen=True, slots=True, repr=False)
class Fault(Step):
    """Something went wrong in a learner's code, at `cell` if there is one to blame."""

    path: Path
    message: str
    cell: Vertex | None = None


@dataclass(frozen=True, slots=True, repr=False)
class Reach(Step):
    """A search over sets of cells: the paths that spell `prefix` end at `cells`."""

    prefix: str
    cells: frozenset[Cell]
    is_word: bool = False


@dataclass(frozen=True, slots=True, repr=False)
class Call(Step):
    """Code with no board or graph calls `function`. Each argument is a short `repr`."""

    function: str
    arguments: Mapping[str, str]


@dataclass(frozen=True, slots=True, repr=False)
class Return(Step):
    """The latest call that has not ended returns `value`, a short `repr`."""

    value: str


class TrieAction(Enum):
    """What can happen at one node of a trie."""

    FOLLOW = "follow an edge to the node"
    GROW = "grow the node"
    MARK = "mark the node as a word"
    REPORT = "report the node's word"
    MISS = "find no such node"
    LEAVE = "return from the node"

    def __repr__(self) -> str:
        return str(self)


@dataclass(frozen=True, slots=True, repr=False)
class TrieStep(Step):
    """`action` happens at the node for `prefix`."""

    prefix: str
    action: TrieAction
