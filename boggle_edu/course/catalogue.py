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
from boggle_edu.course.progress.log import note_pass
from boggle_edu.errors import InputError
from boggle_edu.runner.entry import main_methods, signature_of


def check(exercise: Any, solution: Any = None) -> Report:
    """Try `solution` on the cases of `exercise`, and report what it gets wrong.

    `exercise` is a name or an `Exercise`, and can be left out if the solution has a
    judge's method name. `solution` is a function, a class, an instance or a method.

    >>> check("spell", lambda grid, path: "".join(grid[r][c] for r, c in path)).passed
    True
    """
    if isinstance(exercise, Exercise):
        return examine(exercise, solution)
    if solution is None and not isinstance(exercise, str):
        exercise, solution = _name_for(exercise), exercise
    report = examine(look_up(exercise), solution)
    if report.passed:
        note_pass(exercise)
    return report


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
    if "solve" in called and not _takes_a_board(getattr(solution, "solve", solution)):
        called.remove("solve")  # Anyone might use that name.
    found = list(dict.fromkeys(table[name] for name in called))
    # A function called `boggle` may be for GeeksforGeeks, or for our own "boggle".
    return [*found, own_name] if found and own_name in catalogue() else found


def _takes_a_board(function: Any) -> bool:
    names = set(signature_of(function).parameters) if callable(function) else set()
    return names - {"self"} in ({"board"}, {"grid"}, {"mat"})


def not_known(solution: Any, candidates: list[str]) -> str:
    """Why the names in `solution` do not settle on one exercise."""
    if candidates:
        return f"It could be {' or '.join(candidates)}."
    kind = solution if inspect.isclass(solution) else type(solution)
    names = main_methods(kind) or [getattr(solution, "__name__", kind.__name__)]
    return f"None of ours is known by the name {' or '.join(names)}."


def _name_for(solution: Any) -> str:
    if len(found := exercises_for(solution)) == 1:
        return found[0]
    raise InputError(
        f"Which exercise is this for? {not_known(solution, found)} Put an exercise's "
        "name first, or copy the examples from the problem's page: "
        'check(Exercise.from_examples("""Input: ..."""), Solution).'
    )


def starter_cell(name: str) -> str:
    """The notebook cell that sets the exercise `name`."""
    exercise = look_up(name)
    call = f'check("{name}", {exercise.solution.__name__})'
    return f"{exercise.starter.strip()}\n\n\n{call}"
