"""The wheel holds all that the course needs, and works away from the checkout.

`tests/site/test_installed.py` goes on to clean environments, which need the network.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

PROJECT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A folder into which pip has installed the package, by way of its sdist."""
    folder = tmp_path_factory.mktemp("wheel")
    build = ["hatchling", "build", "--target=sdist", f"--directory={folder}"]
    subprocess.run([sys.executable, "-m", *build], cwd=PROJECT, check=True)
    install = ["pip", "install", "--no-index", "--no-deps", "--no-build-isolation"]
    install += [f"--target={folder / 'packages'}", next(folder.glob("*.tar.gz"))]
    subprocess.run([sys.executable, "-m", *install], check=True)
    return folder / "packages"


def output_of(command, installed):
    environment = os.environ | {"PYTHONPATH": str(installed)}
    return subprocess.check_output(
        command, cwd=installed.parent, env=environment, encoding="utf-8"
    )


def files_in(folder):
    files = [path.relative_to(folder) for path in folder.rglob("*") if path.is_file()]
    litter = {"__pycache__", ".ipynb_checkpoints", ".DS_Store"}
    return {path.as_posix() for path in files if not litter & set(path.parts)}


def test_it_holds_every_file_of_the_package_and_every_lesson(installed):
    lessons = {f"lessons/{path.name}" for path in PROJECT.glob("notebooks/*.ipynb")}
    expected = files_in(PROJECT / "boggle_edu") | lessons
    assert files_in(installed / "boggle_edu") == expected


def test_the_lessons_are_taken_from_the_installed_package(installed):
    code = "from boggle_edu.lab import lessons_folder; print(lessons_folder())"
    found = output_of([sys.executable, "-c", code], installed)
    assert Path(found.strip()) == installed / "boggle_edu" / "lessons"


def test_the_command_runs_with_a_shipped_word_list(installed):
    command = shutil.which("boggle-edu", path=installed / "bin")
    assert output_of([command, "solve", "dog"], installed).split() == ["dog", "god"]


def test_the_conda_environment_asks_for_what_the_package_needs():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))
    lines = (PROJECT / "environment.yml").read_text(encoding="utf-8").splitlines()
    python = "python" + project["project"]["requires-python"]
    packages = [each.partition(";")[0] for each in project["project"]["dependencies"]]
    needed = [python, *packages]
    assert [name for name in needed if f"  - {name}" not in lines] == []
