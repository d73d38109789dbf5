import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from boggle_edu.classroom.worksheets.boards import make_worksheets
from boggle_edu.classroom.worksheets.page import printable_page

OVERFLOWING = """[...document.querySelectorAll("section")]
    .filter((s) => s.scrollHeight > s.clientHeight || s.scrollWidth > s.clientWidth)
    .length"""
APART_FROM_ITS_LINE = """[...document.querySelectorAll(".word")].filter((word) => {
    const [text, line] = [...word.children].map((each) => each.getBoundingClientRect());
    return Math.abs(text.bottom - line.bottom) > 2 || line.width < 100;
}).length"""
LONG_LIST = [first + rest for first in "bcdmnt" for rest in ("all", "eal", "ine", "y")]
YEAR_SIX = """accommodate accompany according achieve aggressive amateur ancient
apparent appreciate attached available average awkward bargain bruise category
cemetery committee communicate community""".split()  # noqa: SIM905


@pytest.mark.parametrize(
    ("endings", "words"),
    [
        ("at", []),
        ("at en ig op", ["accommodation"]),
        ("at ab an ap ad ar am ag", []),
        ("", LONG_LIST),
        ("", YEAR_SIX),
        ("at en ig op ug", LONG_LIST[:9]),
        ("at en ig op", ["Wednesday", "ice cream", "Mediterranean", "mother-in-law"]),
    ],
)
def test_each_sheet_and_each_key_prints_on_one_page(page, endings, words):
    page.set_content(printable_page(make_worksheets(endings, words, count=2, seed=1)))
    page.emulate_media(media="print")
    assert page.evaluate(OVERFLOWING) == 0
    assert page.evaluate(APART_FROM_ITS_LINE) == 0
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 4


def test_a_teachers_words_stay_text(page, serious_violations):
    words = ["<img>", 'a"&lt', "</td>"]
    page.set_content(printable_page(make_worksheets("", words, seed=1)))
    assert page.locator(".word h2").all_inner_texts() == words
    assert page.locator("figcaption").all_inner_texts() == words
    assert page.locator("img").count() == 0
    assert serious_violations(page, "main") == []


def test_the_teachers_notebook(lab):
    lab.open("worksheets.ipynb")
    lab.run_all()
    form = lab.page.locator(".jp-Cell-outputArea")
    preview = form.frame_locator("iframe")
    expect(preview.locator(".family h2")).to_have_text(["-at", "-ab"])

    form.get_by_label("Your own words").fill("Oak Class\n1. don't\n2. ice cream")
    form.get_by_role("button", name="Make worksheet").click()
    expect(preview.locator("h2")).to_have_text(["don't", "ice cream"])
    form.get_by_role("button", name="Play on screen").click()
    expect(form.locator(".game-target")).to_have_text("don't")
    for _ in "dont":
        form.get_by_role("button", name="Help me").click()
    form.get_by_role("button", name="Next word").click()
    expect(form.locator(".game-target")).to_have_text("ice cream")

    form.get_by_label("Word families").fill("<b>")
    form.get_by_role("button", name="Make worksheet").click()
    expect(form.locator(".game-status")).to_have_count(0)  # It is a status too.
    expect(form.get_by_role("status")).to_contain_text("Could not fit -<b>")
    expect(form.get_by_label("Word families")).to_have_value("<b>")
    expect(form.locator("iframe")).to_have_count(0)

    form.get_by_label("Word families").fill("ug")
    form.get_by_label("Your own words").fill("Week 3:\n1. go\n2. Mrs.")
    form.get_by_role("button", name="Make worksheet").click()
    expect(preview.locator("h2")).to_have_text(["-ug", "go", "Mrs"])
    expect(form.get_by_role("status")).to_contain_text("Left out: 'Week 3:'")
    sheets = make_worksheets("ug", ["go", "Mrs"], seed=1)
    with lab.page.expect_download() as download:
        form.get_by_role("link", name="Download").click()
    saved = Path(download.value.path()).read_text(encoding="utf-8")
    assert saved == printable_page(sheets)

    preview.locator("body").evaluate("(b) => { window.print = () => b.id = 'sent' }")
    form.get_by_role("button", name="Print").click()
    expect(preview.locator("#sent")).to_have_count(1)

    form.get_by_role("button", name="Play on screen").click()
    expect(form.locator(".boggle").first).to_contain_text(sheets[0].words[0])
