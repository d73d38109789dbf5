"""Worksheets as one web page to print: the pupils' sheets, then the answer keys."""

import math
from html import escape

from boggle_edu.board import Board
from boggle_edu.classroom.paths import first_path
from boggle_edu.classroom.worksheets.boards import WORDS_PER_FAMILY, Hunt, Worksheet
from boggle_edu.display.web.assets import asset, web_page
from boggle_edu.parsing.spelling import letters_of
from boggle_edu.parsing.text import fold

BOARDS_PER_PAGE = 2
# In millimetres: the height under the instructions, a board's side, and a line's height
ROOM, LARGE_BOARD, SMALL_BOARD, HALF_BOARD, ROOMY_LINE = 212, 132, 104, 87, 16


def printable_page(sheets: list[Worksheet]) -> str:
    """A self-contained page that prints on A4 or Letter."""
    pupils, keys = [], []
    for number, sheet in enumerate(sheets, start=1):
        for start in range(0, len(sheet.hunts), BOARDS_PER_PAGE):
            hunts, label = (
                sheet.hunts[start : start + BOARDS_PER_PAGE],
                f"Sheet {number}",
            )
            if len(sheet.hunts) > BOARDS_PER_PAGE:
                label += f", page {start // BOARDS_PER_PAGE + 1}"
            pupils.append(_pupil_page(hunts, label))
            keys.append(_key_page(hunts, f"{label}, seed {sheet.seed}"))
    style = asset("classroom/worksheets/page.css")
    return web_page("Word hunt", "".join(pupils + keys), style)


def as_text(sheets: list[Worksheet]) -> str:
    """The boards and their answers, for a look in a terminal."""
    lines = []
    for hunt in (hunt for sheet in sheets for hunt in sheet.hunts):
        lines += [*map(" ".join, hunt.board.rows), "", " ".join(hunt.words), ""]
    return "\n".join([*lines, f"To print, add: --seed {sheets[0].seed} -o sheet.html"])


def _pupil_page(hunts: list[Hunt], label: str) -> str:
    tasks, spelling = [], [word for hunt in hunts for word in hunt.spelling]
    if any(hunt.families for hunt in hunts):
        tasks.append("Find three words for each ending.")
    if spelling:
        where = " on the board above it" * (len(hunts) > 1)
        tasks.append(f"Find each word{where}, then write it.")
    if any(letters_of(word) != fold(word) for word in spelling):
        tasks.append("Skip spaces and punctuation.")
    columns = "".join(_board_and_lines(hunt, len(hunts) == 1) for hunt in hunts)
    return f"""
<section class="pupil">
<header><h1>Word hunt</h1><span class="name">Name</span><span>{label}</span></header>
<p><b>{" ".join(tasks)}</b><br>
Join letters that touch, even at a corner. Use a square only once in a word.</p>
<div class="hunts">{columns}</div>
</section>"""


def _board_and_lines(hunt: Hunt, is_alone: bool) -> str:
    """The board, and under it a line for each answer, as tall as the room allows."""
    words_across = 2 if is_alone and len(hunt.spelling) > 1 else 1
    families_across = min(len(hunt.families), 4 if is_alone else 2) or 1
    lines = math.ceil(len(hunt.families) / families_across) * (WORDS_PER_FAMILY + 1)
    lines += math.ceil(len(hunt.spelling) / words_across)
    is_roomy = LARGE_BOARD + lines * ROOMY_LINE <= ROOM
    side = (LARGE_BOARD if is_roomy else SMALL_BOARD) if is_alone else HALF_BOARD
    line = min((ROOM - side) / lines, ROOMY_LINE)
    blank = '<div class="line"></div>'
    families = "".join(
        f'<div class="family"><h2>-{ending}</h2>{blank * WORDS_PER_FAMILY}</div>'
        for ending in hunt.families
    )
    words = "".join(
        f'<div class="word"><h2>{escape(word)}</h2>{blank}</div>'
        for word in hunt.spelling
    )
    rows = ("".join(f"<td>{escape(t)}</td>" for t in row) for row in hunt.board.rows)
    sizes = f"--board: {side}mm; --side: {hunt.board.width}; --line: {line:.1f}mm"
    return f"""
<div class="hunt" style="{sizes}">
<table aria-label="The board">{"".join(f"<tr>{row}</tr>" for row in rows)}</table>
<div class="families" style="--columns: {families_across}">{families}</div>
<div class="words" style="--columns: {words_across}">{words}</div>
</div>"""


def _key_page(hunts: list[Hunt], label: str) -> str:
    figures = [
        f'<figure style="--length: {len(word)}">{_path_picture(hunt.board, word)}'
        f"<figcaption>{escape(word)}</figcaption></figure>"
        for hunt in hunts
        for word in hunt.words
    ]
    columns = max(3, round(math.sqrt(len(figures))))
    rows = max(columns, math.ceil(len(figures) / columns))
    has_families = any(hunt.families for hunt in hunts)
    others = " Pupils may find other words with these endings." * has_families
    return f"""
<section class="key">
<header><h1>Answer key</h1><span>{label}</span></header>
<p>Each word starts at the ring.{others}</p>
<div class="paths" style="--columns: {columns}; --rows: {rows}">{"".join(figures)}</div>
</section>"""


def _path_picture(board: Board, word: str) -> str:
    """A small board with one path of `word`, in greys that survive a photocopier."""
    path = first_path(board, letters_of(word))
    points = " ".join(f"{10 * column},{10 * row}" for row, column in path)
    letters = "".join(
        f'<text x="{10 * column}" y="{10 * row + 2}"'
        f' class="{"on" if (row, column) in path else "off"}">'
        f"{escape(board[row, column])}</text>"
        for row, column in board
    )
    route = "; ".join(f"row {row + 1}, column {column + 1}" for row, column in path)
    size = 10 * board.width
    return (
        f'<svg viewBox="-5.5 -5.5 {size + 1} {size + 1}" role="img"'
        f' aria-label="{escape(word)}: {route}">'
        f'<rect x="-5" y="-5" width="{size}" height="{size}"/>'
        f'<polyline points="{points}"/>'
        f'<circle cx="{10 * path[0][1]}" cy="{10 * path[0][0]}" r="4.2"/>'
        f"{letters}</svg>"
    )
