"""Locators: the variables that say where a search is, such as `r, c` or `path[-1]`.

Which one to use is a guess. The picture labels each pointer with its locator, so a bad
guess is less helpful, but not false.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from boggle_edu.display.playback.facts import Spot
from boggle_edu.runner.history.captured import (
    Captured,
    Tracked,
    base_of,
    fields_at,
    items_at,
)
from boggle_edu.runner.linked import ATOMS
from boggle_edu.tracer.observing.log import Variables
from boggle_edu.tracer.pictures.searches import Search, Visit

Term = tuple[str | int, ...]  # a name, then indexes and fields: ("path", -1)

SAMPLE = 80  # visits by which a locator is judged
MAX_PARTS = 5  # of a tuple that is read part by part


class Locator(NamedTuple):
    """One term that holds the spot, or two that hold a row and a column."""

    terms: tuple[Term, ...]

    @classmethod
    def of(cls, *names: str) -> "Locator":
        return cls(tuple((name,) for name in names))

    def spot(self, variables: Variables, moment: int) -> Spot:
        """None unless each term has a value."""
        values = [_value(term, variables, moment) for term in self.terms]
        if len(values) == 1:
            return as_spot(values[0], moment)
        return (values[0], values[1]) if is_cell(tuple(values)) else None

    def spot_of(self, visit: Visit | None) -> Spot:
        return self.spot(visit.values, visit.began) if visit else None

    @property
    def label(self) -> str:
        return ", ".join(map(_written, self.terms))


class Walk(NamedTuple):
    """A search, with the way to read where each of its visits is."""

    search: Search
    locator: Locator

    def sample(self) -> Iterator[tuple[Visit, Spot, Spot]]:
        """The first visits, each with its spot and that of its parent."""
        for visit in self.search.visits[:SAMPLE]:
            yield visit, self.locator.spot_of(visit), self.locator.spot_of(visit.parent)


def as_spot(value: Captured, moment: int) -> Spot:
    """A list such as `[r, c]` names the same spot as a tuple."""
    if base_of(value) is list and len(items := items_at(value, moment)) == 2:
        return tuple(items.values())
    return value


def is_cell(value: Captured) -> bool:
    is_pair = type(value) is tuple and len(value) == 2
    return is_pair and type(value[0]) is int and type(value[1]) is int


def is_vertex(value: Captured) -> bool:
    """Could it name a vertex: is it a number, a string or a tuple of those?"""
    parts = value if type(value) is tuple else [value]
    return all(type(part) in (int, str) for part in parts) and value != ()


def terms_of(search: Search) -> dict[Term, Spot]:
    """The terms that the first visits have, simplest first, with sample values."""
    terms: dict[Term, Spot] = {}
    for visit in search.visits[:8]:
        for name, value in visit.values.items():
            terms |= _terms((name,), value, visit.began)
    return dict(sorted(terms.items(), key=lambda entry: len(entry[0])))


def share(flags: Sequence[object]) -> float:
    """The fraction of `flags` that are true."""
    return sum(map(bool, flags)) / len(flags) if flags else 0.0


def _terms(term: Term, value: Captured, moment: int) -> Iterator[tuple[Term, Spot]]:
    """`term` and the terms inside it, such as `item[0]`, each with its value."""
    yield term, as_spot(value, moment)
    if len(term) > 2 or type(value) in ATOMS:
        return
    parts: dict[str | int, Captured] = {}
    if base_of(value) in (tuple, list) and (items := items_at(value, moment)):
        is_short = type(value) is tuple or not term[0] or len(items) == 2
        parts = dict(items) if is_short and len(items) <= MAX_PARTS else {}
        parts[-1] = items[len(items) - 1]
    elif type(value) is Tracked and term[0] != "self" and len(term) == 1:
        parts |= fields_at(value, moment).items()
    for part, inner in parts.items():
        yield from _terms((*term, part), inner, moment)


def _value(term: Term, variables: Variables, moment: int) -> Captured:
    """The value of `term`, or None if it has none."""
    value = variables.get(str(term[0]))
    for part in term[1:]:
        if isinstance(part, str):
            value = fields_at(value, moment).get(part)
        elif base_of(value) in (tuple, list) and (items := items_at(value, moment)):
            value = items.get(part if part >= 0 else len(items) + part)
        else:
            return None
    return value


@lru_cache(maxsize=256)
def _written(term: Term) -> str:
    parts = (f".{p}" if isinstance(p, str) else f"[{p}]" for p in term[1:])
    return f"{term[0]}{''.join(parts)}"
