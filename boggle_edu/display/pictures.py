"""Still pictures of boards, graphs and tries, as SVG that any front end shows."""

import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from importlib.resources import files
from itertools import islice
from pathlib import Path
from typing import Any

from boggle_edu.board import Board
from boggle_edu.display import shapes, tries
from boggle_edu.display.ground import BoardGround, GraphGround, Ground, why_not_drawn
from boggle_edu.display.shapes import PITCH
from boggle_edu.display.sheet import NONE, Look, Sheet
from boggle_edu.errors import InputError
from boggle_edu.files import require_free, write_whole
from boggle_edu.graph import Graph, Vertex
from boggle_edu.trie import Trie
from boggle_edu.validation import require_board

FIRST_WORDS = 12  # so many are drawn of a trie that is too large to draw whole


@dataclass(frozen=True, repr=False)
class Picture:
    """An SVG drawing and its text equivalent. It displays itself."""

    svg: str
    text: str

    def save(self, path: str | Path, *, overwrite: bool = False) -> None:
        """Write the picture as an .svg file."""
        path = Path(path)
        if path.suffix.lower() != ".svg":
            raise InputError(f"The name of {path} must end in .svg.")
        require_free(path, overwrite, option="overwrite=True")
        title = f"<title>{escape(shapes.printable(self.text))}</title>"
        write_whole(path, self.svg.replace(">", f">{title}", 1).encode())

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        # An untrusted notebook hides inline SVG, but shows it inside an <img>.
        source = "data:image/svg+xml;base64," + b64encode(self.svg.encode()).decode()
        return f'<img alt="{escape(self.text)}" src="{source}" style="max-width:100%">'


def draw(
    board: Board | Graph | Trie,
    path: Iterable[Vertex] = (),
    *,
    marked: Iterable[Vertex] = (),
    coordinates: bool = False,
    edges: bool = False,
) -> Picture:
    """A picture of a board, graph or trie, with `path` and the `marked` picked out.

    A board can have the `coordinates` of its cells, and the `edges` between them.
    """
    if isinstance(board, Trie):
        if path or marked:
            raise InputError("A trie is drawn alone, with no path and nothing marked.")
        return _draw_trie(board)
    path, marked, text = list(path), list(marked), ""
    ground: Ground
    if isinstance(board, Graph):
        ground = GraphGround(board)
        for vertex in path + marked:
            if vertex not in board:
                raise InputError(f"{vertex!r} is not a vertex of this graph.")
        text += f" The path is {', '.join(map(str, path))}." if path else ""
        names = [str(vertex) for vertex in board if vertex in marked]
    else:
        require_board(board)
        ground = _board_ground(board, coordinates, edges)
        text += f" The path {path} spells {board.spell(path)}." if path else ""
        names = [f"{board[cell]} at {cell}" for cell in sorted(marked)]
    text += f" Marked: {', '.join(names)}." if names else ""
    numbers = {cell: number for number, cell in enumerate(board)}
    for cell in sorted(numbers[each] for each in marked):
        ground.sheet.add(ground.mark(cell, "good"))
    route = [NONE, *(numbers[each] for each in path)]
    for count, cell in enumerate(route[1:]):
        ground.sheet.add(
            ground.mark(cell, "path", route[count], ground.number(count + 1))
        )
    return _picture(ground.sheet, describe(board) + text)


def _board_ground(board: Board, coordinates: bool, edges: bool) -> Ground:
    ground = BoardGround(board, 34 if coordinates else 0, 150 if edges else PITCH)
    spots = dict(zip(board, ground.spots, strict=True))
    for (row, column), (x, y) in spots.items():
        labels = route = ""
        if coordinates and column == 0:
            labels += shapes.text(str(row), "axis", -64, 8)
        if coordinates and row == 0:
            labels += shapes.text(str(column), "axis", 0, -58)
        for other in board.neighbours((row, column)) if edges else ():
            if other > (row, column):
                across, down = (spots[other][0] - x) // 4, (spots[other][1] - y) // 4
                route += f"M{shapes.points((across, down), (3 * across, 3 * down))}"
        ground.sheet.add((Look(route and shapes.line(route), labels=labels), x, y))
    return ground


def _draw_trie(trie: Trie) -> Picture:
    """The whole of a small trie, or the corner where a large one begins."""
    prefixes = list(islice(tries.prefixes_of(trie), tries.MOST_NODES + 1))
    text = "A trie with a ring round each word"
    if is_cut := len(prefixes) > tries.MOST_NODES:
        first = Trie(word[:20] for word in islice(trie, FIRST_WORDS))
        prefixes = list(tries.prefixes_of(first))
        text = f"The first branches of a trie of {len(trie):,} words"
    sheet, spots = tries.laid_out(prefixes)
    for prefix, spot in spots.items():
        sheet.add(tries.node_mark(prefix[-1:], spot, spots[prefix[:-1]]))
        if prefix in trie:
            sheet.add(tries.ring_mark(spot))
    if is_cut:
        sheet.width, sheet.height = max(sheet.width, 640), sheet.height + 40
        caption = Look(labels=shapes.text(f"{text}.", "axis"))
        sheet.add((caption, sheet.width // 2, sheet.height - 12))
    words = ", ".join(prefix for prefix in prefixes if prefix in trie)
    return _picture(sheet, f"{text}: {words or 'none yet'}.")


def _picture(sheet: Sheet, text: str) -> Picture:
    scale = max(0.3, min(0.62, 900 / sheet.width, 620 / sheet.height))
    svg = document(layers(sheet.shown(0)), sheet.width, sheet.height, 4, scale)
    return Picture(svg, text)


def layers(marks: Sequence[tuple[Any, int, int, int]]) -> str:
    """The SVG of a drawing's marks, a layer at a time."""
    return "".join(
        f'<g transform="translate({x} {y})">{look[layer]}</g>'
        for layer in range(len(Look._fields))
        for look, x, y, _ in marks
        if look[layer]
    )


def describe(board: Board | Graph) -> str:
    if isinstance(board, Board):
        rows = " / ".join(" ".join(row) for row in board.rows)
        return f"A {board.height}×{board.width} board: {rows}."
    edges = "; ".join(
        f"{vertex} to {', '.join(map(str, board.neighbours(vertex))) or 'nothing'}"
        for vertex in islice(board, shapes.MAX_DRAWN_VERTICES)
    )
    size = f"{len(board):,} vertices" if len(board) > 1 else "1 vertex"
    return f"A graph of {size}: {edges}."


def as_html(thing: Board | Graph | Trie) -> str:
    """What a notebook shows for `thing`: its picture, or why there is none."""
    if isinstance(thing, Board) and len(thing) > shapes.MAX_DRAWN_CELLS:
        return f"<p>A {thing.height}×{thing.width} board, too large to draw.</p>"
    if isinstance(thing, Graph) and why_not_drawn(thing):
        return f"<p>{why_not_drawn(thing)}</p>"
    return draw(thing)._repr_html_()


def asset(name: str) -> str:
    """A .css or .js file of this folder."""
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def document(
    markup: str, width: int, height: int, margin: int = 0, scale: float = 1
) -> str:
    """A whole SVG file, on its own light paper so that it reads in any theme."""
    width, height = width + margin + min(margin, 6), height + margin + min(margin, 6)
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" class="drawing" '
        f'width="{round(width * scale)}" height="{round(height * scale)}" '
        f'viewBox="0 0 {width} {height}"><style>{_light_style(markup)}</style>'
        f'<rect width="{width}" height="{height}" rx="{PITCH // 8}" fill="white"/>'
    )
    return f'{svg}<g transform="translate({margin} {margin})">{markup}</g></svg>'


def _light_style(markup: str) -> str:
    """The rules that `markup` uses, with the light colours written in.

    Few readers of SVG know var().
    """
    light_theme = asset("theme.css").partition("}")[0]
    values = dict(re.findall(r"(--[\w-]+): (.+);", light_theme))
    used = {"drawing", *" ".join(re.findall(r'class="(.*?)"', markup)).split()}
    rules = " ".join(
        rule.replace(".drawing ", "")
        for rule in asset("drawing.css").splitlines()
        if rule.startswith(".")
        and used.issuperset(re.findall(r"\.([\w-]+)", rule.partition("{")[0]))
    )
    return re.sub(r"var\((.+?)\)", lambda match: values[match[1]], rules)
