"""A teacher's spelling list, as it stands in a letter home or on a slide."""

import re

from boggle_edu.errors import InputError, warn
from boggle_edu.parsing.text import unquote, unwrap
from boggle_edu.parsing.words import is_word

MARKER = re.compile(r"(?<![^\s,;])(\(?\d+[.):]|\d+(?![^\s,;])|[•●▪◦*–-](?=\s))")
ENTRY_GAP = re.compile(r"[\n\t,;]|\.(?![^\s,;])|^[\[{]|[\]}]$")
TITLE = re.compile(
    r".*[a-z] ?\d.*|spellings|spelling [^,]+|[^,]+ (spellings?|words|list)", re.I
)


def parse_spelling(text: str) -> list[str]:
    """The words as typed and in order, without a title, numbers or full stops.

    >>> parse_spelling("1. Monday.\\n2. ice cream.")
    ['Monday', 'ice cream']
    """
    # A title may share the first line with the words: "Week 3: said, come".
    text = re.sub(r"\A(\D.*?:) *(?=\S)", "\\1\n", unwrap(text))
    lines = _without_title([line for line in text.splitlines() if line.strip(" \t,;")])
    lines = [MARKER.sub(",", line).rstrip(". ") for line in lines]
    text = "\n".join(lines)
    is_spaced = all(line.count(" ") > 1 for line in lines[:-1])
    if is_spaced and not any(map(ENTRY_GAP.search, lines)):
        text = ",".join(text.split())  # since nothing but spaces parts the words
    entries = (unquote(" ".join(entry.split())) for entry in ENTRY_GAP.split(text))
    words = [entry for entry in entries if entry not in ("", '""')]
    for word in words:
        if not is_word(word):
            raise InputError(
                f"The list holds {word[:40]!r}, which does not look like a word. "
                "Give only the words, one a line or with commas between."
            )
    return list(dict.fromkeys(words))


def _without_title(lines: list[str]) -> list[str]:
    """Drop a first line that is a title. Say so, and say so when in doubt."""
    first = lines[0].strip(" \t,;.") if len(lines) > 1 else ""
    if not first or MARKER.match(first):
        return lines
    is_title = TITLE.fullmatch(first) and not TITLE.fullmatch(lines[-1].strip())
    if is_title or first.endswith(":") or MARKER.match(lines[1].strip()):
        warn(f"{first[:60]!r} is left out, as a title.")
        return _without_title(lines[1:])
    if " " in first and not ENTRY_GAP.search(first) and " " not in lines[1].strip():
        warn(f"{first[:60]!r} is on the sheet. If it is a title, end it with a colon.")
    return lines
