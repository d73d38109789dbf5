"""A question as HTML with no script: for a stored notebook, a slide or a paper."""

import re
from html import escape
from string import ascii_uppercase

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from boggle_edu.course.questions.question import Question
from boggle_edu.display.structures import draw

LABELS = {"idea": "The idea", "trace": "Trace it", "cost": "The cost"}


def label(question: Question) -> str:
    return LABELS.get(question.kind, f"From lesson {question.recalls}")


def inline(text: str) -> str:
    """`text` as HTML, with what stands between backticks as code."""
    return re.sub("`(.+?)`", r"<code>\1</code>", escape(text, quote=False))


def problem_html(question: Question, *, coloured: bool = False) -> str:
    """What is asked, with its code and its picture. quiz.css gives the colours."""
    given = ""
    if question.code:
        code = escape(question.code, quote=False)
        if coloured:
            code = highlight(question.code, PythonLexer(), HtmlFormatter(nowrap=True))
        given += f'<pre tabindex="0">{code.rstrip()}</pre>'
    if question.subject is not None:
        given += draw(question.subject)._repr_html_()
    return f'<p>{inline(question.text)}</p><div class="quiz-given">{given}</div>'


def question_html(question: Question) -> str:
    """The problem and its lettered choices, with no sign of which is right."""
    items = "".join(f"<li>{inline(choice.text)}</li>" for choice in question.choices)
    choices = f'<ol type="A" style="list-style-type:upper-alpha">{items}</ol>'
    return problem_html(question) + choices


def answer_html(question: Question) -> str:
    """The right choice with its reply, and then each wrong one with its own."""
    letters = dict(zip(question.choices, ascii_uppercase, strict=False))
    right, *wrong = (
        f"<strong>{letters[choice]}. {inline(choice.text)}</strong> "
        f"— {inline(choice.reply)}"
        for choice in [question.right, *sorted(question.wrong, key=letters.__getitem__)]
    )
    return f"<p>✓ {right}</p>" + "".join(f"<p>✗ {each}</p>" for each in wrong)
