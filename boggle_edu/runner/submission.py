"""A solution as it would be sent to a judge: a file, or text that was pasted."""

import ast
import inspect
import linecache
import re
import sys
import textwrap
import warnings
from collections.abc import Callable
from functools import cached_property
from importlib.util import decode_source
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, Self

from boggle_edu.errors import InputError
from boggle_edu.runner.isolation import isolated
from boggle_edu.runner.judge import judges_globals
from boggle_edu.runner.limits import run
from boggle_edu.runner.source import read_by
from boggle_edu.runner.values import show_error

MODULE = "submission"  # the name that it is loaded under
LOADING_BUDGET = 2_000_000  # lines
MAX_SIZE = 1_000_000  # bytes of a file, or characters of pasted text
FENCED = re.compile(r"\A(\s*)```.*\n((?:.*\n)*?)[ \t]*```")  # by Markdown


class LoadError(InputError):
    """The code is not Python, or stops before it defines what is wanted."""

    def __init__(self, message: str, line: int | None):
        super().__init__(message)
        self.line = line


class Submission:
    """Source code, with errors and reports numbered by its own lines."""

    def __init__(self, text: str, name: str):
        self.name, self.text = name, text
        self.stopped: LoadError | None = None  # if loading did not reach the end
        try:
            with warnings.catch_warnings(action="ignore"):
                self.tree = ast.parse(text, name)
                self.code = compile(self.tree, name, "exec")
        except (SyntaxError, ValueError, RecursionError) as error:
            line = getattr(error, "lineno", None)
            where = f"Line {line} of {name}" if line else name
            advice = "\nCorrect that line, or the one above it." if line else ""
            message = f"{where} is not Python 3: {error.args[0]}{advice}"
            raise LoadError(message, line) from None
        # With no time of change, the cache never goes back to the file's raw bytes.
        lines = [line + "\n" for line in text.split("\n")]
        linecache.cache[name] = (len(text), None, lines, name)

    @classmethod
    def from_file(cls, path: Path) -> Self:
        """The file is decoded as Python decodes it, and may import those beside it."""
        try:
            with path.open("rb") as file:
                data = file.read(MAX_SIZE + 1)
        except FileNotFoundError:
            raise InputError(f"There is no file {path}.") from None
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}.") from None
        _require_short(data, str(path))
        try:
            text = decode_source(data)
        except (SyntaxError, UnicodeError):
            raise InputError(f"Python cannot read {path}. Save it as UTF-8.") from None
        sys.path.append(str(path.parent))
        return cls(text, str(path))

    @classmethod
    def from_pasted(cls, text: str, name: str = "your code") -> Self:
        """Less what copying adds: a fence, a margin and no-break spaces."""
        _require_short(text, name)
        text = re.sub("\r\n?", "\n", text.removeprefix("\ufeff")).replace("\xa0", " ")
        if fenced := FENCED.match(text):  # The lines keep their numbers.
            text = f"{fenced[1]}\n{fenced[2]}"
        return cls(textwrap.dedent(text), name)

    @cached_property
    def definitions(self) -> dict[str, Any]:
        """Its functions and classes by name, loaded as `import` would load them.

        It has the judge's names, no input, and no way to change a file. So a driver
        at its end may well fail, and then what was defined before that is kept.
        """
        module = sys.modules[MODULE] = ModuleType(MODULE)  # as a dataclass expects
        names = vars(module)
        names |= judges_globals() | {"__file__": self.name}
        with isolated():
            outcome = run(exec, self.code, names, budget=LOADING_BUDGET)
        if not outcome.answered or outcome.exited:
            file, line = outcome.place or ("", None)
            where = f" at line {line}" if line else ""
            if file != self.name:  # It was in a module that this one imports.
                where, line = where and f"{where} of {file}", None
            why = "it exits" if outcome.exited else "it does not finish"
            if (error := outcome.error) is not None:
                why = f"{type(error).__name__}: {show_error(error)}"
            message = f"Loading {self.name} stopped{where}: {why}."
            self.stopped = LoadError(message, line)
        return {
            name: value
            for name, value in names.items()
            if (inspect.isclass(value) or inspect.isroutine(value))
            and getattr(value, "__module__", "") == MODULE
        }

    def solution(self, name: str = "", advice: str = "") -> Any:
        """What it calls `name`, or else its one main function or class.

        If several could be that, the error ends with `advice`.
        """
        if not name:
            if not (names := self.main_names()):
                lacks = f"There is no function or class in {self.name}."
                raise self.stopped or InputError(lacks)
            if len(names) > 1:
                listed = ", ".join(names)
                raise InputError(f"There are {listed} in {self.name}. {advice}.")
            (name,) = names
        if name not in self.definitions:
            lacks = f"There is no function or class {name} in {self.name}."
            raise self.stopped or InputError(lacks)
        return self.definitions[name]

    def main_names(self) -> list[str]:
        """A judge's `Solution`, or else the names that no other definition uses."""
        written = {
            node.name: node
            for node in self.tree.body
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name != "main"
        }
        names = list(dict.fromkeys([*self.definitions, *written]))
        if "Solution" in names:
            return ["Solution"]
        used = {"main"}.union(*(read_by(written[n]) - {n} for n in written))
        return [name for name in names if name not in used] or names

    def as_program(self) -> Callable[[], None]:
        """A function that runs all of it as a script, each time from nothing."""
        # The search for a line finds this function, and lends it edited code.
        script = FunctionType(self.code, {"__name__": MODULE})

        def program() -> None:
            exec(script.__code__, {"__name__": "__main__", "__file__": file})

        file, program.__module__ = self.name, MODULE
        return program


def _require_short(source: str | bytes, name: str) -> None:
    if len(source) > MAX_SIZE:
        raise InputError(f"The limit for {name} is {MAX_SIZE:,} characters.")
