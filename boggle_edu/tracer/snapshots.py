"""Plain copies of the learner's values, which are safe to keep, hash and compare."""

from typing import Any

from boggle_edu.runner.values import attributes_of

PLAIN_TYPES = frozenset({int, str, bool, float, complex, type(None)})
MAX_PARTS = 6  # A longer list or tuple is taken for a path.
MAX_FIXED_PARTS = 100  # More would take too long to look through.

Frozen = Any  # a plain value, or a tuple of snapshots


def snapshot(value: object, depth: int = 3) -> Frozen:
    """A small, frozen copy of `value`. Of a path, it keeps the last step at least.

    >>> snapshot([2, 3]), snapshot([(0, 0), (0, 1)])
    ((2, 3), (None, (0, 1)))
    """
    if type(value) in PLAIN_TYPES:
        return value
    if not depth or isinstance(value, dict | set):
        return None
    if isinstance(value, list | tuple):
        is_nested = type(value) is list and value and type(value[0]) not in PLAIN_TYPES
        if is_nested or len(value) > MAX_PARTS:
            return None, snapshot(value[-1], depth - 1)
        return tuple([snapshot(part, depth - 1) for part in value])
    fields = attributes_of(value).values() if depth > 1 else ()
    parts = tuple([part for part in fields if type(part) in (int, str)])
    return parts[0] if len(parts) == 1 else parts or None  # Node(label), Point(x, y)


def is_key(value: object) -> bool:
    """Can `value` be looked up in a dict without running the learner's code?"""
    hashing: object = type(value).__hash__
    return is_fixed(value) or hashing is object.__hash__


def is_fixed(value: Any, depth: int = 3) -> bool:
    """Is `value` plain all through, so that it can never change?"""
    if type(value) in (tuple, frozenset) and depth and len(value) < MAX_FIXED_PARTS:
        return all(
            type(part) in PLAIN_TYPES or is_fixed(part, depth - 1) for part in value
        )
    return type(value) in PLAIN_TYPES
