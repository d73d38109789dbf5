"""The tasks that a teacher chooses: ours by name, and their own from a file."""

import ast
import re
import runpy
from collections.abc import Sequence
from pathlib import Path
from random import Random

from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.source import text_of
from boggle_edu.course.catalogue import catalogue
from boggle_edu.course.homework import HEADINGS, RULES, VARIANTS, WEEK
from boggle_edu.course.homework_tasks import (
    IMPORT,
    Task,
    function_cell,
    hidden_region,
    solution_region,
)
from boggle_edu.errors import InputError

OWN_FOLDER = "exercises"  # in the course, for a teacher's files
POINTS = 3  # for an exercise that is not one of the week's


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
        raise InputError(
            f"Cannot run {file}: {type(error).__name__}: {error}"
        ) from None
    if found := [value for value in values if isinstance(value, Exercise)]:
        return list(dict.fromkeys(found))
    raise InputError(f"{file} needs a line such as: task = Exercise(solution, cases)")


def _ours(exercise: Exercise, chance: Random) -> Task:
    name, coaching = exercise.name, exercise.coaching
    notes = {"Rules": RULES.get(name), "Cost": coaching.cost}
    question = [f"**{label}.** {note}" for label, note in notes.items() if note]
    given = f"{name!r}, {exercise.solution.__name__}"
    hidden = f"marking.grade({given}, seed={chance.randrange(10**12)})"
    checks = [IMPORT, f"marking.diagnose({given})", hidden_region(hidden)]
    return _task(exercise, coaching.worked, question, checks)


def _own(exercise: Exercise, file: Path) -> Task:
    """Only its first cases reach the notebook. The rest are read from `file`."""
    entry, form = getattr(exercise.solution, "__name__", ""), exercise.form
    if not entry.isidentifier() or not (source := text_of(exercise.solution)):
        raise InputError(f"In {file}, write each solution with def or class.")
    cases = exercise.all_cases
    case = cases[(len(cases) - 1) // 4]  # small, but past the emptiest
    answer = "One right answer" if exercise.accept else "Answer"
    example = f"{form.written(case)}\n{answer}: {form.shown(exercise.expected(case))}"
    question = [f"**Example.**\n\n```\n{example}\n```"] * (len(cases) > 1)
    hidden = f"marking.grade({exercise.name!r}, {entry}, file={file.name!r})"
    checks = [IMPORT, f"assert callable({entry})", hidden_region(hidden)]
    return _task(exercise, source, question, checks)


def _task(exercise: Exercise, source: str, notes: list[str], checks: list[str]) -> Task:
    entry, (first, *others) = exercise.solution.__name__, ast.parse(source).body
    starter = exercise.starter
    if isinstance(first, ast.FunctionDef) and not others and not first.decorator_list:
        body = "\n".join(map(ast.unparse, first.body))
        cell = function_cell(f"def {entry}({ast.unparse(first.args)}):", body)
    else:
        cell = f"# Define {entry} here.\n{solution_region(source)}"
    if starter and exercise.name not in HEADINGS:
        starter = starter if isinstance(starter, str) else text_of(starter)
        notes = [*notes, f"**Start from:**\n\n```python\n{starter.strip()}\n```"]
    title, points = HEADINGS.get(exercise.name, (exercise.name, POINTS))
    name = re.sub("[^A-Za-z0-9_]", "_", exercise.name)[:50]  # as a cell's id must be
    return Task(name, title, points, "\n\n".join([exercise.task, *notes]), cell, checks)
