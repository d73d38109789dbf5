"""`boggle-edu worksheet`: make a printable word hunt."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from boggle_edu.classroom.worksheets.boards import make_worksheets
from boggle_edu.classroom.worksheets.page import as_text, printable_page
from boggle_edu.cli.inputs import FILE_NAME
from boggle_edu.cli.options import add_flag, add_number, add_output
from boggle_edu.cli.printing import print_json
from boggle_edu.display.files import require_free, write_whole
from boggle_edu.errors import InputError
from boggle_edu.parsing.spelling import letters_of, parse_spelling
from boggle_edu.parsing.text import read_file

EXAMPLES = [
    "at ab -o sheet.html",
    "en ig --boards 30 --seed 7 -o class.html",
    '--spelling "said, come, friend" -o spelling.html',
]


def add_options(parser: ArgumentParser) -> None:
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
    add_number(parser, "--boards", "how many different sheets (default: 1)", default=1)
    add_number(parser, "--seed", "the same seed gives the same boards", least=0)
    add_flag(parser, "--json", "print each board and its words, an object a line")
    add_output(parser, "the page to open in a browser and print", required=False)


def run(options: Namespace) -> None:
    if options.output:
        if options.output.suffix.lower() not in (".html", ".htm"):
            raise InputError(
                "A worksheet is a web page, so end its name in .html. "
                "For a PDF, open the page and print it to a file."
            )
        require_free(options.output, options.force, option="--force")
    sheets = make_worksheets(
        " ".join(options.families),
        _spelling_list(options.spelling),
        count=options.boards,
        seed=options.seed,
    )
    if options.output:
        write_whole(options.output, printable_page(sheets).encode())
        print(f"Saved {options.output}. Open it and print.", file=sys.stderr)
    if options.json:
        for number, sheet in enumerate(sheets, start=1):
            for hunt in sheet.hunts:
                words = list(dict.fromkeys(map(letters_of, hunt.words)))
                found = {"board": hunt.board.rows, "words": words}
                print_json(found | {"seed": sheet.seed, "sheet": number})
    elif not options.output:
        print(as_text(sheets) if sys.stdout.isatty() else printable_page(sheets))


def _spelling_list(given: str) -> list[str]:
    is_file = os.path.lexists(given) or FILE_NAME.fullmatch(given)
    words, notes = parse_spelling(read_file(Path(given)) if is_file else given)
    for note in notes:
        print(note, file=sys.stderr)
    if given and not words:
        raise InputError("The spelling list has no words in it.")
    return words
