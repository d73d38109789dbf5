"""A recording as tables of numbers, from which any step can be drawn at once.

Every call is a node of one tree, and a step names its node in place of its path.
That keeps a million steps small, and a jump costs only the depth of the path.
"""

from array import array
from collections.abc import Iterable, Sequence
from typing import Any

from boggle_edu.board import Board, Path
from boggle_edu.display.facts import Place
from boggle_edu.display.recording import Recording
from boggle_edu.display.wording import EVENTS, PHRASES
from boggle_edu.errors import InputError
from boggle_edu.steps import (
    Enter,
    Fault,
    Found,
    Leave,
    Reach,
    Reason,
    Skip,
    Start,
    TrieAction,
    TrieStep,
    Unmark,
)

FEW_WORDS = 8  # so few are named when the search starts
NONE = -1
ROOT = 0
STEP_COLUMNS = 5  # event, node, cell, detail, place
NODE_COLUMNS = 3  # parent, cell, detail

# A step's own text, or for `Reach` the cells reached and the cells they came from.
Detail = str | tuple[tuple[int, ...], tuple[int, ...]]

_EVENT_NUMBERS = {name: number for number, name in enumerate(EVENTS)}
_SKIPS = {
    Reason.USED: "used",
    Reason.WRONG_LETTER: "wrong letter",
    Reason.NO_PREFIX: "no prefix",
    Reason.NOT_LARGER: "not larger",
}


class Timeline:
    """Cells are numbered in reading order; details and places, as they are met."""

    def __init__(self, recording: Recording):
        start = recording.steps[0] if recording.steps else None
        if not isinstance(start, Start) or not isinstance(start.board, Board | None):
            raise InputError("The first step must be Start(board), with a Board.")
        self.start = start
        self.note = recording.note
        self.ending = recording.ending or ("" if self.note else PHRASES["over"])
        self.steps = array("i")
        self.nodes = array("i", [NONE] * NODE_COLUMNS)
        self.details: dict[Detail, int] = {}
        self.places: dict[Place, int] = {}
        self.found: dict[str, int] = {}  # the step at which each word is first found
        self.grown: dict[str, int] = {}  # the step at which each trie node is grown
        self.marks: list[list[int]] = []  # cell, first step, step after the last
        self._length = len(recording.steps)
        self._numbers = {cell: number for number, cell in enumerate(start.board or ())}
        self._open_marks: dict[int, list[int]] = {}
        self._reached: dict[int, tuple[int, ...]] = {}
        self._path: Sequence[Any] = ()
        self._stack = [ROOT]
        self._only_word = ""
        # A search that is not after words, such as a fill, is told cell by cell.
        self._spells = bool(start.words) or Found in map(type, recording.steps)
        for step, place in zip(recording.steps, recording.places, strict=True):
            self._add(step, place)

    def __len__(self) -> int:
        return len(self.steps) // STEP_COLUMNS

    def _add(self, step: object, place: Place | None) -> None:
        try:
            event, cell, detail = self._follow(step)
        except (KeyError, TypeError, IndexError):
            problem = "needs a path of (row, column) cells that are on the board"
            raise InputError(f"Step {len(self)}, {step!r:.200}, {problem}.") from None
        line = self.places.setdefault(place, len(self.places)) if place else NONE
        node, number = self._stack[-1], _EVENT_NUMBERS[event]
        self.steps.extend((number, node, cell, self._detail(detail), line))

    def _follow(self, step: object) -> tuple[str, int, Detail]:
        """Move to the step's node, and give its event, its cell and its detail."""
        match step:
            case Skip():
                self._move_to(step.path)
                return self._skip_event(step), self._numbers[step.cell], self._only_word
            case Enter(path):
                self._move_to(path[:-1])
                self._move_to(path)
                self._clear_marks([cell := self._numbers[path[-1]]])
                event = "enter" if len(path) > 1 else "enter first"
                return event if self._spells else "enter cell", cell, ""
            case Leave(path, keeps_mark):
                self._move_to(path[:-1])
                return self._leave_event(path, keeps_mark), self._numbers[path[-1]], ""
            case Found(path, word):
                self._move_to(path)
                event = "found" if self._is_new(str(word)) else "repeat"
                return event, self._numbers[path[-1]] if path else NONE, str(word)
            case Fault(path, message, blamed):
                self._move_to(path)
                return "fault", self._numbers.get(blamed or (NONE, NONE), NONE), message
            case Unmark(path, cells):
                self._move_to(path)
                self._clear_marks(self._numbers[cell] for cell in cells)
                return "unmark", NONE, ""
            case Reach():
                return self._reach(step)
            case TrieStep():
                return self._trie_step(step)
            case Start():
                return "start", NONE, self._begin(step)
        return "unknown", NONE, type(step).__name__

    def _move_to(self, path: Path | str) -> None:
        """Return and call until the stack of nodes matches `path`, or a prefix."""
        if path == self._path:
            return
        shared = min(len(path), len(self._path))
        while shared and path[:shared] != self._path[:shared]:
            shared -= 1
        del self._stack[shared + 1 :]
        for move in path[shared:]:
            if isinstance(move, str):
                self.nodes.extend((self._stack[-1], NONE, self._detail(move)))
            else:
                self.nodes.extend((self._stack[-1], self._numbers[move], NONE))
            self._stack.append(len(self.nodes) // NODE_COLUMNS - 1)
        self._path = path

    def _begin(self, start: Start) -> str:
        """Start afresh, as one search a word does many times, and give the goal."""
        if start.board != self.start.board:
            raise InputError(f"Step {len(self)} starts on another board. Use compare.")
        self._move_to(())
        self._clear_marks(list(self._open_marks))
        words = [start.words] if isinstance(start.words, str) else start.words
        self._only_word = next(iter(words)) if len(words) == 1 else ""
        if start.goal or not words:
            return start.goal or PHRASES["no goal"]
        if len(words) > FEW_WORDS:
            return PHRASES["many words"].format(count=f"{len(words):,}")
        return PHRASES["few words"].format(text=", ".join(sorted(words)))

    def _skip_event(self, skip: Skip) -> str:
        event = _SKIPS.get(skip.reason, "turned away")
        if event == "used" and not (self._spells and skip.cell in skip.path):
            return "marked"
        return "wrong start" if event == "wrong letter" and self._only_word else event

    def _leave_event(self, path: Path, keeps_mark: bool) -> str:
        if not keeps_mark:
            event = "leave" if len(path) > 1 else "leave last"
            return event if self._spells else "leave cell"
        cell = self._numbers[path[-1]]
        self._clear_marks([cell])
        self._open_marks[cell] = [cell, len(self), self._length]
        self.marks.append(self._open_marks[cell])
        return "leave marked"

    def _reach(self, step: Reach) -> tuple[str, int, Detail]:
        self._move_to(step.prefix[:-1])
        before = self._reached.get(self._stack[-1], ())
        self._move_to(step.prefix)
        cells = tuple(sorted(self._numbers[cell] for cell in step.cells))
        self._reached[self._stack[-1]] = cells
        is_find = step.is_word and self._is_new(step.prefix)
        return "reach word" if is_find else "reach", NONE, (cells, before)

    def _trie_step(self, step: TrieStep) -> tuple[str, int, Detail]:
        if step.action in (TrieAction.MISS, TrieAction.LEAVE):
            self._move_to(step.prefix[:-1])
            event = "miss" if step.action is TrieAction.MISS else "climb"
            return event, NONE, step.prefix[-1:]
        if step.action in (TrieAction.MARK, TrieAction.REPORT):
            self._is_new(step.prefix)
        else:
            self._move_to(step.prefix[:-1])
        if step.action is TrieAction.GROW:
            self.grown.setdefault(step.prefix, len(self))
        self._move_to(step.prefix)
        return step.action.name.lower(), NONE, ""

    def _is_new(self, word: str) -> bool:
        """Note that `word` is found, and say whether this is the first time."""
        return self.found.setdefault(word, len(self)) == len(self)

    def _clear_marks(self, cells: Iterable[int]) -> None:
        for cell in cells:
            if mark := self._open_marks.pop(cell, None):
                mark[-1] = len(self)

    def _detail(self, detail: Detail) -> int:
        return self.details.setdefault(detail, len(self.details))
