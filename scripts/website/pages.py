"""The pages to read: one for each notebook, and an index of them."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import jinja2
import mistune
import nbformat
import pygments
from nbclient import NotebookClient
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from boggle_edu import Board, Player, dictionary_steps
from boggle_edu.display.web.assets import asset
from boggle_edu.display.web.embedding import player_script
from boggle_edu.steps import Found
from website.outputs import Json, needs_kernel, output_html
from website.wording import worded_for

HERE = Path(__file__).parent
WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
PARTS = {0: "The course", 9: "Going faster", 12: "Beyond the board"}  # by first lesson
# With no Python these have nothing to show, so they have no page.
ONLY_TO_RUN = ["progress", "review", "worksheets"]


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

    @property
    def part(self) -> str:
        if self.number is None:
            return "Tools"
        return PARTS[max(first for first in PARTS if first <= self.number)]


def address_to_run(name: str) -> str:
    return f"lite/notebooks/index.html?path={name}.ipynb"


def address_to_read(name: str) -> str:
    return address_to_run(name) if name in ONLY_TO_RUN else f"{name}.html"


def run_lesson(path: Path) -> Lesson:
    """Run a notebook afresh, since its stored outputs hold stills, not widgets."""
    print(path.name, flush=True)
    notebook: Any = nbformat.read(path, as_version=4)
    with TemporaryDirectory() as scratch:  # for any file that a lesson saves
        client = NotebookClient(notebook, kernel_name="python3", coalesce_streams=True)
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


def prose(markdown: str) -> str:
    """Markdown as HTML, with links between notebooks led to their pages."""
    html = str(mistune.html(worded_for("page", markdown)))
    html = re.sub(r'(?<=href=")(\w+)\.ipynb', lambda to: address_to_read(to[1]), html)
    # Whatever may scroll sideways has to be within reach of the keyboard.
    return re.sub(r"<(pre|table)>", r'<\1 tabindex="0">', html)


def highlighted(source: str) -> str:
    return str(pygments.highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)))


def opening_player() -> str:
    words = ["care", "cat", "crow", "crown", "tart"]
    steps = dictionary_steps(Board(["cat", "ore", "wns"]), words)
    player = Player(steps, panels=["board", "trie", "words"])
    player.step = [type(step) for step in player.steps].index(Found)
    return player_script() + player.animation.html()


def write_pages(notebooks: list[Path], folder: Path) -> None:
    lessons = [run_lesson(path) for path in notebooks]
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    templates.filters |= {"prose": prose, "python": highlighted, "html": output_html}
    templates.tests["needing_kernel"] = needs_kernel

    def write(name: str, template: str, **values: object) -> None:
        text = templates.get_template(template).render(lessons=lessons, **values)
        (folder / name).write_text(text, encoding="utf-8")

    write("index.html", "index.html", player=opening_player())
    for lesson in lessons:
        if lesson.name not in ONLY_TO_RUN:
            write(lesson.page, "lesson.html", lesson=lesson)
    shutil.copy(HERE / "browser/icon.svg", folder)
    style = asset("display/web/theme.css") + (HERE / "browser/site.css").read_text(
        encoding="utf-8"
    )
    (folder / "site.css").write_text(style, encoding="utf-8")
