"""The steps of a run that walks on a board or a graph.

A call is an `Enter` and a `Leave`. It is just a `Skip` if it returned a false value
having run no loop, made no recursive call and changed nothing. An item going on a
frontier is a `Discover`, and one coming off is an `Enter`.
"""

from collections.abc import Iterator

from boggle_edu.board import Board
from boggle_edu.steps import Discover, Enter, Leave, Path, Reason, Skip
from boggle_edu.tracer.describing.sentences import (
    Marks,
    call_text,
    comes_off,
    ending_of,
    goes_on,
)
from boggle_edu.tracer.describing.timed_steps import TimedStep
from boggle_edu.tracer.observing.log import ObservedCall
from boggle_edu.tracer.pictures.chosen import ChosenPicture
from boggle_edu.tracer.pictures.locators import is_cell, is_vertex
from boggle_edu.tracer.pictures.searches import Search, Visit


def walk_steps(picture: ChosenPicture) -> Iterator[TimedStep]:
    """The steps of each visit that is at a spot, a visit at a time."""
    is_spot = is_cell if isinstance(picture.board, Board) else is_vertex
    visits = [(visit, walk) for walk in picture.walks for visit in walk.search.visits]
    marks = Marks(picture)
    paths: dict[Visit | None, Path] = {None: ()}
    for visit, (search, locator) in sorted(visits, key=lambda each: each[0].began):
        if not is_spot(spot := locator.spot_of(visit)):
            continue
        parent = visit.parent
        while parent not in paths:  # It was at no spot.
            parent = parent and parent.parent
        paths[visit] = (*paths[parent], spot)
        if visit.call:
            yield from _of_call(visit.call, paths[visit], marks)
        else:
            yield from _of_item(search, visit, paths[visit])


def _of_call(call: ObservedCall, path: Path, marks: Marks) -> Iterator[TimedStep]:
    if call.is_skip and call.ended:
        skip = Skip(path[:-1], path[-1], Reason.OTHER)
        yield TimedStep(call.ended, skip, ending_of(call))
        return
    yield TimedStep(call.began, Enter(path), f"Call `{call_text(call)}`.")
    if call.ended is not None:
        left = marks.left_at(path[-1], call.began, call.ended)
        said = f"{ending_of(call)} {left}".strip()
        yield TimedStep(call.ended, Leave(path, keeps_mark=bool(left)), said)


def _of_item(frontier: Search, visit: Visit, path: Path) -> Iterator[TimedStep]:
    step, said = Discover(path[:-1], path[-1]), goes_on(frontier, visit)
    yield TimedStep(visit.began, step, said, is_after_line=True)
    if visit.taken:
        said = comes_off(frontier, visit)
        yield TimedStep(visit.taken, Enter(path), said, is_after_line=True)
