"""The lessons' own cells against the oracle, and their prose against the facts."""

import itertools
import re
import string
import subprocess
import sys
import tracemalloc
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_edu import Board, Trie, check, load_words, score, steps
from boggle_edu.course.catalogue import catalogue, starter_cell
from boggle_edu.runner.limits import run

import oracle
from lessons.lesson_cells import NOTEBOOKS, cells, defined, prose, source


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


def found(search):
    return [step for step in search if isinstance(step, steps.Found)]


@st.composite
def grids(draw, letters="abc", square=False):
    height = draw(st.integers(1, 3))
    width = height if square else draw(st.integers(1, 3))
    row = st.text(letters, min_size=width, max_size=width)
    return draw(st.lists(row, min_size=height, max_size=height))


a_word = st.text("abc", min_size=1, max_size=5)
some_words = st.lists(a_word, min_size=1, max_size=12)


# The shape of a lesson


@pytest.mark.parametrize("lesson", range(15))
def test_a_lesson_has_all_its_parts(lesson):
    opening, text = cells(lesson)[0].source, prose(lesson)
    assert "?" in opening.split("\n\n")[1]
    assert "Run > Run All Cells" in opening
    predictions = text.split("> **Predict.**")[1:]
    assert predictions
    assert all("> <details>" in each.split("\n\n")[0] for each in predictions)
    onward = f"]({lesson + 1:02}_" if lesson < 14 else "](progress"
    assert onward in text.split("## Recap")[1]
    assert any("# change" in cell.source for cell in cells(lesson))
    assert len(cells(lesson)) < 60


@pytest.mark.parametrize("lesson", range(1, 15))
def test_a_lesson_has_two_to_five_checked_exercises(lesson):
    exercises = [c for c in cells(lesson) if "exercise" in c.metadata.get("tags", [])]
    assert 2 <= len(exercises) <= 5
    starters = set(map(starter_cell, catalogue()))
    assert [c.source for c in exercises if c.source not in starters] == []


@pytest.mark.parametrize("notebook", [*range(15), "bring_your_own", "progress"])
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


# The algorithms that the lessons build


@pytest.mark.parametrize("stairs", range(7))
def test_ways_counts_the_climbs(stairs):
    climbs = (c for n in range(7) for c in itertools.product([1, 2], repeat=n))
    assert defined(2)["ways"](stairs) == sum(sum(c) == stairs for c in climbs)


@given(grids("ab"))
def test_fill_marks_the_region(rows):
    same = oracle.paths(rows, False, lambda text: set(text) == {rows[0][0]})
    region = {path[-1] for path in same if path[0] == (0, 0)}
    assert defined(2)["fill"](rows, (0, 0)) == region


@given(grids(), a_word)
def test_searches_for_one_word(rows, word):
    hopeful = oracle.paths(rows, keep=word.startswith)
    paths = sorted(path for path in hopeful if len(path) == len(word))
    assert defined(3)["can_spell"](rows, word) == bool(paths)
    finds = found(defined(4)["spelling_steps"](Board(rows), word))
    assert [step.path for step in finds] == paths


@given(grids(), some_words)
def test_searches_for_many_words(rows, words):
    board, expected = Board(rows), oracle.words_on(rows, words)
    assert defined(5)["every_path"](Board(rows[:2]), words) == oracle.words_on(
        rows[:2], words
    )
    assert defined(5)["pruned"](board, words) == expected
    pruned = defined(5)["pruned_steps"](board, set(words))
    assert sorted({step.word for step in found(pruned)}) == expected
    with_trie = defined(7)["boggle_steps"](board, Trie(words))
    assert sorted({step.word for step in found(with_trie)}) == expected
    assert defined(7)["solve"](board, Trie(words)) == expected


def lesson_trie(words):
    root = defined(6)["Node"]()
    for word in words:
        defined(6)["add"](root, word)
    return root


@given(some_words, st.text("abc", max_size=2))
def test_autocomplete(words, typed):
    expected = sorted({word for word in words if word.startswith(typed)})
    assert defined(6)["complete"](lesson_trie(words), typed) == expected
    stored = defined(6)["WordSet"]()
    for word in words:
        stored.insert(word)
    assert stored.search(typed) == (typed in words)


@given(grids("1AZabc"))
def test_searches_for_increasing_words(rows):
    assert defined(8)["blitz"](Board(rows)) == oracle.increasing_on(rows)
    finds = found(defined(8)["blitz_steps"](Board(rows)))
    assert [step.word for step in finds] == defined(8)["rising_words"](Board(rows))
    assert defined(8)["quick_blitz"](Board(rows)) == oracle.increasing_on(rows)


# The judges' forms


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
    assert within_limits(words_on, rows) == defined(8)["blitz"](Board(rows))


@pytest.mark.parametrize(
    ("lesson", "exercise", "name"),
    [
        (3, "leetcode79", "Solution"),
        (7, "leetcode212", "Solution"),
        (7, "gfg", "Solution"),
        (8, "uva487", "main"),
    ],
)
def test_an_appendix_passes_its_exercise(lesson, exercise, name):
    assert check(exercise, judge_form(lesson, exercise)[name]).passed


# What the prose states and no cell computes


def touching(height, width, diagonals=True):
    """For each cell, by number, the numbers of the cells that touch it."""
    places = list(itertools.product(range(height), range(width)))
    return [
        [n for n, other in enumerate(places) if oracle.touch(cell, other, diagonals)]
        for cell in places
    ]


def count_paths(graph, starts, longest):
    @cache
    def onward(cell, used):
        if used.bit_count() == longest:
            return 1
        free = (other for other in graph[cell] if not used >> other & 1)
        return 1 + sum(onward(other, used | 1 << other) for other in free)

    return sum(onward(cell, 1 << cell) for cell in starts)


def test_lesson_1_counts_edges():
    ends = sum(map(len, touching(4, 4)))
    assert f"{ends} ends, and so {ends // 2} edges" in prose(1)


def test_lesson_2_counts_calls_and_regions():
    ends = sum(map(len, touching(10, 10, diagonals=False)))
    assert f"exactly {ends + 1}." in prose(2)
    assert f"has {ends // 2} edges" in prose(2)
    island = ["###~", "#~#~", "#~~#"]
    assert str(island).replace("'", '"') in cells(2)[2].source
    regions = {frozenset(defined(2)["fill"](island, cell)) for cell in Board(island)}
    assert len(regions) == 4
    assert "first island has four" in prose(2)


def test_lesson_3_mends_its_search_with_one_line():
    first, mended = (
        c.source for c in cells(3) if "algorithm" in c.metadata.get("tags", [])
    )
    body = mended.split("\n\n\n")[0].splitlines()[1:]
    assert [line for line in body if "marked.remove" not in line] == first.splitlines()[
        1:
    ]


def test_lesson_3_loses_seed_and_counts_paths():
    assert oracle.words_on(["sed", "eat"], ["seed"]) == ["seed"]
    assert not defined(3)["first_try"](["sed", "eat"], "seed")
    paths = list(oracle.paths(["aaa"] * 3, keep="aaaab".startswith))
    one, two, three, four = (sum(len(p) == n for p in paths) for n in (1, 2, 3, 4))
    assert f"{len(paths)} times" in prose(3)
    assert f"{one} of one cell, {two} of two, {three} of three and {four}" in prose(3)


def test_lesson_5_counts_paths():
    four, nine = (len(list(oracle.paths(["a" * side] * side))) for side in (2, 3))
    assert f"have {four} paths, and nine have {nine:,}" in prose(5)
    assert f"{count_paths(touching(4, 4), range(16), 16):,}." in prose(5)


def test_most_strings_of_three_letters_begin_no_word():
    assert len({word[:3] for word in load_words("common")}) < 26**3 / 2


@pytest.mark.parametrize(
    ("lesson", "side", "longest", "millions"), [(3, 6, 14, 3), (7, 12, 10, 2)]
)
def test_bounds_on_the_paths_of_leetcode_boards(lesson, side, longest, millions):
    half = range(side // 2)
    quarter = [row * side + column for row in half for column in half]
    paths = 4 * count_paths(touching(side, side, False), quarter, longest)
    assert millions - 1 < paths / 1e6 < millions
    claim = f"fewer than {millions} million paths of up to {longest} cells"
    assert claim in prose(lesson)


def test_a_trie_takes_more_room_than_a_set_of_prefixes():
    def room(build):
        tracemalloc.start()
        build(words)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    words = load_words("common")
    assert room(lesson_trie) > room(defined(5)["prefix_set"])


def test_ten_times_the_words_is_about_twice_the_work():
    def work(words):
        board = Board(["rean", "stil", "odep", "cmhu"])
        return defined(5)["paths_tried"](defined(7)["boggle_steps"](board, Trie(words)))

    words = load_words("common")
    assert round(work(words) / work(words[::10])) == 2
    assert "About twice as many" in prose(7)


def test_lesson_7_states_the_points():
    points = [score(["a" * length]) for length in (4, 5, 6, 7, 8)]
    claim = "scores {} point, of 5 letters {}, of 6 letters {}, of 7 letters {}, "
    assert (claim + "and anything longer {}.").format(*points) in prose(7)


def test_the_striped_board_has_over_ten_billion_paths():
    ending_at = [1] * 20  # the paths from the top row alone
    for _ in range(19):
        ending_at = [sum(ending_at[max(c - 1, 0) : c + 2]) for c in range(20)]
    assert sum(ending_at) > 10**10
    assert "over ten billion paths" in prose(8)
