"""The pages to read: one for each notebook, and an index of them."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbclient import NotebookClient

from boggle_edu import Board, dictionary_steps
from boggle_edu.course.lessons import PARTS
from boggle_edu.display.animation import Animation
from boggle_edu.display.web.assets import asset
from boggle_edu.display.web.embedding import player_script
from boggle_edu.steps import Found
from website.addresses import ONLY_TO_RUN, address_to_read, address_to_run
from website.bundling import BROWSER
from website.outputs import Json, widget_scripts
from website.rendering import render

WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
TOOLS = "Tools"  # the part for a notebook with no number, which comes last


@dataclass(frozen=True)
class Lesson:
    name: str
    number: int | None  # None for a notebook that is not one of the series
    title: str
    question: str
    cells: list[Json]
    widgets: Json

    @property
    def page(self) -> str:
        return address_to_read(self.name)

    @property
    def runnable(self) -> str:
        return address_to_run(self.name)

    def to_do(self, cell: Json) -> str:
        """The address that opens the notebook at the exercise in `cell`."""
        checked = re.search(r'^check\("(\w+)"', cell["source"], re.MULTILINE)
        return f"{self.runnable}&exercise={checked[1]}" if checked else self.runnable

    @property
    def part(self) -> str:
        return next((part for part in PARTS if self.number in PARTS[part]), TOOLS)


def run_lesson(path: Path) -> Lesson:
    """Run a notebook afresh, since its stored outputs hold stills, not widgets."""
    print(path.name, flush=True)
    notebook: Any = nbformat.read(path, as_version=4)
    if path.stem not in ONLY_TO_RUN:
        client = NotebookClient(notebook, kernel_name="python3", coalesce_streams=True)
        with TemporaryDirectory() as scratch:  # for any file that a lesson saves
            client.execute(cwd=scratch)
    heading, question, *_ = notebook.cells[0].source.split("\n\n")
    number, _, _ = path.stem.partition("_")
    stored = notebook.metadata.get("widgets", {}).get(WIDGET_STATE, {})
    return Lesson(
        name=path.stem,
        number=int(number) if number.isdigit() else None,
        title=re.sub(r"^# (\d+\. )?", "", heading),
        question=re.sub(r"^\*\*(.*)\*\*$", r"\1", question),
        cells=[
            cell
            for cell in notebook.cells
            if "not-on-page" not in cell.metadata.get("tags", [])
        ],
        widgets=stored.get("state", {}),
    )


def opening_player() -> str:
    words = ["care", "cat", "crow", "crown", "tart"]
    steps = dictionary_steps(Board(["cat", "ore", "wns"]), words)
    animation = Animation(steps, panels=["board", "trie", "words"])
    animation.step = [type(step) for step in animation.steps].index(Found)
    return player_script() + animation.html()


def write_pages(lessons: list[Lesson], folder: Path) -> None:
    def write(name: str, text: str) -> None:
        (folder / name).write_text(text, encoding="utf-8")

    lessons = sorted(lessons, key=lambda lesson: [*PARTS, TOOLS].index(lesson.part))
    write("index.html", render("index.html", lessons=lessons, player=opening_player()))
    for lesson, following in zip(lessons, [*lessons[1:], lessons[0]], strict=True):
        if lesson.name not in ONLY_TO_RUN:
            scripts = widget_scripts(lesson.widgets)
            page = render("lesson.html", lesson=lesson, next=following, scripts=scripts)
            write(lesson.page, page)
    style = (BROWSER / "site.css").read_text(encoding="utf-8")
    write("site.css", asset("display/web/theme.css") + style)
    shutil.copy(BROWSER / "icon.svg", folder)
