"""A wrong solution that is written whole must give a wrong answer to some case."""

import pkgutil
from importlib import import_module

import pytest

from boggle_edu.checker.trial import Runs
from boggle_edu.course.catalogue import catalogue
from boggle_edu.runner.calling import Program
from boggle_edu.runner.copying import copied

from course import wrong

for module in pkgutil.iter_modules(wrong.__path__):
    import_module(f"{wrong.__name__}.{module.name}")

EXERCISES = catalogue()


def is_right(exercise, solution, case):
    """These solutions all end, so most can run without the cost of counting lines."""
    if isinstance(exercise.form, Program):
        return Runs(exercise, solution).run(case).is_right
    answer = exercise.form.call(solution, *copied(case).values())
    return exercise.agrees(answer, exercise.expected(case), case)


@pytest.mark.parametrize(
    ("name", "solution"),
    wrong.WRONG,
    ids=[f"{name}-{solution.__name__}" for name, solution in wrong.WRONG],
)
def test_a_wrong_solution_gives_a_wrong_answer(name, solution):
    exercise = EXERCISES[name]
    verdicts = set()
    for case in exercise.all_cases:
        verdicts.add(is_right(exercise, solution, case))
        if len(verdicts) == 2:
            break
    # That it is right on some case shows that the fault is its idea, and no typo.
    assert verdicts == {True, False}


def test_every_exercise_has_a_wrong_solution():
    assert set(EXERCISES) - {name for name, _ in wrong.WRONG} == set()
