"""Depth-first search, backtracking and tries, taught through Boggle.

The names here and those in `boggle_edu.steps` are public. Every other is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from boggle_edu.board import Board
from boggle_edu.errors import InputError, SearchLimitError
from boggle_edu.graph import Graph
from boggle_edu.parsing import load_words, parse_board
from boggle_edu.searches import (
    breadth_first_steps,
    cell_set_steps,
    completion_steps,
    depth_first_steps,
    dictionary_steps,
    increasing_steps,
    region_steps,
    trie_steps,
    unpruned_steps,
    word_steps,
)
from boggle_edu.solvers import (
    count_increasing_words,
    find_words,
    increasing_words,
    score,
    score_boards,
)
from boggle_edu.tree import TreeNode
from boggle_edu.trie import Trie, TrieNode

if TYPE_CHECKING:
    from boggle_edu.checker.exercise import Exercise
    from boggle_edu.classroom.game.widget import Game
    from boggle_edu.course.catalogue import check
    from boggle_edu.course.questions.widget import quiz
    from boggle_edu.display.explorer import explore
    from boggle_edu.display.player import Player, compare
    from boggle_edu.display.structures import draw
    from boggle_edu.tracer.watching import watch

__all__ = [
    "Board",
    "Exercise",
    "Game",
    "Graph",
    "InputError",
    "Player",
    "SearchLimitError",
    "TreeNode",
    "Trie",
    "TrieNode",
    "breadth_first_steps",
    "cell_set_steps",
    "check",
    "compare",
    "completion_steps",
    "count_increasing_words",
    "depth_first_steps",
    "dictionary_steps",
    "draw",
    "explore",
    "find_words",
    "increasing_steps",
    "increasing_words",
    "load_words",
    "parse_board",
    "quiz",
    "region_steps",
    "score",
    "score_boards",
    "trie_steps",
    "unpruned_steps",
    "watch",
    "word_steps",
]

# Widgets are slow to import, and a program that only solves boards needs none.
_LOADED_ON_FIRST_USE = {
    "Exercise": "checker.exercise",
    "Game": "classroom.game.widget",
    "Player": "display.player",
    "check": "course.catalogue",
    "compare": "display.player",
    "draw": "display.structures",
    "explore": "display.explorer",
    "quiz": "course.questions.widget",
    "watch": "tracer.watching",
}


def __getattr__(name: str) -> object:
    if name not in _LOADED_ON_FIRST_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LOADED_ON_FIRST_USE[name]}"), name)


def __dir__() -> list[str]:
    return __all__
