"""What is said at each position. scene.js fills the same sentences for the player."""

import re
from collections import Counter
from collections.abc import Iterator

from boggle_edu.display.sheet import NONE
from boggle_edu.display.timeline import STEP_COLUMNS, Timeline
from boggle_edu.display.wording import PHRASES

_LOOK_ALIKE = str.maketrans("0oI1", "OOll")


def cell_names(timeline: Timeline) -> list[tuple[str, str, bool]]:
    """For each cell: its tile, its place, and whether the tile alone would not do."""
    looks = [tile.translate(_LOOK_ALIKE) for tile in timeline.tiles]
    counts = Counter(looks)
    # A tile that the code writes over may no longer be what the board shows.
    written = {timeline.numbers[write.cell] for write in timeline.facts.writes}
    return [
        (
            "" if number in written and not timeline.spells else tile,
            str(divmod(number, timeline.width)) if timeline.width else "",
            counts[looks[number]] > 1 or number in written,
        )
        for number, tile in enumerate(timeline.tiles)
    ]


def sentence(timeline: Timeline, step: int) -> str:
    """The player sets quoted letters in bold. Plain text needs quotation marks."""
    _, node, cell, detail = timeline.steps[
        step * STEP_COLUMNS : (step + 1) * STEP_COLUMNS
    ]
    text, names = list(timeline.details)[detail], cell_names(timeline)
    prefix = "".join(timeline.letters[each] for each in timeline.branch(node))
    tile = timeline.tiles[cell] if cell != NONE else text
    quote = str if timeline.kind == "calls" else "“{}”".format

    def name(cell: int, otherwise: str, is_placed: bool = False) -> str:
        tile, place, needs_place = (
            names[cell] if cell != NONE else (otherwise, "", False)
        )
        parts = tile and quote(tile), place if is_placed or needs_place else ""
        return " at ".join(filter(None, parts))

    values = {
        "prefix": quote(prefix),
        "tried": quote(prefix + tile),
        "text": quote(text),
        "plain": text,
        "tile": name(cell, text),
        "placed": name(cell, text, is_placed=True),
        "last": name(timeline.cells[node], timeline.letters[node]),
    }
    return re.sub(r"\{(\w+)\}", lambda m: values[m[1]], timeline.event(step).sentence)


def asides(timeline: Timeline) -> Iterator[tuple[str, bool]]:
    """For each position, what its moment is, and whether that is inside a helper."""
    facts = timeline.facts
    for moment in timeline.clock.moments:
        number, (_, line) = facts.moments[moment]
        frame, phrase = facts.frames[number], "line"
        if moment == frame.ended:
            phrase = "failed" if frame.result is None else "ended"
        elif moment == frame.began:
            phrase = "began"
        values = {"line": line, "function": frame.function, "result": frame.result}
        yield PHRASES[phrase].format_map(values), frame.is_helper
