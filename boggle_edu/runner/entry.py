"""Working out what to call, and with what, when given a function or a class."""

import inspect
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from types import MethodType
from typing import Any

from boggle_edu.errors import InputError
from boggle_edu.runner.arguments import converted, is_list_of_text
from boggle_edu.runner.code import nested_code
from boggle_edu.runner.copying import copied
from boggle_edu.runner.values import show

Keywords = Mapping[str, Any]

MAX_ANSWERS = 8  # that a trie's ending repeats
STORING = ("insert", "addWord", "add_word", "add")  # the methods of a trie's class
ASKING = ("search", "startsWith", "starts_with", "has_prefix")
WANTING_WORDS = ("findWords", "wordBoggle", "boggle")  # the judges' methods


class Answers(list[str]):
    """What a trie said to each question that we put to it, as sentences."""


def prepare(
    solution: Any,
    args: Sequence[Any],
    keywords: Keywords,
    keeping: Iterable[object] = (),
) -> Callable[[], Any]:
    """The call that `watch` makes of `solution`, on copies of the arguments.

    What is in `keeping` is not copied, unless it is a whole argument.
    """
    given = set(map(id, [*args, *keywords.values()]))
    kept = [each for each in keeping if id(each) not in given]
    args, keywords = copied((list(args), dict(keywords)), kept)
    if callable(solution) and not inspect.isclass(solution):
        _require_fit(solution, args, keywords)
        args, keywords = _converted(_annotations(solution), args, keywords)
        return partial(solution, *args, **keywords)
    kind = solution if inspect.isclass(solution) else type(solution)
    if not inspect.getmembers(kind, inspect.isfunction):
        raise InputError(
            f"Expected a function or a class, not {show(solution)}. "
            "Give its name without calling it, as in watch(exist, board, word)."
        )
    store = next(filter(partial(hasattr, kind), STORING), None)
    if store and 1 <= len(args) <= 2 and all(map(is_list_of_text, args)):
        return partial(_use_trie, solution, store, *args)
    method = _method_taking(solution, args, keywords)
    taken = _constructor_takes(solution, method, args, keywords) or 0
    first = list(_annotations(_constructor(solution)).items())
    annotations = dict(first[:taken]) | _annotations(_bound(solution, method))
    annotations |= {name: text for name, text in first if name not in annotations}
    args, keywords = _converted(annotations, args, keywords)
    return partial(call_method, solution, method, args, keywords)


def call_method(
    solution: Any, method: str, args: Sequence[Any], keywords: Keywords | None = None
) -> Any:
    """A class's constructor gets the arguments that `method` has no room for."""
    early, late = _split_keywords(solution, method, keywords or {})
    taken = constructor_needs(solution)
    if keywords or _has_options(solution):
        fitting = _constructor_takes(solution, method, args, keywords or {})
        taken = taken if fitting is None else fitting
    is_class = inspect.isclass(solution)
    instance = solution(*args[:taken], **early) if is_class else solution
    return getattr(instance, method)(*args[taken:], **late)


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


def _constructor(solution: Any) -> Callable[..., Any]:
    """A function with the parameters that it takes to make a `solution`."""
    if inspect.isclass(solution) and inspect.isfunction(solution.__init__):
        return MethodType(solution.__init__, solution)
    return lambda: None


def _has_options(solution: Any) -> bool:
    """Is it a class whose constructor has default arguments?"""
    return bool(getattr(_constructor(solution), "__defaults__", None))


def _bound(solution: Any, name: str) -> Callable[..., Any]:
    """A function with the parameters of a method, less `self`."""
    kind = solution if inspect.isclass(solution) else type(solution)
    is_plain = inspect.isfunction(inspect.getattr_static(kind, name))
    method: Callable[..., Any] = getattr(kind, name)
    return MethodType(method, kind) if is_plain else method


def _split_keywords(
    solution: Any, method: str, keywords: Keywords
) -> tuple[Keywords, Keywords]:
    """The keywords that only the constructor knows, and the others."""
    if not keywords:
        return {}, {}
    names = _annotations(_constructor(solution)).keys()
    early = names - _annotations(_bound(solution, method)).keys()
    return (
        {name: value for name, value in keywords.items() if name in early},
        {name: value for name, value in keywords.items() if name not in early},
    )


def _constructor_takes(
    solution: Any, method: str, args: Sequence[Any], keywords: Keywords
) -> int | None:
    """The fewest of `args` that leave `method` what it can take, if any number does."""
    early, late = _split_keywords(solution, method, keywords)
    for taken in range(len(args) + 1):
        is_made = _accepts(_constructor(solution), args[:taken], early)
        if is_made and _accepts(_bound(solution, method), args[taken:], late):
            return taken
    return None


def _method_taking(solution: Any, args: Sequence[Any], keywords: Keywords) -> str:
    """The name of the one main method that these arguments fit."""

    def fits(name: str) -> bool:
        return _constructor_takes(solution, name, args, keywords) is not None

    kind = solution if inspect.isclass(solution) else type(solution)
    names = main_methods(kind, fits)
    names = [name for name in names if name in ("exist", *WANTING_WORDS)] or names
    if (
        not names
        and len(only := main_methods(kind)) == 1
        and not constructor_needs(kind)
    ):
        _require_fit(_bound(solution, only[0]), args, keywords)
    if len(names) != 1:
        made = f"{kind.__name__}({'...' if constructor_needs(kind) else ''})"
        raise InputError(
            f"{kind.__name__} has no one method that takes {_count(args, keywords)}. "
            f"Name it: watch({made}.method, ...)."
        )
    if names[0] in WANTING_WORDS and args and isinstance(args[-1], str):
        raise InputError(f"{names[0]} takes a list of words: give [{args[-1]!r}].")
    return names[0]


def _require_fit(function: Any, args: Sequence[Any], keywords: Keywords) -> None:
    """Refuse arguments that `function` cannot take, and say what it does take."""
    if not _accepts(function, args, keywords):
        names = ", ".join(signature_of(function).parameters)
        advice = "Put all of its arguments after it, as in watch(exist, board, word)."
        if not names:
            advice = "If it reads input, watch the function that it calls with that."
        given = _count(args, keywords)
        raise InputError(f"The solution takes ({names}), not {given}. {advice}")


def _accepts(function: Any, args: Sequence[Any], keywords: Keywords) -> bool:
    try:
        with suppress(ValueError):  # a built-in with no signature
            signature_of(function).bind(*args, **keywords)
    except TypeError:
        return False
    return True


def _count(args: Sequence[Any], keywords: Keywords) -> str:
    count = "1 argument" if len(args) == 1 else f"{len(args)} arguments"
    named = [f"{name}=…" for name in keywords]
    return " and ".join([count, *named] if args or not named else named)


def _annotations(function: Any) -> dict[str, str]:
    """Of each parameter, as text. A judge's older templates say `:type root: Node`."""
    try:
        parameters = signature_of(function).parameters.values()
    except ValueError:  # a built-in with no signature
        return {}
    documented = dict(re.findall(r":type (\w+): *(.*\S)", function.__doc__ or ""))
    return {
        p.name: documented.get(p.name, "")
        if p.annotation is p.empty
        else str(p.annotation)
        for p in parameters
    }


def _converted(
    annotations: dict[str, str], args: Sequence[Any], keywords: Keywords
) -> tuple[list[Any], Keywords]:
    """The arguments, as parameters with these `annotations` get them."""
    texts = [*annotations.values(), *[""] * len(args)][: len(args)]
    texts += [annotations.get(name, "") for name in keywords]
    values = converted([*args, *keywords.values()], texts)
    return values[: len(args)], dict(zip(keywords, values[len(args) :], strict=True))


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
