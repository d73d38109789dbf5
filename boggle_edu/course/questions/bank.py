"""Finding questions: those written out in `written/`, and those drawn from a seed."""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from boggle_edu.board import Board
from boggle_edu.course.lessons import LESSONS
from boggle_edu.course.questions.question import Choice, Question
from boggle_edu.course.questions.traces import on_boards, on_graphs, on_tries
from boggle_edu.errors import InputError
from boggle_edu.tree import TreeNode
from boggle_edu.trie import Trie

SUBJECTS: dict[str, Callable[[Any], Any]] = {
    "board": Board,
    "trie": Trie,
    "tree": TreeNode.from_list,
}


@dataclass(frozen=True)
class Trace:
    """A kind of question that asks what a search does on a random input."""

    name: str
    lesson: int
    topic: str  # by which a lecturer chooses it for an exam
    # This gives None if its input came out too easy or too hard.
    attempt: Callable[[Random], Question | None]

    def question(self, seed: int | str) -> Question:
        """The question for `seed`, on which each mistake gives a different answer."""
        chance = Random(f"{self.name} {seed}")
        while True:
            if question := self.attempt(chance):
                answers = [choice.text for choice in question.choices]
                if all(answers) and len(set(answers)) == len(answers):
                    return replace(question, name=self.name, lesson=self.lesson)


TRACES = (
    Trace("neighbours", 1, "boards", on_boards.neighbours),
    Trace("order-of-entering", 2, "dfs", on_graphs.order_of_entering),
    Trace("stack", 2, "dfs", on_graphs.stack),
    Trace("paths-to-a-word", 3, "backtracking", on_boards.paths_to_a_word),
    Trace("leave-steps", 4, "generators", on_boards.leave_steps),
    Trace("pruned-paths", 5, "pruning", on_boards.pruned_paths),
    Trace("trie-nodes", 6, "tries", on_tries.nodes),
    Trace("order-of-finds", 7, "boggle", on_boards.order_of_finds),
    Trace("increasing-words", 8, "increasing", on_boards.increasing_words),
    Trace("set-of-ends", 9, "counting", on_boards.set_of_ends),
    Trace("breadth-first", 12, "graphs", on_graphs.breadth_first),
    Trace("order-of-leaving", 12, "graphs", on_graphs.order_of_leaving),
    Trace("next-orders", 13, "choices", on_boards.next_orders),
    Trace("nodes-deleted", 14, "tries", on_tries.nodes_deleted),
    Trace("tree-order", 15, "trees", on_graphs.tree_order),
)


def questions_for(lesson: int, seed: int = 0) -> list[Question]:
    """The quiz of `lesson`: an idea, a trace if it has one, a cost and a recall."""
    idea, *others = written_questions(lesson)
    traces = traces_for(lesson)
    drawn = [traces[seed % len(traces)].question(seed)] if traces else []
    return [idea, *drawn, *others]


@cache
def question_names(lesson: int) -> tuple[str, ...]:
    written = [question.name for question in written_questions(lesson)]
    return (*written, *(trace.name for trace in traces_for(lesson)))


def traces_for(lesson: int) -> list[Trace]:
    return [trace for trace in TRACES if trace.lesson == lesson]


def written_questions(lesson: int) -> list[Question]:
    if type(lesson) is not int or lesson not in LESSONS:
        raise InputError(
            f"There is no lesson {lesson!r}. Give a number from 0 to {LESSONS[-1]}."
        )
    file = files(__package__) / "written" / f"lesson{lesson:02}.toml"
    tables = tomllib.loads(file.read_text(encoding="utf-8"))
    return [_question(name, lesson, table) for name, table in tables.items()]


def _question(name: str, lesson: int, table: dict[str, Any]) -> Question:
    subjects = (make(table[key]) for key, make in SUBJECTS.items() if key in table)
    return Question(
        text=table["text"],
        right=Choice(*table["right"]),
        wrong=[Choice(*pair) for pair in table["wrong"]],
        code=table.get("code", "").rstrip(),
        subject=next(subjects, None),
        name=name,
        lesson=lesson,
        kind=table["kind"],
        recalls=table.get("recalls"),
    )
