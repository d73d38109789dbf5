"""The quiz on a page with no kernel, and the exam on paper."""

import re

import pytest
from playwright.sync_api import expect

from boggle_edu import quiz
from boggle_edu.classroom.exam import TOPICS, make_papers, printable_page
from boggle_edu.course.questions.widget import SPARES
from boggle_edu.display.web.assets import web_page
from boggle_edu.display.web.embedding import widget_element, widget_script


def letter(question, choice):
    return "abcd"[question.choices.index(choice)]


@pytest.fixture
def shown(page, tmp_path):
    """Lesson 2's quiz, in a plain page."""
    shown = quiz(2)
    traits = shown.get_state(["_title", "_places", "_answers"])
    body = widget_script("boggle-quiz", str(shown._esm), str(shown._css))
    body += widget_element("boggle-quiz", traits)
    (tmp_path / "quiz.html").write_text(web_page("Quiz", body), encoding="utf-8")
    page.goto((tmp_path / "quiz.html").as_uri())
    page.get_by_role("status").wait_for()
    return shown


def test_a_wrong_choice_gets_its_own_reply_and_another_try(
    page, shown, serious_violations
):
    question, first = shown.questions[0], page.locator(".quiz-question").first
    page.keyboard.press("Tab")
    page.keyboard.press(letter(question, question.wrong[1]))
    expect(first).to_contain_text("No. The calls do not share one n.")
    expect(first).not_to_contain_text("Each call waits")
    first.get_by_role("button", name="1 2 3").dblclick()
    expect(first).to_contain_text("Right. Each call waits")
    expect(page.get_by_role("status")).to_have_text(
        "1 of 4 answered, 0 right at the first try."
    )
    assert serious_violations(page, ".quiz") == []


def test_arrows_and_enter_choose_and_a_trace_has_spares(page, shown):
    trace, seen = page.locator(".quiz-question").nth(1), set()
    for turn, question in enumerate(shown._places[1]):
        seen.add(trace.inner_html())
        trace.get_by_role("button").first.focus()
        for _ in range([each["isRight"] for each in question["choices"]].index(True)):
            page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        expect(trace).to_contain_text("Right.")
        if turn < SPARES:
            trace.get_by_role("button", name="Try another").press("Enter")
    assert len(seen) == SPARES + 1
    expect(trace.get_by_role("button", name="Try another")).to_have_count(0)
    expect(page.get_by_role("status")).to_contain_text("1 of 4 answered, 1 right")


@pytest.mark.parametrize("size", ["A4", "Letter"])
def test_exam_questions_fit_their_pages(page, size):
    page.set_content(printable_page(make_papers(2, 1, TOPICS), 1))
    page.emulate_media(media="print")
    gaps = page.eval_on_selector_all(
        "section li",
        """items => items.map(item => item.lastChild.getBoundingClientRect().top
            - item.firstChild.getBoundingClientRect().bottom)""",
    )
    assert min(gaps) > 20
    pages = len(re.findall(rb"/Type /Page\b", page.pdf(format=size)))
    assert pages == page.locator("section").count() + 1
