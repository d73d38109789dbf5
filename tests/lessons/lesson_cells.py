"""The lessons' prose and code, taken from the notebooks themselves."""

import ast
from functools import cache
from pathlib import Path

import nbformat

from boggle_edu import Board, draw, steps

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


@cache
def cells(notebook):
    """The cells of a lesson, by its number, or of another notebook, by its name."""
    (path,) = NOTEBOOKS.glob(f"{notebook:02}*.ipynb")
    return nbformat.read(path, as_version=4).cells


def prose(notebook):
    return "\n\n".join(c.source for c in cells(notebook) if c.cell_type == "markdown")


def source(lesson, tag):
    (cell,) = (c for c in cells(lesson) if tag in c.metadata.get("tags", []))
    return cell.source


def assigned(lesson, name):
    """The value that a lesson first spells out for the variable `name`."""
    for cell in cells(lesson):
        for node in ast.parse(cell.source).body if cell.cell_type == "code" else []:
            if ast.unparse(node).startswith(f"{name} = "):
                return ast.literal_eval(node.value)
    raise LookupError(name)


@cache
def defined(lesson):
    """The functions and classes that a lesson's tagged cells build for teaching."""
    names = {name: getattr(steps, name) for name in steps.__all__}
    names |= {"Board": Board, "draw": draw}
    for cell in cells(lesson):
        if "algorithm" in cell.metadata.get("tags", []):
            tree = ast.parse(cell.source)
            kinds = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
            tree.body = [node for node in tree.body if isinstance(node, kinds)]
            exec(compile(tree, f"<lesson {lesson}>", "exec"), names)
    return names
