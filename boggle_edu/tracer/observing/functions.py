"""Finding the learner's functions, and the objects that they name."""

import inspect
from collections.abc import Iterator
from contextlib import suppress
from functools import _lru_cache_wrapper, partial
from types import FunctionType, MethodType
from typing import Any

from boggle_edu.runner.code import global_names
from boggle_edu.runner.linked import ATOMS
from boggle_edu.runner.values import LIBRARIES

CACHED: Any = _lru_cache_wrapper  # the type of a function under `@cache`


def named_by(*roots: object) -> list[Any]:
    """The functions that `roots` can call, with their globals, closures and defaults.

    Objects are listed but not opened, so this is quick however large they are.
    """
    found: dict[int, Any] = {}
    waiting = list(roots)
    while waiting:
        if type(thing := waiting.pop()) not in ATOMS and id(thing) not in found:
            found[id(thing)] = thing
            waiting += _named_by(thing)
    return list(found.values())


def is_learners_code(thing: object) -> bool:
    """Is it a function or a class of the learner's, and not of a library?"""
    if type(thing) is FunctionType:
        return str(thing.__globals__.get("__name__")).partition(".")[0] not in LIBRARIES
    if not issubclass(type(thing), type):
        return False
    # Code run by a bare `exec` has no module, and its classes claim "builtins".
    return str(thing.__module__).partition(".")[0] not in LIBRARIES - {"builtins"}


def _named_by(thing: Any) -> Iterator[object]:
    """What `thing` leads to directly."""
    kind = type(thing)
    if kind is FunctionType:
        for cell in thing.__closure__ or ():
            with suppress(ValueError):  # an empty cell
                yield cell.cell_contents
        if is_learners_code(thing):
            yield from thing.__defaults__ or ()
            yield from map(thing.__globals__.get, global_names(thing.__code__))
    elif kind is partial:
        yield from (thing.func, *thing.args, *thing.keywords.values())
    elif kind is MethodType:
        yield from (thing.__func__, thing.__self__)
    elif kind in (CACHED, staticmethod, classmethod):
        yield inspect.unwrap(thing)
    elif not issubclass(kind, type):
        yield kind
    elif is_learners_code(thing):
        yield from (*thing.__bases__, *vars(thing).values())
