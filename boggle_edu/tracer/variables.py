"""Looking at a learner's variables without changing them."""

from collections import deque
from numbers import Integral
from types import FrameType, ModuleType
from typing import Any

Variables = dict[str, Any]
Numbers = dict[str, int]

COLLECTIONS = (list, tuple, set, frozenset, dict, deque, bytearray)


def visible_from(frame: FrameType) -> Variables:
    """The locals of `frame`, the globals that it uses, and their attributes."""
    names = frame.f_globals.keys() & frame.f_code.co_names
    used = {name: frame.f_globals[name] for name in sorted(names)}
    return _with_attributes(used | dict(frame.f_locals))


def numbers_in(variables: Variables) -> Numbers:
    """The whole numbers in `variables`, each named as code would reach it.

    >>> numbers_in({"k": 2, "word": "cat", "path": [(0, 0), (3, 4)]})
    {'k': 2, 'path[-1][0]': 3, 'path[-1][1]': 4, 'path[-1][-1]': 4}
    """
    numbers: Numbers = {}

    def collect(name: str, value: Any, depth: int) -> None:
        if isinstance(value, tuple | list):
            if value and depth < 3:
                if isinstance(value, tuple) or isinstance(value[0], int):
                    for index, item in enumerate(value[:5]):
                        collect(f"{name}[{index}]", item, depth + 1)
                collect(f"{name}[-1]", value[-1], depth + 1)
        elif isinstance(value, complex):
            numbers[f"{name}.real"] = int(value.real)
            numbers[f"{name}.imag"] = int(value.imag)
        elif not isinstance(value, bool | str) and isinstance(value, int | Integral):
            numbers[name] = int(value)

    for name, value in _with_attributes(variables).items():
        collect(name, value, 0)
    return numbers


def is_collection(value: Any) -> bool:
    return isinstance(value, COLLECTIONS) or _is_array(value)


def _is_array(value: Any) -> bool:
    """NumPy's array is known by its name, since NumPy may not be installed."""
    return type(value).__name__ == "ndarray" and value.ndim > 0


def frozen(collection: Any) -> Any:
    """A copy that later changes cannot reach. Only a list of lists stays a list."""
    if _is_array(collection):
        collection = collection.tolist()
    if isinstance(collection, dict):
        return frozenset(key for key, value in collection.items() if _is_on(value))
    if isinstance(collection, set | frozenset):
        return frozenset(collection)
    if collection and all(isinstance(row, list) for row in collection):
        return [tuple(row) for row in collection]
    return tuple(collection)


def _is_on(value: object) -> bool:
    return not isinstance(value, int) or value != 0


def _with_attributes(variables: Variables) -> Variables:
    """`variables`, and one level of attributes, under names such as "self.seen"."""
    found = dict(variables)
    for name, value in variables.items():
        if hasattr(value, "__dict__") and not isinstance(value, type | ModuleType):
            found |= {f"{name}.{key}": item for key, item in vars(value).items()}
    return found
