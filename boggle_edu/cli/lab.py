"""`boggle-edu lab`: open the lessons in JupyterLab."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from boggle_edu.lab import open_lab

EXAMPLES = ["", "my-lessons --port 9999 --no-browser"]


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        default="boggle-lessons",
        type=Path,
        metavar="DIR",
        help="your own copy of the lessons, never overwritten (default: %(default)s)",
    )


def run(options: Namespace) -> int:
    return open_lab(options.folder, *options.for_jupyter)
