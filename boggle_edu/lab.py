"""Opening the lessons in JupyterLab, in a copy that is the learner's own."""

import hashlib
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any

from boggle_edu.course.progress.notebooks import log_saved_passes
from boggle_edu.display.files import write_whole
from boggle_edu.errors import InputError

FIRST_LESSON = "00_start_here.ipynb"
CAN_HAND_OVER = os.name == "posix"  # On Windows, no process can become another.
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
NO_STILL = "<p><em>Run this cell to use its controls.</em></p>"
# A copy's metadata names the edition that it was made from, whatever is edited since.
STAMP = "boggle_edu_edition"
# Jupyter's defaults, with line numbers on, since a report points at a line by number.
CONFIG = Path(__file__).with_name("lab_config")


def lessons_folder() -> Path:
    """The lessons as shipped: inside an installed package, or beside a checkout's."""
    package = Path(__file__).parent
    installed = package / "lessons"
    return installed if installed.is_dir() else package.parent / "notebooks"


def copy_lessons(folder: Path) -> list[str]:
    """Add the lessons that `folder` lacks, and name them. No work is overwritten."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. The lessons need a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    log_saved_passes(folder)
    added = []
    for lesson in sorted(lessons_folder().glob("*.ipynb")):
        copy = folder / lesson.name
        if not os.path.lexists(copy) or (copy.is_file() and not copy.stat().st_size):
            notebook = json.loads(lesson.read_bytes())
            notebook["metadata"][STAMP] = _edition(notebook)
            text = json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
            write_whole(copy, text.encode())
            added.append(lesson.name)
    return added


def _edition(notebook: dict[str, Any]) -> str:
    """A short name for what a notebook's cells say. Their outputs do not count."""
    sources = ["".join(cell["source"]) for cell in notebook["cells"]]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()[:12]


def _news(copy: Path, lesson: Path) -> str:
    """Why a learner may want a fresh copy of `lesson`, or "" if there is no reason."""
    newest = _edition(json.loads(lesson.read_bytes()))
    try:
        notebook = json.loads(copy.read_bytes())
        stamp, as_it_is = notebook["metadata"].get(STAMP), _edition(notebook)
    except (OSError, ValueError, LookupError, TypeError):
        return "is cut short or damaged"
    if newest in (stamp, as_it_is):
        return ""
    return "has a newer version" if stamp else "differs from the newest version"


def open_lab(folder: Path, *jupyter_options: str) -> int:
    """Run JupyterLab in `folder` until it is stopped, and give its exit status."""
    added = copy_lessons(folder)
    print(f"Your lessons are in {folder} ({len(added)} newly added).")
    lessons = sorted(lessons_folder().glob("*.ipynb"))
    news = {lesson.name: _news(folder / lesson.name, lesson) for lesson in lessons}
    if lines := [f"  {name} {reason}." for name, reason in news.items() if reason]:
        print(*lines, sep="\n")
        print("For a fresh copy of one, rename yours and run this command again.")
        print("For all of them, name a new folder: boggle-edu lab new-lessons")
    sys.stdout.flush()
    command = [
        *(sys.executable, "-m", "jupyterlab"),
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
        f"--ContentsManager.pre_save_hook={__name__}.keep_stills",
        *jupyter_options,
    ]
    config_path = [os.environ.get("JUPYTER_CONFIG_PATH"), str(CONFIG)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, config_path))
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")  # as in a container, where Jupyter would refuse
    if CAN_HAND_OVER:
        os.execv(sys.executable, command)  # so that Ctrl-C goes to Jupyter alone
    # Here it reaches both of us, and `call` would answer by killing Jupyter.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def keep_stills(model: dict[str, Any], **_: object) -> None:
    """Jupyter's pre-save hook: store each widget's still picture, not its live view.

    A live view dies with its kernel, and would reopen as "model not found".
    """
    if model.get("type") != "notebook" or "content" not in model:
        return
    if "widgets" in model["content"].get("metadata", {}):
        return  # The learner has asked Jupyter to save the widgets themselves.
    for cell in model["content"].get("cells", []):
        for output in cell.get("outputs", []):
            forms = output.get("data", {})
            if forms.pop(WIDGET_VIEW, None) and "text/html" not in forms:
                forms["text/html"] = NO_STILL
