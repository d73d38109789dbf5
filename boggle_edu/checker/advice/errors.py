"""The likely cause of an error, from the line that raised it and the values there."""

import ast
import inspect
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from importlib import import_module
from traceback import walk_tb
from types import FrameType

from boggle_edu.board import Board
from boggle_edu.checker.traits import is_grid
from boggle_edu.checker.trial import Runs
from boggle_edu.runner import judge
from boggle_edu.runner.calling import Function, InPlace, NoMethodError
from boggle_edu.runner.entry import constructor_needs
from boggle_edu.runner.limits import is_learners
from boggle_edu.runner.linked import fields_of
from boggle_edu.runner.source import Block, block_at, bound_by, read_by
from boggle_edu.runner.values import show_error

SIMILARITY = 0.72  # of two spellings, from which one may be a typo for the other
CONSTANTS = ("inf", "maxsize", "ascii_lowercase", "ascii_uppercase", "ascii_letters")
# A learner's `search`, `choice` or `final` is far more likely their own than these.
COMMON_WORDS = ("re", "sys", "random", "string", "typing")
ON_CACHE = (
    "A function under `@cache` cannot take a list or a set. Cache an inner function "
    "that takes only numbers or tuples."
)
PYTHON_2 = {"xrange": "range", "raw_input": "input", "unichr": "chr"}


def advice_on(error: BaseException, runs: Runs) -> Iterator[str]:
    frames = [(f, n) for f, n in walk_tb(error.__traceback__) if is_learners(f)]
    if not frames:
        if isinstance(error, TypeError):
            yield from _on_calling(runs, error)
        return
    frame, line = frames[-1]
    if not (block := block_at((frame.f_code.co_filename, line))):
        return
    at = _Line(block, line, frame)
    # Python gives an unset local's name only as part of its message.
    if isinstance(error, NameError) and (
        name := re.search(r"'(\w+)'", show_error(error))
    ):
        is_local = isinstance(error, UnboundLocalError)
        yield from (_on_unbound_name if is_local else _on_unknown_name)(name[1], at)
    elif isinstance(error, AttributeError) and error.name:
        yield from _on_unknown_attribute(error.name, error.obj, at)
    elif isinstance(error, KeyError) and error.args:
        yield from _on_unknown_key(error.args[0], at)
    elif isinstance(error, TypeError):
        yield from list(_on_rows(frames))[:1] or _on_unhashable(error, at)


class _Line:
    """The line that raised an error, in the `frame` that was running it."""

    def __init__(self, block: Block, number: int, frame: FrameType):
        self.block, self.frame = block, frame
        self.functions = block.functions_around(number)
        nodes = (n for n in ast.walk(block.node) if isinstance(n, ast.expr))
        self.nodes = [n for n in nodes if n.lineno <= number <= (n.end_lineno or 0)]

    def called(self) -> set[str]:
        """The last name of each function or method that the line calls."""
        calls = (node.func for node in self.nodes if isinstance(node, ast.Call))
        return {ast.unparse(each).rpartition(".")[2] for each in calls}

    def known_names(self) -> set[str]:
        names = bound_by(*self.functions) | {f.name for f in self.block.functions}
        outer = {name for name in self.frame.f_globals if not name.startswith("_")}
        return names | outer | {"True", "False", "None", "len", "range", "print"}


def _on_calling(runs: Runs, error: TypeError) -> Iterator[str]:
    """The error came from none of their lines, so the call itself did not fit."""
    if "unhashable" in show_error(error):
        yield ON_CACHE
    elif type(runs.form) in (Function, InPlace):
        names, kind = ", ".join(runs.exercise.parameters), runs.solution
        yield f"The solution is called with `({names})`."
        if isinstance(error, NoMethodError) and inspect.isclass(kind):
            first, rest = (names, "") if constructor_needs(kind) else ("", names)
            call = f"{kind.__name__}({first}).method({rest})"
            yield f"You can wrap it: `lambda {names}: {call}`."


def _on_rows(frames: list[tuple[FrameType, int]]) -> Iterator[str]:
    """A loop over a plain grid gives rows, where a loop over a `Board` gives cells."""
    for frame, line in frames:
        block = block_at((frame.f_code.co_filename, line))
        for loop in ast.walk(block.node) if block else ():
            match loop:
                case ast.For(ast.Name(item), ast.Name(grid)) if block:
                    nodes = _Line(block, line, frame).nodes
                    is_used = any(item in read_by(node) for node in nodes)
                    is_cell = item in ("cell", "start", "pos", "position", "tile")
                    if is_used and is_cell and is_grid(frame.f_locals.get(grid)):
                        yield (
                            f"`{grid}` is a list of rows, so `{item}` is a whole row. "
                            f"To go over cells, loop over `Board({grid})`, or over the "
                            "numbers of the rows and the columns."
                        )


def _on_unhashable(error: TypeError, at: _Line) -> Iterator[str]:
    if not (kind := re.search(r"unhashable type: '(list|set)'", show_error(error))):
        return
    cached = {f.name for f in at.block.functions if f.decorator_list}
    called = at.called()
    if called & cached or any(
        hasattr(at.frame.f_globals.get(name), "cache_clear") for name in called
    ):
        yield ON_CACHE
        return
    frozen = "tuple" if kind[1] == "list" else "frozenset"
    yield (
        f"A {kind[1]} can change, so it cannot go in a set or be a dict's key. To keep "
        f"it whole, make it a `{frozen}`."
    )
    if "add" in called:
        yield "To add each of its items, use `update` in place of `add`."


def _on_unknown_key(key: object, at: _Line) -> Iterator[str]:
    """A dict on this line may have the key as a number, and be asked for it as text."""
    if type(key) is str and key.isdecimal():
        values = {**at.frame.f_globals, **at.frame.f_locals}
        for name in sorted(set().union(*map(read_by, at.nodes))):
            table = values.get(name)
            if type(table) is dict and int(key) in table and key not in table:
                yield f"The key in `{name}` is the number {key}, but {key!r} is text."


def _on_unknown_attribute(name: str, owner: object, at: _Line) -> Iterator[str]:
    if owner is None:
        reads = (n for n in at.nodes if isinstance(n, ast.Attribute) and n.attr == name)
        if len(owners := {ast.unparse(node.value) for node in reads}) == 1:
            yield f"`{owners.pop()}` is None there, so it has no `{name}`."
    elif is_grid(owner) and (meant := _nearest(name, dir(Board))):
        yield f"That is a list of rows. It is a `Board(...)` of it that has `{meant}`."
    elif meant := _nearest(name, [*dir(type(owner)), *fields_of(owner)]):
        yield f"There is no `{name}`. Did you mean `{meant}`?"
    elif name in dir(fields_of(owner).get("root")):
        yield f"That is the whole `{type(owner).__name__}`. Its `root` has `{name}`."


def _on_unknown_name(name: str, at: _Line) -> Iterator[str]:
    body = at.block.node.body if isinstance(at.block.node, ast.ClassDef) else []
    methods = {node.name for node in body if isinstance(node, ast.FunctionDef)}
    if name == "self":
        return  # A method that lacks it has advice of its own.
    if name in PYTHON_2:
        yield f"`{name}` is Python 2. In Python 3 it is `{PYTHON_2[name]}`."
    elif name in methods or f"self.{name}" in at.block.attributes:
        yield f"Did you mean `self.{name}`?"
    elif statement := _import_of(name, at):
        yield f"Is an import missing? Put `{statement}` above your code."
    elif meant := _nearest(name, at.known_names() - {name}):
        yield f"There is no `{name}`. Did you mean `{meant}`?"


def _on_unbound_name(name: str, at: _Line) -> Iterator[str]:
    if not at.functions:
        return
    is_enclosed = name in bound_by(*at.functions[:-1])
    if not is_enclosed and (meant := _nearest(name, bound_by(*at.functions) - {name})):
        yield f"`{name}` has no value yet. Did you mean `{meant}`?"
    elif is_enclosed or name in at.frame.f_globals:
        yield (
            f"Assigning to `{name}` makes it local to `{at.functions[-1].name}`, so "
            "the outer one is out of reach. Give it a value there first, or to share "
            f"the outer one put `{'nonlocal' if is_enclosed else 'global'} {name}` at "
            "the top."
        )
    else:
        yield f"`{name}` has no value yet. Give it one before this line."


def _nearest(name: str, known: Iterable[str]) -> str:
    public = sorted(each for each in known if not each.startswith("__"))
    return "".join(get_close_matches(name, public, n=1, cutoff=SIMILARITY))


def _import_of(name: str, at: _Line) -> str:
    """The import that gives `name`, if the line uses it as what that would give."""
    if name in (kind.__name__ for kind in judge.NODE_CLASSES):
        return "from boggle_edu.leetcode import *"
    if name == "Board":
        return "from boggle_edu import Board"
    decorators = [d for function in at.block.functions for d in function.decorator_list]
    called = at.called() | set(map(ast.unparse, decorators))
    fields = (node for node in at.nodes if isinstance(node, ast.Attribute))
    members = {node.attr for node in fields if ast.unparse(node.value) == name}
    for module in map(import_module, judge.MODULES):
        if name == module.__name__ and members and members <= set(dir(module)):
            return f"import {name}"
        if name in dir(module) and len(name) > 1:
            is_function = name in called and module.__name__ not in COMMON_WORDS
            if is_function or name in CONSTANTS or name[0].isupper():
                return f"from {module.__name__} import {name}"
    return ""
