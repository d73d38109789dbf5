"""A student's code with nothing in it that names them, for the projector."""

import ast
import re
from collections.abc import Iterable

# Words of a sentence or a capitalised name, as against "#", "end" or "abc".
PROSE = re.compile(r"[^\W\d]{2}\W+[^\W\d]{2}|[A-Z][^\W\dA-Z]{2}")
PART_OF_NAME = re.compile(r"[^\W\d_]{3,}|\d{4,}")


def anonymous(source: str, names: Iterable[str]) -> str | None:
    """`source` without its comments and printed messages, or None if more would go.

    >>> anonymous("def f(x):  # by Ada\\n    print('Ada was here')\\n    return x", [])
    'def f(x):\\n    return x'
    >>> anonymous("def ada_search(x): return x", ["ada.king"]) is None
    True
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        for part in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, part, None), list) and block:
                block[:] = [s for s in block if not _is_message(s)] or [ast.Pass()]
    code = ast.unparse(tree)
    parts = PART_OF_NAME.findall(" ".join(names).casefold())
    is_named = _has_prose(tree) or any(part in code.casefold() for part in parts)
    return None if is_named else code


def _is_message(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Constant()):  # a docstring
            return True
        case ast.Expr(ast.Call(ast.Name("print"))):
            return _has_prose(statement)
    return False


def _has_prose(tree: ast.AST) -> bool:
    values = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    return any(isinstance(value, str) and PROSE.search(value) for value in values)
