"""The source for the code panel, read from the very file or cell that ran."""

import ast
import keyword
import linecache
import re
from collections.abc import Iterable
from html import escape

from boggle_edu.display.facts import Place

Listing = dict[int, str]  # each line of one function or class as HTML, by line number

_TOKEN = re.compile(r"""(#.*|"[^"]*"|'[^']*'|\w+)""")


def listings(places: Iterable[Place]) -> tuple[list[Listing], list[int]]:
    """The functions that hold `places`, and for each place which one (-1 for none)."""
    found: dict[tuple[str, tuple[int, ...]], int] = {}
    blocks: dict[str, list[ast.stmt]] = {}
    owners = []
    for file, line in places:
        if file not in blocks:
            blocks[file] = _top_level(file)
        numbers = _numbers_around(line, blocks[file])
        owners.append(found.setdefault((file, numbers), len(found)) if numbers else -1)
    return [
        {number: _highlight(linecache.getline(file, number)) for number in numbers}
        for file, numbers in found
    ], owners


def _top_level(file: str) -> list[ast.stmt]:
    try:
        return ast.parse("".join(linecache.getlines(file))).body
    except SyntaxError:  # The file has been edited since it ran.
        return []


def _numbers_around(line: int, blocks: list[ast.stmt]) -> tuple[int, ...]:
    """The line numbers of the block that holds `line`, less its docstring."""
    for block in blocks:
        if line in (numbers := _span(block)):
            docstring = range(0)
            if isinstance(block, ast.FunctionDef) and ast.get_docstring(block):
                docstring = _span(block.body[0])
            return tuple(number for number in numbers if number not in docstring)
    return ()


def _span(statement: ast.stmt) -> range:
    return range(statement.lineno, (statement.end_lineno or statement.lineno) + 1)


def _highlight(line: str) -> str:
    return "".join(map(_token_html, _TOKEN.split(line.rstrip().expandtabs(4))))


def _token_html(token: str) -> str:
    if keyword.iskeyword(token):
        return f"<b>{token}</b>"
    return f"<i>{escape(token)}</i>" if token.startswith("#") else escape(token)
