"""The programs that the lessons offer for submitting, at their judges' limits."""

import ast
import itertools
import string
import subprocess
import sys
from functools import cache
from random import Random

import pytest
from hypothesis import given

from boggle_edu import check, load_words
from boggle_edu.runner.limits import run

import oracle
from lessons.lesson_cells import defined, prose, source
from lessons.lesson_inputs import a_word, grids, some_words


@cache
def judge_form(lesson, tag):
    """What a cell defines when it stands alone, as it will at the judge."""
    names = {"__name__": "submission"}
    exec(compile(source(lesson, tag), tag, "exec"), names)
    return names


def submit(lesson, tag, text):
    """What a cell prints as a program that can import nothing of ours."""
    command = [sys.executable, "-I", "-S", "-c", source(lesson, tag)]
    done = subprocess.run(
        command, input=text, capture_output=True, text=True, check=True, timeout=60
    )
    return done.stdout


def within_limits(function, *args):
    """The result, from no more lines of Python than a judge has time for."""
    outcome = run(function, *args, budget=5_000_000)
    assert not outcome.stopped
    assert outcome.error is None
    return outcome.result


def lists(rows):
    return [list(row) for row in rows]


def random_rows(size, letters):
    chance = Random(size)
    return ["".join(chance.choices(letters, k=size)) for _ in range(size)]


@given(grids("abA"), a_word)
def test_leetcode79(rows, word):
    grid = lists(rows)
    answer = judge_form(3, "leetcode79")["Solution"]().exist(grid, word)
    assert answer is bool(oracle.words_on(rows, [word], diagonals=False))
    assert grid == lists(rows)


@pytest.mark.parametrize(
    ("rows", "word", "expected"),
    [
        (["AAAAAA"] * 6, "A" * 15, True),
        (["AAAAAA"] * 6, "A" * 14 + "B", False),
        (["AAAAAA"] * 4 + ["AAAAAB", "AAAABA"], "A" * 13 + "BB", False),
        (["AAAAAA"] * 4 + ["AAAAAB", "AAAABA"], "A" * 7 + "BB" + "A" * 6, False),
    ],
)
def test_leetcode79_at_its_limits(rows, word, expected):
    exist = judge_form(3, "leetcode79")["Solution"]().exist
    assert within_limits(exist, lists(rows), word) is expected


@given(grids(), some_words)
def test_leetcode212_and_geeksforgeeks(rows, words):
    answer = judge_form(7, "leetcode212")["Solution"]().findWords(lists(rows), words)
    assert sorted(answer) == oracle.words_on(rows, words, diagonals=False)
    answer = judge_form(7, "gfg")["Solution"]().wordBoggle(lists(rows), words)
    assert answer == oracle.words_on(rows, words)


def test_leetcode212_at_its_limits():
    search = judge_form(7, "leetcode212")["Solution"]().findWords
    runs = ["a" * length for length in range(1, 11)]
    assert sorted(within_limits(search, lists(["a" * 12] * 12), runs)) == runs

    endings = map("".join, itertools.product(string.ascii_lowercase, repeat=2))
    words = ["abababab" + ending for ending in endings]
    checkerboard = lists(["ab" * 6, "ba" * 6] * 6)
    assert within_limits(search, checkerboard, words) == ["ababababab"]

    rows = random_rows(12, "aeiostnrld")
    words = [word for word in load_words("common") if len(word) <= 10][:30_000]
    prefixes = {word[:length] for word in words for length in range(11)}
    paths = oracle.paths(rows, False, prefixes.__contains__)
    expected = {oracle.spell(rows, path) for path in paths} & set(words)
    assert sorted(within_limits(search, lists(rows), words)) == sorted(expected)


def test_geeksforgeeks_at_its_limits():
    search = judge_form(7, "gfg")["Solution"]().wordBoggle
    words = ["a" * 60, "a" * 59 + "b"]
    assert within_limits(search, lists(["a" * 50] * 50), words) == words[:1]

    rows = random_rows(50, string.ascii_letters)
    bends = [rows[n] + rows[n + 1][:-11:-1] for n in range(14)]
    assert within_limits(search, lists(rows), [*bends, "z" * 60]) == sorted(bends)


def test_the_geeksforgeeks_program():
    text = "3\n4\nGEEKS FOR QUIZ GO\n3 3\nG I Z\nU E K\nQ S E\n"
    text += "1\nab\n2 3\nx x a b x x\n"
    text += "4\nat At at a\n1 2\na t\n"
    assert submit(7, "gfg", text) == "GEEKS QUIZ\n-1\na at\n"


def blitz_input(boards):
    cases = "".join(f"\n{len(rows)}\n" + "\n".join(rows) + "\n" for rows in boards)
    return f"{len(boards)}\n{cases}"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_uva487_program(line_end):
    printable = string.digits + string.ascii_letters + string.punctuation
    boards = [["a"], ["one", "top", "dog"], ["zz", "zz"], ["12", "34"], ["7"]]
    boards += [random_rows(size, printable) for size in (4, 5, 6)] + [["!"]]
    answers = ["".join(f"{w}\n" for w in oracle.increasing_on(b)) for b in boards]
    text = blitz_input(boards).replace("\n", line_end)
    assert submit(8, "uva487", text) == "\n".join(answers)


def test_uva487_at_its_limits():
    words_on = judge_form(8, "uva487")["words_on"]
    letters = string.ascii_lowercase[:20]
    runs = [letters[i : i + n] for n in range(3, 21) for i in range(21 - n)]
    assert within_limits(words_on, [letter * 20 for letter in letters]) == runs
    assert f"Only {len(runs)} words" in prose(8)

    rows = random_rows(20, string.ascii_letters + string.digits)
    assert within_limits(words_on, rows) == defined(8)["increasing_words"](rows)


@pytest.mark.parametrize(
    ("lesson", "exercise", "name"),
    [
        (3, "leetcode79", "Solution"),
        (7, "leetcode212", "Solution"),
        (7, "gfg", "Solution"),
        (8, "uva487", "main"),
    ],
)
def test_a_program_passes_its_exercise(lesson, exercise, name):
    assert check(exercise, judge_form(lesson, exercise)[name]).passed


def test_the_uva487_program_has_no_f_strings():
    tree = ast.parse(source(8, "uva487"), feature_version=(3, 5))
    assert not any(isinstance(node, ast.JoinedStr) for node in ast.walk(tree))
    assert "The judge runs Python 3.5" in prose(8)
