"""The player: a widget that sends a recorded search to the browser, to play there."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import anywidget
import traitlets

from boggle_edu.display import export
from boggle_edu.display.files import require_free, write_whole
from boggle_edu.display.playback.recording import MAX_STEPS, Recording, record
from boggle_edu.display.playback.timeline import Timeline
from boggle_edu.display.still import still
from boggle_edu.display.track import PANEL_OPTIONS, PANELS, Track
from boggle_edu.display.web.assets import asset, web_page
from boggle_edu.display.web.live import Live
from boggle_edu.display.web.payload import Payload
from boggle_edu.errors import InputError
from boggle_edu.trie import Trie

SUFFIXES = (".html", ".gif", ".svg")
# A widget is one module with no relative imports, so its files are joined in order.
SCRIPTS = ("scene", "panels", "layout", "controls", "quiz", "predict", "player")
STYLES = ("theme", "drawing", "panels", "player")


class _Race(dict[str, Iterable[object]]):
    """Searches by title, which `compare` gives a player in place of steps."""


class Player(Live, anywidget.AnyWidget):
    """Plays the steps of a search, forwards and backwards.

    `panels` names what to show, from `PANELS`. With `predict`, the learner chooses
    each move. `step` is the position: a trait, so other widgets can be linked to it.
    """

    _esm = asset(*(f"display/web/{name}.js" for name in SCRIPTS))
    _css = asset(*(f"display/web/{name}.css" for name in STYLES))
    _setup = traitlets.Dict().tag(sync=True)
    _tables = traitlets.Bytes().tag(sync=True)
    # An echo from the kernel could arrive after newer steps, and look like an undo.
    step = traitlets.Int(0).tag(sync=True, echo_update=False)

    def __init__(
        self,
        steps: Iterable[object] | Recording,
        *,
        panels: Sequence[str] | None = None,
        predict: bool = False,
        step: int = 0,
        limit: int = MAX_STEPS,
    ):
        panels = [panels] if isinstance(panels, str) else panels
        _require_options(panels or (), limit)
        searches = steps.items() if isinstance(steps, _Race) else [("", steps)]
        self._tracks = []
        for title, each in searches:
            recording = each if isinstance(each, Recording) else record(each, limit)
            self._tracks.append(Track(title, recording, panels))
        self.steps = max((t.timeline.recording.steps for t in self._tracks), key=len)
        payload = Payload(self._tracks)
        setup = payload.setup | {"predict": predict}
        super().__init__(_setup=setup, _tables=payload.tables.tobytes(), step=step)

    @traitlets.validate("step")
    def _keep_in_range(self, proposal: dict[str, int]) -> int:
        """A negative step counts from the end, as in a list."""
        step = proposal["value"] + (len(self.steps) if proposal["value"] < 0 else 0)
        return max(0, min(step, len(self.steps) - 1))

    def still(self) -> str:
        """The current step as HTML, for places where a widget cannot run."""
        return still(self._tracks, self.step)._repr_html_()

    def save(self, path: str | Path, *, overwrite: bool = False) -> None:
        """Write the whole player as .html, every step as .gif, or this one as .svg."""
        path = Path(path)
        require_free(path, overwrite, suffixes=SUFFIXES)
        match path.suffix.lower():
            case ".html":
                title, body = "A search, step by step", embedded(self)
                page = web_page(title, body, body_class="boggle-page")
                write_whole(path, page.encode())
            case ".gif":
                stills = (still(self._tracks, step) for step in range(len(self.steps)))
                write_whole(path, export.gif(stills, len(self.steps)))
            case ".svg":
                still(self._tracks, self.step).save(path, overwrite=overwrite)

    def __repr__(self) -> str:
        subjects = dict.fromkeys(_subject(track.timeline) for track in self._tracks)
        return f"<Player of {' and '.join(subjects)} at step {self.step}>"


def compare(
    searches: Mapping[str, Iterable[object]],
    *,
    panels: Sequence[str] = ("board", "words"),
    step: int = 0,
    limit: int = MAX_STEPS,
) -> Player:
    """A race between searches, given by title, side by side under one control."""
    if not isinstance(searches, Mapping) or len(searches) < 2:
        raise InputError('Give two searches by title: {"Slow": steps, "Fast": steps}.')
    return Player(_Race(searches), panels=panels, step=step, limit=limit)


def replay(recording: Recording, step: int, position: int | None = None) -> Player:
    """A player that opens at `step`, or by line at a `position` after it."""
    player = Player(recording, step=step)
    player._setup = player._setup | {"line": position}
    return player


def embedded(player: Player) -> str:
    """HTML in which `player` works with no kernel, to put inside a page."""
    state = player.get_state(["_setup", "_tables", "step"])
    return export.embed(str(player._esm), str(player._css), state)


def _require_options(panels: Sequence[str], limit: int) -> None:
    if limit < 1:
        raise InputError(f"The limit must be 1 step or more, not {limit}.")
    for name in panels:
        if name not in PANELS + PANEL_OPTIONS:
            choice = ", ".join(PANELS)
            raise InputError(f"There is no {name!r} panel. Choose from {choice}.")


def _subject(timeline: Timeline) -> str:
    if timeline.board is not None:
        return repr(timeline.board)
    if timeline.kind == "trie":
        words = timeline.sought[0]
        return repr(words if isinstance(words, Trie) else Trie(timeline.found))
    names = (frame.function for frame in timeline.facts.frames)
    return next((name for name in names if name[0] not in "_<"), "your code")
