"""What `check` has to say, and the ways to have it: as text, a widget or a page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from textwrap import indent
from typing import Any

from boggle_edu.checker import card
from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.facts import (
    Fact,
    call_fact,
    input_facts,
    line_fact,
    outcome_facts,
)
from boggle_edu.checker.fixes.edits import Edit
from boggle_edu.checker.replay import opening
from boggle_edu.checker.trial import Trial
from boggle_edu.checker.wrong_call import RecordedCall
from boggle_edu.display.animation import Animation
from boggle_edu.display.files import require_free, write_whole
from boggle_edu.display.web.assets import web_page
from boggle_edu.display.web.embedding import player_script
from boggle_edu.runner.code import Place
from boggle_edu.runner.gutter import gutter_number

RECORD_KEY = "boggle_edu"  # of `Report.record`, in the metadata of a cell's output
MAX_FACT = 600  # characters
RUNAWAYS = {"memory": "it fills the memory", "output": "it never stops printing"}


class Verdict(Enum):
    """How a check ends: its news, and its sign and colour."""

    PASSED = "passed", card.GOOD
    NOT_STARTED = "not attempted yet", card.NEUTRAL
    WRONG = "a wrong answer", card.BAD
    TOO_COSTLY = "right on small inputs, but too much work on a large one", card.NEAR
    ELSEWHERE = "written for other rules", card.NEAR


@dataclass(frozen=True, repr=False)
class Report:
    """Displays itself, and is true if it `passed`.

    `mistake` names what went wrong, and `line` is where. Either is None if in doubt.
    """

    exercise: Exercise
    verdict: Verdict
    trial: Trial | None = None  # the failure to show
    remarks: Sequence[str] = ()
    mistake: str | None = None
    fix: Edit | None = None
    wrong_call: RecordedCall | None = None
    cases: int = 0  # that were passed
    is_homework: bool = False  # If so, the edit and the worked solution are withheld.

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.PASSED

    @property
    def line(self) -> int | None:
        """The line where one small edit makes every case pass, in its cell or file."""
        return gutter_number(*self.fix.place) if self.fix else None

    @property
    def place(self) -> Place | None:
        """The place of `line`, or else that at which the run raised or was stopped."""
        if self.fix:
            return self.fix.place
        return self.trial.outcome.place if self.trial else None

    @property
    def hints(self) -> tuple[str, ...]:
        """The exercise's hints, and then the edit for `line`."""
        edit = [self.fix.advice] if self.fix and not self.is_homework else []
        return () if self.passed else (*self.exercise.hints, *edit)

    @property
    def record(self) -> dict[str, object]:
        """The result for a program to read. A notebook stores it with the output."""
        return {
            "exercise": self.exercise.name,
            "course": bool(self.exercise.teaching.worked),
            "passed": self.passed,
            "verdict": self.verdict.name.lower(),
            "mistake": self.mistake,
        }

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        lines = [self._headline(), *self._sentences()]
        for label, value, _ in self._facts():
            value = f"\n{indent(value, '    ')}" if "\n" in value else f" {value}"
            lines.append(f"  {label}:{value}")
        return "\n".join(lines)

    def save(self, path: str | Path, *, overwrite: bool = False) -> None:
        """Write the report, its hints and its replay as one .html page."""
        require_free(Path(path), overwrite, suffixes=[".html"])
        replay = self.replay()
        player = player_script() + replay.html(page_keys=True) if replay else ""
        page = web_page(self._headline(), self.card_html() + player, card.PAGE_STYLE)
        write_whole(Path(path), page.encode(errors="replace"))

    def card_html(self) -> str:
        """The report and its folded hints, as HTML with no script."""
        return self._card(self._help())

    def html(self) -> str:
        """The card and the replay, for a page that has `player_script()` in it."""
        replay = self.replay()
        return self.card_html() + (replay.html() if replay else "")

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """The live report, and a still of it that holds no hint and no solution."""
        import ipywidgets

        from boggle_edu.display.player import Player
        from boggle_edu.display.web.live import mimebundle

        still = self._card()
        parts = [ipywidgets.HTML(card.LIVE.format(self.card_html()))]
        if replay := self.replay():
            parts.append(Player(replay))
            still += replay.still() if self.verdict is Verdict.WRONG else ""
        forms, metadata = mimebundle(self, ipywidgets.VBox(parts), still)
        return forms, metadata | {RECORD_KEY: self.record}

    def replay(self) -> Animation | None:
        """The failing run, opened where it first goes wrong."""
        trial = self.trial
        if not trial or self.verdict not in (Verdict.WRONG, Verdict.NOT_STARTED):
            return None
        if trial.earlier or not trial.outcome.work or not trial.recording:
            return None
        if self.verdict is Verdict.NOT_STARTED:  # Finding the step is the exercise.
            return Animation(trial.recording.unflagged())
        at = opening(trial, trial.recording, self.fix, self.wrong_call)
        return Animation(at.recording, step=at.step, position=at.position)

    def _help(self) -> str:
        worked = "" if self.is_homework else self.exercise.teaching.worked
        return card.folded_help(self.hints, worked.strip())

    def _card(self, then: str = "") -> str:
        facts = self._facts()
        body = card.highlighted(facts.pop(0)) if self.fix else ""
        body += card.with_pictures(facts) if facts else ""
        _, tone = self.verdict.value
        return card.card(tone, self._headline(), self._sentences(), body + then)

    def _headline(self) -> str:
        name = f" ({self.mistake})" if self.mistake else ""
        return f"{self.exercise.name}: {self._news()}{name}."

    def _news(self) -> str:
        if self.passed:
            many = f"all {self.cases} cases"
            return f"passed {'its one case' if self.cases == 1 else many}"
        if self.trial and self.verdict is Verdict.NOT_STARTED:
            return "the bug is still in it"
        if self.trial and self.verdict is Verdict.WRONG:
            if self.trial.is_endless:
                return RUNAWAYS.get(str(self.trial.outcome.limit), "it does not finish")
            if self.trial.complaint:
                return "an answer in the wrong form"
            if not self.trial.answered:
                return "an error"
        return str(self.verdict.value[0])

    def _sentences(self) -> Iterator[str]:
        yield from self.remarks
        if self.passed and self.exercise.judging.adapt:
            yield "Only the examples were tried. A judge has many more cases."
        if self.verdict is Verdict.NOT_STARTED:
            clue = "Here is an input that shows it. " if self.trial else ""
            yield f"{clue}Edit the code and run it again when you are ready."
        if self.trial and self.trial.outcome.limit == "lines":
            stop = f"It was stopped after running {self.exercise.budget:,} lines."
            cost = self.verdict is Verdict.TOO_COSTLY and self.exercise.teaching.cost
            yield f"{stop} What is asked: {cost}" if cost else stop
        if self.fix:
            change = "small change" if self.fix.span else "more line"
            is_examples = self.exercise.judging.adapt is not None
            tried = (
                "the examples, at least" if is_examples else "every case that was tried"
            )
            yield f"With one {change}, it would pass {tried}."

    def _facts(self) -> list[Fact]:
        if not (trial := self.trial):
            return []
        facts = [line_fact("Look at", self.fix.place)] if self.fix else []
        facts += input_facts(trial)
        if self.verdict is not Verdict.TOO_COSTLY:
            facts += outcome_facts(trial, self.fix.place if self.fix else None)
        if self.wrong_call:
            facts.append(call_fact(trial, self.wrong_call))
        return [fact._replace(text=_cut(fact.text)) for fact in facts]


def _cut(text: str) -> str:
    text = text.encode(errors="backslashreplace").decode()
    return text if len(text) <= MAX_FACT else f"{text[:MAX_FACT]} …"
