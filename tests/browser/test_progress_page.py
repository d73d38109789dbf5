"""A learner's sitting in JupyterLab: a pass, a quiz, a slip, the progress, a review."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import expect

from boggle_edu import quiz
from boggle_edu.course.progress.log import LOG, read_log
from boggle_edu.course.sources import worked


def test_a_pass_outlasts_an_error_and_a_missed_question_comes_back(lab):
    (lab.folder / LOG).unlink(missing_ok=True)
    page, file = lab.page, lab.folder / "01_board_solved.ipynb"
    lesson = nbformat.read(lab.folder / "01_board.ipynb", as_version=4)
    lesson.cells = [
        new_markdown_cell("# Mine"),
        new_code_cell("from boggle_edu import Board, check, quiz\nBoard(['ab', 'cd'])"),
        new_code_cell(f'{worked("spell")}\ncheck("spell", spell)'),
        new_code_cell("quiz(1)"),
    ]
    nbformat.write(lesson, file)
    lab.open(file.name)
    lab.run_all()
    expect(page.locator(".jp-CodeCell .cm-lineNumbers").first).to_be_visible()

    # As commands, these letters would add, copy, cut and convert cells.
    question = quiz(1).questions[0]
    page.get_by_text("This code looks one row up").click()
    page.keyboard.press("abcd"[question.choices.index(question.wrong[0])])
    page.keyboard.type("abcdxm")
    expect(page.get_by_text("1 of 4 answered, 0 right")).to_be_visible()
    expect(page.locator(".jp-CodeCell")).to_have_count(3)
    while len(read_log(lab.folder).entries) < 2:
        page.wait_for_timeout(100)

    cell = "jupyterapp.shell.currentWidget.content.model.cells.get(1).sharedModel"
    page.evaluate(f"{cell}.setSource({cell}.getSource().replace('cd', 'c'))")
    lab.run_all()
    error = page.locator("[data-mime-type='application/vnd.jupyter.stderr']")
    expect(error).to_contain_text("InputError: ")
    assert len(error.inner_text().strip().splitlines()) == 1
    # Run All clears the later cells only if they were queued before the error came.
    lab.command("notebook:clear-all-cell-outputs")
    lab.command("docmanager:save")
    assert "passed" not in file.read_text(encoding="utf-8")

    lab.open("review.ipynb")
    lab.run_all()
    expect(page.locator(".quiz-question").first).to_contain_text("looks one row up")

    lab.open("progress.ipynb")
    lab.run_all()
    row = page.locator("tr", has_text="1. The board is a graph")
    expect(row).to_contain_text("✓ spell")
    expect(row).to_contain_text("○ on_board")
    lab.command("docmanager:save")
    assert "spell" not in (lab.folder / "progress.ipynb").read_text(encoding="utf-8")
    row.get_by_role("link").click()
    expect(page.get_by_role("heading", name="Cells and tiles")).to_be_visible()
