"""Telling a run as steps, each with a sentence in the learner's own words.

On a board or a graph, a call is an `Enter` and a `Leave`. It is just a `Skip` if it
returned a false value having run no loop, made no recursive call and changed nothing.
An item going on a frontier is a `Discover`, and one coming off is an `Enter`.
"""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from boggle_edu.board import Board
from boggle_edu.display.playback.facts import History, Overlay, Spot, Update, value_at
from boggle_edu.runner.gutter import gutter_number
from boggle_edu.runner.history.text import text_at
from boggle_edu.steps import (
    Call,
    Discover,
    Enter,
    Found,
    Leave,
    Path,
    Reason,
    Return,
    Skip,
    Step,
)
from boggle_edu.tracer.describing.finds import Find
from boggle_edu.tracer.observing.log import Log, ObservedCall
from boggle_edu.tracer.pictures.choosing import Picture
from boggle_edu.tracer.pictures.locators import is_cell, is_vertex
from boggle_edu.tracer.pictures.searches import ITEM, Search, Visit

BRIEF = 40  # characters, for an item or a find


class TimedStep(NamedTuple):
    moment: int
    step: Step
    sentence: str
    is_after_line: bool = False  # It is of the line that has run, and not of the next.


def written(call: ObservedCall) -> str:
    given = ", ".join(f"{name}={text}" for name, text in call.summary.items())
    return f"{call.function}({given})"


def ending_of(call: ObservedCall) -> str:
    """How `call` ended, and why if a test decided that."""
    if call.error is not None and type(call.error) is not GeneratorExit:
        return f"`{written(call)}` raises {type(call.error).__name__}."
    if call.result is None:  # a generator
        verb = "ends" if call.has_returned else "is not run to its end"
        return f"`{written(call)}` {verb}."
    said = f"`{written(call)}` returns `{call.result}`"
    if call.is_cached:
        return f"{said}, from the cache."
    return f"{said}, because {call.reason.clause}." if call.reason else f"{said}."


def walk_steps(log: Log, picture: Picture, finds: list[Find]) -> list[TimedStep]:
    """The visits of each walk, with the finds among them."""
    timed: list[TimedStep] = []
    paths: dict[Visit | None, Path] = {None: ()}
    is_spot = is_cell if isinstance(picture.board, Board) else is_vertex
    visits = [(v, walk) for walk in picture.walks for v in walk.search.visits]
    marks = _Marks(picture)
    for visit, (search, locator) in sorted(visits, key=lambda each: each[0].began):
        parent, spot = visit.parent, locator.spot_of(visit)
        while parent not in paths:
            parent = parent and parent.parent
        before, call = paths[parent], visit.call
        if not is_spot(spot):
            continue
        paths[visit] = path = (*before, spot)
        if not call:
            put, taken = _moves(search, visit)
            timed.append(TimedStep(visit.began, Discover(before, spot), put, True))
            if visit.taken:
                timed.append(TimedStep(visit.taken, Enter(path), taken, True))
        elif call.is_skip and call.ended:
            timed.append(
                TimedStep(call.ended, Skip(before, spot, Reason.OTHER), ending_of(call))
            )
        else:
            timed.append(TimedStep(call.began, Enter(path), f"Call `{written(call)}`."))
            if call.ended is not None:
                left = marks.left_by(call.began, call.ended, spot)
                said = f"{ending_of(call)} {left}".strip()
                timed.append(TimedStep(call.ended, Leave(path, bool(left)), said))
    return list(_with_finds(log, sorted(timed, key=_order), finds))


def call_steps(
    log: Log, frontiers: list[Search], changed: set[int], finds: list[Find]
) -> list[TimedStep]:
    """The calls, and the lines that change a picture at the moments `changed`."""
    timed = list(_calls(log))
    for search in frontiers:
        for visit in search.visits:
            for moment, said in zip(
                (visit.began, visit.taken), _moves(search, visit), strict=True
            ):
                if moment is not None:
                    timed.append(
                        TimedStep(moment, Update((), said.replace("`", "")), said, True)
                    )
    busy = {each.moment for each in timed if each.is_after_line} | {
        f.moment for f in finds
    }
    is_due = False
    for moment in range(1, len(log.moments)):
        call, ran = log.call_at(moment), log.ran[moment]
        is_due |= moment in changed
        if not call.is_helper:
            if (
                is_due
                and ran
                and ran.text
                and call.code not in log.recursive
                and moment not in busy
            ):
                said = f"Line {gutter_number(*ran.place)} has run: `{ran.text}`"
                timed.append(TimedStep(moment, Update((), ran.text), said, True))
            is_due = False
    return list(_with_finds(log, sorted(timed, key=_order), finds))


def _calls(log: Log) -> Iterator[TimedStep]:
    """Calls and returns must nest, though a generator is left and come back to."""
    stack: list[ObservedCall] = []

    def go_to(call: ObservedCall | None, moment: int) -> Iterator[TimedStep]:
        resumed = []
        while call and (call.is_helper or call not in reversed(stack)):
            resumed += [] if call.is_helper else [call]
            call = call.caller
        while stack and stack[-1] is not call:
            yield TimedStep(moment, Return("…"), f"`{written(stack.pop())}` waits.")
        for each in reversed(resumed):
            stack.append(each)
            verb = "Call" if each.began == moment else "Go on with"
            yield TimedStep(
                moment,
                Call(each.function, each.arguments),
                f"{verb} `{written(each)}`.",
            )

    calls = [call for call in log.calls if not call.is_helper]
    events = [(call.began, False, call) for call in calls]
    events += [
        (call.ended, True, call) for call in reversed(calls) if call.ended is not None
    ]
    for moment, is_end, call in sorted(events, key=itemgetter(0, 1)):
        yield from go_to(call, moment)
        if is_end:
            yield TimedStep(moment, Return(call.result or "…"), ending_of(stack.pop()))


def _moves(search: Search, visit: Visit) -> tuple[str, str]:
    """What is said when an item goes on a frontier, and when it comes off."""
    put, taken = (
        text_at(visit.values[ITEM], m or 0, BRIEF) for m in (visit.began, visit.taken)
    )
    return f"`{put}` goes on `{search.name}`.", f"`{taken}` comes off `{search.name}`."


def _order(timed: TimedStep) -> tuple[int, bool, bool]:
    """At one moment, what the last line did comes first, and taking before putting."""
    return timed.moment, not timed.is_after_line, type(timed.step) is Discover


def _with_finds(
    log: Log, timed: list[TimedStep], finds: list[Find]
) -> Iterator[TimedStep]:
    waiting, path = finds[::-1], ()
    for each in [*timed, None]:
        while waiting and (not each or waiting[-1].moment <= each.moment):
            moment, container, value = waiting.pop()
            text = text_at(value, moment, BRIEF)
            said = f"`{container}` gains `{text}`."
            if not container:
                said = f"`{written(log.call_at(moment))}` yields `{text}`."
            yield TimedStep(
                moment, Found(path, value if type(value) is str else text), said, True
            )
        if each:
            yield each
            path = path_after(each.step, path)


def path_after(step: object, before: Path) -> Path:
    path: Path = getattr(step, "path", before)
    return path[:-1] if isinstance(step, Leave) else path


class _Marks:
    """Says what is different at a call's own spot, when it ends."""

    def __init__(self, picture: Picture):
        self.overlays: list[Overlay] = picture.view.overlays
        self.name = picture.view.name
        self.tiles: dict[Spot, History[str]] = {}
        for moment, cell, tile in picture.writes:
            assert isinstance(picture.board, Board)
            self.tiles.setdefault(cell, [(0, picture.board[cell])]).append(
                (moment, tile)
            )

    def left_by(self, began: int, ended: int, spot: Spot) -> str:
        tiles = self.tiles.get(spot, [])
        if (tile := value_at(tiles, ended, "")) != value_at(tiles, began, ""):
            return f"`{self.name}` is left with `{tile}` there."
        for name, history, is_table, _ in self.overlays:
            before, after = (value_at(history, moment, {}) for moment in (began, ended))
            if spot in after and after[spot] != before.get(spot):
                if text := after[spot] or ("True" if is_table else ""):
                    return f"`{name}` is left with `{text}` there."
                return f"`{spot!r}` is left in `{name}`."
        return ""
