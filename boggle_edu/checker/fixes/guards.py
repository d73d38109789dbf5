"""The tests that a guard may be missing, such as `c < 0` or `cell in seen`."""

import ast
from collections import deque
from collections.abc import Iterator, Mapping
from types import NoneType

from boggle_edu.runner.source import Block, read_by

Variables = Mapping[str, set[type]]  # those in reach, with the types they have held
Test = tuple[str, str]  # when to turn back, and its opposite: when to go on

SEQUENCES = {list, tuple, str, deque}


def with_another_test(block: Block, test: ast.expr, held: Variables) -> Iterator[str]:
    """`test`, with one more reason to turn back or one more condition for going on."""
    text = block.operand(test)
    is_either = isinstance(test, ast.BoolOp) and isinstance(test.op, ast.Or)
    if isinstance(test, ast.Constant):  # as in `while True`
        yield from (go_on for _, go_on in likely_tests(block, test, held))
        return
    for twin in _twins(block, test, held):
        joiners = ["or"] if is_either else ["and", "or"]
        yield from (f"{text} {joiner} {twin}" for joiner in joiners)
    for turn_back, go_on in likely_tests(block, test, held):
        if is_either or not isinstance(test, ast.BoolOp):
            yield from (f"{turn_back} or {text}", f"{text} or {turn_back}")
        if not is_either:
            yield from (f"{go_on} and {text}", f"{text} and {go_on}")


def likely_tests(block: Block, near: ast.AST, held: Variables) -> Iterator[Test]:
    """Tests of the variables that are in reach, with those that `near` reads first."""
    names = sorted(held, key=lambda name: name not in read_by(near))
    names = [name for name in names if name != "self"]
    numbers = [name for name in names if int in held[name]]
    subscripts = [n for n in ast.walk(block.node) if isinstance(n, ast.Subscript)]
    indexes = {ast.unparse(n.slice): ast.unparse(n.value) for n in subscripts}
    for name in numbers:
        yield f"{name} < 0", f"{name} >= 0"
        if name in indexes:  # A row's length is that of the first row.
            owner, bracket, _ = indexes[name].partition("[")
            limit = f"len({owner}{'[0]' if bracket else ''})"
            yield f"{name} >= {limit}", f"{name} < {limit}"
    for name in names:
        if NoneType in held[name] or held[name] & SEQUENCES:
            yield f"not {name}", name
    for place, collection in _marks(block):
        yield f"{place} in {collection}", f"{place} not in {collection}"
    for node in ast.walk(block.node):
        match node:
            case ast.Assign([ast.Subscript() as mark], ast.Constant() as value):
                cell, tile = block.operand(mark), block.operand(value)
                if tile == "True":
                    yield cell, f"not {cell}"
                else:
                    yield f"{cell} == {tile}", f"{cell} != {tile}"
            case ast.Attribute(ast.Name(name), "left" | "right" | "next") if (
                name in held
            ):
                yield f"not {block.operand(node)}", block.operand(node)


def _twins(block: Block, test: ast.expr, held: Variables) -> Iterator[str]:
    """A part of `test` said of another variable: `node == q` beside `node == p`."""
    for part in test.values if isinstance(test, ast.BoolOp) else [test]:
        start, end = block.extent(part)
        for node in ast.walk(part):
            if isinstance(node, ast.Name) and node.id in held:
                left, right = block.extent(node)
                for other in held:
                    if other not in read_by(test) and held[other] & held[node.id]:
                        yield block.text[start:left] + other + block.text[right:end]


def _marks(block: Block) -> Iterator[tuple[str, str]]:
    """What the code puts in a set or a dict, and where."""
    for node in ast.walk(block.node):
        match node:
            case ast.Call(
                ast.Attribute(collection, "add" | "append"), [place]
            ) | ast.Subscript(ast.Name() as collection, place, ast.Store()):
                text = ast.unparse(place)  # A tuple gets its brackets.
                yield text, block.operand(collection)
