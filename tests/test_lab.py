import os
import signal
import socket
import subprocess
import sys
import time

import nbformat
import pytest

from boggle_edu import InputError, lab
from boggle_edu.lab import FIRST_LESSON, copy_lessons, lessons_folder


def test_missing_lessons_are_added_and_none_is_overwritten(tmp_path):
    folder = tmp_path / "my lessons"
    shipped = sorted(lesson.name for lesson in lessons_folder().glob("*.ipynb"))
    assert copy_lessons(folder) == shipped
    (folder / FIRST_LESSON).write_text("my work")
    (folder / shipped[1]).unlink()
    assert copy_lessons(folder) == [shipped[1]]
    assert (folder / FIRST_LESSON).read_text() == "my work"


def test_a_file_in_the_way_is_left_alone(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(InputError, match="is a file"):
        copy_lessons(tmp_path / "notes")


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """A course of one lesson, which a test can bring out a new version of."""
    (tmp_path / "shipped").mkdir()
    monkeypatch.setattr(lab, "lessons_folder", lambda: tmp_path / "shipped")

    def ship(text):
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(text)])
        nbformat.write(notebook, tmp_path / "shipped" / FIRST_LESSON)
        return notebook

    return ship


@pytest.fixture
def start(tmp_path, monkeypatch, capsys):
    """What `lab` prints before it starts Jupyter."""
    monkeypatch.setattr(lab, "CAN_HAND_OVER", True)
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr(os, "execv", lambda *_: sys.exit())

    def start():
        with pytest.raises(SystemExit):
            lab.open_lab(tmp_path / "mine")
        return capsys.readouterr().out

    return start


def edit(copy):
    notebook = nbformat.read(copy, 4)
    notebook.cells[0].source = "my answer"
    nbformat.write(notebook, copy)


def test_a_newer_version_is_told_from_a_learners_edits(tmp_path, shipped, start):
    copy = tmp_path / "mine" / FIRST_LESSON
    shipped("first")
    start()
    edit(copy)
    assert FIRST_LESSON not in start()
    shipped("second")
    assert f"{FIRST_LESSON} has a newer version" in start()
    copy.rename(copy.with_stem("old"))
    assert FIRST_LESSON not in start()
    assert nbformat.read(copy, 4).cells[0].source == "second"


def test_a_copy_with_no_stamp_is_compared_as_it_stands(tmp_path, shipped, start):
    (copy := tmp_path / "mine" / FIRST_LESSON).parent.mkdir()
    nbformat.write(shipped("first"), copy)
    assert FIRST_LESSON not in start()
    shipped("second")
    assert f"{FIRST_LESSON} differs from the newest version" in start()


def test_an_empty_lesson_is_repaired_and_half_a_one_reported(tmp_path, shipped, start):
    copy = tmp_path / "mine" / FIRST_LESSON
    shipped("first")
    start()
    whole = copy.read_bytes()
    copy.write_bytes(whole[:50])
    assert f"{FIRST_LESSON} is cut short" in start()
    assert copy.read_bytes() == whole[:50]
    copy.write_bytes(b"")
    assert FIRST_LESSON not in start()
    assert copy.read_bytes() == whole


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.skipif(os.name != "posix", reason="Signals a process group.")
@pytest.mark.parametrize("can_hand_over", [True, False], ids=["posix", "as-on-windows"])
def test_jupyter_gets_its_options_and_shuts_down_on_ctrl_c(tmp_path, can_hand_over):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = str(probe.getsockname()[1])
    script = "import sys; from boggle_edu import cli, lab; "
    script += f"lab.CAN_HAND_OVER = {can_hand_over}; sys.exit(cli.main())"
    options = ["--port", port, "--ip", "127.0.0.1", "--no-browser"]
    with subprocess.Popen(
        [sys.executable, "-c", script, "lab", *options],
        cwd=tmp_path,
        env=os.environ | {"JUPYTER_RUNTIME_DIR": str(tmp_path / "runtime")},
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert any(f"127.0.0.1:{port}/" in line for line in process.stderr)
            while not is_listening(int(port)) and process.poll() is None:
                time.sleep(0.1)
            time.sleep(2)  # Jupyter can miss a Ctrl-C that comes while it is busy.
            os.killpg(process.pid, signal.SIGINT)  # as a terminal does
            log = process.communicate(timeout=30)[1]
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
    assert (process.returncode, "Interrupted" in log) == (0, True)
