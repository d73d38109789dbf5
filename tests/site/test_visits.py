"""Arriving at JupyterLite, leaving it and coming back."""

import re

import pytest
from playwright.sync_api import expect

from browser.driver import PATIENCE
from tab import NOTEBOOK, Tab

PLAYER = """from boggle_edu import Board, Player, word_steps
Player(word_steps(Board(["at"]), "at"), step=1)"""
# Takes the lock under which a tab saves, until `release()`.
HOLD_SAVES = """() => new Promise((held) => navigator.locks.request(
    `boggle-edu: ${location.pathname} shared.ipynb`,
    () => new Promise((release) => held(void (window.release = release))),
))"""


def editor(tab):
    return tab.page.locator(".jp-CodeCell .cm-content").first


def type_more(tab, text):
    editor(tab).click()
    tab.page.keyboard.press("Control+End")
    tab.page.keyboard.type(text)


@pytest.fixture
def other(page, address):
    tab = Tab(page.context.new_page(), address)
    yield tab
    tab.page.close()


def test_a_phone_is_told_of_the_loading_and_gets_the_whole_width(address, other):
    page = other.page
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(address)
    page.add_init_script("""
        window.said = new Set();
        new MutationObserver(() => {
            said.add(document.querySelector("#site-loading")?.textContent);
        }).observe(document, { subtree: true, childList: true });
    """)
    page.get_by_role("link", name="Start the first lesson").click()
    other.wait_for_python()
    said = page.evaluate("[...said].join()")
    assert re.findall(r"Step (\d) of 3", said) == ["1", "2", "3"]
    heading = page.get_by_role("heading", name="Start here")
    assert heading.bounding_box()["width"] > 320


def test_a_download_that_fails_is_reported(page, address, other):
    page.context.route(
        "**/packages-course.zip.zlib", lambda route: route.abort(), times=1
    )
    other.page.goto(f"{address}lite/notebooks/index.html?path=01_board.ipynb")
    notice = other.page.locator("#site-loading")
    expect(notice).to_contain_text("Reload to try again", timeout=PATIENCE)


def test_work_is_saved_unasked_and_comes_back_as_pictures(page, address):
    tab = Tab(page, address).open_own("mine.ipynb", PLAYER)
    type_more(tab, "  # my answer")
    assert tab.run_all() == []
    tab.wait_until_stored("mine.ipynb", "<Player")
    page.reload()
    expect(editor(tab)).to_contain_text("# my answer")
    expect(page.locator(".jp-OutputArea img").first).to_be_visible()
    assert tab.wait_for_python().run_all() == []
    expect(page.get_by_role("slider", name="Step")).to_have_value("1")


def test_a_lesson_saved_with_an_earlier_release_opens(page, address):
    tab = Tab(page, address).open_own("08_boggle_blitz.ipynb", "# mine")
    expect(editor(tab)).to_have_text("# mine")
    listed = tab.run(
        "import pathlib; pathlib.Path('08_boggle_blitz.ipynb').read_text()"
    )
    expect(listed).to_contain_text('"cells"')
    # Deleting the saved copy brings back the site's own lesson.
    tab.wait_until_stored("08_boggle_blitz.ipynb", "execute_result")
    page.evaluate(f"jupyterapp.serviceManager.contents.delete({NOTEBOOK}.context.path)")
    page.reload()
    expect(page.get_by_role("heading", name="Boggle Blitz").first).to_be_visible()


def test_two_tabs_keep_each_others_work_and_their_own_place(page, address, other):
    cells = ["# top", *["pass\n" * 20] * 5, "# end"]
    tab = Tab(page, address).open_own("shared.ipynb", *cells)
    other.open("shared.ipynb")
    page.evaluate(f"{NOTEBOOK}.content.scrollToItem(6)")
    last = page.locator(".jp-CodeCell .cm-content", has_text="# end")
    last.click()
    place = last.bounding_box()["y"]

    # Each types before it has heard from the other.
    page.keyboard.type(" one")
    type_more(other, " two")
    for text in ["# top two", "# end one"]:
        for each in (tab, other):
            each.page.wait_for_function(
                f"{NOTEBOOK}.model.toString().includes({text!r})"
            )
    page.keyboard.type(" three")
    page.keyboard.press("Control+s")
    expect(last).to_have_text("# end one three")
    assert last.bounding_box()["y"] == place
    for text in ["# top two", "# end one three"]:
        tab.wait_until_stored("shared.ipynb", text)
    for each in (tab, other):
        expect(each.page.locator(".jp-Dialog")).to_have_count(0)

    other.page.evaluate(f"{NOTEBOOK}.model.sharedModel.deleteCell(1)")
    page.wait_for_function(f"{NOTEBOOK}.model.cells.length === {len(cells) - 1}")

    # Changes to one cell cannot both be kept, so Jupyter asks.
    page.evaluate(HOLD_SAVES)
    for each, text in [(tab, "# left"), (other, "# right")]:
        each.page.evaluate(f"{NOTEBOOK}.model.sharedModel.cells[0].setSource({text!r})")
        each.page.wait_for_timeout(1000)
    page.evaluate("release()")
    expect(other.page.locator(".jp-Dialog")).to_contain_text("File Changed")
    tab.wait_until_stored("shared.ipynb", "# left")


def test_an_exercise_opens_from_its_page_ready_to_run(page, address):
    page.goto(f"{address}03_backtracking.html")
    page.get_by_role("link", name="Do this exercise").nth(1).click()
    Tab(page, address).wait_for_python()
    cell = page.locator(".jp-Cell.jp-mod-active")
    expect(cell).to_contain_text(f'check("{page.url.partition("exercise=")[2]}"')
    expect(cell.locator(".cm-line").first).to_be_in_viewport()
    expect(cell.locator(".cm-lineNumbers")).to_be_visible()
    page.keyboard.press("Control+Enter")
    expect(cell.locator(".boggle-report")).to_be_visible(timeout=PATIENCE)

    page.get_by_role("link", name="All lessons").click()
    expect(page.get_by_role("heading", name="The course")).to_be_in_viewport()


def test_a_link_in_a_lesson_opens_the_next_one(page, address):
    Tab(page, address).open("01_board.ipynb")
    page.evaluate(f"{NOTEBOOK}.content.scrollToItem(1000)")
    with page.context.expect_page() as opened:
        page.locator("a[href*='02_depth_first']").last.click()
    expect(
        opened.value.get_by_role("heading", name="Depth-first").first
    ).to_be_visible()
    opened.value.close()


def test_a_link_whose_address_is_a_large_file_downloads_it(page, address):
    """A class set of worksheets is such a link."""
    link = """f'<a download="set.txt" href="data:,{"a" * 10**6}">Download</a>'"""
    tab = Tab(page, address).open_own("mine.ipynb", "")
    output = tab.run(f"import ipywidgets\nipywidgets.HTML({link})")
    with page.expect_download() as saved:
        output.get_by_role("link").click(timeout=PATIENCE / 4)
    assert saved.value.path().stat().st_size == 10**6
