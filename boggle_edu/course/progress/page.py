"""The exercises that a learner has passed, read from the reports in saved notebooks."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from boggle_edu.errors import InputError

PARTS = {
    "The course": range(9),
    "Going faster": range(9, 12),
    "Beyond the board": range(12, 15),
}
LESSON_FILE = re.compile(r"(\d\d)_")
CHECK = re.compile(r"""^check\(["'](\w+)["']""", re.MULTILINE)
PASS = re.compile(r"^(\w+): passed all ", re.MULTILINE)
TABLE_STYLE = "margin:0 0 1.5em;width:100%;font-size:1em"
BOX = '<td style="text-align:left;vertical-align:top;{}">{}</td>'


@dataclass
class Lesson:
    file: str
    title: str
    exercises: list[str]


@dataclass(repr=False)
class Progress:
    """Displays itself, as a table for each part of the course."""

    lessons: dict[int, Lesson] = field(default_factory=dict)  # by number
    passed: set[str] = field(default_factory=set)
    unreadable: list[str] = field(default_factory=list)

    def __repr__(self) -> str:
        parts = [f"{part}: {self._tally(each)}." for part, each in self._parts()]
        return "\n".join([*parts, *self._notes()])

    def _repr_html_(self) -> str:
        html = ""
        for part, lessons in self._parts():
            html += f"<p><strong>{part}</strong>: {self._tally(lessons)}</p>"
            rows = "".join(map(self._row, lessons))
            html += f'<table style="{TABLE_STYLE}">{rows}</table>'
        return html + "".join(f"<p>{escape(note)}</p>" for note in self._notes())

    def _parts(self) -> Iterator[tuple[str, list[Lesson]]]:
        for part, numbers in PARTS.items():
            if lessons := [self.lessons[n] for n in numbers if n in self.lessons]:
                yield part, lessons

    def _tally(self, lessons: list[Lesson]) -> str:
        names = _exercises_of(lessons)
        return f"{len(names & self.passed)} of {len(names)} exercises passed"

    def _row(self, lesson: Lesson) -> str:
        link = f'<a href="{quote(lesson.file)}">{escape(lesson.title)}</a>'
        ticks = " &ensp; ".join(map(self._tick, lesson.exercises)) or "No exercises"
        return f"<tr>{BOX.format('width:30%', link)}{BOX.format('', ticks)}</tr>"

    def _tick(self, name: str) -> str:
        if name in self.passed:
            return f'<strong title="passed">✓&nbsp;{name}</strong>'
        return f'<span title="not passed yet">○&nbsp;{name}</span>'

    def _notes(self) -> Iterator[str]:
        if others := self.passed - _exercises_of(list(self.lessons.values())):
            yield f"Also passed: {', '.join(sorted(others))}."
        if not self.lessons:
            yield "There are no lessons in this folder. Keep this page beside them."
        for name in self.unreadable:
            yield f"{name} could not be read as a notebook, and is left out."


def progress(folder: str | Path = ".") -> Progress:
    """What the notebooks in `folder` say, as they were last saved. Nothing is run."""
    if not Path(folder).is_dir():
        raise InputError(f"There is no folder {str(folder)!r}.")
    found = Progress()
    # A copy's name is longer than its lesson's, so the lesson itself is met first.
    for file in sorted(Path(folder).glob("*.ipynb"), key=lambda f: (len(f.name), f)):
        try:
            cells = json.loads(file.read_bytes())["cells"]
            found.passed.update(PASS.findall("\n".join(_reports(cells))))
            if number := LESSON_FILE.match(file.name):
                found.lessons.setdefault(int(number[1]), _lesson(file, cells))
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            found.unreadable.append(file.name)
    return found


def _lesson(file: Path, cells: list[Any]) -> Lesson:
    def text_of(kind: str) -> str:
        return "\n".join("".join(c["source"]) for c in cells if c["cell_type"] == kind)

    heading = re.search("^# (.+)", text_of("markdown"), re.MULTILINE)
    exercises = list(dict.fromkeys(CHECK.findall(text_of("code"))))
    return Lesson(file.name, heading[1] if heading else file.stem, exercises)


def _reports(cells: list[Any]) -> Iterator[str]:
    """The text of each output, whether it was printed or shown."""
    for cell in cells:
        for output in cell.get("outputs", []):
            shown = output.get("data", {}).get("text/plain", "")
            yield "".join(output.get("text", shown))


def _exercises_of(lessons: list[Lesson]) -> set[str]:
    return {name for lesson in lessons for name in lesson.exercises}
