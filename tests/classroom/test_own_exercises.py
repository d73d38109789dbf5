"""What students see of a teacher's own exercise, and how their answers to it fare."""

from textwrap import dedent

import pytest

from boggle_edu.classroom.homework.results import CourseError
from boggle_edu.classroom.homework.tasks import tasks

from classroom.students import run_cells

HEAD = "from dataclasses import dataclass\nfrom boggle_edu import Exercise, TreeNode\n"
CASES = "[([1, 4],), ([5, 2, 9],), ([7],)]"
SOLUTION = (
    "def total(numbers):\n    return numbers[0] + rest(numbers) if numbers else 0\n"
)
HELPER = "def rest(numbers):\n    return total(numbers[1:])  # secret\n"


@pytest.fixture
def task_from(tmp_path, monkeypatch):
    """Makes the task of a teacher's file, with the file kept as a course keeps it."""
    monkeypatch.chdir(tmp_path)

    def task_from(source):
        (tmp_path / "exercises").mkdir()
        (tmp_path / "exercises/mine.py").write_text(HEAD + dedent(source), "utf-8")
        return tasks(0, ["exercises/mine.py"])[0]

    return task_from


def tried(task, answer, hidden=False):
    checks = [check for check in task.checks if hidden or "HIDDEN" not in check]
    return run_cells(task.given, dedent(answer), *checks)


@pytest.mark.parametrize(
    ("parts", "shown"),
    [
        (["def total(n):\n    return ... + total(n[1:])\nstart = total\n", 0], [0]),
        (
            [
                "def total(n): return rest(n)\n",
                "def rest(n): ...\n",
                "start = total\n",
                0,
            ],
            [0, 1],
        ),
        ([0, "def start(n):\n    return ... + total(n[1:])\n"], [1]),
        (["def start(n):\n    return rest(n)\n", 0], [0]),
        (["LEAST = 0\n", "def start(n):\n    return LEAST\n", 0], [0, 1]),
    ],
)
def test_a_starter_is_shown_without_the_solution(task_from, parts, shown):
    source = "".join(part or HELPER + SOLUTION for part in parts)
    task = task_from(f"{source}task = Exercise(total, {CASES}, starter=start)")
    assert "numbers[0]" not in task.question
    for number in shown:
        assert parts[number].partition("\nstart =")[0].strip() in task.question
    assert "secret" not in task.question


TREES = """
    def mirror(root):
        return root and TreeNode(root.val, mirror(root.right), mirror(root.left))
    lists = [[1, 2], [1, 2, 3, 4], [1, None, 2, 3, 4, 5], [5, 4, 3, 2, 1, 0, 7]]
    task = Exercise(mirror, [(TreeNode.from_list(values),) for values in lists])
"""
RINGS = """
    @dataclass(eq=False)
    class Bead:
        colour: str
        next: "Bead" = None
        def secret(self): return self.next

    def ring(colours):
        beads = [Bead(colour) for colour in colours]
        for bead, following in zip(beads, beads[1:] + beads[:1]):
            bead.next = following
        return beads[0]

    def length(start):
        count, bead = 1, start.next
        while bead is not start:
            count, bead = count + 1, bead.secret()
        return count

    task = Exercise(length, [(ring(text),) for text in ["rg", "rgb", "rrgbb"]])
"""


def test_the_visible_check_of_a_tree_exercise_tries_a_tree(task_from):
    task = task_from(TREES)
    right = """
        def mirror(root):
            if root:
                root.left, root.right = mirror(root.right), mirror(root.left)
            return root"""
    tried(task, right, hidden=True)
    with pytest.raises(AssertionError, match="a wrong answer"):
        tried(task, "def mirror(root): return root")


def test_a_teachers_own_nodes_are_given_and_may_form_a_ring(task_from):
    task = task_from(RINGS)
    assert "class Bead" in task.given
    assert "secret" not in "".join([task.question, task.given, *task.checks])
    right = """
        def length(bead):
            seen = set()
            while isinstance(bead, Bead) and bead not in seen:
                seen.add(bead)
                bead = bead.next
            return len(seen)"""
    tried(task, right, hidden=True)
    with pytest.raises(AssertionError, match="a wrong answer"):
        tried(task, "def length(bead): return 0")


def test_work_in_place_has_a_visible_check(task_from):
    task = task_from(
        f"def flip(row): row.reverse()\ntask = Exercise(flip, {CASES}[:2])"
    )
    tried(task, "def flip(row): row[:] = row[::-1]")
    with pytest.raises(AssertionError, match="a wrong answer"):
        tried(task, "def flip(row): return row[::-1]")


def test_a_check_that_cannot_compare_says_so(task_from, capsys):
    options = "accept=lambda answer, row: answer in row"
    task = task_from(
        f"def pick(row): return row[0]\nt = Exercise(pick, {CASES}, {options})"
    )
    tried(task, "def pick(row): return 99")
    assert "gives 99. Only grading can say" in capsys.readouterr().out
    with pytest.raises(AssertionError, match="IndexError"):
        tried(task, "def pick(row): return row[99]")
    with pytest.raises(AssertionError, match="a wrong answer"):
        tried(task, "def pick(row): return 99", hidden=True)


def test_with_no_example_both_teacher_and_student_are_told(task_from, capsys, tmp_path):
    with pytest.warns(UserWarning, match="no visible check of first"):
        task = task_from("def first(row): return row[0]\nt = Exercise(first, [([3],)])")
    tried(task, "def first(row): return 3", hidden=True)
    assert "no visible check" in capsys.readouterr().out
    (tmp_path / "exercises/mine.py").unlink()
    with pytest.raises(CourseError, match=r"mine\.py"):
        tried(task, "def first(row): return 3", hidden=True)
