"""From source code to a report: what the command and the web page both do."""

from dataclasses import replace
from typing import Any

from boggle_edu.checker.checking import examine
from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.report import Report
from boggle_edu.course.catalogue import exercises_for, look_up, not_known
from boggle_edu.errors import InputError
from boggle_edu.runner.calling import Program
from boggle_edu.runner.submission import Submission


class UnknownExerciseError(InputError):
    """Nothing says which exercise the code is for. A caller can say how to name one."""


def check_source(
    source: str | Submission, name: str = "", examples: str = "", **options: Any
) -> Report:
    """Check code against the exercise `name`, or against a judge's `examples`.

    With neither, a judge's method name in the code settles the exercise. The `options`
    are those of `examine`.

    >>> examples = "Input: n = 3\\nOutput: 6"
    >>> check_source("def double(n): return 2 * n", examples=examples).passed
    True
    """
    submission = Submission.from_pasted(source) if isinstance(source, str) else source
    if name and examples:
        raise InputError("Give an exercise or examples, but not both.")
    if examples:
        exercise = Exercise.from_examples(examples)
    else:
        exercise = look_up(name or exercise_name(submission))
    if isinstance(exercise.form, Program):
        return examine(exercise, submission.as_program(), **options)
    report = examine(exercise, solution_to(exercise, submission), **options)
    if report.passed or not submission.stopped:
        return report
    stopped = f"{submission.stopped} What it had defined by then was checked."
    return replace(report, remarks=[*report.remarks, stopped])


def exercise_name(submission: Submission) -> str:
    """The one judge's exercise whose names the code uses."""
    defined = submission.definitions
    # Any file may have a `main`, so that name does not make it a judge's program.
    judged = [n for n in defined if n != "main" and exercises_for(defined[n])]
    main = submission.main_names()
    names = [name for name in judged if name in main]
    if not names and "Solution" not in main:
        names = judged
    found = sorted({each for name in names for each in exercises_for(defined[name])})
    if len(found) == 1:
        return found[0]
    if not main or not defined.keys() >= set(main):
        submission.solution(main[-1] if main else "")  # It raises, and says why.
    problem = not_known(defined[main[-1]], found)
    raise UnknownExerciseError(f"Which exercise is {submission.name} for? {problem}")


def solution_to(exercise: Exercise, submission: Submission) -> Any:
    """The function or class in the code that answers `exercise`."""
    defined, wanted = submission.definitions, exercise.solution.__name__
    if exercise.judging.adapt:
        return submission.solution(advice="Keep only the one to check")
    if wanted in defined:
        return defined[wanted]
    judged = [name for name in defined if exercise.name in exercises_for(defined[name])]
    name = judged[0] if len(judged) == 1 else ""
    advice = f"Choose one, and change its name to {wanted}"
    return submission.solution(name, advice=advice)
