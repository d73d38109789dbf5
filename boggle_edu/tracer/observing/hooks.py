"""What the rewritten code calls. These run inside the learner's lines, so they only
take notes, which the recorder reads at the next trace event.
"""

from collections.abc import Callable
from operator import itemgetter
from types import MethodType
from typing import Any, NamedTuple

from boggle_edu.board import Board
from boggle_edu.display.playback.facts import Condition
from boggle_edu.tracer.observing.functions import CACHED

MAX_NOTES = 64  # look-ups in one line, which may be a long comprehension


class Subscript(NamedTuple):
    """A `container[key]` that ran. Two in a row, as in `grid[r][c]`, give two keys."""

    container: Any
    keys: tuple[Any, ...]
    source: str
    names: tuple[str, ...]  # of the variables that are the keys
    is_write: bool


class Hit(NamedTuple):
    """A call that `@cache` answered."""

    function: Any
    args: tuple[Any, ...]
    keywords: dict[str, Any]
    result: Any


class Hooks:
    """The three functions that `rewriting.py` puts into the code, and their notes."""

    subscript: Callable[[Any], Any]
    test: Callable[[Any], Any]
    callee: Callable[[Any], Any]

    def __init__(self) -> None:
        self.notes: list[Subscript | Hit | Condition] = []
        self.has_changed = False  # A subscript has written, or may have.
        self.latest: tuple[Any, Any, Any] = None, None, None  # result, container, key
        self.switch(is_on=True)

    def switch(self, is_on: bool) -> None:
        """When off, the hooks are built-ins, which cost almost nothing to call."""
        ours = self._subscript, self._test, self._callee
        self.subscript, self.test, self.callee = ours if is_on else [itemgetter(0)] * 3

    def _subscript(self, given: tuple[Any, ...]) -> Any:
        stand_in = _StandIn()
        stand_in.hooks, stand_in.given, stand_in.before = self, given, self.latest
        return stand_in

    def _test(self, given: tuple[bool, str, int]) -> bool:
        self.notes.append(tuple.__new__(Condition, given))
        return given[0]

    def _callee(self, given: tuple[Any]) -> Any:
        """The function, wrapped if it has a cache, so that a hit is seen."""
        (function,) = given
        is_method = type(function) is MethodType
        cached = function.__func__ if is_method else function
        if type(cached) is not CACHED:
            return function

        def call(*args: Any, **keywords: Any) -> Any:
            misses = cached.cache_info().misses
            result = function(*args, **keywords)
            if cached.cache_info().misses == misses:
                args = (function.__self__, *args) if is_method else args
                self.notes.append(Hit(cached.__wrapped__, args, keywords, result))
            return result

        return call


class _StandIn:
    """Takes a container's place for one subscript, and passes it on."""

    __slots__ = ("before", "given", "hooks")
    hooks: Hooks
    given: tuple[Any, ...]
    before: tuple[Any, Any, Any]  # the look-up just before, which may have given this

    def __getitem__(self, key: Any) -> Any:
        container = self.given[0]
        result = container[key]
        self.hooks.latest = result, container, key
        self.note(key, is_write=False)
        return result

    def __setitem__(self, key: Any, value: Any) -> None:
        self.given[0][key] = value
        self.note(key, is_write=True)

    def __delitem__(self, key: Any) -> None:
        del self.given[0][key]
        self.note(key, is_write=True)

    def note(self, key: Any, is_write: bool) -> None:
        """Leave a `Subscript` for the recorder."""
        hooks, (container, source, names, is_outer) = self.hooks, self.given
        # Reading a `defaultdict` may add to it.
        if is_write or type(container) not in (list, str, tuple, dict, Board):
            hooks.has_changed = True
        keys = key if type(key) is tuple else (key,)
        if is_outer and self.before[0] is container:
            container, keys = self.before[1], (self.before[2], *keys)
        if len(hooks.notes) < MAX_NOTES:
            note = container, keys, source, names, is_write
            hooks.notes.append(tuple.__new__(Subscript, note))
