"""One search, and the choice of its panels.

To add a panel, write a function in `panels/` that makes a `Drawing` or a `Text` from a
`Timeline`, and name it in `_OF_STEPS`. Add it to `_defaults` if it should be shown
unasked. For a watched run, the other two tables take the place of some of those panels.
"""

from collections.abc import Callable, Sequence

from boggle_edu.display.panels.calls import Calls, call_stack, call_tree
from boggle_edu.display.panels.code import code_panel
from boggle_edu.display.panels.diagrams import why_not_drawn
from boggle_edu.display.panels.linked import linked_panel
from boggle_edu.display.panels.observed import observed_panel
from boggle_edu.display.panels.panel import Drawing, Text
from boggle_edu.display.panels.stacks import frontier_panel, path_stack
from boggle_edu.display.panels.trees import path_tree
from boggle_edu.display.panels.tries import trie_panel
from boggle_edu.display.panels.walks import walk_panel
from boggle_edu.display.playback.facts import Frame
from boggle_edu.display.playback.recording import Recording
from boggle_edu.display.playback.timeline import Timeline
from boggle_edu.graph import Graph

_OF_STEPS: dict[str, Callable[[Timeline], Drawing | Text | None]] = {
    "board": walk_panel,
    "graph": walk_panel,
    "trie": trie_panel,
    "nodes": linked_panel,
    "code": code_panel,
    "frontier": frontier_panel,
    "stack": path_stack,
    "tree": path_tree,
}
_OF_OBSERVED_DATA = {
    "board": observed_panel,
    "graph": observed_panel,
    "trie": linked_panel,
}
_OF_CALLS: dict[str, Callable[[Calls], Drawing | Text]] = {
    "stack": call_stack,  # in place of the other, once calls are observed
    "calls": call_tree,
}
PANELS = (*_OF_STEPS | _OF_CALLS, "words")
PANEL_OPTIONS = ("helpers", "narration")  # The narration is always there.


class Track:
    """`panels` has the versions of each panel that has something to show.

    The words need none. A panel that helpers change has two: folded, and unfolded.
    """

    def __init__(self, title: str, recording: Recording, wanted: Sequence[str] | None):
        self.timeline = timeline = Timeline(recording)
        self.title, self.note = title, recording.note
        self.has_helpers = any(frame.is_helper for frame in timeline.facts.frames)
        self.shows_helpers = "helpers" in (wanted or ())
        # "board" is whatever the search moves over, and "tree" whichever it grows.
        tree, diagram = "calls" if timeline.kind == "calls" else "tree", "board"
        if isinstance(timeline.board, Graph):
            diagram = "graph"
            if reason := why_not_drawn(timeline.board):
                self.note, diagram = f"{reason} {self.note}".strip(), tree
        self._meanings = {"board": diagram, "graph": diagram, "tree": tree}
        if "trie" in (wanted or ()) and timeline.facts.linked:
            self._meanings["nodes"] = "trie"  # They are one drawing.
        self.panels = self._chosen(wanted or ())
        if not self.panels and (wanted is None or set(wanted) - {"narration"}):
            self.panels = self._chosen(_defaults(timeline))

    @property
    def shown_panels(self) -> dict[str, Drawing | Text]:
        """The version that each panel opens with."""
        version = -1 if self.shows_helpers else 0
        return {name: each[version] for name, each in self.panels.items() if each}

    def _chosen(self, names: Sequence[str]) -> dict[str, list[Drawing | Text]]:
        meant = {self._meanings.get(name, name) for name in names}
        panels = {name: self._versions(name) for name in PANELS if name in meant}
        wordy = {"words"} if self.timeline.kind != "calls" else set()
        return {name: each for name, each in panels.items() if each or name in wordy}

    def _versions(self, name: str) -> list[Drawing | Text]:
        if name in _OF_CALLS and self.timeline.facts.frames:
            choices = [False, True] if self.has_helpers else [False]
            return [_OF_CALLS[name](Calls(self.timeline, each)) for each in choices]
        makers = (
            _OF_STEPS | _OF_OBSERVED_DATA if self.timeline.facts.frames else _OF_STEPS
        )
        panel = makers[name](self.timeline) if name in makers else None
        return [panel] if panel else []


def _defaults(timeline: Timeline) -> list[str]:
    facts, has_trie = timeline.facts, timeline.kind == "trie"
    has_picture = has_trie or timeline.tiles or facts.linked
    # Calls that fill in a board, as for N-Queens, are a tree of choices all the same.
    is_choosing = (
        timeline.kind == "calls" and timeline.tiles and _recurses(facts.frames)
    )
    has_words = timeline.spells or timeline.found
    suits = {
        "trie": has_trie,
        "nodes": facts.linked,
        "stack": facts.frames,
        "tree": is_choosing or not has_picture,
        "words": timeline.found and timeline.spells if facts.frames else has_words,
    }
    return ["board", "code", "frontier", *filter(suits.get, suits)]


def _recurses(frames: Sequence[Frame]) -> bool:
    pairs = (
        (frame, frames[frame.parent]) for frame in frames if frame.parent is not None
    )
    return any(frame.function == caller.function for frame, caller in pairs)
