"""The words that a search was given and gave back, and the usual rules for them."""

from bisect import bisect_left
from contextlib import suppress
from functools import cached_property
from typing import Any

from boggle_edu.board import Board, Cell, Path
from boggle_edu.errors import InputError, SearchLimitError
from boggle_edu.runner.limits import Outcome
from boggle_edu.solvers.dictionary import search
from boggle_edu.tracer.log import Log
from boggle_edu.trie import Trie

BUDGET = 200_000  # for working out the right answer


class Words:
    """Words are compared without regard to case, since some code folds it."""

    def __init__(self, log: Log, outcome: Outcome):
        self.given = _given(log, outcome.result)
        self.by_text = {word.lower(): word for word in self.given}
        self.sorted = sorted(self.by_text)
        self.answer = self.answer_in(outcome) if outcome.answered else None

    def answer_in(self, outcome: Outcome) -> set[str] | None:
        """The words that the code says are on the board, if we can tell."""
        result = outcome.result
        if result is None and outcome.printed:
            return set(self.given).intersection(outcome.printed.split())
        if type(result) in (bool, int) and len(self.given) == 1:
            return set(self.given if result else ())
        if type(result) in (list, tuple, set, frozenset, dict):
            return set(result) if are_words(result) else None
        return {result} if type(result) is str else None

    def allow(self, prefix: str) -> bool:
        """Does any of the words start with `prefix`?"""
        index = bisect_left(self.sorted, prefix := prefix.lower())
        return any(word.startswith(prefix) for word in self.sorted[index : index + 1])


class Rules:
    """The usual rules of a word search. They are cited only for a wrong answer."""

    def __init__(self, board: Board, words: Words):
        self.board, self.words = board, words

    @cached_property
    def errors(self) -> tuple[set[str], set[str]]:
        """The words that the answer should not have, and those that it lacks."""
        answer, given = self.words.answer, self.words.given
        if given and answer is not None:
            with suppress(InputError, SearchLimitError):
                right = search(self.board, Trie(given), BUDGET, 1)
                return answer - right, right - answer
        return set(), set()

    def bad_move(self, path: Path, written: Cell) -> str:
        """What is wrong with the move that ends `path`, to the cell as `written`."""
        here, before = path[-1], path[-2:-1]
        if here != written:
            problem = (
                f"A jump round the edge: {written} is off the board, but Python counts "
                f"a negative index from the far end, and reaches {self.name(here)}."
            )
        elif here in path[:-1]:
            problem = f"A cell is used twice: {self.name(here)} is already on the path."
        elif before and here not in self.board.neighbours(before[0]):
            down, across = (abs(a - b) for a, b in zip(here, *before, strict=True))
            wraps = (
                down == self.board.height - 1 > 1 or across == self.board.width - 1 > 1
            )
            kind = "A jump round the edge" if wraps else "A jump"
            kind = "A diagonal move" if down == across == 1 else kind
            problem = f"{kind}, from {self.name(*before)} to {self.name(here)}."
        else:
            return ""
        return self.cited(problem) if self.errors[0] else ""

    def left_mark(self, cell: Cell) -> str:
        problem = (
            f"A mark is left behind: the search has returned from {self.name(cell)} "
            "but the cell is still marked, so no other path can use it."
        )
        return self.cited(problem) if self.errors[1] else ""

    def cited(self, problem: str) -> str:
        neighbours = "eight" if self.board.diagonals else "four"
        return (
            f"{problem} The answer is wrong, assuming the usual rules: "
            f"{neighbours} neighbours, and no cell twice in a word."
        )

    def name(self, cell: Cell) -> str:
        return f"{self.board[cell]} at {cell}"


def _given(log: Log, result: Any) -> list[str]:
    """The one argument beside the board that is a word, or a collection of them."""
    texts = [v for v in log.beside if type(v) is str or are_words(v)]
    if len(texts) != 1:
        return []
    if type(texts[0]) is not str:
        return list(dict.fromkeys(texts[0]))
    # A single tile is more often a colour to paint with, or a kind of land to count.
    is_tile = len(texts[0]) == 1 or any(w.tile == texts[0] for w in log.facts.writes)
    return [] if is_tile and type(result) is not bool else texts


def are_words(value: Any) -> bool:
    kinds = (list, tuple, set, frozenset, dict, Trie)
    return isinstance(value, kinds) and all(type(word) is str for word in value)
