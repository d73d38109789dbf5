"""The class's mistakes as a page for the projector. It names no student."""

import io
import linecache
import os
from collections.abc import Mapping
from contextlib import chdir, redirect_stdout
from html import escape
from pathlib import Path
from typing import Any
from unittest.mock import patch

from boggle_edu.checker.report import Report
from boggle_edu.classroom.homework.anonymous import anonymous
from boggle_edu.classroom.homework.marks import Attempt, ClassMarks, TaskMarks
from boggle_edu.classroom.homework.results import MODE, NotPassedError, label_of
from boggle_edu.display.web.assets import asset, web_page
from boggle_edu.display.web.embedding import player_script

TRIES = 4  # of the students who made a mistake, in search of one that can be shown
TITLE = "What the class got wrong"


def marks_page(marks: ClassMarks, names: Mapping[str, str]) -> str:
    """This runs students' code, to replay it. `names` has full names by student id."""
    tasks = list(enumerate(marks.tasks.values(), start=1))
    overview = "".join(
        f'<a class="row passed" href="#task-{number}">'
        f"{_bar(task.title, task.passed, marks.graded)}</a>"
        for number, task in tasks
    )
    sections = "".join(
        f'<section id="task-{number}"><h2>{escape(task.title)}</h2>'
        f"{_task_rows(task, marks.graded, names)}</section>"
        for number, task in tasks
    )
    lead = f"<h1>{TITLE}</h1><p>How many of {marks.graded} passed each task.</p>"
    body = f"{player_script()}{lead}<nav>{overview}</nav>{sections}"
    return web_page(TITLE, body, asset("classroom/homework/marks.css"))


def _task_rows(task: TaskMarks, graded: int, names: Mapping[str, str]) -> str:
    rows = [f'<div class="row passed">{_bar("passed", task.passed, graded)}</div>']
    for label, attempts in task.mistakes:
        bar = _bar(label, len(attempts), graded)
        if (report := _example(task, attempts, names)) is not None:
            summary = f'<summary class="row">{bar}<span class="more"></span></summary>'
            rows.append(f"<details>{summary}{report.html()}</details>")
        else:
            rows.append(f'<div class="row">{bar}</div>')
    return "".join(rows)


def _bar(label: str, count: int, total: int) -> str:
    bar = f'<span class="bar"><span style="width:{count / total:.1%}"></span></span>'
    return f"<span>{escape(label)}</span><b>{count}</b>{bar}"


def _example(
    task: TaskMarks, attempts: list[Attempt], names: Mapping[str, str]
) -> Report | None:
    """The report on the shortest code that makes the mistake and can be shown."""
    folders = {}
    for who, failure in attempts:
        known_as = [who.student, names.get(who.student, "")]
        if code := anonymous(failure.source, known_as):
            folders[code] = who.autograded
    for code in sorted(folders, key=len)[:TRIES]:
        report = _checked_again(task, code, folders[code])
        if report is not None and label_of(report) == attempts[0][1].label:
            return report
    return None


def _checked_again(task: TaskMarks, code: str, folder: Path) -> Report | None:
    """Run the teacher's cells, `code` and the check, as the kernel did in `folder`."""
    file = f"<answer {hash(code):x}>"
    linecache.cache[file] = (len(code), None, f"{code}\n".splitlines(True), file)
    space: dict[str, Any] = {"__name__": "__main__"}
    mode = patch.dict(os.environ, {MODE: "validate"})
    with chdir(folder), mode, redirect_stdout(io.StringIO()):
        try:
            for cell in task.setup:
                exec(cell, space)
            exec(compile(code, file, "exec"), space)
            exec(task.check, space)
        except NotPassedError as error:
            return error.report
        except Exception:  # It needs more of its notebook, so another's is tried.
            return None
    return None
