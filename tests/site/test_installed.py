"""The package in a clean environment. Like the site, this is slow and downloads."""

import json
import os
import re
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from packaging.requirements import Requirement
from playwright.sync_api import expect

from browser.driver import jupyter_lab

PROJECT = Path(__file__).parents[2]
METADATA = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
MACHINES = {  # pip's name for each, with its sys_platform and platform_machine
    "macosx_14_0_x86_64": ("darwin", "x86_64"),
    "macosx_14_0_arm64": ("darwin", "arm64"),
    "win_amd64": ("win32", "AMD64"),
    "win_arm64": ("win32", "ARM64"),
}
COLAB = [
    "ipywidgets==7.7.1",
    "ipykernel==6.17.1",
    "ipython==7.34.0",
    "traitlets==5.7.1",
]
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def pip(*arguments, python=sys.executable):
    return subprocess.check_output([python, "-m", "pip", *arguments], text=True)


def new_python(folder, *requirements):
    venv.create(folder, with_pip=True)
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    pip("install", "--no-compile", *requirements, python=python)
    return python


def test_the_first_lesson_opens_and_plays(browser, tmp_path):
    """pip makes a wheel of either source, and installs that."""
    source = f"git+{PROJECT.as_uri()}" if (PROJECT / ".git").exists() else PROJECT
    with jupyter_lab(browser, tmp_path, new_python(tmp_path / "env", source)) as lab:
        lab.open("00_start_here.ipynb")
        lab.run_all()
        slider = lab.page.get_by_role("slider", name="Step").first
        slider.fill("0")
        lab.page.get_by_role("button", name="Step forward").first.click()
        expect(slider).to_have_value("1")
        expect(lab.page.get_by_label("Your word")).to_be_visible()
        (origin,) = lab.run("import boggle_edu; boggle_edu.__file__")
        expect(origin).to_contain_text("site-packages")


@pytest.fixture(scope="module")
def numbas():
    return re.findall(r"\d+\.\d+\.\d+", pip("index", "versions", "numba"))


@pytest.mark.parametrize("python", ["3.11", "3.14"])  # the first and last with Numba
@pytest.mark.parametrize("platform", MACHINES)
def test_the_numba_that_pip_would_choose_has_a_wheel(
    numbas, tmp_path, platform, python
):
    # pip's --platform chooses wheels, but it still reads markers for this machine.
    system, processor = MACHINES[platform]
    there = {"sys_platform": system, "platform_machine": processor}
    fast = map(Requirement, METADATA["optional-dependencies"]["fast"])
    asked = [r for r in fast if r.marker.evaluate(there | {"python_version": python})]
    has_none = platform == "win_arm64" or (processor, python) == ("x86_64", "3.14")
    assert len(asked) == (0 if has_none else 1)
    for requirement in asked:
        newest = next(requirement.specifier.filter(numbas))
        machine = [f"--platform={platform}", f"--python-version={python}"]
        pip("download", "--no-deps", f"--dest={tmp_path}", *machine, f"numba=={newest}")
        assert list(tmp_path.glob("numba-*.whl"))


@pytest.fixture(scope="module")
def run_as_in_colab(tmp_path_factory):
    """Runs cells in a kernel with Colab's versions, and gives all their outputs."""
    home = tmp_path_factory.mktemp("colab")
    python = new_python(home / "env", PROJECT, *COLAB)
    command = [str(python), "-E", "-m", "ipykernel", "-f", "{connection_file}"]
    spec = {"argv": command, "display_name": "Colab", "language": "python"}
    (home / "kernels" / "colab").mkdir(parents=True)
    (home / "kernels" / "colab" / "kernel.json").write_text(json.dumps(spec))

    def run(cells):
        notebook = nbformat.v4.new_notebook(cells=cells)
        NotebookClient(notebook, kernel_name="colab").execute(cwd=home)
        outputs = [each for cell in notebook.cells for each in cell.get("outputs", [])]
        assert [each.text for each in outputs if each.get("name") == "stderr"] == []
        return outputs

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTER_PATH", str(home))
        yield run


SET_UP = """
import ipywidgets
from boggle_edu import *
from boggle_edu.classroom.worksheet_form import WorksheetForm
from boggle_edu.display.charts import LivePlot
assert ipywidgets.__version__ == "7.7.1"
steps = lambda: word_steps(Board(["at"]), "at")
"""
WIDGETS = [
    "Player(steps())",
    "LivePlot(10)",
    "compare({'One': steps(), 'Other': steps()})",
    "watch(lambda grid: grid[0][0], ['at'])",
    "check('find_words', lambda grid, words: [])",
    "explorer = explore(); explorer.board.value = 'cot/xas'; explorer",
    "game = Game(seed=1); game._handle_custom_msg({'search': True}, []); game",
    "form = WorksheetForm(); form.make.click(); form.play.click(); form",
]
USED = """
assert game.get_state()["_player"] == f"anywidget:{game._player.model_id}"
assert any(isinstance(shown, Game) for shown in form.result.children)
"""


def test_each_widget_is_shown_and_used_with_colabs_versions(run_as_in_colab):
    cells = [nbformat.v4.new_code_cell(text) for text in [SET_UP, *WIDGETS, USED]]
    outputs = run_as_in_colab(cells)
    assert [WIDGET_VIEW in each.data for each in outputs] == [True] * len(WIDGETS)


@pytest.mark.parametrize("name", ["04_generators", "worksheets"])
def test_a_lessons_own_widgets_are_built_with_colabs_versions(run_as_in_colab, name):
    lesson = nbformat.read(PROJECT / "notebooks" / f"{name}.ipynb", as_version=4)
    outputs = run_as_in_colab(lesson.cells)
    assert any(WIDGET_VIEW in each.get("data", {}) for each in outputs)
