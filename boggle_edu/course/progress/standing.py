"""Where a learner stands in the course, from the log and the saved notebooks."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from boggle_edu.course.lessons import PARTS
from boggle_edu.course.progress.log import (
    Entry,
    add_to_log,
    is_learner_working_in,
    read_log,
)
from boggle_edu.course.progress.notebooks import Lesson, read_notebooks, unlogged_passes
from boggle_edu.course.questions.bank import question_names
from boggle_edu.errors import InputError

QUIZ = "the quiz"


@dataclass
class Standing:
    lessons: dict[int, Lesson]  # by number
    entries: list[Entry]  # oldest first
    warnings: list[str]

    @cached_property
    def passed(self) -> set[str]:
        return {entry.name for entry in self.entries if entry.kind == "exercise"}

    @cached_property
    def answers(self) -> dict[str, bool]:
        """Whether each question was got right, when it was last asked."""
        return {e.name: e.is_right for e in self.entries if e.kind == "question"}

    @cached_property
    def _places(self) -> dict[str, int]:
        return {entry.name: place for place, entry in enumerate(self.entries, start=1)}

    def recency(self, *names: str) -> int:
        """Larger the more lately one of `names` was passed or answered; 0 if never."""
        return max((self._places.get(name, 0) for name in names), default=0)

    def lesson_recency(self, lesson: Lesson) -> int:
        return self.recency(*lesson.exercises, *question_names(lesson.number))

    def worked_on(self) -> list[Lesson]:
        """Lessons with a pass or an answer, the one left alone the longest first."""
        lessons = filter(self.lesson_recency, self.lessons.values())
        return sorted(lessons, key=self.lesson_recency)

    def quiz_answers(self, lesson: Lesson) -> list[bool]:
        names = question_names(lesson.number)
        return [self.answers[name] for name in names if name in self.answers]

    def left_to_do(self, lesson: Lesson) -> list[str]:
        not_needed = {*self.passed, *lesson.extras}
        left = [name for name in lesson.exercises if name not in not_needed]
        needs_quiz = lesson.has_quiz and not self.quiz_answers(lesson)
        return [*left, QUIZ] if needs_quiz else left

    def next_lesson(self) -> Lesson | None:
        """The first unfinished lesson, looking onwards from the furthest one begun.

        So an exercise that was skipped waits until the rest are done. If only a quiz
        is left there, the earliest lesson that lacks only its quiz comes first.
        """
        numbers = (number for part in PARTS.values() for number in part)
        order = [self.lessons[number] for number in numbers if number in self.lessons]
        if not (begun := self.worked_on()):
            return order[0] if order else None
        start = max(map(order.index, begun))
        lesson = next(filter(self.left_to_do, order[start:] + order[:start]), None)
        quizzes = [each for each in order if self.left_to_do(each) == [QUIZ]]
        return quizzes[0] if lesson in quizzes else lesson


def read_standing(folder: Path) -> Standing:
    if not folder.is_dir():
        raise InputError(f"There is no folder {str(folder)!r}.")
    saved, log = read_notebooks(folder), read_log(folder)
    unlogged = unlogged_passes(saved, log.entries)
    if is_learner_working_in(folder):
        add_to_log(folder, unlogged)
    unreadable = saved.unreadable + log.unreadable
    warnings = [f"{name} could not be read, and is left out." for name in unreadable]
    if not saved.lessons:
        warnings += ["There are no lessons in this folder. Keep this page beside them."]
    return Standing(saved.lessons, log.entries + unlogged, warnings)
