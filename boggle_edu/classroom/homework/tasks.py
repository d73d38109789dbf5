"""The tasks that a teacher chooses: ours by name, and their own from a file."""

import ast
import inspect
import re
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from boggle_edu.checker.exercise import Exercise
from boggle_edu.classroom.homework.examples import assignments
from boggle_edu.classroom.homework.own_exercises import (
    FORMS,
    exercises_in,
    given_code,
    starter_text,
)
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
from boggle_edu.runner.calling import Case
from boggle_edu.runner.source import text_of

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


def _ours(exercise: Exercise, chance: Random) -> Task:
    name, teaching = exercise.name, exercise.teaching
    notes = {"Rules": TASK_RULES.get(name), "Cost": teaching.cost}
    question = [f"**{label}.** {note}" for label, note in notes.items() if note]
    given = f"{name!r}, {exercise.solution.__name__}"
    hidden = f"marking.grade({given}, seed={chance.randrange(10**12)})"
    checks = [IMPORT, f"marking.grade({given})", hidden_region(hidden)]
    if exercise.starter and name not in HEADINGS:
        question.append(_start_from(exercise.starter))
    task = _task(exercise, teaching.worked, question, checks)
    return replace(task, given=given_code(exercise))


def _own(exercise: Exercise, file: Path) -> Task:
    """Only one case reaches the notebook. Grading reads the rest from `file`."""
    entry, form = getattr(exercise.solution, "__name__", ""), exercise.form
    if not entry.isidentifier() or not (source := text_of(exercise.solution)):
        raise InputError(f"In {file}, write each solution with def or class.")
    larger = ", even on inputs far larger than any here" * bool(exercise.large_cases)
    notes = [f"**Cost.** A call may run {exercise.budget:,} lines of Python{larger}."]
    visible = ""
    if len(cases := exercise.all_cases) > 1:
        case = cases[len(cases) // 4]  # small, but past the emptiest
        label = "One right answer" if exercise.accept else "Answer"
        answer = form.shown(exercise.expected(case))
        example = f"{form.written(case)}\n{label}: {answer}"
        notes.insert(0, f"**Example.**\n\n```\n{example}\n```")
        visible = _visible_check(exercise, case)
    if not visible:
        message = f"Students get no visible check of {exercise.name}."
        warnings.warn(message, stacklevel=1)
        visible = 'print("This task has no visible check. It is checked at grading.")'
    if exercise.starter:
        notes.append(_start_from(starter_text(exercise, file)))
    hidden = f"marking.grade({exercise.name!r}, {entry}, file={file.name!r})"
    task = _task(exercise, source, notes, [IMPORT, visible, hidden_region(hidden)])
    return replace(task, given=given_code(exercise, file))


def _visible_check(exercise: Exercise, case: Case) -> str:
    """Code that tries `case`, or "" if a value cannot be written as code."""
    values = {"args": tuple(case.values()), "answer": exercise.expected(case)}
    form = next(name for name, kind in FORMS.items() if kind is type(exercise.form))
    options = f", form={form!r}" * (form != "function")
    options += ", is_compared=False" * bool(exercise.key or exercise.accept)
    call = f"marking.example({exercise.solution.__name__}, args, answer{options})"
    try:
        return f"{assignments(values)}\n{call}"
    except (ValueError, RecursionError):
        return ""


def _start_from(starter: str) -> str:
    return f"**Start from:**\n\n```python\n{starter.strip()}\n```"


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
    cell = _answer_cell(exercise.solution, source)
    title, points = HEADINGS.get(exercise.name, (exercise.name, DEFAULT_POINTS))
    name = re.sub("[^A-Za-z0-9_]", "_", exercise.name)[:50]  # as a cell's id must be
    return Task(name, title, points, "\n\n".join([exercise.task, *notes]), cell, checks)
