"""Pack the standard library and the wheels for a quick start. Runs inside Pyodide.

Compiling source is most of what Python does as it starts. So start a kernel here, run
a solution, and ship bytecode for each module that was imported.
"""

import importlib
import marshal
import site
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from zipfile import ZipFile

BUILD = Path("/build")
FOR_A_KERNEL = ["piplite", "pyodide_kernel", "anywidget", "boggle_edu.display.player"]
SOLUTION = "class Solution:\n    def exist(self, board, word): return board[0] == word"
# The folders of this package that try.html can do without.
ONLY_IN_JUPYTER = {"classroom", "cli", "homework", "lessons"}
# Hundreds of other languages, and the decks. A lesson needs none of them.
ONLY_IF_IMPORTED = ("pygments/lexers/", "boggle_edu/classroom/slides/")

File = tuple[str, bytes]


def bytecode(source: bytes, filename: str) -> bytes:
    """A .pyc file. The 1 in its header tells Python not to compare it with a source."""
    code = compile(source, filename, "exec", dont_inherit=True)
    return MAGIC_NUMBER + (1).to_bytes(12, "little") + marshal.dumps(code)


def compiled(archives: list[Path], home: str, imported: set[str]) -> Iterator[File]:
    """The files of `archives`, which Python finds under `home`."""
    for archive in map(ZipFile, archives):
        for name in archive.namelist():
            filename, contents = f"{home}/{name}", archive.read(name)
            is_for_jupyter = name.split("/")[0].endswith(".data")
            if not (name.endswith(".py") and filename in imported):
                if not (is_for_jupyter or name.startswith(ONLY_IF_IMPORTED)):
                    yield name, contents
            elif name.startswith("boggle_edu/"):  # A player shows our own source.
                yield name, contents
                yield cache_from_source(name), bytecode(contents, filename)
            else:
                yield f"{name}c", bytecode(contents, filename)


def pack(files: list[File], name: str) -> None:
    """The files are only stored: they are compressed better later, all together."""
    with ZipFile(BUILD / name, "w") as archive:
        for file in files:
            archive.writestr(*file)


def is_for_course(name: str) -> bool:
    """Whether try.html needs it. A kernel downloads both archives."""
    package, *folders = name.split("/")
    if package == "pygments":
        return name.endswith(".pyc")
    return package == "boggle_edu" and ONLY_IN_JUPYTER.isdisjoint(folders)


def main() -> None:
    (libraries,) = site.getsitepackages()
    (stdlib,) = Path("/lib").glob("python*.zip")
    wheels = sorted(BUILD.glob("*.whl"))
    for wheel in wheels:
        ZipFile(wheel).extractall(libraries)
    importlib.invalidate_caches()
    importlib.import_module("boggle_edu.course.pasted").run_pasted(SOLUTION)
    with redirect_stderr(sys.stderr):  # which the kernel takes for itself
        for name in FOR_A_KERNEL:
            importlib.import_module(name)
    modules = list(sys.modules.values())
    imported = {getattr(module, "__file__", "") for module in modules}
    pack(list(compiled([stdlib], str(stdlib), imported)), "python_stdlib.zip")
    files = list(compiled(wheels, libraries, imported))
    pack([file for file in files if is_for_course(file[0])], "packages-course.zip")
    pack([file for file in files if not is_for_course(file[0])], "packages-jupyter.zip")


if __name__ == "__main__":
    main()
