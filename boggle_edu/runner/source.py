"""The source code behind a solution: its cell or file, as Python ran it."""

import ast
import linecache
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from types import FunctionType
from typing import Any

from boggle_edu.runner.code import Place
from boggle_edu.runner.gutter import gutter_number
from boggle_edu.runner.saved_state import SavedState

COMPOUND = (ast.BinOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.NamedExpr, ast.UnaryOp)


@dataclass(frozen=True)
class Block:
    """A statement at the top level of a cell or file."""

    file: str
    node: ast.stmt
    lines: list[str]  # of the whole file

    @cached_property
    def span(self) -> range:
        return span_of(self.node)

    @cached_property
    def text(self) -> str:
        return self.between(self.span.start, self.span.stop)

    def between(self, start: int, stop: int) -> str:
        """The text from line `start` up to line `stop`."""
        return "".join(self.lines[start - 1 : stop - 1])

    def extent(
        self, node: ast.expr | ast.stmt, bracketed: bool = False
    ) -> tuple[int, int]:
        """Where `node` starts and ends in `text`: if `bracketed`, with its brackets."""
        start = self._offset(node.lineno, node.col_offset)
        end = self._offset(node.end_lineno or 0, node.end_col_offset or 0)
        around = self.text[start - 1 : start], self.text[end : end + 1]
        is_argument = start > 1 and self.text[start - 2] not in " \t\n([,=+-*/%<>"
        if bracketed and around == ("(", ")") and not is_argument:
            return start - 1, end + 1
        return start, end

    def operand(self, node: ast.expr) -> str:
        """The text of `node`, with any brackets that it has and may need."""
        is_compound = isinstance(node, COMPOUND)
        return self.text[slice(*self.extent(node, bracketed=is_compound))]

    def _offset(self, line: int, column: int) -> int:
        before = self.lines[line - 1].encode()[:column]  # `ast` counts bytes.
        return len(self.between(self.span.start, line) + before.decode(errors="ignore"))

    def label(self, line: int) -> str:
        return f"line {gutter_number(self.file, line)}"

    def holds(self, function: FunctionType) -> bool:
        code = function.__code__
        is_inside = code.co_firstlineno in self.span or is_script(function)
        return code.co_filename == self.file and is_inside

    @cached_property
    def functions(self) -> list[ast.FunctionDef]:
        """Each comes before those that are inside it."""
        return [n for n in ast.walk(self.node) if isinstance(n, ast.FunctionDef)]

    @cached_property
    def attributes(self) -> set[str]:
        """Each that it uses, written out, as `self.seen` or `seen.add`."""
        nodes = ast.walk(self.node)
        return {ast.unparse(node) for node in nodes if isinstance(node, ast.Attribute)}

    def functions_around(self, line: int) -> list[ast.FunctionDef]:
        return [function for function in self.functions if line in span_of(function)]

    def defines(self) -> set[str]:
        match self.node:
            case ast.FunctionDef(name) | ast.ClassDef(name):
                return {name}
            case ast.Import(names) | ast.ImportFrom(names=names):
                return {(each.asname or each.name).split(".")[0] for each in names}
            case ast.Assign() | ast.AnnAssign():
                return bound_by(self.node)
        return set()


def span_of(statement: ast.stmt) -> range:
    """The numbers of a statement's lines, with those of its decorators."""
    parts = [statement, *getattr(statement, "decorator_list", [])]
    first = min(part.lineno for part in parts)
    return range(first, (statement.end_lineno or first) + 1)


def is_script(function: FunctionType) -> bool:
    """Is its code that of a whole file, as a judge's program is?"""
    return function.__code__.co_name == "<module>"


def function_at(place: Place) -> str:
    """The name of the innermost function that has this line, or ""."""
    block = block_at(place)
    functions = block.functions_around(place[1]) if block else []
    return functions[-1].name if functions else ""


def blocks_in(file: str) -> list[Block]:
    """None, if the source is lost or has been changed to something that is not code."""
    lines = [line.rstrip("\r\n") + "\n" for line in linecache.getlines(file)]
    try:
        return [Block(file, node, lines) for node in ast.parse("".join(lines)).body]
    except (SyntaxError, ValueError):
        return []


def block_at(place: Place) -> Block | None:
    file, line = place
    return next((block for block in blocks_in(file) if line in block.span), None)


def blocks_of(state: SavedState) -> Iterator[Block]:
    """The functions and classes of a solution, and the statements that they need."""
    for file in dict.fromkeys(f.__code__.co_filename for f in state.functions[::-1]):
        blocks = blocks_in(file)
        used = [b for b in blocks if any(map(b.holds, state.functions))]
        wanted = set(state.globals)
        for block in reversed(blocks):  # The last to define a name is the one in use.
            if block not in used and block.defines() & wanted:
                used.append(block)
            if block in used:
                wanted = (wanted | read_by(block.node)) - block.defines()
        yield from (block for block in blocks if block in used)


def text_of(solution: Any) -> str:
    """The source of `solution`, with the helpers, constants and imports it uses."""
    return "\n\n".join(block.text for block in blocks_of(SavedState(solution)))


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """All that is in `scope`, in order, less the insides of the functions there."""
    for child in ast.iter_child_nodes(scope):
        yield child
        if not isinstance(child, ast.FunctionDef):
            yield from own_nodes(child)


def bound_by(*scopes: ast.AST) -> set[str]:
    """The parameters of the `scopes`, and the variables that they assign to."""
    names = set()
    for node in (node for scope in scopes for node in own_nodes(scope)):
        match node:
            case ast.arg(name) | ast.Name(name, ast.Store()):
                names.add(name)
    return names


def read_by(node: ast.AST) -> set[str]:
    variables = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
    return {each.id for each in variables if isinstance(each.ctx, ast.Load)}
