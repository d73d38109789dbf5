"""How each part of a line's tests comes out, when it is evaluated in a live frame."""

import ast
import contextlib
import json
import linecache
import os
import warnings
from functools import cache

PURE = {"len", "abs", "ord", "int", "str", "range", "min", "max", "sum", "set", "get"}


def outcomes(frame, line):
    """The truth of each part that runs, and of each that decides, by its plain text.

    A test that may change something is run in a copy of this process.
    """
    tests = tests_at("".join(linecache.getlines(frame.f_code.co_filename)), line)
    nodes = [node for test in tests for node in ast.walk(test)]
    calls = [node.func for node in nodes if isinstance(node, ast.Call)]
    names = {getattr(call, "id", "") or getattr(call, "attr", "") for call in calls}
    kinds = set(map(type, nodes))
    held = [*frame.f_locals.values()]
    held += [field for each in held for field in getattr(each, "__dict__", {}).values()]
    may_grow = ast.Subscript in kinds and any(
        hasattr(v, "default_factory") for v in held
    )
    if names <= PURE and ast.NamedExpr not in kinds and not may_grow:
        return evaluate(tests, frame)
    reading, writing = os.pipe()
    with warnings.catch_warnings(action="ignore"):  # that pytest has threads
        child = os.fork()
    if not child:
        try:
            os.write(writing, json.dumps(evaluate(tests, frame)).encode())
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, encoding="utf-8") as pipe:
        answer = json.load(pipe)
    os.waitpid(child, 0)
    return answer


@cache
def tests_at(source, line):
    """The test of an `if` or `while` on this line, and then the value of a `return`."""
    nodes = [n for n in ast.walk(ast.parse(source)) if getattr(n, "lineno", 0) == line]
    tests = [node.test for node in nodes if isinstance(node, ast.If | ast.While)]
    return tests + [n.value for n in nodes if isinstance(n, ast.Return) and n.value]


def evaluate(tests, frame):
    """Each [text, truth] that decided one of `tests`, or a choice inside one."""
    assigned, decided = {}, []

    def decide(node):
        """The truth of `node`, and the parts that could be given as the reason."""
        match node:
            case ast.BoolOp(op, parts):
                for part in parts:
                    is_true, reasons = decide(part)
                    if is_true == isinstance(op, ast.Or):
                        break
            case ast.UnaryOp(ast.Not(), operand):
                is_false, reasons = decide(operand)
                is_true = not is_false
            case ast.IfExp(test, body, otherwise):
                is_chosen, reasons = decide(test)
                decided.extend(reasons)
                is_true, reasons = decide(body if is_chosen else otherwise)
            case _:
                before = frame.f_globals | dict(frame.f_locals) | assigned
                names = dict(before)
                is_true, reasons = bool(eval(f"({ast.unparse(node)})", names)), []
                assigned.update(
                    (n, v) for n, v in names.items() if before.get(n) is not v
                )
        return is_true, [*reasons, [ast.unparse(node), is_true]]

    with contextlib.suppress(Exception):  # The code's own error ends its line too.
        for test in tests:
            is_true, reasons = decide(test)
            decided.extend(reasons)
            if not is_true:
                break
    return decided


def plain(text):
    return ast.unparse(ast.parse(f"({text})", mode="eval"))
