"""Searches made ready to show: their panels, for the browser and as stills."""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from boggle_edu.board import Board
from boggle_edu.display import export
from boggle_edu.display.ground import ground_sheet, why_not_drawn
from boggle_edu.display.listing import code_sheet
from boggle_edu.display.narration import asides, cell_names
from boggle_edu.display.pictures import Picture, describe
from boggle_edu.display.recording import MAX_STEPS, Recording, record
from boggle_edu.display.sheet import Sheet
from boggle_edu.display.stacks import call_stack, frontier_sheet, path_stack
from boggle_edu.display.still import still
from boggle_edu.display.timeline import Timeline
from boggle_edu.display.trees import call_tree, path_tree
from boggle_edu.display.tries import trie_sheet
from boggle_edu.display.wording import EVENTS, PHRASES
from boggle_edu.errors import InputError
from boggle_edu.graph import Graph
from boggle_edu.trie import Trie

PANELS = (
    "board",
    "graph",
    "trie",
    "code",
    "frontier",
    "stack",
    "tree",
    "calls",
    "words",
)
OPTIONS = ("helpers", "narration")  # The narration is always there.
SCRIPTS = ("scene.js", "panels.js")
STYLES = ("drawing.css", "panels.css")


class Track:
    """One search, with a sheet for each panel that has something to show."""

    def __init__(self, title: str, recording: Recording, wanted: Sequence[str] | None):
        self.title, self.timeline = title, Timeline(recording)
        self.note = recording.note
        if (
            isinstance(graph := self.timeline.start.board, Graph)
            and self.timeline.is_too_large
        ):
            self.note = f"{why_not_drawn(graph)} {self.note}".strip()
        self.shows_helpers = "helpers" in (wanted or ())
        self.sheets: dict[str, Sheet | None] = {}  # The words have none.
        self._choose(wanted or ())
        if not self.sheets and (wanted is None or set(wanted) - {"narration"}):
            self._choose(self._defaults())

    def _defaults(self) -> list[str]:
        timeline = self.timeline
        names = ["board", "code", "frontier"]
        if timeline.kind == "trie" or timeline.facts.tries:
            names.append("trie")
        if timeline.facts.frames:
            names.append("stack")
        has_picture = "trie" in names or (timeline.tiles and not timeline.is_too_large)
        if not has_picture:
            names.append("tree")
        if timeline.kind != "calls" and (timeline.spells or timeline.found):
            names.append("words")
        return names

    def _choose(self, names: Sequence[str]) -> None:
        kind = self.timeline.kind
        # "board" is whatever the search moves over, and "tree" whichever it grows.
        ground = "graph" if isinstance(self.timeline.start.board, Graph) else "board"
        same = {"board": ground, "graph": ground}
        if kind == "calls":
            same["tree"] = "calls"
        chosen = {same.get(name, name) for name in names}
        for name in filter(chosen.__contains__, PANELS):
            sheet = self._sheet(name, self.shows_helpers)
            if sheet or (name == "words" and kind != "calls"):
                self.sheets[name] = sheet

    def _sheet(self, name: str, helpers: bool) -> Sheet | None:
        timeline = self.timeline
        match name:
            case "stack" if timeline.facts.frames:
                return call_stack(timeline, helpers)
            case "calls":
                return call_tree(timeline, helpers)
            case "words":
                return None
        return {
            "board": ground_sheet,
            "graph": ground_sheet,
            "trie": trie_sheet,
            "code": code_sheet,
            "frontier": frontier_sheet,
            "stack": path_stack,
            "tree": path_tree,
        }[name](timeline)

    def picture(self, step: int) -> Picture:
        step = min(step, len(self.timeline) - 1)
        return still(self.timeline, self.sheets, step, self.title, self.note)

    def setup(self, tables: "array[int]") -> dict[str, Any]:
        """What the browser needs. Long columns of numbers are added to `tables`."""

        def table(numbers: Iterable[int]) -> dict[str, int]:
            start = len(tables)
            tables.extend(numbers)
            return {"from": start, "to": len(tables)}

        def sent(sheet: Sheet) -> dict[str, Any]:
            plain = {k: v for k, v in vars(sheet).items() if not k.startswith("_")}
            columns = {"rows": table(sheet.rows), "focus": table(sheet.focus)}
            return plain | columns | {"looks": list(sheet.looks)}

        timeline, board = self.timeline, self.timeline.start.board
        has_helpers = any(frame.is_helper for frame in timeline.facts.frames)
        panels = []
        for name, sheet in self.sheets.items():
            sheets = [sheet]
            if has_helpers and name in ("stack", "calls"):
                sheets.insert(
                    not self.shows_helpers, self._sheet(name, not self.shows_helpers)
                )
            panels.append({"name": name, "sheets": [sent(s) for s in sheets if s]})
        has_lines = len(timeline.clock) > len(timeline)
        said: dict[tuple[str, bool], int] = {}
        moments = asides(timeline) if has_lines else ()
        letters: dict[str, int] = {}
        return {
            "title": self.title,
            "note": self.note,
            "ending": timeline.recording.ending
            or ("" if timeline.recording.note else PHRASES["over"]),
            "kind": timeline.kind,
            "length": len(timeline),
            "positions": len(timeline.clock),
            "columns": {
                "steps": table(timeline.steps),
                "parents": table(timeline.parents),
                "cells": table(timeline.cells),
                "letters": table(
                    letters.setdefault(x, len(letters)) for x in timeline.letters
                ),
                "starts": table(timeline.clock.of_step if has_lines else ()),
                "moments": table(said.setdefault(each, len(said)) for each in moments),
            },
            "texts": list(letters),
            "asides": list(said),
            "details": list(timeline.details),
            "found": list(timeline.found.items()),
            "sought": [
                (step, next(iter(words)) if len(words) == 1 else "")
                for step, words in timeline.sought.items()
            ],
            "hasWords": timeline.spells or bool(timeline.found),
            "marks": timeline.marks,
            "tiles": timeline.tiles,
            "names": cell_names(timeline),
            "description": describe(board) if board else "",
            "board": {"width": board.width, "diagonals": board.diagonals}
            if isinstance(board, Board)
            else None,
            "edges": [[timeline.numbers[n] for n in board.neighbours(v)] for v in board]
            if isinstance(board, Graph)
            else None,
            "hasHelpers": has_helpers,
            "showsHelpers": self.shows_helpers,
            "panels": panels,
        }


class Film:
    """One search or several, by title, to be played under one control."""

    def __init__(
        self,
        searches: Mapping[str, Iterable[object] | Recording],
        panels: Sequence[str] | None = None,
        limit: int = MAX_STEPS,
    ):
        if limit < 1:
            raise InputError(f"The limit must be 1 step or more, not {limit}.")
        panels = [panels] if isinstance(panels, str) else panels
        for name in panels or ():
            if name not in PANELS + OPTIONS:
                choice = ", ".join(PANELS)
                raise InputError(f"There is no {name!r} panel. Choose from {choice}.")
        self.tracks = [
            Track(title, s if isinstance(s, Recording) else record(s, limit), panels)
            for title, s in searches.items()
        ]
        self.steps = max((t.timeline.recording.steps for t in self.tracks), key=len)
        self.panels = [n for n in PANELS if any(n in t.sheets for t in self.tracks)]

    @property
    def subject(self) -> str:
        return " and ".join(dict.fromkeys(_subject(t.timeline) for t in self.tracks))

    def for_browser(self) -> tuple[dict[str, Any], bytes]:
        """The setup, as JSON, and the tables of numbers that it points into."""
        tables = array("i")
        setup = {
            "tracks": [track.setup(tables) for track in self.tracks],
            "events": [{"name": name, **e._asdict()} for name, e in EVENTS.items()],
            "phrases": PHRASES,
        }
        return setup, tables.tobytes()

    def still(self, step: int) -> str:
        """One step as HTML, for places where a widget cannot run."""
        return "".join(track.picture(step)._repr_html_() for track in self.tracks)

    def frame(self, step: int) -> str:
        """One step as an SVG file."""
        return export.stacked([track.picture(step) for track in self.tracks])


def _subject(timeline: Timeline) -> str:
    start, frames = timeline.start, timeline.facts.frames
    if start.board is not None:
        return repr(start.board)
    if frames:
        return frames[0].function
    return repr(start.words if isinstance(start.words, Trie) else Trie(timeline.found))
