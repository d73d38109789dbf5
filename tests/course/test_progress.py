"""The log, the progress page and the review."""

import inspect
import re
import shutil
import sys
from datetime import date, timedelta
from html import unescape

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from boggle_edu import Exercise, InputError, check, quiz
from boggle_edu.course.progress import progress
from boggle_edu.course.progress.log import LOG, Entry, add_to_log, read_log
from boggle_edu.course.review import SOLVERS, review, solver_to_write
from boggle_edu.course.sources import load, starter, worked
from boggle_edu.lab import lessons_folder


def spell(grid, path):
    return "".join(grid[row][column] for row, column in path)


def showing(report, source):
    """A cell as Jupyter saves it, once it has been run."""
    forms, metadata = report._repr_mimebundle_()
    output = new_output("execute_result", forms, metadata=metadata)
    return new_code_cell(source, outputs=[output])


def save(file, *cells):
    nbformat.write(new_notebook(cells=list(cells)), file)


def passes(folder, *names, **options):
    add_to_log(folder, [Entry("exercise", name, **options) for name in names])


def answers(folder, *names, is_right=True):
    add_to_log(folder, [Entry("question", name, is_right) for name in names])


def text_of(shown):
    return unescape(re.sub("<.*?>", "", shown.html())).replace("\xa0", " ")


@pytest.fixture
def folder(tmp_path):
    """Five lessons, each with two exercises, a quiz and an extra exercise."""
    for number in (1, 2, 3, 7, 8):
        code = f'check("a{number}", f)\ncheck("b{number}", f)\nquiz({number})'
        cells = new_markdown_cell(f"# <Lesson {number}>"), new_code_cell(code)
        extra = new_code_cell(f'check("c{number}", f)', metadata={"tags": ["extra"]})
        save(tmp_path / f"{number:02}_lesson.ipynb", *cells, extra)
    save(tmp_path / "progress.ipynb")
    return tmp_path


@pytest.fixture(params=["ipykernel", "pyodide_kernel"])
def live(request, folder, monkeypatch):
    """`folder`, as a kernel of JupyterLab or of JupyterLite would find it."""
    monkeypatch.chdir(folder)
    monkeypatch.setitem(sys.modules, request.param, sys.modules.get(request.param))
    if request.param == "ipykernel":
        monkeypatch.setenv("JPY_SESSION_NAME", "01_lesson.ipynb")
    return folder


def test_the_lessons_as_shipped_have_every_exercise_and_no_pass():
    standing = progress(lessons_folder()).standing
    assert standing.passed == set()
    assert len(standing.lessons) == len(list(lessons_folder().glob("[01]*.ipynb")))
    for lesson in standing.lessons.values():
        cells = nbformat.read(lessons_folder() / lesson.file, as_version=4).cells
        tags = [tag for cell in cells for tag in cell.metadata.get("tags", [])]
        assert len(lesson.exercises) == tags.count("exercise")


def test_a_pass_is_logged_once_and_outlasts_a_failure(live):
    assert check("spell", spell)
    assert check("spell", spell)
    assert not check("spell", lambda grid, path: "")
    assert not check("on_board", lambda grid, cell: True)
    assert read_log(live).entries == [Entry("exercise", "spell")]


def test_another_exercise_of_the_same_name_earns_no_tick(live):
    report = check(Exercise(spell, [(["a"], [(0, 0)]), (["b"], [])]), spell)
    assert report.passed
    save(live / "mine.ipynb", showing(report, 'check(mine, f)  # check("spell", f)'))
    assert progress().standing.passed == set()


def test_a_first_choice_is_logged(live):
    quiz(2)._answers = [{"place": 1, "name": "stack", "is_right": False}]
    assert read_log(live).entries == [Entry("question", "stack", is_right=False)]


def test_nothing_is_written_away_from_the_lessons(live):
    (live / "progress.ipynb").unlink()
    assert check("spell", spell)
    assert not (live / LOG).exists()


def test_nothing_is_written_when_a_program_runs_a_notebook(folder, monkeypatch):
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    source = f"{inspect.getsource(spell)}\nassert check('spell', spell)"
    cells = [new_code_cell("from boggle_edu import check"), new_code_cell(source)]
    before = set(folder.iterdir())
    resources = {"metadata": {"path": folder}}
    NotebookClient(new_notebook(cells=cells), resources=resources).execute()
    assert set(folder.iterdir()) == before


def test_a_pass_saved_where_no_log_is_kept_counts_too(tmp_path):
    shutil.copy(lessons_folder() / "01_board.ipynb", tmp_path)
    failing = check("on_board", load(starter("on_board"), "on_board"))
    cells = showing(check("spell", spell), "report"), showing(failing, "report")
    save(tmp_path / "01_board-Copy1.ipynb", *cells)
    standing = progress(tmp_path).standing
    assert (standing.passed, standing.lessons[1].file) == ({"spell"}, "01_board.ipynb")
    assert not (tmp_path / LOG).exists()


def test_the_page_ticks_links_and_counts(folder):
    passes(folder, "a1", "c1", "other")
    answers(folder, "neighbours")
    answers(folder, "no-tile-twice", is_right=False)
    page = progress(folder)
    assert repr(page) == "The course: 1 of 10 exercises passed.\nAlso passed: other."
    assert '<a href="01_lesson.ipynb">&lt;Lesson 1&gt;</a>' in page.html()
    assert re.search(
        r"✓ a1\s+○ b1\s+quiz: 1 right, 1 missed\s+Extra:\s+✓ c1", text_of(page)
    )


def test_a_saved_page_holds_no_count_that_could_go_stale(folder):
    forms, _ = progress(folder)._repr_mimebundle_()
    assert " of " not in forms["text/html"] + forms["text/plain"]
    for name in ("progress", "review"):
        cells = nbformat.read(lessons_folder() / f"{name}.ipynb", 4).cells
        outputs = [each.data for cell in cells for each in cell.get("outputs", [])]
        assert {each["text/html"] for each in outputs} == {forms["text/html"]}


def test_what_to_do_next(folder):
    assert "Next: start <Lesson 1>." in text_of(progress(folder))
    passes(folder, "a1", "a2", day=str(date.today() - timedelta(days=7)))
    assert "finish <Lesson 2> (b2, the quiz)." in text_of(progress(folder))
    assert "It has been 7 days" in text_of(progress(folder))
    passes(folder, "b2")
    answers(folder, "stack", is_right=False)
    assert "start <Lesson 3>.Take the review" in text_of(progress(folder))
    passes(folder, "a3", "b3", "a7", "b7", "a8", "b8")
    answers(folder, "stack", "one-more-move", "order-of-finds", "tallest-stack")
    assert "finish <Lesson 1> (b1, the quiz).The course" in text_of(progress(folder))
    passes(folder, "b1")
    answers(folder, "neighbours")
    assert "you have done every lesson" in text_of(progress(folder))


@pytest.mark.parametrize("content", [b"", b'{"cells": [', b"[]", b'{"cells": [1]}'])
def test_a_damaged_notebook_is_named(tmp_path, content):
    (tmp_path / "02_depth_first.ipynb").write_bytes(content)
    assert "02_depth_first.ipynb could not be read" in repr(progress(tmp_path))


@pytest.mark.parametrize("line", [b'{"kind": "exer', b"[]", b"\xff", b'{"day": "x"}'])
def test_a_damaged_line_costs_only_itself(folder, line):
    passes(folder, "a1")
    (folder / LOG).write_bytes((folder / LOG).read_bytes() + line)
    passes(folder, "b1")
    assert progress(folder).standing.passed == {"a1", "b1"}
    assert f"Line 2 of {LOG} could not be read" in repr(progress(folder))


def test_a_log_that_cannot_be_written_does_not_stop_a_check(live, capsys):
    (live / LOG).mkdir()
    assert check("spell", spell)
    assert "could not be saved" in capsys.readouterr().err
    assert f"{LOG} could not be read" in repr(progress())


def test_a_log_that_an_editor_has_saved_reads_the_same(folder):
    passes(folder, "a1", "b1")
    text = (folder / LOG).read_text(encoding="utf-8")
    (folder / LOG).write_text(text + "\n", encoding="utf-8-sig", newline="\r\n")
    assert repr(progress(folder)) == "The course: 2 of 10 exercises passed."


def test_the_wrong_folder_is_said_to_be_so(tmp_path):
    assert "no lessons in this folder" in repr(progress(tmp_path))
    with pytest.raises(InputError, match="no folder"):
        progress(tmp_path / "absent")


def test_the_review_asks_the_missed_and_then_the_oldest(folder):
    assert "nothing to review" in text_of(review(folder))
    passes(folder, "a3", "a1")
    answers(folder, "stack")
    answers(folder, "undo-in-a-fill", "print-after-the-call", is_right=False)
    answers(folder, "undo-in-a-fill", "neighbours")
    asked = review(folder).questions
    assert asked[0].name == "print-after-the-call"
    assert [question.lesson for question in asked] == [2, 2, 3, 1, 2, 3]
    assert not {"stack", "undo-in-a-fill", "neighbours"} & {each.name for each in asked}


def test_the_solver_to_write_is_one_that_was_taught_and_takes_turns(folder):
    assert "after lesson 2" in text_of(solver_to_write(folder))
    passes(folder, "a2")
    assert "def count_regions(grid)" in text_of(solver_to_write(folder))
    passes(folder, "a3", "a7", "a8", "find_words")
    assert "def increasing_words(grid)" in text_of(solver_to_write(folder))
    passes(folder, "increasing_words")
    assert "def find_words(grid, words)" in text_of(solver_to_write(folder))


@pytest.mark.parametrize("solver", SOLVERS, ids=lambda solver: solver.exercise)
def test_each_solver_is_an_exercise_with_those_parameters(solver):
    assert f"def {solver.exercise}({solver.parameters}):" in worked(solver.exercise)


def test_quizzes_that_were_put_off_are_advised_in_order(folder):
    passes(folder, "a1", "b1", "a2", "b2", "a3")
    assert "finish <Lesson 3> (b3, the quiz)." in text_of(progress(folder))
    passes(folder, "b3")
    assert "finish <Lesson 1> (the quiz)." in text_of(progress(folder))
    answers(folder, "neighbours")
    assert "finish <Lesson 2> (the quiz)." in text_of(progress(folder))
