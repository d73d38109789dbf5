"""Our steps in `nbgrader autograde` and `nbgrader export`. `grading.py` adds them."""

import ast
import csv
from collections import Counter
from copy import deepcopy
from pathlib import Path
from typing import Any

from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from nbformat.v4 import new_output
from nbgrader.api import Gradebook, MissingEntry
from nbgrader.coursedir import CourseDirectory
from nbgrader.plugins import ExportPlugin
from nbgrader.preprocessors import Execute, NbGraderPreprocessor
from traitlets.config import Config

from boggle_edu.classroom.homework.cells import is_check, restored
from boggle_edu.classroom.homework.results import KERNEL_STOPPED, CourseError
from boggle_edu.classroom.homework.submissions import StudentWork, read_notebook
from boggle_edu.errors import InputError

Converted = tuple[NotebookNode, dict[str, Any]]

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
# What is still run of a cell after it has stopped the kernel once, twice and thrice.
STILL_RUN = [(*DEFINITIONS, ast.Assign, ast.AnnAssign), DEFINITIONS, ()]
MAX_RESTARTS = 8  # Past that, the fault may be the machine's.
CHECK_TIME = 5  # times a cell's time-out: a check bounds its own work, in lines
COURSE_ERRORS = (CourseError.__name__, ModuleNotFoundError.__name__)
COLUMNS = (  # nbgrader's own, and then ours
    "assignment duedate timestamp student_id last_name first_name email raw_score "
    "late_submission_penalty score max_score note"
)


def rename_lone_notebook(config: Config, notebooks: list[str]) -> None:
    """Give `homework (1).ipynb` its right name, if there is no other to choose.

    `notebooks` is nbgrader's list of one student's files, which it goes on to grade.
    """
    path = Path(notebooks[0])
    student, assignment = path.parts[-3:-1]
    work = _submission(_course_being_graded(config), student, assignment)
    if path == work.lone_notebook:
        notebooks[0] = str(path.rename(path.with_name(work.names[0])))


class RestoreHandout(NbGraderPreprocessor):  # type: ignore[misc]
    """Undoes all that a student did to the handout, except for answering it."""

    def preprocess(self, nb: NotebookNode, resources: dict[str, Any]) -> Converted:
        ids = resources["nbgrader"]
        course = _course_being_graded(self.config)
        submission = _submission(course, ids["student"], ids["assignment"])
        submission.require_gradable()
        handout = read_notebook(submission.release / f"{ids['notebook']}.ipynb")
        return restored(nb, handout), resources


class ExecuteWithRestarts(Execute):  # type: ignore[misc]
    """When a cell ends or hangs the kernel, starts again with less of that cell."""

    def preprocess(self, nb: NotebookNode, resources: dict[str, Any]) -> Converted:
        # Code can ignore an interrupt, and every later cell would then time out.
        self.interrupt_on_timeout, self.shutdown_kernel = False, "immediate"
        self.timeout_func = self.timeout_func or self._time_allowed  # type: ignore[has-type]
        self._stops: Counter[int] = Counter()  # by the index of the cell
        while True:
            try:
                return super().preprocess(deepcopy(nb), resources)  # type: ignore[no-any-return]
            except (DeadKernelError, CellTimeoutError):
                self._stops[self._running] += 1
                if self._stops.total() > MAX_RESTARTS:
                    raise

    def preprocess_cell(
        self, cell: NotebookNode, resources: dict[str, Any], index: int
    ) -> Converted:
        self._running, source = index, cell.source
        if stops := self._stops[index]:
            is_left_out = is_check(cell) or stops > len(STILL_RUN)
            cell.source = "" if is_left_out else _only(STILL_RUN[stops - 1], source)
        super().preprocess_cell(cell, resources, index)
        if stops:
            cell.source = source
            cell.outputs.insert(0, _stop_notice(is_check(cell)))
        for output in cell.outputs if is_check(cell) else ():
            if output.get("ename") in COURSE_ERRORS:  # It is no fault of the student's.
                raise CourseError(output.evalue)
        return cell, resources

    def on_cell_executed(self, **details: Any) -> None:
        """After `exit()` the kernel lives on briefly, so a later cell is blamed."""
        super().on_cell_executed(**details)
        for request in details["execute_reply"]["content"].get("payload", []):
            if request["source"] == "ask_exit":
                raise DeadKernelError("The cell calls exit().")

    def _time_allowed(self, cell: NotebookNode) -> int | None:
        seconds: int | None = self.timeout
        return seconds and seconds * (CHECK_TIME if is_check(cell) else 1)


class ExportWithBlanks(ExportPlugin):  # type: ignore[misc]
    """nbgrader's table, in which ungraded work has a note in place of a score."""

    def export(self, gradebook: Gradebook) -> None:
        course = self.parent.coursedir
        rows = [
            _row(gradebook, _submission(course, student, assignment.name), assignment)
            for assignment in gradebook.assignments
            if assignment.name in map(str, self.assignment or [assignment.name])
            for student in _students(gradebook, course)
            if student in map(str, self.student or [student])
        ]
        path = Path(self.to or "grades.csv")
        with path.open("w", encoding="utf-8", newline="") as file:
            table = csv.DictWriter(file, COLUMNS.split())
            table.writeheader()
            table.writerows({key: _inert(row[key]) for key in row} for row in rows)
        for row in rows:
            if "score" not in row:
                self.log.warning("%s: %s", row["student_id"], row["note"])


def _course_being_graded(config: Config) -> CourseDirectory:
    """nbgrader changes to the course's folder while it grades."""
    return CourseDirectory(config=config, root=str(Path.cwd()))


def _submission(course: CourseDirectory, student: str, assignment: str) -> StudentWork:
    return StudentWork(
        student,
        Path(course.format_path(course.submitted_directory, student, assignment)),
        Path(course.format_path(course.release_directory, ".", assignment)),
        Path(course.format_path(course.autograded_directory, student, assignment)),
    )


def _only(kinds: tuple[type, ...], source: str) -> str:
    """The statements of these `kinds`, each on the lines where it was."""
    try:
        statements = ast.parse(source).body
    except SyntaxError:  # It has a line for IPython, such as %time.
        return ""
    lines = source.split("\n")
    for each in statements:
        if not isinstance(each, kinds):
            span = range(each.lineno - 1, each.end_lineno or each.lineno)
            lines[span.start : span.stop] = [""] * len(span)
    return "\n".join(lines)


def _stop_notice(is_for_check: bool) -> NotebookNode:
    text = "This cell stopped the kernel, or ran out of time."
    text += "" if is_for_check else " Only its definitions were used."
    notice: NotebookNode = new_output(
        "error", ename=KERNEL_STOPPED, evalue=text, traceback=[text]
    )
    return notice


def _students(gradebook: Gradebook, course: CourseDirectory) -> list[str]:
    """nbgrader does not hear of a student in whose folder it finds no notebook."""
    folders = Path(course.root, course.submitted_directory).glob("[!.]*")
    known = [student.id for student in gradebook.students]
    return sorted({*known, *(folder.name for folder in folders)})


def _row(gradebook: Gradebook, work: StudentWork, assignment: Any) -> dict[str, Any]:
    row = {"assignment": assignment.name, "student_id": work.student}
    row |= {"duedate": assignment.duedate, "max_score": assignment.max_score}
    try:
        student = gradebook.find_student(work.student)
        row |= {k: getattr(student, k) for k in ("last_name", "first_name", "email")}
        marked = gradebook.find_submission(assignment.name, work.student)
    except MissingEntry:
        marked = None
    if not (marked or work.submitted.parent.exists()):
        zeros = dict.fromkeys(["raw_score", "late_submission_penalty", "score"], 0.0)
        return row | zeros | {"note": "Nothing was handed in."}
    try:
        work.graded()
    except InputError as error:
        return row | {"note": f"Not graded. {error}"}
    if marked is None:
        return row | {"note": "Not graded. It is not in the gradebook."}
    return row | {
        "timestamp": marked.timestamp,
        "raw_score": marked.score,
        "late_submission_penalty": marked.late_submission_penalty,
        "score": max(0.0, marked.score - marked.late_submission_penalty),
        "note": "An answer is still to be marked by hand." * marked.needs_manual_grade,
    }


def _inert(value: object) -> object:
    """A spreadsheet would take text such as `=A1` for a formula."""
    is_formula = isinstance(value, str) and value.startswith(("=", "+", "-", "@"))
    return f"'{value}" if is_formula else value
