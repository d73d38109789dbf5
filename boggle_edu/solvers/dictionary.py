"""Finding a dictionary's words: a sweep for all at once, then a hunt for each left."""

from collections.abc import Iterable, Iterator
from itertools import chain

from boggle_edu.board import Board
from boggle_edu.errors import InputError
from boggle_edu.search_input.checks import (
    checked_words,
    require_board,
    warn_if_case_differs,
)
from boggle_edu.search_input.lazy_trie import LazyTrie
from boggle_edu.solvers.all_at_once import RESERVE, sweep
from boggle_edu.solvers.budget import BUDGET, require_count
from boggle_edu.solvers.word_by_word import hunt
from boggle_edu.trie import Trie

MAX_CELLS_BY_WORDS = 10_000_000_000
SMALL_SEARCH = 400  # cells; it reaches little of a trie, so the rest is never built
HUGE_BOARD, SHORT_LIST = 100_000, 20  # hunting for so few beats sweeping so many
CALLS_FOR_A_HUNT = 100  # a sweep makes about this many while one word is hunted


def find_words(
    board: Board, words: Iterable[str], *, min_length: int = 1, budget: int = BUDGET
) -> list[str]:
    """The distinct `words` that paths on `board` spell, sorted.

    For one board give a plain list. For many, build a Trie once and give that.
    A search that wastes more than `budget` steps raises SearchLimitError.

    >>> find_words(Board(["giz", "uek", "qse"]), ["geeks", "for", "quiz", "go"])
    ['geeks', 'quiz']
    """
    require_board(board)
    require_count("budget", budget)
    if not isinstance(min_length, int):
        raise InputError(f"min_length must be a whole number, not {min_length!r}.")
    words = checked_words(words)
    trie = trie_for_boards([board], words, min_length)
    found = search(board, trie, budget, min_length)
    if not found:
        warn_if_case_differs(board, words)
    return sorted(found)


def search(board: Board, trie: Trie, budget: int, min_length: int) -> set[str]:
    """The words of `trie` that are on `board`."""
    if len(trie) <= SHORT_LIST and len(board) > HUGE_BOARD:
        words = [word for word in trie if word and len(word) >= min_length]
        return set(hunt(board, words, budget))
    found, is_complete = sweep(board, trie, min(RESERVE, budget))
    if not is_complete:
        possible = _spelled_with(_letters([board]), trie)
        missing = {word for word in possible if len(word) >= min_length} - found
        # Hunting for very many words is slower than a long sweep, so try that first.
        if (reserve := min(CALLS_FOR_A_HUNT * len(missing), budget // 2)) > RESERVE:
            found, is_complete = sweep(board, trie, reserve)
        if not is_complete:
            found.update(hunt(board, missing - found, budget))
    return {w for w in found if len(w) >= min_length} if min_length > 1 else found


def trie_for_boards(
    boards: list[Board], words: Trie | list[str], min_length: int
) -> Trie:
    """A trie of at least those `words` that could be on one of `boards`.

    Building a trie costs far more than one search, so a list is filtered first.
    """
    if not isinstance(words, Trie):
        possible = filter(_letters(boards).issuperset, words)
        words = [word for word in possible if len(word) >= min_length]
    area = max((len(board.rows) * len(board.rows[0]) for board in boards), default=0)
    if area * len(words) > MAX_CELLS_BY_WORDS:
        raise InputError(
            f"A board of {area:,} cells can be searched for at most "
            f"{MAX_CELLS_BY_WORDS // area:,} words at once, not {len(words):,}."
        )
    if isinstance(words, Trie):
        return words
    return LazyTrie(words) if area * len(boards) <= SMALL_SEARCH else Trie(words)


def _letters(boards: list[Board]) -> set[str]:
    rows = chain.from_iterable(board.rows for board in boards)
    return set("".join(chain.from_iterable(rows)))


def _spelled_with(letters: set[str], trie: Trie) -> Iterator[str]:
    """The words of `trie` that need only `letters`. Other branches go unvisited."""
    stack = [("", trie.root)]
    while stack:
        prefix, node = stack.pop()
        if node.is_word and prefix:
            yield prefix
        for letter, child in node.children.items():
            if letter in letters:
                stack.append((prefix + letter, child))
