"""Keys that put an answer in a form fit to compare."""

from collections.abc import Iterable


def as_given(answer: object) -> object:
    return answer


def truth(answer: object) -> object:
    """Judges read 1 as true, and 0 or falling off the end as false."""
    return bool(answer) if answer is None or answer in (0, 1) else answer


def in_order(answer: object) -> object:
    """Any collection as a list, with the sequences in it as tuples."""
    if isinstance(answer, str) or not isinstance(answer, Iterable):
        return answer
    return [_frozen(item) for item in answer]


def any_order(answer: object) -> object:
    items = in_order(answer)
    return sorted(items, key=repr) if isinstance(items, list) else items


def _frozen(item: object) -> object:
    return tuple(map(_frozen, item)) if isinstance(item, list | tuple) else item
