"""What is amiss in how the functions are defined and called, read from their source."""

import ast
from collections.abc import Iterator

from boggle_edu.checker.trial import Trial
from boggle_edu.runner.calling import Generator
from boggle_edu.runner.source import Block, blocks_of, own_nodes, read_by


def advice_on(trial: Trial) -> Iterator[str]:
    blocks = list(blocks_of(trial.runs.state))
    generators = {f.name for block in blocks for f in block.functions if _yields(f)}
    for block in blocks:
        yield from _on_idle_functions(block)
        yield from _on_dropped_generators(block, generators)
        if isinstance(trial.outcome.error, TypeError | NameError):
            yield from _on_missing_self(block)
    if isinstance(trial.runs.form, Generator) and blocks and not generators:
        yield "A generator hands over its items with `yield`, and this has none."


def _on_missing_self(block: Block) -> Iterator[str]:
    """For a method with no `self`, unless it is only ever called on its class."""
    if not isinstance(block.node, ast.ClassDef):
        return
    for method in block.node.body:
        if isinstance(method, ast.FunctionDef) and not method.decorator_list:
            names = [arg.arg for arg in method.args.posonlyargs + method.args.args]
            is_static = f"{block.node.name}.{method.name}" in block.attributes
            if not is_static and not {"self", "this", "_"} & set(names):
                header = f"def {method.name}({', '.join(['self', *names])}):"
                yield f"A method is given its object first, as `self`: `{header}`"


def _on_idle_functions(block: Block) -> Iterator[str]:
    """For a function inside a function. A method may be called from anywhere."""
    inner = [
        n for f in block.functions for n in f.body if isinstance(n, ast.FunctionDef)
    ]
    for function in inner:
        inside = set(map(id, ast.walk(function)))
        if not any(
            isinstance(node, ast.Name) and function.name in read_by(node)
            for node in ast.walk(block.node)
            if id(node) not in inside
        ):
            yield f"`{function.name}` is defined, but nothing ever calls it."


def _on_dropped_generators(block: Block, generators: set[str]) -> Iterator[str]:
    for node in ast.walk(block.node):
        match node:
            case ast.Expr(
                ast.Call(ast.Name(name) | ast.Attribute(ast.Name("self"), name))
            ) if name in generators:
                line = block.label(node.lineno)
                yield (
                    f"`{name}` is a generator, so the call at {line} runs none of it. "
                    "To pass its items on, put `yield from` in front."
                )


def _yields(function: ast.FunctionDef) -> bool:
    return any(isinstance(n, ast.Yield | ast.YieldFrom) for n in own_nodes(function))
