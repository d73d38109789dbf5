"""A recording made ready to draw: what happens at each step, and at which node.

Cells and vertices are both called cells from here on, and go by their numbers.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from boggle_edu import steps
from boggle_edu.board import Board, Cell
from boggle_edu.display.panels.panel import FOREVER, NONE, Span
from boggle_edu.display.playback.clock import Clock
from boggle_edu.display.playback.facts import Facts, Update
from boggle_edu.display.playback.recording import Recording, require_start
from boggle_edu.display.playback.trail import Trail, TrailNode
from boggle_edu.display.playback.wording import EVENTS, Event, goal_of
from boggle_edu.errors import InputError
from boggle_edu.steps import Reason, TrieAction

LONG_OBJECT = re.compile(r"^(\w+)\(.{24,}")  # such as Node(children={...}, ...)

_SKIPS = {
    Reason.USED: "used",
    Reason.WRONG_LETTER: "wrong letter",
    Reason.NO_PREFIX: "no prefix",
    Reason.NOT_LARGER: "not larger",
}
_MISFITS = {
    "board": "needs a path of (row, column) cells that are on the board",
    "graph": "needs a path of vertices that are in the graph",
    "trie": "needs a Start with a board or a graph",
    "calls": "does not fit the calls before it",
}


class Scene(NamedTuple):
    event: Event
    node: int
    cell: int  # the one that is entered, tried or left, or NONE
    detail: str  # the text of the event's sentence


class Timeline:
    """`scenes` has one for each step, and they grow the tree of `nodes`."""

    def __init__(self, recording: Recording):
        self.recording, self.facts = recording, recording.facts or Facts()
        self.clock = Clock(len(recording.steps), self.facts)
        start = require_start(recording.steps)
        self.board = board = start.board
        self.numbers = {cell: number for number, cell in enumerate(board or ())}
        self.tiles = [str(cell) for cell in self.numbers]
        self.coordinates = [""] * len(self.numbers)
        if isinstance(board, Board):
            # A learner's code may try a cell that is off the board.
            for cell in _cells_tried(recording.steps) if self.facts.board else ():
                self.numbers.setdefault(cell, len(self.numbers))
            self.coordinates = [str(cell) for cell in self.numbers]
            self.tiles = [board[cell] for cell in board]
            self.tiles += [""] * (len(self.numbers) - len(board))

        self.step_types = kinds = set(map(type, recording.steps))
        self.kind = recording.kind
        self.has_frontier = steps.Discover in kinds or bool(self.facts.frontiers)
        # A learner's recursion may make several calls on one cell, and each counts.
        self.enters_calls = bool(self.facts.board) and not self.has_frontier
        # A search that is not after words, such as a fill, is told cell by cell.
        self.spells = self.kind != "graph" and bool(start.words or steps.Found in kinds)
        if self.facts.board:
            letters = set(self.tiles) - {""}
            is_lettered = len(letters) > 2 and all(map(str.isalpha, letters))
            self.spells = self.kind == "board" and is_lettered

        self.scenes: list[Scene] = []
        self.found: dict[str, int] = {}  # the step at which each word is first found
        self.sought: dict[int, Collection[str]] = {}  # the words, from each start on
        self.marks: list[tuple[int, Span]] = []  # each cell that a return left marked
        self.nodes = _Follower(self).run().nodes

    def __len__(self) -> int:
        return len(self.scenes)

    def timed_scenes(self) -> Iterator[tuple[int, Scene]]:
        return zip(self.clock.of_step, self.scenes, strict=False)

    def timed_steps(self) -> Iterator[tuple[int, object]]:
        return zip(self.clock.of_step, self.recording.steps, strict=False)

    def result_of(self, node: TrailNode) -> str:
        """What the watched call at `node` returned, if it is a call and did return."""
        if self.has_frontier or not node.depth or node.end >= len(self.clock):
            return ""
        moment = self.clock.moments[node.first]
        frame = self.facts.frames[self.facts.moments[moment].frame]
        return (frame.result or "") if frame.began == moment else ""

    def following(self, by_node: Sequence[int]) -> Sequence[int]:
        """For each position, the value of the node that the search is at."""
        return self.clock.spread([by_node[scene.node] for scene in self.scenes])


class _Follower:
    """Fills a timeline, a step at a time."""

    def __init__(self, timeline: Timeline):
        self.timeline, self.numbers = timeline, timeline.numbers
        self.trail = Trail(timeline.numbers, timeline.tiles)
        self.marked: dict[int, int] = {}  # each cell, and since when
        self.word = ""  # the one that is sought, if there is just one

    def run(self) -> Trail:
        timeline = self.timeline
        for self.trail.now, step in timeline.timed_steps():
            try:
                timeline.scenes.append(self.follow(step))
            except (KeyError, TypeError, IndexError):
                culprit = f"Step {len(timeline)}, {step!r:.200},"
                raise InputError(f"{culprit} {_MISFITS[timeline.kind]}.") from None
        self.trail.now = FOREVER
        self.unmark(list(self.marked))
        return self.trail

    def scene(self, event: str, cell: int = NONE, detail: str = "") -> Scene:
        return Scene(EVENTS[event], self.trail.here, cell, detail)

    def follow(self, step: object) -> Scene:
        """Move the trail as `step` does, and give its scene."""
        trail, numbers = self.trail, self.numbers
        match step:
            case steps.Skip():
                trail.move_to(step.path)
                why = EVENTS[self.why_skipped(step)]
                return Scene(why, trail.here, numbers[step.cell], self.word)
            case steps.Enter():
                return self.enter(step.path)
            case steps.Leave():
                return self.leave(step.path, step.keeps_mark)
            case steps.Discover(path, cell):
                trail.move_to(path)
                return self.scene("discover", numbers[cell])
            case steps.Found(path, word):
                trail.move_to(path)
                event = "found" if self.find(str(word)) else "repeat"
                return self.scene(event, numbers[path[-1]] if path else NONE, str(word))
            case steps.Fault(path, message, cell):
                trail.move_to(path)
                return self.scene("fault", numbers.get(cell, NONE), message)
            case steps.Unmark(path, cells):
                trail.move_to(path)
                self.unmark(numbers[cell] for cell in cells)
                return self.scene("unmark")
            case steps.Reach(prefix, cells, is_word):
                trail.enter(prefix)
                event = "reach word" if is_word and self.find(prefix) else "reach"
                count = "1 cell" if len(cells) == 1 else f"{len(cells)} cells"
                return self.scene(event, detail=count)
            case steps.TrieStep(prefix, action):
                return self.move_in_trie(prefix, action)
            case steps.Call() if self.timeline.kind == "calls":
                written = self.as_written(step)
                trail.push(NONE, written)
                return self.scene("call", detail=written)
            case steps.Return(value) if self.timeline.kind == "calls":
                scene = self.scene("return", detail=_brief(value))
                trail.pop()
                return scene
            case steps.Start():
                return self.start(step)
            case Update(path, text):
                trail.move_to(path)
                return self.scene("update", detail=text)
        return self.scene("unknown", detail=type(step).__name__)

    def as_written(self, call: steps.Call) -> str:
        """A watched call has only the arguments that set it apart from the others."""
        facts, arguments = self.timeline.facts, call.arguments
        moment = facts.step_moments[len(self.timeline)]
        if (frame := facts.frames[facts.moments[moment].frame]).began == moment:
            arguments = frame.summary
        given = (f"{name}={_brief(value)}" for name, value in arguments.items())
        return f"{call.function}({', '.join(given)})"

    def start(self, start: steps.Start) -> Scene:
        """Start afresh, as one search a word does many times."""
        timeline = self.timeline
        if start.board != timeline.board:
            number = len(timeline)
            raise InputError(f"Step {number} starts on another board. Use compare.")
        self.trail.move_to(())
        self.unmark(list(self.marked))
        words = [start.words] if isinstance(start.words, str) else start.words
        timeline.sought[len(timeline)], self.word = words, only_word(words)
        return self.scene("start", detail=start.goal or goal_of(timeline.kind, words))

    def enter(self, path: steps.Path) -> Scene:
        self.trail.enter(path)
        cell = self.numbers[path[-1]]
        if cell in self.marked:
            self.unmark([cell])
        event = "enter" if len(path) > 1 else "enter first"
        return self.scene(event if self.timeline.spells else "enter cell", cell)

    def leave(self, path: steps.Path, keeps_mark: bool) -> Scene:
        self.trail.move_to(path[:-1])
        cell = self.numbers[path[-1]]
        if keeps_mark:
            self.marked.setdefault(cell, self.trail.now)
            event = "leave done" if self.timeline.has_frontier else "leave marked"
        elif self.timeline.spells:
            event = "leave" if len(path) > 1 else "leave last"
        else:
            event = "leave cell"
        return self.scene(event, cell)

    def why_skipped(self, skip: steps.Skip) -> str:
        """The name of the event that words this skip."""
        event = _SKIPS.get(skip.reason, "turned away")
        if event == "used" and not (self.timeline.spells and skip.cell in skip.path):
            return "marked"
        is_misspelt = event in ("wrong letter", "no prefix")
        return "wrong start" if is_misspelt and self.word else event

    def move_in_trie(self, prefix: str, action: TrieAction) -> Scene:
        if action in (TrieAction.MISS, TrieAction.LEAVE):
            self.trail.move_to(prefix[:-1])
            event = "miss" if action is TrieAction.MISS else "climb"
            return self.scene(event, detail=prefix[-1:])
        if action in (TrieAction.MARK, TrieAction.REPORT):
            self.trail.move_to(prefix)
            self.find(prefix)
        else:
            self.trail.enter(prefix)
        return self.scene(action.name.lower())

    def find(self, word: str) -> bool:
        """Note that `word` is found here, and say whether this is the first time."""
        node, step = self.trail.nodes[self.trail.here], len(self.timeline)
        node.found = node.found or self.trail.now
        return self.timeline.found.setdefault(word, step) == step

    def unmark(self, cells: Iterable[int]) -> None:
        for cell in cells:
            if cell in self.marked:
                span = self.marked.pop(cell), self.trail.now
                self.timeline.marks.append((cell, span))


def _cells_tried(recorded: Iterable[object]) -> Iterator[Cell]:
    for step in recorded:
        if isinstance(step, steps.Skip | steps.Discover):
            yield step.cell
        elif isinstance(step, steps.Enter):
            yield step.path[-1]


def only_word(words: Collection[str]) -> str:
    """Empty unless there is just one."""
    return next(iter(words)) if len(words) == 1 else ""


def _brief(value: str) -> str:
    """A sentence gives a large object's kind, and leaves the rest to the stack."""
    return LONG_OBJECT.sub(r"\1(…)", str(value))
