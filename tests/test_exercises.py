"""Every exercise can be done, is not done already, and is set as it is catalogued."""

from dataclasses import replace
from importlib import import_module
from pathlib import Path
from random import Random

import nbformat
import pytest

from boggle_edu import check
from boggle_edu.course.exercises import catalogue
from boggle_edu.course.mistakes import MISTAKES

import oracle

ROOT = Path(__file__).parents[1]
EXERCISES = catalogue()
LESSONS = sorted((ROOT / "notebooks").glob("[01]*.ipynb"))[1:]
BUGS = {
    "on_board": "wraps-around",
    "connected": "gives-up-early",
    "has_word": "never-unmarks",
    "word_paths": "no-yield-from",
    "longest_word": "stops-at-a-word",
    "shared_trie": "keeps-state",
    "blitz_bugs": "equal-letters",
}


def spelling(grid, word):
    paths = oracle.paths(grid, keep=word.startswith)
    return [path for path in paths if oracle.spell(grid, path) == word]


BRUTE_FORCE = {
    "count_paths": lambda grid, word: len(spelling(grid, word)),
    "word_paths": spelling,
    "leetcode79": lambda grid, word: bool(oracle.words_on(grid, [word], False)),
    "find_words": oracle.words_on,
    "gfg": oracle.words_on,
    "leetcode212": lambda grid, words: oracle.words_on(grid, words, False),
    "increasing_words": oracle.increasing_on,
}


@pytest.mark.parametrize("name", EXERCISES)
def test_the_worked_solution_passes(name):
    exercise = EXERCISES[name]
    report = check(name, exercise.load(exercise.solution))
    assert report.passed, report


@pytest.mark.parametrize("name", EXERCISES)
def test_the_starter_is_told_calmly_and_would_fail_anyway(name):
    exercise = EXERCISES[name]
    report = check(
        name, exercise.load(f"# A comment is no attempt.\n{exercise.starter}")
    )
    assert (report.passed, report.mistake) == (False, None)
    assert "when you are ready" in repr(report)
    assert exercise.hints

    report = check(
        replace(exercise, starter=exercise.solution), exercise.load(exercise.starter)
    )
    assert not report.passed
    assert report.mistake == BUGS.get(name, report.mistake)


@pytest.mark.parametrize("name", BRUTE_FORCE)
def test_the_oracle_agrees_with_brute_force(name):
    exercise = EXERCISES[name]
    for case in exercise.cases(Random(1)):
        assert exercise.expected(case) == exercise.tidy(
            BRUTE_FORCE[name](*case.values())
        )


def exercise_cells(path):
    cells = nbformat.read(path, as_version=4).cells
    return [
        cell.source for cell in cells if "exercise" in cell.metadata.get("tags", [])
    ]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_sets_the_starters_of_its_own_exercises(lesson):
    module = import_module(f"boggle_edu.course.exercises.lesson{lesson.name[:2]}")
    starters = [exercise.starter_cell for exercise in module.EXERCISES]
    assert 2 <= len(starters) <= 4
    assert sorted(exercise_cells(lesson)) == sorted(starters)


def test_the_manual_lists_every_exercise_and_mistake():
    manual = (ROOT / "docs" / "checker.md").read_text(encoding="utf-8")
    named = {s.mistake for exercise in EXERCISES.values() for s in exercise.suspects}
    assert named <= set(MISTAKES)
    assert [name for name in [*EXERCISES, *MISTAKES] if f"`{name}`" not in manual] == []
