"""The manual's examples run, its links work, and its limits are the code's."""

import re
import shlex
from pathlib import Path

import pytest

import boggle_edu
from boggle_edu import board, steps
from boggle_edu.cli import main, printing
from boggle_edu.display import explorer, formats
from boggle_edu.display.playback import recording
from boggle_edu.parsing import words
from boggle_edu.runner import limits
from boggle_edu.solvers import budget, dictionary, word_by_word
from boggle_edu.tracer import watching

PROJECT = Path(__file__).parent.parent
PAGES = {
    page.relative_to(PROJECT).as_posix(): page.read_text(encoding="utf-8")
    for page in [PROJECT / "README.md", *PROJECT.glob("docs/*.md")]
}
REFERENCE = PAGES["docs/reference.md"]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/reference.md", "docs/design.md"])
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert blocks(page, "python")
    for example in blocks(page, "python"):
        exec(example, {"__name__": "example"})


def test_the_readmes_commands_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for line in blocks("README.md", "sh")[1].splitlines():
        assert main(shlex.split(line)[1:]) == 0
    assert {"quiz", "enot"} <= set(capsys.readouterr().out.split())
    assert {file.name for file in tmp_path.iterdir()} == {"search.html", "sheet.html"}


@pytest.mark.parametrize("page", sorted(PAGES))
def test_links_lead_to_files_and_headings(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (PROJECT / page).parent / name if name else PROJECT / page
        assert target.exists()
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"\W+", "-", text.lower()) for text in headings]


def test_every_notebook_and_public_name_is_listed():
    for notebook in PROJECT.glob("notebooks/*.ipynb"):
        assert notebook.name in PAGES["README.md"]
    for name in [*boggle_edu.__all__, *steps.__all__]:
        assert re.search(rf"`{name}\b", REFERENCE)


@pytest.mark.parametrize(
    ("row", "number"),
    [
        ("A board |", board.MAX_CELLS),
        ("A board to draw", recording.MAX_DRAWN_CELLS),
        ("A word list", words.MAX_WORDS),
        ("A word list", dictionary.MAX_CELLS_BY_WORDS),
        ("One word", word_by_word.MAX_LETTERS_BY_CELLS),
        ("A solver's", budget.BUDGET),
        ("Words that", printing.MAX_LISTED),
        ("A recording", recording.MAX_STEPS),
        ("A recording", recording.MAX_PATH),
        ("A recording", explorer.MOST_STEPS),
        ("A GIF", formats.MAX_FRAMES),
        ("`watch` |", watching.MAX_LINES),
        ("`watch` |", limits.MAX_DEPTH),
        ("`common`", len(boggle_edu.load_words("common"))),
        ("`large`", len(boggle_edu.load_words("large"))),
    ],
)
def test_the_stated_limits_and_sizes(row, number):
    tables = "".join(PAGES[f"docs/{n}.md"] for n in ("reference", "player", "input"))
    (line,) = (line for line in tables.splitlines() if line.startswith(f"| {row}"))
    assert f"{number:,}" in re.findall(r"\d+(?:,\d+)*", line)
