"""The Python that runs in the browser: Pyodide, the libraries and this package.

All of it is served by the site, so it needs no CDN, and the lessons need no `%pip`
cell. `browser/python/` loads what is written here.
"""

import json
import shutil
import tarfile
import zlib
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION
from packaging.utils import canonicalize_name

from website.bundling import bundle
from website.tools import digest, pip, run

HERE = Path(__file__).parent
INTERPRETER = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]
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
    parts = {name: (pyodide / name).read_bytes() for name in INTERPRETER}
    parts[LOCK] = json.dumps(lock | {"packages": {}}).encode()
    parts |= precompile(project, pyodide, wheels)
    folder.mkdir(parents=True)
    # Compressed here, since many hosts will not do it for these kinds of file.
    sizes = {
        name: (folder / f"{name}.zlib").write_bytes(zlib.compress(part))
        for name, part in parts.items()
    }
    (folder / "sizes.json").write_text(json.dumps(sizes), encoding="utf-8")
    (folder / "kernel.mjs").write_text(
        bundle("lite/kernel.js", cache), encoding="utf-8"
    )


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


def precompile(project: Path, pyodide: Path, wheels: list[Path]) -> dict[str, bytes]:
    """The archives of precompile.py, run in the only Python sure to suit: Pyodide."""
    with TemporaryDirectory() as scratch:
        pip("wheel", "--no-deps", f"--wheel-dir={scratch}", str(project))
        for file in [HERE / "precompile.py", *wheels]:
            shutil.copy(file, scratch)
        run("node", str(HERE / "precompile.mjs"), str(pyodide), scratch)
        return {file.name: file.read_bytes() for file in Path(scratch).glob("*.zip")}
