"""An exercise's worked solution and its starter, both cut from one file of real code.

The file is `solutions/NAME.py`, and has two kinds of marker:

- `# BLANK: some words`, above a statement, takes it out of the starter and leaves
  the words. A `def` loses its body, an `if` its test, and anything else the whole.
  If that `def` is not inside another, the starter has no imports or helpers either.
- `if BUG:` holds what only the starter has, and its `else:` what only the solution has.
"""

import ast
import linecache
import zlib
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

from boggle_edu.board import Board
from boggle_edu.runner.judge import Node

BLANK = "# BLANK: "
INDENT = "    "
# Every lesson imports Board in its first cell, and a judge supplies Node.
HIDDEN_LINES = (
    "from boggle_edu import Board",
    "from boggle_edu.course.solutions import BUG",
    "from boggle_edu.runner.judge import Node",
)


def worked(name: str) -> str:
    """The solution to the exercise `name`, as a learner is shown it."""
    lines = _with_one_branch(_read(name), has_bug=False)
    return _joined([line for line in lines if BLANK not in line])


def starter(name: str) -> str:
    """What the learner starts from: the solution with its blanks, or with its bugs."""
    lines = _with_one_branch(_read(name), has_bug=True)
    if outline := list(_outline(lines, _parsed(lines).body)):
        return _joined(outline)
    for statement in _last_first(lines):
        if words := _blank_above(lines, statement):
            margin = " " * statement.col_offset
            blank, end = f"{margin}...", statement.end_lineno
            if isinstance(statement, ast.FunctionDef):
                blank = f"{lines[statement.lineno - 1]}\n{margin}{INDENT}pass"
            elif isinstance(statement, ast.If):
                blank, end = f"{margin}if False:", statement.test.end_lineno or 0
                end += lines[end].strip() == "):"  # A long test is in brackets.
            lines[statement.lineno - 2 : end] = [f"{blank}  # {words}"]
    return _joined(lines)


def is_bug_hunt(name: str) -> bool:
    return any(map(_tests_for_bug, _possible_forks(_read(name))))


def load(source: str, entry: str) -> Any:
    """Run `source` as a learner's cell would run, and give what it calls `entry`."""
    filename = f"<{entry} {zlib.crc32(source.encode()):08x}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(True), filename)
    namespace: dict[str, Any] = {"__name__": entry, "Board": Board, "Node": Node}
    exec(compile(source, filename, "exec"), namespace)
    return namespace[entry]


def _read(name: str) -> list[str]:
    file = files("boggle_edu.course.solutions") / f"{name}.py"
    lines = file.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line not in HIDDEN_LINES]


def _parsed(lines: list[str]) -> ast.Module:
    return ast.parse("\n".join(lines))


def _joined(lines: list[str]) -> str:
    """The text of `lines`, less the gaps that a hidden import leaves."""
    return "\n".join(lines).strip().replace("\n\n\n\n", "\n\n\n") + "\n"


def _last_first(lines: list[str]) -> list[ast.stmt]:
    """The statements, in an order in which editing one does not move the next."""
    nodes = _statements_in(_parsed(lines))
    return sorted(nodes, key=lambda node: node.lineno, reverse=True)


def _statements_in(node: ast.AST) -> Iterator[ast.stmt]:
    """No expression holds a statement, and most of a tree is expressions."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            yield child
        if not isinstance(child, ast.expr):
            yield from _statements_in(child)


def _possible_forks(lines: list[str]) -> list[ast.stmt]:
    """Every exercise is read at the first `check`, and few need parsing here."""
    return _last_first(lines) if any("BUG" in line for line in lines) else []


def _tests_for_bug(statement: ast.stmt) -> bool:
    test = ast.unparse(statement.test) if isinstance(statement, ast.If) else ""
    return test in ("BUG", "not BUG")


def _with_one_branch(lines: list[str], has_bug: bool) -> list[str]:
    """`lines`, with each `if BUG:` replaced by the branch that would run."""
    for fork in _possible_forks(lines):
        if isinstance(fork, ast.If) and _tests_for_bug(fork):
            body_end = fork.body[-1].end_lineno or fork.lineno
            body = lines[fork.lineno : body_end]
            orelse = lines[body_end + 1 : fork.end_lineno]
            kept = body if has_bug == isinstance(fork.test, ast.Name) else orelse
            lines[fork.lineno - 1 : fork.end_lineno] = [
                line.removeprefix(INDENT) for line in kept
            ]
    return lines


def _blank_above(lines: list[str], statement: ast.stmt) -> str:
    """The words of the marker above `statement`, or "" if it has none."""
    above = lines[statement.lineno - 2].strip() if statement.lineno > 1 else ""
    return above.removeprefix(BLANK) if above.startswith(BLANK) else ""


def _outline(lines: list[str], statements: list[ast.stmt]) -> Iterator[str]:
    """Just the blank functions, in their classes: any helper would be a giveaway."""
    for statement in statements:
        header, margin = lines[statement.lineno - 1], " " * statement.col_offset
        if isinstance(statement, ast.ClassDef):
            if methods := list(_outline(lines, statement.body)):
                yield from (header, *methods, "")
        elif isinstance(statement, ast.FunctionDef) and (
            words := _blank_above(lines, statement)
        ):
            yield from (header, f"{margin}{INDENT}pass  # {words}", "")
