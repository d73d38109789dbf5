"""A file as it would be sent to a judge: loaded with its imports, less its driver."""

import ast
import builtins
import inspect
import linecache
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from boggle_edu.errors import InputError
from boggle_edu.parsing.text import read_file
from boggle_edu.runner.code import global_names
from boggle_edu.runner.limits import run
from boggle_edu.runner.values import show_error

# LeetCode imports these for a solution, and all that is in them.
JUDGES_IMPORTS = (
    *("collections", "functools", "itertools", "heapq", "math", "typing", "copy"),
    *("string", "bisect", "random", "re", "sys"),
)
RARER_IMPORTS = ("operator", "statistics", "json")  # too rare to suggest in advice
LOADING_BUDGET = 5_000_000  # lines
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class Submission:
    """The source of a file, with errors and reports numbered by its own lines."""

    def __init__(self, path: Path):
        self.name, self.text = str(path), read_file(path)
        try:
            self.tree = ast.parse(self.text, self.name)
            self.program = compile(self.tree, self.name, "exec")
        except SyntaxError as error:
            line = f"Line {error.lineno} of {path}"
            raise InputError(f"{line} is not Python 3: {error.msg}") from None
        # With no time of change, the cache never goes back to the file's raw bytes.
        lines = [line + "\n" for line in self.text.split("\n")]
        linecache.cache[self.name] = (len(self.text), None, lines, self.name)

    def definitions(self, with_imports: bool = True) -> dict[str, Any]:
        """The file's own functions and classes, by name."""
        names: dict[str, Any] = {"__name__": "submission", "__file__": self.name}
        if with_imports:
            names |= _judges_names(_names_in(self.tree))
        kept = ast.Module(_without_driver(self.tree.body), [])
        code = compile(kept, self.name, "exec")
        outcome = run(exec, code, names, budget=LOADING_BUDGET)
        if not outcome.answered or outcome.exited:
            where = f" at line {outcome.place[1]}" if outcome.place else ""
            why = "it does not get to its end"
            if (error := outcome.error) is not None:
                why = f"{type(error).__name__}: {show_error(error)}"
            raise InputError(f"{self.name} cannot be loaded{where}: {why}.")
        return {
            name: value
            for name, value in names.items()
            if callable(value) and getattr(value, "__module__", "") == "submission"
        }

    def outermost(self, names: list[str]) -> list[str]:
        """Those of `names` that nothing in the file uses, unless it is `main`."""
        used = {
            name
            for node in self.tree.body
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name != "main"
            for name in _names_in(node) - {node.name}
        }
        return [name for name in names if name not in used]

    def as_program(self) -> Callable[[], object]:
        """What a judge of whole programs runs: `main`, if the file only calls that."""
        code = [node for node in self.tree.body if not isinstance(node, DEFINITIONS)]
        calls = [n for n in ast.walk(ast.Module(code, [])) if isinstance(n, ast.Call)]
        if {ast.unparse(call) for call in calls} <= {"main()"}:
            main = self.definitions(with_imports=False).get("main")
            if inspect.isfunction(main):
                return main
        return lambda: exec(self.program, {"__name__": "__main__"})


def _without_driver(body: list[ast.stmt]) -> list[ast.stmt]:
    """The definitions, and the statements that set up the globals which they use."""
    kept = [node for node in body if isinstance(node, DEFINITIONS) or _imports(node)]
    while True:
        needed = set().union(*map(_globals_of, kept))
        more = [n for n in body if n not in kept and _set_up_by(n) & needed]
        if not more:
            return [node for node in body if node in kept]
        kept += more


def _imports(node: ast.stmt) -> bool:
    """Is it a `try` that imports one module, or failing that another?"""
    return isinstance(node, ast.Try) and isinstance(node.body[0], DEFINITIONS)


def _globals_of(node: ast.stmt) -> set[str]:
    """The names that `node` looks up outside its own functions."""
    return set(global_names(compile(ast.Module([node], []), "", "exec")))


def _set_up_by(node: ast.stmt) -> set[str]:
    """The names that `node` assigns or fills, unless it is there to run the code."""
    if _names_in(node) & {"__name__", "print"} or (
        isinstance(node, ast.For | ast.While) and "input" in _names_in(node)
    ):
        return set()
    changed = set()
    for each in ast.walk(node):
        if isinstance(getattr(each, "ctx", None), ast.Store):
            changed.add(_root_of(each))
        match each:
            case ast.Expr(ast.Call(ast.Attribute(owner))):  # as in moves.append(...)
                changed.add(_root_of(owner))
    return changed


def _root_of(node: ast.AST) -> str:
    """The variable at the start of `table[row].items`."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def _judges_names(wanted: set[str]) -> dict[str, Any]:
    modules = {name: import_module(name) for name in JUDGES_IMPORTS + RARER_IMPORTS}
    members = {
        name: getattr(module, name)
        for module in reversed(modules.values())
        for name in getattr(module, "__all__", dir(module))
        if name in wanted and name[0] != "_" and not hasattr(builtins, name)
    }
    return members | modules
