"""Word lists: the two that ship with the package, and anyone's own."""

import os
import re
from itertools import groupby
from pathlib import Path

from boggle_edu.errors import InputError
from boggle_edu.parsing.text import fold, read_file, tidy, unquote
from boggle_edu.validation import MAX_WORDS

SHIPPED = ("common", "large")
LISTS = Path(__file__).parent / "lists"


def load_words(
    name_or_path: str | os.PathLike[str], *, keep_case: bool = False
) -> list[str]:
    """The distinct words of "common", "large" or a file of your own, sorted.

    >>> "quiz" in load_words("common")
    True
    """
    if not isinstance(name_or_path, str | os.PathLike):
        kind = type(name_or_path).__name__
        raise InputError(f"load_words takes the name of a list or file, not a {kind}.")
    if name_or_path in SHIPPED:
        return (LISTS / f"{name_or_path}.txt").read_text(encoding="utf-8").split()
    if not os.path.lexists(name_or_path):
        raise InputError(
            f"There is no word list {name_or_path}. "
            "Give common, large or the path of a file."
        )
    words = parse_words(read_file(Path(name_or_path)), keep_case=keep_case)
    if not words:
        raise InputError(f"{name_or_path} has no words in it.")
    return words


def parse_words(text: str, *, keep_case: bool = False) -> list[str]:
    """The distinct words in `text`, sorted.

    >>> parse_words("Tea, ten  TEA")
    ['tea', 'ten']
    >>> parse_words('["oath","pea"]')
    ['oath', 'pea']
    """
    text = tidy(text if keep_case else fold(text)).strip()
    if listed := re.fullmatch(r"(?:\w+\s*=\s*)?\[(.*)\]", text, re.DOTALL):
        text = listed[1]
    words = text.replace(",", " ").replace(";", " ").split(maxsplit=MAX_WORDS)
    if len(words) > MAX_WORDS:
        raise InputError(f"A word list may have at most {MAX_WORDS:,} words.")
    if any(quote in text for quote in "\"'“"):
        words = [unquote(word) for word in words if word != '""']
    # Most lists come sorted, so this is quicker and smaller than making a set.
    words.sort()
    return [word for word, _repeats in groupby(words)]
