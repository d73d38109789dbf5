"""Every exercise can be done, is not done already, and has the right answers."""

import ast
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from boggle_edu import check
from boggle_edu.checker.checking import passes
from boggle_edu.checker.shrinking import size
from boggle_edu.checker.trial import Runs
from boggle_edu.course import sources
from boggle_edu.course.catalogue import catalogue, exercises_for, judges_names

from course import mutants
from course.brute_force import BRUTE_FORCE

pytestmark = pytest.mark.usefixtures("no_search_for_the_line")

TESTS = Path(__file__).parent
EXERCISES = catalogue()
# What each bug hunt is told once it has been touched, but not mended.
BUGS = {
    "on_board": "wraps-around",
    "connected": "gives-up-early",
    "has_word": "never-unmarks",
    "word_paths": "no-yield-from",
    "longest_word": "stops-at-a-word",
    "shared_trie": "keeps-state",
    "blitz_bugs": "equal-letters",
    "count_words": None,
    "stack_search": None,
    "lexicon": None,
    "has_cycle": None,
    "pick": "keeps-one-list",
    "words_left": None,
    "nearest_leaf": "one-child-as-leaf",
}


def loaded(name, source):
    return sources.load(source, EXERCISES[name].solution.__name__)


@pytest.mark.parametrize("name", EXERCISES)
def test_the_worked_solution_passes(name):
    report = check(name, loaded(name, sources.worked(name)))
    assert report.passed, report
    assert EXERCISES[name].hints


@pytest.mark.parametrize("name", EXERCISES)
def test_the_starter_would_fail(name):
    assert not passes(EXERCISES[name], loaded(name, sources.starter(name)))


@pytest.mark.parametrize("name", EXERCISES)
def test_an_untouched_starter_is_told_calmly(name):
    starter = sources.starter(name)
    report = check(name, loaded(name, f"# A comment is no attempt.\n{starter}"))
    assert (report.passed, report.mistake, report.line) == (False, None, None)
    assert "when you are ready" in repr(report)


def test_an_older_starter_is_checked_like_any_answer():
    reworded = replace(
        EXERCISES["count_regions"], starter="def count_regions(grid): return 0"
    )
    report = check(reworded, loaded("count_regions", sources.starter("count_regions")))
    assert (report.passed, report.mistake) == (False, "returns-nothing")


@pytest.mark.parametrize(("name", "mistake"), BUGS.items())
def test_a_planted_bug_gets_its_name(name, mistake):
    report = check(
        replace(EXERCISES[name], starter=""), loaded(name, sources.starter(name))
    )
    assert (report.passed, report.mistake) == (False, mistake)


@pytest.mark.parametrize("name", EXERCISES)
def test_no_marker_reaches_the_learner(name):
    for text in (sources.worked(name), sources.starter(name)):
        assert "BUG" not in text
        assert "BLANK" not in text
    worked, starter = (ast.parse(f(name)) for f in (sources.worked, sources.starter))
    assert ast.dump(worked) != ast.dump(starter)


def test_an_inner_function_loses_only_its_body():
    lines = sources.starter("paths_from").splitlines()
    assert [line.split("  #")[0] for line in lines if line] == [
        "def paths_from(grid, start):",
        "    board = Board(grid)",
        "    def extend(path):",
        "        pass",
        "    yield from extend((start,))",
    ]


def test_a_starter_is_cut_by_its_markers(monkeypatch):
    source = """
def total(numbers):
    if not BUG:
        count = 0
    for number in numbers:
        # BLANK: Which count?
        if (
            number > 0
        ):
            # BLANK: Add it.
            count += (
                number
            )
    if BUG:
        print(count)
    else:
        # Hand it back.
        return count
"""
    monkeypatch.setattr(sources, "_read", lambda name: source.splitlines())
    assert sources.starter("total").splitlines() == [
        "def total(numbers):",
        "    for number in numbers:",
        "        if False:  # Which count?",
        "            ...  # Add it.",
        "    print(count)",
    ]
    assert sources.load(sources.worked("total"), "total")([2, -1, 3]) == 5
    assert sources.worked("total").endswith("    # Hand it back.\n    return count\n")


@pytest.mark.slow
@pytest.mark.parametrize("name", BRUTE_FORCE)
def test_the_oracle_agrees_with_brute_force(name):
    exercise = EXERCISES[name]
    small = [case for case in exercise.all_cases if size(case).cells <= 50]
    for case in small + mutants.wider_cases(exercise, 15):
        answer = BRUTE_FORCE[name](*case.values())
        assert exercise.agrees(answer, exercise.expected(case), case), case


@pytest.mark.parametrize("name", EXERCISES)
def test_no_suspect_raises_and_each_has_its_text(name):
    """The checker passes over a suspect that raises, so this must run each itself."""
    exercise = EXERCISES[name]
    trial = Runs(exercise, exercise.solution).run(exercise.all_cases[3])
    for suspect in exercise.mistakes.suspects:
        suspect.fits(trial)
        assert suspect.mistake in exercise.mistakes.meanings


@pytest.mark.slow
@pytest.mark.parametrize("name", EXERCISES)
def test_a_sample_of_mutants_shows_no_hole(name):
    every = mutants.mutants(sources.worked(name))
    counts, holes = mutants.survey(name, Random(0).sample(every, 8), draws=30)
    assert not holes
    assert counts["fail"]


def test_the_survey_finds_a_hole_in_weak_cases(monkeypatch):
    exercise = EXERCISES["legal_path"]
    short = [(*c.values(),) for c in exercise.all_cases if len(c["path"]) <= 2]
    monkeypatch.setattr(mutants, "look_up", lambda _: replace(exercise, cases=short))
    last_pair = sources.worked("legal_path").replace("in path:", "in path[-2:]:")
    counts, (hole,) = mutants.survey("legal_path", [last_pair], draws=100)
    assert counts == {"wrong but pass": 1}
    assert "path[-2:]" in hole


def test_a_judges_names_lead_to_its_exercise():
    judged = {name for name in EXERCISES if name.startswith(("leetcode", "gfg", "uva"))}
    assert set(judges_names().values()) == judged
    for name in judged:
        assert exercises_for(EXERCISES[name].solution) == [name]
    islands = EXERCISES["leetcode200"].solution()
    assert exercises_for(islands) == exercises_for(islands.numIslands)
    assert exercises_for(islands) == ["leetcode200"]
    assert exercises_for(EXERCISES["spell"].solution) == []


@pytest.mark.parametrize(
    ("name", "names"),
    [
        ("leetcode79", ["board", "word"]),
        ("leetcode212", ["board", "words"]),
        ("gfg", ["board", "dictionary"]),
    ],
)
def test_an_input_is_labelled_as_the_judge_names_it(name, names):
    assert re.findall(r"(\w+) = ", str(check(name, lambda *args: "no"))) == names


def test_the_manual_lists_every_exercise():
    manual = (TESTS.parents[1] / "docs" / "exercises.md").read_text(encoding="utf-8")
    assert [name for name in EXERCISES if f"`{name}`" not in manual] == []
