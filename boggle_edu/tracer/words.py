"""The words that a search was given and gave back, and the usual rules for them."""

from bisect import bisect_left
from contextlib import suppress
from functools import cached_property
from typing import Any

from boggle_edu.board import Board, Cell, Path
from boggle_edu.display.playback.facts import Write
from boggle_edu.errors import InputError, SearchLimitError
from boggle_edu.runner.limits import Outcome
from boggle_edu.solvers.dictionary import search
from boggle_edu.trie import Trie

SOLVING_BUDGET = 200_000  # for working out the right answer


class WordSearch:
    """Words are compared without regard to case, since some code folds it."""

    def __init__(self, beside: list[Any], writes: list[Write], outcome: Outcome):
        self.given = _given(beside, writes, outcome.result)
        self.answer = _answer(outcome, self.given) if outcome.answered else None
        self.sought = {word.lower() for word in self.given}
        self.in_order = sorted(self.sought)
        self.answered = {word.lower() for word in self.answer or ()}
        self.spellings = {w.lower(): w for w in [*(self.answer or ()), *self.given]}

    def has_prefix(self, prefix: str) -> bool:
        index = bisect_left(self.in_order, prefix := prefix.lower())
        return any(word.startswith(prefix) for word in self.in_order[index : index + 1])

    def has_word(self, text: str) -> bool:
        """Some code spells a word from its far end."""
        return text in self.sought or text[::-1] in self.sought


class UsualRules:
    """The usual rules of a word search. They are cited only for a wrong answer."""

    def __init__(self, board: Board, words: WordSearch):
        self.board, self.words = board, words

    @cached_property
    def errors(self) -> tuple[set[str], set[str]]:
        """The words that the answer should not have, and those that it lacks."""
        answer, given = self.words.answer, self.words.given
        if given and answer is not None:
            with suppress(InputError, SearchLimitError):
                right = search(self.board, Trie(given), SOLVING_BUDGET, 1)
                return answer - right, right - answer
        return set(), set()

    def bad_move(self, path: Path, written: Cell) -> str:
        """What is wrong with the move that ends `path`, to the cell as `written`."""
        here = path[-1]
        if here != written:
            problem = (
                f"A jump round the edge: {written} is off the board, but Python counts "
                f"a negative index from the far end, and reaches {self.name(here)}."
            )
        else:
            problem = self.used_twice(path) or self.jump(path)
        return self.cited(problem) if problem and self.errors[0] else ""

    def used_twice(self, path: Path) -> str:
        if path[-1] not in path[:-1]:
            return ""
        return f"A cell is used twice: {self.name(path[-1])} is already on the path."

    def jump(self, path: Path) -> str:
        if len(path) == 1 or path[-1] in self.board.neighbours(path[-2]):
            return ""
        before, here = path[-2:]
        down, across = abs(here[0] - before[0]), abs(here[1] - before[1])
        if down == across == 1:
            kind = "A diagonal move"
        elif down == self.board.height - 1 > 1 or across == self.board.width - 1 > 1:
            kind = "A jump round the edge"
        else:
            kind = "A jump"
        return f"{kind}, from {self.name(before)} to {self.name(here)}."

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


def are_words(value: Any) -> bool:
    kinds = (list, tuple, set, frozenset, dict, Trie)
    return isinstance(value, kinds) and all(type(word) is str for word in value)


def _given(beside: list[Any], writes: list[Write], result: object) -> list[str]:
    """The one argument beside the board that is a word, or a collection of them."""
    texts = [each for each in beside if type(each) is str or are_words(each)]
    if len(texts) != 1:
        return []
    if type(texts[0]) is not str:
        return list(dict.fromkeys(texts[0]))
    # A single tile is more often a colour to paint with, or a kind of land to count.
    is_tile = len(texts[0]) == 1 or any(write.tile == texts[0] for write in writes)
    return [] if is_tile and type(result) is not bool else texts


def _answer(outcome: Outcome, given: list[str]) -> set[str] | None:
    """The words that the code says are on the board, if we can tell."""
    result = outcome.result
    if result is None and outcome.printed:
        return set(given).intersection(outcome.printed.split())
    if type(result) in (bool, int) and len(given) == 1:
        return set(given if result else ())
    if type(result) in (list, tuple, set, frozenset, dict):
        return set(result) if are_words(result) else None
    return {result} if type(result) is str else None
