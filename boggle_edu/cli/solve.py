"""`boggle-edu solve`: list the words on a board."""

import json
import sys
from argparse import ArgumentParser, Namespace

from boggle_edu.board import Board
from boggle_edu.cli.inputs import (
    SHORTEST_WORD,
    add_board_and_rules,
    read_board,
    read_words,
)
from boggle_edu.cli.options import add_budget, add_flag
from boggle_edu.cli.printing import (
    print_json,
    print_lines,
    require_listable,
)
from boggle_edu.solvers import (
    count_increasing_words,
    find_words,
    increasing_words,
    score,
)

EXAMPLES = [
    "giz/uek/qse",
    "board.txt --words large --qu --json",
    "one/top/dog --increasing",
]


def add_options(parser: ArgumentParser) -> None:
    add_board_and_rules(parser)
    add_flag(parser, "--count", "print only how many words there are")
    add_flag(
        parser, "--json", "print an object with the board, its words and the score"
    )
    add_budget(parser)


def run(options: Namespace) -> None:
    board = read_board(options)
    if options.increasing:
        _solve_increasing(board, options)
        return
    words = find_words(
        board,
        read_words(options),
        min_length=options.min_length or SHORTEST_WORD,
        budget=options.budget,
    )
    if options.count:
        _print_count(len(words), options)
    elif options.json:
        print_json({"board": board.rows, "words": words, "score": score(words)})
    else:
        print_lines(words)


def _solve_increasing(board: Board, options: Namespace) -> None:
    if options.count:
        _print_count(count_increasing_words(board, budget=options.budget), options)
        return
    require_listable(board, options.budget, "The board")
    words = increasing_words(board, budget=options.budget)
    if not options.json:
        print_lines(words)
        return
    # Written by hand, since json.dumps would hold every word in memory.
    print(f'{{"board": {json.dumps(board.rows)}, "words": [', end="")
    for number, word in enumerate(words):
        sys.stdout.write(", " * (number > 0) + json.dumps(word))
    print("]}")


def _print_count(count: int, options: Namespace) -> None:
    print_json({"count": count} if options.json else count)
