"""The collections of spots that lie over a picture, each under its own name."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from boggle_edu.display.playback.facts import History, Overlay, Spot
from boggle_edu.runner.history.captured import Captured, Tracked, base_of, items_at
from boggle_edu.runner.history.text import BRACKETS, text_at
from boggle_edu.tracer.pictures.bindings import Bindings
from boggle_edu.tracer.pictures.locators import Walk, is_cell
from boggle_edu.tracer.pictures.searches import ITEM

Entries = dict[Spot, Captured]

MAX_OVERLAYS = 4
MEMBER = object()  # the value at a spot that is simply in a set or a list


@dataclass
class Space:
    """The spots of one picture, and how the learner's values name them."""

    spots: Collection[Spot]
    locate: Callable[[Captured, int], Spot]  # None for a value that is no kind of spot
    table: Callable[[Captured, int], Entries | None]  # None unless it has every spot
    walks: list[Walk]


def overlays_on(space: Space, bindings: Bindings, names: list[str]) -> list[Overlay]:
    """Those of `names` that are always tables, sets, lists or dicts of spots."""
    found = (
        _as_table(space, bindings, n) or _as_collection(space, bindings, n)
        for n in names
    )
    overlays = [each for each in found if each and any(s for _, s in each.history)]
    changing_first = sorted(overlays, key=lambda each: len(each.history) < 3)
    return [each for each in overlays if each in changing_first[:MAX_OVERLAYS]]


def _as_table(space: Space, bindings: Bindings, name: str) -> Overlay | None:
    """Where a table starts with one value everywhere, only the others are shown."""
    history: History[dict[Spot, str]] = []
    blank = None
    for moment, value in bindings.states(bindings[name]):
        entries = space.table(value, moment)
        if entries is None and history and items_at(value, moment):
            return None
        if entries is None and base_of(value) not in (list, type(None)):
            return None
        texts = {
            spot: text_at(item, moment, 8) for spot, item in (entries or {}).items()
        }
        if texts and blank is None:
            blank = next(iter(texts.values())) if len(set(texts.values())) == 1 else ""
        if blank is not None:
            # Beside blanks that are False, a mark alone is enough for True.
            plain = {"True": ""} if blank == "False" else {}
            shown = {s: plain.get(t, t) for s, t in texts.items() if t != blank}
            _extend(history, moment, shown)
    return Overlay(name, history, True, blank or "") if history else None


def _as_collection(space: Space, bindings: Bindings, name: str) -> Overlay | None:
    """A set or a list of spots, or a dict whose keys are spots."""
    history: History[dict[Spot, str]] = []
    sizes, is_sequence, is_all_cells = set(), False, False
    for moment, value in bindings.states(bindings[name]):
        if value is not None and base_of(value) not in BRACKETS:
            return None
        if type(value) is Tracked and not value.at(moment):
            return None  # It has grown too large to follow.
        shown = {}
        for spot, item in _entries(space, name, value, moment):
            if spot is None or base_of(item) in (set, dict, list):
                return None
            if spot in space.spots:
                # An object's text would not fit in a badge, so it has just a mark.
                is_mark = item is MEMBER or base_of(item) is object
                shown[spot] = "" if is_mark else text_at(item, moment, 8)
        if value is not None:
            sizes.add(len(items_at(value, moment)))
            is_sequence |= base_of(value) in (list, tuple)
            is_all_cells |= sum(map(is_cell, shown)) == max(sizes) > 2
        _extend(history, moment, shown)
    # A sequence whose length never changes is more likely a pair, or the moves.
    if is_sequence and len(sizes) < 2 and not is_all_cells:
        return None
    return Overlay(name, history)


def _entries(
    space: Space, name: str, value: Captured, moment: int
) -> Iterator[tuple[Spot, Captured]]:
    """Each spot in `value`, with its value. A frontier is read as its walk reads it."""
    locators = [locator for search, locator in space.walks if search.name == name]
    for key, item in items_at(value, moment).items():
        if base_of(value) is dict:
            yield space.locate(key, moment), item
        elif locators:
            yield locators[0].spot({ITEM: item}, moment), MEMBER
        else:
            yield space.locate(item, moment), MEMBER


def _extend(
    history: History[dict[Spot, str]], moment: int, shown: dict[Spot, str]
) -> None:
    if not history or shown != history[-1][1]:
        history.append((moment, shown))
