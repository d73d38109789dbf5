"""The tasks that a teacher chooses: ours by name, and their own from a file."""

import ast
import inspect
import re
import runpy
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from boggle_edu.checker.exercise import Exercise
from boggle_edu.course.catalogue import catalogue
from boggle_edu.course.homework.task import (
    IMPORT,
    Task,
    function_cell,
    hidden_region,
    solution_region,
)
from boggle_edu.course.homework.week import HEADINGS, TASK_RULES, VARIANTS, WEEK
from boggle_edu.errors import InputError
from boggle_edu.runner.calling import Function
from boggle_edu.runner.source import text_of

OWN_FOLDER = "exercises"  # in the course, for a teacher's files
DEFAULT_POINTS = 3  # for an exercise that is not one of the week's


def tasks(seed: int, chosen: Sequence[str] = WEEK) -> list[Task]:
    """The tasks, in order. What the seed draws for one does not depend on the rest."""
    made = []
    for name in chosen:
        chance = Random(f"{seed} {name}")
        if name in VARIANTS:
            made.append(VARIANTS[name](chance))
        elif name.endswith(".py"):
            made += [_own(each, Path(name)) for each in exercises_in(Path(name))]
        elif name in catalogue():
            made.append(_ours(catalogue()[name], chance))
        else:
            raise InputError(
                f"There is no task {name!r}. Choose from {', '.join(WEEK)}, "
                "the name of any exercise, or a .py file of your own exercises."
            )
    names = [task.name for task in made]
    if twice := [name for name in names if names.count(name) > 1]:
        raise InputError(f"Two tasks are called {twice[0]}.")
    return made


def exercises_in(file: Path) -> list[Exercise]:
    """Run a teacher's file, and give each Exercise that it has put in a variable."""
    try:
        values = runpy.run_path(str(file)).values()
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise InputError(f"Cannot run {file}: {cause}") from None
    if found := [value for value in values if isinstance(value, Exercise)]:
        return list(dict.fromkeys(found))
    raise InputError(f"{file} needs a line such as: task = Exercise(solution, cases)")


def _ours(exercise: Exercise, chance: Random) -> Task:
    name, teaching = exercise.name, exercise.teaching
    notes = {"Rules": TASK_RULES.get(name), "Cost": teaching.cost}
    question = [f"**{label}.** {note}" for label, note in notes.items() if note]
    given = f"{name!r}, {exercise.solution.__name__}"
    hidden = f"marking.grade({given}, seed={chance.randrange(10**12)})"
    checks = [IMPORT, f"marking.grade({given})", hidden_region(hidden)]
    return _task(exercise, teaching.worked, question, checks)


def _own(exercise: Exercise, file: Path) -> Task:
    """Only one case reaches the notebook. Grading reads the rest from `file`."""
    entry, form = getattr(exercise.solution, "__name__", ""), exercise.form
    if not entry.isidentifier() or not (source := text_of(exercise.solution)):
        raise InputError(f"In {file}, write each solution with def or class.")
    notes, visible = [], f"assert callable({entry})"
    if len(cases := exercise.all_cases) > 1:
        case = cases[len(cases) // 4]  # small, but past the emptiest
        answer = exercise.expected(case)
        label = "One right answer" if exercise.accept else "Answer"
        example = f"{form.written(case)}\n{label}: {form.shown(answer)}"
        notes.append(f"**Example.**\n\n```\n{example}\n```")
        # A key or an `accept` may give the solution away, so it stays in the file.
        if form == Function() and not (exercise.key or exercise.accept):
            with suppress(SyntaxError, ValueError):  # if it cannot be written out
                pair = ast.literal_eval(repr((tuple(case.values()), answer)))
                visible = f"marking.verify({entry}, [{pair!r}])"
    hidden = f"marking.grade({exercise.name!r}, {entry}, file={file.name!r})"
    return _task(exercise, source, notes, [IMPORT, visible, hidden_region(hidden)])


def _answer_cell(solution: Any, source: str) -> str:
    """Students keep a function's first line, or the names of a class's methods."""
    entry = solution.__name__
    if inspect.isclass(solution):
        public = [name for name in vars(solution) if not name.startswith("_")]
        return f"# class {entry}, with {', '.join(public)}\n{solution_region(source)}"
    parameters = inspect.signature(solution).parameters
    bare = ", ".join(str(p.replace(annotation=p.empty)) for p in parameters.values())
    match ast.parse(source).body:
        case [ast.FunctionDef(body=statements, decorator_list=[])]:
            body = "\n".join(map(ast.unparse, statements))
        case _:  # Its helpers must be taken out with it.
            body = f"{source.strip()}\n\nreturn {entry}({', '.join(parameters)})"
    return function_cell(f"def {entry}({bare}):", body)


def _task(exercise: Exercise, source: str, notes: list[str], checks: list[str]) -> Task:
    cell, starter = _answer_cell(exercise.solution, source), exercise.starter
    if starter and exercise.name not in HEADINGS:
        starter = starter if isinstance(starter, str) else text_of(starter)
        notes = [*notes, f"**Start from:**\n\n```python\n{starter.strip()}\n```"]
    title, points = HEADINGS.get(exercise.name, (exercise.name, DEFAULT_POINTS))
    name = re.sub("[^A-Za-z0-9_]", "_", exercise.name)[:50]  # as a cell's id must be
    return Task(name, title, points, "\n\n".join([exercise.task, *notes]), cell, checks)
