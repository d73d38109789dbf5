"""A recording as tables of numbers, from which any step can be told at once.

Every path or call is a node of one tree, and a step names its node in place of its
path. That keeps a million steps small, and a jump costs only the depth of the path.
"""

from array import array
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from boggle_edu.board import Board
from boggle_edu.display.clock import Clock
from boggle_edu.display.facts import Facts, Frame, Moment
from boggle_edu.display.recording import Recording, require_start
from boggle_edu.display.sheet import NONE
from boggle_edu.display.wording import BY_NUMBER, EVENTS, PHRASES, Event
from boggle_edu.errors import InputError
from boggle_edu.graph import Graph, Vertex
from boggle_edu.steps import (
    Call,
    Discover,
    Enter,
    Fault,
    Found,
    Leave,
    Path,
    Reach,
    Reason,
    Return,
    Skip,
    Start,
    TrieAction,
    TrieStep,
    Unmark,
)

FEW_WORDS = 8  # so few are named when the search starts
ROOT = 0
STEP_COLUMNS = 4  # event, node, cell, detail

_EVENT_NUMBERS = {name: number for number, name in enumerate(EVENTS)}
_SKIPS = {
    Reason.USED: "used",
    Reason.WRONG_LETTER: "wrong letter",
    Reason.NO_PREFIX: "no prefix",
    Reason.NOT_LARGER: "not larger",
}


class Timeline:
    """Cells and vertices are numbered in their order; details, as they are met."""

    def __init__(self, recording: Recording):
        steps = recording.steps
        self.recording, self.start = recording, require_start(next(iter(steps), None))
        board, kinds = self.start.board, set(map(type, steps))
        self.kind = _kind(board, kinds, recording.facts)
        self.facts = recording.facts or Facts()
        if self.kind == "calls" and not recording.facts:
            self.facts = _facts_of_calls(steps)
        self.clock = Clock(len(steps), self.facts)
        self.numbers = {cell: number for number, cell in enumerate(board or ())}
        self.width = board.width if isinstance(board, Board) else 0
        self.tiles = [
            board[cell] if isinstance(board, Board) else str(cell)
            for cell in self.numbers
        ]
        self.has_twins = len(set(self.tiles)) < len(self.tiles)
        # A search that is not after words, such as a fill, is told cell by cell.
        self.spells = self.kind != "graph" and bool(self.start.words or Found in kinds)
        self.steps = array("i")
        self.details: dict[str, int] = {}
        # Of each node. It is on the path from the step `born` until the step `ended`.
        self.parents, self.cells, self.letters = [NONE], [NONE], [""]
        self.depths, self.born, self.ended = [0], [0], [len(steps)]
        self.retraced: set[int] = set()  # nodes that a path passes without entering
        self.finds: dict[int, int] = {}  # the step at which a node spells a word
        self.found: dict[str, int] = {}  # the step at which each word is first found
        self.grown: dict[str, int] = {}  # the step at which each trie node is grown
        self.sought: dict[int, Collection[str]] = {}  # the words, from each start on
        self.only_words: dict[int, str] = {}  # likewise, where there is just one
        self.marks: list[list[int]] = []  # cell, first step, step after the last
        self.reaches: list[tuple[int, list[int], list[int]]] = []  # step, cells, before
        self.has_frontier = Discover in kinds or bool(self.facts.frontiers)
        self._open_marks: dict[int, list[int]] = {}
        self._reached: dict[int, list[int]] = {}
        self._path: Sequence[Any] = ()
        self._stack = [ROOT]
        self._only_word = ""
        self._is_returning = False
        for step in steps:
            self._add(step)

    def __len__(self) -> int:
        return len(self.steps) // STEP_COLUMNS

    def event(self, step: int) -> Event:
        return BY_NUMBER[self.steps[step * STEP_COLUMNS]]

    def moves(self) -> Iterator[tuple[int, int, int]]:
        """The event, node and cell of each step."""
        events, nodes, cells = (self.steps[n::STEP_COLUMNS] for n in range(3))
        return zip(events, nodes, cells, strict=True)

    def following(self, by_node: Sequence[int]) -> Sequence[int]:
        """For each position, the value of the node that the search is at."""
        return self.clock.spread(
            [by_node[node] for node in self.steps[1::STEP_COLUMNS]]
        )

    def span(self, node: int) -> tuple[int, int]:
        """The positions between which `node` is on the path."""
        return self.clock.of_step[self.born[node]], self.clock.of_step[self.ended[node]]

    def branch(self, node: int) -> list[int]:
        """The nodes from the top of the tree, less its root, down to `node`."""
        nodes = []
        while node != ROOT:
            nodes.append(node)
            node = self.parents[node]
        return nodes[::-1]

    def label(self, node: int) -> str:
        """What to call a node: its tile, or its cell where that tells more."""
        if (
            self.cells[node] != NONE
            and self.width
            and self.has_twins
            and not self.spells
        ):
            return "{},{}".format(*divmod(self.cells[node], self.width))
        return self.letters[node] if node else "start"

    def frontiers(self) -> Iterator[tuple[int, Sequence[Vertex] | None]]:
        """Each position at which the frontier changes, and what waits from then on."""
        for moment, observed in self.facts.frontiers:
            yield self.clock.at(moment), observed
        if self.facts.frontiers or not self.has_frontier:
            return
        waiting: list[Vertex] = []
        for position, step in zip(
            self.clock.of_step, self.recording.steps, strict=False
        ):
            match step:
                case Discover():
                    waiting.append(step.cell)
                case Enter(path) if path[-1] in waiting:
                    waiting.remove(path[-1])
                case Start():
                    waiting.clear()
                case _:
                    continue
            yield position, waiting

    def _add(self, step: object) -> None:
        try:
            follow = self._follow_call if self.kind == "calls" else self._follow
            event, cell, detail = follow(step)
        except (KeyError, TypeError, IndexError):
            problem = {
                "graph": "needs a path of vertices that are in the graph",
                "calls": "does not fit the calls before it",
            }.get(
                self.kind, "needs a path of (row, column) cells that are on the board"
            )
            raise InputError(f"Step {len(self)}, {step!r:.200}, {problem}.") from None
        text = self.details.setdefault(detail, len(self.details))
        self.steps.extend((_EVENT_NUMBERS[event], self._stack[-1], cell, text))

    def _follow(self, step: object) -> tuple[str, int, str]:
        """Move to the step's node, and give its event, its cell and its detail."""
        match step:
            case Skip():
                self._move_to(step.path)
                return self._skip_event(step), self.numbers[step.cell], self._only_word
            case Enter(path):
                self._enter(path)
                self._clear_marks([cell := self.numbers[path[-1]]])
                event = "enter" if len(path) > 1 else "enter first"
                return event if self.spells else "enter cell", cell, ""
            case Leave(path, keeps_mark):
                self._move_to(path[:-1])
                return self._leave_event(path, keeps_mark), self.numbers[path[-1]], ""
            case Discover(path, seen):
                self._move_to(path)
                return "discover", self.numbers[seen], ""
            case Found(path, word):
                self._move_to(path)
                event = "found" if self._is_new(str(word)) else "repeat"
                return event, self.numbers[path[-1]] if path else NONE, str(word)
            case Fault(path, message, blamed):
                self._move_to(path)
                return "fault", self.numbers.get(blamed, NONE), message
            case Unmark(path, cells):
                self._move_to(path)
                self._clear_marks(self.numbers[cell] for cell in cells)
                return "unmark", NONE, ""
            case Reach():
                return self._reach(step)
            case TrieStep():
                return self._trie_step(step)
            case Start():
                return "start", NONE, self._begin(step)
        return "unknown", NONE, type(step).__name__

    def _follow_call(self, step: object) -> tuple[str, int, str]:
        """As `_follow`, for code with no paths. A return is its call's last step."""
        self._return_to(len(self._stack) - self._is_returning)
        self._is_returning = isinstance(step, Return)
        match step:
            case Call(function, arguments):
                given = ", ".join(f"{name}={arguments[name]}" for name in arguments)
                self._push(NONE, f"{function}({given})")
                return "call", NONE, self.letters[-1]
            case Return(value) if self._stack[-1] != ROOT:
                return "return", NONE, str(value)
            case Return():
                raise IndexError
            case Fault():
                return "fault", self.numbers.get(step.cell, NONE), step.message
            case Start():
                return "start", NONE, step.goal or "Run the code."
        return "unknown", NONE, type(step).__name__

    def _enter(self, path: Path | str) -> None:
        self._move_to(path[:-1])
        self._move_to(path)
        self.retraced.discard(self._stack[-1])

    def _move_to(self, path: Path | str) -> None:
        """Return and call until the stack of nodes matches `path`, or a prefix."""
        if path == self._path:
            return
        shared = min(len(path), len(self._path))
        while shared and path[:shared] != self._path[:shared]:
            shared -= 1
        self._return_to(shared + 1)
        for move in path[shared:]:
            cell = NONE if isinstance(path, str) else self.numbers[move]
            self._push(cell, str(move) if cell == NONE else self.tiles[cell])
            self.retraced.add(self._stack[-1])
        self._path = path

    def _push(self, cell: int, letters: str) -> None:
        self.parents.append(self._stack[-1])
        self.cells.append(cell)
        self.letters.append(letters)
        self.depths.append(len(self._stack))
        self.born.append(len(self))
        self.ended.append(self.ended[ROOT])
        self._stack.append(len(self.cells) - 1)

    def _return_to(self, size: int) -> None:
        while len(self._stack) > size:
            self.ended[self._stack.pop()] = len(self)

    def _begin(self, start: Start) -> str:
        """Start afresh, as one search a word does many times, and give the goal."""
        if start.board != self.start.board:
            raise InputError(f"Step {len(self)} starts on another board. Use compare.")
        self._move_to(())
        self._clear_marks(list(self._open_marks))
        words = [start.words] if isinstance(start.words, str) else start.words
        self.sought[len(self)] = words
        self._only_word = next(iter(words)) if len(words) == 1 else ""
        self.only_words[len(self)] = self._only_word
        if start.goal or not words:
            return start.goal or f"Search the {self.kind}."
        if len(words) > FEW_WORDS:
            return PHRASES["many words"].format(count=f"{len(words):,}")
        return PHRASES["few words"].format(text=", ".join(sorted(words)))

    def _skip_event(self, skip: Skip) -> str:
        event = _SKIPS.get(skip.reason, "turned away")
        if event == "used" and not (self.spells and skip.cell in skip.path):
            return "marked"
        is_misspelt = event in ("wrong letter", "no prefix")
        return "wrong start" if is_misspelt and self._only_word else event

    def _leave_event(self, path: Path, keeps_mark: bool) -> str:
        if not keeps_mark:
            event = "leave" if len(path) > 1 else "leave last"
            return event if self.spells else "leave cell"
        cell = self.numbers[path[-1]]
        self._clear_marks([cell])
        self._open_marks[cell] = [cell, len(self), self.ended[ROOT]]
        self.marks.append(self._open_marks[cell])
        return "leave done" if self.has_frontier else "leave marked"

    def _reach(self, step: Reach) -> tuple[str, int, str]:
        self._enter(step.prefix)
        node, cells = self._stack[-1], sorted(self.numbers[c] for c in step.cells)
        self._reached[node] = cells
        self.reaches.append(
            (len(self), cells, self._reached.get(self.parents[node], []))
        )
        is_find = step.is_word and self._is_new(step.prefix)
        count = "1 cell" if len(cells) == 1 else f"{len(cells)} cells"
        return "reach word" if is_find else "reach", NONE, count

    def _trie_step(self, step: TrieStep) -> tuple[str, int, str]:
        if step.action in (TrieAction.MISS, TrieAction.LEAVE):
            self._move_to(step.prefix[:-1])
            event = "miss" if step.action is TrieAction.MISS else "climb"
            return event, NONE, step.prefix[-1:]
        if step.action in (TrieAction.MARK, TrieAction.REPORT):
            self._move_to(step.prefix)
            self._is_new(step.prefix)
        else:
            self._enter(step.prefix)
        if step.action is TrieAction.GROW:
            self.grown.setdefault(step.prefix, len(self))
        return step.action.name.lower(), NONE, ""

    def _is_new(self, word: str) -> bool:
        """Note that `word` is found here, and say whether this is the first time."""
        self.finds.setdefault(self._stack[-1], len(self))
        return self.found.setdefault(word, len(self)) == len(self)

    def _clear_marks(self, cells: Iterable[int]) -> None:
        for cell in cells:
            if mark := self._open_marks.pop(cell, None):
                mark[-1] = len(self)


def _kind(board: Board | Graph | None, kinds: set[type], facts: Facts | None) -> str:
    """What the steps move over. Code may write on a board that it does not walk."""
    if kinds & {Call, Return} and not kinds & {Enter, Reach, TrieStep}:
        return "calls"
    if board is not None:
        return "board" if isinstance(board, Board) else "graph"
    return "calls" if facts else "trie"


def _facts_of_calls(steps: Sequence[object]) -> Facts:
    """The calls that bare steps tell of, with a moment for each step."""
    facts = Facts(step_moments=list(range(len(steps))), detail_ends=0)
    stack: list[int] = []
    for moment, step in enumerate(steps):
        if isinstance(step, Call):
            caller = stack[-1] if stack else None
            stack.append(len(facts.frames))
            facts.frames.append(
                Frame(step.function, {**step.arguments}, caller, moment)
            )
        facts.moments.append(Moment(stack[-1] if stack else NONE, ("", 0)))
        if isinstance(step, Return) and stack:
            frame = facts.frames[stack.pop()]
            frame.ended, frame.result = moment, str(step.value)
    return facts
