"""The code and the claims of lessons 9 to 11, taken from the notebooks."""

import ast
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random

import nbformat
import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_edu import Board, Trie, check, score, word_steps
from boggle_edu.course.catalogue import catalogue
from boggle_edu.course.sources import load, worked
from boggle_edu.display.charts import LivePlot, bar_chart, score_chart
from boggle_edu.steps import Found

import oracle

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"

grids = st.lists(st.text("abcde", min_size=3, max_size=3), min_size=1, max_size=3)
a_word = st.text("abcde", min_size=1, max_size=4)


@cache
def defined(lesson):
    """What a lesson imports and defines, without the examples that it runs."""
    (path,) = NOTEBOOKS.glob(f"{lesson:02}_*.ipynb")
    names = {"__name__": "__main__"}
    for cell in nbformat.read(path, as_version=4).cells:
        if cell.cell_type == "code" and "exercise" not in cell.metadata.get("tags", []):
            tree = ast.parse(cell.source)
            kinds = (ast.Import, ast.ImportFrom, ast.FunctionDef)
            tree.body = [node for node in tree.body if isinstance(node, kinds)]
            exec(compile(tree, path.name, "exec"), names)
    return names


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


@given(grids, st.sets(a_word, max_size=20))
def test_every_rung_and_cure_keeps_the_answer(rows, words):
    lesson, board, expected = defined(10), Board(rows), oracle.words_on(rows, words)
    prefixes = {prefix for word in words for prefix in lesson["prefixes_of"](word)}
    lesson.update(english=words, prefixes=prefixes, trie=Trie(words))
    for rung in ("pruned", "flat", "look_first"):
        assert lesson[rung](board) == expected
    steps = lesson["once_steps"](board, words)
    assert sorted(step.word for step in steps if isinstance(step, Found)) == expected
    for test in ("has_letters", "has_pairs", "splits_into_tiles"):
        assert all(lesson[test](board, word) for word in expected)


@pytest.mark.parametrize(
    ("rows", "word", "passes"),
    [
        (["aaa", "aaa"], "aaab", [False, False, False]),
        (["baaa", "aaab"], "aabba", [True, False, True]),
        (["bxaa", "xaaa"], "aaaba", [True, True, True]),
    ],
)
def test_each_trap_gets_past_the_cures_before_it(rows, word, passes):
    tests = ("has_letters", "has_pairs", "splits_into_tiles")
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


def test_the_race_from_the_rarer_end_is_as_stated():
    board = Board(["bxaa", "xaaa"])
    lengths = [len(list(word_steps(board, word))) - 1 for word in ("aaaba", "abaaa")]
    assert lengths == [338, 38]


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
