"""Finding an exercise, by its name or by the names that its judge chooses."""

import inspect
import pkgutil
from difflib import get_close_matches
from importlib import import_module
from typing import Any

from boggle_edu.checker.checking import examine
from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.report import Report
from boggle_edu.course import exercises
from boggle_edu.errors import InputError


def check(exercise: str | Exercise, solution: Any) -> Report:
    """Try `solution` on the cases of `exercise`, and report what it gets wrong.

    `solution` is a function, or a judge's Solution class, an instance or a method.

    >>> check("spell", lambda grid, path: "".join(grid[r][c] for r, c in path)).passed
    True
    """
    found = exercise if isinstance(exercise, Exercise) else look_up(exercise)
    return examine(found, solution)


def catalogue() -> dict[str, Exercise]:
    """Every exercise by its name: the lessons' in order, and then the rest."""
    names = [module.name for module in pkgutil.iter_modules(exercises.__path__)]
    names.sort(key=lambda name: (not name.startswith("lesson"), name))
    modules = [import_module(f"{exercises.__name__}.{name}") for name in names]
    return {each.name: each for module in modules for each in module.EXERCISES}


def look_up(name: str) -> Exercise:
    known = catalogue()
    if not isinstance(name, str):
        raise InputError('The name comes first, as in check("find_words", solve).')
    if name not in known:
        names = get_close_matches(name, known) or known
        raise InputError(f"There is no exercise {name!r}. Try {', '.join(names)}.")
    return known[name]


def judges_names() -> dict[str, str]:
    """Each name that a judge calls, such as "exist" or "Trie", and its exercise."""
    return {
        called: name
        for name, exercise in catalogue().items()
        if exercise.teaching.is_for_judge
        for called in exercise.form.methods or [exercise.solution.__name__]
    }


def exercises_for(solution: Any) -> list[str]:
    """The judges' exercises that `solution` is written for, going by its names."""
    is_named = inspect.isclass(solution) or inspect.isroutine(solution)
    own_name = getattr(solution if is_named else type(solution), "__name__", "")
    table = judges_names()
    called = [n for n in table if n == own_name or hasattr(solution, n)]
    found = list(dict.fromkeys(table[name] for name in called))
    # A function called `boggle` may be for GeeksforGeeks, or for our own "boggle".
    return [*found, own_name] if found and own_name in catalogue() else found


def starter_cell(name: str) -> str:
    """The notebook cell that sets the exercise `name`."""
    exercise = look_up(name)
    call = f'check("{name}", {exercise.solution.__name__})'
    return f"{exercise.starter.strip()}\n\n\n{call}"
