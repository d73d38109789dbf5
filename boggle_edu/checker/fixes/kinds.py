"""The kinds of edit that are tried, and the rules for those that have a fixed shape.

To add a kind, put it in `EditKind` at its rank, and give it rows in `RULES`. Names
that are mixed up go in `NAME_FAMILIES`, operators in `OPERATORS`, and marks that need
taking away in `UNDOINGS`. Anything else gets a function in `rewrites.py` or `edits.py`.
"""

import ast
from collections.abc import Sequence
from enum import IntEnum, auto


class EditKind(IntEnum):
    """What an edit puts right, the likeliest first."""

    REPEATED = auto()  # one of several similar calls or moves, written twice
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
    # The kinds from here on are tried only when nothing likelier will do.
    MISSING_TEST = auto()
    MISSING_LINE = auto()
    UNLIKELY = auto()


# Code as written, and what may have been meant. A, B and C stand for any expression.
# Of the edits to one line that are equally likely, the first is the one shown.
RULES: dict[EditKind, dict[str, Sequence[str]]] = {
    EditKind.DROPPED: {
        "print(A)": ["return A"],
        "yield A": ["yield from A"],
        "yield from A": ["yield A"],
        "A == B": ["A = B"],
        "A.sort()": ["sorted(A)"],
        "A.sort(key=B)": ["sorted(A, key=B)"],
    },
    EditKind.OPERATOR: {
        "A = +B": ["A += B"],
        "A = B": ["A += B", "A -= B", "A |= B", "A = max(A, B)", "A = min(A, B)"],
        "A += B": ["A = B", "A -= B", "A = max(A, B)"],
        "A -= B": ["A = B", "A += B"],
        "A |= B": ["A = B", "A &= B"],
        "A &= B": ["A |= B"],
        "A ^= B": ["A |= B", "A &= B"],
        "-A": ["A"],
        "not A": ["A"],
        "abs(A)": ["A"],
        "A - B < C": ["abs(A - B) < C"],
        "A - B <= C": ["abs(A - B) <= C"],
        "A - B > C": ["abs(A - B) > C"],
        "A or B < C": ["A < C or B < C"],
        "A < B or A > C": ["A <= B or A >= C"],
        "A > B or A < C": ["A >= B or A <= C"],
        "len(A)": ["len(A[0])"],
        "len(A[0])": ["len(A)"],
        "A.pop()": ["A.pop(0)", "A.popleft()"],
        "A.pop(0)": ["A.pop()"],
        "A.popleft()": ["A.pop()"],
    },
    EditKind.BRACKETS: {
        "A[B, C]": ["A[B][C]"],
        "[A, B]": ["(A, B)"],
        "A(B, C)": ["A((B, C))"],
        "A(B)": ["A[B]", "A((B,))", "A([B])"],
        "A + B": ["A + [B]", "A + (B,)"],
        "A += B": ["A.append(B)"],
        "A.append(B)": ["A += B"],
        "A = B": ["A[:] = B"],
        "{}": ["set()"],
        "return []": ["return [[]]"],
        "return [[]]": ["return []"],
    },
    EditKind.COPY: {
        "[[A] * B] * C": ["[[A] * B for _ in range(C)]"],
        "[A] * B": ["[A for _ in range(B)]"],
    },
    EditKind.CONSTANT: {
        "True": ["False"],
        "False": ["True"],
        "None": ["0", "False", "True", "[]"],
        "return": ["return 0", "return 1", "return False", "return True", "return []"],
        "A + 1": ["A"],
        "1 + A": ["A"],
        "A - 1": ["A"],
        "range(A)": ["range(1, A + 1)"],
    },
    EditKind.ORDER: {"A[B][C]": ["A[C][B]"]},
    EditKind.OUT_BY_ONE: {
        "len(A)": ["len(A) + 1", "len(A) - 1"],
        "return A": ["return A + 1", "return A - 1"],
        "A == 0": ["A <= 1"],
    },
    EditKind.MISSING_TEST: {"A.append(B)": ["if B: A.append(B)"]},
    EditKind.UNLIKELY: {
        "A + B": ["A * B", "max(0, A + B)", "max(A, B)"],
        "A(B)": ["B", "max(0, A(B))"],
    },
}
# A statement that marks something, and the one that takes the mark away.
UNDOINGS = {
    "A.add(B)": "A.remove(B)",
    "A.append(B)": "A.pop()",
    "A[B] = True": "A[B] = False",
    "A[B] = 1": "A[B] = 0",
    "A += B": "A -= B",
}
# Any one of a family may have been written for another.
STATEMENT_FAMILY = ["continue", "break", "return", "return False", "pass"]
NAME_FAMILIES = [
    ["min", "max", "sum"],
    ["any", "all"],
    ["append", "extend", "add", "update"],
    ["left", "right"],
]
COMPARISONS = ["<", "<=", ">", ">=", "==", "!="]
# What else may have been meant by each operator.
OPERATORS: dict[type[ast.AST], Sequence[str]] = {
    **dict.fromkeys([ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq], COMPARISONS),
    ast.In: ["not in"],
    ast.NotIn: ["in"],
    ast.Is: ["is not", "=="],
    ast.IsNot: ["is", "!="],
    ast.And: ["or"],
    ast.Or: ["and"],
    ast.Add: ["-"],
    ast.Sub: ["+"],
    ast.Mult: ["+"],
    ast.Div: ["//"],
    ast.FloorDiv: ["/", "%"],
    ast.Mod: ["//"],
    ast.BitOr: ["&"],
    ast.BitAnd: ["|"],
}
