"""What every release must keep: the order of imports, and the public names and flags.

The list in public_interface.txt may grow. Nothing in it may go or change its meaning.
"""

import argparse
import ast
import enum
import inspect
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import boggle_edu
from boggle_edu import lab, steps
from boggle_edu.checker.report import Report
from boggle_edu.classroom import grading, marking
from boggle_edu.cli.main import build_parser
from boggle_edu.drawable import Drawable

PACKAGE = Path(boggle_edu.__file__).parent
LAYERS = [
    {"errors", "drawable"},
    {"dice"},
    {"board", "graph", "trie", "tree"},
    {"search_input", "steps"},
    {"searches"},
    {"solvers"},
    {"parsing"},
    {"runner"},
    {"display", "leetcode"},
    {"tracer"},
    {"checker"},
    {"course"},
    {"lab"},
    {"classroom"},
    {"cli"},
    {"__init__", "__main__"},
]
UNPROMISED = {"self", "judging", "teaching", "mistakes", "replay"}  # arguments
RANK = {name: rank for rank, layer in enumerate(LAYERS) for name in layer}


def imports():
    """Each (importer, imported) pair of top-level parts of the package."""
    for file in PACKAGE.rglob("*.py"):
        if file.parent.name == "solutions":  # They import as a learner's notebook does.
            continue
        part = file.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(file.read_bytes())):
            names = []
            if isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{file} has a relative import"
                names = [f"{node.module}.{alias.name}" for alias in node.names]
            elif isinstance(node, ast.Import):
                names = [f"{alias.name}.__init__" for alias in node.names]
            for package, other, *_ in (name.split(".") for name in names):
                if package == "boggle_edu" and other != part:
                    yield part, other if other in RANK else "__init__"


def test_a_part_imports_only_from_the_parts_above_it():
    upward = {(one, other) for one, other in imports() if RANK[other] >= RANK[one]}
    assert upward == {("drawable", "display")}


def test_solving_needs_only_the_standard_library():
    program = (
        "from boggle_edu import find_words, load_words, parse_board, score_boards\n"
        "board, words = parse_board('cat/xxx'), load_words('common')\n"
        "print('cat' in find_words(board, words), score_boards([board], ['cat']))"
    )
    without_packages = [sys.executable, "-S", "-c", program]
    output = subprocess.check_output(without_packages, cwd=PACKAGE.parent, text=True)
    assert output.strip() == "True [1]"


def arguments(function):
    signature = inspect.signature(function)
    bare = [p.replace(annotation=p.empty) for p in signature.parameters.values()]
    return str(inspect.Signature([p for p in bare if p.name not in UNPROMISED]))


def describe(name, thing):
    if not inspect.isclass(thing):
        yield name + arguments(thing)
        return
    yield name + (arguments(thing.__init__) if "__init__" in vars(thing) else "")
    if issubclass(thing, enum.Enum):
        yield from (f"{name}.{member.name}" for member in thing)
        return
    if thing is boggle_edu.Exercise:  # Only the making of one is public.
        return
    inherited = vars(Drawable) if issubclass(thing, Drawable) else ()
    for member in sorted({*vars(thing), *inherited}):
        if not member.startswith("_"):
            value = getattr(thing, member)
            takes = arguments(value) if inspect.isroutine(value) else ""
            yield f"{name}.{member}{takes}"


def imported_by_lessons():
    """Learners keep their copies, so whatever a lesson imports is promised too."""
    inner = r"from (boggle_edu\.(?!steps)[\w.]+) import ([\w, ]+)"
    return {
        (module, name)
        for lesson in lab.lessons_folder().glob("*.ipynb")
        for module, names in re.findall(inner, lesson.read_text(encoding="utf-8"))
        for name in names.split(", ")
    }


def interface():
    for name in boggle_edu.__all__:
        yield from describe(name, getattr(boggle_edu, name))
    for name in steps.__all__:
        yield from describe(f"steps.{name}", getattr(steps, name))
    for member in ("passed", "mistake", "line", "hints"):
        getattr(boggle_edu.check("spell", lambda grid, path: ""), member)
        yield f"Report.{member}"
    yield from describe("Report.save", Report.save)
    homework = marking.verify, marking.diagnose, marking.grade, marking.begins
    homework += marking.example, marking.link, grading.configure
    for stored in (*homework, marking.credit, lab.copy_lessons, lab.keep_stills):
        yield from describe(f"{stored.__module__}.{stored.__name__}", stored)
    for module, name in sorted(imported_by_lessons()):
        yield from describe(f"{module}.{name}", getattr(import_module(module), name))
    actions = build_parser()._actions
    (commands,) = (a for a in actions if isinstance(a, argparse._SubParsersAction))
    for command, parser in commands.choices.items():
        for action in parser._actions[1:]:
            flags = " ".join(action.option_strings)
            yield f"boggle-edu {command} {flags or action.dest}"


def test_the_public_names_and_flags_are_those_promised():
    promised = Path(__file__).with_name("public_interface.txt")
    assert list(interface()) == promised.read_text(encoding="utf-8").splitlines()
