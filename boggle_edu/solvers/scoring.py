"""Classic points, for a list of words and for many boards."""

from collections.abc import Iterable
from importlib.util import find_spec

from boggle_edu.board import Board
from boggle_edu.errors import InputError
from boggle_edu.search_input.checks import (
    checked_words,
    require_board,
    warn_if_case_differs,
)
from boggle_edu.solvers.budget import BUDGET, require_count
from boggle_edu.solvers.dictionary import search, trie_for_boards

POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)  # by letters; the last is for 8 or more
SHORTEST_SCORING_WORD = 3


def score(words: Iterable[str]) -> int:
    """The classic points for `words`, each counted once.

    >>> score(["qi", "quit", "quite", "quite"])
    3
    """
    lengths = map(len, set(checked_words(words)))
    return sum(POINTS[min(length, len(POINTS) - 1)] for length in lengths)


def score_boards(
    boards: Iterable[Board],
    words: Iterable[str],
    *,
    threads: int | None = None,
    budget: int = BUDGET,
) -> list[int]:
    """The score of each board, in order. Each has a `budget` of its own.

    With Numba installed the search is compiled, and runs on every core unless
    `threads` says otherwise. To call this many times, give the same Trie each time.

    >>> score_boards([Board(["cat"]), Board(["ca", "st"])], ["cat", "cats"])
    [1, 2]
    """
    if isinstance(boards, Board) or not isinstance(boards, Iterable):
        raise InputError("score_boards takes a list of boards, such as [board].")
    boards = list(boards)
    for board in boards:
        require_board(board)
    require_count("budget", budget)
    if threads is not None:
        require_count("threads", threads)
    words = checked_words(words)
    trie = trie_for_boards(boards, words, SHORTEST_SCORING_WORD)
    compiled: list[int | None] = [None] * len(boards)
    if boards and find_spec("numba"):
        from boggle_edu.solvers.compiled import quick_scores

        compiled = quick_scores(boards, trie, POINTS, threads)
    scores = [
        score(search(board, trie, budget, SHORTEST_SCORING_WORD))
        if points is None
        else points
        for board, points in zip(boards, compiled, strict=True)
    ]
    if boards and not any(scores):
        warn_if_case_differs(boards[0], words)
    return scores
