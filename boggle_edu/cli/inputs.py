"""Reading the board, the words and the files that a subcommand is given."""

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from boggle_edu.board import Board
from boggle_edu.cli.options import add_flag, add_number
from boggle_edu.errors import InputError
from boggle_edu.parsing import load_words, parse_board
from boggle_edu.parsing.boards import parse_literal_board
from boggle_edu.parsing.text import read_file, read_stream

SHORTEST_WORD = 3

FILE_NAME = re.compile(r"(\.{0,2}/|~/|\.{1,2}\\|[A-Z]:\\).*|.*\w\.[A-Za-z]{2,4}")


def add_board_and_rules(parser: ArgumentParser) -> None:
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
    add_number(parser, "--min-length", "letters in the shortest word (default: 3)")
    add_flag(parser, "--no-diagonals", "move only up, down, left and right")
    add_flag(parser, "--qu", "read every Q as the tile Qu")
    add_flag(
        parser,
        "--increasing",
        "use no word list: a word is 3 or more characters that strictly increase. "
        "Case is kept, and a file is read literally, a row a line",
    )


def read_board(options: Namespace) -> Board:
    """The board that BOARD names or spells out, under the chosen rules."""
    given, diagonals = options.board, not options.no_diagonals
    if options.increasing and (options.words or options.min_length or options.qu):
        raise InputError("--increasing does not go with --words, --min-length or --qu.")
    if given == "-" or os.path.lexists(given):
        text = read_input(given)
    elif _looks_like_a_file(given, options.increasing):
        raise InputError(
            f"There is no file {given}. If those are tiles, put them in a file."
        )
    else:
        text = re.sub("[/ ]", "\n", given) if options.increasing else given
    if options.increasing:
        return parse_literal_board(text, diagonals=diagonals)
    return parse_board(text, diagonals=diagonals, qu=options.qu)


def read_words(options: Namespace) -> list[str]:
    return load_words("common" if options.words is None else options.words)


def _looks_like_a_file(given: str, any_tile: bool) -> bool:
    """Is this more likely a mistyped file name than rows of tiles?"""
    folder = given.rpartition("/")[0]
    if FILE_NAME.fullmatch(given) or (folder and os.path.lexists(folder)):
        return True
    return not any_tile and re.search(r"\w[._\\-]\w|[a-z]{3}[0-9]+$", given) is not None


def read_input(name: str) -> str:
    if name != "-":
        return read_file(Path(name))
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        print(f"Type or paste the input, then press {end}.", file=sys.stderr)
    return read_stream(sys.stdin.buffer, "standard input")
