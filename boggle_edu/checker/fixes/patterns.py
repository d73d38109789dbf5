"""Matching code against a pattern: Python in which A, B and C stand for expressions."""

import ast
import re
from collections.abc import Callable
from functools import cache

Holes = dict[str, ast.expr]  # what each of A, B and C stood for

HOLES = ("A", "B", "C")


def match(pattern: str, node: ast.AST) -> Holes | None:
    """What the holes stand for, if `node` has the shape of `pattern`.

    >>> holes = match("A.add(B)", ast.parse("seen.add((r, c))", mode="eval").body)
    >>> filled("A.remove(B)", holes, ast.unparse)
    'seen.remove((r, c))'
    """
    holes: Holes = {}
    return holes if _fits(parsed(pattern), node, holes) else None


def filled(template: str, holes: Holes, text_of: Callable[[ast.expr], str]) -> str:
    return re.sub(r"\b[ABC]\b", lambda hole: text_of(holes[hole[0]]), template)


@cache
def parsed(pattern: str) -> ast.AST:
    (statement,) = ast.parse(pattern).body
    return statement.value if isinstance(statement, ast.Expr) else statement


def _fits(pattern: object, node: object, holes: Holes) -> bool:
    if isinstance(pattern, ast.Name) and pattern.id in HOLES:
        if not isinstance(node, ast.expr):
            return False
        earlier = holes.setdefault(pattern.id, node)
        return earlier is node or ast.unparse(earlier) == ast.unparse(node)
    if type(pattern) is not type(node):
        return isinstance(pattern, ast.expr_context)  # Read or written, it is the same.
    if isinstance(pattern, ast.AST):
        parts = ((getattr(pattern, f), getattr(node, f)) for f in pattern._fields)
        return all(_fits(one, other, holes) for one, other in parts)
    if isinstance(pattern, list) and isinstance(node, list):
        fits = (_fits(a, b, holes) for a, b in zip(pattern, node, strict=True))
        return len(pattern) == len(node) and all(fits)
    return pattern == node
