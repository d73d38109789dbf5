"""Learners keep their copies, so the first release's lessons must run on this one.

released/lessons.zip holds the notebooks of commit 69bf8b0, as they were shipped.
"""

from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest
from nbclient import NotebookClient

LESSONS = ZipFile(Path(__file__).with_name("lessons.zip"))
OUR_OWN_CALLS = 'measure("find_words"'  # counts the calls inside the package's solver


def results(cell):
    """What a cell prints and gives as plain values, and each report's verdict."""
    printed = "".join(each.get("text", "") for each in cell.outputs)
    shown = [each.data for each in cell.outputs if "data" in each]
    texts = [data.get("text/plain", "") for data in shown]
    if "check(" in cell.source:
        return printed, ["not attempted" in t or ": passed" in t for t in texts]
    values = [data["text/plain"] for data in shown if set(data) == {"text/plain"}]
    return printed, values


@pytest.mark.parametrize("name", LESSONS.namelist())
def test_a_released_lesson_runs_and_gives_the_same_results(name, tmp_path):
    stored, rerun = (nbformat.reads(LESSONS.read(name).decode(), 4) for _ in range(2))
    NotebookClient(rerun, resources={"metadata": {"path": tmp_path}}).execute()
    for before, after in zip(stored.cells, rerun.cells, strict=True):
        tags = before.metadata.get("tags", [])
        varies = "nbval-ignore-output" in tags or OUR_OWN_CALLS in before.source
        if before.cell_type == "code" and not varies:
            assert results(after) == results(before), before.source
