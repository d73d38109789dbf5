"""`boggle-edu check` and `boggle-edu watch`: the two tools, on a learner's file."""

import ast
import json
import sys
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from typing import Any

from boggle_edu.checker.checking import examine
from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.forms import Program
from boggle_edu.course import old_python
from boggle_edu.course.catalogue import exercises_for, look_up
from boggle_edu.display.player import SUFFIXES, Player
from boggle_edu.errors import InputError
from boggle_edu.files import require_free
from boggle_edu.runner.submission import Submission
from boggle_edu.tracer.watching import trace_aloud

PASSED, FAILED = 0, 1


def check(options: Namespace) -> int:
    if options.output:
        require_free(options.output, options.force, option="--force")
    submission = _open(options)
    exercise = look_up(options.exercise or _exercise_name(submission))
    if isinstance(exercise.form, Program):
        exercise, solution = (
            _on_whole_file(exercise, submission),
            submission.as_program(),
        )
    else:
        solution = _solution(submission, exercise.name, exercise.solution.__name__)
    report = examine(exercise, solution)
    print(report)
    for number, hint in enumerate(report.hints[: options.hints], start=1):
        print(f"Hint {number} of {len(report.hints)}: {hint}")
    if report.hints and not options.hints:
        print("For a hint, add --hints 1. For the replay, add -o report.html.")
    if options.output:
        report.save(options.output, overwrite=options.force)
        print(f"Saved {options.output}.", file=sys.stderr)
    return PASSED if report.passed else FAILED


def watch(options: Namespace) -> None:
    require_free(options.output, options.force, suffixes=SUFFIXES, option="--force")
    solution = _solution(_open(options), name=options.call)
    recording = trace_aloud(solution, *map(_value, options.arguments))
    print(f"{recording.note} {recording.ending}".strip())
    Player(recording).save(options.output, overwrite=options.force)
    print(f"Saved {options.output}.", file=sys.stderr)


def _open(options: Namespace) -> Submission:
    sys.path.append(str(options.file.parent))  # It may import the files beside it.
    return Submission(options.file)


def _exercise_name(submission: Submission) -> str:
    """The one judge's exercise whose names the file uses."""
    defined = submission.definitions()
    outermost = submission.outermost([name for name in defined if name != "main"])
    for names in (["Solution"], outermost, defined):
        found = [e for n in names if n in defined for e in exercises_for(defined[n])]
        if len(found := list(dict.fromkeys(found))) == 1:
            return found[0]
        if found:
            break
    choices = (
        f"It could be {' or '.join(found)}" if found else "No judge's name is in it"
    )
    raise InputError(
        f"Which exercise is {submission.name} for? {choices}. Name one, as in: "
        f"boggle-edu check {submission.name} {found[0] if found else 'boggle'}"
    )


def _solution(submission: Submission, exercise: str = "", name: str = "") -> Any:
    """What the file has for `exercise`: the thing of that `name`, or its main one."""
    defined = submission.definitions()
    if name in defined:
        return defined[name]
    if name and not exercise:
        raise InputError(f"{submission.name} has no function or class {name}.")
    for names in (
        [each for each in defined if exercise in exercises_for(defined[each])],
        [each for each in defined if each == "Solution"],
        submission.outermost([each for each in defined if each != "main"]),
    ):
        if len(names) == 1:
            return defined[names[0]]
    if not defined:
        raise InputError(f"{submission.name} defines no function or class.")
    advice = f"Call the one to check {name}" if exercise else "Name one with --call"
    raise InputError(f"{submission.name} defines {', '.join(defined)}. {advice}.")


def _on_whole_file(exercise: Exercise, submission: Submission) -> Exercise:
    """The judge reads all of a program, not only the part that runs."""
    objection = old_python.objection_to(submission.text)
    coaching = replace(exercise.coaching, objection=lambda _: objection)
    return replace(exercise, coaching=coaching)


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
