"""The file, beside the lessons, that records a learner's passes and answers.

A notebook's outputs are cleared whenever it is run, so they cannot be the record.
This file is only ever added to, a line of JSON at a time, so two notebooks can share
it and a failed write costs at most its own line:

    {"kind": "exercise", "name": "spell", "is_right": true, "day": "2027-01-04"}
"""

import json
import os
import sys
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from datetime import date
from pathlib import Path
from typing import Literal

LOG = "progress.jsonl"
PAGE = "progress.ipynb"  # A folder that holds this is a folder of lessons.


@dataclass(frozen=True)
class Entry:
    """A pass of an exercise, or the first choice made at a question."""

    kind: Literal["exercise", "question"]
    name: str
    is_right: bool = True
    day: str = field(default_factory=lambda: date.today().isoformat())


@dataclass
class Log:
    entries: list[Entry] = field(default_factory=list)  # oldest first
    unreadable: list[str] = field(default_factory=list)  # the file, or lines of it


def read_log(folder: Path) -> Log:
    log, file = Log(), folder / LOG
    try:
        lines = file.read_bytes().splitlines() if file.exists() else []
    except OSError:
        return Log(unreadable=[LOG])
    for number, line in enumerate(lines, start=1):
        try:
            log.entries += [_entry(line)] if line.strip() else []
        except (ValueError, LookupError, TypeError):
            log.unreadable.append(f"Line {number} of {LOG}")
    return log


def _entry(line: bytes) -> Entry:
    fields = json.loads(line)
    day = date.fromisoformat(fields["day"]).isoformat()
    return Entry(fields["kind"], str(fields["name"]), bool(fields["is_right"]), day)


def add_to_log(folder: Path, entries: Iterable[Entry]) -> None:
    """Append `entries`. A failed write gets a message, and stops no lesson."""
    file = folder / LOG
    if text := "".join(f"{json.dumps(asdict(entry))}\n" for entry in entries):
        try:
            is_cut_short = file.is_file() and file.read_bytes()[-1:] not in b"\n"
            with file.open("a", encoding="utf-8") as stream:
                stream.write(f"\n{text}" if is_cut_short else text)
        except OSError as error:
            print(f"Your progress could not be saved: {error}", file=sys.stderr)


def is_learner_working_in(folder: Path) -> bool:
    """Whether a person is running this from a notebook, in a folder of lessons.

    Jupyter's server names the session of each kernel that it starts; nbval, nbclient
    and nbgrader do not. JupyterLite has no server, and always has a person.
    """
    is_served = "JPY_SESSION_NAME" in os.environ and "ipykernel" in sys.modules
    return (is_served or "pyodide_kernel" in sys.modules) and (folder / PAGE).is_file()


def note_pass(exercise: str) -> None:
    """Record a pass of one of the course's own exercises, at most once a day."""
    entry, folder = Entry("exercise", exercise), Path()
    if is_learner_working_in(folder) and entry not in read_log(folder).entries:
        add_to_log(folder, [entry])


def note_answer(question: str, is_right: bool) -> None:
    if is_learner_working_in(Path()):
        add_to_log(Path(), [Entry("question", question, is_right)])
