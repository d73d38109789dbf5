"""The source code behind a solution: its cell or file, as Python ran it."""

import __future__

import ast
import linecache
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import CodeType, FunctionType
from typing import Any

from boggle_edu.display.facts import Place
from boggle_edu.runner.code import nested_code
from boggle_edu.runner.leftovers import Memory


@dataclass(frozen=True)
class Block:
    """A statement at the top level of a cell or file."""

    file: str
    node: ast.stmt
    lines: list[str]  # of the whole file

    @property
    def span(self) -> range:
        decorators = getattr(self.node, "decorator_list", [])
        first = min(node.lineno for node in [self.node, *decorators])
        return range(first, (self.node.end_lineno or first) + 1)

    @property
    def text(self) -> str:
        return "".join(self.lines[self.span.start - 1 : self.span.stop - 1])

    def holds(self, function: FunctionType) -> bool:
        code = function.__code__
        return code.co_filename == self.file and code.co_firstlineno in self.span

    def is_source_of(self, functions: Iterable[FunctionType]) -> bool:
        """Were those that it holds made from this very text? A file can change."""

        def outline(code: CodeType) -> object:
            return code.co_firstlineno, code.co_names, code.co_varnames

        owned = list(filter(self.holds, functions))
        made = map(
            outline,
            compiled("\n" * (self.span.start - 1) + self.text, owned) if owned else (),
        )
        return {outline(function.__code__) for function in owned} <= set(made)

    @cached_property
    def names_by_line(self) -> dict[int, set[str]]:
        names = defaultdict(set)
        for node in ast.walk(self.node):
            if isinstance(node, ast.Name):
                names[node.lineno].add(node.id)
        return names

    @cached_property
    def parents(self) -> dict[ast.AST, ast.AST]:
        nodes = ast.walk(self.node)
        return {child: node for node in nodes for child in ast.iter_child_nodes(node)}

    def function_round(self, node: ast.AST) -> ast.FunctionDef | None:
        parent = self.parents.get(node)
        if parent is None or isinstance(parent, ast.FunctionDef):
            return parent
        return self.function_round(parent)

    @cached_property
    def variables(self) -> dict[ast.FunctionDef | None, set[str]]:
        """The names that each function binds."""
        variables: dict[ast.FunctionDef | None, set[str]] = defaultdict(set)
        for node in ast.walk(self.node):
            if isinstance(node, ast.Name | ast.arg):
                variables[self.function_round(node)] |= names_in(node, ast.Store)
        return variables

    def visible_from(self, node: ast.AST) -> set[str]:
        """The variables of the functions that lie round `node`."""
        if function := self.function_round(node):
            return self.variables[function] | self.visible_from(function)
        return set()

    def defines(self) -> set[str]:
        if isinstance(self.node, ast.FunctionDef | ast.ClassDef):
            return {self.node.name}
        if isinstance(self.node, ast.Import | ast.ImportFrom):
            return {(a.asname or a.name).partition(".")[0] for a in self.node.names}
        is_assignment = isinstance(self.node, ast.Assign | ast.AnnAssign)
        return names_in(self.node, ast.Store) if is_assignment else set()


def blocks_in(file: str) -> list[Block]:
    """None, if the source is lost or has been changed to something that is not code."""
    lines = [line.rstrip("\r\n") + "\n" for line in linecache.getlines(file)]
    try:
        return [Block(file, node, lines) for node in ast.parse("".join(lines)).body]
    except (SyntaxError, ValueError):
        return []


def blocks_of(memory: Memory) -> Iterator[Block]:
    """The functions and classes of a solution, and the statements that they need."""
    for file in dict.fromkeys(f.__code__.co_filename for f in memory.functions[::-1]):
        blocks = blocks_in(file)
        used = [b for b in blocks if any(map(b.holds, memory.functions))]
        wanted = set(memory.globals)
        for block in reversed(blocks):  # The last to define a name is the one in use.
            if block not in used and block.defines() & wanted:
                used.append(block)
            if block in used:
                wanted = (wanted | names_in(block.node, ast.Load)) - block.defines()
        yield from (block for block in blocks if block in used)


def text_of(solution: Any) -> str:
    """The source of `solution`, with the helpers, constants and imports it uses."""
    return "\n\n".join(block.text for block in blocks_of(Memory(solution)))


def names_in(node: ast.AST, use: Any = ast.expr_context) -> set[str]:
    """The variables under `node`: all, or only those that it loads or stores."""
    return {
        each.id if isinstance(each, ast.Name) else each.arg
        for each in ast.walk(node)
        if (isinstance(each, ast.Name) and isinstance(each.ctx, use))
        or (isinstance(each, ast.arg) and use is not ast.Load)
    }


def compiled(text: str, owners: Sequence[FunctionType]) -> Iterator[CodeType]:
    """All the code in `text`, made for the file of the `owners` and as theirs was."""
    code = owners[0].__code__
    future = code.co_flags & __future__.annotations.compiler_flag
    return nested_code(compile(text, code.co_filename, "exec", future))


def block_at(place: Place | None) -> Block | None:
    blocks = blocks_in(place[0]) if place else []
    return next((block for block in blocks if place and place[1] in block.span), None)
