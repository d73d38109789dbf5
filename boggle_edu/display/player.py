"""The player: a widget that sends a recorded search to the browser, to play there."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import anywidget
import traitlets

from boggle_edu.display.animation import Animation, Race
from boggle_edu.display.playback.recording import MAX_STEPS, Recording
from boggle_edu.display.web.assets import player_css, player_module
from boggle_edu.display.web.live import Live
from boggle_edu.errors import InputError


class Player(Live, anywidget.AnyWidget):
    """Plays the steps of a search, forwards and backwards.

    `panels` names what to show, from `PANELS`. With `predict`, the learner chooses
    each move. `step` is the one on show: a trait, so other widgets can be linked to it.
    """

    _esm = player_module()
    _css = player_css()
    _setup = traitlets.Dict().tag(sync=True)
    _tables = traitlets.Bytes().tag(sync=True)
    _position = traitlets.Int(None, allow_none=True).tag(sync=True, echo_update=False)
    # An echo from the kernel could arrive after newer steps, and look like an undo.
    step = traitlets.Int(0).tag(sync=True, echo_update=False)

    def __init__(
        self,
        steps: Iterable[object] | Recording | Animation,
        *,
        panels: Sequence[str] | None = None,
        predict: bool = False,
        step: int = 0,
        limit: int = MAX_STEPS,
    ):
        if not isinstance(steps, Animation):
            steps = Animation(
                steps, panels=panels, predict=predict, step=step, limit=limit
            )
        self.animation, self.steps = steps, steps.steps
        super().__init__(**self.animation.state())

    @traitlets.validate("step")
    def _go_to(self, proposal: dict[str, int]) -> int:
        self.animation.step = self.animation.in_range(proposal["value"])
        return self.animation.step

    def still(self) -> str:
        """The current step as HTML, for places where a widget cannot run."""
        return self.animation.still()

    def save(
        self, path: str | Path, *, overwrite: bool = False, bare: bool = False
    ) -> None:
        """Write the whole player as .html, or every step as .gif.

        An .svg, .png or .pdf holds this step. A `bare` picture is the panels alone.
        """
        self.animation.save(path, overwrite=overwrite, bare=bare)

    def __repr__(self) -> str:
        return f"<Player of {self.animation.subject} at step {self.step}>"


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
    return Player(Race(searches), panels=panels, step=step, limit=limit)
