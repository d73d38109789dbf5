"""What the browser is sent: JSON, and one run of integers that it points into."""

from array import array
from collections.abc import Hashable, Iterable, Sequence

from boggle_edu.display.panels.panel import Drawing, Text
from boggle_edu.display.playback.narration import asides, cell_names
from boggle_edu.display.playback.timeline import Timeline, only_word
from boggle_edu.display.playback.wording import EVENTS
from boggle_edu.display.structures import describe
from boggle_edu.display.track import Track

Json = dict[str, object]


class Payload:
    def __init__(self, tracks: Sequence[Track]):
        self.tables = array("i")
        self.setup: Json = {
            "tracks": [self._track(track) for track in tracks],
            "events": [{"name": name, **e._asdict()} for name, e in EVENTS.items()],
        }

    def _track(self, track: Track) -> Json:
        recording = track.timeline.recording
        has_ending = recording.ending or recording.note
        return self._timeline(track.timeline) | {
            "title": track.title,
            "note": track.note,
            "ending": recording.closing if has_ending else "The search is over.",
            "hasHelpers": track.has_helpers,
            "showsHelpers": track.shows_helpers,
            "panels": [
                {"name": name, "versions": [self._panel(panel) for panel in versions]}
                for name, versions in track.panels.items()
            ],
        }

    def _timeline(self, timeline: Timeline) -> Json:
        scenes, nodes, clock = timeline.scenes, timeline.nodes, timeline.clock
        has_lines = len(clock) > len(scenes)
        details, detail_numbers = _numbered([scene.detail for scene in scenes])
        texts, text_numbers = _numbered(node.letters for node in nodes)
        said, aside_numbers = _numbered(asides(timeline) if has_lines else ())
        sentences, sentence_numbers = _numbered(timeline.recording.sentences)
        event_numbers = {id(event): n for n, event in enumerate(EVENTS.values())}
        columns: dict[str, Iterable[int]] = {
            "stepEvents": [event_numbers[id(scene.event)] for scene in scenes],
            "stepNodes": [scene.node for scene in scenes],
            "stepCells": [scene.cell for scene in scenes],
            "stepDetails": detail_numbers,
            "stepSentences": sentence_numbers,
            "parents": (node.parent for node in nodes),
            "cells": (node.cell for node in nodes),
            "letters": text_numbers,
            "starts": clock.of_step if has_lines else (),
            "moments": aside_numbers,
        }
        return _cells(timeline) | {
            "kind": timeline.kind,
            "length": len(scenes),
            "positions": len(clock),
            "columns": {name: self._column(each) for name, each in columns.items()},
            "details": details,
            "sentences": sentences,
            "texts": texts,
            "asides": said,
            "found": list(timeline.found.items()),
            "sought": [(n, only_word(words)) for n, words in timeline.sought.items()],
            "entersCalls": timeline.enters_calls,
            "hasWords": timeline.spells or bool(timeline.found),
            "marks": timeline.marks,
        }

    def _panel(self, panel: Drawing | Text) -> Json:
        plain = ["heading", "legend", "kind", "width", "height"]
        if isinstance(panel, Drawing):
            plain += "targets", "text_size", "reach"
        return {name: getattr(panel, name) for name in plain} | {
            "contents": list(panel.contents),
            "rows": self._column(panel.rows),
            "focus": self._column(panel.focus),
        }

    def _column(self, numbers: Iterable[int]) -> Json:
        start = len(self.tables)
        self.tables += array("i", numbers)
        return {"from": start, "to": len(self.tables)}


def _cells(timeline: Timeline) -> Json:
    """What predict mode needs, to name the cells and to say which of them touch."""
    board, numbers = timeline.board, timeline.numbers
    if not board:
        return {"tiles": [], "names": []}
    return {
        "tiles": timeline.tiles,
        "names": list(cell_names(timeline)),
        "edges": [[numbers[n] for n in board.neighbours(cell)] for cell in board],
        "description": describe(board),
    }


def _numbered(values: Iterable[Hashable]) -> tuple[list[Hashable], list[int]]:
    """The distinct values, and for each of `values` its place among them."""
    values = list(values)
    numbers = {value: number for number, value in enumerate(dict.fromkeys(values))}
    return list(numbers), [numbers[value] for value in values]
