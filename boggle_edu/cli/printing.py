"""Printing words, which may be very many."""

import json
from collections.abc import Iterable
from itertools import chain, islice

from boggle_edu.board import Board
from boggle_edu.errors import InputError
from boggle_edu.solvers import count_increasing_words

MAX_LISTED = 1_000_000_000


def require_listable(board: Board, budget: int, name: str) -> None:
    # An increasing word is a subset of the tiles, so most boards need no counting.
    if 2 ** len(set(chain.from_iterable(board.rows))) <= MAX_LISTED:
        return
    count = count_increasing_words(board, budget=budget)
    if count > MAX_LISTED:
        raise InputError(f"{name} has {count} words. Over a billion are not listed.")


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))


def print_lines(lines: Iterable[str]) -> None:
    """Print in batches: far quicker than a line at a time, and as small in memory."""
    remaining = iter(lines)
    while batch := list(islice(remaining, 10_000)):
        print("\n".join(batch))
