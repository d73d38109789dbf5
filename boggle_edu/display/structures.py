"""Boards, graphs, tries and linked objects, drawn with no search."""

from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from typing import Any

from boggle_edu.board import Board
from boggle_edu.display.panels import svg
from boggle_edu.display.panels.diagrams import (
    MAX_DRAWN_VERTICES,
    TILE_PITCH,
    BoardDiagram,
    Diagram,
    GraphDiagram,
)
from boggle_edu.display.panels.nodes import linked_drawing
from boggle_edu.display.panels.panel import NONE, Drawing, Shape
from boggle_edu.display.panels.tries import MOST_NODES, RING, TrieMap, first_prefixes
from boggle_edu.display.picture import Picture, picture_of
from boggle_edu.display.playback.wording import a_size
from boggle_edu.errors import InputError
from boggle_edu.graph import Graph, Vertex
from boggle_edu.search_input.checks import require_board
from boggle_edu.trie import Trie

FIRST_WORDS, FIRST_LETTERS = 12, 20  # of a trie that is too large to draw whole


def draw(
    board: Any,
    path: Iterable[Vertex] = (),
    *,
    marked: Iterable[Vertex] = (),
    coordinates: bool = False,
    edges: bool = False,
) -> Picture:
    """A picture of a board, graph or tree, with `path` and the `marked` picked out.

    A tree is a `Trie`, or the first of any objects that point to one another. In a
    `Trie`, the path and the marked are prefixes, such as "ca". A board can have the
    `coordinates` of its cells, and the `edges` between them.
    """
    path, marked, text = list(path), list(marked), ""
    if isinstance(board, Trie):
        return _draw_trie(board, "".join(map(str, path)), list(map(str, marked)))
    is_linked = not isinstance(board, Board | Graph)
    if is_linked and (drawn := linked_drawing(board, path, marked)):
        return _fitted(*drawn)
    diagram: Diagram
    if isinstance(board, Graph):
        diagram = GraphDiagram(board, badges=["left"] if path else [])
        for vertex in path + marked:
            if vertex not in board:
                raise InputError(f"{vertex!r} is not a vertex of this graph.")
        text += f" The path is {', '.join(map(str, path))}." if path else ""
        names = [str(vertex) for vertex in board if vertex in marked]
    else:
        require_board(board)
        diagram = _board_diagram(board, coordinates, edges)
        text += f" The path {path} spells {board.spell(path)}." if path else ""
        names = [f"{board[cell]} at {cell}" for cell in sorted(marked)]
    text += f" Marked: {', '.join(names)}." if names else ""
    number_of = list(board).index
    for cell in sorted(map(number_of, marked)):
        diagram.panel.add(diagram.highlighted(cell, "good"), diagram.centres[cell])
    for count, (before, cell) in enumerate(pairwise([NONE, *map(number_of, path)]), 1):
        shape = diagram.highlighted(cell, "path", before, diagram.number(count))
        diagram.panel.add(shape, diagram.centres[cell])
    return _fitted(diagram.panel, describe(board) + text)


def _board_diagram(board: Board, coordinates: bool, edges: bool) -> Diagram:
    diagram = BoardDiagram(
        board, 34 if coordinates else 0, 150 if edges else TILE_PITCH
    )
    for (row, column), point in zip(board, diagram.centres, strict=True):
        labels = route = ""
        if coordinates and column == 0:
            labels += svg.text(str(row), "axis", -64, 8)
        if coordinates and row == 0:
            labels += svg.text(str(column), "axis", 0, -58)
        for other in board.neighbours((row, column)) if edges else ():
            if other > (row, column):
                edge = complex(other[1] - column, other[0] - row) * diagram.pitch
                route += f"M{svg.points(edge / 4, edge * 3 / 4)}"
        diagram.panel.add(Shape(svg.line(route), labels=labels), point)
    return diagram


def _draw_trie(trie: Trie, path: str, marked: list[str]) -> Picture:
    """The whole of a small trie. Of a large one, its first words and `path`."""
    for prefix in filter(None, (path, *marked)):
        if not trie.has_prefix(prefix):
            raise InputError(f"No word in this trie starts with {prefix!r}.")
    prefixes, text = first_prefixes(trie), "A trie with a ring round each word"
    if is_cut := len(prefixes) > MOST_NODES:
        first = [word[:FIRST_LETTERS] for word in islice(trie, FIRST_WORDS)]
        shown = (*first, path, *marked)
        prefixes = sorted(
            {each[:end] for each in shown for end in range(len(each) + 1)}
        )
        text = f"Some branches of a trie of {len(trie):,} words"
    drawn, words = TrieMap(prefixes), [each for each in prefixes if each in trie]
    panel = drawn.panel
    for prefix in prefixes:
        panel.add(*drawn.node(prefix))
    for prefix in marked:
        shape, point = drawn.node(prefix, "good")
        panel.add(Shape(faces=shape.faces), point)
    for end in range(len(path) + 1) if path else ():
        panel.add(*drawn.node(path[:end], "path" if end < len(path) else "here"))
    for word in words:
        panel.add(RING, drawn.centres[word])
    if is_cut:
        panel.width, panel.height = max(panel.width, 640), panel.height + 40
        caption = Shape(labels=svg.text(f"{text}.", "axis"))
        panel.add(caption, (panel.width // 2, panel.height - 12))
    text += f": {', '.join(words) or 'none yet'}."
    text += f" The path spells {path}." if path else ""
    return _fitted(panel, text + (f" Marked: {', '.join(marked)}." if marked else ""))


def _fitted(panel: Drawing, text: str) -> Picture:
    """Within 900 by 620 pixels, unless that would be too small to read."""
    scale = max(0.3, min(0.62, 900 / panel.width, 620 / panel.height))
    return picture_of(panel.svg(), (panel.width, panel.height), text, scale)


def describe(board: Board | Graph) -> str:
    if isinstance(board, Board):
        return describe_tiles(board.rows)
    edges = "; ".join(
        f"{vertex} to {', '.join(map(str, board.neighbours(vertex))) or 'nothing'}"
        for vertex in islice(board, MAX_DRAWN_VERTICES)
    )
    size = f"{len(board):,} vertices" if len(board) > 1 else "1 vertex"
    return f"A graph of {size}: {edges}."


def describe_tiles(rows: Sequence[Sequence[str]]) -> str:
    size = a_size(len(rows), len(rows[0])).capitalize()
    return f"{size} board: {' / '.join(map(' '.join, rows))}."


def as_html(thing: object) -> str:
    """What a notebook shows for `thing`: its picture, or why there is none."""
    try:
        return draw(thing)._repr_html_()
    except InputError as refusal:
        return f"<p>{refusal}</p>"
