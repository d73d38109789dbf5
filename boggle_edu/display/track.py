"""One search, and the choice of its panels."""

from collections.abc import Sequence

from boggle_edu.display.ground import ground_sheet, why_not_drawn
from boggle_edu.display.listing import code_sheet
from boggle_edu.display.pictures import Picture
from boggle_edu.display.recording import Recording
from boggle_edu.display.sheet import Sheet
from boggle_edu.display.stacks import call_stack, frontier_sheet, path_stack
from boggle_edu.display.still import still
from boggle_edu.display.timeline import Timeline
from boggle_edu.display.trees import call_tree, path_tree
from boggle_edu.display.tries import trie_sheet
from boggle_edu.graph import Graph

SHEETS = {
    "board": ground_sheet,
    "graph": ground_sheet,
    "trie": trie_sheet,
    "code": code_sheet,
    "frontier": frontier_sheet,
    "stack": path_stack,
    "tree": path_tree,
}
PANELS = (*SHEETS, "calls", "words")
_OF_FRAMES = {"stack": call_stack, "calls": call_tree}  # once calls are observed


class Track:
    """`sheets` holds each panel that has something to show. The words need none."""

    def __init__(self, title: str, recording: Recording, wanted: Sequence[str] | None):
        self.timeline = timeline = Timeline(recording)
        self.title, self.note = title, recording.note
        self.has_helpers = any(frame.is_helper for frame in timeline.facts.frames)
        self.shows_helpers = "helpers" in (wanted or ())
        # "board" is whatever the search moves over, and "tree" whichever it grows.
        tree, ground = "calls" if timeline.kind == "calls" else "tree", "board"
        if isinstance(graph := timeline.start.board, Graph):
            ground = "graph"
            if excuse := why_not_drawn(graph):
                self.note, ground = f"{excuse} {self.note}".strip(), tree
        self._meanings = {"board": ground, "graph": ground, "tree": tree}
        self.sheets = self._chosen(wanted or ())
        if not self.sheets and (wanted is None or set(wanted) - {"narration"}):
            self.sheets = self._chosen(_defaults(timeline))

    def _chosen(self, names: Sequence[str]) -> dict[str, Sheet | None]:
        meant = {self._meanings.get(name, name) for name in names}
        sheets = {n: self._sheet(n, self.shows_helpers) for n in PANELS if n in meant}
        return {
            name: sheet
            for name, sheet in sheets.items()
            if sheet or (name == "words" and self.timeline.kind != "calls")
        }

    def _sheet(self, name: str, helpers: bool) -> Sheet | None:
        if name in _OF_FRAMES and self.timeline.facts.frames:
            return _OF_FRAMES[name](self.timeline, helpers)
        return SHEETS[name](self.timeline) if name in SHEETS else None

    def versions(self, name: str) -> list[Sheet]:
        """A panel's sheet, or if helpers change it, the folded and the unfolded."""
        sheets = [self.sheets[name]]
        if self.has_helpers and name in _OF_FRAMES:
            unfolds = not self.shows_helpers
            sheets.insert(unfolds, self._sheet(name, unfolds))
        return [sheet for sheet in sheets if sheet]

    def picture(self, step: int) -> Picture:
        step = min(step, len(self.timeline) - 1)
        return still(self.timeline, self.sheets, step, self.title, self.note)


def _defaults(timeline: Timeline) -> list[str]:
    has_trie = timeline.kind == "trie" or bool(timeline.facts.tries)
    suits = {
        "trie": has_trie,
        "stack": timeline.facts.frames,
        "tree": not (has_trie or timeline.tiles),
        "words": timeline.spells or timeline.found,
    }
    return ["board", "code", "frontier", *filter(suits.get, suits)]
