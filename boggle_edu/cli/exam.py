"""`boggle-edu exam`: write printable papers, and a key for each."""

import secrets
import sys
from argparse import ArgumentParser, Namespace

from boggle_edu.classroom.exam import TOPICS, USUAL_TOPICS, make_papers, printable_page
from boggle_edu.cli.options import add_number, add_output
from boggle_edu.display.files import require_free, write_whole

EXAMPLES = [
    "-o exam.html --papers 30",
    "-o quiz.html --papers 4 --seed 7 --topics graphs trees --questions 8",
]


def add_options(parser: ArgumentParser) -> None:
    add_output(parser, "the page to open in a browser and print", required=True)
    add_number(parser, "--papers", "how many different papers (default: 1)", default=1)
    add_number(parser, "--seed", "the same seed gives the same papers", least=0)
    parser.add_argument(
        "--topics",
        nargs="+",
        default=USUAL_TOPICS,
        metavar="TOPIC",
        help=f"from {', '.join(TOPICS)} (default: {' '.join(USUAL_TOPICS)})",
    )
    about = "how many on each paper (default: one of each kind that the topics have)"
    add_number(parser, "--questions", about, default=0)


def run(options: Namespace) -> None:
    require_free(options.output, options.force, suffixes=[".html"], option="--force")
    seed = secrets.randbelow(10**9) if options.seed is None else options.seed
    topics = " ".join(options.topics).replace(",", " ").lower().split()
    papers = make_papers(options.papers, seed, topics, options.questions)
    write_whole(options.output, printable_page(papers, seed).encode())
    print(
        f"Saved {options.output}, with seed {seed}. Open it and print on one side. "
        "The keys are on the last pages.",
        file=sys.stderr,
    )
