"""`boggle-edu check`: test the solution in a file."""

import sys
from argparse import ArgumentParser, Namespace
from functools import cache
from typing import Any

from boggle_edu.checker.checking import examine
from boggle_edu.checker.exercise import Exercise
from boggle_edu.cli.options import add_number, add_output
from boggle_edu.cli.solution_file import (
    add_submission,
    likeliest_names,
    main_name,
    open_submission,
)
from boggle_edu.course.catalogue import exercises_for, look_up
from boggle_edu.display.files import require_free
from boggle_edu.errors import InputError
from boggle_edu.runner.calling import Program
from boggle_edu.runner.submission import Submission

PASSED, FAILED = 0, 1
EXAMPLES = ["solution.py", "solver.py boggle --hints 1 -o report.html"]


def add_options(parser: ArgumentParser) -> None:
    add_submission(parser)
    about = "such as leetcode79 or boggle (default: the one that its names fit)"
    parser.add_argument("exercise", nargs="?", metavar="EXERCISE", help=about)
    add_number(parser, "--hints", "how many hints to print", least=0, default=0)
    add_output(parser, "an .html page for the report and its replay", required=False)


def run(options: Namespace) -> int:
    if page := options.output:
        require_free(page, options.force, suffixes=[".html"], option="--force")
    submission = open_submission(options)
    definitions = cache(submission.definitions)  # A judge's program may not need them.
    exercise = look_up(options.exercise or _exercise_name(submission, definitions()))
    if isinstance(exercise.form, Program):
        report = examine(exercise, submission.as_program())
    else:
        report = examine(exercise, _answer_to(exercise, submission, definitions()))
    print(report)
    for number, hint in enumerate(report.hints[: options.hints], start=1):
        print(f"Hint {number} of {len(report.hints)}: {hint}")
    if report.hints and not options.hints:
        print("For a hint, add --hints 1. For the replay, add -o report.html.")
    if page:
        report.save(page, overwrite=options.force)
        print(f"Saved {page}.", file=sys.stderr)
    return PASSED if report.passed else FAILED


def _exercise_name(submission: Submission, defined: dict[str, Any]) -> str:
    """The one judge's exercise whose names the file uses."""
    judged = [name for name in defined if exercises_for(defined[name])]
    names = likeliest_names(submission, judged)
    found = sorted({each for name in names for each in exercises_for(defined[name])})
    if len(found) == 1:
        return found[0]
    clue = f"It could be {' or '.join(found)}" if found else "No judge's name is in it"
    raise InputError(
        f"Which exercise is {submission.name} for? {clue}. Name one, as in: "
        f"boggle-edu check {submission.name} {found[0] if found else 'boggle'}"
    )


def _answer_to(
    exercise: Exercise, submission: Submission, defined: dict[str, Any]
) -> Any:
    if (entry := exercise.solution.__name__) in defined:
        return defined[entry]
    judged = [name for name in defined if exercise.name in exercises_for(defined[name])]
    advice = f"Call the one to check {entry}"
    return defined[main_name(submission, judged or list(defined), advice)]
