"""Common slips within one line of code, and what the line may have been meant to be.

A kind is given by its shape: code in which `$a`, `$b` and `$c` stand for a term such
as `grid[r][c]`, and `$x` and `$y` for anything that could be one argument.
"""

import keyword
import re
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum, auto
from functools import partial
from string import Template


class EditKind(IntEnum):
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
    FAR_FETCHED = auto()  # tried only when nothing likelier will do


Variables = Mapping[str, set[type]]  # those in reach, with the types they have held
Rule = tuple[EditKind, str, Sequence[str]]  # a shape, and what may have been meant

# Any one of a family may have been written for another.
FAMILIES = [
    ["<", "<=", ">", ">=", "==", "!="],
    ["=", "+=", "-=", "|="],
    ["and", "or"],
    ["if", "elif"],
    ["continue", "break", "return", "return False", "pass"],
    ["min", "max", "sum"],
    ["any", "all"],
    ["append", "extend", "add", "update"],
    ["pop()", "pop(0)", "popleft()"],
]
# Of the edits to one line that are equally likely, the first is the one shown.
RULES: list[Rule] = [
    (EditKind.DROPPED, "print($x)", ["return $x"]),
    (EditKind.DROPPED, "yield", ["yield from"]),
    (EditKind.DROPPED, "return $a(", ["$a("]),
    (EditKind.DROPPED, "$a = $a.", ["$a."]),
    (EditKind.DROPPED, "==", ["="]),
    (EditKind.DROPPED, "$a.sort()", ["sorted($a)"]),
    (EditKind.DROPPED, "$a.sort($x)", ["sorted($a, $x)"]),
    (EditKind.OPERATOR, "= +", ["+="]),
    *((EditKind.OPERATOR, one, family) for family in FAMILIES for one in family),
    (EditKind.OPERATOR, "+", ["-"]),
    (EditKind.OPERATOR, "-", ["", "+"]),
    (EditKind.OPERATOR, "*", ["+"]),
    (EditKind.OPERATOR, "/", ["//"]),
    (EditKind.OPERATOR, "not ", [""]),
    (EditKind.OPERATOR, "if", ["if not"]),
    (EditKind.OPERATOR, "in", ["not in"]),
    (EditKind.OPERATOR, "is", ["is not", "=="]),
    (EditKind.OPERATOR, "$a = $x", ["$a = max($a, $x)", "$a = min($a, $x)"]),
    (EditKind.OPERATOR, "$a or $b < $c", ["$a < $c or $b < $c"]),
    (EditKind.OPERATOR, "$a - $b <", ["abs($a - $b) <"]),
    (EditKind.OPERATOR, "$a - $b <=", ["abs($a - $b) <="]),
    (EditKind.OPERATOR, "$a - $b >", ["abs($a - $b) >"]),
    (EditKind.OPERATOR, "abs($x)", ["$x"]),
    (EditKind.OPERATOR, "len($a)", ["len($a[0])"]),
    (EditKind.OPERATOR, "len($a[0])", ["len($a)"]),
    (EditKind.BRACKETS, "[$x, $y]", ["[$x][$y]", "($x, $y)"]),
    (EditKind.BRACKETS, "($x, $y)", ["(($x, $y))"]),
    (EditKind.BRACKETS, "($x)", ["[$x]"]),
    (EditKind.BRACKETS, "($a)", ["($a,)"]),
    (EditKind.BRACKETS, "(($a))", ["(($a,))"]),
    (EditKind.BRACKETS, "+ $a", ["+ [$a]", "+ ($a,)"]),
    (EditKind.BRACKETS, "$a += $x", ["$a.append($x)"]),
    (EditKind.BRACKETS, "$a.append($x)", ["$a += $x"]),
    (EditKind.BRACKETS, "$a = [", ["$a[:] = ["]),
    (EditKind.BRACKETS, "{}", ["set()"]),
    (EditKind.BRACKETS, "in $a:", ["in range($a):"]),
    (EditKind.COPY, "[[$x] * $a] * $b", ["[[$x] * $a for _ in range($b)]"]),
    (EditKind.COPY, "[$a] * $b", ["[$a for _ in range($b)]"]),
    (EditKind.CONSTANT, "True", ["False"]),
    (EditKind.CONSTANT, "False", ["True"]),
    (
        EditKind.CONSTANT,
        "return",
        ["return 0", "return 1", "return False", "return True"],
    ),
    (EditKind.CONSTANT, " + 1", [""]),
    (EditKind.CONSTANT, " - 1", [""]),
    (EditKind.CONSTANT, "range($a)", ["range(1, $a + 1)"]),
    (EditKind.ORDER, "[$x][$y]", ["[$y][$x]"]),
    (EditKind.ORDER, "($x, $y", ["($y, $x"]),
    (EditKind.ORDER, ", $x, $y", [", $y, $x"]),
    (EditKind.NAME, "for $a, $b", ["for $b, $a"]),
    (EditKind.NAME, "$a, $b =", ["$b, $a ="]),
    (EditKind.OUT_BY_ONE, "len($a)", ["len($a) + 1", "len($a) - 1"]),
    (EditKind.OUT_BY_ONE, "return $x", ["return $x + 1", "return $x - 1"]),
]
# A statement that marks something, and the one that takes the mark away.
UNDOINGS = {
    "$a.add($x)": "$a.remove($x)",
    "$a.append($x)": "$a.pop()",
    "$a[$x] = True": "$a[$x] = False",
    "$a[$x] = 1": "$a[$x] = 0",
    "$a += $x": "$a -= $x",
}

PLAIN = r"[^][()]"
BRACKETED = rf"[([](?:{PLAIN}|[([](?:{PLAIN}|[([]{PLAIN}*[])])*[])])*[])]"  # 3 deep
TERM, ARGUMENT = rf"(?:[\w.]|{BRACKETED})+", rf"(?:[^][(),]|{BRACKETED})+"
HOLES = {"a": TERM, "b": TERM, "c": TERM, "x": ARGUMENT, "y": ARGUMENT}
EDGE = r"(?!(?<=\w)\w|(?<=[-+*/|<>=!])=)"  # anywhere but inside a word or an operator
QUOTED = r"""(".*?"|'.*?')"""
VARIABLE = r"(?<![\w.])[^\W\d]\w*\b(?!\()"  # such as `row`, but not `len(`
FIELD = r"\b\w+(?:\.\w+)+\b(?![(.])"  # such as `self.seen`


def rewrites(
    code: str, variables: Variables, around: str
) -> Iterator[tuple[EditKind, str]]:
    """Each other version of the line `code`, which is part of the text `around`."""
    unquoted = re.sub(QUOTED, "", code)
    names = re.findall(VARIABLE, unquoted) + re.findall(FIELD, unquoted)
    rules = [*RULES, *_on_numbers(code), *_on_lost_result(code.strip(), variables)]
    for name in dict.fromkeys(name for name in names if not keyword.iskeyword(name)):
        rules += _on_name(name, code, variables, around)
    if "self" in variables:
        rules += [(EditKind.NAME, w, [f"self.{w}"]) for w in re.findall(r"\w+", code)]
    for kind, shape, others in rules:
        matches = list(re.finditer(_pattern(shape), code))
        for fill in (partial(_filled, other) for other in others if other != shape):
            for match in matches:
                yield kind, code[: match.start()] + fill(match) + code[match.end() :]
            if len(matches) == 2:  # It may be made for a row, and then for a column.
                yield kind, re.sub(_pattern(shape), fill, code)


def undoings(code: str, around: str) -> Iterator[str]:
    """The statements that would take away a mark which the statement `code` makes."""
    for shape, undoing in UNDOINGS.items():
        if match := re.fullmatch(_pattern(shape), code):
            yield _filled(undoing, match)
    if written := re.match(r"(.+\]) = ", code):  # What it writes over may be saved.
        for name in re.findall(rf"(\w+) = {re.escape(written[1])}", around):
            yield f"{written[1]} = {name}"


def _on_numbers(code: str) -> Iterator[Rule]:
    for digits in dict.fromkeys(re.findall(r"\b\d+\b", code)):
        number = int(digits)
        others = [number - 1, number + 1, -number, f'"{number}"']
        yield EditKind.CONSTANT, digits, list(map(str, others))
        yield from (
            (EditKind.CONSTANT, mark + digits + mark, [digits]) for mark in "'\""
        )


def _on_name(name: str, code: str, variables: Variables, around: str) -> Iterator[Rule]:
    types = variables.get(name)
    if "." in name:
        yield EditKind.NAME, name, re.findall(FIELD, around)
    else:
        alike = [other for other in variables if not types or types & variables[other]]
        yield EditKind.NAME, name, alike
    if not re.match(rf"[\w, ]*\b{name}\b[\w, ]* = ", code):  # It is read, not set.
        yield EditKind.FAR_FETCHED, name, list(variables)
    if not types:
        yield EditKind.DROPPED, name, [f"{name}()"]
    if not types or types & {list, set, dict}:
        is_kept = re.search(r"append|yield|= ", code)
        yield (
            EditKind.COPY if is_kept else EditKind.FAR_FETCHED,
            name,
            [f"{name}.copy()"],
        )
    if types and int in types:
        yield EditKind.OUT_BY_ONE, name, [f"{name} + 1", f"{name} - 1"]


def _on_lost_result(code: str, variables: Variables) -> Iterator[Rule]:
    """A statement that is only an expression may have been meant to be used."""
    has_no_result = r"^(return|yield|print)|\.(add|append|remove|discard|pop)\("
    if not re.search(rf"{has_no_result}|= |:$|^$", code):
        keepers = [f"{name} {sign}" for name in variables for sign in ("+=", "=")]
        uses = [f"{keeper} {code}" for keeper in ("return", "yield from", *keepers)]
        yield EditKind.DROPPED, code, [*uses, f"if {code}: return True"]


def _pattern(shape: str) -> str:
    pattern = re.escape(shape).replace(r"\ ", f" *{EDGE}")
    for name, filling in HOLES.items():
        pattern = pattern.replace(rf"\${name}", f"(?P<{name}>{filling})", 1)
        pattern = pattern.replace(rf"\${name}", f"(?P={name})")
    return EDGE + pattern + EDGE


def _filled(shape: str, match: re.Match[str]) -> str:
    return Template(shape).safe_substitute(match.groupdict())
