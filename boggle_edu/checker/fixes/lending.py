"""Running a solution as if it had been edited.

The edit's compiled code is lent to the learner's own functions, so their cell is not
run again, and closures, classes and decorators stay as they are.
"""

import __future__

import ast
import linecache
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from types import CodeType, FunctionType

from boggle_edu.checker.fixes.edits import Edit
from boggle_edu.runner.code import nested_code
from boggle_edu.runner.isolation import isolated
from boggle_edu.runner.source import Block, is_script


@contextmanager
def applied(
    edit: Edit, functions: Sequence[FunctionType], *, to_file: bool = False
) -> Iterator[None]:
    """Within the block the edit is in force, and nothing outside Python can change.

    `to_file` is slower, and makes the source that `linecache` has agree with the code.
    Raises a SyntaxError or a ValueError if the edit makes no sense.
    """
    block = edit.block
    owned = list(filter(block.holds, functions))
    # Python would warn of some edits, such as `is` with a number.
    with warnings.catch_warnings(action="ignore"), isolated(), ExitStack() as undo:
        if not owned:
            _replace_constant(edit, functions, undo)
        elif to_file or is_script(owned[0]):
            lines = block.lines.copy()
            lines[block.span.start - 1 : block.span.stop - 1] = [edit.source]
            text = "".join(lines)
            cache, file = linecache.cache, block.file
            undo.callback(cache.update, {file: cache[file]})
            cache[file] = len(text), None, text.splitlines(keepends=True), file
            _lend(text, [f for f in functions if f.__code__.co_filename == file], undo)
        else:
            _lend("\n" * (block.span.start - 1) + edit.source, owned, undo)
        yield


def is_made_from(block: Block, function: FunctionType) -> bool:
    """A file can change after it has run."""

    def outline(code: CodeType) -> object:
        return code.co_firstlineno, code.co_names, code.co_varnames

    if is_script(function):
        return True  # It was compiled from the text that `linecache` was given.
    codes = _compiled("\n" * (block.span.start - 1) + block.text, like=function)
    return outline(function.__code__) in map(outline, codes)


def _lend(source: str, functions: Sequence[FunctionType], undo: ExitStack) -> None:
    codes = _compiled(source, like=functions[0])
    for function in functions:
        old = function.__code__
        namesakes = [code for code in codes if code.co_qualname == old.co_qualname]
        if len(namesakes) > 1:  # An edit moves a function by one line at most.
            near = range(old.co_firstlineno - 1, old.co_firstlineno + 2)
            namesakes = [code for code in namesakes if code.co_firstlineno in near]
        (new,) = namesakes
        undo.callback(setattr, function, "__code__", old)
        function.__code__ = new


def _replace_constant(
    edit: Edit, functions: Sequence[FunctionType], undo: ExitStack
) -> None:
    """For an edit to a global, such as a list of moves."""
    (name,), (statement,) = edit.block.defines(), ast.parse(edit.source).body
    if not isinstance(statement, ast.Assign | ast.AnnAssign) or not statement.value:
        raise ValueError("It is no longer an assignment.")
    space, *_ = (f.__globals__ for f in functions if name in f.__globals__)
    undo.callback(space.update, {name: space[name]})
    try:
        space[name] = ast.literal_eval(statement.value)
    except TypeError as error:  # such as a list in a set
        raise ValueError(error) from None


def _compiled(source: str, like: FunctionType) -> list[CodeType]:
    code = like.__code__
    future = code.co_flags & __future__.annotations.compiler_flag
    return list(nested_code(compile(source, code.co_filename, "exec", future)))
