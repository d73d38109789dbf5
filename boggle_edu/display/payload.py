"""What the browser is sent: JSON, and one run of integers that it points into."""

from array import array
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from boggle_edu.board import Board
from boggle_edu.display.narration import asides, cell_names
from boggle_edu.display.pictures import describe
from boggle_edu.display.sheet import Sheet
from boggle_edu.display.track import Track
from boggle_edu.display.wording import EVENTS, PHRASES


class Payload:
    def __init__(self, tracks: Sequence[Track]):
        self.tables = array("i")
        self.setup = {
            "tracks": [self._track(track) for track in tracks],
            "events": [{"name": name, **e._asdict()} for name, e in EVENTS.items()],
        }

    def _track(self, track: Track) -> dict[str, Any]:
        timeline, recording = track.timeline, track.timeline.recording
        board, numbers = timeline.start.board, timeline.numbers
        has_lines = len(timeline.clock) > len(timeline)
        texts, letters = _numbered(timeline.letters)
        said, moments = _numbered(asides(timeline) if has_lines else ())
        columns = {
            "steps": timeline.steps,
            "parents": timeline.parents,
            "cells": timeline.cells,
            "letters": letters,
            "starts": timeline.clock.of_step if has_lines else (),
            "moments": moments,
        }
        ground: dict[str, object] = {"board": None, "edges": None}
        if isinstance(board, Board):
            ground["board"] = {"width": board.width, "diagonals": board.diagonals}
        elif board:
            ground["edges"] = [[numbers[n] for n in board.neighbours(v)] for v in board]
        return ground | {
            "title": track.title,
            "note": track.note,
            "ending": recording.closing
            if recording.ending or recording.note
            else PHRASES["over"],
            "kind": timeline.kind,
            "length": len(timeline),
            "positions": len(timeline.clock),
            "columns": {name: self._column(each) for name, each in columns.items()},
            "texts": texts,
            "asides": said,
            "details": list(timeline.details),
            "found": list(timeline.found.items()),
            "sought": list(timeline.only_words.items()),
            "hasWords": timeline.spells or bool(timeline.found),
            "marks": timeline.marks,
            "tiles": timeline.tiles,
            "names": cell_names(timeline),
            "description": describe(board) if board else "",
            "hasHelpers": track.has_helpers,
            "showsHelpers": track.shows_helpers,
            "panels": [
                {"name": name, "sheets": list(map(self._sheet, track.versions(name)))}
                for name in track.sheets
            ],
        }

    def _sheet(self, sheet: Sheet) -> dict[str, Any]:
        plain = "heading", "legend", "kind", "width", "height", "follows", "targets"
        return {name: getattr(sheet, name) for name in plain} | {
            "looks": list(sheet.looks),
            "rows": self._column(sheet.rows),
            "focus": self._column(sheet.focus),
        }

    def _column(self, numbers: Iterable[int]) -> dict[str, int]:
        start = len(self.tables)
        self.tables.extend(numbers)
        return {"from": start, "to": len(self.tables)}


def _numbered(values: Iterable[Hashable]) -> tuple[list[Hashable], list[int]]:
    """The distinct values, and for each of `values` its place among them."""
    numbers: dict[Hashable, int] = {}
    places = [numbers.setdefault(value, len(numbers)) for value in values]
    return list(numbers), places
