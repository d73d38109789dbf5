"""Writing a week's homework as an nbgrader course. nbgrader does the grading."""

import ast
import os
from collections.abc import Sequence
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from boggle_edu.classroom.homework.own_exercises import OWN_FOLDER
from boggle_edu.classroom.homework.tasks import tasks
from boggle_edu.course.homework.task import Task
from boggle_edu.course.homework.week import GUIDE, INTRODUCTION, WEEK
from boggle_edu.display.files import write_together
from boggle_edu.errors import InputError
from boggle_edu.parsing.text import read_file

NOTEBOOK = "source/boggle/homework.ipynb"
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}

CONFIG_FILE = "nbgrader_config.py"
CONFIG = """\
c = get_config()  # noqa: F821

c.CourseDirectory.course_id = "boggle"
# Seconds for one cell. It matters only for an endless loop outside any function.
c.Execute.timeout = 60
"""
SAFEGUARDS = """
# An accident costs at most its own task, and ungraded work gets no score.
from boggle_edu.classroom import grading  # noqa: E402

grading.configure(c)  # noqa: F821
"""


def write_course(
    folder: Path, seed: int, chosen: Sequence[str] = (), *, overwrite: bool = False
) -> None:
    """Write the course into `folder`. `chosen` names tasks, or files of exercises."""
    chosen = chosen or WEEK
    texts = {
        "README.md": GUIDE.format(seed=seed, tasks=",".join(chosen), notebook=NOTEBOOK),
        CONFIG_FILE: CONFIG + SAFEGUARDS,
        NOTEBOOK: nbformat.writes(_notebook(tasks(seed, chosen))) + "\n",
    }
    files = {folder / name: text.encode() for name, text in texts.items()}
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. The course needs a folder.")
    # nbgrader hands out all of source/, so a teacher's own files are kept beside it.
    for file in (Path(name) for name in chosen if name.endswith(".py")):
        if (copy := folder / OWN_FOLDER / file.name).resolve() != file.resolve():
            files[copy] = file.read_bytes()
    for path in files:
        if not overwrite and os.path.lexists(path):
            raise InputError(f"{path} exists. Use --force to overwrite it.")
    for path in files:
        path.parent.mkdir(parents=True, exist_ok=True)
    write_together(files)


def has_safeguards(folder: Path) -> bool:
    path = folder / CONFIG_FILE
    try:
        nodes = ast.walk(ast.parse(read_file(path)))
    except SyntaxError as error:
        raise InputError(f"Line {error.lineno} of {path} is not Python.") from None
    calls = [ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call)]
    return "grading.configure" in calls


def add_safeguards(folder: Path) -> None:
    """Upgrade a course that an earlier release wrote. Its tasks and marks are kept."""
    if not has_safeguards(folder):
        path = folder / CONFIG_FILE
        write_together({path: path.read_bytes() + SAFEGUARDS.encode()})


def _notebook(tasks: list[Task]) -> NotebookNode:
    introduction = INTRODUCTION.format(points=sum(task.points for task in tasks))
    cells = [
        _cell("markdown", "introduction", introduction),
        _cell("code", "imports", "from boggle_edu import Board, Trie, TrieNode"),
    ]
    for number, task in enumerate(tasks, start=1):
        heading = f"## {number}. {task.title} ({task.points} points)"
        question = f"{heading}\n\n{task.question.strip()}"
        cells.append(_cell("markdown", f"{task.name}_question", question))
        if task.given:
            cells.append(_cell("code", f"{task.name}_given", task.given))
        answer = {"solution": True, "locked": False}
        marked = {"grade": True, "points": task.points}
        if checks := "\n".join(task.checks):
            cells.append(_cell("code", task.name, task.solution, **answer))
            cells.append(_cell("code", f"{task.name}_checks", checks, **marked))
        else:
            cells.append(_cell("markdown", task.name, task.solution, **answer | marked))
    notebook: NotebookNode = new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
    return notebook


def _cell(kind: str, name: str, source: str, **role: object) -> NotebookNode:
    """A cell that students cannot change, unless `role` says otherwise."""
    read_only = {"grade": False, "solution": False, "task": False, "locked": True}
    metadata = {
        "nbgrader": {"schema_version": 3, "grade_id": name, **read_only, **role}
    }
    make = new_code_cell if kind == "code" else new_markdown_cell
    cell: NotebookNode = make(source, id=name, metadata=metadata)  # type: ignore[no-untyped-call]
    return cell
