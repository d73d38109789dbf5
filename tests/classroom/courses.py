"""A teacher's side of the homework: the real nbgrader, run as the README says."""

import csv
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import nbformat
import pytest

RELEASE = Path("release/boggle/homework.ipynb")


def nbgrader(course, *arguments, status=0):
    command = [sys.executable, "-m", "nbgrader", *arguments]
    # nbgrader looks for its helper programs on PATH, as in an activated environment.
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    options = {"capture_output": True, "text": True, "env": os.environ | {"PATH": path}}
    done = subprocess.run(command, cwd=course, **options)
    assert done.returncode == status, done.stderr
    return done.stdout


def hand_out(course):
    """The question of each task, by its name."""
    pytest.importorskip("nbgrader")
    with (course / "nbgrader_config.py").open("a", encoding="utf-8") as config:
        # Wait a moment for the endless cell, and for ever so long for any other.
        wait = "2 if 'at top level' in cell.source else 300"
        config.write(f"c.Execute.timeout_func = lambda cell: {wait}\n")
    nbgrader(course, "generate_assignment", "boggle")
    cells = {cell.id: cell.source for cell in nbformat.read(course / RELEASE, 4).cells}
    names = [name for name in cells if f"{name}_question" in cells]
    return {name: cells[f"{name}_question"] for name in names}


def filled_in(course, answers):
    """The handout with these sources in its cells. None deletes a cell."""
    notebook = nbformat.read(course / RELEASE, 4)
    for cell in notebook.cells:
        cell.source = answers.get(cell.id, cell.source)
    notebook.cells = [cell for cell in notebook.cells if cell.source is not None]
    return notebook


def hand_in(course, student, notebook, name="homework.ipynb"):
    folder = course / "submitted" / student / "boggle"
    folder.mkdir(parents=True, exist_ok=True)
    text = notebook if isinstance(notebook, str) else nbformat.writes(notebook)
    (folder / name).write_text(text, encoding="utf-8")


def grades(course, status=0):
    """Grade all, and give each student's score, or the note if they have none."""
    nbgrader(course, "autograde", "boggle", status=status)
    nbgrader(course, "export")
    with (course / "grades.csv").open(encoding="utf-8") as file:
        return {
            row["student_id"]: float(row["score"]) if row["score"] else row["note"]
            for row in csv.DictReader(file)
        }
