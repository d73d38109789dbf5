"""Whether the pairs in a run are (row, column) or, as `(x, y)` is, (column, row)."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice

from boggle_edu.board import Cell
from boggle_edu.runner.history.captured import base_of, items_at
from boggle_edu.tracer.pictures.bindings import Bindings
from boggle_edu.tracer.pictures.grids import Grid
from boggle_edu.tracer.pictures.locators import as_spot, is_cell

SAMPLE = 40  # states of each variable


def is_column_first(grid: Grid, bindings: Bindings, names: list[str]) -> bool:
    """Do new pairs match the look-ups beside them better when they are turned round?

    They do in code that reads `grid[y][x]` and then adds `(x, y)` to a set.
    """
    if any(len(walk.locator.terms) == 1 for walk in grid.walks):
        return False  # The path is drawn from its pairs as they stand.
    moments = [lookup.moment for lookup in grid.lookups]
    straight = turned = 0
    for name in names if moments else ():
        for moment, pair in _new_pairs(bindings, name):
            after = bisect_right(moments, moment)
            beside = [each.keys for each in grid.lookups[max(after - 1, 0) : after + 1]]
            straight += pair in beside
            turned += pair[::-1] in beside
    return turned > straight


def _new_pairs(bindings: Bindings, name: str) -> Iterator[tuple[int, Cell]]:
    """Each pair that `name` becomes or gains, with the moment."""
    before: set[Cell] = set()
    for moment, value in islice(bindings.states(bindings[name]), SAMPLE):
        items = items_at(value, moment)
        held = [value, *(items if base_of(value) is dict else items.values())]
        pairs = set(filter(is_cell, (as_spot(each, moment) for each in held)))
        yield from ((moment, pair) for pair in pairs - before)
        before = pairs
