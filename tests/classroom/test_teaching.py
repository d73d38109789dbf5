"""What docs/teaching.md tells a teacher is so."""

import json
import re
import shlex
from itertools import combinations, product
from pathlib import Path

import pytest

from boggle_edu import check, cli
from boggle_edu.course.catalogue import catalogue
from boggle_edu.course.progress import progress
from boggle_edu.course.sources import load
from boggle_edu.lab import lessons_folder

import oracle

GUIDE = (Path(__file__).parents[2] / "docs" / "teaching.md").read_text("utf-8")
INCREASING = ["equal-letters", "wrong-shortest-length", "wrong-order"]
DICTIONARY = [
    "never-unmarks",
    "reuses-a-cell",
    "stops-at-a-word",
    "prefix-as-word",
    "duplicates",
    "wraps-around",
    "missing-directions",
    "keeps-state",
]


def faulty_dictionary(mistake, grid, words):
    height, width = len(grid), len(grid[0])
    marked = [[False] * width for _ in grid]
    lowest = -1 if mistake == "wraps-around" else 0
    words = [*words, "a"] if mistake == "keeps-state" else words
    found = []

    def visit(row, column, prefix):
        if not (lowest <= row < height and lowest <= column < width):
            return
        prefix += grid[row][column]
        if marked[row][column] or not any(w.startswith(prefix) for w in words):
            return
        if prefix in words or mistake == "prefix-as-word":
            found.append(prefix)
            if mistake == "stops-at-a-word":
                return
        marked[row][column] = mistake != "reuses-a-cell"
        for down, right in product([-1, 0, 1], repeat=2):
            is_missed = mistake == "missing-directions" and down and right
            if (down or right) and not is_missed:
                visit(row + down, column + right, prefix)
        marked[row][column] = mistake == "never-unmarks"

    for row, column in product(range(height), range(width)):
        visit(row, column, "")
    return sorted(found if mistake == "duplicates" else set(found))


def faulty_increasing(mistake, grid):
    def rises(text):
        return list(text) == sorted(text if mistake == "equal-letters" else set(text))

    shortest = 2 if mistake == "wrong-shortest-length" else 3
    paths = [path for path in oracle.paths(grid, keep=rises) if len(path) >= shortest]
    words = sorted({oracle.spell(grid, path) for path in paths})
    return words if mistake == "wrong-order" else sorted(words, key=len)


def answers(mistake, grid, words):
    """The right answer, and the one that the mistake gives."""
    if mistake in INCREASING:
        return oracle.increasing_on(grid), faulty_increasing(mistake, grid)
    return oracle.words_on(grid, words), faulty_dictionary(mistake, grid, words)


def grids_smaller_than(cells):
    for height, width in product(range(1, cells), repeat=2):
        if height * width < cells:
            rows = map("".join, product("abc", repeat=width))
            yield from product(rows, repeat=height)


def table():
    """Each row's name, with what it has in backticks under the last four headings."""
    rows = re.findall(r"^\| `([a-z-]+)`:.*?\|(.*)\|$", GUIDE, re.M)
    return {
        name: [" ".join(re.findall("`(.*?)`", box)).split() for box in rest.split("|")]
        for name, rest in rows
    }


def test_every_row_of_the_table_is_tested():
    assert list(table()) == DICTIONARY + INCREASING


@pytest.mark.parametrize("mistake", DICTIONARY + INCREASING)
def test_the_board_shows_the_mistake_and_is_the_smallest(mistake):
    [board], words, right, wrong = table()[mistake]
    grid = board.split("/")
    assert answers(mistake, grid, words) == (right, wrong)
    assert right != wrong

    short = ["".join(w) for length in (1, 2, 3) for w in product("abc", repeat=length)]
    lists = [short, *combinations(short, 1), *combinations(short[:12], 2)]
    for smaller in grids_smaller_than(len("".join(grid))):
        for words in [()] if mistake in INCREASING else lists:
            right, wrong = answers(mistake, smaller, words)
            assert right == wrong, (smaller, words)


def test_check_knows_each_mistake_by_that_name():
    known = {
        suspect.mistake
        for each in catalogue().values()
        for suspect in each.mistakes.suspects
    }
    assert set(table()) - {"keeps-state"} <= known


def test_the_sections_to_open_are_in_the_lessons():
    plans = re.findall(r"\| (\d\d), (\*.*?) \|", GUIDE)
    assert plans
    for number, sections in plans:
        [lesson] = lessons_folder().glob(f"{number}_*.ipynb")
        cells = json.loads(lesson.read_text("utf-8"))["cells"]
        lines = {line.strip() for cell in cells for line in cell["source"]}
        assert {f"## {title}" for title in re.findall(r"\*(.*?)\*", sections)} <= lines


@pytest.mark.parametrize("command", re.findall("^boggle-edu (.*)", GUIDE, re.M))
def test_each_command_writes_its_file(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    arguments = shlex.split(command)
    assert cli.main(arguments) == 0
    assert Path(arguments[-1]).exists()


def test_the_exercises_to_set_are_in_their_lessons():
    plans = re.findall(r"\| (\d\d), \*.*?\* \| (`.*?`) \|", GUIDE)
    assert len(plans) == 10
    for number, names in plans:
        offered = progress(lessons_folder()).standing.lessons[int(number)].exercises
        assert set(re.findall("`(.*?)`", names)) <= set(offered)


def test_a_teachers_own_exercise_finds_the_slip():
    setting, attempt = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)[:2]
    leaves = load(setting, "leaves")
    attempt = attempt.removesuffix("check(leaves, count_leaves)\n")
    report = check(leaves, load(attempt, "count_leaves"))
    assert "total = count_leaves" in attempt.splitlines()[report.line - 1]
    mended = attempt.replace("total = count", "total += count")
    assert check(leaves, load(mended, "count_leaves")).passed
