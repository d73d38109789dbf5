"""Writing a week's homework as an nbgrader course. nbgrader does the grading."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from boggle_edu.classroom.homework.tasks import OWN_FOLDER, tasks
from boggle_edu.course.homework.task import Task
from boggle_edu.course.homework.week import GUIDE, INTRODUCTION, WEEK
from boggle_edu.display.files import write_together
from boggle_edu.errors import InputError

NOTEBOOK = "source/boggle/homework.ipynb"
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}

CONFIG = """\
c = get_config()  # noqa: F821

c.CourseDirectory.course_id = "boggle"
# A test cell that a student has deleted is put back before grading.
c.OverwriteCells.add_missing_cells = True
# Seconds for one cell. It matters only for an endless loop outside any function.
c.Execute.timeout = 60
"""


def write_course(
    folder: Path, seed: int, chosen: Sequence[str] = (), *, overwrite: bool = False
) -> None:
    """Write the course into `folder`. `chosen` names tasks, or files of exercises."""
    chosen = chosen or WEEK
    texts = {
        "README.md": GUIDE.format(seed=seed, tasks=",".join(chosen), notebook=NOTEBOOK),
        "nbgrader_config.py": CONFIG,
        NOTEBOOK: json.dumps(_notebook(tasks(seed, chosen)), indent=1) + "\n",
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


def _notebook(tasks: list[Task]) -> dict[str, Any]:
    introduction = INTRODUCTION.format(points=sum(task.points for task in tasks))
    cells = [
        _cell("markdown", "introduction", introduction),
        _cell("code", "imports", "from boggle_edu import Board, Trie, TrieNode"),
    ]
    for number, task in enumerate(tasks, start=1):
        heading = f"## {number}. {task.title} ({task.points} points)"
        question = f"{heading}\n\n{task.question.strip()}"
        cells.append(_cell("markdown", f"{task.name}_question", question))
        answer = {"solution": True, "locked": False}
        marked = {"grade": True, "points": task.points}
        if checks := "\n".join(task.checks):
            cells.append(_cell("code", task.name, task.solution, **answer))
            cells.append(_cell("code", f"{task.name}_checks", checks, **marked))
        else:
            cells.append(_cell("markdown", task.name, task.solution, **answer | marked))
    metadata = {"kernelspec": KERNEL}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def _cell(kind: str, name: str, source: str, **role: object) -> dict[str, Any]:
    """A cell that students cannot change, unless `role` says otherwise."""
    read_only = {"grade": False, "solution": False, "task": False, "locked": True}
    nbgrader = {"schema_version": 3, "grade_id": name, **read_only, **role}
    never_run: dict[str, Any] = {"execution_count": None, "outputs": []}
    return {
        "cell_type": kind,
        "id": name,
        "metadata": {"nbgrader": nbgrader},
        "source": source.splitlines(keepends=True),
        **(never_run if kind == "code" else {}),
    }
