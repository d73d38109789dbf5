"""What every lesson has, in what order, and how long it takes."""

import ast
import re

import pytest

from boggle_edu.course.catalogue import catalogue, starter_cell
from boggle_edu.course.lessons import LESSONS
from boggle_edu.course.sources import starter, worked

from lessons.lesson_cells import (
    NOTEBOOKS,
    cells,
    core_and_extra,
    exercise_name,
    prose,
    tagged,
)
from lessons.lesson_time import lines, minutes

MAIN_COURSE = [*range(9), 15]
NEXT = {14: "progress", 15: "03_"}


def without_our_imports(code):
    return re.sub(r"^from boggle_edu import .*\n|^\n", "", code, flags=re.MULTILINE)


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_all_its_parts(lesson):
    opening, text = cells(lesson)[0].source, prose(lesson)
    assert "?" in opening.split("\n\n")[1]
    assert "Run > Run All Cells" in opening
    predictions = text.split("> **Predict.**")[1:]
    assert predictions
    assert all("> <details>" in each.split("\n\n")[0] for each in predictions)
    assert "](" + NEXT.get(lesson, f"{lesson + 1:02}_") in text.split("## Recap")[1]
    assert any("# change" in cell.source for cell in cells(lesson))
    assert len(cells(lesson)) < 60


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_ends_with_its_quiz_and_all_after_its_recap_is_extra(lesson):
    core, extra = core_and_extra(lesson)
    assert core[-2].source == f"from boggle_edu import quiz\n\nquiz({lesson})"
    assert not extra or extra[0].source.startswith("## Extra")
    assert tagged(cells(lesson), "extra") == tagged(extra, "exercise")


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_takes_40_minutes_at_most(lesson):
    assert minutes(lesson) <= 40


@pytest.mark.parametrize("lesson", LESSONS[1:])
def test_the_exercises_are_the_catalogues_starters(lesson):
    assert 2 <= len(tagged(core_and_extra(lesson)[0], "exercise")) <= 5
    for cell in tagged(cells(lesson), "exercise"):
        expected = starter_cell(exercise_name(cell))
        assert without_our_imports(cell.source) == without_our_imports(expected)


@pytest.mark.parametrize("lesson", LESSONS[1:])
def test_an_exercise_needs_no_earlier_cell(lesson):
    for cell in tagged(cells(lesson), "exercise"):
        (imported,) = re.findall(r"^from boggle_edu import (.*)", cell.source, re.M)
        used = re.findall(r"\b(Board|Trie)\(", worked(exercise_name(cell)))
        assert {"check", *used} <= set(imported.split(", "))


@pytest.mark.parametrize("lesson", LESSONS[1:])
def test_an_exercise_does_not_change_a_definition_that_its_lesson_uses(lesson):
    def definitions(tag):
        trees = (ast.parse(cell.source) for cell in tagged(cells(lesson), tag))
        nodes = (node for tree in trees for node in tree.body if hasattr(node, "name"))
        return [(node.name, ast.unparse(node)) for node in nodes]

    taught = dict(definitions("algorithm"))
    for name, code in definitions("exercise"):
        assert taught.get(name, code) == code


@pytest.mark.parametrize("lesson", MAIN_COURSE[1:])
def test_a_lesson_has_a_step_between_a_gap_and_a_blank_page(lesson):
    def is_partly_given(name):
        given, whole = lines(starter(name)), lines(worked(name))
        return len(given) > 3 and len(set(whole) - set(given)) > 3

    exercises = tagged(core_and_extra(lesson)[0], "exercise")
    assert any(is_partly_given(exercise_name(cell)) for cell in exercises)


@pytest.mark.parametrize(
    ("lesson", "name"), [(7, "find_words"), (8, "increasing_words")]
)
def test_the_learner_writes_the_solver_before_it_is_shown(lesson, name):
    core, _ = core_and_extra(lesson)
    last_stage, (solution,) = tagged(core, "exercise")[-1], tagged(core, "solution")
    assert exercise_name(last_stage) == name
    before = core[: core.index(last_stage)]
    shown = [cell for cell in before if cell not in tagged(before, "exercise")]
    assert not any(re.search(r'def visit|"code"', cell.source) for cell in shown)
    assert solution not in before
    assert re.fullmatch("<details>.*</details>", solution.source, re.DOTALL)


@pytest.mark.parametrize("notebook", [*LESSONS, "bring_your_own", "progress"])
def test_links_lead_somewhere(notebook):
    targets = re.findall(r"\]\(([^)]+)\)", prose(notebook))
    assert targets
    assert [name for name in targets if not (NOTEBOOKS / name).is_file()] == []


def test_the_ladder_has_every_judges_problem_in_its_form():
    rungs = re.findall(r"^\| `(\w+)` \|.*?\| `(.*?)`", prose("bring_your_own"), re.M)
    judged = [name for name in catalogue() if re.match("leetcode|gfg|uva", name)]
    assert sorted(name for name, _ in rungs) == sorted(judged)
    for name, form in rungs:
        header = re.sub(r"Solution\.(\w+)\(", r"def \1(self, ", form)
        assert header in starter_cell(name)
