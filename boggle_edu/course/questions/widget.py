"""The quiz: a widget that replies to each choice in the browser."""

from collections.abc import Sequence
from typing import Any

import anywidget
import traitlets

from boggle_edu.course.progress.log import note_answer
from boggle_edu.course.questions.bank import questions_for, traces_for
from boggle_edu.course.questions.markup import (
    inline,
    label,
    problem_html,
    question_html,
)
from boggle_edu.course.questions.question import Question
from boggle_edu.display.web.assets import asset
from boggle_edu.display.web.live import Live
from boggle_edu.errors import InputError

SPARES = 3  # of each trace question, ready for a page that has no kernel to draw more


def quiz(lesson: int, *, seed: int = 0) -> "Quiz":
    """The questions that end `lesson`. Another `seed` gives another trace question."""
    if not isinstance(seed, int):
        raise InputError(f"A seed is a whole number, but {seed!r} is not.")
    return Quiz(questions_for(lesson, seed), f"Quiz on lesson {lesson}", seed)


class Quiz(Live, anywidget.AnyWidget):
    """Asks `questions`, and logs whether the first choice at each was right."""

    _esm = asset("course/questions/quiz.js")
    _css = asset("display/web/theme.css", "course/questions/quiz.css")
    _title = traitlets.Unicode().tag(sync=True)
    # For each place in the quiz: its question, and then any more of the same kind.
    _places: Any = traitlets.List().tag(sync=True)
    # The browser adds {"place", "name", "is_right"} here for each first choice.
    _answers: Any = traitlets.List().tag(sync=True, echo_update=False)

    def __init__(self, questions: Sequence[Question], title: str, seed: int = 0):
        self.questions, self._seed = list(questions), seed
        places = [[_for_browser(question)] for question in questions]
        for question, place in zip(questions, places, strict=True):
            while question.kind == "trace" and len(place) <= SPARES:
                place.append(self._another(question, len(place)))
        super().__init__(_title=title, _places=places)

    def _another(self, question: Question, number: int) -> dict[str, Any]:
        traces, seed = traces_for(question.lesson), self._seed + number
        return _for_browser(traces[seed % len(traces)].question(seed))

    @traitlets.observe("_answers")
    def _log_and_restock(self, change: dict[str, Any]) -> None:
        places = [list(place) for place in self._places]
        for answer in change["new"][len(change["old"]) :]:
            note_answer(answer["name"], answer["is_right"])
            question, place = self.questions[answer["place"]], places[answer["place"]]
            if question.kind == "trace":
                place.append(self._another(question, len(place)))
        self._places = places

    def still(self) -> str:
        """The questions and their choices, with no answer."""
        parts = [
            f"<p><strong>{number}. {label(each)}</strong></p>{question_html(each)}"
            for number, each in enumerate(self.questions, start=1)
        ]
        return "".join(parts) + "<p><em>Run this cell to answer.</em></p>"

    def __repr__(self) -> str:
        return f"<{self._title}: {len(self.questions)} questions>"


def _for_browser(question: Question) -> dict[str, Any]:
    choices = [
        {
            "text": inline(choice.text),
            "reply": inline(choice.reply),
            "isRight": choice == question.right,
        }
        for choice in question.choices
    ]
    return {
        "name": question.name,
        "label": label(question),
        "problem": problem_html(question, coloured=True),
        "choices": choices,
    }
