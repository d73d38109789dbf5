"""What Python 3.5, which the UVa judge runs, does not have."""

import ast
from collections.abc import Iterator
from typing import Any

from boggle_edu.runner.source import text_of

# `ast.parse(feature_version=...)` would be shorter, but it lets f-strings through.
SYNTAX = {
    "JoinedStr": "f-strings. Use `format` or `%`",
    "TemplateStr": "t-strings. Use `format` or `%`",
    "AnnAssign": "annotations on variables",
    "NamedExpr": "`:=`",
    "Match": "`match` statement",
    "TryStar": "`except*`",
    "TypeAlias": "`type` statement",
    "TypeVar": "type parameters",
}
MODULES = {"contextvars", "dataclasses", "graphlib", "secrets", "tomllib", "zoneinfo"}
MODULE_MEMBERS = {
    "__future__": "annotations",
    "contextlib": "chdir nullcontext",
    "enum": "Flag IntFlag StrEnum auto",
    "functools": "cache cached_property singledispatchmethod",
    "itertools": "batched pairwise",
    "math": "cbrt comb dist exp2 isqrt lcm nextafter perm prod remainder sumprod tau",
    "random": "choices randbytes",
    "typing": "Annotated Collection Final Literal Protocol Self TypeAlias TypedDict",
}
METHODS = {"bit_count", "isascii", "reconfigure", "removeprefix", "removesuffix"}
KEYWORDS = {
    *[("zip", "strict"), ("sum", "start"), ("accumulate", "initial")],
    *[("namedtuple", "defaults"), ("dataclass", "slots")],
    *((f, "key") for f in ("bisect", "bisect_left", "bisect_right", "insort")),
}
CONTAINERS = {
    "dict",
    "frozenset",
    "list",
    "set",
    "tuple",
    "type",
    "deque",
    "defaultdict",
}


def objection(solution: Any) -> str:
    """Why the judge could not run `solution`, or "" if nothing is known to stop it."""
    return objection_to(text_of(solution))


def objection_to(source: str) -> str:
    for number, lack in sorted(lacks(source)):
        line = source.splitlines()[number - 1].strip()
        return (
            "The answers are right, but the judge runs Python 3.5, which has no "
            f"{lack}. See `{line}`."
        )
    return ""


def lacks(source: str) -> Iterator[tuple[int, str]]:
    """Each line of `source` that needs a later Python, with what it needs."""
    for node in ast.walk(ast.parse(source)):
        for lack in (*_syntax(node, source), *_library(node), *_annotations(node)):
            yield getattr(node, "lineno", 1), lack


def _syntax(node: ast.AST, source: str) -> Iterator[str]:
    if type(node).__name__ in SYNTAX:
        yield SYNTAX[type(node).__name__]
    match node:
        case ast.Constant(int() | float()):
            if "_" in (ast.get_source_segment(source, node) or ""):
                yield "underscores in numbers"
        case ast.FunctionDef(args=args) | ast.Lambda(args=args) if args.posonlyargs:
            yield "`/` among parameters"
        case ast.Return(ast.Tuple(items) as value) | ast.Yield(
            ast.Tuple(items) as value
        ):
            is_bare = value.col_offset == items[0].col_offset if items else False
            if is_bare and any(isinstance(item, ast.Starred) for item in items):
                yield "`*` in a result with no brackets round it"


def _library(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Import(names):
            yield from (f"`{each.name}`" for each in names if each.name in MODULES)
        case ast.ImportFrom(str(module), names):
            for each in names:
                yield from _member(module, each.name)
        case ast.Attribute(attr=method) if method in METHODS:
            yield f"`{method}`"
        case ast.Attribute(ast.Name(module), name):
            yield from _member(module, name)
        case ast.Call(ast.Name(function) | ast.Attribute(attr=function), _, keywords):
            for keyword in keywords:
                if (function, keyword.arg) in KEYWORDS:
                    yield f"`{keyword.arg}=` for `{function}`"


def _member(module: str, name: str) -> Iterator[str]:
    if module in MODULES or name in MODULE_MEMBERS.get(module, "").split():
        yield f"`{module}.{name}`"


def _annotations(node: ast.AST) -> Iterator[str]:
    """Python 3.5 evaluates annotations, and fails on the newer ways to write a type."""
    annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
    for part in ast.walk(annotation) if annotation else ():
        match part:
            case ast.Subscript(ast.Name(kind)) if kind in CONTAINERS:
                yield f"`{kind}[...]`"
            case ast.BinOp(op=ast.BitOr()):
                yield "`|` between types"
