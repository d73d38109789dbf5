"""A record of a run that owes nothing to the tracer: the source, with probes put in.

A probe stands at the top of each function, and before each of its statements.
"""

import ast
from dataclasses import dataclass, field

from boggle_edu.runner.values import show


@dataclass(eq=False)
class ProbedCall:
    function: str
    arguments: dict
    parent: "ProbedCall | None"
    values: list = field(default_factory=list)  # (line, texts) before each statement
    kinds: list = field(default_factory=list)  # of those statements
    children: list = field(default_factory=list)


class Probes(ast.NodeTransformer):
    def visit_FunctionDef(self, node):
        self.generic_visit(node)
        for holder in ast.walk(node):
            for name in ("body", "orelse"):
                block = getattr(holder, name, None)
                if isinstance(block, list) and not hasattr(holder, f"probed_{name}"):
                    setattr(holder, f"probed_{name}", True)
                    block[:] = [part for each in block for part in self.probed(each)]
        block = ast.parse(f"with _call({node.name!r}, locals()) as _me: pass").body[0]
        block.body, block.probed_body, node.body = node.body, True, [block]
        return node

    def probed(self, statement):
        kind = type(statement).__name__
        probe = f"_line(_me, {statement.lineno}, {kind!r}, locals())"
        return [*ast.parse(probe).body, statement]


class _Running:
    def __init__(self, calls, stack, name, variables):
        self.stack = stack
        self.call = ProbedCall(name, dict(variables), stack[-1] if stack else None)
        if stack:
            stack[-1].children.append(self.call)
        calls.append(self.call)

    def __enter__(self):
        self.stack.append(self.call)
        return self.call

    def __exit__(self, *_):
        self.stack.remove(self.call)


def probed(source, entry, names):
    """What `source` calls `entry`, and the list that its calls will be added to."""
    calls, stack = [], []

    def line(call, number, kind, variables):
        call.kinds.append(kind)
        if kind not in ("Nonlocal", "Global", "Try"):  # These run no code.
            texts = {name: show(value) for name, value in variables.items()}
            call.values.append((number, texts))

    names = names | {"_line": line, "_call": lambda *a: _Running(calls, stack, *a)}
    tree = ast.fix_missing_locations(Probes().visit(ast.parse(source)))
    exec(compile(tree, "<probed>", "exec"), names)
    return names[entry], calls
