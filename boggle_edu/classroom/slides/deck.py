"""From a deck's Markdown to one web page, which needs no other file."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from functools import cache
from html import escape
from pathlib import Path

import mistune

from boggle_edu.classroom.slides.lesson import Lesson
from boggle_edu.classroom.slides.references import GAME_TAG, Piece, piece_for
from boggle_edu.display.web.assets import asset, web_page
from boggle_edu.display.web.embedding import player_script, widget_script
from boggle_edu.errors import InputError
from boggle_edu.parsing.text import read_file, tidy

HERE = "classroom/slides"
HEADING = re.compile(r"##?\s+(.*)")
NOTES = re.compile("notes?:", re.IGNORECASE)
# A player leaves these to the deck. B is how a clicker blanks the screen.
HOST_KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown PageUp PageDown Space B F"
SLIDE = """
<section{kind}><div class="slide">{heading}
<div class="parts">
<div class="text">{text}</div>
<div class="figure">{figure}</div>
</div>
{answer}</div><aside class="notes">{notes}</aside></section>"""

Line = tuple[int, str, bool]  # its number, its text, and whether it is fenced code


def deck_page(source: Path) -> str:
    """The page for the deck that is written in the file `source`."""
    slides: list[list[Line]] = []
    for number, line, is_code in _lines(tidy(read_file(source))):
        if HEADING.match(line) and not is_code:
            slides.append([])
        if slides:
            slides[-1].append((number, line, is_code))
        elif line:
            raise InputError(f"{source}, line {number}: Begin with a # heading.")
    if not slides:
        raise InputError(f"{source} has no slides. Begin each with a ## heading.")
    lessons = cache(Lesson)
    sections = "".join(_slide(_pieces(each, lessons, source), each) for each in slides)
    body = f'<div class="reveal" data-host-keys="{HOST_KEYS}">'
    body += f'<div class="slides">{sections}</div></div>'
    title = slides[0][0][1].lstrip("# ")
    return web_page(title, _before_slides() + body + _after_slides())


def _lines(text: str) -> Iterator[Line]:
    is_code = False
    for number, line in enumerate(text.split("\n"), start=1):
        is_code ^= line.lstrip().startswith(("```", "~~~"))
        yield number, line.rstrip(), is_code


def _pieces(
    slide: list[Line], lessons: Callable[[str], Lesson], source: Path
) -> Iterator[Piece]:
    """What follows the heading: prose and references in turn, and then the notes."""
    prose, part = "", "text"
    for number, line, is_code in slide[1:]:
        is_reference = line.lstrip().startswith("@") and not is_code
        is_notes = NOTES.match(line) and not is_code
        if is_reference or is_notes:
            yield Piece(**{part: str(mistune.html(prose))})
            prose = ""
        if is_reference:
            try:
                yield piece_for(line, lessons)
            except InputError as error:
                raise InputError(f"{source}, line {number}: {error}") from None
        elif is_notes:
            prose, part = line.partition(":")[2].lstrip() + "\n", "notes"
        else:
            prose += line + "\n"
    yield Piece(**{part: str(mistune.html(prose))})


def _slide(pieces: Iterator[Piece], lines: list[Line]) -> str:
    text, figure, answer, notes = map("".join, zip(*pieces, strict=True))
    return SLIDE.format(
        kind=' class="vote"' if answer else "",
        heading=mistune.html(lines[0][1]),
        text=text,
        figure=figure,
        answer=answer and f'<div class="answer fragment">{answer}</div>',
        notes=notes,
    )


def _before_slides() -> str:
    game_module = asset("classroom/game/board.js", "classroom/game/game.js")
    # Paper gets none of reveal.js's styles, so the slides print as a plain document.
    return (
        f'<style media="screen">{asset(f"{HERE}/vendor/reveal.css")}</style>'
        + player_script()
        + widget_script(GAME_TAG, game_module, asset("classroom/game/game.css"))
        + f"<style>{asset(f'{HERE}/deck.css')}</style>"
    )


def _after_slides() -> str:
    # In a data URL, nothing in a library's text can end its <script>.
    libraries = [asset(f"{HERE}/vendor/{name}.js") for name in ("reveal", "notes")]
    encoded = [b64encode(library.encode()).decode() for library in libraries]
    prefix = "data:text/javascript;charset=utf-8;base64,"
    licences = (f"{HERE}/vendor/LICENSE-{name}.txt" for name in ("reveal", "marked"))
    return (
        f"<pre hidden>{escape(asset(*licences))}</pre>"
        + "".join(f'<script src="{prefix}{each}"></script>' for each in encoded)
        + f"<script type=module>{asset(f'{HERE}/deck.js')}</script>"
    )
