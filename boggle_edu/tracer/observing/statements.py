"""What each line of a learner's code is, read from its source.

The recorder uses this to name the line that ran, and to spare itself work.
"""

import ast
import linecache
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from boggle_edu.runner.code import Place

LOOPS = (ast.For, ast.While)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
HARMLESS = {"len", "range", "ord", "chr", "abs", "int", "str", "isinstance"}
TAKING = {"pop", "popleft", "heappop", "get_nowait"}


@dataclass(frozen=True, slots=True)
class Statement:
    """A statement without its body, or all the statements that share a line.

    The defaults are what must be assumed of a line whose source is lost.
    """

    place: Place
    text: str = ""
    is_loop: bool = False
    repeats: range = range(0)  # the lines of its loop, or its own for a comprehension
    inside: range = range(0)  # the lines of the innermost loop round it
    may_change: bool = True  # some object
    assigns_early: bool = True  # to a variable, and may then go on to make a call
    takes: bool = False  # an item from a container, and uses it
    yields: bool = False
    yields_from: bool = False  # what another generator yields
    returns: bool = False
    is_constant: bool = False  # It returns the same thing every time.
    guard: int | None = None  # the line of the innermost `if` round it
    guards_work: bool = (
        False  # It is an `if` round a return, a loop or a recursive call.
    )

    @property
    def follows_itself(self) -> bool:
        """Can it run twice in a row, as a loop that is all on one line does?"""
        return not self.text or (self.is_loop and len(self.repeats) == 1)


class Statements(dict[int, Statement]):
    """The statements of a file or cell, by each of their lines."""

    def __init__(self, file: str, source: str):
        self.file, self.lines = file, source.split("\n")
        try:
            self._read(ast.parse(source), range(0), None, "")
        except (SyntaxError, ValueError):  # The file has been edited since it ran.
            self.clear()

    def __missing__(self, line: int) -> Statement:
        return self.setdefault(line, Statement((self.file, line)))

    def _read(self, parent: ast.AST, loop: range, guard: int | None, name: str) -> None:
        """Add the statements under `parent`, which is in the function `name`."""
        for node in ast.iter_child_nodes(parent):
            if isinstance(node, ast.stmt) and node.lineno not in self:
                self._add(node, loop, guard, name)
            if isinstance(node, ast.FunctionDef):
                self._read(node, range(0), None, node.name)
            elif isinstance(node, LOOPS):
                self._read(node, _lines_of(node), guard, name)
            elif isinstance(node, ast.If):
                self._read(node, loop, node.lineno, name)
            elif not isinstance(node, ast.expr):
                self._read(node, loop, guard, name)

    def _add(self, node: ast.stmt, loop: range, guard: int | None, name: str) -> None:
        first, last = node.lineno, node.end_lineno or node.lineno
        if inner := getattr(node, "body", None) or getattr(node, "cases", None):
            last = max([first, *(part.end_lineno or 0 for part in _own_parts(node))])
        parts = [n for n in ast.walk(node) if first <= getattr(n, "lineno", 0) <= last]
        kinds = set(map(type, parts))
        unused = [part.value for part in parts if isinstance(part, ast.Expr)]
        calls = [part for part in parts if isinstance(part, ast.Call)]
        repeats = range(first, last + 1) if kinds & {*COMPREHENSIONS} else range(0)
        is_joined = ";" in self.lines[last - 1]  # to statements that are not in `parts`
        has_body = any(
            part is not node and isinstance(part, ast.stmt) for part in parts
        )
        statement = Statement(
            (self.file, first),
            " ".join(line.strip() for line in self.lines[first - 1 : last]),
            is_loop=isinstance(node, LOOPS),
            repeats=_lines_of(node) if isinstance(node, LOOPS) else repeats,
            inside=loop,
            may_change=is_joined or any(map(_may_change, parts)),
            assigns_early=is_joined or has_body or ast.NamedExpr in kinds,
            takes=any(_takes(call) and call not in unused for call in calls),
            yields=ast.Yield in kinds,
            yields_from=ast.YieldFrom in kinds,
            returns=isinstance(node, ast.Return),
            is_constant=kinds.isdisjoint({ast.Name, ast.Call}),
            guard=guard,
            guards_work=isinstance(node, ast.If) and _goes_on(inner or [], name),
        )
        self.update(dict.fromkeys(range(first, last + 1), statement))


def statements_of(file: str) -> Statements:
    return _statements(file, source_of(file))


_statements = lru_cache(maxsize=64)(Statements)


def source_of(file: str) -> str:
    return "".join(line.rstrip("\r\n") + "\n" for line in linecache.getlines(file))


def callee_of(call: ast.Call) -> str:
    """The last name before the brackets: `pop`, in `self.stack.pop()`."""
    return getattr(call.func, "id", "") or getattr(call.func, "attr", "")


def _own_parts(node: ast.AST) -> Iterator[ast.expr]:
    """The expressions of a statement, but not those of the statements in its body."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.expr):
            yield child
        elif not isinstance(child, ast.stmt | ast.excepthandler | ast.match_case):
            yield from _own_parts(child)


def _lines_of(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def _may_change(node: ast.AST) -> bool:
    """Might this part of a line change an object? If in doubt, it might."""
    if isinstance(node, ast.Call):
        return callee_of(node) not in HARMLESS
    if isinstance(node, ast.Subscript | ast.Attribute):
        return not isinstance(node.ctx, ast.Load)
    # A loop may be drawing on something lazy, such as `map(seen.add, cells)`.
    return isinstance(node, ast.AugAssign | ast.For | ast.With | ast.Starred)


def _takes(call: ast.Call) -> bool:
    """Does it take an item from a stack, a queue or a heap? A dict's `get` does not."""
    return callee_of(call) in TAKING or (callee_of(call) == "get" and not call.args)


def _goes_on(body: Sequence[ast.AST], function: str) -> bool:
    """Does `body` return, loop, or call `function` again?"""
    return any(
        isinstance(node, (ast.Return, *LOOPS))
        or (isinstance(node, ast.Call) and callee_of(node) == function)
        for statement in body
        for node in ast.walk(statement)
    )
