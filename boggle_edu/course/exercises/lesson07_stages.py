"""Two steps towards `find_words`: along one path, and then from one cell."""

from collections.abc import Iterator
from random import Random
from typing import Any

from boggle_edu.board import Cell
from boggle_edu.checker import answers
from boggle_edu.course import oracles
from boggle_edu.course.defining import Large, define
from boggle_edu.course.inputs import grids, word_cases
from boggle_edu.course.mistakes import in_moves, in_word_searches
from boggle_edu.course.mistakes.from_oracle import like_oracle
from boggle_edu.runner.calling import Case


def words_along(
    grid: oracles.Grid, path: list[Cell], words: list[str], any_prefix: bool = False
) -> list[str]:
    starts = oracles.prefixes([grids.spell(grid, path)])
    return sorted(starts & (oracles.prefixes(words) if any_prefix else set(words)))


def words_from(
    grid: oracles.Grid, start: Cell, words: list[str], **flaws: Any
) -> list[str]:
    only_start = (slice(start[0], start[0] + 1), slice(start[1], start[1] + 1))
    return oracles.find_words(grid, words, **flaws, starts=only_start)


def paths_and_words(chance: Random) -> Iterator[Case]:
    """Some words lie along the path, and others leave it or start part of the way."""
    for words in (["a"], ["ab"], ["ac"], ["b"], ["abc", "a"], ["abcd"]):
        yield {"grid": ["abc"], "path": [(0, 0), (0, 1), (0, 2)], "words": words}
    for length in [1, 2, 3, 4, 5] * 8:
        grid = grids.random_grid(chance, "abct")
        path = grids.random_path(chance, grid, length)
        text = grids.spell(grid, path)
        starts = sorted(oracles.prefixes([text]))
        words = [*starts, text + "s", f"{text[0]}x", text[0] + text[2:], text[-1]]
        chosen = sorted(set(chance.sample(words, 3)))
        yield {"grid": grid, "path": path, "words": chosen}


def from_a_first_letter(case: Case) -> Iterator[Case]:
    """`case`, from each of the first two cells that hold its first word's letter."""
    grid, words = case["grid"], case["words"]
    cells = sorted(oracles.cells_holding(grid, words[0][0]))
    for start in cells[:2] or [(0, 0)]:
        yield {"grid": grid, "start": start, "words": words}


def large_from_one_cell(chance: Random) -> Large:
    cases = word_cases.many_paths(chance)
    return {"no-pruning": [next(from_a_first_letter(case)) for case in cases]}


WORDS_ALONG = define(
    "words_along",
    task="Fill in the gaps, so that `words_along` lists the `words` that are spelled "
    "on the way along `path`, from its first cell. Shorter words come first.",
    cost="One move in the trie for each cell of the path.",
    hints=[
        "`node.follow(tile)` gives the child for that tile. Keep it in `node`.",
        "It gives None if no word goes on that way.",
        "A node's `is_word` says whether a word ends there.",
    ],
    oracle=words_along,
    cases=paths_and_words,
    valid=lambda grid, path, words: oracles.legal_path(grid, path),
    key=answers.in_order,
    suspects=(like_oracle("prefix-as-word", any_prefix=True),),
)

WORDS_FROM = define(
    "words_from",
    task="Write `visit`, so that `words_from` returns the set of `words` that are "
    "spelled by a path that begins at `start`.",
    cost="Leave a path as soon as the trie has no node for its letters.",
    hints=[
        "`parent.follow(board[cell])` is this cell's node. Turn back if it is None.",
        "Turn back, too, if `cell` is in `path`. Otherwise the path is one longer.",
        "If the node is a word, keep `board.spell(path)`. Word or not, visit each "
        "neighbour, with this node as its parent.",
    ],
    oracle=words_from,
    cases=lambda chance: [
        each
        for case in word_cases.dictionaries(chance)
        for each in from_a_first_letter(case)
    ],
    valid=lambda grid, start, words: oracles.on_board(grid, start),
    key=answers.any_order,
    large=large_from_one_cell,
    suspects=(
        in_moves.NEVER_DEEPER,
        in_word_searches.STOPS_AT_A_WORD,
        like_oracle("prefix-as-word", any_prefix=True),
        like_oracle("reuses-a-cell", reuses=True),
        in_word_searches.NEVER_UNMARKS,
    ),
)

EXERCISES = (WORDS_ALONG, WORDS_FROM)
