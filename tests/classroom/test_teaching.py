"""What docs/teaching.md tells a teacher is so."""

import re
import shlex
from itertools import combinations, pairwise, product
from pathlib import Path

import pytest

from boggle_edu import cli
from boggle_edu.classroom.slides.deck import deck_page
from boggle_edu.classroom.slides.folder import SOURCES
from boggle_edu.classroom.slides.references import KINDS
from boggle_edu.course.catalogue import catalogue
from boggle_edu.course.progress import progress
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


def plans(kind):
    """For each week, the rows of the table whose first heading is `kind`."""
    tables = re.findall(rf"^\| {kind}, minutes \|.*\n.*\n((?:\|.*\n)+)", GUIDE, re.M)
    assert len(tables) == 2
    return [[row[2:-2].split(" | ") for row in each.splitlines()] for each in tables]


@pytest.mark.parametrize(("kind", "length"), [("Lecture", "50"), ("Lab", "120")])
def test_the_minutes_fill_the_time(kind, length):
    for plan in plans(kind):
        spans = [row[0].split("–") for row in plan]
        assert (spans[0][0], spans[-1][1]) == ("0", length)
        assert all(one[1] == following[0] for one, following in pairwise(spans))


def test_each_deck_follows_its_plan_and_has_a_question_to_ask_in_each_part():
    for plan, source in zip(plans("Lecture"), SOURCES, strict=True):
        parts = []
        for slide in source.read_text("utf-8").split("\n## "):
            if minutes := re.search(r"Notes: Minutes (\d+–\d+)", slide):
                parts.append((minutes[1], []))
            if parts:
                parts[-1][1].append(slide)
        assert [minutes for minutes, _ in parts] == [row[0] for row in plan]
        for (_, lessons, _), (_, slides) in zip(plan, parts, strict=True):
            quoted = re.findall(r"^@\w+ (\d+)", "\n".join(slides), re.M)
            assert set(quoted) == set(lessons.split(", "))
            assert any("?" in slide.partition("Notes:")[2] for slide in slides)


def test_the_exercises_to_set_are_in_their_lessons():
    lessons = progress(lessons_folder()).standing.lessons
    for plan in plans("Lab"):
        for _, number, names, _ in plan:
            offered = lessons[int(number)].exercises
            assert set(names.replace("`", "").split(", ")) <= set(offered)


def test_each_kind_of_reference_shows_something(tmp_path):
    references = re.findall(r"^\| `(@.*?)` \|", GUIDE, re.M)
    assert [each.split()[0] for each in references] == list(KINDS)
    source = tmp_path / "guide.slides.md"
    source.write_text("".join(f"## Slide\n{each}\n" for each in references), "utf-8")
    slides = deck_page(source).split("<section")[1:]
    expected = ["solver is", 'class="hll"', "<boggle-player", "CART", "longest word"]
    assert all(words in slide for words, slide in zip(expected, slides, strict=True))


# test_slides.py runs the one that is left out here.
@pytest.mark.parametrize("command", re.findall("^boggle-edu (.* -o .*)", GUIDE, re.M))
def test_each_command_writes_its_file(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    arguments = shlex.split(command)
    assert cli.main(arguments) == 0
    assert Path(arguments[-1]).exists()
