"""What `check` has to say: as text, as a widget and as a web page."""

import linecache
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from html import escape
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Any

from boggle_edu.board import Board
from boggle_edu.checker import forms
from boggle_edu.checker.answers import any_order
from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.mending import Mend
from boggle_edu.checker.replay import opening, unflagged
from boggle_edu.checker.shrinking import is_cell, is_grid
from boggle_edu.checker.trial import Trial
from boggle_edu.display import export
from boggle_edu.display.pictures import draw
from boggle_edu.errors import InputError
from boggle_edu.files import require_free, write_whole
from boggle_edu.graph import Graph
from boggle_edu.runner.values import show_error

if TYPE_CHECKING:
    from boggle_edu.display.player import Player

# A saved notebook keeps only inline styles. These colours read in either theme.
CARD = "border-left:5px solid {};padding:4px 14px;margin:4px 0;line-height:1.5"
CODE = "margin:0;padding:0;background:none;white-space:pre-wrap;overflow-wrap:anywhere"
LINE = "background:#d98a0026;border-radius:6px;padding:1px 10px 6px;margin:6px 0"
BESIDE = """<div style="display:flex;flex-wrap:wrap;align-items:center">
{}<div style="flex:1 1 14em">{}</div></div>"""
# While a hint has the focus, its keys are its own, and Escape hands the focus back.
LIVE = """<div class="boggle-report" data-lm-suppress-shortcuts
  onkeydown="if (event.key === 'Escape') this.closest('.jp-Cell')?.focus()"
  style="color:var(--jp-content-font-color1);font-size:14px">{}</div>"""
PAGE = """<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>{}</title></head>
<body><main style="font-family:system-ui;max-width:70em;margin:auto">{}</main>
</body></html>"""
STOPS = {
    "lines": "it does not finish",
    "time": "it does not finish",
    "memory": "it fills the memory",
    "output": "it never stops printing",
}


class Verdict(Enum):
    """How a check ends: a sign, a colour and the news."""

    PASSED = "✓", "#2e9e5b", "passed"
    NOT_STARTED = "○", "#8a93a3", "not attempted yet"
    WRONG = "✗", "#d9483b", "a wrong answer"
    TOO_COSTLY = (
        "✗",
        "#d98a00",
        "right on small inputs, but too much work on a large one",
    )
    REFUSED = "✗", "#d98a00", "right answers, but the judge would refuse it"
    ELSEWHERE = "✗", "#d98a00", "written for other rules"


@dataclass(frozen=True, repr=False)
class Report:
    """Displays itself, and is true if it `passed`.

    `mistake` names what went wrong, and `line` is where. Either is None if in doubt.
    """

    exercise: Exercise
    verdict: Verdict
    trial: Trial | None = None  # the failure to show
    mistake: str | None = None
    remarks: Sequence[str] = ()
    hints: Sequence[str] = ()
    worked: str = ""
    mend: Mend | None = None
    cases: int = 0

    @classmethod
    def on(
        cls,
        exercise: Exercise,
        verdict: Verdict,
        trial: Trial | None = None,
        mistake: str | None = None,
        *remarks: str,
    ) -> "Report":
        hints = () if verdict is Verdict.PASSED else tuple(exercise.hints)
        worked = exercise.coaching.worked
        return cls(exercise, verdict, trial, mistake, remarks, hints, worked)

    def at(self, mend: Mend | None) -> "Report":
        hints = (*self.hints, mend.edit.advice) if mend else self.hints
        return replace(self, mend=mend, hints=hints)

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.PASSED

    @property
    def line(self) -> int | None:
        """The line where one small edit makes every case pass, in its cell or file."""
        return self.mend.edit.line if self.mend else None

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        lines = [self._headline(), *self._remarks()]
        for label, value in self._facts():
            gap = "\n" if "\n" in value else " "
            lines.append(f"  {label}:{gap}{indent(value, '    ' * (gap != ' '))}")
        return "\n".join(lines)

    def save(self, path: str | Path, *, overwrite: bool = False) -> None:
        """Write the report, its hints and its replay as one .html page."""
        if (path := Path(path)).suffix.lower() != ".html":
            raise InputError(f"The name of {path} must end in .html.")
        require_free(path, overwrite, option="overwrite=True")
        body = self._card(self._help())
        if player := self._replay():
            state = player.get_state(["_setup", "_tables", "step"])
            body += export.embed(str(player._esm), str(player._css), state)
        page = PAGE.format(escape(self._headline()), body)
        write_whole(path, page.encode(errors="replace"))

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """The live report, and a still of it that holds no hint and no solution."""
        import ipywidgets

        from boggle_edu.display.live import mimebundle

        still = self._card()
        parts = [ipywidgets.HTML(LIVE.format(self._card(self._help())))]
        if player := self._replay():
            parts.append(player)
            still += player.still() if self.verdict is Verdict.WRONG else ""
        return mimebundle(self, ipywidgets.VBox(parts), still)

    def _replay(self) -> "Player | None":
        from boggle_edu.display.player import Player

        trial, is_wrong = self.trial, self.verdict is Verdict.WRONG
        if not (is_wrong or self.verdict is Verdict.NOT_STARTED):
            return None
        if not trial or trial.earlier or not trial.outcome.work or not trial.recording:
            return None
        if not is_wrong:  # In a bug hunt, finding the step is the exercise.
            return Player(unflagged(trial.recording))
        recording, step, line = opening(trial, trial.recording, self.mend)
        player = Player(recording, step=step)
        player._setup = player._setup | {"line": line}
        return player

    def _headline(self) -> str:
        news = self.verdict.value[2]
        if self.passed:
            news = (
                "passed its one case"
                if self.cases == 1
                else f"passed all {self.cases} cases"
            )
        elif self.trial and self.verdict is Verdict.NOT_STARTED:
            news = "the bug is still in it"
        elif self.trial and self.verdict is Verdict.WRONG:
            if self.trial.is_endless:
                news = STOPS[self.trial.outcome.limit or "lines"]
            elif self.trial.complaint:
                news = "an answer in the wrong form"
            elif not self.trial.answered:
                news = "an error"
        name = f" ({self.mistake})" if self.mistake else ""
        return f"{self.exercise.name}: {news}{name}."

    def _remarks(self) -> list[str]:
        remarks = list(self.remarks)
        if self.verdict is Verdict.NOT_STARTED:
            clue = "Here is an input that shows it. " if self.trial else ""
            remarks.append(f"{clue}Edit the code and run it again when you are ready.")
        if self.trial and self.trial.outcome.limit == "lines":
            stop = f"It was stopped after running {self.exercise.budget:,} lines."
            cost = self.verdict is Verdict.TOO_COSTLY and self.exercise.coaching.cost
            remarks.append(f"{stop} What is asked: {cost}" if cost else stop)
        if self.mend:
            change = "small change" if self.mend.edit.span else "more line"
            remarks.append(f"With one {change}, it would pass every case.")
        return remarks

    def _facts(self) -> list[tuple[str, str]]:
        """The line, the failing input and what came of it, as labels and values."""
        if not (trial := self.trial):
            return []
        form, outcome = self.exercise.form, trial.outcome
        facts = [_line_fact("Look at", self.mend.place)] if self.mend else []
        if trial.earlier:
            facts.append(("Earlier call", form.written(trial.earlier)))
        facts.append(("Input", form.written(trial.case)))
        if self.verdict is not Verdict.TOO_COSTLY:
            facts.append((self._wanted(), form.shown(trial.runs.expected(trial.case))))
            if trial.answered:
                facts.append(("Got", trial.shown))
            elif (error := outcome.error) is not None:
                facts.append(("Raised", f"{type(error).__name__}: {show_error(error)}"))
            if outcome.place and not (self.mend and self.mend.place == outcome.place):
                label = "Exited at" if outcome.exited else "At"
                label = "Stopped at" if outcome.stopped else label
                facts.append(_line_fact(label, outcome.place))
            if outcome.printed:
                facts.append(("Printed", "\n".join(outcome.printed.splitlines()[:8])))
        return [(label, _cut(value)) for label, value in facts]

    def _wanted(self) -> str:
        form = self.exercise.form
        if self.exercise.accept:
            return "One right answer"
        if isinstance(form, forms.Session):
            return "Expected answers"
        if isinstance(form, forms.InPlace):
            return "Expected afterwards"
        is_unordered = self.exercise.key in (any_order, sorted, set)
        return "Expected, in any order" if is_unordered else "Expected"

    def _card(self, then: str = "") -> str:
        sign, colour, _ = self.verdict.value
        lines = [f"<strong>{sign} {escape(self._headline())}</strong>"]
        lines += map(_prose, self._remarks())
        html = "".join(f"<div>{line}</div>" for line in lines)
        if self.trial:
            facts = [_fact(*fact) for fact in self._facts()]
            html += f"<div style='{LINE}'>{facts.pop(0)}</div>" if self.mend else ""
            html += BESIDE.format(_picture(self.trial.case), "".join(facts))
        return f'<div style="{CARD.format(colour)}">{html}{then}</div>'

    def _help(self) -> str:
        """Each hint folded inside the one before, and the solution folded apart."""
        html = ""
        for number, hint in reversed(list(enumerate(self.hints, start=1))):
            html = _folded(f"Hint {number} of {len(self.hints)}", _prose(hint), html)
        if source := self.worked.strip():
            html += _folded("Show a worked solution", _code(source))
        return html and f'<div style="margin-top:8px">{html}</div>'


def _line_fact(label: str, place: tuple[str, int]) -> tuple[str, str]:
    return f"{label} line {place[1]}", linecache.getline(*place).strip()


def _picture(case: forms.Case) -> str:
    """The first argument drawn, if it is a small grid or graph."""
    first: Any = next(iter(case.values()), None)
    try:
        if is_grid(first) and len(first) * len(first[0]) <= 36:
            board = Board([list(map(str, row)) for row in first])
            cells = [each for each in case.values() if is_cell(each) and each in board]
            picture = draw(board, marked=cells, coordinates=True)
        elif isinstance(first, dict | Graph) and 0 < len(first) <= 12:
            graph = first if isinstance(first, Graph) else Graph(first)
            if len(graph) > len(first):  # Its lists hold something other than its keys.
                return ""
            picture = draw(graph)
        else:
            return ""
    except InputError:  # It is a table of something else, such as prices.
        return ""
    return f'<div style="margin:8px 18px 4px 0">{picture._repr_html_()}</div>'


def _cut(text: str, length: int = 600) -> str:
    text = text.encode(errors="backslashreplace").decode()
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
