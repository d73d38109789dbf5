"""The code and the claims of lessons 9 to 11, taken from the notebooks."""

import re
import subprocess
import sys
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_edu import (
    Board,
    Trie,
    check,
    dictionary_steps,
    find_words,
    increasing_steps,
    load_words,
    score,
    word_steps,
)
from boggle_edu.course.catalogue import catalogue
from boggle_edu.course.sources import load, worked
from boggle_edu.display.charts import LivePlot, bar_chart, score_chart
from boggle_edu.steps import Enter, Found

import oracle
from lessons.lesson_cells import defined, prose, shown

grids = st.lists(st.text("abcde", min_size=3, max_size=3), min_size=1, max_size=3)
a_word = st.text("abcde", min_size=1, max_size=4)


def count(kind, steps):
    return sum(isinstance(step, kind) for step in steps)


@given(grids)
def test_the_search_over_sets(rows):
    expected = oracle.increasing_on(rows)
    assert defined(9)["words_on"](Board(rows)) == expected
    assert defined(9)["count_on"](Board(rows)) == len(expected)


def test_what_is_said_of_the_slope():
    slope, by_tile, onward = (defined(9)[n] for n in ("slope", "by_tile", "onward"))
    steps = list(defined(9)["set_steps"](slope(5)))[1:]
    ends = {step.prefix: step.cells for step in steps}
    assert ends["ABCD"] == ends["BCD"] == ends["CD"]
    assert len(ends["CD"]) == 4
    board = slope(20)
    sets = level = set(by_tile(board, board).values())
    while level := {new for old in level for new in onward(board, old).values()} - sets:
        sets = sets | level
    assert len(sets) == 210


@given(grids)
def test_the_count_of_rising_paths(rows):
    paths = oracle.paths(rows, keep=lambda text: list(text) == sorted(set(text)))
    assert catalogue()["count_rising_paths"].solution(rows) == len(list(paths))


def test_what_is_said_of_the_stripes():
    narrow = Board(["aa", "bb", "cc", "dd"])
    assert f"found {count(Found, increasing_steps(narrow))} times" in prose(9)
    rows = defined(9)["stripes"](20).rows
    every_path = catalogue()["count_rising_paths"].solution(rows)
    assert every_path - 20 * 20 * (1 + 3) > 10**10  # less those of one or two cells
    assert "Found “abc”: it ends at 2 cells" in shown(9)


@given(grids, st.sets(a_word, max_size=20))
def test_tuning_and_every_cure_keep_the_answer(rows, words):
    lesson, board, expected = defined(10), Board(rows), oracle.words_on(rows, words)
    for solver in ("solve", "tuned"):
        assert sorted(lesson[solver](board, Trie(words))) == expected
    steps = lesson["once_steps"](board, words)
    assert sorted(step.word for step in steps if isinstance(step, Found)) == expected
    for test in ("has_letters", "has_pairs"):
        assert all(lesson[test](board, word) for word in expected)


def test_what_is_said_of_the_profile():
    lesson, board = defined(10), Board(["rea", "sti", "ode"])
    words = [word for word in load_words("common") if set(word) <= set("reastiod")]
    calls = lesson["profile"](lesson["solve"], board, Trie(words))
    assert round(calls.total() / calls["visit"]) == 5
    assert calls["__getitem__"] + calls["_require"] > calls.total() / 2
    assert calls["neighbours"] < calls["visit"] / 2  # Most return at their first test.


@pytest.mark.parametrize(
    ("rows", "word", "passes"),
    [
        (["bxxx", "xaaa", "xaab"], "aaaaaa", [False, True]),
        (["bxxx", "xaaa", "xaab"], "aaabb", [True, False]),
        (["bxxx", "xaaa", "xaab"], "aaababa", [True, True]),
        (["bxx", "xaa", "xaa"], "aaaba", [True, True]),
    ],
)
def test_which_traps_get_past_which_tests(rows, word, passes):
    tests = ("has_letters", "has_pairs")
    assert [defined(10)[test](Board(rows), word) for test in tests] == passes
    assert oracle.words_on(rows, [word]) == []


@given(grids, a_word)
def test_the_explicit_stack_takes_the_same_steps(rows, word):
    steps = list(defined(10)["stack_steps"](Board(rows), word))
    assert steps[1:] == list(word_steps(Board(rows), word))[1:]


@pytest.mark.parametrize("cure", ["if Counter(word)", "if not pairs"])
def test_the_hard_word_needs_both_cures(cure):
    without = worked("hard_word").replace(cure, f"if False and {cure[3:]}")
    assert not check("hard_word", load(without, "hard_word")).passed


def test_climbing_and_annealing_report_true_scores():
    lesson, chance = defined(11), Random(0)
    lesson["ALPHABET"] = "abcdef"
    words = ["".join(chance.choices("abcdef", k=4)) for _ in range(20)]
    climb = list(lesson["climb"]("a" * 8 + "bcdefabc", Trie(words)))
    annealing = list(lesson["anneal"](Trie(words), seed=0, moves=200))
    for run in (climb, annealing):
        height, letters = run[-1]
        assert height > run[0][0]
        assert height == score(oracle.words_on(lesson["as_board"](letters).rows, words))


def test_what_is_said_of_the_climbs_and_the_annealing():
    def numbers(pattern):
        return [int(n.replace(",", "")) for n in re.findall(pattern, shown(11), re.M)]

    climbs = numbers(r"([\d,]+) points, after")
    _, annealed = numbers(r"^([\d,]+) points$")
    assert len(climbs) == 3
    assert all(abs(one - other) > 150 for one, other in combinations(climbs, 2))
    assert climbs[0] > 2 * numbers(r"the best is (\d+)")[0]
    assert 1.5 * climbs[0] < max(climbs) < annealed < 1.05 * max(climbs)
    assert 25**16 / 10**6 / (365.25 * 24 * 60 * 60) > 700 * 10**6
    assert "found a word" in shown(11)


def test_the_record_board_can_be_beaten_with_our_words():
    def points(rows):
        return score(find_words(Board(rows.split()), common, min_length=3))

    common = load_words("common")
    assert points("slps eiae dnrt gets") > points("pers latg sine ters")


def test_the_races_are_as_stated():
    all_a, words = Board(["aa", "aa"]), ["a", "aa", "aaa"]
    searches = dictionary_steps(all_a, words), defined(10)["once_steps"](all_a, words)
    plain, cured = (count(Enter, steps) for steps in searches)
    assert f"{plain} cells entered become {cured}." in prose(10)
    dead_end = Board(["bxx", "xaa", "xaa"])
    assert f"enters {count(Enter, word_steps(dead_end, 'aaaba'))} cells" in prose(10)
    assert f"It enters {count(Enter, word_steps(dead_end, 'abaaa'))}." in prose(10)


@pytest.mark.slow
def test_compiling_inside_a_check_is_not_charged_to_the_learner():
    program = """
from boggle_edu import Board, check, score_boards

def best_tile(grid, cell, words):
    letters, boards = "abcdefghijklmnopqrstuvwxyz", []
    for letter in letters:
        grid[cell[0]][cell[1]] = letter
        boards.append(Board(grid))
    scores = score_boards(boards, words)
    return letters[scores.index(max(scores))]

print(check("best_tile", best_tile).passed)
"""
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"True"


def test_the_live_plot_follows_the_scores():
    live = LivePlot(100)
    live.show([3, 8])
    bar, plot = live.children
    assert (bar.value, bar.max) == (2, 100)
    assert "8 now" in plot.value


def test_charts_say_in_words_what_they_show():
    bars = bar_chart("Calls", {"<slow>": 12_000, "fast": 0})
    assert repr(bars) == "Calls: <slow>, 12,000; fast, 0."
    assert "&lt;slow&gt;" in bars.svg
    assert "5 now, 9 at best, from 0 in 2 moves" in repr(score_chart([0, 9, 5], 100))
