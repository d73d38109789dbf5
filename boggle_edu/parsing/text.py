"""From the bytes of a file to plain text, less what editors and web pages add."""

import re
import unicodedata
from pathlib import Path
from typing import BinaryIO

from boggle_edu.errors import InputError

MAX_FILE_BYTES = 100_000_000
INVISIBLE = "\ufeff\u200b\u2060\u00ad\u200e\u200f\x1a"  # left by editors and web pages
WRAPPING = re.compile(r"^(```[\w+]*|sep=.)[ \t\r]*$", re.MULTILINE)
ASSIGNMENT = re.compile(r"(?:\w[^=\n]{0,80}=\s*)?([\[({].*[\])}])[,;]?", re.DOTALL)


def read_file(path: Path) -> str:
    """The text of a file, or an error that says why there is none."""
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path))
    except FileNotFoundError:
        raise InputError(f"There is no file {path}.") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


def read_stream(stream: BinaryIO, name: str) -> str:
    """The text of an open file, with every line ending in a plain newline."""
    data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        limit = f"{MAX_FILE_BYTES:,} bytes"
        raise InputError(f"{name} is larger than the limit of {limit}.")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise _not_utf8(name, data, error.start) from None
    if "\0" in text:  # It is valid UTF-8, but no text holds it.
        raise _not_utf8(name, data, data.index(b"\0"))
    if "\r" in text:
        text = re.sub("\r*\n|\r", "\n", text)
    return text


def tidy(text: str) -> str:
    """`text` with its accents composed and its invisible characters removed."""
    for character in INVISIBLE:
        text = text.replace(character, "")
    return unicodedata.normalize("NFC", text)


def fold(text: str) -> str:
    """`text` in lower case. A tile cannot know that it ends a word, so no final ς."""
    return text.lower().replace("ς", "\N{GREEK SMALL LETTER SIGMA}")


def unquote(item: str) -> str:
    """`item` without the quotes that a spreadsheet or a program put round it."""
    if len(item) > 2 and item[0] + item[-1] in ('""', "''", "“”"):
        return item[1:-1]
    return item


def unwrap(text: str) -> str:
    """`text` without a Markdown fence, Excel's first line or the name given to a list.

    >>> unwrap("```java\\nString[] words = {'go'};\\n```")
    "{'go'}"
    """
    text = WRAPPING.sub("", tidy(text)).strip()
    listed = ASSIGNMENT.fullmatch(text)
    return listed[1] if listed else text


def non_letters(text: str) -> set[str]:
    """The punctuation, digits and symbols in `text`."""
    return {mark for mark in set(text) if unicodedata.category(mark)[0] in "PNS"}


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def has_controls(text: str) -> bool:
    """Has `text` a control character, or a byte of an argument that was not text?"""
    kinds = () if text.isprintable() else map(unicodedata.category, text)
    return any(kind in ("Cc", "Cs") for kind in kinds)


def _not_utf8(name: str, data: bytes, position: int) -> InputError:
    line = data.count(b"\n", 0, position) + 1
    return InputError(
        f"Line {line} of {name} is not UTF-8 text. Save it as UTF-8: "
        'in Excel choose "CSV UTF-8", and in Word choose plain text and then UTF-8.'
    )
