"""What is said of a watched run, in the learner's own words.

Code is quoted in `backticks`, which the player sets in bold.
"""

from boggle_edu.board import Board
from boggle_edu.display.playback.facts import History, Spot, value_at
from boggle_edu.runner.history.captured import base_of
from boggle_edu.runner.history.text import BRIEF, text_at
from boggle_edu.tracer.observing.log import ObservedCall
from boggle_edu.tracer.pictures.chosen import ChosenPicture
from boggle_edu.tracer.pictures.searches import ITEM, Search, Visit


def call_text(call: ObservedCall, moment: int | None = None) -> str:
    """`call` with the arguments that set it apart, as in `visit(r=0, c=1)`.

    An object whose fields have changed by a later `moment` is given without them.
    """
    texts = dict(call.summary)
    for name, value in call.values.items():
        is_record = name in texts and base_of(value) is object
        if (
            is_record
            and moment
            and text_at(value, moment) != text_at(value, call.began)
        ):
            texts[name] = f"{value.kind.__name__}(…)"
    given = ", ".join(f"{name}={text}" for name, text in texts.items())
    return f"{call.function}({given})"


def ending_of(call: ObservedCall) -> str:
    """How `call` ended, and why if a test decided that."""
    text = call_text(call, call.ended)
    if call.error is not None and type(call.error) is not GeneratorExit:
        return f"`{text}` raises {type(call.error).__name__}."
    if call.result is None:  # a generator
        verb = "ends" if call.has_returned else "is not run to its end"
        return f"`{text}` {verb}."
    said = f"`{text}` returns `{call.result}`"
    if call.is_cached:
        return f"{said}, from the cache."
    return f"{said}, because {call.reason.clause}." if call.reason else f"{said}."


def goes_on(frontier: Search, visit: Visit) -> str:
    item = text_at(visit.values[ITEM], visit.began, BRIEF)
    return f"`{item}` goes on `{frontier.name}`."


def comes_off(frontier: Search, visit: Visit) -> str:
    item = text_at(visit.values[ITEM], visit.taken or visit.began, BRIEF)
    return f"`{item}` comes off `{frontier.name}`."


class Marks:
    """Says what a call has left different at its own spot."""

    def __init__(self, picture: ChosenPicture):
        self.view = picture.view
        self.tiles: dict[Spot, History[str]] = {}
        for moment, cell, tile in picture.writes:
            assert isinstance(picture.board, Board)
            history = self.tiles.setdefault(cell, [(0, picture.board[cell])])
            history.append((moment, tile))

    def left_at(self, spot: Spot, began: int, ended: int) -> str:
        """What differs at `spot` between two moments, or an empty text if nothing does.

        Only one thing is told: the tile, or else the first overlay that has changed.
        """
        tiles = self.tiles.get(spot, [])
        if (tile := value_at(tiles, ended, "")) != value_at(tiles, began, ""):
            return f"`{self.view.name}` is left with `{tile}` there."
        for name, history, is_table, _ in self.view.overlays:
            before, after = value_at(history, began, {}), value_at(history, ended, {})
            if spot in after and after[spot] != before.get(spot):
                if text := after[spot] or ("True" if is_table else ""):
                    return f"`{name}` is left with `{text}` there."
                item = spot[::-1] if self.view.is_column_first else spot
                return f"`{item!r}` is left in `{name}`."
        return ""
