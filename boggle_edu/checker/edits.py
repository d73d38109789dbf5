"""The small edits to a block of code: a line rewritten, moved or added."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from boggle_edu.checker.edit_kinds import (
    QUOTED,
    EditKind,
    Variables,
    rewrites,
    undoings,
)
from boggle_edu.runner.code import Place
from boggle_edu.runner.source import Block, bound_by, own_nodes, span_of

EXITS = (ast.Return, ast.Break, ast.Continue)


@dataclass(frozen=True)
class Edit:
    """Put `text` in place of the lines in `span`. The one to look at is `line`."""

    block: Block
    kind: EditKind
    line: int
    span: range
    text: str
    advice: str
    is_rewrite: bool = False  # of one line, where it stands

    @property
    def place(self) -> Place:
        return self.block.file, self.line

    @property
    def source(self) -> str:
        """The block as it would be."""
        before = self.block.between(self.block.span.start, self.span.start)
        after = self.block.between(self.span.stop, self.block.span.stop)
        return before + self.text + after


def edits_of(block: Block, seen: Variables) -> Iterator[Edit]:
    """Every small edit to `block`. Most make no sense, and many are not Python."""
    for line in block.span:
        yield from _rewritten(block, line, seen)
    for function in block.functions:
        statements = [n for n in own_nodes(function) if isinstance(n, ast.stmt)]
        holders = [n for n in statements if not isinstance(n, ast.FunctionDef)]
        for holder in (function, *holders):
            for part in ("body", "orelse"):
                for one, other in pairwise(getattr(holder, part, [])):
                    yield _swapped(block, one, other)
                    yield from _indented(block, one, other, statements)
        yield from _undone(block, statements)
        yield from _returning(block, function)


def _rewritten(block: Block, line: int, seen: Variables) -> Iterator[Edit]:
    names = sorted(bound_by(*block.functions_around(line)))
    variables = {name: seen.get(name, set()) for name in names}
    span, label = range(line, line + 1), block.label(line)
    for kind, code in rewrites(_code_at(block, line), variables, block.text):
        advice = f"Change {label} to `{code.strip()}`."
        yield Edit(block, kind, line, span, f"{code}\n", advice, is_rewrite=True)


def _swapped(block: Block, one: ast.stmt, other: ast.stmt) -> Edit:
    """The shorter of the two is the one that moves, and so the one to look at."""
    first, second = block.label(one.lineno), block.label(other.lineno)
    advice = f"Swap the statements at {first} and {second}."
    if len(span_of(one)) <= len(span_of(other)):
        return _moved(block, EditKind.ORDER, one, span_of(other).stop, other, advice)
    return _moved(block, EditKind.ORDER, other, span_of(one).start, one, advice)


def _indented(
    block: Block, one: ast.stmt, other: ast.stmt, statements: list[ast.stmt]
) -> Iterator[Edit]:
    """Ways for a statement to join or leave a block, where `one` is above `other`."""
    is_last_return = isinstance(other, ast.Return) and other is statements[-1]
    for beside in statements:
        shift = beside.col_offset - other.col_offset
        if shift > 0 and is_last_return:
            continue  # To return None at times may pass, but was never meant.
        # It can join a block that ends just above it, or leave one that it ends.
        if shift and beside.end_lineno == (one if shift > 0 else other).end_lineno:
            how = f"{'further' if shift > 0 else 'less'}, by {abs(shift)} spaces"
            advice = f"Indent the statement at {block.label(other.lineno)} {how}."
            yield _moved(block, EditKind.INDENT, other, other.lineno, beside, advice)
    if isinstance(one, ast.Assign):
        if isinstance(other, ast.For | ast.While):
            yield _put_above(block, one, other.body[0], "into the loop")
        for outer in statements:
            if getattr(outer, "body", [None])[0] is one:
                yield _put_above(block, one, outer, "out")


def _put_above(block: Block, node: ast.stmt, below: ast.stmt, where: str) -> Edit:
    moved, target = block.label(node.lineno), block.label(below.lineno)
    advice = f"Move {moved} {where}, to just above {target}."
    return _moved(block, EditKind.INDENT, node, below.lineno, below, advice)


def _moved(
    block: Block, kind: EditKind, node: ast.stmt, to: int, beside: ast.stmt, advice: str
) -> Edit:
    """`node` put just above line `to`, and indented as `beside` is."""
    own = span_of(node)
    old, new = _margin(block, node), _margin(block, beside)
    text = "".join(new + block.lines[line - 1].removeprefix(old) for line in own)
    text = block.between(own.stop, to) + text + block.between(to, own.start)
    span = range(min(to, own.start), max(to, own.stop))
    return Edit(block, kind, node.lineno, span, text, advice)


def _undone(block: Block, statements: list[ast.stmt]) -> Iterator[Edit]:
    """A line that takes a mark away, beside any statement after the mark."""
    for at, mark in enumerate(statements):
        for undoing in undoings(_code_at(block, mark.lineno).strip(), block.text):
            for beside in statements[at + 1 :]:
                edit = _added(block, EditKind.UNDO, mark.lineno, undoing, beside)
                if edit.span.start != span_of(mark).stop:  # That only switches it off.
                    yield edit


def _returning(block: Block, function: ast.FunctionDef) -> Iterator[Edit]:
    last, line = function.body[-1], span_of(function)[-1]
    if not isinstance(last, ast.Return):
        variables = sorted(bound_by(*block.functions_around(last.lineno)))
        for value in ("False", "True", *variables):
            yield _added(block, EditKind.DROPPED, line, f"return {value}", last)


def _added(
    block: Block, kind: EditKind, line: int, code: str, beside: ast.stmt
) -> Edit:
    """A new line after the statement `beside`, or before it if that leaves."""
    if isinstance(beside, EXITS):
        at, where = beside.lineno, f"before {block.label(beside.lineno)}"
    else:
        at, where = span_of(beside).stop, f"after {block.label(span_of(beside)[-1])}"
    advice = f"Add `{code}` {where}, indented as {block.label(beside.lineno)} is."
    text = f"{_margin(block, beside)}{code}\n"
    return Edit(block, kind, line, range(at, at), text, advice)


def _code_at(block: Block, line: int) -> str:
    """A line less its comment. A # in quotes is no comment."""
    return re.sub(f"{QUOTED}|#.*", r"\1", block.lines[line - 1]).rstrip()


def _margin(block: Block, node: ast.stmt) -> str:
    line = block.lines[node.lineno - 1]
    return line.removesuffix(line.lstrip())
