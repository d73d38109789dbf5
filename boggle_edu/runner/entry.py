"""Working out what to call, and with what, when given a function or a class."""

import inspect
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import partial
from itertools import chain, islice
from typing import Any

from boggle_edu.board import Board
from boggle_edu.errors import InputError
from boggle_edu.runner.code import nested_code
from boggle_edu.runner.values import show
from boggle_edu.trie import Trie

ROWS = (str, list, tuple)
MAX_ROWS = 10_000  # drawn from an iterator
MAX_ANSWERS = 8  # that a trie's ending repeats
STORING = ("insert", "addWord", "add_word", "add")  # the methods of a trie's class
ASKING = ("search", "startsWith", "starts_with", "has_prefix")
WANTING_WORDS = ("findWords", "wordBoggle", "boggle")  # the judges' methods


class Answers(list[str]):
    """What a trie said to each question that we put to it, as sentences."""


def prepare(solution: Any, args: Sequence[Any]) -> Callable[[], Any]:
    """The call that `watch` makes of `solution`, on copies of `args`."""
    args = _copied(args)
    if callable(solution) and not inspect.isclass(solution):
        _require_fit(solution, args)
        return partial(solution, *_with_grid(args))
    kind = solution if inspect.isclass(solution) else type(solution)
    if not inspect.getmembers(kind, inspect.isfunction):
        raise InputError(
            f"Expected a function or a class, not {show(solution)}. "
            "Give its name without calling it, as in watch(exist, board, word)."
        )
    store = next(filter(partial(hasattr, kind), STORING), None)
    if store and 1 <= len(args) <= 2 and all(map(_is_word_list, args)):
        return partial(_use_trie, solution, store, *args)
    method = _method_taking(kind, args[constructor_needs(solution) :])
    return partial(call_method, solution, method, _with_grid(args))


def call_method(solution: Any, method: str, args: Sequence[Any]) -> Any:
    """A class's constructor gets as many `args` as it needs, and `method` the rest."""
    taken = constructor_needs(solution)
    instance = solution(*args[:taken]) if inspect.isclass(solution) else solution
    return getattr(instance, method)(*args[taken:])


def constructor_needs(solution: Any) -> int:
    """How many arguments it takes to make one, if `solution` is a class."""
    if not (inspect.isclass(solution) and inspect.isfunction(solution.__init__)):
        return 0
    start: Any = inspect.unwrap(solution.__init__)
    return max(0, int(start.__code__.co_argcount) - len(start.__defaults__ or ()) - 1)


def main_methods(kind: type, fits: Callable[[str], bool] = bool) -> list[str]:
    """The public methods whose names `fits` allows, less those that others call."""
    methods = dict(inspect.getmembers(kind, inspect.isfunction))
    public = [name for name in methods if not name.startswith("_") and fits(name)]
    called = {
        name
        for caller, method in methods.items()
        for code in nested_code(method.__code__)
        for name in set(code.co_names) - {caller}
    }
    return [name for name in public if name not in called] or public


def signature_of(function: Any) -> inspect.Signature:
    if sys.version_info >= (3, 14):  # An annotation may name what was never imported.
        from annotationlib import Format

        return inspect.signature(function, annotation_format=Format.STRING)
    return inspect.signature(function)


def _method_taking(kind: type, args: Sequence[Any]) -> str:
    def fits(name: str) -> bool:
        is_static = isinstance(inspect.getattr_static(kind, name), staticmethod)
        return _accepts(getattr(kind, name), args if is_static else ["self", *args])

    names = main_methods(kind, fits)
    names = [name for name in names if name in ("exist", *WANTING_WORDS)] or names
    if len(names) != 1:
        made = f"{kind.__name__}({'...' if constructor_needs(kind) else ''})"
        raise InputError(
            f"{kind.__name__} has no one method that takes {_count(args)}. "
            f"Name it: watch(lambda: {made}.method(...))."
        )
    if names[0] in WANTING_WORDS and args and isinstance(args[-1], str):
        raise InputError(f"{names[0]} takes a list of words: give [{args[-1]!r}].")
    return names[0]


def _require_fit(function: Any, args: Sequence[Any]) -> None:
    if not _accepts(function, args):
        names = ", ".join(signature_of(function).parameters)
        advice = "Put all of its arguments after it, as in watch(exist, board, word)."
        if not names:
            advice = "If it reads input, watch the function that it calls with that."
        raise InputError(f"The solution takes ({names}), not {_count(args)}. {advice}")


def _accepts(function: Any, args: Sequence[Any]) -> bool:
    try:
        with suppress(ValueError):  # a built-in with no signature
            signature_of(function).bind(*args)
    except TypeError:
        return False
    return True


def _count(args: Sequence[Any]) -> str:
    return "1 argument" if len(args) == 1 else f"{len(args)} arguments"


def _copied(args: Sequence[Any]) -> list[Any]:
    """Arguments that share a part still do. A trie may be too deep for `deepcopy`."""
    copies: dict[int, Any] = {id(a): Trie(a) for a in args if type(a) is Trie}

    def copy(value: Any) -> Any:
        with suppress(TypeError, RecursionError):  # such as a generator, or a file
            return deepcopy(value, copies)
        return value

    return list(map(copy, args))


def _with_grid(args: Sequence[Any]) -> list[Any]:
    """`args`, with the first as a list of lists if it is a board of text."""
    rows = args[0] if args else None
    if isinstance(rows, Board):
        rows = rows.rows
    elif isinstance(rows, Iterator):
        first = next(rows, None)  # Only rows are drawn out: numbers may never end.
        rows = chain([first] if first is not None else [], rows)
        rows = list(islice(rows, MAX_ROWS)) if isinstance(first, ROWS) else rows
    if isinstance(rows, list | tuple) and all(isinstance(row, ROWS) for row in rows):
        with suppress(InputError):
            rows = [list(row) for row in Board(rows).rows]
    return [rows, *args[1:]] if args else []


def _is_word_list(value: Any) -> bool:
    return isinstance(value, list | tuple) and all(type(word) is str for word in value)


def _use_trie(
    solution: Any, store: str, words: Sequence[str], asked: Sequence[str] = ()
) -> Answers:
    """Store the words, then search for them, or put each question about `asked`."""
    trie = solution() if inspect.isclass(solution) else solution
    for word in words:
        getattr(trie, store)(word)
    questions = [name for name in ASKING if hasattr(trie, name)]
    said = [
        f"{name}({text!r}) returned {show(getattr(trie, name)(text), width=20)}."
        for name in (questions if asked else questions[:1])
        for text in asked or words
    ]
    return Answers(said[:MAX_ANSWERS])
