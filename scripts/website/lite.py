"""JupyterLite, showing one notebook to a page, with the lessons in it."""

import json
import shutil
import sys
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_PLUGIN_ID

from boggle_edu.display.web.assets import asset
from website.bundling import BROWSER, bundle
from website.runtime import write_runtime
from website.tools import run
from website.wording import worded_for

INSTALLED = Path(sys.prefix, "share", "jupyter", "labextensions")
KERNEL = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = [KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget"]
APPS = ["notebooks", "tree", "edit"]  # a notebook, the list of files, a text file
UNUSED = [
    "@jupyter-notebook/application-extension:tab-icon",
    "@jupyter-notebook/notebook-extension:checkpoints",
    "@jupyter-notebook/notebook-extension:tab-icon",
    "@jupyter-notebook/notebook-extension:trusted",
    "@jupyterlab/audio-extension",
    "@jupyterlab/javascript-extension",
    "@jupyterlab/json-extension",
    "@jupyterlab/mathjax-extension",
    "@jupyterlab/mermaid-extension",
    "@jupyterlab/vega5-extension",
    "@jupyterlab/video-extension",
]
# The kernel would install these one by one, unless told that they come with Pyodide.
PROVIDED = "micropip piplite ipykernel comm pyodide-kernel jedi ipython"
AS_IN_JUPYTERLAB = "lab_config/labconfig/default_setting_overrides.json"
SETTINGS = {
    "appName": "boggle-edu",
    "appUrl": "./tree",
    "disabledExtensions": UNUSED,
    "exposeAppInBrowser": True,  # as `window.jupyterapp`, for notebook.js
    "settingsOverrides": json.loads(asset(AS_IN_JUPYTERLAB)),
    "litePluginSettings": {
        PYODIDE_KERNEL_PLUGIN_ID: {
            "disablePyPIFallback": True,
            "pyodideUrl": "./python/kernel.mjs",
            "loadPyodideOptions": {"packages": PROVIDED.split()},
        }
    },
}


def build_lite(project: Path, cache: Path, output: Path) -> None:
    """Write JupyterLite and the project's lessons to `output`."""
    source = cache / "lite"
    shutil.rmtree(source, ignore_errors=True)
    (source / "files").mkdir(parents=True)
    for lesson in (project / "notebooks").glob("*.ipynb"):
        copy_lesson(lesson, source / "files" / lesson.name)

    options = {
        "apps": APPS,
        "output_dir": str(output),
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": ["federated_extensions"],  # others may need a server
        "federated_extensions": [str(INSTALLED / name) for name in EXTENSIONS],
    }
    write_json(source / "jupyter_lite_config.json", {"LiteBuildConfig": options})
    write_json(source / "jupyter-lite.json", {"jupyter-config-data": SETTINGS})
    run(sys.executable, "-m", "jupyterlite_core", "build", cwd=source)
    write_runtime(project, cache, INSTALLED / KERNEL, output / "python")
    add_our_script(output, cache)


def copy_lesson(lesson: Path, copy: Path) -> None:
    notebook = json.loads(lesson.read_text(encoding="utf-8"))
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = worded_for("lite", "".join(cell["source"]))
    write_json(copy, notebook)


def add_our_script(output: Path, cache: Path) -> None:
    page = output / "notebooks" / "index.html"
    addition = (BROWSER / "lite/notebook.html").read_text(encoding="utf-8")
    start, end = page.read_text(encoding="utf-8").split("</body>")
    page.write_text(f"{start}{addition}</body>{end}", encoding="utf-8")
    script = bundle("lite/notebook.js", cache)
    page.with_name("notebook.js").write_text(script, encoding="utf-8")


def write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, indent=1), encoding="utf-8")
