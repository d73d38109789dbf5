"""The report in real JupyterLab: its replay, its hints and what a save keeps of it."""

import pytest
from playwright.sync_api import expect

from boggle_edu.course.catalogue import catalogue, starter_cell

HAS_WORD = catalogue()["has_word"]
IMPORTS = "from boggle_edu import Board, check"
# A change that mends nothing, so that the bug hunt counts as attempted.
ATTEMPT = starter_cell("has_word").replace("used.remove", "used.discard")

OWN = """\
from boggle_edu import Exercise

def reach(graph, start):
    seen = [start]
    for vertex in seen:
        seen += [other for other in graph[vertex] if other not in seen]
    return len(seen)

def cases(chance):
    return {v: chance.sample("abcde", chance.randint(0, 2)) for v in "abcde"}, "a"

REACH = Exercise(reach, cases, hints=["Count the start too."])"""
# IPython drops the blank lines at the top, but the gutter counts them.
SLIP = """

%config Completer.use_jedi = False
def reach(graph, start):
    seen = set()

    def visit(vertex):
        seen.add(vertex)
        for other in graph[vertex]:
            if other not in seen:
                return visit(other)

    visit(start)
    return len(seen)

check(REACH, reach)"""


@pytest.fixture(scope="module")
def reports(lab):
    return lab.run(IMPORTS, ATTEMPT, starter_cell("has_word"), OWN, SLIP)[1:]


def test_a_failure_is_named_and_replayed_at_its_step(reports):
    expect(reports[0]).to_contain_text("never-unmarks")
    expect(reports[0].get_by_role("status")).to_contain_text("is left in used")


def test_an_untouched_bug_hunt_gives_a_clue_but_not_the_answer(reports):
    expect(reports[1]).to_contain_text("the bug is still in it")
    expect(reports[1].get_by_role("button", name="Step forward")).to_be_visible()
    expect(reports[1]).not_to_contain_text("never-unmarks")


def test_a_teachers_exercise_gets_its_line_in_the_cell_and_a_replay(reports):
    expect(reports[3]).to_contain_text("Look at line 11, in visitreturn visit(other)")
    expect(reports[3]).to_contain_text("Change line 11 to")
    expect(reports[3].get_by_role("button", name="Step forward")).to_be_visible()


def test_the_first_hint_is_the_reports_first_stop_for_tab(reports):
    stops = reports[0].locator("summary, button, input, [tabindex='0']")
    expect(stops.first).to_contain_text("Hint 1 of")


def test_hints_open_one_at_a_time_by_keyboard(lab, reports):
    report, keyboard = reports[0], lab.page.keyboard
    second = report.get_by_text(HAS_WORD.hints[1])
    expect(report.get_by_text("Hint 2 of")).to_be_hidden()
    report.get_by_text("Hint 1 of").press("Enter")
    expect(report.get_by_text("There are three ways out")).to_be_visible()
    expect(second).to_be_hidden()
    keyboard.press("Tab")
    keyboard.press("Space")
    expect(second).to_be_visible()

    solution = report.locator("details pre")
    expect(solution).to_be_hidden()
    report.get_by_text("Show a worked solution").press("Enter")
    expect(solution).to_be_visible()
    keyboard.press("Escape")
    expect(lab.page.locator(".jp-CodeCell").nth(1)).to_be_focused()


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_axe_finds_nothing_serious(lab, reports, serious_violations, theme):
    lab.theme(theme)
    expect(reports[0].locator(".boggle-report")).to_have_count(1)
    assert serious_violations(lab.page, ".boggle-report") == []
