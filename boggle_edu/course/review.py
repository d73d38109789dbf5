"""What review.ipynb asks: questions from the lessons so far, and a solver to write."""

import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from boggle_edu.course.progress.standing import Standing, read_standing
from boggle_edu.course.progress.unsaved import Unsaved
from boggle_edu.course.questions.bank import traces_for, written_questions
from boggle_edu.course.questions.markup import inline
from boggle_edu.course.questions.question import Question
from boggle_edu.course.questions.widget import Quiz

QUESTIONS = 6  # at a minute or two each
STARTER = """from boggle_edu import Board, Trie, check


def {name}({parameters}):
    pass


check("{name}", {name})"""


class Solver(NamedTuple):
    lesson: int
    exercise: str
    parameters: str
    task: str


SOLVERS = (
    Solver(
        2,
        "count_regions",
        "grid",
        "Return the number of regions on `grid`. A region is a group of equal tiles, "
        "joined through their sides.",
    ),
    Solver(
        3,
        "has_word",
        "grid, word",
        "Say whether a path on `grid` spells `word`. A cell has eight neighbours, and "
        "a path uses no cell twice.",
    ),
    Solver(
        7,
        "find_words",
        "grid, words",
        "Return those of `words` that are on `grid`, each once. A cell has eight "
        "neighbours, and a path uses no cell twice. There may be many words.",
    ),
    Solver(
        8,
        "increasing_words",
        "grid",
        "Return a list of what the paths on `grid` spell, if they have three or more "
        "tiles, each larger than the last. A cell has eight neighbours. List each word "
        "once: shorter words first, and words of one length in order.",
    ),
)


@dataclass
class Message(Unsaved):
    content: str  # HTML

    def html(self) -> str:
        return self.content


def review(folder: str | Path = ".") -> Quiz | Message:
    """A short quiz on the lessons worked on, with its trace questions drawn afresh."""
    seed = secrets.randbelow(10**9)
    if questions := due_questions(read_standing(Path(folder)), seed)[:QUESTIONS]:
        return Quiz(questions, "Review", seed)
    return Message("<p>There is nothing to review yet. Do a lesson first.</p>")


def due_questions(standing: Standing, seed: int) -> list[Question]:
    """The missed ones; then one from each lesson in turn, the least recent first."""
    ranked = []
    for place, lesson in enumerate(standing.worked_on()):
        questions = [trace.question(seed) for trace in traces_for(lesson.number)]
        questions += written_questions(lesson.number)
        questions.sort(key=lambda question: standing.recency(question.name))
        for turn, question in enumerate(questions):
            was_right = standing.answers.get(question.name, True)
            ranked.append(((was_right, turn, place), question))
    return [question for _, question in sorted(ranked, key=lambda pair: pair[0])]


def solver_to_write(folder: str | Path = ".") -> Message:
    """Of the two latest solvers that have been taught, the less recently passed."""
    standing = read_standing(Path(folder))
    done = [lesson.number for lesson in standing.worked_on()]
    if not (taught := [solver for solver in SOLVERS if solver.lesson in done]):
        return Message("<p>There will be a search to write after lesson 2.</p>")
    solver = min(taught[-2:], key=lambda each: standing.recency(each.exercise))
    start = STARTER.format(name=solver.exercise, parameters=solver.parameters)
    return Message(f"<p>{inline(solver.task)}</p><pre>{start}</pre>")
