"""The lessons' prose and code, taken from the notebooks themselves."""

import ast
import html
import re
from functools import cache
from pathlib import Path

import nbformat

from boggle_edu import Board, Trie, draw, steps

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
FENCED = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)


@cache
def cells(notebook):
    """The cells of a lesson, by its number, or of another notebook, by its name."""
    (path,) = NOTEBOOKS.glob(f"{notebook:02}*.ipynb")
    return nbformat.read(path, as_version=4).cells


def core_and_extra(lesson):
    """A lesson's cells up to its recap, and the optional ones that follow."""
    every = cells(lesson)
    (recap,) = (n for n, cell in enumerate(every) if cell.source.startswith("## Recap"))
    return every[: recap + 1], every[recap + 1 :]


def tagged(some_cells, tag):
    return [cell for cell in some_cells if tag in cell.metadata.get("tags", [])]


def exercise_name(cell):
    return re.search(r'^check\("(\w+)"', cell.source, re.MULTILINE)[1]


def prose(notebook):
    return "\n\n".join(c.source for c in cells(notebook) if c.cell_type == "markdown")


def shown(notebook):
    """What the stored outputs print, and what their pictures say in words."""
    texts = []
    for cell in cells(notebook):
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            texts += [output.get("text", ""), data.get("text/plain", "")]
            texts += re.findall(r'alt="(.*?)"', data.get("text/html", ""))
    return html.unescape("\n".join(texts))


def source(lesson, tag):
    """The code in the cell with this tag, or in its fenced block if it is prose."""
    (cell,) = tagged(cells(lesson), tag)
    return cell.source if cell.cell_type == "code" else FENCED.search(cell.source)[1]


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
    names |= {"__name__": "__main__", "Board": Board, "Trie": Trie, "draw": draw}
    sources = [cell.source for cell in tagged(cells(lesson), "algorithm")]
    if tagged(cells(lesson), "solution"):
        sources.append(source(lesson, "solution"))
    for tree in map(ast.parse, sources):
        kinds = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
        tree.body = [node for node in tree.body if isinstance(node, kinds)]
        exec(compile(tree, f"<lesson {lesson}>", "exec"), names)
    return names
