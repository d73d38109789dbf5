"""The small edits that undo common slips, as changes to the text of the code."""

import ast
import builtins
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import pairwise
from typing import Any

from boggle_edu.checker.source import Block

Types = dict[str, set[type]]  # what each variable was seen to hold


class Slip(IntEnum):
    """What an edit undoes, the likeliest first."""

    DROPPED = auto()  # a result that is not returned, yielded or kept
    UNDO = auto()
    INDENT = auto()
    OPERATOR = auto()
    BRACKETS = auto()
    COPY = auto()
    CONSTANT = auto()
    ORDER = auto()
    NAME = auto()
    OUT_BY_ONE = auto()
    EXTRA = auto()
    UNLIKE_NAME = auto()  # of a variable that holds another type


@dataclass(frozen=True)
class Edit:
    """Put `text` in place of the lines in `span`. The one to look at is `line`."""

    slip: Slip
    line: int
    span: range
    text: str
    advice: str
    is_rewrite: bool = False  # of one line, where it stands


# A pattern in a line of code, and what it may have been meant to be.
REWRITES = {
    Slip.OPERATOR: {
        r"(?<= )<(?= )|(?<=\w)<(?=\w)": ["<=", ">", ">="],
        r"(?<= )>(?= )|(?<=\w)>(?=\w)": [">=", "<", "<="],
        r"<=": ["<", ">=", "=="],
        r">=": [">", "<=", "=="],
        r"==": ["!=", ">=", "<="],
        r"!=": ["==", "<", ">"],
        r"(?<![-+*/|&=!<>:])=(?!=)": ["+=", "|="],
        r"= ?\+|=-": ["+=", "-="],
        r"\+=": ["=", "-="],
        r"[-*]=": ["+="],
        r"\+(?!=)": ["-"],
        r"(?<= )[-*](?= )|(?<=[\w)\]])[-*](?=[\w(])": ["+"],
        r"(?<!/)/(?!/)": ["//"],
        r"\band\b": ["or"],
        r"\bor\b": ["and"],
        r"\bnot ": [""],
        r"(?<!not) in\b": [" not in"],
        r"\bis(?! not) ": ["is not ", "== "],
        r"\b(if|while|return) (?!not)": [r"\1 not "],
        r"\b(break|return( False| None)?)$": ["continue"],
        r"\b(continue|pass)$": ["break", "return"],
        r"\bmin\b": ["max"],
        r"\bmax\b": ["min", "sum"],
        r"\bany\b": ["all"],
        r"\ball\b": ["any"],
        r"\.(append|extend|add|update)\b": [".append", ".extend", ".add", ".update"],
        r"\.pop\(\)": [".pop(0)", ".popleft()"],
        r"\.pop(\(0\)|left\(\))": [".pop()"],
        r"\b(\w+) = (.+)": [r"\1 = max(\1, \2)", r"\1 = min(\1, \2)"],
        r"\belif\b": ["if"],
        r"^(\s+)if\b": [r"\1elif"],
        r"(\w+) (or|and) (\w+)( [<>=!]=? \w+)": [r"\1\4 \2 \3\4"],
        r"[\w[\]+-]+ - [\w[\]+-]+(?= [<>=])": [r"abs(\g<0>)"],
        r"\babs\(([^()]+)\)": [r"\1"],
        r"len\((\w+)\)": [r"len(\1[0])"],
        r"len\((\w+)\[0\]\)": [r"len(\1)"],
    },
    Slip.DROPPED: {
        r"\bprint\((.+)\)$": [r"return \1"],
        r"\byield ": ["yield from "],
        r"\breturn (?=[\w.]+\()": [""],
        r"\b(\w+) = (?=\1\.)": [""],
        r"^(\s+[\w.]+(\[.+\][\w.]*)?) ==": [r"\1 ="],
        r"(\S+)\.sort\(\)": [r"sorted(\1)"],
        r"(\S+)\.sort\((?!\))": [r"sorted(\1, "],
        r"(?<== )[A-Z]\w+$|\.\w+(?![\w.(])": [r"\g<0>()"],
    },
    Slip.BRACKETS: {
        r"\[([^][,]+), ?([^][,]+)\]|\((\w+)\)\((\w+)\)": [r"[\1\3][\2\4]"],
        r"(?<=\w)\(([^(),]+)\)": [r"[\1]"],
        r"\.(add|append|remove)\((.+,.+)\)$": [r".\1((\2))"],
        r"\[([^][]+,[^][]+)\]": [r"(\1)"],
        r" \+= (.+)": [r".append(\1)"],
        r"\.append\((.+)\)$": [r" += \1"],
        r"(?<=[( ])\((\w+)\)|(?<=\+ )(\w+)(?=[,)])": [r"(\1\2,)", r"[\1\2]"],
        r"^(\s+\w+) = (?=\[)": [r"\1[:] = "],
        r"= \{\}$": ["= set()"],
        r" in (len\(.+\)|\w+):": [r" in range(\1):"],
    },
    Slip.COPY: {r"\[([[{].*|set\(\))\] ?\* ?(.+)$": [r"[\1 for _ in range(\2)]"]},
    Slip.CONSTANT: {
        r"\bTrue\b": ["False"],
        r"\bFalse\b": ["True"],
        r"\b(return)$": [r"\1 0", r"\1 False", r"\1 True", r"\1 1"],
        r"""["'](\d)["']""": [r"\1"],
        r"(?<== )(\d)\b": [r'"\1"'],
        r"range\((\d+)\)": [r"range(1, \1 + 1)"],
        r"-(?=\d)| ?[-+] ?1\b": [""],
    },
    Slip.ORDER: {r"(\[[^][]+\])(\[[^][]+\])": [r"\2\1"]},
}
# A statement that marks something, and the ways to take the mark away.
UNDOINGS = {
    r"(.+)\.add\((.+)\)": [r"\1.remove(\2)"],
    r"(.+)\.append\(.+\)": [r"\1.pop()"],
    r"(.+\]) = (True|1)": [r"\1 = False"],
    r"(.+) \+= (.+)": [r"\1 -= \2"],
    r"(\w+) = (.+\])": [r"\2 = \1"],
}


CHANGES_IN_PLACE = r"""["']|yield|print|.+\.(add|append|remove|discard|pop)\("""


def edits_of(block: Block, types: Types | None = None) -> Iterator[Edit]:
    for node in ast.walk(block.node):
        if isinstance(node, ast.stmt):
            yield from _rewrites(block, node)
        if isinstance(node, ast.expr) and node.lineno == node.end_lineno:
            for slip, text in _other_expressions(block, node, types or {}):
                yield _replacing(block, node, slip, text)
        for name in ("body", "orelse"):
            body = getattr(node, name, None)
            if isinstance(body, list) and not isinstance(node, ast.ClassDef):
                yield from _moves(block, node, body)
        if isinstance(node, ast.FunctionDef):
            yield from _additions(block, node)


def _rewrites(block: Block, node: Any) -> Iterator[Edit]:
    """Changes to the lines of a statement, less those of the statements inside it."""
    end = node.body[0].lineno - 1 if hasattr(node, "body") else node.end_lineno
    for number in range(node.lineno, max(end, node.lineno) + 1):
        line = _code(block.lines[number - 1])
        for slip, patterns in REWRITES.items():
            for pattern, others in patterns.items():
                for match in re.finditer(pattern, line):
                    before, after = line[: match.start()], line[match.end() :]
                    for new in map(match.expand, others):
                        yield _as_line(slip, number, before + new + after)
                if len(re.findall(pattern, line)) == 2:  # for a row, then for a column
                    for other in others:
                        yield _as_line(slip, number, re.sub(pattern, other, line))


def _other_expressions(
    block: Block, node: ast.expr, types: Types
) -> Iterator[tuple[Slip, str]]:
    text, parent = _text(block, node), block.parents[node]
    kinds, variables = types.get(text, set()), sorted(block.visible_from(node) - {text})
    is_unknown = not (kinds or text in dir(builtins))
    if isinstance(node, ast.Name) and (is_unknown or f"self.{text}" in block.text):
        yield Slip.NAME, f"self.{text}"
    if node is getattr(parent, "func", None):
        return
    is_read = not isinstance(getattr(node, "ctx", None), ast.Store)
    if isinstance(node, ast.Constant) and type(node.value) is int:
        numbers = node.value + 1, node.value - 1, -node.value
        yield from ((Slip.CONSTANT, str(n)) for n in sorted(numbers, key=_oddness))
    for name in variables if isinstance(node, ast.Name) else ():
        if not kinds or kinds & types.get(name, set()):
            yield Slip.NAME, name
        elif is_read:
            yield Slip.UNLIKE_NAME, name
            yield Slip.UNLIKE_NAME, f"{name}[{text}]"
    if isinstance(node, ast.Attribute) or (
        text == "True" and type(parent) is ast.Return
    ):
        fields = re.findall(r"\b\w+(?:\.\w+)+\b(?!\()", block.text)
        yield from ((Slip.NAME, field) for field in dict.fromkeys(fields))
    if kinds & {list, set, dict} or isinstance(node, ast.Attribute):
        is_kept = re.search(r"append|yield|= ", block.lines[node.lineno - 1])
        yield Slip.COPY if is_kept else Slip.EXTRA, f"{text}.copy()"
    is_sum = isinstance(node, ast.BinOp | ast.Call) and isinstance(parent, ast.Return)
    if is_read and (is_sum or int in kinds or text.startswith("len(")):
        yield from ((Slip.OUT_BY_ONE, f"{text} {sign} 1") for sign in "+-")
    if isinstance(parent, ast.Expr) and not re.match(CHANGES_IN_PLACE, text):
        keepers = [f"{name} {sign} " for name in variables for sign in ("+=", "=")]
        for keeper in ("return ", "yield from ", *keepers):
            yield Slip.DROPPED, keeper + text
        yield Slip.DROPPED, f"if {text}: return True"
    for one, other in pairwise(_items(node)):
        first, second = _text(block, one), _text(block, other)
        for gap in (", ", ","):
            swapped = text.replace(first + gap + second, second + gap + first)
            yield Slip.ORDER if is_read else Slip.NAME, swapped


def _oddness(number: int) -> tuple[bool, int]:
    return number < 0, abs(number)


def _items(node: ast.expr) -> list[ast.expr]:
    return node.args if isinstance(node, ast.Call) else getattr(node, "elts", [])


def _moves(block: Block, owner: Any, body: list[Any]) -> Iterator[Edit]:
    """Statements that are one place out: sideways, or up or down."""
    for one, other in pairwise(body):
        if other.lineno > one.end_lineno:
            span = range(one.lineno, other.end_lineno + 1)
            text = _lines(block, other) + _lines(block, one)
            shorter = min(one, other, key=lambda node: node.end_lineno - node.lineno)
            advice = f"Swap the statements at lines {one.lineno} and {other.lineno}."
            yield Edit(Slip.ORDER, shorter.lineno, span, text, advice)
        if isinstance(one, ast.Assign) and isinstance(other, ast.For | ast.While):
            top = other.body[0]
            span = range(one.lineno, top.lineno)
            text = "".join(block.lines[one.end_lineno : top.lineno - 1])
            text += _shifted(block, one, top.col_offset)
            advice = f"Move line {one.lineno} into the loop, above line {top.lineno}."
            yield Edit(Slip.INDENT, one.lineno, span, text, advice)
        while hasattr(one, "body") and not isinstance(one, ast.FunctionDef):
            one = (getattr(one, "orelse", None) or one.body)[-1]
            yield _indented(block, other, one.col_offset, "further")
    if not isinstance(owner, ast.FunctionDef) and body:
        last, outer = body[-1], owner
        while len(body) > 1 and outer.end_lineno == last.end_lineno:
            yield _indented(block, last, outer.col_offset, "less")
            if isinstance(outer := block.parents.get(outer), ast.FunctionDef | None):
                break
        if len(body) > 1 and isinstance(body[0], ast.Assign):
            first, header = body[0], range(owner.lineno, body[0].lineno)
            text = _shifted(block, first, owner.col_offset)
            text += "".join(block.lines[number - 1] for number in header)
            span = range(owner.lineno, (first.end_lineno or 0) + 1)
            advice = f"Move line {first.lineno} out, to just above line {owner.lineno}."
            yield Edit(Slip.INDENT, first.lineno, span, text, advice)
    for node in body[1:]:
        if isinstance(node, ast.Return | ast.Break | ast.Continue):
            advice = f"Take out line {node.lineno}."
            yield Edit(Slip.EXTRA, node.lineno, _span(node), "", advice)


def _additions(block: Block, function: ast.FunctionDef) -> Iterator[Edit]:
    """A missing line: the last `return`, a mark, or the undoing of one."""
    last: Any = function.body[-1]
    if not isinstance(last, ast.Return):
        for value in ("False", "True", *sorted(block.visible_from(last))):
            yield _added(block, Slip.DROPPED, last.end_lineno, last, f"return {value}")
    own = [
        node
        for node in ast.walk(function)
        if isinstance(node, ast.stmt) and block.function_round(node) is function
    ]
    for node in own:
        first_line = _code(block.lines[node.lineno - 1]).strip()
        later = [other for other in own if other.lineno >= node.lineno]
        for pattern, undoings in UNDOINGS.items():
            if match := re.fullmatch(pattern, first_line):
                for undoing in map(match.expand, undoings):
                    line = _mark_line(block, later, undoing) or node.lineno
                    for other in later:
                        yield _added(block, Slip.UNDO, line, other, undoing)
        if isinstance(node, ast.If | ast.While):
            for code in _progress(node):
                for other in (node.body[-1], node.body[0], node):
                    yield _added(block, Slip.EXTRA, node.lineno, other, code)


def _progress(node: ast.If | ast.While) -> Iterator[str]:
    """Statements that would change how a test comes out the next time."""
    for part in ast.walk(node.test):
        text = ast.unparse(part)
        if mark := re.fullmatch(r"(.+?)(?: not)? in ([\w.]+)", text):
            yield f"{mark[2]}.add({mark[1]})"
        elif isinstance(part, ast.Subscript):
            yield from (f"{text} = {tile}" for tile in ("True", "0", '"0"', '"#"'))
        elif isinstance(part, ast.Name) and isinstance(node, ast.While):
            yield from (f"{text} += 1", f"{text} -= 1")


def _mark_line(block: Block, statements: list[ast.stmt], undoing: str) -> int | None:
    """The line that writes over what `undoing` puts back."""
    start = undoing.partition(" = ")[0] + " = "
    lines = (node.lineno for node in statements)
    return min(
        (n for n in lines if block.lines[n - 1].strip().startswith(start)), default=None
    )


def _added(block: Block, slip: Slip, line: int, beside: Any, code: str) -> Edit:
    """A new line after the statement `beside`, or before it if that leaves."""
    is_exit = isinstance(beside, ast.Return | ast.Continue | ast.Break)
    at = beside.lineno if is_exit else beside.end_lineno + 1
    where = f"before line {at}" if is_exit else f"after line {at - 1}"
    advice = f"Add `{code}` {where}, indented as line {beside.lineno} is."
    return Edit(slip, line, range(at, at), f"{_margin(block, beside)}{code}\n", advice)


def _indented(block: Block, node: Any, column: int, how: str) -> Edit:
    steps = abs(column - node.col_offset)
    advice = f"Indent the statement at line {node.lineno} {how}, by {steps} spaces."
    text = _shifted(block, node, column)
    return Edit(Slip.INDENT, node.lineno, _span(node), text, advice)


def _shifted(block: Block, node: Any, column: int) -> str:
    margin = (_margin(block, node)[:1] or " ") * column
    lines = _lines(block, node).splitlines(keepends=True)
    return "".join(margin + line.removeprefix(_margin(block, node)) for line in lines)


def _replacing(block: Block, node: ast.expr, slip: Slip, text: str) -> Edit:
    line = block.lines[node.lineno - 1].encode()  # Columns are counted in bytes.
    before, after = line[: node.col_offset], line[node.end_col_offset :]
    return _as_line(slip, node.lineno, _code(before.decode() + text + after.decode()))


def _as_line(slip: Slip, number: int, code: str) -> Edit:
    advice = f"Change line {number} to `{code.strip()}`."
    return Edit(slip, number, range(number, number + 1), f"{code}\n", advice, True)


def _code(line: str) -> str:
    """A line less its comment. A # in quotes is no comment."""
    return re.sub(r"""(".*?"|'.*?')|#.*""", lambda m: m[1] or "", line).rstrip()


def _text(block: Block, node: ast.expr) -> str:
    line = block.lines[node.lineno - 1].encode()
    return line[node.col_offset : node.end_col_offset].decode(errors="replace")


def _span(node: Any) -> range:
    return range(node.lineno, node.end_lineno + 1)


def _lines(block: Block, node: Any) -> str:
    return "".join(block.lines[number - 1] for number in _span(node))


def _margin(block: Block, node: Any) -> str:
    line = block.lines[node.lineno - 1]
    return str(line[: len(line) - len(line.lstrip())])
