"""What each `@` line of a deck's source puts on its slide."""

import inspect
import re
import shlex
from collections.abc import Callable
from html import escape
from itertools import takewhile
from textwrap import dedent
from typing import NamedTuple

import mistune
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from boggle_edu.classroom.game.widget import Game
from boggle_edu.classroom.slides.lesson import Lesson
from boggle_edu.course.questions.bank import questions_for
from boggle_edu.course.questions.markup import answer_html, question_html
from boggle_edu.display.animation import Animation, Race
from boggle_edu.display.player import Player
from boggle_edu.display.structures import as_html
from boggle_edu.display.web.embedding import player_element, widget_element
from boggle_edu.errors import InputError
from boggle_edu.steps import Skip

GAME_TAG = "boggle-game"
WIDEST = 60  # A longer line loses its comment, or all the code would have to shrink.


class Piece(NamedTuple):
    """HTML for each part of a slide."""

    text: str = ""
    figure: str = ""
    answer: str = ""  # hidden until the room has voted
    notes: str = ""


def text(lesson: Lesson, words: str) -> Piece:
    return Piece(text=str(mistune.html(lesson.passage(words))))


def code(lesson: Lesson, words: str, *, part: str = "", mark: str = "") -> Piece:
    """The block that starts at `words`, or a `part` of it, with a line marked."""
    lines = _block(lesson.source(words).splitlines(), words)
    lines = _block(lines, part) if part else lines
    marked = [_line_with(mark, lines) + 1] if mark else []
    lines = dedent("\n".join(lines)).splitlines()
    lines = [line.split("  # ")[0] if len(line) > WIDEST else line for line in lines]
    formatter = HtmlFormatter(hl_lines=marked)
    return Piece(figure=highlight("\n".join(lines), PythonLexer(), formatter))


def show(
    lesson: Lesson,
    words: str,
    *,
    before: int = 0,
    after: int = 0,
    panels: str = "",
    columns: int = 0,
) -> Piece:
    """What a cell shows. A clicker goes through the moves round a player's pause."""
    printed, value = lesson.result(words)
    if isinstance(value, Player):
        animation = _with_panels(value.animation, panels) if panels else value.animation
        return Piece(figure=_player(animation, before, after, columns))
    if before or after or panels or columns:
        raise InputError("That cell shows no player, so it takes no options.")
    if isinstance(value, Game):
        game = widget_element(GAME_TAG, {"_round": value._round, "_spare": []})
        board = as_html(value._board)
        return Piece(figure=f'<div class="live">{game}</div>{_still(board)}')
    if hasattr(value, "_repr_html_"):
        return Piece(figure=value._repr_html_())
    output = printed + ("" if value is None else repr(value))
    if not output:
        raise InputError("That cell shows nothing. For its code, use @code.")
    return Piece(text=f"<pre>{escape(output)}</pre>")


def predict(lesson: Lesson, words: str) -> Piece:
    box = re.sub("(?m)^> ?", "", lesson.passage(words, start="> **Predict.**"))
    question, answer, _ = re.split("(?s)<details>.*</summary>|</details>", box)
    question = question.removeprefix("**Predict.** ")
    return Piece(text=str(mistune.html(question)), answer=str(mistune.html(answer)))


def quiz(lesson: Lesson, name: str) -> Piece:
    """A question of the lesson's quiz. The notes reply to each wrong choice."""
    questions = {question.name: question for question in questions_for(lesson.number)}
    if name not in questions:
        raise InputError(f"That quiz's questions are {', '.join(questions)}.")
    right, end, wrong = answer_html(questions[name]).partition("</p>")
    return Piece(text=question_html(questions[name]), answer=right + end, notes=wrong)


KINDS: dict[str, Callable[..., Piece]] = {
    f"@{kind.__name__}": kind for kind in (text, code, show, predict, quiz)
}


def piece_for(line: str, lessons: Callable[[str], Lesson]) -> Piece:
    """Follow a line such as `@show 03 "watch(first_try" before=4`."""
    try:
        kind, number, words, *rest = shlex.split(re.sub("[“”]", '"', line))
    except ValueError:
        raise InputError('Write a reference like @show 03 "some words".') from None
    if kind not in KINDS:
        raise InputError(f"There is no {kind}. Choose from {', '.join(KINDS)}.")
    defaults = inspect.getfullargspec(KINDS[kind]).kwonlydefaults or {}
    options: dict[str, int | str] = {}
    for name, _, value in (option.partition("=") for option in rest):
        if name not in defaults:
            raise InputError(f"{kind} has no option {name}. Put words in quotes.")
        is_number = isinstance(defaults[name], int)
        if is_number and not value.isdecimal():
            raise InputError(f"{name} must be a whole number, as in {name}=5.")
        options[name] = int(value) if is_number else value
    return KINDS[kind](lessons(number), words, **options)


def _line_with(words: str, lines: list[str]) -> int:
    for index, line in enumerate(lines):
        if words in line:
            return index
    raise InputError(f'That code has no line with "{words}".')


def _block(lines: list[str], words: str) -> list[str]:
    """The first line that has `words`, and the lines that are indented under it."""
    first, *rest = lines[_line_with(words, lines) :]
    deeper = " " * (len(first) - len(first.lstrip()) + 1)
    return [first, *takewhile(lambda line: not line or line.startswith(deeper), rest)]


def _with_panels(animation: Animation, panels: str) -> Animation:
    searches = Race({each.title: each.timeline.recording for each in animation.tracks})
    names, step = panels.replace(",", " ").split(), animation.step
    return Animation(searches, panels=names, predict=animation.predict, step=step)


def _player(animation: Animation, before: int, after: int, columns: int) -> str:
    """Each click is an empty fragment, so reveal.js counts them as it does answers."""
    pause = animation.step
    moves = [n for n, step in enumerate(animation.steps) if not isinstance(step, Skip)]
    earlier = [n for n in reversed(moves) if n < pause][:before]
    later = [n for n in moves if n > pause][:after]
    stops = [*reversed(earlier), pause, *later]
    first, *others = stops
    player = player_element(animation.state() | {"step": first}, fill=True)
    clicks = "".join(f'<i class="fragment" data-stop="{n}"></i>' for n in others)
    style = f' style="--deck-columns: {columns}"' if columns else ""
    live = f'<div class="live" data-stop="{first}"{style}>{player}{clicks}</div>'
    return live + _still(animation.still())


def _still(html: str) -> str:
    return f'<div class="still">{html}</div>'
