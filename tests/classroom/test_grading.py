"""Homework graded by the real nbgrader, accidents and all."""

import shutil
from copy import deepcopy
from html import unescape
from pathlib import Path

import nbformat
import pytest

from boggle_edu import cli
from boggle_edu.classroom.homework.anonymous import anonymous
from boggle_edu.classroom.homework.assignment import write_course
from boggle_edu.classroom.homework.cells import is_check, restored
from boggle_edu.course.homework.week import WEEK

from classroom.courses import RELEASE, filled_in, grades, hand_in, hand_out, nbgrader
from classroom.students import answer, trace, without_pruning

SEED = 40961
RELEASED = Path(__file__).parents[1] / "released"
GAPS = "def widest_gap(n): return max(min(b - a for b in n if b > a) for a in {})"
OWN = """
from boggle_edu import Exercise

def gap(pair):
    return pair[1] - pair[0]  # the secret

def widest_gap(numbers):
    ordered = sorted(numbers)
    return max(map(gap, zip(ordered, ordered[1:])))

cases = [([1, 4],), ([5, 2, 9],), ([7177, 3, 8, 1],)]
exercise = Exercise(widest_gap, cases, task="Find the widest gap.")
"""


def right_answers(questions):
    return {
        name: GAPS.format("sorted(n)[:-1]")
        if name == "widest_gap"
        else answer(name, text)
        for name, text in questions.items()
    }


def partly_right(questions):
    right = right_answers(questions)
    fill_order = trace("fill_order", questions["fill_order"])
    return {
        "fill_order": f"fill_order = {fill_order[:-1]}",  # passes the visible check
        "count_regions": right["count_regions"],
        "find_words": right["find_words"].replace(" & set(words)", ""),
        "house_words": right["house_words"],
        "count_slopes": answer("count_slopes", questions["count_slopes"], step=9),
        "increasing_words": "from boggle_edu import increasing_words as theirs\n"
        "def increasing_words(grid): return list(theirs(Board(grid)))",
        "widest_gap": GAPS.format("[min(n)]"),
    }


def with_checks_skipped(notebook):
    for cell in filter(is_check, notebook.cells):
        cell.metadata.tags = ["skip-execution"]
    return notebook


def with_copy(notebook, name, source=None):
    """As JupyterLab duplicates a cell: with a new id, and the same metadata."""
    at = [cell.id for cell in notebook.cells].index(name)
    copy = deepcopy(notebook.cells[at])
    copy.id, copy.source = f"copy-of-{name}", source or copy.source
    notebook.cells.insert(at + 1, copy)
    return notebook


def feedback(course, student):
    nbgrader(course, "generate_feedback", "boggle", "--student", student)
    page = course / "feedback" / student / "boggle" / "homework.html"
    return unescape(page.read_text(encoding="utf-8"))


@pytest.fixture
def small_course(tmp_path):
    """Three tasks, worth 2, 2 and 3 points."""
    own, course = tmp_path / "mine.py", tmp_path / "course"
    own.write_text(OWN, encoding="utf-8")
    write_course(course, SEED, ["fill_order", "search_order", str(own)])
    own.unlink()
    return course


def test_a_small_class_from_the_handout_to_the_report(small_course, capsys):
    course = small_course
    right = right_answers(hand_out(course))
    clumsy = right | {"fill_order": right["fill_order"] + "\nimport os\nos._exit(1)"}
    clumsy = with_copy(filled_in(course, clumsy), "search_order")
    hand_in(course, "clumsy", clumsy, "homework (1).ipynb")
    wrong = {"widest_gap": "# by Ada Quill\n" + GAPS.format("[min(n)]  # Ada Quill\n")}
    hand_in(course, "ada.quill", with_checks_skipped(filled_in(course, wrong)))
    hand_in(course, "torn", nbformat.writes(clumsy)[:500])
    torn = "homework.ipynb cannot be read as a notebook."
    marks = grades(course, status=1)
    assert marks == {"clumsy": 7, "ada.quill": 0, "torn": f"Not graded. {torn}"}

    assert cli.main(["marks", str(course)]) == 0
    told = capsys.readouterr().out
    assert "1. Trace a fill (2 points): 1 passed\n    1  not attempted" in told
    assert f"Not graded: 1.\n  torn: {torn}" in told
    page = (course / "marks.html").read_text(encoding="utf-8")
    assert "widest_gap: a wrong answer" in page
    assert "<boggle-player" in page
    for secret in ["Quill", "quill", "clumsy", "the secret", str(course)]:
        assert secret not in page


@pytest.mark.slow
def test_an_accident_costs_at_most_its_own_task(small_course):
    course = small_course
    right = right_answers(hand_out(course))
    blank = {cell.id: cell.source for cell in filled_in(course, {}).cells}
    stubborn = "while True:  # at top level\n  try:\n    while True: 1\n  except: pass"
    for student, cells in {
        "exits": {"fill_order": right["fill_order"] + "\nexit()"},
        "hangs": {"fill_order": stubborn},
        "crashes": {"widest_gap": "import os\ndef widest_gap(n): os.abort()"},
        "deletes": dict.fromkeys(["imports", "fill_order_checks", "search_order"]),
        "moves": {"fill_order": right["fill_order"] + "\nimport os\nos.chdir('/')"},
    }.items():
        hand_in(course, student, filled_in(course, right | cells))
    twice = with_copy(filled_in(course, right), "fill_order", blank["fill_order"])
    hand_in(course, "twice", with_copy(twice, "widest_gap_checks"))
    bare = filled_in(course, right)
    for cell in bare.cells:
        cell.metadata = {}
    hand_in(course, "bare", bare)
    hand_in(course, "two", filled_in(course, {}))
    hand_in(course, "two", filled_in(course, right), "homework (1).ipynb")
    hand_in(course, "other", nbformat.v4.new_notebook())
    hand_in(course, "pdf", "%PDF", "homework.pdf")
    marks = grades(course, status=1)
    assert "Beside it: homework (1).ipynb" in marks.pop("two")
    assert "none of the homework's answer cells" in marks.pop("other")
    assert "no .ipynb file in submitted/pdf/boggle" in marks.pop("pdf")
    whole = dict.fromkeys(["exits", "moves", "twice", "bare"], 7)
    assert marks == whole | {"hangs": 5, "crashes": 4, "deletes": 5}

    (course / "exercises/mine.py").unlink()
    hand_in(course, "late", filled_in(course, right))
    assert grades(course, status=1)["late"].startswith("Not graded.")


def test_upgrading_twice_adds_the_safeguards_once(tmp_path):
    shutil.unpack_archive(RELEASED / "homework2.zip", tmp_path)
    config = tmp_path / "nbgrader_config.py"
    before = config.read_text(encoding="utf-8")
    for _ in range(2):
        assert cli.main(["assignment", str(tmp_path), "--upgrade"]) == 0
    after = config.read_text(encoding="utf-8")
    assert (after.startswith(before), after.count("grading.configure")) == (True, 1)


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ('def f():\n    """Ada wrote this."""\n    return 1', "def f():\n    return 1"),
        ("def f(x):\n    print(x, 'by Ada')", "def f(x):\n    pass"),
        ("def f(x):\n    print(x, '#')", "def f(x):\n    print(x, '#')"),
        ("def f():\n    author = 'Ada'", None),
        ("def f():\n    raise ValueError('ask my tutor')", None),
        ("def quill_search():\n    pass", None),
        ("def f():\n    return 20481", None),
    ],
)
def test_code_for_the_projector_names_nobody(source, shown):
    assert anonymous(source, ["s20481", "Ada Quill"]) == shown


def test_a_restored_notebook_keeps_the_students_own_cells_in_place():
    def cell(name, source="", **role):
        metadata = {"nbgrader": {"grade_id": name, **role}} if role else {}
        return nbformat.v4.new_code_cell(source, id=name, metadata=metadata)

    def sources(*cells):
        submitted = nbformat.NotebookNode(cells=list(cells))
        return [each.source for each in restored(submitted, handout).cells]

    given = [cell("a", "blank", solution=True), cell("a_checks", "check", grade=True)]
    handout = nbformat.v4.new_notebook(cells=[*given, cell("b", "next", locked=True)])
    first, second = cell("a", "first"), cell("a", "second")
    own = cell("own", "helper")
    assert sources(first, own, cell("b")) == ["first", "helper", "check", "next"]
    assert sources(first, second, given[0]) == ["first", "second", "check", "next"]
    assert sources(own, cell("a_checks", "pass")) == ["helper", "", "check", "next"]


@pytest.mark.slow
def test_the_week_gives_each_submission_its_mark_and_its_diagnosis(tmp_path):
    course, own = tmp_path / "course", tmp_path / "mine.py"
    own.write_text(OWN, encoding="utf-8")
    write_course(course, SEED, [*WEEK, str(own)])
    questions = hand_out(course)
    assert [file.name for file in (course / RELEASE).parent.iterdir()] == [RELEASE.name]
    handout = "\n".join(cell.source for cell in filled_in(course, {}).cells)
    assert "widest_gap(numbers)" in handout
    traces = [str(trace(n, questions[n])) for n in ("fill_order", "search_order")]
    secrets = [
        str(SEED),
        "7177",
        "the secret",
        "ordered",
        "at most 8 first",
        "mistakes",
    ]
    assert [secret for secret in [*secrets, *traces] if secret in handout] == []

    hand_in(course, "right", filled_in(course, right_answers(questions)))
    hand_in(course, "partly", filled_in(course, partly_right(questions)))
    marks = grades(course)
    assert 2 + 5 + 1.6 < marks.pop("partly") < 2 + 5 + 2
    assert marks == {"right": 29 + 3}  # Cost is left for the teacher.

    page = feedback(course, "partly")
    told = nbgrader(course, "validate", "autograded/partly/boggle/homework.ipynb")
    for news in [
        "but your list ends",
        "(prefix-as-word)",
        "widest_gap: a wrong answer",
    ]:
        assert news in page
        assert news in told
    assert "the secret" not in page


@pytest.mark.slow
@pytest.mark.parametrize(("release", "full", "part"), [(1, 25, 7), (2, 32, 8.7)])
def test_a_course_from_an_earlier_release_still_grades(tmp_path, release, full, part):
    """The archives are as commits 69bf8b0 and 0c3800a wrote them."""
    shutil.unpack_archive(RELEASED / f"homework{release}.zip", tmp_path)
    questions = hand_out(tmp_path)
    right = right_answers(questions)
    right["house_words"] = without_pruning(right["house_words"])  # No cost was stated.
    hand_in(tmp_path, "right", filled_in(tmp_path, right))
    hand_in(tmp_path, "partly", filled_in(tmp_path, partly_right(questions)))
    assert grades(tmp_path) == {"right": full, "partly": part}
    graded = tmp_path / "autograded/partly/boggle/homework.ipynb"
    assert "(prefix-as-word)" in graded.read_text(encoding="utf-8")

    assert cli.main(["assignment", str(tmp_path), "--upgrade"]) == 0
    hand_in(tmp_path, "blank", with_checks_skipped(filled_in(tmp_path, {})))
    assert grades(tmp_path) == {"right": full, "partly": part, "blank": 0}
