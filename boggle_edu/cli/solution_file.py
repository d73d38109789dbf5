"""Finding the function or class to run in a learner's file."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from boggle_edu.errors import InputError
from boggle_edu.runner.submission import Submission


def add_submission(parser: ArgumentParser) -> None:
    about = "your code as you would submit it; its driver is not run"
    parser.add_argument("file", type=Path, metavar="FILE", help=about)


def open_submission(options: Namespace) -> Submission:
    sys.path.append(str(options.file.parent))  # It may import the files beside it.
    return Submission(options.file)


def main_name(submission: Submission, names: list[str], advice: str) -> str:
    if not names:
        raise InputError(f"{submission.name} defines no function or class.")
    if len(likeliest := likeliest_names(submission, names)) > 1:
        raise InputError(f"{submission.name} defines {', '.join(names)}. {advice}.")
    return likeliest[0]


def likeliest_names(submission: Submission, names: list[str]) -> list[str]:
    """Of `names`, a judge's `Solution`, or else those that are no helper or driver."""
    if "Solution" in names:
        return ["Solution"]
    return submission.outermost([name for name in names if name != "main"]) or names
