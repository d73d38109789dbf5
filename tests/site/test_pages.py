"""The pages to read, with no Python behind them."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

NOTEBOOKS = sorted(Path(__file__).parents[2].glob("notebooks/*.ipynb"))
ONLY_TO_RUN = ["progress", "review", "worksheets"]
LESSONS = [path for path in NOTEBOOKS if path.stem not in ONLY_TO_RUN]
# Between them these have every kind of content, and an audit takes seconds.
AUDITED = ["index", "00_start_here", "06_tries"]
NOT_IN_LITE = r"[Ii]nterrupt|boggle-edu lab"


def broken_links(page, address):
    links = page.evaluate("[...new Set([...document.links].map(a => a.href))]")
    ours = [link for link in links if link.startswith(address)]
    return [link for link in ours if not page.request.head(link).ok]


def stored_players(path):
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    texts = ["".join(each.get("data", {}).get("text/plain", "")) for each in outputs]
    return sum(text.startswith("<Player") for text in texts)


def visit(page, address, name, colours="light", width=1366):
    """Open a page, and give its players once all of them have been drawn."""
    page.emulate_media(color_scheme=colours)
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(f"{address}{name}.html")
    expect(page.locator("[data-widget]:empty")).to_have_count(0)
    return page.locator(".boggle-player").all()


def test_the_index_leads_to_every_notebook(page, address):
    visit(page, address, "index")
    parts = ["The course", "Trees", "Going faster", "Beyond the board", "Tools"]
    expect(page.locator("main > h2")).to_have_text([*parts, "Slides for a lecturer"])
    assert broken_links(page, address) == []
    for path in NOTEBOOKS:
        expect(page.locator(f"li > a[href$='?path={path.name}']")).to_be_visible()
    for path in LESSONS:
        expect(page.locator(f"li a[href='{path.stem}.html']")).to_be_visible()


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_works_on_a_phone_and_leads_on(page, address, path):
    players = visit(page, address, path.stem, width=375)
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert broken_links(page, address) == []
    expect(page.locator("footer [rel=next]")).to_contain_text("Next: ")
    prose = "\n".join(page.locator(".site-prose").all_text_contents())
    assert re.findall(rf"{NOT_IN_LITE}|Shift\+Enter|\b(?:Run|Kernel) >", prose) == []
    assert len(players) >= stored_players(path)
    for player in players:
        # In predict mode an arrow must not play the answer, so leave that first.
        for predict in player.get_by_role("button", name="Predict", pressed=True).all():
            predict.click()
        slider = player.get_by_role("slider", name="Step")
        slider.fill("0")
        at_the_start = player.inner_text()
        slider.press("ArrowRight")
        expect(slider).not_to_have_value("0")
        expect(player).not_to_have_text(at_the_start, use_inner_text=True)


@pytest.mark.parametrize("name", AUDITED)
def test_a_page_is_open_to_everyone(page, address, name, serious_violations):
    for colours, width in [("light", 1366), ("dark", 375)]:
        visit(page, address, name, colours, width)
        assert serious_violations(page, "html") == []


def test_a_quiz_is_answered_by_keyboard(page, address):
    visit(page, address, "02_depth_first")
    question = page.locator(".quiz-question").first
    question.get_by_role("button").first.focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator(".quiz").get_by_role("status")).to_contain_text("1 of 4")


def test_the_game_can_be_played_on_the_first_page(page, address):
    visit(page, address, "00_start_here")
    page.get_by_label("Your word").fill("rest")
    page.get_by_label("Your word").press("Enter")
    expect(page.locator(".game-status")).to_contain_text("REST: 1 point.")
    page.get_by_role("button", name="Finish").click()
    expect(page.get_by_text("Show how a search")).to_be_hidden()
    tiles = page.locator(".game-tile")
    letters = tiles.all_text_contents()
    page.get_by_role("button", name="Start again").click()
    expect(page.locator(".game-score")).to_have_text("0 points 0 words")
    expect(tiles).to_have_text(letters)
    page.get_by_role("button", name="New game").click()
    expect(tiles).not_to_have_text(letters)
    page.get_by_role("button", name="Finish").click()
    expect(page.get_by_role("toolbar", name="Missed")).to_be_visible()


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_instructions_in_jupyterlite_speak_only_of_what_is_there(page, address, path):
    lesson = page.request.get(f"{address}lite/files/{path.name}").json()
    texts = [c["source"] for c in lesson["cells"] if c["cell_type"] == "markdown"]
    assert re.findall(NOT_IN_LITE, "\n".join(texts)) == []
