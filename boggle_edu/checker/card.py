"""A report as HTML. Its styles are inline, since a saved notebook keeps no others."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from html import escape
from typing import Any

from boggle_edu.board import Board
from boggle_edu.checker.facts import Fact
from boggle_edu.checker.traits import is_cell, is_grid
from boggle_edu.display.structures import draw
from boggle_edu.errors import InputError
from boggle_edu.graph import Graph
from boggle_edu.runner.calling import Case
from boggle_edu.runner.nodes import is_node, nodes_in

Tone = tuple[str, str]  # a sign, and a colour that reads in either theme
GOOD, NEUTRAL = ("✓", "#2e9e5b"), ("○", "#8a93a3")
BAD, NEAR = ("✗", "#d9483b"), ("✗", "#d98a00")

SMALL_GRID, SMALL_GRAPH, SMALL_TREE = 36, 12, 31  # the most parts that are drawn
ROW, COLUMN = "display:flex;flex-wrap:wrap", "flex:1 1 12em;max-width:24em"
PICTURE = "margin:8px 18px 4px 0"
CARD = "border-left:5px solid {};padding:4px 14px;margin:4px 0;line-height:1.5"
CODE = "margin:0;padding:0;background:none;line-height:1.4"
WRAP = "white-space:pre-wrap;word-break:normal;overflow-wrap:anywhere"
HIGHLIGHT = "background:#d98a0026;border-radius:6px;padding:1px 10px 6px;margin:6px 0"
PAGE_STYLE = """:root {color-scheme: light dark}
main {font-family: system-ui; max-width: 70em; margin: auto}"""
LIVE = """<div class="boggle-report"
  style="color:var(--jp-content-font-color1);font-size:14px">{}</div>"""


def card(tone: Tone, headline: str, sentences: Iterable[str], body: str) -> str:
    sign, colour = tone
    lines = [f"<strong>{sign} {escape(headline)}</strong>", *map(_prose, sentences)]
    html = "".join(f"<div>{line}</div>" for line in lines)
    return _box(CARD.format(colour), html + body)


def highlighted(fact: Fact) -> str:
    return _box(HIGHLIGHT, _fact(fact))


def with_pictures(facts: Sequence[Fact]) -> str:
    """The input is drawn beside the facts. Answers that are nodes stand in a row."""
    drawn = [(f, _nodes_picture(f.value)) for f in facts if f.value is not None]
    if any(picture for fact, picture in drawn if fact.label != "Input"):
        columns = (_box(COLUMN, _fact(f) + _box(PICTURE, p)) for f, p in drawn)
        rest = (_fact(fact) for fact in facts if fact.value is None)
        return _box(f"{ROW};column-gap:28px", "".join(columns)) + "".join(rest)
    case = next((fact.value for fact in facts if fact.label == "Input"), None)
    picture = "".join(picture for _, picture in drawn)
    if not picture and isinstance(case, dict):
        with suppress(InputError):  # It is a table of something else, such as prices.
            picture = _picture(case)
    left = picture and _box(PICTURE, picture)
    right = _box("flex:1 1 14em", "".join(map(_fact, facts)))
    return _box(f"{ROW};align-items:center", left + right)


def folded_help(hints: Sequence[str], worked: str) -> str:
    """Each hint folded inside the one before, and the solution folded apart."""
    html = ""
    for number, hint in reversed(list(enumerate(hints, start=1))):
        html = _folded(f"Hint {number} of {len(hints)}", _prose(hint), html)
    if worked:
        html += _folded("Show a worked solution", _code(worked))
    return html and _box("margin-top:8px", html)


def _fact(fact: Fact) -> str:
    label = f"<small>{escape(fact.label)}</small>"
    return _box("margin-top:6px", label + _code(fact.text))


def _nodes_picture(value: object) -> str:
    """A node with all that it leads to. Of a case, each node that is in no other."""
    roots = list(filter(is_node, value.values() if type(value) is dict else [value]))
    pictures, drawn = [], set[int]()
    for at, root in enumerate(roots):
        nodes = nodes_in(root)
        if id(root) not in drawn and len(nodes) <= SMALL_TREE:
            inside = set(map(id, nodes))
            marked = [other for other in roots[at + 1 :] if id(other) in inside]
            with suppress(InputError):  # It is a record, and links to nothing.
                pictures.append(draw(root, marked=marked)._repr_html_())
            drawn |= inside
    return "".join(pictures)


def _picture(case: Case) -> str:
    """The first argument drawn, if it is a small grid or graph."""
    first: Any = next(iter(case.values()), None)
    if is_grid(first) and len(first) * len(first[0]) <= SMALL_GRID:
        board = Board([list(map(str, row)) for row in first])
        cells = [each for each in case.values() if is_cell(each) and each in board]
        return draw(board, marked=cells, coordinates=True)._repr_html_()
    if isinstance(first, dict | Graph) and 0 < len(first) <= SMALL_GRAPH:
        graph = first if isinstance(first, Graph) else Graph(first)
        if len(graph) == len(first):  # Otherwise its lists hold more than its keys.
            return draw(graph)._repr_html_()
    return ""


def _box(style: str, html: str) -> str:
    return f'<div style="{style}">{html}</div>'


def _code(text: str) -> str:
    return f'<pre style="{CODE};{WRAP}">{escape(text)}</pre>'


def _prose(text: str) -> str:
    return re.sub(r"`(.+?)`", r"<code>\1</code>", escape(text))


def _folded(title: str, body: str, then: str = "") -> str:
    summary = f'<summary style="cursor:pointer;padding:3px 0">{title}</summary>'
    return f"<details>{summary}{_box('margin:2px 0 6px 16px', body)}{then}</details>"
