"""The progress page reads saved notebooks, and nothing else."""

import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from boggle_edu import InputError, check
from boggle_edu.course.progress import progress
from boggle_edu.course.sources import load, starter, worked
from boggle_edu.lab import lessons_folder


def checked(name, source):
    """A cell as Jupyter saves it, once it has been run."""
    report = repr(check(name, load(source, name)))
    output = new_output("execute_result", {"text/plain": report})
    return new_code_cell(f'{source}\ncheck("{name}", {name})', outputs=[output])


def save(file, *cells):
    nbformat.write(new_notebook(cells=list(cells)), file)


def test_the_lessons_as_shipped_have_every_exercise_and_no_pass():
    found = progress(lessons_folder())
    assert (sorted(found.lessons), found.passed) == (list(range(15)), set())
    for lesson in found.lessons.values():
        cells = nbformat.read(lessons_folder() / lesson.file, as_version=4).cells
        tags = [tag for cell in cells for tag in cell.metadata.get("tags", [])]
        assert len(lesson.exercises) == tags.count("exercise")


def test_only_a_saved_pass_earns_a_tick(tmp_path):
    save(
        tmp_path / "01_board.ipynb",
        new_markdown_cell("# 1. The <b>board"),
        checked("spell", worked("spell")),
        checked("on_board", starter("on_board")),
        new_code_cell(f'{worked("neighbours")}\ncheck("neighbours", neighbours)'),
    )
    before = set(tmp_path.iterdir())
    found = progress(tmp_path)
    assert repr(found) == "The course: 1 of 3 exercises passed."
    html = found._repr_html_()
    assert "✓&nbsp;spell" in html
    assert "○&nbsp;on_board" in html
    assert '<a href="01_board.ipynb">1. The &lt;b&gt;board</a>' in html
    assert set(tmp_path.iterdir()) == before


def test_a_pass_counts_in_any_notebook_of_the_folder(tmp_path):
    shutil.copy(lessons_folder() / "01_board.ipynb", tmp_path)
    save(tmp_path / "01_board-Copy1.ipynb", checked("spell", worked("spell")))
    save(tmp_path / "mine.ipynb", checked("prefixes", worked("prefixes")))
    found = progress(tmp_path)
    assert found.lessons[1].file == "01_board.ipynb"
    assert repr(found) == "The course: 1 of 4 exercises passed.\nAlso passed: prefixes."


@pytest.mark.parametrize("content", [b"", b'{"cells": [', b"[]", b'{"cells": [1]}'])
def test_a_damaged_notebook_is_named(tmp_path, content):
    (tmp_path / "02_depth_first.ipynb").write_bytes(content)
    assert "02_depth_first.ipynb could not be read" in repr(progress(tmp_path))


def test_the_wrong_folder_is_said_to_be_so(tmp_path):
    assert "no lessons in this folder" in repr(progress(tmp_path))
    with pytest.raises(InputError, match="no folder"):
        progress(tmp_path / "absent")
