"""Other ways to write one piece of a statement, each of which may be what was meant.

The piece is found in the syntax tree and replaced in the text, so the rest of the line
stays as the learner wrote it.
"""

import ast
from collections.abc import Iterator, Mapping
from itertools import combinations, pairwise, product
from types import NoneType
from typing import NamedTuple

from boggle_edu.board import Board
from boggle_edu.checker.fixes import patterns
from boggle_edu.checker.fixes.guards import Variables, with_another_test
from boggle_edu.checker.fixes.kinds import (
    NAME_FAMILIES,
    OPERATORS,
    RULES,
    STATEMENT_FAMILY,
    EditKind,
)
from boggle_edu.runner.source import Block, bound_by

COLLECTIONS = {list, set, dict}
CHANGING_METHODS = {"add", "append", "remove", "discard", "pop", "extend", "clear"}


class Rewrite(NamedTuple):
    """Put `text` in place of `Block.text[start:end]`."""

    kind: EditKind
    start: int
    end: int
    text: str
    rule: str = ""  # Two rewrites of a line by one rule are also tried together.


def rewrites(block: Block, held: Mapping[str, set[type]]) -> Iterator[Rewrite]:
    """`held` has the types that each variable was seen to hold."""
    fields = {n.attr: n for n in ast.walk(block.node) if isinstance(n, ast.Attribute)}
    calls = [n.func for n in ast.walk(block.node) if isinstance(n, ast.Call)]
    read = [name for name, node in fields.items() if node not in calls]
    if "val" not in read and {"left", "next", "neighbors"} & set(read):
        read.append("val")  # The node itself may be used wherever its value is meant.
    scopes: dict[int, Variables] = {}
    for node in _editable(block.node):
        if node.lineno not in scopes:
            functions = block.functions_around(node.lineno)
            names = bound_by(*functions) if functions else bound_by(block.node)
            scopes[node.lineno] = {n: held.get(n, set()) for n in sorted(names)}
        rewriter = _Rewriter(block, node, scopes[node.lineno], read)
        yield from rewriter.by_rules()
        yield from rewriter.operators()
        yield from rewriter.swaps()
        yield from rewriter.statements()
        yield from rewriter.constants()
        yield from rewriter.names(is_called=node in calls)
    yield from _repeats(block)


def _editable(node: ast.AST) -> Iterator[ast.expr | ast.stmt]:
    """The statements and expressions in `node`, less annotations and docstrings."""
    match node:
        case ast.Expr(ast.Constant()) | ast.JoinedStr() | ast.arg():
            return
        case ast.expr() | ast.stmt():
            yield node
    for child in ast.iter_child_nodes(node):
        if child not in (
            getattr(node, part, None) for part in ("returns", "annotation")
        ):
            yield from _editable(child)


class _Rewriter:
    """The rewrites of one node, with `variables` in reach and `fields` in use."""

    def __init__(
        self,
        block: Block,
        node: ast.expr | ast.stmt,
        variables: Variables,
        fields: list[str],
    ):
        self.block, self.node = block, node
        self.variables, self.fields = variables, fields
        self.start, self.end = block.extent(node)
        self.text = block.text[self.start : self.end]

    def to(self, kind: EditKind, *texts: str, rule: str = "") -> Iterator[Rewrite]:
        for text in texts:
            if text != self.text:
                yield Rewrite(kind, self.start, self.end, text, rule or text)

    def by_rules(self) -> Iterator[Rewrite]:
        for kind, rules in RULES.items():
            for pattern, templates in rules.items():
                if (holes := patterns.match(pattern, self.node)) is not None:
                    for template in templates:
                        text = patterns.filled(template, holes, self.block.operand)
                        yield from self.to(kind, text, rule=template)

    def operators(self) -> Iterator[Rewrite]:
        operands, operators = _operation(self.node)
        for (left, right), operator in zip(pairwise(operands), operators, strict=False):
            start, end = self.block.extent(left)[1], self.block.extent(right)[0]
            gap = self.block.text[start:end]
            old = gap.strip("()\\ \t\n")
            for new in OPERATORS.get(type(operator), ()):
                if new != old:
                    text = gap.replace(old, new, 1)
                    yield Rewrite(EditKind.OPERATOR, start, end, text, f"{old} {new}")

    def swaps(self) -> Iterator[Rewrite]:
        """Two operands, arguments, items or branches, each in the other's place."""
        match self.node:
            case ast.Call(args=parts) | ast.Tuple(parts) | ast.List(parts):
                pass
            case ast.IfExp(_, one, other):
                parts = [one, other]
            case _:
                parts, _ = _operation(self.node)
        for one, other in combinations(parts if len(parts) <= 6 else [], 2):
            (a, b), (c, d) = (
                self.block.extent(n, bracketed=True) for n in (one, other)
            )
            text = self.block.text
            yield Rewrite(EditKind.ORDER, a, d, text[c:d] + text[b:c] + text[a:b])

    def statements(self) -> Iterator[Rewrite]:
        if self.text in STATEMENT_FAMILY:
            yield from self.to(EditKind.OPERATOR, *STATEMENT_FAMILY)
        match self.node:
            case ast.Expr(ast.Call(ast.Attribute(attr=name))) if (
                name in CHANGING_METHODS
            ):
                pass
            case ast.Expr(ast.Call(ast.Name("print"))):
                pass  # Like those methods, it has no result that could be wanted.
            case ast.Expr(ast.Call() | ast.BinOp() | ast.BoolOp() | ast.Name()):
                keepers = [
                    f"{v} {sign}" for v in self.variables for sign in ("+=", "=")
                ]
                uses = [
                    f"{use} {self.text}" for use in ("return", "yield from", *keepers)
                ]
                yield from self.to(EditKind.DROPPED, *uses)
                yield from self.to(EditKind.DROPPED, f"if {self.text}: return True")
                yield from self.to(
                    EditKind.DROPPED, f"if not {self.text}: return False"
                )
            case ast.Return(ast.Call() as call) | ast.Assign(value=ast.Call() as call):
                text = self.block.operand(call)
                yield from self.to(EditKind.DROPPED, text)
                if isinstance(self.node, ast.Return):  # It gives up at the first try.
                    yield from self.to(EditKind.DROPPED, f"if {text}: return True")
            case ast.Return(
                ast.Constant() | ast.List([])
            ):  # It may depend on something.
                uses = ["{}", "[{}]", "not {}", "{} == 0"]
                texts = [use.format(v) for v in self.variables for use in uses]
                yield from self.to(EditKind.UNLIKELY, *(f"return {t}" for t in texts))
            case ast.Return(ast.Name(name)):  # It may forget what another side found.
                texts = [f"return {name} or {v}" for v in self.variables if v != name]
                yield from self.to(EditKind.UNLIKELY, *texts)
            case ast.If(test) | ast.While(test) | ast.IfExp(test):
                yield from self.tests(test)
            case ast.For(iter=over):
                text = f"range({self.block.operand(over)})"
                yield Rewrite(EditKind.BRACKETS, *self.block.extent(over), text)

    def tests(self, test: ast.expr) -> Iterator[Rewrite]:
        start, end = self.block.extent(test)
        for old, new in (("if", "elif"), ("elif", "if")):
            if isinstance(self.node, ast.If) and self.text.startswith(old):
                yield Rewrite(EditKind.OPERATOR, self.start, self.start + len(old), new)
        for part in test.values if isinstance(test, ast.BoolOp) else [test]:
            if not isinstance(part, ast.UnaryOp | ast.Compare):
                at, _ = self.block.extent(part, bracketed=True)
                yield Rewrite(EditKind.OPERATOR, at, at, "not ")
            match part:  # A test for None may turn away 0 as well.
                case ast.Name(name) if NoneType in self.variables.get(name, ()):
                    text = f"{name} is not None"
                    yield Rewrite(EditKind.OPERATOR, *self.block.extent(part), text)
                case ast.UnaryOp(ast.Not(), ast.Name(name)):
                    text = f"{name} is None"
                    yield Rewrite(EditKind.OPERATOR, *self.block.extent(part), text)
        for text in with_another_test(self.block, test, self.variables):
            yield Rewrite(EditKind.MISSING_TEST, start, end, text)

    def constants(self) -> Iterator[Rewrite]:
        match self.node:
            case ast.Constant(int(number)) if type(number) is int:
                others = [number - 1, number + 1, -number, f'"{number}"']
                for other in map(str, others):
                    yield from self.to(
                        EditKind.CONSTANT, other, rule=f"{number} {other}"
                    )
            case ast.Constant(""):  # A word may be meant to start with its first tile.
                tiles = (
                    n for n in ast.walk(self.block.node) if type(n) is ast.Subscript
                )
                yield from self.to(EditKind.CONSTANT, *map(self.block.operand, tiles))
                for name in self.variables:
                    yield from self.looked_up(EditKind.CONSTANT, name)
            case ast.Constant(str(text)) if text.isascii() and text.isdigit():
                yield from self.to(EditKind.CONSTANT, text)

    def names(self, is_called: bool) -> Iterator[Rewrite]:
        match self.node:
            case ast.Name(name):
                yield from self.to(EditKind.OPERATOR, *_family_of(name))
                is_member = is_called or f"self.{name}" in self.block.attributes
                if "self" in self.variables and is_member:
                    yield from self.to(EditKind.NAME, f"self.{name}")
                if not is_called:
                    yield from self.variable(name, isinstance(self.node.ctx, ast.Load))
            case ast.BinOp(ast.Name(), _, ast.Constant(1)):  # `start + 1` for `end`
                numbers = (v for v, held in self.variables.items() if int in held)
                yield from self.to(EditKind.NAME, *numbers)
            case ast.Attribute(owner, name):
                text = self.block.operand(owner)
                family = [f"{text}.{other}" for other in _family_of(name)]
                yield from self.to(EditKind.OPERATOR, *family)
                if not is_called:
                    yield from self.to(EditKind.DROPPED, f"{self.text}()")
                    others = [f"{text}.{field}" for field in self.fields]
                    yield from self.to(EditKind.NAME, *others, text)
                    yield from self.to(EditKind.COPY, f"{self.text}.copy()")

    def looked_up(self, kind: EditKind, name: str) -> Iterator[Rewrite]:
        """If `name` may hold a cell, the tile there."""
        if tuple in self.variables.get(name, ()):
            for table, types in self.variables.items():
                if types & {Board, dict}:
                    yield from self.to(kind, f"{table}[{name}]", rule=f"{table}[]")

    def is_returned(self) -> bool:
        nodes = ast.walk(self.block.node)
        return any(isinstance(n, ast.Return) and n.value is self.node for n in nodes)

    def variable(self, name: str, is_read: bool) -> Iterator[Rewrite]:
        types = self.variables.get(name, set())
        alike = [v for v, held in self.variables.items() if not types or types & held]
        for other in alike:
            yield from self.to(EditKind.NAME, other, rule=f"{name} {other}")
        if not is_read:
            return
        numbers = [v for v, held in self.variables.items() if int in held and v != name]
        if not types:
            yield from self.to(EditKind.DROPPED, f"{name}()")
        if not types or types & COLLECTIONS:
            yield from self.to(EditKind.COPY, f"{name}.copy()")
        yield from self.looked_up(EditKind.NAME, name)
        if int in types:
            yield from self.to(EditKind.OUT_BY_ONE, f"{name} + 1", f"{name} - 1")
        if any(kind.__module__ != "builtins" for kind in types) and name != "self":
            yield from self.to(EditKind.NAME, *(f"{name}.{f}" for f in self.fields))
        # A recursion may be meant for the rest of it. To trim an answer hides a fault.
        if types & {list, str, tuple} and not self.is_returned():
            yield from self.to(EditKind.OUT_BY_ONE, f"{name}[1:]", f"{name}[:-1]")
            yield from self.to(EditKind.UNLIKELY, *(f"{name}[{n}:]" for n in numbers))
        yield from self.to(EditKind.UNLIKELY, *self.variables)
        for other in numbers if int in types else ():
            yield from self.to(
                EditKind.UNLIKELY, f"{name} - {other}", f"{name} + {other}"
            )


def _operation(node: ast.AST) -> tuple[list[ast.expr], list[ast.AST]]:
    """The operands of `node` and the operators between them, if it has any."""
    match node:
        case ast.BinOp(left, operator, right):
            return [left, right], [operator]
        case ast.Compare(left, operators, rest):
            return [left, *rest], list(operators)
        case ast.BoolOp(operator, values):
            return values, [operator] * len(values)
    return [], []


def _family_of(name: str) -> list[str]:
    return next((family for family in NAME_FAMILIES if name in family), [])


def _repeats(block: Block) -> Iterator[Rewrite]:
    """A call or a move that repeats an earlier one may be meant to go another way."""
    written = set()
    for node in _editable(block.node):
        match node:
            case ast.Call(args=parts) | ast.Tuple(parts) | ast.List(parts):
                if (text := ast.unparse(node)) in written:
                    yield from _other_ways(block, parts)
                written.add(text)


def _other_ways(block: Block, parts: list[ast.expr]) -> Iterator[Rewrite]:
    for row, column in pairwise(parts):
        rows, columns = _neighbouring(row), _neighbouring(column)
        start, end = block.extent(row)[0], block.extent(column)[1]
        for one, other in product(rows, columns):
            yield Rewrite(EditKind.REPEATED, start, end, f"{one}, {other}")
    for part in parts:
        if isinstance(part, ast.Attribute):
            for other in _family_of(part.attr):
                text = f"{block.operand(part.value)}.{other}"
                yield Rewrite(EditKind.REPEATED, *block.extent(part), text)


def _neighbouring(part: ast.expr) -> list[str]:
    """For `r`, `r + 1` or `r - 1`, all three. For a step of 0 or 1 either way, too."""
    match part:
        case ast.Constant(0 | 1) | ast.UnaryOp(ast.USub(), ast.Constant(1)):
            return ["0", "1", "-1"]
        case ast.Name(name) | ast.BinOp(ast.Name(name), _, ast.Constant(1)):
            return [name, f"{name} + 1", f"{name} - 1"]
    return []
