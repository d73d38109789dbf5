"""The argument that names a learner's file."""

from argparse import ArgumentParser
from pathlib import Path


def add_submission(parser: ArgumentParser) -> None:
    about = "your code as you would submit it; it is loaded as `import` would load it"
    parser.add_argument("file", type=Path, metavar="FILE", help=about)
