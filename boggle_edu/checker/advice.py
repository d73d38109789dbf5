"""Plain words for the failures whose own message tells a beginner little."""

import ast
import inspect
import linecache
import re
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from importlib import import_module
from types import FrameType
from typing import Any

from boggle_edu.checker.forms import Function, InPlace, constructor_needs
from boggle_edu.checker.source import Block, block_at, blocks_of, names_in
from boggle_edu.checker.trial import Trial
from boggle_edu.display.facts import Place
from boggle_edu.runner.limits import Stop
from boggle_edu.runner.submission import JUDGES_IMPORTS
from boggle_edu.runner.values import show, show_error

ADVICE = {
    "unhashable type: 'list'": "A list can change, so it cannot go in a set or be "
    "a dict's key. Is it a whole row, where you meant one cell? If not, make it a "
    "tuple, or add its items with `update`. If it is a grid, passed to a function "
    "under `@cache`, cache an inner function that takes only a cell.",
    "unhashable type: 'set'": "A set can change, so it cannot go in another set or be "
    "the key of a dict or a cache. To add all its items, use `update` in place of "
    "`add`. To keep it whole, make it a `frozenset`.",
    "name 'xrange' is not": "`xrange` is Python 2. In Python 3 it is `range`.",
}
ROUNDS = 100  # of a loop, to let it settle and then again to watch its variables


def advice_on(trial: Trial) -> Iterator[str]:
    if trial.complaint:
        yield trial.complaint
    elif trial.answered and _is_only_truthy(trial.got, trial.expected):
        yield "That would do in an `if`, but is not `True` or `False`. Try `bool(...)`."
    yield from _on_idle_functions(trial)
    if trial.outcome.stopped:
        yield from _on_endless_loop(trial)
    elif error := trial.outcome.error:
        message = show_error(error)
        yield from (advice for sign, advice in ADVICE.items() if sign in message)
        if isinstance(error, TypeError) and not trial.outcome.place:
            yield from _on_calling(trial)
        if isinstance(error, NameError) and (name := re.search(r"'(\w+)'", message)):
            is_local = isinstance(error, UnboundLocalError)
            advise = _on_unbound_name if is_local else _on_unknown_name
            yield from advise(name[1], trial.outcome.place or ("", 0), trial)


def _is_only_truthy(got: Any, expected: Any) -> bool:
    is_plain = type(got) in (int, str, list, tuple, set, dict)
    return type(expected) is bool and is_plain and bool(got) is expected


def _on_idle_functions(trial: Trial) -> Iterator[str]:
    for block in blocks_of(trial.runs.memory):
        for node in block.parents:
            if isinstance(node, ast.FunctionDef) and block.function_round(node):
                use = rf"\b{node.name}\b"
                inside = re.findall(use, ast.unparse(node))
                if inside == re.findall(use, ast.unparse(block.node)):
                    yield f"`{node.name}` is defined, but nothing ever calls it."


def _on_calling(trial: Trial) -> Iterator[str]:
    """The error came from none of their lines, so the call itself did not fit."""
    if type(trial.runs.form) in (Function, InPlace):
        names, kind = ", ".join(trial.case), trial.solution
        yield f"The solution is called with `({names})`."
        if inspect.isclass(kind):
            call = (
                f"({names}).method()"
                if constructor_needs(kind)
                else f"().method({names})"
            )
            yield f"You can wrap it: `lambda {names}: {kind.__name__}{call}`."


def _on_unknown_name(name: str, place: Place, trial: Trial) -> Iterator[str]:
    line, block = linecache.getline(*place), block_at(place)
    statement = _import_of(name, line)
    if statement and (re.search(rf"@{name}\b|\b{name}[.(]", line) or not block):
        yield f"Is an import missing? Put `{statement}` above your code."
    elif block and f"self.{name}" in block.text.replace("def ", "self."):
        yield f"Did you mean `self.{name}`?"
    elif meant := _nearest(name, place, trial):
        yield f"There is no `{name}`. Did you mean `{meant}`?"
    elif statement:
        yield f"Is an import missing? Put `{statement}` above your code."


def _on_unbound_name(name: str, place: Place, trial: Trial) -> Iterator[str]:
    block = block_at(place)
    if not (block and (function := block.function_round(_node_at(block, place)))):
        return
    is_enclosed = name in block.visible_from(function)
    if is_enclosed or any(name in f.__globals__ for f in trial.runs.memory.functions):
        if not is_enclosed and (meant := _nearest(name, place, trial)):
            yield f"`{name}` has no value here. Did you mean `{meant}`?"
            return
        yield (
            f"Assigning to `{name}` makes it local to `{function.name}`, so the outer "
            "one is out of reach. Give it a value there first, or to share the outer "
            f"one put `{'nonlocal' if is_enclosed else 'global'} {name}` at the top."
        )
    elif meant := _nearest(name, place, trial):
        yield f"`{name}` has no value yet. Did you mean `{meant}`?"
    else:
        yield f"`{name}` has no value yet. Give it one before this line."


def _node_at(block: Block, place: Place) -> ast.AST:
    nodes = [n for n in ast.walk(block.node) if getattr(n, "lineno", 0) == place[1]]
    return nodes[-1] if nodes else block.node


def _nearest(name: str, place: Place, trial: Trial) -> str | None:
    """The variable in reach that is spelt most like `name`, if one is close."""
    if not (block := block_at(place)):
        return None
    known = block.visible_from(_node_at(block, place)) | {*trial.runs.memory.globals}
    known |= {n.name for n in ast.walk(block.node) if isinstance(n, ast.FunctionDef)}
    known |= {"True", "False", "None"}
    return next(iter(get_close_matches(name, sorted(known - {name}), 1, 0.72)), None)


def _import_of(name: str, line: str) -> str | None:
    """The import that gives `name`, if `line` uses it as that would be used."""
    if name in JUDGES_IMPORTS:
        return f"import {name}" if f"{name}." in line or not line else None
    for module in map(import_module, JUDGES_IMPORTS):
        # A lone letter, such as math's `e`, is far more likely to be a slip.
        if len(name) > 1 and name in dir(module):
            is_function = callable(getattr(module, name)) and name.islower()
            if not (is_function and line) or re.search(rf"@{name}|{name}[(.]", line):
                return f"from {module.__name__} import {name}"
    return None


def _on_endless_loop(trial: Trial) -> Iterator[str]:
    """Run it again, and watch the condition of the first loop that does not end."""
    loops: dict[str, list[ast.While]] = {}
    for function in trial.runs.memory.functions:
        code = function.__code__
        if block := block_at((code.co_filename, code.co_firstlineno)):
            found = [n for n in ast.walk(block.node) if isinstance(n, ast.While)]
            loops.setdefault(block.file, []).extend(found)
    watcher = _LoopWatcher(loops)
    trial.runs.memory.restore()
    trial.runs.run(trial.case, min(trial.outcome.work // 2, 50_000), watcher)
    if watcher.stuck and watcher.unchanged:
        names = " and ".join(f"`{name}`" for name in sorted(watcher.unchanged))
        verb = "changes" if len(watcher.unchanged) == 1 else "change"
        line = watcher.stuck.lineno
        yield f"Once the loop at line {line} gets going, {names} never {verb}."


class _LoopWatcher:
    """An observer that finds which variables of a loop's condition stay the same."""

    def __init__(self, loops: dict[str, list[ast.While]]):
        self.loops = {file: {n.lineno: n for n in loops[file]} for file in loops}
        self.rounds: Counter[tuple[FrameType, int]] = Counter()
        self.unchanged: dict[str, str] = {}
        self.stuck: ast.While | None = None

    def __call__(self, frame: FrameType, event: str, value: Any) -> None:
        for line, loop in self.loops.get(frame.f_code.co_filename, {}).items():
            if not line <= frame.f_lineno <= (loop.end_lineno or line):
                del self.rounds[frame, line]
            elif event == "line" and frame.f_lineno == line:
                self.rounds[frame, line] += 1
                self.look(loop, frame.f_locals, self.rounds[frame, line])

    def look(self, loop: ast.While, variables: Any, rounds: int) -> None:
        if rounds < ROUNDS:
            return
        names = names_in(loop.test) & {*variables}
        shown = {name: show(variables[name], width=1_000) for name in names}
        now = {name: text for name, text in shown.items() if "..." not in text}
        if rounds == ROUNDS:
            self.unchanged = now
        self.unchanged = dict(now.items() & self.unchanged.items())
        if rounds == 2 * ROUNDS:
            self.stuck = loop
            raise Stop
