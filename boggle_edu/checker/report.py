"""What `check` has to say, as text, as HTML and as a widget."""

import linecache
import re
from dataclasses import dataclass
from enum import Enum
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

from boggle_edu.board import Board
from boggle_edu.checker import calling
from boggle_edu.checker.advice import advice_on
from boggle_edu.checker.calling import Case
from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.pinpoint import pinpoint, unflagged
from boggle_edu.checker.trial import Trial
from boggle_edu.course.mistakes import MISTAKES
from boggle_edu.display.pictures import draw

if TYPE_CHECKING:
    from boggle_edu.display.player import Player

MAX_SHOWN = 400  # characters of any one value
# A saved notebook keeps only inline styles. These colours read in either theme.
CARD = "border-left:5px solid {};padding:4px 14px;margin:4px 0;line-height:1.5"
CODE = "margin:0;padding:0;background:none;white-space:pre-wrap;overflow-wrap:anywhere"
BESIDE = """<div style="display:flex;flex-wrap:wrap;align-items:center">
{}<div>{}</div></div>"""
# While a hint has the focus, its keys are its own, and Escape hands the focus back.
LIVE = """<div class="boggle-report" data-lm-suppress-shortcuts
  onkeydown="if (event.key === 'Escape') this.closest('.jp-Cell')?.focus()"
  style="color:var(--jp-content-font-color1);font-size:14px">{}</div>"""


class Verdict(Enum):
    """How a check ends: a sign and a colour."""

    PASSED = "✓", "#2e9e5b"
    NOT_STARTED = "○", "#8a93a3"
    WRONG = "✗", "#d9483b"
    TOO_COSTLY = "✗", "#d98a00"


@dataclass(frozen=True, repr=False)
class Report:
    """Displays itself. `passed` is the result, and `mistake` names what went wrong."""

    exercise: Exercise
    verdict: Verdict
    trial: Trial | None = None  # the failure to show
    mistake: str | None = None
    detail: str = ""
    cases: int = 0
    note: str = ""

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.PASSED

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        facts = [
            f"  {label}: {value}".replace("\n", "\n    ")
            for label, value in self._facts()
        ]
        return "\n".join([self._headline(), *self._remarks(), *facts])

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The live report, and a still of it that holds no hint and no solution."""
        import ipywidgets

        still = {"text/plain": repr(self), "text/html": self._card()}
        parts = [
            ipywidgets.HTML(LIVE.format(html)) for html in (self._card(), self._help())
        ]
        if player := self._replay():
            parts.insert(1, player)
            if self.verdict is Verdict.WRONG:
                still["text/html"] += player.still()
        return dict(ipywidgets.VBox(parts)._repr_mimebundle_(**options)) | still

    def _replay(self) -> "Player | None":
        from boggle_edu.display.player import Player

        if not self.trial or self.trial.earlier or self.verdict is Verdict.TOO_COSTLY:
            return None
        if not (recording := self.trial.recording):
            return None
        if self.verdict is Verdict.WRONG:
            recording, step = pinpoint(self.trial, recording)
        else:  # In a bug hunt, finding the step is the exercise.
            recording, step = unflagged(recording), 0
        return Player(recording, step=step, panels=["board", "code"])

    def _headline(self) -> str:
        if self.passed:
            news = f"passed all {self.cases} cases"
        elif self.verdict is Verdict.NOT_STARTED:
            news = "the bug is still in it" if self.trial else "not attempted yet"
        elif self.verdict is Verdict.TOO_COSTLY:
            news = "right on small inputs, but too much work on a large one"
        elif self.trial and self.trial.is_endless:
            news = "it does not finish"
        elif self.trial and self.trial.answered:
            news = "a wrong answer"
        else:
            news = "an error"
        name = f" ({self.mistake})" if self.mistake else ""
        return f"{self.exercise.name}: {news}{name}."

    def _remarks(self) -> list[str]:
        if self.verdict is Verdict.NOT_STARTED:
            clue = "Here is an input that shows it. " if self.trial else ""
            return [f"{clue}Edit the cell and run it again when you are ready."]
        remarks = list(advice_on(self.trial.outcome.error)) if self.trial else []
        if self.mistake:
            words = MISTAKES.get(self.mistake, MISTAKES["too-slow"])
            remarks.append(f"{words} {self.detail}".strip())
        if self.verdict is Verdict.TOO_COSTLY:
            stop = f"It was stopped after running {self.exercise.budget:,} lines."
            remarks.append(f"{stop} What is asked: {self.exercise.cost}")
        return [*remarks, self.note] if self.note else remarks

    def _facts(self) -> list[tuple[str, str]]:
        """The failing input and what came of it, as labels and values."""
        if not (trial := self.trial):
            return []
        facts = [("Earlier call", _arguments(trial.earlier))] if trial.earlier else []
        facts.append(("Input", _arguments(trial.case)))
        if self.verdict is Verdict.TOO_COSTLY:
            return [(label, _cut(value)) for label, value in facts]
        facts.append((f"Expected{self._form()}", self._show(trial.expected)))
        if trial.answered:
            got = None if trial.outcome.result is None else trial.got  # not as False
            facts.append(("Got", self._show(got)))
        elif error := trial.outcome.error:
            facts.append(("Raised", f"{type(error).__name__}: {error}"))
        place = trial.outcome.place
        if place and Path(place[0]).parent != Path(__file__).parent:
            label = "Stopped at" if trial.outcome.stopped else "At"
            facts.append(
                (f"{label} line {place[1]}", linecache.getline(*place).strip())
            )
        if trial.printed:
            facts.append(("Printed", "\n".join(trial.printed.splitlines()[:8])))
        return [(label, _cut(value)) for label, value in facts]

    def _show(self, answer: Any) -> str:
        """A program's answer as it is printed, and any other as Python writes it."""
        if self.exercise.call is calling.call_main:
            return "\n".join(line or "(blank line)" for line in answer) or "(nothing)"
        return calling.written(answer)

    def _form(self) -> str:
        """What a list stands for, where the solution does not return one."""
        if self.exercise.call is calling.call_methods:
            return ", one answer a question"
        return ", in any order" if self.exercise.tidy is calling.any_order else ""

    def _card(self) -> str:
        sign, colour = self.verdict.value
        lines = [f"<strong>{sign} {escape(self._headline())}</strong>"]
        lines += map(_prose, self._remarks())
        html = "".join(f"<div>{line}</div>" for line in lines)
        if self.trial:
            facts = "".join(_fact(*fact) for fact in self._facts())
            html += BESIDE.format(_picture(self.trial.case), facts)
        return f'<div style="{CARD.format(colour)}">{html}</div>'

    def _help(self) -> str:
        """Each hint folded inside the one before, and the solution folded apart."""
        hints = [] if self.passed else list(enumerate(self.exercise.hints, start=1))
        html = ""
        for number, hint in reversed(hints):
            html = _folded(f"Hint {number} of {len(hints)}", _prose(hint), html)
        if source := self.exercise.solution.strip():
            html += _folded("Show a worked solution", _code(source))
        return f'<div style="{CARD.format("transparent")}">{html}</div>'


def _arguments(case: Case) -> str:
    if "grids" in case:
        return calling.judge_input(case).rstrip()
    if "calls" in case:
        return "; ".join(f"{method}({text!r})" for method, text in case["calls"])
    return "\n".join(
        f"{name} = {_cut(repr(value), 180)}"
        for name, value in calling.fresh(case).items()
    )


def _picture(case: Case) -> str:
    if "grid" not in case or len(case["grid"]) * len(case["grid"][0]) > 36:
        return ""
    board = Board(case["grid"])
    cells = [
        value for value in case.values() if isinstance(value, tuple) and value in board
    ]
    picture = draw(board, marked=cells, coordinates=True)._repr_html_()
    return f'<div style="margin:8px 18px 4px 0">{picture}</div>'


def _cut(text: str, length: int = MAX_SHOWN) -> str:
    return text if len(text) <= length else f"{text[:length]} …"


def _code(text: str) -> str:
    return f'<pre style="{CODE};line-height:1.4">{escape(text)}</pre>'


def _fact(label: str, value: str) -> str:
    return f'<div style="margin-top:6px"><small>{label}</small>{_code(value)}</div>'


def _prose(text: str) -> str:
    return re.sub(r"`(.+?)`", r"<code>\1</code>", escape(text))


def _folded(title: str, body: str, then: str = "") -> str:
    summary = f'<summary style="cursor:pointer;padding:3px 0">{title}</summary>'
    body = f'<div style="margin:2px 0 6px 16px">{body}</div>'
    return f"<details>{summary}{body}{then}</details>"
