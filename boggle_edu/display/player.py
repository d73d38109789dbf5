"""The player: a widget that sends a recorded search to the browser, to play there."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import anywidget
import traitlets

from boggle_edu.display import export, film
from boggle_edu.display.live import Live
from boggle_edu.display.pictures import asset
from boggle_edu.display.recording import MAX_STEPS, Recording
from boggle_edu.errors import InputError
from boggle_edu.files import write_whole

PANELS = film.PANELS
# A widget is one module with no relative imports, so its files are joined in order.
SCRIPTS = (
    *film.SCRIPTS,
    "layout.js",
    "controls.js",
    "quiz.js",
    "predict.js",
    "player.js",
)
STYLES = ("theme.css", *film.STYLES, "player.css")


class Player(Live, anywidget.AnyWidget):
    """Plays the steps of a search, forwards and backwards.

    `panels` names what to show, from `PANELS`. With `predict`, the learner chooses
    each move. `step` is the position: a trait, so other widgets can be linked to it.
    """

    _esm = "\n".join(map(asset, SCRIPTS))
    _css = "\n".join(map(asset, STYLES))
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
        self._load({"": steps}, panels, predict, step, limit)

    def _load(
        self,
        searches: Mapping[str, Iterable[object] | Recording],
        panels: Sequence[str] | None,
        predict: bool,
        step: int,
        limit: int,
    ) -> None:
        self._film = film.Film(searches, panels, limit)
        self.steps = self._film.steps
        setup, tables = self._film.for_browser()
        super().__init__(_setup=setup | {"predict": predict}, _tables=tables, step=step)

    @traitlets.validate("step")
    def _keep_in_range(self, proposal: dict[str, int]) -> int:
        """A negative step counts from the end, as in a list."""
        step = proposal["value"] + (len(self.steps) if proposal["value"] < 0 else 0)
        return max(0, min(step, len(self.steps) - 1))

    def still(self) -> str:
        """The current step as HTML, for places where a widget cannot run."""
        return self._film.still(self.step)

    def save(self, path: str | Path, *, overwrite: bool = False) -> None:
        """Write the whole player as .html, every step as .gif, or this one as .svg."""
        path = Path(path)
        export.require_target(path, overwrite)
        match path.suffix.lower():
            case ".html":
                content = export.page(embedded(self)).encode()
            case ".gif":
                content = export.gif(self._film.frame, len(self.steps))
            case _:
                content = self._film.frame(self.step).encode()
        write_whole(path, content)

    def __repr__(self) -> str:
        return f"<Player of {self._film.subject} at step {self.step}>"


def replay(recording: Recording, step: int, position: int | None = None) -> Player:
    """A player that opens at `step`, or by line at a `position` after it."""
    player = Player(recording, step=step)
    player._setup = player._setup | {"line": position}
    return player


def embedded(player: Player) -> str:
    """HTML in which `player` works with no kernel, to put inside a page."""
    state = player.get_state(["_setup", "_tables", "step"])
    return export.embed(str(player._esm), str(player._css), state)


class _Comparison(Player):
    def __init__(
        self,
        searches: Mapping[str, Iterable[object]],
        panels: Sequence[str],
        step: int,
        limit: int,
    ):
        self._load(searches, panels, predict=False, step=step, limit=limit)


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
    return _Comparison(searches, panels, step, limit)
