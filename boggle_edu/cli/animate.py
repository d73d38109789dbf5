"""`boggle-edu animate`: save one of our searches as a page or a picture."""

import sys
from argparse import ArgumentParser, Namespace

from boggle_edu.cli.inputs import (
    SHORTEST_WORD,
    add_board_and_rules,
    read_board,
    read_words,
)
from boggle_edu.cli.options import add_number, add_output
from boggle_edu.display.animation import SUFFIXES, Animation
from boggle_edu.display.files import require_free
from boggle_edu.errors import InputError
from boggle_edu.searches import dictionary_steps, increasing_steps

EXAMPLES = [
    "cat/xos -o search.html",
    "abc --increasing -o search.gif",
    "cat/xos --words words.txt --step 5 -o step.svg",
]


def add_options(parser: ArgumentParser) -> None:
    add_board_and_rules(parser)
    add_output(
        parser, "a name ending in .html, .gif, .svg, .png or .pdf", required=True
    )
    add_number(parser, "--step", "the step to show first (default: 0)", least=0)
    parser.add_argument(
        "--bare", action="store_true", help="in a picture, only the panels"
    )


def run(options: Namespace) -> None:
    board = read_board(options)
    if options.increasing:
        steps = increasing_steps(board)
    else:
        words = read_words(options)
        min_length = options.min_length or SHORTEST_WORD
        steps = dictionary_steps(board, words, min_length=min_length)

    require_free(options.output, options.force, suffixes=SUFFIXES, option="--force")
    animation = Animation(steps)
    if (options.step or 0) >= len(animation.steps):
        last = len(animation.steps) - 1
        raise InputError(f"There is no step {options.step}. The last is {last}.")
    animation.step = options.step or 0
    animation.save(options.output, overwrite=options.force, bare=options.bare)
    print(f"Saved {options.output}.", file=sys.stderr)
