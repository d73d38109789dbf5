"""The `boggle-edu` command: its options, and how it ends. The work is in commands."""

import io
import os
import re
import sys
import warnings
from argparse import (
    ArgumentParser,
    ArgumentTypeError,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from boggle_edu.errors import InputError, SearchLimitError
from boggle_edu.solvers.budget import BUDGET

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141  # the last two as a shell gives them
AWAITS_VALUE = re.compile("--(?!no-browser|allow-root|debug|help)[^=]+")

EXAMPLES = {
    "lab": ["", "my-lessons --port 9999 --no-browser"],
    "check": ["solution.py", "solver.py boggle --hints 1 -o report.html"],
    "watch": [
        """solution.py '[["A","B"],["C","D"]]' ABD -o search.html""",
        "queens.py 4 -o search.html",
    ],
    "solve": [
        "giz/uek/qse",
        "board.txt --words large --qu --json",
        "one/top/dog --increasing",
    ],
    "judge": ["uva487 input.txt", "gfg < input.txt"],
    "animate": [
        "cat/xos -o search.html",
        "abc --increasing -o search.gif",
        "cat/xos --words words.txt --step 5 -o step.svg",
    ],
    "worksheet": [
        "at ab -o sheet.html",
        "en ig --boards 30 --seed 7 -o class.html",
        '--spelling "said, come, friend" -o spelling.html',
    ],
    "assignment": ["homework", "quiz --tasks fill_order,leetcode200,cost,mine.py"],
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and give its exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Windows would choose a code page
    options = _parse(list(arguments))
    # The checker is slow to import, so the two commands that need it are kept apart.
    home = "file_commands" if options.command in ("check", "watch") else "commands"
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_: _complain(message)
            command = getattr(import_module(f"boggle_edu.{home}"), options.command)
            status = command(options)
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
    if arguments[:1] == ["worksheet"]:
        # Teachers write the families -at and -op, which argparse would take as options.
        arguments = [re.sub("^-([aeiou][a-z]{1,3},?)$", r"\1", a) for a in arguments]
    if arguments[:1] != ["lab"]:
        return build_parser().parse_args(arguments)
    # Join each option to its value, or the 9999 of --port 9999 would be the folder.
    joined: list[str] = []
    for item in arguments:
        if joined and AWAITS_VALUE.fullmatch(joined[-1]) and not item.startswith("-"):
            joined[-1] += f"={item}"
        else:
            joined.append(item)
    options, for_jupyter = build_parser().parse_known_args(joined)
    options.for_jupyter = for_jupyter
    return options


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="boggle-edu",
        description="Learn depth-first search, backtracking and tries through Boggle.",
        epilog="Start with `boggle-edu lab`. Each command has its own --help.",
    )
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, (summary, add_options) in {
        "lab": ("Open the lessons in JupyterLab, which gets any other options.", _lab),
        "check": ("Test a solution, and say what is wrong with it.", _check),
        "watch": ("Save a run of a solution, to step through.", _watch),
        "solve": ("List the words on a board.", _solve),
        "judge": ("Answer an online judge's input, in its exact format.", _judge),
        "animate": ("Save a search as a web page, a GIF or a picture.", _animate),
        "worksheet": ("Make a printable word hunt for young readers.", _worksheet),
        "assignment": ("Write an nbgrader course of graded homework.", _assignment),
    }.items():
        examples = [f"  boggle-edu {name} {rest}".rstrip() for rest in EXAMPLES[name]]
        subparser = subparsers.add_parser(
            name,
            help=summary,
            description=summary,
            epilog="\n".join(["examples:", *examples]),
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,  # or each abbreviation would become a promise
        )
        add_options(subparser)
    return parser


def _lab(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        default="boggle-lessons",
        type=Path,
        metavar="DIR",
        help="your own copy of the lessons, never overwritten (default: %(default)s)",
    )


def _check(parser: ArgumentParser) -> None:
    _submission(parser)
    about = "such as leetcode79 or boggle (default: the one that its names fit)"
    parser.add_argument("exercise", nargs="?", metavar="EXERCISE", help=about)
    _number(parser, "--hints", "how many hints to print", least=0, default=0)
    _output(parser, "an .html page for the report and its replay", required=False)


def _watch(parser: ArgumentParser) -> None:
    _submission(parser)
    about = "a Python or JSON value, as a judge prints it"
    parser.add_argument("arguments", nargs="*", metavar="ARG", help=about)
    about = "the function or class to run (default: the outermost)"
    parser.add_argument("--call", default="", metavar="NAME", help=about)
    _output(parser, "a name ending in .html, .gif or .svg", required=True)


def _submission(parser: ArgumentParser) -> None:
    about = "your code as you would submit it; its driver is not run"
    parser.add_argument("file", type=Path, metavar="FILE", help=about)


def _solve(parser: ArgumentParser) -> None:
    _board_and_rules(parser)
    _flag(parser, "--count", "print only how many words there are")
    _flag(parser, "--json", "print an object with the board, its words and the score")
    _budget(parser)


def _judge(parser: ArgumentParser) -> None:
    parser.add_argument(
        "judge",
        choices=["uva487", "gfg"],
        help="UVa 487 Boggle Blitz, or Word Boggle at GeeksforGeeks",
    )
    parser.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="default: standard input"
    )
    _budget(parser)


def _animate(parser: ArgumentParser) -> None:
    _board_and_rules(parser)
    _output(parser, "a name ending in .html, .gif or .svg", required=True)
    _number(parser, "--step", "the step that an .svg shows (default: 0)", least=0)


def _worksheet(parser: ArgumentParser) -> None:
    parser.add_argument(
        "families",
        nargs="*",
        metavar="FAMILY",
        help="a word ending, such as at, en, ig, op or ug",
    )
    parser.add_argument(
        "--spelling",
        default="",
        metavar="WORDS_OR_FILE",
        help="your own words to hide: a file, or words with commas between",
    )
    _number(parser, "--boards", "how many different boards (default: 1)", default=1)
    _number(parser, "--seed", "the same seed gives the same boards", least=0)
    _flag(parser, "--json", "print each board and its words, an object a line")
    _output(parser, "the page to open in a browser and print", required=False)


def _assignment(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the course folder")
    about = "chooses the questions, so keep it secret (default: a random one)"
    _number(parser, "--seed", about, least=0)
    _flag(parser, "--force", "replace the course's files if they exist")
    about = "tasks, exercises and .py files of your own, with commas between"
    parser.add_argument("--tasks", default="", metavar="NAMES", help=about)


def _board_and_rules(parser: ArgumentParser) -> None:
    parser.add_argument(
        "board",
        metavar="BOARD",
        help="rows such as giz/uek/qse, a file, or - for standard input",
    )
    parser.add_argument(
        "--words",
        metavar="NAME_OR_FILE",
        help="common (the default), large, or a file of words",
    )
    _number(parser, "--min-length", "letters in the shortest word (default: 3)")
    _flag(parser, "--no-diagonals", "move only up, down, left and right")
    _flag(parser, "--qu", "read every Q as the tile Qu")
    _flag(
        parser,
        "--increasing",
        "use no word list: a word is 3 or more characters that strictly increase. "
        "Case is kept, and a file is read literally, a row a line",
    )


def _output(parser: ArgumentParser, about: str, *, required: bool) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", required=required, help=about
    )
    _flag(parser, "--force", "replace the file if it exists")


def _budget(parser: ArgumentParser) -> None:
    about = f"steps after which a hard search gives up (default: {BUDGET:,})"
    _number(parser, "--budget", about, default=BUDGET)


def _flag(parser: ArgumentParser, name: str, about: str) -> None:
    parser.add_argument(name, action="store_true", help=about)


def _number(
    parser: ArgumentParser,
    name: str,
    about: str,
    *,
    least: int = 1,
    default: int | None = None,
) -> None:
    def number(text: str) -> int:
        digits = re.sub("[,_]", "", text)
        if not digits.isdecimal() or int(digits) < least:
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least}")
        return int(digits)

    parser.add_argument(name, type=number, default=default, metavar="N", help=about)


def _complain(message: object) -> None:
    print(f"boggle-edu: {message}", file=sys.stderr)
