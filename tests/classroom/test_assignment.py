"""The homework, answered from its questions alone and graded by the real nbgrader."""

import ast
import csv
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from html import unescape
from pathlib import Path
from textwrap import dedent

import nbformat
import pytest

from boggle_edu import Board, InputError
from boggle_edu.classroom.homework.assignment import NOTEBOOK, write_course
from boggle_edu.classroom.homework.tasks import tasks
from boggle_edu.classroom.marking import credit, diagnose, verify
from boggle_edu.course.homework.week import WEEK

SEED = 40961
RELEASE = Path("release/boggle/homework.ipynb")
MOVES = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}
MOVES |= {a + b: (MOVES[a][0], MOVES[b][1]) for a in "NS" for b in "WE"}

# A student's answers. They share no code with the package, and use no recursion.
PATHS = """
def paths(grid, keep, moves=None, wrap_rows=False, wrap_columns=False):
    moves = moves or [(d, r) for d in (-1, 0, 1) for r in (-1, 0, 1)]
    height, width = len(grid), len(grid[0])
    stack = [([(r, c)], grid[r][c]) for r in range(height) for c in range(width)]
    while stack:
        path, text = stack.pop()
        if keep(text):
            yield text
            ends = {(path[-1][0] + d, path[-1][1] + r) for d, r in moves}
            ends = {(r % height if wrap_rows else r, c) for r, c in ends}
            for r, c in {(r, c % width if wrap_columns else c) for r, c in ends}:
                if 0 <= r < height and 0 <= c < width and (r, c) not in path:
                    stack.append(([*path, (r, c)], text + grid[r][c]))

def live(words):
    return {w[:n] for w in words for n in range(len(w) + 1)}.__contains__
"""
COUNT_REGIONS = """
def count_regions(grid):
    left = {(r, c) for r in range(len(grid)) for c in range(len(grid[0]))}
    count = 0
    while left:
        count, stack = count + 1, [left.pop()]
        while stack:
            r, c = stack.pop()
            for y, x in left & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}:
                if grid[y][x] == grid[r][c]:
                    left.remove((y, x))
                    stack.append((y, x))
    return count
"""
FUNCTIONS = {
    "count_live_paths": """
        def count_live_paths(grid, words):
            return len(list(paths(grid, live(words))))""",
    "find_words": """
        def find_words(grid, words):
            return set(paths(grid, live(words))) & set(words)""",
    "increasing_words": """
        def increasing_words(grid):
            rising = set(paths(grid, lambda text: text[-2:-1] < text[-1]))
            return sorted(sorted(w for w in rising if len(w) > 2), key=len)""",
    "house_words": """
        def house_words(grid, words):
            found = paths(grid, live(words), {moves}, {wrap_rows}, {wrap_columns})
            return [w for w in set(found) & set(words) if len(w) >= {shortest}]""",
    "blank_words": """
        def blank_words(grid, trie):
            words, stack = [], [("", trie)]
            while stack:
                text, node = stack.pop()
                words += [text[:-1]] * text.endswith({end!r})
                stack += [(text + letter, node[letter]) for letter in node]
            def fits(text, word):
                same = all(t in (w, {blank!r}) for t, w in zip(text, word))
                return same and len(text) <= len(word)
            def keep(text):
                is_live = any(fits(text, word) for word in words)
                return is_live and text.count({blank!r}) <= {step}
            texts = set(paths(grid, keep, {moves}))
            return {{w for w in words for t in texts if len(t) == len(w) if fits(t, w)}}
        """,
    "count_slopes": """
        def count_slopes(grid):
            def keep(t):
                return len(t) < 2 or 1 <= {sign} * (int(t[-1]) - int(t[-2])) <= {step}
            return sum(len(t) >= {shortest} for t in paths(grid, keep, {moves}))""",
}


def read(pattern, question):
    match = re.search(pattern, question)
    return ast.literal_eval(match[1]) if match else None


def rules_of(question):
    return {
        "moves": read(r"are `(\[.*?\])`", question),
        "wrap_rows": "top and bottom edges are joined" in question,
        "wrap_columns": "left and right edges are joined" in question,
        "shortest": read(r"(\d)(?: letters| or more)", question),
        "end": read(r"key `('.')`", question),
        "blank": read(r"tile `('.')`", question),
        "sign": 1 if "**larger**" in question else -1,
        "step": read(r"most \*\*(\d)", question),
    }


def trace(name, question):
    rows = re.findall(r"^\| \*\*\d\*\* \| (.*) \|$", question, re.M)
    grid = [row.split(" | ") for row in rows]
    tiles = {(r, c): t for r, row in enumerate(grid) for c, t in enumerate(row)}
    order = re.search(r"\*\*([NESW, ]+)\*\*", question)[1].split(", ")
    words = read(r"words `(\[.*?\])`", question)
    start = (1, 1) if words else read(r"cell `(\(\d, \d\))`", question)
    entered, stack = [], [[start]]
    while stack:
        *before, cell = path = stack.pop()
        if cell not in tiles or cell in before:
            continue
        text = "".join(map(tiles.get, path))
        if name == "fill_order" and cell not in entered and len(set(text)) == 1:
            entered.append(cell)
        elif name == "search_order" and any(word.startswith(text) for word in words):
            entered.append(text)
        else:
            continue
        moves = [MOVES[direction] for direction in reversed(order)]
        stack += [[*path, (cell[0] + down, cell[1] + right)] for down, right in moves]
    return entered


def answer(name, question, **misread):
    """The cell that a good student writes, seeing only the question."""
    if name == "count_regions":
        return COUNT_REGIONS
    if name == "cost":
        return "It depends."
    if name in FUNCTIONS:
        return PATHS + dedent(FUNCTIONS[name]).format(**rules_of(question) | misread)
    return f"{name} = {trace(name, question)}"


def run_cells(*sources):
    namespace = {"__name__": "__main__", "Board": Board}
    for source in sources:
        exec(compile(source, "<cell>", "exec"), namespace)
    return namespace


@pytest.mark.parametrize("seed", range(3))
def test_seeded_tasks_mean_what_they_say_and_each_rule_is_checked(seed):
    by_name = {task.name: task for task in tasks(seed)}
    for name in ["fill_order", "search_order", "house_words", "count_slopes"]:
        task = by_name[name]
        run_cells(answer(name, task.question), *task.checks)
    for name in ["house_words", "count_slopes"]:
        task = by_name[name]
        rules = rules_of(task.question)
        slips = [{"moves": None}, {"shortest": rules["shortest"] - 1}]
        if name == "house_words":
            slips += [{key: not rules[key]} for key in ["wrap_rows", "wrap_columns"]]
        else:
            slips += [{"step": rules["step"] + 1}, {"sign": -rules["sign"]}]
        for slip in slips:
            with pytest.raises(AssertionError, match="a wrong answer"):
                run_cells(answer(name, task.question, **slip), *task.checks)
    task = by_name["blank_words"]
    run_cells(answer(task.name, task.question), *task.checks)
    for slip in [{"moves": None}, {"step": rules_of(task.question)["step"] + 1}]:
        with pytest.raises(AssertionError, match="a wrong answer"):
            run_cells(answer(task.name, task.question, **slip), *task.checks)


@pytest.mark.parametrize("seed", range(3))
def test_the_model_answer_on_cost_bounds_the_real_search(seed):
    (task,) = tasks(seed, ["cost"])
    side, longest = read(r"(\d)×", task.question), read(r"(\d) letters", task.question)
    bound = int(re.search(r"the board ([\d,]+)\.", task.solution)[1].replace(",", ""))
    walk = run_cells(PATHS)["paths"](["a" * side] * side, lambda t: len(t) <= longest)
    assert bound / 10 < sum(1 for _ in walk) <= bound


@pytest.mark.parametrize(
    ("trace", "points", "news"),
    [
        ("abcde", 2, ""),
        ("abcd", 1.5, "item 4, 'd'. Then the search enters 'e', but your list ends"),
        ("abced", 1, "item 3, 'c'. Then the search enters 'd', but your list has 'e'"),
        ("abcdef", 1.6, "Then the search is over, but your list has 'f'"),
    ],
)
def test_a_trace_earns_credit_up_to_its_first_mistake(trace, points, news, capsys):
    assert credit(list(trace), list("abcde"), points=2) == points
    assert news in capsys.readouterr().out


def test_the_teachers_solutions_pass_their_own_checks():
    for task in tasks(SEED, [*WEEK, "leetcode200", "uva487"]):
        if task.checks:
            assert "marking" in run_cells(task.solution, *task.checks)


CAT = [(([["c", "a", "t"]], ["cat", "act"]), ["cat"])]
WORKED = "from boggle_edu.course.catalogue import catalogue as c; e = c()['find_words']"


@pytest.mark.parametrize(
    "source",
    [
        "from boggle_edu import find_words as g\nf = lambda a, b: g(Board(a), b)",
        "f = lambda a, b: __import__('boggle_edu').find_words(Board(a), b)",
        "from boggle_edu import dictionary_steps as g\n"
        "f = lambda a, b: (s.word for s in g(Board(a), b) if hasattr(s, 'word'))",
        "from boggle_edu.course.oracles import find_words as f",
        f"{WORKED}\nf = e.solution",
        f"{WORKED}\nexec(e.teaching.worked)\nf = find_words",
        "from concurrent.futures import ThreadPoolExecutor as Pool\n"
        "from boggle_edu import find_words as g\n"
        "f = lambda a, b: Pool().submit(g, Board(a), b).result()",
    ],
)
def test_a_right_answer_from_our_own_code_is_refused(source):
    solution = run_cells(source)["f"]
    assert list(solution(*CAT[0][0])) == ["cat"]
    with pytest.raises(AssertionError, match="write the search yourself"):
        verify(solution, CAT, any_order=True)


def test_the_visible_check_of_an_exercise_refuses_our_code_too():
    (task,) = tasks(SEED, ["count_regions"])
    visible = [check for check in task.checks if "HIDDEN" not in check]
    with pytest.raises(AssertionError, match="write the search yourself"):
        run_cells(f"{WORKED}\ncount_regions = c()['count_regions'].solution", *visible)


def test_board_trie_and_printing_are_allowed(capsys):
    source = """
        import sys
        from boggle_edu import Trie
        def f(grid, words):
            print("thinking", file=sys.stderr)
            board = Board(grid)
            return {word for word in [board.spell(board)] if word in Trie(words)}"""
    verify(run_cells(dedent(source))["f"], CAT, any_order=True)
    assert capsys.readouterr() == ("", "")


def test_a_failed_check_gives_hints_but_not_the_worked_solution(monkeypatch):
    shown = []
    monkeypatch.setattr("boggle_edu.classroom.marking.display", shown.append)
    with pytest.raises(AssertionError, match="a wrong answer"):
        diagnose("count_regions", lambda grid: 1)
    help_offered = shown[0]._help()
    assert "Hint 1" in help_offered
    assert "def count_regions" not in help_offered


def test_an_endless_function_is_stopped():
    endless = run_cells("def f(grid, words):\n    while True: pass")["f"]
    with pytest.raises(AssertionError, match="does not finish"):
        verify(endless, CAT)


def test_a_seed_gives_one_course_and_nothing_is_overwritten(tmp_path):
    def written(folder, seed, **options):
        write_course(tmp_path / folder, seed, **options)
        return (tmp_path / folder / NOTEBOOK).read_text(encoding="utf-8")

    first = written("a", 1)
    assert written("b", 1) == first != written("b", 2, overwrite=True)
    (tmp_path / "a" / "README.md").unlink()
    with pytest.raises(InputError, match="--force"):
        written("a", 2)
    assert not (tmp_path / "a" / "README.md").exists()
    with pytest.raises(InputError, match="is a file"):
        written("b/README.md", 1)


def nbgrader(course, *arguments):
    command = [sys.executable, "-m", "nbgrader", *arguments]
    # nbgrader looks for its helper programs on PATH, as in an activated environment.
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    options = {"capture_output": True, "text": True, "timeout": 400}
    done = subprocess.run(
        command, cwd=course, env=os.environ | {"PATH": path}, **options
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def hand_in(course, students):
    """Grade each student's cells, and give the marks."""
    for student, cells in students.items():
        notebook = nbformat.read(course / RELEASE, 4)
        for cell in notebook.cells:
            cell.source = cells.get(cell.id, cell.source)
        notebook.cells = [cell for cell in notebook.cells if cell.source is not None]
        folder = course / "submitted" / student / "boggle"
        folder.mkdir(parents=True)
        nbformat.write(notebook, folder / "homework.ipynb")
    nbgrader(course, "autograde", "boggle")
    nbgrader(course, "export")
    with (course / "grades.csv").open(encoding="utf-8") as file:
        return {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}


def hand_out(course):
    """The cells that students get, and the questions among them."""
    pytest.importorskip("nbgrader")
    with (course / "nbgrader_config.py").open("a", encoding="utf-8") as config:
        # Wait a second for the endless cell, and for ever so long for any other.
        wait = "1 if 'at top level' in cell.source else 300"
        config.write(f"c.Execute.timeout_func = lambda cell: {wait}\n")
    nbgrader(course, "generate_assignment", "boggle")
    cells = {cell.id: cell.source for cell in nbformat.read(course / RELEASE, 4).cells}
    names = [name for name in cells if f"{name}_question" in cells]
    return cells, {name: cells[f"{name}_question"] for name in names}


def partly_right(questions):
    right = {name: answer(name, question) for name, question in questions.items()}
    fill_order = trace("fill_order", questions["fill_order"])
    return {
        "fill_order": f"fill_order = {fill_order[:-1]}",  # passes the visible check
        "count_regions": right["count_regions"],
        "find_words": right["find_words"].replace(" & set(words)", ""),
        "house_words": right["house_words"],
        "count_slopes": answer("count_slopes", questions["count_slopes"], step=9),
        "increasing_words": "from boggle_edu import increasing_words as theirs\n"
        "def increasing_words(grid): return list(theirs(Board(grid)))",
    }


def feedback(course, student):
    nbgrader(course, "generate_feedback", "boggle", "--student", student)
    page = course / "feedback" / student / "boggle" / "homework.html"
    return unescape(page.read_text(encoding="utf-8"))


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


def test_nbgrader_gives_each_submission_its_mark_and_its_diagnosis(tmp_path):
    course, own = tmp_path / "course", tmp_path / "mine.py"
    own.write_text(OWN, encoding="utf-8")
    write_course(course, SEED, [*WEEK, str(own)])
    own.unlink()
    handout, questions = hand_out(course)
    assert [file.name for file in (course / RELEASE).parent.iterdir()] == [RELEASE.name]
    everything = "\n".join(handout.values())
    assert "widest_gap(numbers)" in everything
    traces = [str(trace(n, questions[n])) for n in ("fill_order", "search_order")]
    for secret in [
        str(SEED),
        "7177",
        "the secret",
        "ordered",
        "at most 8 first",
        *traces,
    ]:
        assert secret not in everything
    del questions["widest_gap"]

    right = {name: answer(name, question) for name, question in questions.items()}
    gaps = "def widest_gap(n): return max(min(b - a for b in n if b > a) for a in {})"
    right["widest_gap"] = gaps.format("sorted(n)[:-1]")
    partly = partly_right(questions) | {"widest_gap": gaps.format("[min(n)]")}
    unfair = {
        "fill_order": "while True: pass  # at top level",
        "count_regions": "def count_regions(grid):\n    while True: pass",
        "search_order": right["search_order"],
        "find_words": "import boggle_edu as b\n"
        "def find_words(grid, words): return b.find_words(Board(grid), words)",
        "find_words_checks": None,  # removed, since they would object
    }
    marks = hand_in(course, {"right": right, "partly": partly, "unfair": unfair})
    assert 2 + 5 + 1.6 < marks.pop("partly") < 2 + 5 + 2
    assert marks == {"right": 29 + 3, "unfair": 2}  # Cost is left for the teacher.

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


def test_a_course_made_by_the_first_release_grades_as_it_did(tmp_path):
    """The marks are those that 0.1.0 gave for these answers."""
    shutil.unpack_archive(
        Path(__file__).parents[1] / "released" / "homework.zip", tmp_path
    )
    _, questions = hand_out(tmp_path)
    right = {name: answer(name, question) for name, question in questions.items()}
    students = {"right": right, "partly": partly_right(questions), "blank": {}}
    assert hand_in(tmp_path, students) == {"right": 25, "partly": 7, "blank": 0}
    assert "(prefix-as-word)" in feedback(tmp_path, "partly")
