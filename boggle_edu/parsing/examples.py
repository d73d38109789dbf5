"""The examples on a judge's page: `Input: root = [1,null,2]`, then `Output: 2`."""

import ast
import re
from contextlib import suppress
from typing import Any, NamedTuple

from boggle_edu.errors import InputError

MAX_LENGTH = 200_000  # characters
MAX_OUTPUT_LINES = 200
# A label starts its line. Markdown may have made it bold, or a quotation.
LABEL = re.compile(r"^[ \t>*_#-]*(Input|Output)(?:[*_ ]*:[*_]*|[*_ ]*$)", re.M | re.I)
JSON_NAMES = {"null": None, "true": True, "false": False}
NOT_A_VALUE = (SyntaxError, ValueError, TypeError, KeyError, RecursionError)
SHAPE = "Each needs a line such as `Input: n = 3`, and then one such as `Output: 5`."


class Example(NamedTuple):
    arguments: dict[str, Any]
    answer: Any


def parse_examples(text: str) -> list[Example]:
    """Each input with its output. Headings and explanations are passed over.

    >>> parse_examples("Example 1:\\nInput: root = [1,null], k = 2\\nOutput: true")
    [Example(arguments={'root': [1, None], 'k': 2}, answer=True)]
    """
    if not isinstance(text, str) or len(text) > MAX_LENGTH:
        raise InputError(f"Examples are text, of at most {MAX_LENGTH:,} characters.")
    text = re.sub("\r\n?", "\n", text).replace("\xa0", " ")
    text = re.sub("[\ufeff\u200b]|```.*", "", text)
    _, *parts = LABEL.split(text)
    labels = [label.lower() for label in parts[::2]]
    if not labels:
        raise InputError(f"There are no examples in this text. {SHAPE}")
    examples = []
    for number, at in enumerate(range(0, len(labels), 2), start=1):
        if labels[at : at + 2] != ["input", "output"]:
            raise InputError(f"Example {number} is not whole. {SHAPE}")
        given, answer = parts[2 * at + 1], parts[2 * at + 3]
        arguments = parse_arguments(given, f"The input of example {number}")
        examples.append(Example(arguments, _answer(answer, number)))
    return examples


def parse_arguments(text: str, name: str = "The input") -> dict[str, Any]:
    """Values with or without their names, between commas or a line each.

    >>> parse_arguments("[1,\\n 2]\\n'a'")
    {'argument 1': [1, 2], 'argument 2': 'a'}
    """
    source = re.sub(r"(\w)(\[\])+ *=", r"\1 =", text.strip(" \t\n`"))  # as in arr[] =
    source = re.sub(r"(?<=[^,=\[\s])\s*\n\s*(?=[^,\]\s])", ",", source)
    with suppress(*NOT_A_VALUE):
        call = ast.parse(f"f({source}\n)", mode="eval").body
        if isinstance(call, ast.Call) and (call.args or call.keywords):
            named = {f"argument {n}": each for n, each in enumerate(call.args, start=1)}
            named |= {str(each.arg): each.value for each in call.keywords}
            return {name: _value(node) for name, node in named.items()}
    raise _unreadable(name, text)


def _answer(text: str, number: int) -> Any:
    """The fewest lines that make a value, since prose may follow them."""
    lines = text.strip().splitlines()[:MAX_OUTPUT_LINES]
    for count in range(1, len(lines) + 1):
        with suppress(*NOT_A_VALUE):
            source = "\n".join(lines[:count]).strip(" \t`")
            return _value(ast.parse(source, mode="eval").body)
    raise _unreadable(f"The output of example {number}", text)


class _JsonNames(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.Constant:
        return ast.Constant(JSON_NAMES[node.id])


def _value(node: ast.expr) -> Any:
    return ast.literal_eval(_JsonNames().visit(node))


def _unreadable(name: str, text: str) -> InputError:
    start = text.strip().partition("\n")[0]
    return InputError(f"{name} is neither JSON nor Python: {start:.60}")
