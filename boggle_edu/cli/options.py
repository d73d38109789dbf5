"""Options that several subcommands share."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from boggle_edu.solvers.budget import BUDGET


def add_output(parser: ArgumentParser, about: str, *, required: bool) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", required=required, help=about
    )
    add_flag(parser, "--force", "replace the file if it exists")


def add_budget(parser: ArgumentParser) -> None:
    about = f"steps after which a hard search gives up (default: {BUDGET:,})"
    add_number(parser, "--budget", about, default=BUDGET)


def add_flag(parser: ArgumentParser, name: str, about: str) -> None:
    parser.add_argument(name, action="store_true", help=about)


def add_number(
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
