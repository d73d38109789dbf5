"""In JupyterLite, the log of passes and answers is one of the browser's files."""

from playwright.sync_api import expect

from boggle_edu import quiz
from boggle_edu.course.sources import worked

from tab import Tab


def test_a_pass_and_a_missed_question_are_there_on_other_pages(page, address):
    source = f"from boggle_edu import check, quiz\n{worked('spell')}\n"
    source += 'print(check("spell", spell))\nquiz(1)'
    tab = Tab(page, address).open_own("mine.ipynb", source)
    assert tab.run_all() == []
    question = quiz(1).questions[0]
    page.get_by_text("This code looks one row up").click()
    page.keyboard.press("abcd"[question.choices.index(question.wrong[0])])
    expect(page.get_by_text("1 of 4 answered, 0 right")).to_be_visible()
    tab.run("print(open('progress.jsonl').read().count('\\n'), 'lines')")
    tab.wait_until_stored("mine.ipynb", "2 lines")

    assert tab.open("progress.ipynb").run_all() == []
    row = page.locator("tr", has_text="1. The board is a graph")
    expect(row).to_contain_text("✓ spell")
    expect(row).to_contain_text("0 right, 1 missed")

    assert tab.open("review.ipynb").run_all() == []
    expect(page.locator(".quiz-question").first).to_contain_text("looks one row up")
