"""Choosing the subcommand, running it, and turning its errors into an exit status."""

import io
import os
import re
import sys
import warnings
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Collection, Sequence
from importlib import import_module

from boggle_edu.errors import InputError, SearchLimitError

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141  # the last two as a shell gives them
AWAITS_VALUE = re.compile("--(?!no-browser|allow-root|debug|help)[^=]+")

# Each is a module in this folder, with `EXAMPLES`, `add_options` and `run`.
COMMANDS = {
    "lab": "Open the lessons in JupyterLab, which gets any other options.",
    "check": "Test a solution, and say what is wrong with it.",
    "watch": "Save a run of a solution, to step through.",
    "solve": "List the words on a board.",
    "judge": "Answer an online judge's input, in its exact format.",
    "animate": "Save a search as a web page, a GIF or a picture.",
    "worksheet": "Make a printable word hunt for young readers.",
    "slides": "Write the lectures' slides, or build them again after an edit.",
    "exam": "Write printable exam papers, each different, and their keys.",
    "assignment": "Write an nbgrader course of graded homework.",
    "marks": "Report what a graded class got wrong.",
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and give its exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Windows would choose a code page
    options = _parse(list(arguments))
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_: _complain(message)
            status = options.run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain of the pipe again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except SearchLimitError as error:
        _complain(str(error).replace("A larger budget", "A larger --budget"))
        return BAD_INPUT
    except (InputError, OSError) as error:
        _complain(error)
        return BAD_INPUT
    return status or 0


def _parse(arguments: list[str]) -> Namespace:
    parser = build_parser(arguments[:1])
    if arguments[:1] == ["worksheet"]:
        # Teachers write the families -at and -op, which argparse would take as options.
        arguments = [re.sub("^-([aeiou][a-z]{1,3},?)$", r"\1", a) for a in arguments]
    if arguments[:1] != ["lab"]:
        return parser.parse_args(arguments)
    # Join each option to its value, or the 9999 of --port 9999 would be the folder.
    joined: list[str] = []
    for item in arguments:
        if joined and AWAITS_VALUE.fullmatch(joined[-1]) and not item.startswith("-"):
            joined[-1] += f"={item}"
        else:
            joined.append(item)
    options, for_jupyter = parser.parse_known_args(joined)
    options.for_jupyter = for_jupyter
    return options


def build_parser(chosen: Collection[str] = COMMANDS) -> ArgumentParser:
    """A parser that lists every subcommand, and knows the options of those `chosen`.

    Only those are imported, so that `solve` does not wait for the widgets to load.
    """
    parser = ArgumentParser(
        prog="boggle-edu",
        description="Learn depth-first search, backtracking and tries through Boggle.",
        epilog="Start with `boggle-edu lab`. Each command has its own --help.",
    )
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(
            name,
            help=summary,
            description=summary,
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,  # or each abbreviation would become a promise
        )
        if name in chosen:
            _add_command(subparser, name)
    return parser


def _add_command(parser: ArgumentParser, name: str) -> None:
    command = import_module(f"boggle_edu.cli.{name}")
    examples = [f"  boggle-edu {name} {rest}".rstrip() for rest in command.EXAMPLES]
    parser.epilog = "\n".join(["examples:", *examples])
    parser.set_defaults(run=command.run)
    command.add_options(parser)


def _complain(message: object) -> None:
    print(f"boggle-edu: {message}", file=sys.stderr)
