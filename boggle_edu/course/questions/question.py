"""A question, with one right choice and some wrong ones that each get a reply."""

from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from boggle_edu.board import Board
from boggle_edu.graph import Graph
from boggle_edu.tree import TreeNode
from boggle_edu.trie import Trie


class Choice(NamedTuple):
    text: str
    reply: str  # why it is right, or where the thinking behind it goes wrong


@dataclass(frozen=True)
class Question:
    """In its text, choices and replies, `backticks` mark code."""

    text: str
    right: Choice
    wrong: list[Choice]
    code: str = ""
    subject: Board | Graph | Trie | TreeNode | None = None  # drawn beside the text
    name: str = ""  # A learner's log holds this, so it must never change.
    lesson: int = 0  # the lesson that asks it
    kind: Literal["idea", "trace", "cost", "recall"] = "trace"
    recalls: int | None = None  # the earlier lesson that a "recall" reaches back to

    @property
    def choices(self) -> list[Choice]:
        """All of them, in an order that is always the same and gives nothing away."""
        choices = sorted([self.right, *self.wrong])
        Random(f"{self.name} {self.text} {choices}").shuffle(choices)
        return choices
