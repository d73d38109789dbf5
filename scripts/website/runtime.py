"""The Python that runs in the browser: Pyodide, the libraries and this package.

All of it is served by the site, so it needs no CDN, and the lessons need no `%pip`
cell. `browser/python.mjs` loads what is written here.
"""

import hashlib
import io
import json
import shutil
import tarfile
import zlib
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION
from packaging.utils import canonicalize_name

from website.tools import pip, run

HERE = Path(__file__).parent
LOCK = "pyodide-lock.json"
# At the versions that Pyodide lists, with all that they depend on.
AS_IN_PYODIDE = ["ipython", "micropip", "typing-extensions"]
# At the versions installed here, from which the site takes their JavaScript.
AS_INSTALLED = ["anywidget", "comm", "ipywidgets", "psygnal"]
KERNEL_WHEELS = ["ipykernel", "piplite", "pyodide_kernel"]


def write_runtime(project: Path, cache: Path, kernel: Path, folder: Path) -> None:
    """Fill `folder`. `kernel` is the installed extension that starts Pyodide."""
    pyodide = fetch_pyodide(cache)
    lock = json.loads((pyodide / LOCK).read_text(encoding="utf-8"))
    pins = {*pinned(AS_IN_PYODIDE, lock["packages"])}
    pins |= {f"{name}=={version(name)}" for name in AS_INSTALLED}
    wheels = fetch_wheels(sorted(pins), cache)
    wheels += [next(kernel.glob(f"static/pypi/{name}-*.whl")) for name in KERNEL_WHEELS]
    compiled = precompile(pyodide, wheels, cache)
    parts = {
        "pyodide.asm.mjs": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "python_stdlib.zip": (compiled / "python_stdlib.zip").read_bytes(),
        "libraries.zip": (compiled / "libraries.zip").read_bytes(),
        "course.zip": course_archive(project),
    }
    folder.mkdir(parents=True)
    # Compressed here, since many hosts will not do it for these kinds of file.
    sizes = {
        name: (folder / f"{name}.zlib").write_bytes(zlib.compress(part))
        for name, part in parts.items()
    }
    (folder / "sizes.json").write_text(json.dumps(sizes), encoding="utf-8")
    (folder / LOCK).write_text(json.dumps(lock | {"packages": {}}), encoding="utf-8")
    shutil.copy(pyodide / "pyodide.mjs", folder)
    shutil.copy(HERE / "browser" / "lite" / "python.mjs", folder)


def pinned(names: list[str], known: dict[str, Any]) -> Iterator[str]:
    for name in map(canonicalize_name, names):
        yield f"{name}=={known[name]['version']}"
        yield from pinned(known[name]["depends"], known)


def fetch_pyodide(cache: Path) -> Path:
    folder = cache / f"pyodide-{PYODIDE_VERSION}"
    if not folder.exists():
        with TemporaryDirectory(dir=cache) as scratch:
            run("npm", "pack", f"pyodide@{PYODIDE_VERSION}", cwd=Path(scratch))
            with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
                archive.extractall(scratch, filter="data")
            Path(scratch, "package").rename(folder)
    return folder


def fetch_wheels(pins: list[str], cache: Path) -> list[Path]:
    """Pure-Python wheels of these exact versions, downloaded only the first time."""
    folder = cache / f"wheels-{digest(*pins)}"
    if len(list(folder.glob("*.whl"))) < len(pins):
        pure = ["--platform=any", f"--python-version={PYODIDE_PYTHON_VERSION}"]
        pip("download", "--no-deps", f"--dest={folder}", *pure, *pins)
    return sorted(folder.glob("*.whl"))


def precompile(pyodide: Path, wheels: list[Path], cache: Path) -> Path:
    """Run precompile.py in Pyodide, the only Python sure to make its bytecode."""
    scripts = [file.read_text("utf-8") for file in sorted(HERE.glob("precompile.*"))]
    names = [path.name for path in [pyodide, *wheels]]
    folder = cache / f"compiled-{digest(*scripts, *names)}"
    if not folder.exists():
        with TemporaryDirectory(dir=cache) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            for file in [HERE / "precompile.py", *wheels]:
                shutil.copy(file, draft)
            run("node", str(HERE / "precompile.mjs"), str(pyodide), str(draft))
            draft.rename(folder)
    return folder


def course_archive(project: Path) -> bytes:
    """This package's wheel, with its files stored: they shrink better all together."""
    stored = io.BytesIO()
    with TemporaryDirectory() as scratch, ZipFile(stored, "w") as archive:
        pip("wheel", "--no-deps", f"--wheel-dir={scratch}", str(project))
        with ZipFile(next(Path(scratch).glob("*.whl"))) as wheel:
            for name in wheel.namelist():
                archive.writestr(name, wheel.read(name))
    return stored.getvalue()


def digest(*texts: str) -> str:
    return hashlib.sha256(" ".join(texts).encode()).hexdigest()[:12]
