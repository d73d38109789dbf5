"""The player: a widget that sends a recorded search to the browser, to play there."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import anywidget
import traitlets

from boggle_edu.display import export
from boggle_edu.display.live import Live
from boggle_edu.display.pictures import asset
from boggle_edu.display.recording import MAX_STEPS, Recording, record
from boggle_edu.display.scene import Painter
from boggle_edu.display.shapes import SHAPES
from boggle_edu.display.timeline import Timeline
from boggle_edu.display.track import track
from boggle_edu.display.wording import EVENTS, PHRASES
from boggle_edu.errors import InputError
from boggle_edu.files import write_whole

PANELS = ("board", "trie", "code", "stack", "tree", "words")
# A widget is one module with no relative imports, so its files are joined in order.
SCRIPTS = ("scene.js", "panels.js", "predict.js", "player.js")
STYLES = ("theme.css", "drawing.css", "player.css")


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
        if limit < 1:
            raise InputError(f"The limit must be 1 step or more, not {limit}.")
        recordings = {
            title: steps if isinstance(steps, Recording) else record(steps, limit)
            for title, steps in searches.items()
        }
        self.steps = max((each.steps for each in recordings.values()), key=len)
        self._painters = {t: Painter(Timeline(each)) for t, each in recordings.items()}
        painters = self._painters.values()
        panels = _chosen(panels, has_board=all(each.board for each in painters))
        setup = {
            "tracks": [
                track(p, t, "trie" in panels) for t, p in self._painters.items()
            ],
            "panels": panels,
            "predict": predict,
            "events": [{"name": name, **e._asdict()} for name, e in EVENTS.items()],
            "phrases": PHRASES,
            "shapes": SHAPES,
        }
        tables = b"".join(
            (p.timeline.steps + p.timeline.nodes).tobytes() for p in painters
        )
        super().__init__(_setup=setup, _tables=tables, step=step)

    @traitlets.validate("step")
    def _keep_in_range(self, proposal: dict[str, int]) -> int:
        """A negative step counts from the end, as in a list."""
        step = proposal["value"] + (len(self.steps) if proposal["value"] < 0 else 0)
        return max(0, min(step, len(self.steps) - 1))

    def still(self) -> str:
        """The current step as HTML, for places where a widget cannot run."""
        return "".join(
            painter.picture(self.step, title)._repr_html_()
            for title, painter in self._painters.items()
        )

    def save(self, path: str | Path, *, overwrite: bool = False) -> None:
        """Write the whole player as .html, every step as .gif, or this one as .svg."""
        path = Path(path)
        export.require_target(path, overwrite)
        match path.suffix.lower():
            case ".html":
                state = self.get_state(["_setup", "_tables", "step"])
                content = export.page(str(self._esm), str(self._css), state).encode()
            case ".gif":
                content = export.gif(self._frame, len(self.steps))
            case _:
                content = self._frame(self.step).encode()
        write_whole(path, content)

    def _frame(self, step: int) -> str:
        stills = [p.picture(step, title) for title, p in self._painters.items()]
        return export.stacked(stills)

    def __repr__(self) -> str:
        boards = {
            repr(each.board or each.trie): None for each in self._painters.values()
        }
        return f"<Player of {' and '.join(boards)} at step {self.step}>"


class _Comparison(Player):
    def __init__(
        self,
        searches: Mapping[str, Iterable[object]],
        panels: Sequence[str],
        limit: int,
    ):
        self._load(searches, panels, predict=False, step=0, limit=limit)


def compare(
    searches: Mapping[str, Iterable[object]],
    *,
    panels: Sequence[str] = ("board", "words"),
    limit: int = MAX_STEPS,
) -> Player:
    """A race between searches, given by title, side by side under one control."""
    if not isinstance(searches, Mapping) or len(searches) < 2:
        raise InputError('Give two searches by title: {"Slow": steps, "Fast": steps}.')
    return _Comparison(searches, panels, limit)


def _chosen(panels: Sequence[str] | None, has_board: bool) -> list[str]:
    if panels is None:
        return ["board" if has_board else "trie", "code", "words"]
    names = [panels] if isinstance(panels, str) else list(panels)
    for name in names:
        if name not in (*PANELS, "narration"):  # The narration is always there.
            raise InputError(f"There is no {name!r} panel. Choose from {list(PANELS)}.")
    return [name for name in PANELS if name in names]
