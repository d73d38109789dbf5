"""Word lists: the two that ship with the package, and anyone's own."""

import os
import re
import warnings
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from boggle_edu.errors import InputError
from boggle_edu.parsing.text import (
    fold,
    has_controls,
    has_letters,
    non_letters,
    read_file,
    unquote,
    unwrap,
)
from boggle_edu.search_input.checks import MAX_WORDS

SHIPPED = ("common", "large")
LISTS = Path(__file__).parent / "lists"
PUNCTUATED_GAP = re.compile(r"[\t,;]")
ANY_GAP = re.compile(r"[\s,;]")
RARE = 100  # A dictionary has a few entries like "a.m.": under one in this many.
FIX = 'Give only the words, one a line. To keep any text, write a list: ["a1", "b$"].'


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
    text = text if keep_case else fold(text)
    is_clean = text.isascii() and text.replace("\n", "").isalpha()
    words = _split(text) if is_clean else _words_as_pasted(text)
    # Most lists come sorted, so this is quicker and smaller than making a set.
    words.sort()
    return [word for word, _repeats in groupby(words)]


def is_word(entry: str) -> bool:
    """Is this letters, with at most the hyphens and apostrophes that words have?"""
    is_plain = non_letters(entry) <= set("-'’") and not has_controls(entry)
    return is_plain and has_letters(entry)


def _split(text: str) -> list[str]:
    words = text.split(maxsplit=MAX_WORDS)
    if len(words) > MAX_WORDS:
        raise InputError(f"A word list may have at most {MAX_WORDS:,} words.")
    return words


def _words_as_pasted(text: str) -> list[str]:
    text = unwrap(text)
    is_list = text[:1] + text[-1:] in ("[]", "{}", "()")
    text = text[1:-1] if is_list else text
    words = _split(text.replace(",", " ").replace(";", " "))
    if not (is_list and all(unquote(word) != word for word in words)):
        _require_only_words(text)
    if any(quote in text for quote in "\"'“"):
        return [unquote(word) for word in words if word != '""']
    return words


def _require_only_words(text: str) -> None:
    """Refuse titles, numbers, definitions and code, which would pass for words."""
    if text.replace("\n", "").isalpha() or not has_letters(text):
        return
    filled = [line.strip() for line in text.splitlines() if line.strip()]
    if len(filled) > 1 and all(line.count("\t") == 1 for line in filled):
        example = filled[0][:40]
        raise InputError(f"The words are in two columns, as in {example!r}. {FIX}")
    if strays := list(_strays(text, _gap_between_words(text, filled))):
        number, entry = strays[0]
        doubt = f"Line {number} holds {entry[:40]!r}, which does not look like a word."
        if len(strays) * RARE > len(filled):
            raise InputError(f"{doubt} {FIX}")
        warnings.warn(f"{doubt} Such entries: {len(strays):,}.", stacklevel=1)


def _gap_between_words(text: str, filled: list[str]) -> re.Pattern[str]:
    """Where spaces do not part the words, a space shows a title or a definition."""
    spaced = sum(" " in line for line in filled)
    is_spaced = not PUNCTUATED_GAP.search(text) and 2 * spaced >= len(filled)
    is_typed = len(filled) == 1 and "\t" not in text
    return ANY_GAP if is_spaced or is_typed else PUNCTUATED_GAP


def _strays(text: str, gap: re.Pattern[str]) -> Iterator[tuple[int, str]]:
    """Each entry that is no word, with the number of its line."""
    for number, line in enumerate(text.splitlines(), start=1):
        for item in gap.split(line):
            entry = unquote(item.strip())
            if entry.isalpha() or entry in ("", '""'):
                continue
            if " " in entry or not is_word(entry):
                yield number, entry
