"""The small edits that undo common slips, as changes to the text of the code."""

import ast
import keyword
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import pairwise

from boggle_edu.checker.source import Block, bound_by, own_nodes, span_of
from boggle_edu.display.facts import Place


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
    OTHER = auto()


Held = Mapping[str, set[type]]  # the types that each variable was seen to hold
Rule = tuple[Slip, str, Sequence[str]]  # a pattern, and what may have been meant


@dataclass(frozen=True)
class Mend:
    """Put `text` in place of the lines in `span`. The one to look at is `line`."""

    block: Block
    slip: Slip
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
    Slip.ORDER: {
        r"(\[[^][]+\])(\[[^][]+\])": [r"\2\1"],
        r"(?<=[([])([-+\w ]+), ?([-+\w ]+)(?=[]),])": [r"\2, \1"],
        r", ?([-+\w ]+), ?([-+\w ]+)(?=[]),])": [r", \2, \1"],
    },
    Slip.NAME: {r"(?:(?<=for )|(?<=  ))(\w+), ?(\w+)": [r"\2, \1"]},
    Slip.OUT_BY_ONE: {
        r"len\([^()]+\)|return .*[-+)].*": [r"\g<0> + 1", r"\g<0> - 1"],
    },
}
# A statement that marks something, and the way to take the mark away.
UNDOINGS = {
    r"(.+)\.add\((.+)\)": r"\1.remove(\2)",
    r"(.+)\.append\(.+\)": r"\1.pop()",
    r"(.+\]) = (True|1)": r"\1 = False",
    r"(.+) \+= (.+)": r"\1 -= \2",
}
VARIABLE = r"(?<![\w.]){}\b"
FIELD = r"\b\w+(?:\.\w+)+\b(?!\()"  # such as `self.seen`
HAS_NO_RESULT = r"""["']|yield|print|.+\.(add|append|remove|discard|pop)\("""
EXITS = (ast.Return, ast.Break, ast.Continue)


def mends_of(block: Block, held: Held) -> Iterator[Mend]:
    """Every small edit to `block`. Most make no sense, and many are not Python."""
    for line in block.span:
        yield from _rewrites(block, line, held)
    for function in block.functions:
        statements = [n for n in own_nodes(function) if isinstance(n, ast.stmt)]
        holders = [n for n in statements if not isinstance(n, ast.FunctionDef)]
        for holder in (function, *holders):
            for part in ("body", "orelse"):
                yield from _moves(block, getattr(holder, part, []), statements)
        for at, statement in enumerate(statements):
            yield from _undoings(block, statement, statements[at:])
            yield from _advances(block, statement)
        yield from _last_returns(block, function)


def _rewrites(block: Block, line: int, held: Held) -> Iterator[Mend]:
    code = _code_at(block, line)
    rules = [(slip, *rule) for slip in REWRITES for rule in REWRITES[slip].items()]
    for slip, pattern, others in (*rules, *_rules_for(block, line, held)):
        matches = list(re.finditer(pattern, code))
        versions = [
            code[: match.start()] + match.expand(other) + code[match.end() :]
            for match in matches
            for other in others
        ]
        if len(matches) == 2:  # A slip may be made for a row, and then for a column.
            versions += [re.sub(pattern, other, code) for other in others]
        for new in versions:
            advice = f"Change {block.label(line)} to `{new.strip()}`."
            span = range(line, line + 1)
            yield Mend(block, slip, line, span, f"{new}\n", advice, is_rewrite=True)


def _rules_for(block: Block, line: int, held: Held) -> Iterator[Rule]:
    """The rewrites that depend on the numbers in a line, and the names round it."""
    code = _code_at(block, line)
    variables = sorted(bound_by(*block.functions_round(line)))
    for number in map(int, re.findall(VARIABLE.format(r"\d+"), code)):
        others = [str(number - 1), str(number + 1), str(-number)]
        yield Slip.CONSTANT, VARIABLE.format(number), others
    # A list is most often copied where it is kept.
    copy = Slip.COPY if re.search(r"append|yield|= ", code) else Slip.OTHER
    for name in re.findall(VARIABLE.format(r"[^\W\d]\w*"), code):
        if keyword.iskeyword(name):
            continue
        pattern, types = VARIABLE.format(name), held[name]
        alike = [other for other in variables if not types or types & held[other]]
        yield Slip.NAME, pattern + r"(?!\()", alike
        yield Slip.NAME, pattern, [f"self.{name}"] if "self" in variables else []
        yield copy, pattern, [f"{name}.copy()"] if types & {list, set, dict} else []
        if int in types:
            yield Slip.OUT_BY_ONE, pattern, [f"{name} + 1", f"{name} - 1"]
    yield copy, FIELD, [r"\g<0>.copy()"]
    yield Slip.NAME, rf"{FIELD}|(?<=return )True", re.findall(FIELD, block.text)
    if not re.match(HAS_NO_RESULT, code.strip()) and not re.search(r"= |:$", code):
        keepers = [f"{name} {sign} " for name in variables for sign in ("+=", "=")]
        uses = [rf"{keeper}\g<0>" for keeper in ("return ", "yield from ", *keepers)]
        yield Slip.DROPPED, r"\S.*", [*uses, r"if \g<0>: return True"]


def _moves(
    block: Block, body: list[ast.stmt], statements: list[ast.stmt]
) -> Iterator[Mend]:
    """The statements of `body` that could be one place out: up, down or sideways."""
    for one, other in pairwise(body):
        first, second = block.label(one.lineno), block.label(other.lineno)
        advice = f"Swap the statements at {first} and {second}."
        if len(span_of(one)) <= len(span_of(other)):
            yield _moved(block, Slip.ORDER, one, span_of(other).stop, other, advice)
        else:
            yield _moved(block, Slip.ORDER, other, span_of(one).start, one, advice)
        for beside in statements:
            shift = beside.col_offset - other.col_offset
            # It can join a block that ends just above it, or leave one that it ends.
            if shift and beside.end_lineno == (one if shift > 0 else other).end_lineno:
                how = f"{'further' if shift > 0 else 'less'}, by {abs(shift)} spaces"
                advice = f"Indent the statement at {second} {how}."
                yield _moved(block, Slip.INDENT, other, other.lineno, beside, advice)
        if isinstance(one, ast.Assign) and isinstance(other, ast.For | ast.While):
            yield _put_above(block, one, other.body[0], "into the loop")
        if isinstance(other, EXITS):
            advice = f"Take out {second}."
            yield Mend(block, Slip.OTHER, other.lineno, span_of(other), "", advice)
    for outer in body:
        match outer:
            case ast.For() | ast.While() | ast.If() if (
                type(outer.body[0]) is ast.Assign
            ):
                yield _put_above(block, outer.body[0], outer, "out")


def _put_above(block: Block, node: ast.stmt, below: ast.stmt, where: str) -> Mend:
    moved, target = block.label(node.lineno), block.label(below.lineno)
    advice = f"Move {moved} {where}, to just above {target}."
    return _moved(block, Slip.INDENT, node, below.lineno, below, advice)


def _moved(
    block: Block, slip: Slip, node: ast.stmt, to: int, beside: ast.stmt, advice: str
) -> Mend:
    """`node` put just above line `to`, and indented as `beside` is."""
    own = span_of(node)
    old, new = _margin(block, node), _margin(block, beside)
    text = "".join(new + block.lines[line - 1].removeprefix(old) for line in own)
    text = block.between(own.stop, to) + text + block.between(to, own.start)
    span = range(min(to, own.start), max(to, own.stop))
    return Mend(block, slip, node.lineno, span, text, advice)


def _undoings(block: Block, mark: ast.stmt, later: list[ast.stmt]) -> Iterator[Mend]:
    """A line that takes away what `mark` did, beside any `later` statement."""
    code = _code_at(block, mark.lineno).strip()
    matches = {undo: re.fullmatch(pattern, code) for pattern, undo in UNDOINGS.items()}
    undoings = [match.expand(undo) for undo, match in matches.items() if match]
    if written := re.match(r"(.+\]) = ", code):  # Was what it writes over saved?
        saved = re.findall(rf"(\w+) = {re.escape(written[1])}", block.text)
        undoings += [f"{written[1]} = {name}" for name in saved]
    for undoing in undoings:
        for beside in later:
            yield _added(block, Slip.UNDO, mark.lineno, undoing, beside)


def _advances(block: Block, node: ast.stmt) -> Iterator[Mend]:
    """A mark, or a counter's step, that changes how a test comes out the next time."""
    if not isinstance(node, ast.If | ast.While):
        return
    codes = []
    for part in ast.walk(node.test):
        text = ast.unparse(part)
        if mark := re.fullmatch(r"(.+?)(?: not)? in ([\w.]+)", text):
            codes.append(f"{mark[2]}.add({mark[1]})")
        elif isinstance(part, ast.Subscript):
            codes += [f"{text} = {tile}" for tile in ("True", "0", '"0"', '"#"')]
        elif isinstance(part, ast.Name) and isinstance(node, ast.While):
            codes += [f"{text} += 1", f"{text} -= 1"]
    for code in codes:
        for beside in (node.body[-1], node.body[0], node):
            yield _added(block, Slip.OTHER, node.lineno, code, beside)


def _last_returns(block: Block, function: ast.FunctionDef) -> Iterator[Mend]:
    last, line = function.body[-1], span_of(function)[-1]
    if not isinstance(last, ast.Return):
        variables = sorted(bound_by(*block.functions_round(last.lineno)))
        for value in ("False", "True", *variables):
            yield _added(block, Slip.DROPPED, line, f"return {value}", last)


def _added(block: Block, slip: Slip, line: int, code: str, beside: ast.stmt) -> Mend:
    """A new line after the statement `beside`, or before it if that leaves."""
    if isinstance(beside, EXITS):
        at, where = beside.lineno, f"before {block.label(beside.lineno)}"
    else:
        at, where = span_of(beside).stop, f"after {block.label(span_of(beside)[-1])}"
    advice = f"Add `{code}` {where}, indented as {block.label(beside.lineno)} is."
    text = f"{_margin(block, beside)}{code}\n"
    return Mend(block, slip, line, range(at, at), text, advice)


def _code_at(block: Block, line: int) -> str:
    """A line less its comment. A # in quotes is no comment."""
    return re.sub(r"""(".*?"|'.*?')|#.*""", r"\1", block.lines[line - 1]).rstrip()


def _margin(block: Block, node: ast.stmt) -> str:
    line = block.lines[node.lineno - 1]
    return line.removesuffix(line.lstrip())
