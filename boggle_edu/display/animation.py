"""Recorded searches with their panels: all that a player shows, with no widget.

A web page or a slide can show one of these without Jupyter's packages.
"""

import gc
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from boggle_edu.display import formats
from boggle_edu.display.files import require_free, write_whole
from boggle_edu.display.panels.trees import pruned_tree
from boggle_edu.display.picture import PICTURE_SUFFIXES
from boggle_edu.display.playback.recording import MAX_STEPS, Recording, record
from boggle_edu.display.playback.timeline import Timeline
from boggle_edu.display.still import frames, still
from boggle_edu.display.track import PANEL_OPTIONS, PANELS, Track
from boggle_edu.display.web.assets import web_page
from boggle_edu.display.web.embedding import player_element, player_script
from boggle_edu.display.web.payload import Payload
from boggle_edu.errors import InputError
from boggle_edu.trie import Trie

SUFFIXES = (".html", ".gif", *PICTURE_SUFFIXES)


class Race(dict[str, Iterable[object] | Recording]):
    """Searches by title, to show side by side."""


class Animation:
    """Takes the arguments of `Player`.

    With a `position`, it opens at that line of the code, which comes after `step`.
    """

    def __init__(
        self,
        steps: Iterable[object] | Recording | Race,
        *,
        panels: Sequence[str] | None = None,
        predict: bool = False,
        step: int = 0,
        limit: int = MAX_STEPS,
        position: int | None = None,
    ):
        panels = [panels] if isinstance(panels, str) else panels
        _require_options(panels or (), limit)
        searches = steps.items() if isinstance(steps, Race) else [("", steps)]
        self.tracks = []
        with _fewer_collections():
            for title, each in searches:
                recording = each if isinstance(each, Recording) else record(each, limit)
                self.tracks.append(Track(title, recording, panels))
        _show_cut_branches(self.tracks)
        self.steps = max((t.timeline.recording.steps for t in self.tracks), key=len)
        self.step, self.predict, self.position = self.in_range(step), predict, position

    def in_range(self, step: int) -> int:
        """The nearest step that exists. A negative step counts from the end."""
        step += len(self.steps) if step < 0 else 0
        return max(0, min(step, len(self.steps) - 1))

    def state(self) -> dict[str, object]:
        """What player.js reads, by the names of the widget's traits."""
        payload = Payload(self.tracks)
        setup = payload.setup | {"predict": self.predict}
        return {
            "_setup": setup,
            "_tables": payload.tables.tobytes(),
            "_position": self.position,
            "step": self.step,
        }

    def html(self, *, fill: bool = False, page_keys: bool = False) -> str:
        """A <boggle-player> element. See `player_element` for the options."""
        return player_element(self.state(), fill=fill, page_keys=page_keys)

    def still(self) -> str:
        """The current step as HTML with no script."""
        return still(self.tracks, self.step)._repr_html_()

    def save(
        self, path: str | Path, *, overwrite: bool = False, bare: bool = False
    ) -> None:
        """Write the player as .html, every step as .gif, or this step as a picture."""
        path = Path(path)
        require_free(path, overwrite, suffixes=SUFFIXES)
        match path.suffix.lower():
            case ".html" if bare:
                raise InputError("Only a picture can be bare, and .html is the player.")
            case ".html":
                body = player_script() + self.html(fill=True, page_keys=True)
                style = ":root { color-scheme: light dark }"
                page = web_page("A search, step by step", body, style, "boggle-page")
                write_whole(path, page.encode())
            case ".gif":
                svgs = (frame.svg for frame in frames(self.tracks, bare))
                write_whole(path, formats.gif(svgs, len(self.steps)))
            case _:
                still(self.tracks, self.step, bare).save(path, overwrite=overwrite)

    @property
    def subject(self) -> str:
        """What is searched, or the function that runs."""
        subjects = dict.fromkeys(_subject(track.timeline) for track in self.tracks)
        return " and ".join(subjects)


@contextmanager
def _fewer_collections() -> Iterator[None]:
    """Every step is kept, so time spent looking for garbage among them is wasted."""
    thresholds = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def _require_options(panels: Sequence[str], limit: int) -> None:
    if limit < 1:
        raise InputError(f"The limit must be 1 step or more, not {limit}.")
    for name in panels:
        if name not in PANELS + PANEL_OPTIONS:
            choice = ", ".join(PANELS)
            raise InputError(f"There is no {name!r} panel. Choose from {choice}.")


def _show_cut_branches(tracks: Sequence[Track]) -> None:
    """In a race, draw each tree of paths over the largest, if it is a part of that."""
    with_trees = [track for track in tracks if "tree" in track.panels]
    with_trees.sort(key=lambda track: len(track.timeline.nodes))
    for track in with_trees[:-1]:
        if tree := pruned_tree(track.timeline, with_trees[-1].timeline):
            track.panels["tree"] = [tree]


def _subject(timeline: Timeline) -> str:
    if timeline.board is not None:
        return repr(timeline.board)
    if timeline.kind == "trie":
        words = timeline.sought[0]
        return repr(words if isinstance(words, Trie) else Trie(timeline.found))
    names = (frame.function for frame in timeline.facts.frames)
    return next((name for name in names if name[0] not in "_<"), "your code")
