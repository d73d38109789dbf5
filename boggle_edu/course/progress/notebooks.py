"""What the notebooks in a folder say, as they were last saved. Nothing is run."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from boggle_edu.checker.report import RECORD_KEY
from boggle_edu.course.lessons import LESSONS
from boggle_edu.course.progress.log import Entry, add_to_log, read_log

LESSON_FILE = re.compile(r"(\d\d)_")
# Patterns and not `ast`, since a half-written answer need not be valid Python.
CHECK = re.compile(r"""\bcheck\(\s*["'](\w+)["']""")
EXERCISE = re.compile(f"^{CHECK.pattern}", re.MULTILINE)
QUIZ = re.compile(r"^quiz\(", re.MULTILINE)


@dataclass
class Lesson:
    number: int
    file: str
    title: str
    exercises: list[str]
    extras: list[str]  # those of the exercises that a learner may leave for later
    has_quiz: bool


@dataclass
class Saved:
    lessons: dict[int, Lesson] = field(default_factory=dict)  # by number
    passes: list[str] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)


def read_notebooks(folder: Path) -> Saved:
    saved = Saved()
    # "01_board" sorts before "01_board-Copy1", so a lesson is met before its copies.
    for file in sorted(folder.glob("*.ipynb"), key=lambda file: file.stem):
        try:
            cells = json.loads(file.read_bytes())["cells"]
            saved.passes += _passes(cells)
            start = LESSON_FILE.match(file.name)
            if start and (number := int(start[1])) in LESSONS:
                saved.lessons.setdefault(number, _lesson(number, file, cells))
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            saved.unreadable.append(file.name)
    return saved


def unlogged_passes(saved: Saved, logged: list[Entry]) -> list[Entry]:
    """Passes earned where no log was kept, as with an earlier release."""
    known = {entry.name for entry in logged if entry.kind == "exercise"}
    names = dict.fromkeys(saved.passes)
    return [Entry("exercise", name) for name in names if name not in known]


def log_saved_passes(folder: Path) -> None:
    """Copy passes from the notebooks to the log, before a rerun can clear them."""
    entries = unlogged_passes(read_notebooks(folder), read_log(folder).entries)
    add_to_log(folder, entries)


def _lesson(number: int, file: Path, cells: list[Any]) -> Lesson:
    heading = re.search("^# (.+)", _text(cells, "markdown"), re.MULTILINE)
    title, code = heading[1] if heading else file.stem, _text(cells, "code")
    exercises = list(dict.fromkeys(EXERCISE.findall(code)))
    tagged = [c for c in cells if "extra" in c["metadata"].get("tags", [])]
    extras = EXERCISE.findall(_text(tagged, "code"))
    return Lesson(number, file.name, title, exercises, extras, bool(QUIZ.search(code)))


def _text(cells: list[Any], kind: str) -> str:
    return "\n".join("".join(c["source"]) for c in cells if c["cell_type"] == kind)


def _passes(cells: list[Any]) -> Iterator[str]:
    for cell in cells:
        for output in cell.get("outputs", []):
            record = output.get("metadata", {}).get(RECORD_KEY)
            if record is None:
                yield from _passes_in_old_format(output, cell, cells)
            elif record["course"] and record["passed"]:
                yield record["exercise"]


def _passes_in_old_format(output: Any, cell: Any, cells: list[Any]) -> list[str]:
    """Formats 1 and 2 stored no record, only a report such as "spell: passed all ...".

    An exercise is ours if `check` was given its name as a string: in this cell, or in
    another if this one only shows the report.
    """
    text = "".join(output.get("text") or output.get("data", {}).get("text/plain", ""))
    if not (names := re.findall(r"^(\w+): passed all \d+ cases", text, re.MULTILINE)):
        return []
    code = _text([cell], "code")
    ours = CHECK.findall(code if "check(" in code else _text(cells, "code"))
    return [name for name in names if name in ours]
