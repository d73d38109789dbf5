"""Searches made ready to show, in the browser and as stills."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from boggle_edu.display import export
from boggle_edu.display.payload import Payload
from boggle_edu.display.recording import MAX_STEPS, Recording, record
from boggle_edu.display.timeline import Timeline
from boggle_edu.display.track import PANELS as PANELS
from boggle_edu.display.track import Track
from boggle_edu.errors import InputError
from boggle_edu.trie import Trie

OPTIONS = ("helpers", "narration")  # The narration is always there.
SCRIPTS = ("scene.js", "panels.js")
STYLES = ("drawing.css", "panels.css")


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

    @property
    def subject(self) -> str:
        return " and ".join(dict.fromkeys(_subject(t.timeline) for t in self.tracks))

    def for_browser(self) -> tuple[dict[str, Any], bytes]:
        """The setup, as JSON, and the tables of numbers that it points into."""
        payload = Payload(self.tracks)
        return payload.setup, payload.tables.tobytes()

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
