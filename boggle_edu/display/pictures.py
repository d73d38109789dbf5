"""Still pictures of boards and tries, as SVG that any front end shows."""

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from importlib.resources import files
from itertools import islice, pairwise

from boggle_edu.board import Board, Cell
from boggle_edu.display.shapes import (
    MAX_DRAWN_CELLS,
    PITCH,
    Spot,
    board_spots,
    extent,
    link,
    shape,
    trie_spots,
)
from boggle_edu.trie import Trie
from boggle_edu.validation import require_board

SMALL_TRIE = 12  # words: a trie with more is shown a branch at a time
DEEPEST_SMALL_TRIE = 12


@dataclass(frozen=True, repr=False)
class Picture:
    """An SVG drawing and its text equivalent. It displays itself."""

    svg: str
    text: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        # An untrusted notebook hides inline SVG, but shows it inside an <img>.
        source = "data:image/svg+xml;base64," + b64encode(self.svg.encode()).decode()
        return f'<img alt="{escape(self.text)}" src="{source}" style="max-width:100%">'


def draw(
    board: Board,
    path: Iterable[Cell] = (),
    *,
    marked: Iterable[Cell] = (),
    coordinates: bool = False,
) -> Picture:
    """A picture of `board`, with `path` numbered and the `marked` cells picked out."""
    require_board(board)
    path, marked = list(path), sorted(marked)
    text = describe(board)
    if path:
        text += f" The path {path} spells {board.spell(path)}."
    if marked:
        text += f" Marked: {', '.join(f'{board[cell]} at {cell}' for cell in marked)}."
    return Picture(board_svg(board, path, marked=marked, coordinates=coordinates), text)


def describe(board: Board) -> str:
    rows = " / ".join(" ".join(row) for row in board.rows)
    return f"A {board.height}×{board.width} board: {rows}."


def board_svg(
    board: Board,
    path: Iterable[Cell] = (),
    *,
    marked: Iterable[Cell] = (),
    coordinates: bool = False,
) -> str:
    spots = dict(zip(board, board_spots(board), strict=True))
    parts = [shape("tile", spot) for spot in spots.values()]
    parts += [shape("tile", spots[cell], "good") for cell in marked]
    parts.append(path_markup([spots[cell] for cell in path], "path"))
    margin = 40 if coordinates else 6
    if coordinates:
        label = '<text class="axis" x="{}" y="{}">{}</text>'
        for row in range(board.height):
            parts.append(label.format(-14, spots[row, 0]["y"] + 8, row))
        for column in range(board.width):
            parts.append(label.format(spots[0, column]["x"], -8, column))
    scale = max(0.3, min(0.62, 6 / max(board.height, board.width)))
    return document("".join(parts), *extent(spots.values()), margin, scale)


def path_markup(
    path: Sequence[Spot], tone: str, focus: Spot | None = None, focus_tone: str = ""
) -> str:
    """Numbered, joined tiles, and the `focus` tile that is being entered or tried."""
    parts = [link(start, end, tone) for start, end in pairwise(path)]
    if path and focus:
        parts.append(link(path[-1], focus, focus_tone))
    parts += [shape("tile", spot, tone) for spot in path]
    if focus:
        parts.append(shape("tile", focus, focus_tone))
    parts += [shape("number", spot, tone, n) for n, spot in enumerate(path, start=1)]
    return "".join(parts)


def trie_markup(
    spots: Mapping[str, Spot], words: Iterable[str], tones: Mapping[str, str]
) -> str:
    """A node at each of `spots`, with a ring round those that are `words`."""
    parts = [
        link(spots[prefix[:-1]], spot, tones.get(prefix, ""))
        for prefix, spot in spots.items()
        if prefix
    ]
    parts += [shape("node", spots[prefix], tones.get(prefix, "")) for prefix in spots]
    parts += [shape("ring", spots[word]) for word in words]
    return "".join(parts)


def is_small(trie: Trie) -> bool:
    return len(trie) <= SMALL_TRIE and all(len(w) <= DEEPEST_SMALL_TRIE for w in trie)


def prefixes_of(words: Iterable[str]) -> set[str]:
    return {""} | {word[: end + 1] for word in words for end in range(len(word))}


def board_html(board: Board) -> str:
    if len(board) > MAX_DRAWN_CELLS:
        return f"<p>A {board.height}×{board.width} board, too large to draw.</p>"
    return draw(board)._repr_html_()


def trie_html(trie: Trie) -> str:
    """The whole of a small trie, or the corner where a large one begins."""
    shown = [word[:DEEPEST_SMALL_TRIE] for word in islice(trie, SMALL_TRIE)]
    spots = trie_spots(prefixes_of(shown))
    markup = trie_markup(spots, [word for word in shown if word in trie], {})
    svg = document(markup, *extent(spots.values()), margin=6, scale=0.55)
    text = f"A trie with a ring round each word: {', '.join(shown) or 'none yet'}."
    html = Picture(svg, text)._repr_html_()
    if not is_small(trie):
        html += f"<p>The first branches of a trie of {len(trie):,} words.</p>"
    return html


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
        f'viewBox="0 0 {width} {height}"><style>{_light_style()}</style>'
        f'<rect width="{width}" height="{height}" rx="{PITCH // 8}" fill="white"/>'
    )
    return f'{svg}<g transform="translate({margin} {margin})">{markup}</g></svg>'


def _light_style() -> str:
    """drawing.css with the light colours written in: few SVG readers know var()."""
    light_theme = asset("theme.css").partition("}")[0]
    values = dict(re.findall(r"(--[\w-]+): (.+);", light_theme))
    rules = asset("drawing.css").partition("*/")[2]
    rules = re.sub(r"var\((.+?)\)", lambda match: values[match[1]], rules)
    return " ".join(rules.replace(".drawing ", "").split())
