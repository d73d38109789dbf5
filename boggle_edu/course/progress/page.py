"""The progress page: what to do next, and a table for each part of the course."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from html import escape
from pathlib import Path
from urllib.parse import quote

from boggle_edu.course.lessons import PARTS
from boggle_edu.course.progress.notebooks import Lesson
from boggle_edu.course.progress.standing import Standing, read_standing
from boggle_edu.course.progress.unsaved import Unsaved

DAYS_BEFORE_REVIEW = 2
TABLE_STYLE = "margin:0 0 1.5em;width:100%;font-size:1em"
BOX = '<td style="text-align:left;vertical-align:top;{}">{}</td>'


def progress(folder: str | Path = ".") -> "Progress":
    """What has been passed and answered in the lessons of `folder`."""
    return Progress(read_standing(Path(folder)))


@dataclass(repr=False)
class Progress(Unsaved):
    standing: Standing

    def __repr__(self) -> str:
        parts = [f"{part}: {self._tally(each)}." for part, each in self._parts()]
        return "\n".join([*parts, *self._notes()])

    def html(self) -> str:
        html = "".join(f"<p>{advice}</p>" for advice in self._advice())
        for part, lessons in self._parts():
            html += f"<p><strong>{part}</strong>: {self._tally(lessons)}</p>"
            rows = "".join(map(self._row, lessons))
            html += f'<table style="{TABLE_STYLE}">{rows}</table>'
        return html + "".join(f"<p>{escape(note)}</p>" for note in self._notes())

    def _advice(self) -> Iterator[str]:
        standing, review = self.standing, _link("review.ipynb", "the review")
        if lesson := standing.next_lesson():
            link, left = _link(lesson.file, lesson.title), standing.left_to_do(lesson)
            if lesson in standing.worked_on():
                yield f"<strong>Next:</strong> finish {link} ({', '.join(left)})."
            else:
                yield f"<strong>Next:</strong> start {link}."
        elif standing.lessons:
            ladder = _link("bring_your_own.ipynb", "the ladder of interview problems")
            yield f"<strong>Next:</strong> you have done every lesson. Climb {ladder}."
        if missed := list(standing.answers.values()).count(False):
            questions = f"{missed} questions" if missed > 1 else "the question"
            yield f"Take {review} for another try at {questions} that you missed."
        elif standing.worked_on() and (days := self._days_away()) >= DAYS_BEFORE_REVIEW:
            yield f"It has been {days} days, so warm up with {review} first."

    def _days_away(self) -> int:
        last = max(entry.day for entry in self.standing.entries)
        return (date.today() - date.fromisoformat(last)).days

    def _parts(self) -> Iterator[tuple[str, list[Lesson]]]:
        found = self.standing.lessons
        for part, numbers in PARTS.items():
            if lessons := [found[number] for number in numbers if number in found]:
                yield part, lessons

    def _tally(self, lessons: list[Lesson]) -> str:
        names = {name for lesson in lessons for name in lesson.exercises}
        names -= {name for lesson in lessons for name in lesson.extras}
        return f"{len(names & self.standing.passed)} of {len(names)} exercises passed"

    def _row(self, lesson: Lesson) -> str:
        passed, extras = self.standing.passed, lesson.extras
        ticks = [_tick(n, n in passed) for n in lesson.exercises if n not in extras]
        if answers := self.standing.quiz_answers(lesson):
            score = f"quiz:&nbsp;{sum(answers)}&nbsp;right"
            missed = f",&nbsp;{answers.count(False)}&nbsp;missed"
            ticks.append(score if all(answers) else score + missed)
        elif lesson.has_quiz:
            ticks.append(_tick("quiz", is_passed=False))
        if extras:
            ticks += ["<br><em>Extra:</em>", *(_tick(n, n in passed) for n in extras)]
        link = BOX.format("width:30%", _link(lesson.file, lesson.title))
        return f"<tr>{link}{BOX.format('', ' &ensp; '.join(ticks))}</tr>"

    def _notes(self) -> Iterator[str]:
        lessons = self.standing.lessons.values()
        listed = {name for lesson in lessons for name in lesson.exercises}
        if others := self.standing.passed - listed:
            yield f"Also passed: {', '.join(sorted(others))}."
        yield from self.standing.warnings


def _tick(name: str, is_passed: bool) -> str:
    if is_passed:
        return f'<strong title="passed">✓&nbsp;{name}</strong>'
    return f'<span title="not done yet">○&nbsp;{name}</span>'


def _link(file: str, text: str) -> str:
    return f'<a href="{quote(file)}">{escape(text)}</a>'
