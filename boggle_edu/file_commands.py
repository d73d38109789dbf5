"""`boggle-edu check` and `boggle-edu watch`: the two tools, on a learner's file."""

import ast
import json
import sys
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from boggle_edu.checker.calling import Program
from boggle_edu.checker.checking import examine
from boggle_edu.checker.exercise import Exercise
from boggle_edu.course import old_python
from boggle_edu.course.catalogue import exercises_for, look_up
from boggle_edu.display.files import require_free
from boggle_edu.display.player import SUFFIXES, Player
from boggle_edu.errors import InputError
from boggle_edu.runner.submission import Submission
from boggle_edu.tracer.watching import trace

PASSED, FAILED = 0, 1


def check(options: Namespace) -> int:
    if page := options.output:
        require_free(page, options.force, suffixes=[".html"], option="--force")
    submission = _open(options)
    definitions = cache(submission.definitions)  # A judge's program may not need them.
    exercise = look_up(options.exercise or _exercise_name(submission, definitions()))
    if isinstance(exercise.form, Program):
        # The judge reads all of a program, not only the part that runs.
        objection = old_python.objection_to(submission.text)
        coaching = replace(exercise.coaching, objection=lambda _: objection)
        report = examine(replace(exercise, coaching=coaching), submission.as_program())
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


def watch(options: Namespace) -> None:
    require_free(options.output, options.force, suffixes=SUFFIXES, option="--force")
    submission = _open(options)
    defined = submission.definitions()
    if options.call and options.call not in defined:
        raise InputError(f"{submission.name} has no function or class {options.call}.")
    names = [options.call] if options.call else list(defined)
    solution = defined[_main_name(submission, names, "Name one with --call")]
    recording = trace(solution, *map(_value, options.arguments), is_aloud=True)
    print(f"{recording.note} {recording.ending}".strip())
    Player(recording).save(options.output, overwrite=options.force)
    print(f"Saved {options.output}.", file=sys.stderr)


def _open(options: Namespace) -> Submission:
    sys.path.append(str(options.file.parent))  # It may import the files beside it.
    return Submission(options.file)


def _exercise_name(submission: Submission, defined: dict[str, Any]) -> str:
    """The one judge's exercise whose names the file uses."""
    judged = [name for name in defined if exercises_for(defined[name])]
    names = _likeliest(submission, judged)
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
    return defined[_main_name(submission, judged or list(defined), advice)]


def _main_name(submission: Submission, names: list[str], advice: str) -> str:
    if not names:
        raise InputError(f"{submission.name} defines no function or class.")
    if len(likeliest := _likeliest(submission, names)) > 1:
        raise InputError(f"{submission.name} defines {', '.join(names)}. {advice}.")
    return likeliest[0]


def _likeliest(submission: Submission, names: list[str]) -> list[str]:
    """Of `names`, a judge's `Solution`, or else those that are no helper or driver."""
    if "Solution" in names:
        return ["Solution"]
    return submission.outermost([name for name in names if name != "main"]) or names


def _value(text: str) -> Any:
    """An argument as a judge prints it. A shell drops the quotes round a word."""
    name, equals, rest = text.partition("=")
    if equals and name.strip().isidentifier():  # as in: word = "SEE"
        text = rest.strip()
    for read in (json.loads, ast.literal_eval):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError):
            return read(text)
    if text.lstrip().startswith(("[", "{", "(")):
        raise InputError(
            f"The argument {text:.60} is neither Python nor JSON. If the shell took "
            """its quotes, wrap it in others, as in '[["a", "b"]]'."""
        )
    return text
