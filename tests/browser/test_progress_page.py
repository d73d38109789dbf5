"""From a solved exercise to its tick, through Jupyter's own saving."""

import nbformat
from playwright.sync_api import expect

from boggle_edu.course.sources import worked


def test_a_saved_pass_is_ticked_and_links_to_its_lesson(lab):
    lesson = nbformat.read(lab.folder / "01_board.ipynb", as_version=4)
    (cell,) = (cell for cell in lesson.cells if 'check("spell"' in cell.source)
    cell.source = f'{worked("spell")}\ncheck("spell", spell)'
    nbformat.write(lesson, lab.folder / "01_board_solved.ipynb")
    lab.open("01_board_solved.ipynb")
    lab.run_all()
    lab.page.get_by_text("spell: passed all").wait_for()
    lab.command("docmanager:save")

    lab.open("progress.ipynb")
    lab.run_all()
    row = lab.page.locator("tr", has_text="1. The board is a graph")
    expect(row).to_contain_text("✓ spell")
    expect(row).to_contain_text("○ on_board")
    row.get_by_role("link").click()
    expect(lab.page.get_by_role("heading", name="Cells and tiles")).to_be_visible()
