"""`boggle-edu slides`: write the lectures' decks, or build them again after an edit."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from boggle_edu.classroom.slides.folder import SUFFIX, write_decks
from boggle_edu.cli.options import add_flag

EXAMPLES = ["lectures"]


def add_options(parser: ArgumentParser) -> None:
    about = "the folder for the decks and their sources, which are never replaced"
    parser.add_argument("folder", type=Path, metavar="DIR", help=about)
    add_flag(parser, "--force", "replace an .html file even if it was edited")


def run(options: Namespace) -> None:
    pages = write_decks(options.folder, force=options.force)
    print(
        f"Saved {', '.join(map(str, pages))}. Open one, and press S for the notes.\n"
        f"To change a deck, edit its {SUFFIX} file and run this command again.",
        file=sys.stderr,
    )
