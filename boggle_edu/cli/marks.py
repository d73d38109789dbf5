"""`boggle-edu marks`: report on a class that nbgrader has graded."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from boggle_edu.classroom.homework.assignment import has_safeguards
from boggle_edu.classroom.homework.marks import as_text, class_marks
from boggle_edu.classroom.homework.marks_page import marks_page
from boggle_edu.classroom.homework.submissions import full_names
from boggle_edu.cli.options import add_output
from boggle_edu.display.files import require_free, write_whole

EXAMPLES = ["homework", "homework -o week7.html"]


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the course folder")
    about = "the page for the projector (default: DIR/marks.html)"
    add_output(parser, about, required=False)


def run(options: Namespace) -> None:
    course = options.folder
    marks = class_marks(course)
    print(as_text(marks), flush=True)
    if not has_safeguards(course):
        upgrade = f"boggle-edu assignment {course} --upgrade"
        print(f"An earlier release wrote this course. Run: {upgrade}", file=sys.stderr)
    if marks.graded:
        page = options.output or course / "marks.html"
        require_free(page, options.force, suffixes=[".html"], option="--force")
        html = marks_page(marks, full_names(course))
        write_whole(page, html.encode(errors="replace"))
        print(f"Saved {page}, which names no student.", file=sys.stderr)
