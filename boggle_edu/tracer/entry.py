"""Working out what to call, and with what, from the arguments of `watch`."""

import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from functools import partial
from itertools import chain, islice
from typing import Any

from boggle_edu.board import Board
from boggle_edu.errors import InputError
from boggle_edu.runner.values import show
from boggle_edu.tracer.bytecode import names_in
from boggle_edu.tracer.layouts import MAX_CELLS
from boggle_edu.trie import Trie

ROWS = (str, list, tuple)
STORING = ("insert", "addWord", "add_word", "add")  # the methods of a trie's class
ASKING = ("search", "startsWith", "starts_with", "has_prefix")
WANTING_WORDS = ("findWords", "wordBoggle", "boggle")


class Answers(list[str]):
    """What a trie said to each question that we put to it, as sentences."""


def prepare(solution: Any, args: tuple[Any, ...]) -> Callable[[], Any]:
    """A call of `solution`, or of the main method of its class, on copies of `args`."""
    args = _copied(args)
    kind = solution if isinstance(solution, type) else type(solution)
    methods = dict(inspect.getmembers(kind, inspect.isfunction))
    if isinstance(solution, type) or not callable(solution):
        if not methods:
            raise InputError(
                f"Expected a function or a class, not {show(solution)}. "
                "Give its name without calling it, as in watch(exist, board, word)."
            )
        store = next((name for name in STORING if name in methods), None)
        if store and 1 <= len(args) <= 2 and all(map(_is_word_list, args)):
            return partial(_use_trie, solution, store, *args)
        return _method_call(solution, kind, methods, _with_grid(args))
    if not _accepts(solution, args):
        names = ", ".join(_signature(solution).parameters)
        advice = "Put all of its arguments after it, as in watch(exist, board, word)."
        if not names:
            advice = "If it reads input, watch the function that it calls with that."
        raise InputError(f"The solution takes ({names}), not {_count(args)}. {advice}")
    return partial(solution, *_with_grid(args))


def _copied(args: tuple[Any, ...]) -> tuple[Any, ...]:
    copies: dict[int, Any] = {id(a): Trie(a) for a in args if type(a) is Trie}

    def copy(value: Any) -> Any:
        with suppress(TypeError, RecursionError):  # such as a generator, or a file
            return deepcopy(value, copies)
        return value

    return tuple(map(copy, args))


def _with_grid(args: tuple[Any, ...]) -> tuple[Any, ...]:
    """`args`, with the first as a list of lists if it is a board of text."""
    rows = args[0] if args else None
    if isinstance(rows, Board):
        rows = rows.rows
    elif isinstance(rows, Iterator):
        first = next(rows, None)  # Only rows are drawn out: numbers may never end.
        rows = chain([first] if first is not None else [], rows)
        rows = list(islice(rows, MAX_CELLS)) if isinstance(first, ROWS) else rows
    if isinstance(rows, list | tuple) and all(isinstance(row, ROWS) for row in rows):
        with suppress(InputError):
            rows = [list(row) for row in Board(rows).rows]
    return (rows, *args[1:]) if args else ()


def _is_word_list(value: Any) -> bool:
    return isinstance(value, list | tuple) and all(type(word) is str for word in value)


def _use_trie(solution: Any, store: str, words: Any, asked: Any = None) -> Any:
    """Store the words, then search for them, or put each question about `asked`."""
    trie = solution() if isinstance(solution, type) else solution
    for word in words:
        getattr(trie, store)(word)
    questions = [name for name in ASKING if hasattr(trie, name)]
    said = [
        f"{name}({text!r}) returned {show(getattr(trie, name)(text), 20)}."
        for name in (questions if asked else questions[:1])
        for text in asked or words
    ]
    return Answers(said[:8])


def _method_call(
    solution: Any, kind: type, methods: dict[str, Any], args: tuple[Any, ...]
) -> Callable[[], Any]:
    """The constructor is given as many of `args` as it needs, and a method the rest."""
    is_made = kind is not solution or "__init__" not in methods
    splits = range(len(args) + 1)
    split = 0 if is_made else next((n for n in splits if _accepts(kind, args[:n])), 0)
    first, rest = args[:split], args[split:]

    def fits(name: str) -> bool:
        is_static = isinstance(inspect.getattr_static(kind, name), staticmethod)
        return name[0] != "_" and _accepts(
            methods[name], rest if is_static else (0, *rest)
        )

    called = {n for m in methods.values() for n in names_in(m.__code__) - {m.__name__}}
    fitting = list(filter(fits, methods))
    names = [name for name in fitting if name not in called] or fitting
    names = [name for name in names if name in ("exist", *WANTING_WORDS)] or names
    if len(names) != 1:
        made = f"{kind.__name__}({'...' if split else ''})"
        raise InputError(
            f"{kind.__name__} has no one method that takes {_count(rest)}. "
            f"Name it: watch(lambda: {made}.method(...))."
        )
    if names[0] in WANTING_WORDS and rest and isinstance(rest[-1], str):
        raise InputError(f"{names[0]} takes a list of words: give [{rest[-1]!r}].")

    # The instance is made under the budget too: its __init__ is the learner's code.
    def call() -> Any:
        return getattr(kind(*first) if kind is solution else solution, names[0])(*rest)

    return call


def _signature(function: Any) -> inspect.Signature:
    if sys.version_info >= (3, 14):  # An annotation may name what was never imported.
        from annotationlib import Format

        return inspect.signature(function, annotation_format=Format.STRING)
    return inspect.signature(function)


def _accepts(function: Any, args: tuple[Any, ...]) -> bool:
    try:
        with suppress(ValueError):  # a built-in with no signature
            _signature(function).bind(*args)
    except TypeError:
        return False
    return True


def _count(args: tuple[Any, ...]) -> str:
    return "1 argument" if len(args) == 1 else f"{len(args)} arguments"
