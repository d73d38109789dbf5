"""Boards, word lists and judge formats, from text to objects."""

from boggle_edu.parsing.boards import parse_board
from boggle_edu.parsing.words import load_words

__all__ = ["load_words", "parse_board"]
