"""`boggle-edu assignment`: write an nbgrader course."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from random import SystemRandom

from boggle_edu.classroom.homework.assignment import add_safeguards, write_course
from boggle_edu.cli.options import add_flag, add_number
from boggle_edu.errors import InputError

EXAMPLES = ["homework", "quiz --tasks fill_order,leetcode200,cost,mine.py"]


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the course folder")
    about = "chooses the questions, so keep it secret (default: a random one)"
    add_number(parser, "--seed", about, least=0)
    add_flag(parser, "--force", "replace the course's files if they exist")
    about = "tasks, exercises and .py files of your own, with commas between"
    parser.add_argument("--tasks", default="", metavar="NAMES", help=about)
    about = "give a course from an earlier release today's safeguards in grading"
    add_flag(parser, "--upgrade", about)


def run(options: Namespace) -> None:
    if options.upgrade:
        if options.force or options.tasks or options.seed is not None:
            raise InputError("--upgrade keeps the tasks, so it takes no other option.")
        add_safeguards(options.folder)
        again = "To grade again, run: nbgrader autograde boggle --force"
        print(f"Upgraded {options.folder}. {again}", file=sys.stderr)
        return
    # A student who could guess the seed could print the answers.
    seed = SystemRandom().randrange(10**12) if options.seed is None else options.seed
    chosen = [name.strip() for name in options.tasks.split(",") if name.strip()]
    write_course(options.folder, seed, chosen, overwrite=options.force)
    guide = options.folder / "README.md"
    print(f"Wrote an nbgrader course. What to do next is in {guide}.", file=sys.stderr)
