"""Pack the standard library and the wheels for a quick start. Runs inside Pyodide.

Compiling source is most of what a kernel does as it starts. So start one here, and
ship bytecode in place of each module that it imported. The rest stay as source.
"""

import importlib
import marshal
import site
import sys
from contextlib import redirect_stderr
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

BUILD = Path("/build")
AT_THE_START = ["piplite", "pyodide_kernel", "anywidget", "pygments.formatters.html"]
# Hundreds of other languages, of which a lesson needs none.
ONLY_IF_IMPORTED = "pygments/lexers/"


def bytecode(source: bytes, filename: str) -> bytes:
    """A .pyc file. Its header's flags and time are blank: there is no source."""
    code = compile(source, filename, "exec", dont_inherit=True)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def pack(archives: list[Path], home: str, imported: set[str], target: Path) -> None:
    """Write the files of `archives`, which Python finds under `home`, to `target`."""
    with ZipFile(target, "w") as packed:
        for archive in map(ZipFile, archives):
            for name in archive.namelist():
                filename = f"{home}/{name}"
                is_for_jupyter = name.split("/")[0].endswith(".data")
                if name.endswith(".py") and filename in imported:
                    packed.writestr(f"{name}c", bytecode(archive.read(name), filename))
                elif not (is_for_jupyter or name.startswith(ONLY_IF_IMPORTED)):
                    packed.writestr(name, archive.read(name))


def main() -> None:
    (libraries,) = site.getsitepackages()
    (stdlib,) = Path("/lib").glob("python*.zip")
    wheels = sorted(BUILD.glob("*.whl"))
    for wheel in wheels:
        ZipFile(wheel).extractall(libraries)
    importlib.invalidate_caches()
    with redirect_stderr(sys.stderr):  # which the kernel takes for itself
        for name in AT_THE_START:
            importlib.import_module(name)
    modules = list(sys.modules.values())
    imported = {getattr(module, "__file__", "") for module in modules}
    pack([stdlib], str(stdlib), imported, BUILD / "python_stdlib.zip")
    pack(wheels, libraries, imported, BUILD / "libraries.zip")


if __name__ == "__main__":
    main()
