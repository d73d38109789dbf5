"""The small edits to a block of code: a line rewritten, moved or added."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile

from boggle_edu.checker.fixes import patterns
from boggle_edu.checker.fixes.guards import Variables, likely_tests
from boggle_edu.checker.fixes.kinds import UNDOINGS, EditKind
from boggle_edu.checker.fixes.rewrites import Rewrite, rewrites
from boggle_edu.runner.code import Place
from boggle_edu.runner.source import Block, bound_by, own_nodes, read_by, span_of

TRUTHS, NUMBERS = ["False", "True"], ["0", "1", "-1"]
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
    is_rewrite: bool = False  # No line has moved.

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
    yield from _rewritten(block, seen)
    for function in block.functions:
        statements = [n for n in own_nodes(function) if isinstance(n, ast.stmt)]
        holders = [n for n in statements if not isinstance(n, ast.FunctionDef)]
        for holder in (function, *holders):
            for part in ("body", "orelse"):
                for one, other in pairwise(getattr(holder, part, [])):
                    yield _swapped(block, one, other)
                    yield from _at_once(block, one, other)
                    yield from _indented(block, one, other, statements)
        yield from _undone(block, statements)
        yield from _returning(block, function)
        yield from _guarded(block, function, seen)
        yield from _marking(block, statements)
        yield from _stopping(block, statements)


def _rewritten(block: Block, seen: Variables) -> Iterator[Edit]:
    """A mistake may be made for a row and again for a column, so pairs are tried."""
    by_rule: dict[object, list[Rewrite]] = defaultdict(list)
    for rewrite in rewrites(block, seen):
        yield from _replacing(block, rewrite)
        by_rule[rewrite.rule, block.text.count("\n", 0, rewrite.start)].append(rewrite)
    for group in by_rule.values():
        if len(group) == 2 and group[0].rule:
            one, other = sorted(group)
            if one.end <= other.start:
                text = one.text + block.text[one.end : other.start] + other.text
                yield from _replacing(block, one._replace(end=other.end, text=text))


def _replacing(block: Block, rewrite: Rewrite) -> Iterator[Edit]:
    """The edit of just the lines that `rewrite` changes, if it changes any."""
    source = block.text[: rewrite.start] + rewrite.text + block.text[rewrite.end :]
    old, new = block.text.split("\n"), source.split("\n")
    if old == new:
        return
    before = _shared(old, new)
    after = _shared(old[:before:-1], new[:before:-1])
    lines = new[before : len(new) - after]
    span = range(block.span.start + before, block.span.start + len(old) - after)
    label = block.label(span.start)
    if len(span) > 1:
        label = f"the code from {label} to {block.label(span[-1])}"
    advice = f"Change {label} to `{' '.join(line.strip() for line in lines)}`."
    text = "".join(f"{line}\n" for line in lines)
    yield Edit(
        block, rewrite.kind, span.start, span, text, advice, len(old) == len(new)
    )


def _shared(one: list[str], other: list[str]) -> int:
    """How many lines the two have in common at their start."""
    return len(list(takewhile(bool, map(str.__eq__, one, other))))


def _swapped(block: Block, one: ast.stmt, other: ast.stmt) -> Edit:
    """The shorter of the two is the one that moves, and so the one to look at."""
    first, second = block.label(one.lineno), block.label(other.lineno)
    advice = f"Swap the statements at {first} and {second}."
    if len(span_of(one)) <= len(span_of(other)):
        return _moved(block, EditKind.ORDER, one, span_of(other).stop, other, advice)
    return _moved(block, EditKind.ORDER, other, span_of(one).start, one, advice)


def _at_once(block: Block, one: ast.stmt, other: ast.stmt) -> Iterator[Edit]:
    """Two assignments as one, where the second reads what the first writes over."""
    first, second = patterns.match("A = B", one), patterns.match("A = B", other)
    if first and second and block.operand(first["A"]) in block.operand(second["B"]):
        sides = (f"{block.operand(first[h])}, {block.operand(second[h])}" for h in "AB")
        start, end = block.extent(one)[0], block.extent(other)[1]
        yield from _replacing(
            block, Rewrite(EditKind.ORDER, start, end, " = ".join(sides))
        )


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
    """A line that takes a mark away. It belongs to the last such mark above it."""
    marks: dict[str, ast.stmt] = {}
    for at, beside in enumerate(statements):
        marks |= dict.fromkeys(_undoings(block, beside, statements[:at]), beside)
        for undoing, mark in marks.items():
            edit = _added(block, EditKind.UNDO, mark.lineno, undoing, beside)
            if edit.span.start != span_of(mark).stop:  # That only switches it off.
                yield edit


def _undoings(block: Block, mark: ast.stmt, earlier: list[ast.stmt]) -> Iterator[str]:
    action = mark.value if isinstance(mark, ast.Expr) else mark
    for pattern, undoing in UNDOINGS.items():
        if holes := patterns.match(pattern, action):
            yield patterns.filled(undoing, holes, block.operand)
    if isinstance(mark, ast.Assign) and isinstance(mark.targets[0], ast.Subscript):
        tile = block.operand(mark.targets[0])
        for each in earlier:  # What it writes over may have been saved, or compared.
            for node in ast.walk(each):
                for pattern in ("A = B", "B == A", "B != A"):
                    holes = patterns.match(pattern, node)
                    if holes and block.operand(holes["B"]) == tile:
                        yield f"{tile} = {block.operand(holes['A'])}"


def _returning(block: Block, function: ast.FunctionDef) -> Iterator[Edit]:
    last, line = function.body[-1], span_of(function)[-1]
    if not isinstance(last, ast.Return):
        variables = sorted(bound_by(*block.functions_around(last.lineno)))
        fields = {ast.unparse(n) for n in ast.walk(function) if _is_own_field(n)}
        for value in (*variables, *sorted(fields), *_plain_answers(function)):
            yield _added(block, EditKind.DROPPED, line, f"return {value}", last)


def _plain_answers(function: ast.FunctionDef) -> list[str]:
    """As 0 equals False, both may pass: the first is the sort that it returns."""
    returns = (n.value for n in own_nodes(function) if isinstance(n, ast.Return))
    is_test = any(
        isinstance(value, ast.Compare | ast.BoolOp)
        or (value and ast.unparse(value) in TRUTHS)
        for value in returns
    )
    return [*(TRUTHS + NUMBERS if is_test else NUMBERS + TRUTHS), "[]"]


def _is_own_field(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self"


def _guarded(
    block: Block, function: ast.FunctionDef, seen: Variables
) -> Iterator[Edit]:
    """A base case, at the top of a function that calls itself."""
    called = {n.attr for n in ast.walk(function) if isinstance(n, ast.Attribute)}
    if function.name not in called | read_by(function):
        return
    first = function.body[bool(ast.get_docstring(function)) and len(function.body) > 1]
    held = {arg.arg: seen.get(arg.arg, set()) for arg in function.args.args}
    at, label = first.lineno, block.label(first.lineno)
    for test, _ in likely_tests(block, function, held):
        for value in ("", *_plain_answers(function)):
            code = f"if {test}: return {value}".strip()
            text = f"{_margin(block, first)}{code}\n"
            advice = f"Add `{code}` before {label}."
            yield Edit(block, EditKind.MISSING_LINE, at, range(at, at), text, advice)


def _marking(block: Block, statements: list[ast.stmt]) -> Iterator[Edit]:
    """A line that adds to a set which is only ever asked about."""
    for test in (node for each in statements for node in ast.walk(each)):
        holes = patterns.match("A in B", test) or patterns.match("A not in B", test)
        if holes and f"{block.operand(holes['B'])}.add" not in block.attributes:
            code = patterns.filled("B.add(A)", holes, block.operand)
            for beside in statements:
                if beside.lineno >= holes["A"].lineno:
                    line = holes["A"].lineno
                    yield _added(block, EditKind.MISSING_LINE, line, code, beside)


def _stopping(block: Block, statements: list[ast.stmt]) -> Iterator[Edit]:
    """A `return` for a base case that does its work and then runs on."""
    for each in statements:
        if isinstance(each, ast.If) and not isinstance(last := each.body[-1], EXITS):
            yield _added(block, EditKind.MISSING_LINE, last.lineno, "return", last)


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


def _margin(block: Block, node: ast.stmt) -> str:
    line = block.lines[node.lineno - 1]
    return line.removesuffix(line.lstrip())
