"""A copy of the learner's code that reports on itself, lent to their functions.

`sys.settrace` tells which lines run, but not what happens inside one. So three things
are rewritten, each in a way that leaves its meaning as it was:

    grid[r]       hooks.subscript((grid, "grid[r]", ...))[r]
    if r < 0:     if hooks.test((True if r < 0 else False, "r < 0", ...)):
    fib(n)        hooks.callee((fib,))(n)        only if `fib` has a decorator

A hook takes one tuple and gives back its first item, or a stand-in for it.
"""

import __future__

import ast
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any

from boggle_edu.runner.code import nested_code
from boggle_edu.tracer.observing.statements import callee_of, source_of

HOOKS = "\0hooks"  # a constant that is swapped for the hooks in the compiled code
FUTURE_FLAGS = __future__.annotations.compiler_flag


@contextmanager
def reporting_to(hooks: object, functions: Iterable[FunctionType]) -> Iterator[None]:
    """Give `functions` their rewritten code, and then take it back."""
    originals = {function: function.__code__ for function in functions}
    try:
        for function, code in originals.items():
            if rewritten := _rewritten(code):
                function.__code__ = _with_hooks(rewritten, hooks)
        yield
    finally:
        for function, code in originals.items():
            function.__code__ = code


def has_source(code: CodeType, hooks: object) -> bool:
    """Is the text of its file or cell still the text that it was compiled from?"""
    constants = (constant for each in nested_code(code) for constant in each.co_consts)
    return any(constant is hooks for constant in constants) or bool(_rewritten(code))


def _with_hooks(code: CodeType, hooks: object) -> CodeType:
    """`code`, with `hooks` in place of the constant that stands for them."""

    def swapped(constant: object) -> object:
        if isinstance(constant, CodeType):
            return _with_hooks(constant, hooks)
        return hooks if type(constant) is str and constant == HOOKS else constant

    return code.replace(co_consts=tuple(map(swapped, code.co_consts)))


def _rewritten(code: CodeType) -> CodeType | None:
    """None unless the source, as it is now, compiles to exactly `code`."""
    file, flags = code.co_filename, code.co_flags & FUTURE_FLAGS
    source = source_of(file)
    # A module is compiled whole, but a notebook compiles each statement by itself.
    for line in None, code.co_firstlineno:
        if rewritten := _versions(file, source, flags, line).get(code):
            return rewritten
    return None


@lru_cache(maxsize=64)
def _versions(
    file: str, source: str, flags: int, line: int | None
) -> dict[CodeType, CodeType]:
    """The new code of each function in `source`, or in the statement at `line`."""
    with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source)
        rewriter = _Rewriter(source, tree)
        if line:
            tree.body = [s for s in tree.body if (s.end_lineno or 0) >= line][:1]
        plain = compile(tree, file, "exec", flags, dont_inherit=True)
        tree = ast.fix_missing_locations(rewriter.visit(tree))
        hooked = compile(tree, file, "exec", flags, dont_inherit=True)
        pairs = zip(nested_code(plain), nested_code(hooked), strict=True)
        return {old: new for old, new in pairs if old.co_qualname == new.co_qualname}
    return {}


class _Rewriter(ast.NodeTransformer):
    def __init__(self, source: str, tree: ast.AST):
        self.lines = source.encode().split(b"\n")  # Columns are counted in bytes.
        functions = [n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef)]
        self.decorated = {node.name for node in functions if node.decorator_list}

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        source, names = self.text(node), _names_in_keys(node)
        is_outer = isinstance(node.value, ast.Subscript)
        self.generic_visit(node)
        if not isinstance(node.slice, ast.Slice):
            node.value = _hook("subscript", node.value, source, names, is_outer)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        if callee_of(node) in self.decorated:
            node.func = _hook("callee", node.func)
        return node

    def visit_If(self, node: ast.If | ast.While) -> ast.stmt:
        test, node.test = self.tested(node.test, node.lineno), ast.Constant(None)
        self.generic_visit(node)
        node.test = test
        return node

    def visit_While(self, node: ast.While) -> ast.stmt:
        return self.visit_If(node)

    def visit_Return(self, node: ast.Return) -> ast.stmt:
        node.value = node.value and self.returned(node.value, node.lineno)
        return node

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return node  # Its annotation may be kept as text, so it must not change.

    def tested(self, test: ast.expr, line: int) -> ast.expr:
        """`test`, so that the last of its parts to report is the one that decided."""
        text = self.text(test)
        match test:
            case ast.Constant():
                return test
            case ast.UnaryOp(ast.Not(), ast.BoolOp()):
                test.operand = self.tested(test.operand, line)
                return test
            case ast.BoolOp(op, parts):
                # If no part cuts it short, then it was decided by all of them together.
                whole = _constant(isinstance(op, ast.And), test)
                test.values = [self.tested(part, line) for part in parts]
                test.values.append(_hook("test", whole, text, line))
                return test
        truth = ast.IfExp(self.visit(test), ast.Constant(True), ast.Constant(False))
        return _hook("test", ast.copy_location(truth, test), text, line)

    def returned(self, value: ast.expr, line: int) -> ast.expr:
        """In `return a and b`, each part says beforehand that it might be the last."""
        match value:
            case ast.IfExp():
                value.test = self.tested(value.test, line)
                value.body = self.returned(value.body, line)
                value.orelse = self.returned(value.orelse, line)
            case ast.BoolOp(op, parts):
                ends_if = isinstance(op, ast.Or)
                then = ast.And() if ends_if else ast.Or()
                texts = [*map(self.text, parts[:-1]), ""]  # The last part is no reason.
                value.values = []
                for part, text in zip(parts, texts, strict=True):
                    report = _hook("test", _constant(ends_if, part), text, line)
                    both = ast.BoolOp(then, [report, self.visit(part)])
                    value.values.append(ast.copy_location(both, part))
            case _:
                value = self.visit(value)
        return value

    def text(self, node: ast.expr) -> str:
        """`node` as it was written, on one line."""
        lines = self.lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        return lines[0].decode() if len(lines) == 1 else ast.unparse(node)


def _hook(name: str, value: ast.expr, *details: Any) -> ast.expr:
    """The expression `hooks.name((value, *details))`."""
    given = ast.Tuple([value, *map(ast.Constant, details)], ast.Load())
    method = ast.Attribute(ast.Constant(HOOKS), name, ast.Load())
    return ast.copy_location(ast.Call(method, [given], []), value)


def _constant(value: bool, like: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Constant(value), like)


def _names_in_keys(node: ast.Subscript) -> tuple[str, ...]:
    """("r", "c") for `grid[r][c]` or `memo[r, c]`, with "" for any other key."""
    keys = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
    if isinstance(node.value, ast.Subscript):
        keys = [node.value.slice, *keys]
    return tuple(key.id if isinstance(key, ast.Name) else "" for key in keys)
