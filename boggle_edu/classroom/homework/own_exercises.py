"""A teacher's own exercises: reading their file, and what students may see of it."""

import ast
import inspect
import linecache
import runpy
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from boggle_edu.checker.exercise import Exercise
from boggle_edu.classroom.homework.examples import STRUCTURES, node_classes
from boggle_edu.errors import InputError
from boggle_edu.runner.calling import Function, InPlace, Program, Session
from boggle_edu.runner.judge import NODE_CLASSES
from boggle_edu.runner.saved_state import SavedState
from boggle_edu.runner.source import Block, blocks_in, blocks_of, read_by

OWN_FOLDER = "exercises"  # in the course, for a teacher's files
# A stored notebook names its form by these words.
FORMS = {
    "function": Function,
    "in place": InPlace,
    "calls": Session,
    "program": Program,
}


def exercises_in(file: Path) -> list[Exercise]:
    """Run a teacher's file, and give each Exercise that it has put in a variable."""
    linecache.checkcache(str(file))  # or an earlier version's lines might be shown
    try:
        values = runpy.run_path(str(file)).values()
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise InputError(f"Cannot run {file}: {cause}") from None
    if found := [value for value in values if isinstance(value, Exercise)]:
        return list(dict.fromkeys(found))
    raise InputError(f"{file} needs a line such as: task = Exercise(solution, cases)")


def kept_exercise(inside: Path, file: str, name: str) -> Exercise:
    """The exercise `name`, from the copy of `file` that the course keeps."""
    places = [folder / OWN_FOLDER / file for folder in inside.parents]
    kept = next(filter(Path.is_file, places), inside / OWN_FOLDER / file)
    for exercise in exercises_in(kept):
        if exercise.name == name:
            return exercise
    raise InputError(f"{kept} has no exercise called {name}.")


def starter_text(exercise: Exercise, file: Path) -> str:
    """The starter and the helpers that it was written with, but none of the solution.

    The starter's names are looked up where it stands in the file. By the file's end,
    they may have been given to the solution and its helpers.
    """
    if isinstance(exercise.starter, str):
        return exercise.starter
    blocks = blocks_in(str(file))
    starter = _block_of(exercise.starter, blocks)
    if starter is None:
        raise InputError(f"In {file}, write the starter with def or class, or as text.")
    solution = _block_of(exercise.solution, blocks)
    hidden = [block.span for block in blocks_of(SavedState(exercise.solution))]
    at = blocks.index(starter)
    later = [block for block in blocks[at:] if block.span not in hidden]
    nearest_first = [starter, *reversed(blocks[:at]), *later]
    shown = [starter]
    for block in shown:  # It grows as the helpers are found.
        for name in read_by(block.node):
            found = next((b for b in nearest_first if name in b.defines()), solution)
            if found and found is not solution and found not in shown:
                shown.append(found)
    return "\n\n".join(block.text for block in blocks if block in shown)


def given_code(exercise: Exercise, file: Path | None = None) -> str:
    """The classes of the nodes in the cases, for students to use.

    Of a teacher's class they get the fields and the special methods. Any other method
    may be part of the solution.
    """
    blocks = blocks_in(str(file)) if file else []
    imports, wanted = [], []
    for kind in node_classes(exercise):
        if kind in NODE_CLASSES:  # A stored notebook may import only public names.
            imports.append(f"from boggle_edu.leetcode import {kind.__name__}")
        elif kind in STRUCTURES:
            imports.append(f"from boggle_edu import {kind.__name__}")
        elif inspect.getmodule(kind):
            imports.append(f"from {kind.__module__} import {kind.__name__}")
        else:
            wanted.append(kind.__name__)
    kept: list[ast.stmt] = []
    for block in reversed(blocks):
        if names := block.defines().intersection(wanted):
            kept.insert(0, statement := _without_methods(block.node))
            wanted = [*(set(wanted) - names), *read_by(statement) - names]
    return "\n\n".join([*imports, *map(ast.unparse, kept)])


@contextmanager
def sharing_classes(exercise: Exercise, solution: Any) -> Iterator[None]:
    """Let `isinstance(node, Node)` hold in a student's code for the teacher's nodes."""
    functions = SavedState(solution).functions
    space = functions[0].__globals__ if functions else {}
    classes = {kind.__name__: kind for kind in node_classes(exercise)}
    theirs = {name: space[name] for name in classes if name in space}
    space.update({name: classes[name] for name in theirs})
    try:
        yield
    finally:
        space.update(theirs)


def _block_of(thing: Any, blocks: list[Block]) -> Block | None:
    """The `def` or `class` that made `thing`. A name may be used for more than one."""
    parts = vars(thing).values() if inspect.isclass(thing) else [inspect.unwrap(thing)]
    functions = [part for part in parts if inspect.isfunction(part)]
    made = (b for b in blocks if any(map(b.holds, functions)))
    return next(
        (b for b in made if isinstance(b.node, ast.FunctionDef | ast.ClassDef)), None
    )


def _without_methods(statement: ast.stmt) -> ast.stmt:
    if isinstance(statement, ast.ClassDef):
        statement.body = [
            part
            for part in statement.body
            if not isinstance(part, ast.FunctionDef) or part.name.endswith("__")
        ] or [ast.Pass()]
    return statement
