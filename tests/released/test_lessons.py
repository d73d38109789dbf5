"""Learners keep their lessons and their progress, so each release's must work here.

Format 1 is commit 69bf8b0 and format 2 is 0c3800a. lessons-N.zip holds the copies that
a release made, and progress-N.zip the exercises of lesson 1 as it ran and stored them.
To keep them small, their HTML outputs are emptied.
"""

from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest
from nbclient import NotebookClient

from boggle_edu.course.progress import progress
from boggle_edu.lab import copy_lessons

FORMATS = [1, 2]
OUR_OWN_CALLS = 'measure("find_words"'  # counts the calls inside the package's solver


def stored(kind, version):
    return ZipFile(Path(__file__).with_name(f"{kind}-{version}.zip"))


@pytest.mark.parametrize("version", FORMATS)
def test_stored_lessons_are_kept_as_they_are_and_new_ones_added(version, tmp_path):
    lessons = stored("lessons", version)
    lessons.extractall(tmp_path)
    added = copy_lessons(tmp_path)
    assert "review.ipynb" in added
    assert {file.name for file in tmp_path.iterdir()} == {*added, *lessons.namelist()}
    for name in lessons.namelist():
        assert (tmp_path / name).read_bytes() == lessons.read(name)
    standing = progress(tmp_path).standing
    assert (standing.warnings, standing.passed) == ([], set())
    assert "spell" in standing.lessons[1].exercises


@pytest.mark.parametrize("version", FORMATS)
def test_stored_passes_carry_over_and_outlast_their_outputs(version, tmp_path):
    """Format 2 also has a pass of the learner's own exercise, named `neighbours`."""
    stored("progress", version).extractall(tmp_path)
    assert progress(tmp_path).standing.passed == {"spell", "prefixes"}
    copy_lessons(tmp_path)  # as `boggle-edu lab` does
    (tmp_path / "01_board.ipynb").unlink()
    assert progress(tmp_path).standing.passed == {"spell", "prefixes"}


def results(cell):
    """What a cell prints and gives as plain values, or for a check, if it passed."""
    shown = [each.data for each in cell.outputs if "data" in each]
    if "check(" in cell.source:
        return [": passed" in data["text/plain"] for data in shown]
    printed = "".join(each.get("text", "") for each in cell.outputs)
    return printed, [data["text/plain"] for data in shown if len(data) == 1]


def every_lesson():
    """One lesson of each format is run quickly, and all the others are slow."""
    for version in FORMATS:
        for name in stored("lessons", version).namelist():
            marks = [] if name.startswith("00") else [pytest.mark.slow]
            yield pytest.param(version, name, marks=marks)


@pytest.mark.parametrize(("version", "name"), list(every_lesson()))
def test_a_stored_lesson_runs_and_gives_the_same_results(version, name, tmp_path):
    text = stored("lessons", version).read(name).decode()
    original, rerun = nbformat.reads(text, 4), nbformat.reads(text, 4)
    NotebookClient(rerun, resources={"metadata": {"path": tmp_path}}).execute()
    for before, after in zip(original.cells, rerun.cells, strict=True):
        varies = "nbval-ignore-output" in before.metadata.get("tags", [])
        varies |= OUR_OWN_CALLS in before.source
        if before.cell_type == "code" and not varies:
            assert results(after) == results(before), before.source
