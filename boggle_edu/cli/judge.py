"""`boggle-edu judge`: answer an online judge's input."""

from argparse import ArgumentParser, Namespace

from boggle_edu.board import Board
from boggle_edu.cli.inputs import read_input
from boggle_edu.cli.options import add_budget
from boggle_edu.cli.printing import print_lines, require_listable
from boggle_edu.errors import SearchLimitError
from boggle_edu.parsing.judges import read_gfg, read_uva487
from boggle_edu.solvers import find_words, increasing_words

EXAMPLES = ["uva487 input.txt", "gfg < input.txt"]


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "judge",
        choices=["uva487", "gfg"],
        help="UVa 487 Boggle Blitz, or Word Boggle at GeeksforGeeks",
    )
    parser.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="default: standard input"
    )
    add_budget(parser)


def run(options: Namespace) -> None:
    text = read_input(options.file)
    if options.judge == "uva487":
        _judge_uva487(read_uva487(text), options.budget)
    else:
        _judge_gfg(read_gfg(text), options.budget)


def _judge_uva487(boards: list[Board], budget: int) -> None:
    for number, board in enumerate(boards, start=1):
        require_listable(board, budget, f"Case {number}")
    for number, board in enumerate(boards, start=1):
        if number > 1:
            print()
        print_lines(increasing_words(board, budget=budget))


def _judge_gfg(cases: list[tuple[Board, list[str]]], budget: int) -> None:
    answers = []
    for number, (board, words) in enumerate(cases, start=1):
        try:
            answers.append(" ".join(find_words(board, words, budget=budget)) or "-1")
        except SearchLimitError as error:
            raise SearchLimitError(f"Case {number}: {error}") from None
    print_lines(answers)
