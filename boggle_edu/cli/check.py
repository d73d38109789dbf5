"""`boggle-edu check`: test the solution in a file."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from boggle_edu.cli.options import add_number, add_output
from boggle_edu.cli.solution_file import add_submission
from boggle_edu.course.submissions import UnknownExerciseError, check_source
from boggle_edu.display.files import require_free
from boggle_edu.errors import InputError
from boggle_edu.parsing.text import read_file
from boggle_edu.runner.submission import Submission

PASSED, FAILED = 0, 1
EXAMPLES = [
    "solution.py",
    "solution.py --examples examples.txt",
    "solver.py boggle --hints 1 -o report.html",
]


def add_options(parser: ArgumentParser) -> None:
    add_submission(parser)
    about = "such as leetcode79 or boggle (default: the one that its names fit)"
    parser.add_argument(
        "exercise", nargs="?", default="", metavar="EXERCISE", help=about
    )
    about = "check it against the Input and Output lines copied from a judge's page"
    parser.add_argument("--examples", type=Path, metavar="FILE", help=about)
    add_number(parser, "--hints", "how many hints to print", least=0, default=0)
    add_output(parser, "an .html page for the report and its replay", required=False)


def run(options: Namespace) -> int:
    if page := options.output:
        require_free(page, options.force, suffixes=[".html"], option="--force")
    submission = Submission.from_file(options.file)
    examples = read_file(options.examples) if options.examples else ""
    if options.examples and not examples:
        raise InputError(f"{options.examples} is empty.")
    try:
        report = check_source(submission, options.exercise, examples)
    except UnknownExerciseError as error:
        raise InputError(
            f"{error} Put an exercise's name after the file's. For any other problem, "
            "save the examples from its page and add --examples FILE."
        ) from None
    print(report)
    for number, hint in enumerate(report.hints[: options.hints], start=1):
        print(f"Hint {number} of {len(report.hints)}: {hint}")
    if report.hints and not options.hints:
        print("For a hint, add --hints 1. For the replay, add -o report.html.")
    if page:
        report.save(page, overwrite=options.force)
        print(f"Saved {page}.", file=sys.stderr)
    return PASSED if report.passed else FAILED
