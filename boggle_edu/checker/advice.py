"""Plain words for the failures whose own message tells a beginner little."""

import ast
import builtins
import inspect
import linecache
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from importlib import import_module
from types import FrameType

from boggle_edu.board import Board
from boggle_edu.checker.trial import Runs, Trial
from boggle_edu.graph import Graph
from boggle_edu.runner.calling import Function, InPlace
from boggle_edu.runner.code import Place
from boggle_edu.runner.entry import constructor_needs
from boggle_edu.runner.gutter import gutter_number
from boggle_edu.runner.judge import MODULES
from boggle_edu.runner.limits import Stop
from boggle_edu.runner.source import Block, block_at, blocks_of, bound_by, read_by
from boggle_edu.runner.values import show, show_error
from boggle_edu.trie import Trie

ON_ERRORS = {
    "unhashable type: 'list'": "A list can change, so it cannot go in a set or be "
    "a dict's key. Is it a whole row, where you meant one cell? If not, make it a "
    "tuple, or add its items with `update`. If it is a grid, passed to a function "
    "under `@cache`, cache an inner function that takes only a cell.",
    "unhashable type: 'set'": "A set can change, so it cannot go in another set or be "
    "the key of a dict or a cache. To add all its items, use `update` in place of "
    "`add`. To keep it whole, make it a `frozenset`.",
    "name 'xrange' is not": "`xrange` is Python 2. In Python 3 it is `range`.",
}
SIMILARITY = 0.72  # of two spellings, from which one may be a slip for the other
LOOP_ROUNDS = 100  # to let a loop settle, and then again to watch its variables
LOOP_BUDGET = 50_000  # lines, in which to see those rounds


def advice_on(trial: Trial) -> Iterator[str]:
    if trial.complaint:
        yield trial.complaint
    elif trial.answered and _is_only_truthy(trial.got, trial.expected):
        yield "That would do in an `if`, but is not `True` or `False`. Try `bool(...)`."
    for block in blocks_of(trial.runs.state):
        yield from _on_idle_functions(block)
    if trial.outcome.stopped:
        yield from _on_endless_loop(trial)
    elif error := trial.outcome.error:
        message, place = show_error(error), trial.outcome.place
        yield from (advice for sign, advice in ON_ERRORS.items() if sign in message)
        if isinstance(error, TypeError) and not place:
            yield from _on_calling(trial.runs)
        name = re.search(r"'(\w+)'", message)
        if isinstance(error, NameError) and name and place:
            is_local = isinstance(error, UnboundLocalError)
            advise = _on_unbound_name if is_local else _on_unknown_name
            yield from advise(name[1], place, trial.runs)


def on_notebooks_data(runs: Runs) -> Iterator[str]:
    """For a failure: it may be searching the lesson's board, and not the case's."""
    outside = runs.state.globals
    if names := [n for n in outside if isinstance(outside[n], Board | Graph | Trie)]:
        listed = ", ".join(f"`{name}`" for name in names)
        yield f"It reads {listed} from the notebook. Should it use its own arguments?"


def on_submitting(runs: Runs) -> Iterator[str]:
    """For a pass: what it uses that a copy of its cell would not bring along."""
    if not (runs.exercise.teaching.is_for_judge and runs.state.functions):
        return
    cell, at_hand = runs.state.functions[0].__code__.co_filename, set(dir(builtins))
    for block in blocks_of(runs.state):
        if block.file == cell and "boggle_edu" not in block.text:
            at_hand |= block.defines()
    missing = [
        f"`{name}`"
        for name, value in runs.state.globals.items()
        if not (name in at_hand or value is runs.solution or _is_standard(value))
    ]
    if missing:
        yield (
            f"When you submit, do without or include the code of {', '.join(missing)}: "
            "a judge has no notebook, and no boggle_edu."
        )


def _is_standard(value: object) -> bool:
    module = inspect.getmodule(value)
    return bool(module and module.__name__.partition(".")[0] in sys.stdlib_module_names)


def _is_only_truthy(got: object, expected: object) -> bool:
    is_plain = type(got) in (int, str, list, tuple, set, dict)
    return type(expected) is bool and is_plain and bool(got) is expected


def _on_idle_functions(block: Block) -> Iterator[str]:
    for function in block.functions:
        uses = re.compile(rf"\b{function.name}\b").findall
        is_inner = len(block.functions_around(function.lineno)) > 1
        if is_inner and uses(ast.unparse(function)) == uses(ast.unparse(block.node)):
            yield f"`{function.name}` is defined, but nothing ever calls it."


def _on_calling(runs: Runs) -> Iterator[str]:
    """The error came from none of their lines, so the call itself did not fit."""
    if type(runs.form) in (Function, InPlace):
        names, kind = ", ".join(runs.exercise.parameters), runs.solution
        yield f"The solution is called with `({names})`."
        if inspect.isclass(kind):
            first, rest = (names, "") if constructor_needs(kind) else ("", names)
            call = f"{kind.__name__}({first}).method({rest})"
            yield f"You can wrap it: `lambda {names}: {call}`."


def _on_unknown_name(name: str, place: Place, runs: Runs) -> Iterator[str]:
    line, block = linecache.getline(*place), block_at(place)
    is_put_to_work = bool(re.search(rf"@{name}\b|\b{name}[.(]", line))
    statement = _import_of(name, is_put_to_work)
    meant = block and _nearest(name, block, place[1], runs)
    if statement and (is_put_to_work or not meant):
        yield f"Is an import missing? Put `{statement}` above your code."
    elif block and re.search(rf"self\.{name}\b|def {name}\(self\b", block.text):
        yield f"Did you mean `self.{name}`?"
    elif meant:
        yield f"There is no `{name}`. Did you mean `{meant}`?"


def _on_unbound_name(name: str, place: Place, runs: Runs) -> Iterator[str]:
    block = block_at(place)
    if not (block and (functions := block.functions_around(place[1]))):
        return
    is_enclosed = name in bound_by(*functions[:-1])
    is_global = any(name in function.__globals__ for function in runs.state.functions)
    if not is_enclosed and (meant := _nearest(name, block, place[1], runs)):
        yield f"`{name}` has no value yet. Did you mean `{meant}`?"
    elif is_enclosed or is_global:
        yield (
            f"Assigning to `{name}` makes it local to `{functions[-1].name}`, so the "
            "outer one is out of reach. Give it a value there first, or to share the "
            f"outer one put `{'nonlocal' if is_enclosed else 'global'} {name}` at the "
            "top."
        )
    else:
        yield f"`{name}` has no value yet. Give it one before this line."


def _nearest(name: str, block: Block, line: int, runs: Runs) -> str | None:
    """The name in reach of `line` that is spelt most like `name`, if one is close."""
    known = bound_by(*block.functions_around(line)) | {"True", "False", "None"}
    known |= {*runs.state.globals, *(function.name for function in block.functions)}
    close = get_close_matches(name, sorted(known - {name}), n=1, cutoff=SIMILARITY)
    return close[0] if close else None


def _import_of(name: str, is_put_to_work: bool) -> str | None:
    """The import that gives `name`. A bare `count` or `e` is more likely a slip."""
    if name in MODULES:
        return f"import {name}" if is_put_to_work else None
    for module in map(import_module, MODULES):
        if len(name) > 1 and name in dir(module):
            is_function = callable(getattr(module, name)) and name.islower()
            if is_put_to_work or not is_function:
                return f"from {module.__name__} import {name}"
    return None


def _on_endless_loop(trial: Trial) -> Iterator[str]:
    """Run it again, and watch the condition of the first loop that does not end."""
    loops: dict[str, list[ast.While]] = defaultdict(list)
    for block in blocks_of(trial.runs.state):
        loops[block.file] += [n for n in ast.walk(block.node) if type(n) is ast.While]
    # For each loop that is running, what its condition read on each round.
    rounds: dict[tuple[FrameType, int], list[set[tuple[str, str]]]] = defaultdict(list)

    def look(frame: FrameType, event: str, value: object) -> None:
        for loop in loops[frame.f_code.co_filename]:
            if not loop.lineno <= frame.f_lineno <= (loop.end_lineno or 0):
                rounds.pop((frame, loop.lineno), None)
            elif event == "line" and frame.f_lineno == loop.lineno:
                rounds[frame, loop.lineno].append(_values_read(loop.test, frame))
                if len(rounds[frame, loop.lineno]) == 2 * LOOP_ROUNDS:
                    raise Stop

    trial.runs.observe(trial.case, min(trial.outcome.work // 2, LOOP_BUDGET), look)
    for (frame, line), seen in rounds.items():
        if len(seen) == 2 * LOOP_ROUNDS and (
            fixed := set.intersection(*seen[LOOP_ROUNDS:])
        ):
            names = " and ".join(f"`{name}`" for name, _ in sorted(fixed))
            verb = "changes" if len(fixed) == 1 else "change"
            number = gutter_number(frame.f_code.co_filename, line)
            yield f"Once the loop at line {number} gets going, {names} never {verb}."


def _values_read(test: ast.expr, frame: FrameType) -> set[tuple[str, str]]:
    """Each variable of `test` with its value, if all of that can be written out."""
    names = read_by(test) & set(frame.f_locals)
    shown = {name: show(frame.f_locals[name], width=1_000) for name in names}
    return {(name, text) for name, text in shown.items() if "..." not in text}
