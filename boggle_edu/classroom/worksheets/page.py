"""Worksheets as one web page to print: the pupils' sheets, then the answer keys."""

import math
from html import escape

from boggle_edu.board import Board
from boggle_edu.classroom.paths import first_path
from boggle_edu.classroom.worksheets.boards import (
    WORDS_PER_FAMILY,
    Worksheet,
    letters_of,
)
from boggle_edu.display.web.assets import asset, web_page
from boggle_edu.parsing.text import fold

ANSWER_COLUMNS = 4  # of lines to write on


def printable_page(sheets: list[Worksheet]) -> str:
    """A self-contained page that prints on A4 or Letter."""
    labels = [f"Board {number}" for number in range(1, len(sheets) + 1)]
    pages = [*map(_pupil_page, sheets, labels), *map(_key_page, sheets, labels)]
    return web_page("Word hunt", "".join(pages), asset("classroom/worksheets/page.css"))


def as_text(sheets: list[Worksheet]) -> str:
    """The boards and their answers, for a look in a terminal."""
    lines = []
    for sheet in sheets:
        lines += [*map(" ".join, sheet.board.rows), "", " ".join(sheet.words), ""]
    return "\n".join([*lines, f"To print, add: --seed {sheets[0].seed} -o sheet.html"])


def _pupil_page(sheet: Worksheet, label: str) -> str:
    tasks = []
    if sheet.families:
        tasks.append("Find three words for each ending.")
    if sheet.spelling:
        tasks.append("Find each word, then write it.")
    if any(letters_of(word) != fold(word) for word in sheet.spelling):
        tasks.append("Skip spaces and punctuation.")
    blanks = '<div class="line"></div>' * WORDS_PER_FAMILY
    boxes = [
        f'<div class="family"><h2>-{ending}</h2>{blanks}</div>'
        for ending in sheet.families
    ] + [
        f'<div class="word"><h2>{escape(word)}</h2><div class="line"></div></div>'
        for word in sheet.spelling
    ]
    columns = min(len(boxes), ANSWER_COLUMNS)
    lines = WORDS_PER_FAMILY * len(sheet.families) + len(sheet.spelling)
    spacing = "roomy" if lines <= WORDS_PER_FAMILY * columns else "tight"
    rows = ("".join(f"<td>{escape(t)}</td>" for t in row) for row in sheet.board.rows)
    return f"""
<section class="pupil {spacing}" style="--side: {sheet.board.width}">
<header><h1>Word hunt</h1><span class="name">Name</span><span>{label}</span></header>
<p><b>{" ".join(tasks)}</b><br>
Join letters that touch, even at a corner. Use a square only once in a word.</p>
<table aria-label="The board">{"".join(f"<tr>{row}</tr>" for row in rows)}</table>
<div class="answers" style="--columns: {columns}">{"".join(boxes)}</div>
</section>"""


def _key_page(sheet: Worksheet, label: str) -> str:
    columns = max(3, math.ceil(math.sqrt(len(sheet.words))))
    figures = "".join(
        f"<figure>{_path_picture(sheet.board, word)}"
        f"<figcaption>{escape(word)}</figcaption></figure>"
        for word in sheet.words
    )
    others = " Pupils may find other words with these endings." * bool(sheet.families)
    return f"""
<section class="key">
<header><h1>Answer key</h1><span>{label}, seed {sheet.seed}</span></header>
<p>Each word starts at the ring.{others}</p>
<div class="paths" style="--columns: {columns}">{figures}</div>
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
