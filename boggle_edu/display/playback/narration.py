"""What is said at each position. scene.js fills the same sentences for the player."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from boggle_edu.display.panels.panel import NONE
from boggle_edu.display.playback.timeline import Timeline
from boggle_edu.display.playback.trail import ROOT
from boggle_edu.runner.gutter import gutter_number

_LOOK_ALIKE = str.maketrans("0oI1", "OOll")


class CellName(NamedTuple):
    tile: str
    place: str = ""
    needs_place: bool = False  # the tile alone would not do


def cell_names(timeline: Timeline) -> Iterator[CellName]:
    looks = [tile.translate(_LOOK_ALIKE) for tile in timeline.tiles]
    counts = Counter(looks)
    # A tile that the code writes over may no longer be what the board shows.
    written = {timeline.numbers[write.cell] for write in timeline.facts.writes}
    for cell, place in enumerate(timeline.coordinates):
        tile = "" if cell in written else timeline.tiles[cell]
        yield CellName(tile, place, counts[looks[cell]] > 1 or cell in written)


def sentence(timeline: Timeline, step: int) -> str:
    """The player sets quoted letters in bold. Plain text needs quotation marks."""
    if said := timeline.recording.sentences:
        return said[step].replace("`", "")
    event, node, cell, detail = timeline.scenes[step]
    names, last = list(cell_names(timeline)), timeline.nodes[node]
    quote = str if timeline.kind == "calls" else "“{}”".format
    prefix = ""
    while node != ROOT:
        prefix = timeline.nodes[node].letters + prefix
        node = timeline.nodes[node].parent

    def name(cell: int, otherwise: str, is_placed: bool = False) -> str:
        tile, place, needs_place = names[cell] if cell != NONE else CellName(otherwise)
        parts = tile and quote(tile), place if is_placed or needs_place else ""
        return " at ".join(filter(None, parts))

    return event.sentence.format(
        prefix=quote(prefix),
        tried=quote(prefix + (timeline.tiles[cell] if cell != NONE else detail)),
        text=quote(detail),
        plain=detail,
        tile=name(cell, detail),
        placed=name(cell, detail, is_placed=True),
        last=name(last.cell, last.letters),
    )


def asides(timeline: Timeline) -> Iterator[tuple[str, bool]]:
    """For each position, what its moment is, and whether that is inside a helper."""
    line_of = cache(gutter_number)
    for moment in timeline.clock.moments:
        number, place, tested = timeline.facts.moments[moment]
        frame = timeline.facts.frames[number]
        if moment == frame.ended and frame.result is not None:
            why = f", because {frame.reason.clause}" if frame.reason else ""
            said = f"{frame.function} returns `{frame.result}`{why}."
        elif moment == frame.began:
            said = f"{frame.function} is called."
        else:
            said = f"Line {line_of(*place)} of {frame.function} is about to run."
            if moment == frame.ended:  # by an error, or as a generator does
                said = f"{frame.function} goes no further than line {line_of(*place)}."
            if tested:
                said = f"`{tested.text}` is {str(tested.is_true).lower()}. {said}"
        yield said, frame.is_helper
