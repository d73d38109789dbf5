"""What a graded class got wrong, counted from the notebooks that nbgrader ran."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode

from boggle_edu.classroom.homework.cells import is_answer, is_check, name_of, role_of
from boggle_edu.classroom.homework.results import Failure, failure_in
from boggle_edu.classroom.homework.submissions import StudentWork, submissions_in
from boggle_edu.errors import InputError

Attempt = tuple[StudentWork, Failure]


@dataclass
class TaskMarks:
    """How the class did on one check."""

    title: str
    setup: list[str]  # the teacher's code cells that run before the answer
    check: str
    passed: int = 0
    failed: dict[str, list[Attempt]] = field(default_factory=lambda: defaultdict(list))

    @property
    def mistakes(self) -> list[tuple[str, list[Attempt]]]:
        """Each label with those who earned it, the commonest first."""
        return sorted(self.failed.items(), key=lambda item: (-len(item[1]), item[0]))


@dataclass
class ClassMarks:
    graded: int = 0
    tasks: dict[str, TaskMarks] = field(default_factory=dict)  # by the check's name
    not_graded: dict[str, str] = field(default_factory=dict)  # why, by student


def class_marks(course: Path) -> ClassMarks:
    """The automatic marks of the course in the folder `course`. No code is run."""
    if not (submissions := submissions_in(course)):
        raise InputError(
            f"There is no student's folder in {course / 'submitted'}. Give the folder "
            "that `boggle-edu assignment` wrote, after `nbgrader autograde`."
        )
    marks = ClassMarks()
    for submission in submissions:
        try:
            notebooks = submission.graded()
        except InputError as error:
            marks.not_graded[submission.student] = str(error)
            continue
        marks.graded += 1
        for notebook in notebooks:
            _count(notebook, submission, marks.tasks)
    return marks


def as_text(marks: ClassMarks) -> str:
    """The counts, and then the students who have no mark. It is for the teacher."""
    lines = [f"Graded: {marks.graded}."]
    for task in marks.tasks.values():
        lines += ["", f"{task.title}: {task.passed} passed"]
        lines += [f"{len(who):5}  {label}" for label, who in task.mistakes]
    lines += ["", f"Not graded: {len(marks.not_graded)}."]
    lines += [f"  {student}: {why}" for student, why in marks.not_graded.items()]
    return "\n".join(lines)


def _count(
    notebook: NotebookNode, who: StudentWork, tasks: dict[str, TaskMarks]
) -> None:
    cells = {name_of(cell): cell for cell in notebook.cells if role_of(cell)}
    answer = NotebookNode()
    setup: list[str] = []
    for name, cell in cells.items():
        if is_answer(cell):
            answer = cell
        elif is_check(cell):
            if name not in tasks:
                tasks[name] = TaskMarks(_title(name, cells), list(setup), cell.source)
            if failure := failure_in(cell, answer):
                tasks[name].failed[failure.label].append((who, failure))
            else:
                tasks[name].passed += 1
        elif cell.cell_type == "code":
            setup.append(cell.source)


def _title(check: str, cells: dict[str, NotebookNode]) -> str:
    """The heading of the check's question, if it is a task that we wrote."""
    question = cells.get(f"{check.removesuffix('_checks')}_question")
    return question.source.partition("\n")[0].lstrip("# ") if question else check
