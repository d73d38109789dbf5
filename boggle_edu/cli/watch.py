"""`boggle-edu watch`: save a run of the solution in a file."""

import ast
import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from typing import Any

from boggle_edu.cli.options import add_output
from boggle_edu.cli.solution_file import add_submission
from boggle_edu.display.animation import SUFFIXES, Animation
from boggle_edu.display.files import require_free
from boggle_edu.display.track import PANELS
from boggle_edu.errors import InputError
from boggle_edu.runner.submission import Submission
from boggle_edu.tracer.watching import trace

EXAMPLES = [
    'solution.py \'[["A","B"],["C","D"]]\' ABD -o search.html',
    "queens.py 4 --step 12 --panels board,calls -o step.svg",
]


def add_options(parser: ArgumentParser) -> None:
    add_submission(parser)
    about = "a Python or JSON value, as a judge prints it"
    parser.add_argument("arguments", nargs="*", metavar="ARG", help=about)
    about = "the function or class to run (default: the outermost)"
    parser.add_argument("--call", default="", metavar="NAME", help=about)
    add_output(parser, f"a name ending in {', '.join(SUFFIXES)}", required=True)
    about = "the step to open at, or to draw; -1 is the last (default: 0)"
    parser.add_argument("--step", type=int, default=0, metavar="N", help=about)
    about = f"what to show, between commas, from: {', '.join(PANELS)}"
    parser.add_argument("--panels", metavar="NAMES", help=about)


def run(options: Namespace) -> None:
    require_free(options.output, options.force, suffixes=SUFFIXES, option="--force")
    submission = Submission.from_file(options.file)
    solution = submission.solution(options.call, advice="Name one with --call")
    recording = trace(solution, *map(_value, options.arguments), echoes=True)
    print(f"{recording.note} {recording.ending}".strip())
    if not -len(recording.steps) <= options.step < len(recording.steps):
        last = len(recording.steps) - 1
        raise InputError(f"There is no step {options.step}. The last is {last}.")
    panels = options.panels and options.panels.replace(",", " ").split()
    animation = Animation(recording, panels=panels or None, step=options.step)
    animation.save(options.output, overwrite=options.force)
    print(f"Saved {options.output}.", file=sys.stderr)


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
