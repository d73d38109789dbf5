"""Where a course keeps each student's work, and why some of it has no mark."""

from dataclasses import dataclass
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from boggle_edu.classroom.homework.cells import answered, is_check
from boggle_edu.errors import InputError

ASSIGNMENT = "boggle"


def read_notebook(path: Path) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.read(path, 4)
    except (OSError, ValueError, AttributeError, nbformat.ValidationError):
        raise InputError(f"{path.name} cannot be read as a notebook.") from None
    return notebook


@dataclass(frozen=True)
class StudentWork:
    """One student's folder, and the folders of the handout and of the graded copy."""

    student: str
    submitted: Path
    release: Path
    autograded: Path

    @property
    def names(self) -> list[str]:
        """The notebooks that were handed out."""
        return sorted(path.name for path in self.release.glob("*.ipynb"))

    @property
    def lone_notebook(self) -> Path | None:
        """If one notebook went out and one came back, it is that one, by any name."""
        handed_in = list(self.submitted.glob("*.ipynb"))
        return handed_in[0] if len(handed_in) == len(self.names) == 1 else None

    def require_gradable(self) -> None:
        """Raise an InputError if a mark for this folder might not be for the work."""
        if not self.names:
            raise InputError(f"The handout is missing from {self.release}.")
        found = sorted(self.submitted.glob("*.ipynb"))
        if not found:
            folder = "/".join(self.submitted.parts[-3:])
            raise InputError(f"There is no .ipynb file in {folder}.")
        for name in self.names:
            path = self.lone_notebook or self.submitted / name
            others = [o.name for o in found if o != path and o.name not in self.names]
            beside = f" Beside it: {', '.join(others)}." if others else ""
            if path not in found:
                raise InputError(f"{name} is missing.{beside}")
            answers = answered(read_notebook(path), read_notebook(self.release / name))
            if not answers:
                raise InputError(
                    f"{path.name} has none of the homework's answer cells."
                )
            if others and not any(answers):
                raise InputError(f"{name} is blank.{beside}")

    def graded(self) -> list[NotebookNode]:
        """The notebooks as nbgrader ran them, or an InputError that says why not."""
        paths = [self.autograded / name for name in self.names]
        if not (paths and all(map(Path.exists, paths))):
            self.require_gradable()
            raise InputError(
                "`nbgrader autograde` has not run on it, or logged why not."
            )
        notebooks = list(map(read_notebook, paths))
        checks = [cell for each in notebooks for cell in each.cells if is_check(cell)]
        if not all(cell.get("execution_count") or cell.outputs for cell in checks):
            raise InputError("Its checks did not all run, so its mark means nothing.")
        return notebooks


def submissions_in(course: Path) -> list[StudentWork]:
    """A submission for each entry of `submitted/`, even one that holds nothing."""
    return [
        StudentWork(
            folder.name,
            folder / ASSIGNMENT,
            course / "release" / ASSIGNMENT,
            course / "autograded" / folder.name / ASSIGNMENT,
        )
        for folder in sorted((course / "submitted").glob("[!.]*"))
    ]


def full_names(course: Path) -> dict[str, str]:
    """What the course's gradebook calls each student, by their id."""
    if not (file := course.resolve() / "gradebook.db").exists():
        return {}
    try:
        from nbgrader.api import Gradebook
    except ModuleNotFoundError:
        raise InputError("This needs nbgrader, from the `homework` extra.") from None
    with Gradebook(f"sqlite:///{file}", ASSIGNMENT) as gradebook:
        students = gradebook.students
        return {s.id: f"{s.first_name or ''} {s.last_name or ''}" for s in students}
