"""Keys that put an answer in a form fit to compare."""

from collections.abc import Iterable

from boggle_edu.runner.nodes import is_node, show_nodes


def truth(answer: object) -> object:
    """Judges read 1 as true and 0 as false."""
    is_plain = type(answer) is int or type(answer).__module__ == "numpy"
    return bool(answer) if is_plain and answer in (0, 1) else answer


def in_order(answer: object) -> object:
    """Any collection as a list, with the sequences in it as tuples."""
    if isinstance(answer, str) or not isinstance(answer, Iterable):
        return answer
    return [_frozen(item) for item in answer]


def any_order(answer: object) -> object:
    items = in_order(answer)
    return sorted(items, key=_written) if isinstance(items, list) else items


def as_bags(answer: object) -> object:
    """Neither the order of the lists nor the order within one matters."""
    lists = in_order(answer)
    if isinstance(lists, list):
        lists = [sorted(x, key=repr) if isinstance(x, tuple) else x for x in lists]
    return any_order(lists)


def _written(item: object) -> str:
    return show_nodes(item, width=1_000_000) if is_node(item) else repr(item)


def _frozen(item: object) -> object:
    return tuple(map(_frozen, item)) if isinstance(item, list | tuple) else item
