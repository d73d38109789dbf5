"""A teacher's spelling list, as it stands in a letter home or on a slide."""

import re
from typing import NamedTuple

from boggle_edu.errors import InputError
from boggle_edu.parsing.text import fold, non_letters, unquote, unwrap
from boggle_edu.parsing.words import is_word

# Word's bullets are in Unicode's private area. A dash or a star needs a space after it.
BULLET = r"[•●▪■◦○·‣➢✓☐\uf000-\uf0ff]|[*–—-](?=\s)|o(?=\t)"
NUMBER = r"\(?\d+[.):](?!\d)|\d+(?![^\s,;])"
MARKER = re.compile(rf"(?<![^\s,;])(?:{NUMBER}|{BULLET})")
LETTER = re.compile(r"(?<!\S)\(?(?:[a-z]|[ivx]+)[.)]\s+", re.IGNORECASE)
BARE_NUMBER = re.compile(r"\d+(?![^\s,;])")
HEADING_BEFORE_WORDS = re.compile(r"([^\W\d].*?(?::|(?= 1[.)] ))) *([^\s,;].*)")
WRITING_LINE = re.compile(r"_{2,}|\.{4,}|…{2,}")
ENTRY_GAP = re.compile(r"[\n\t,;]|\.(?![^\s,;])|^[\[{]|[\]}]$")
TITLE = re.compile(
    r".*[a-z] \d.*|spellings|spelling [^,]+|[^,]+ (spellings?|words|list)",
    re.IGNORECASE,
)


class SpellingList(NamedTuple):
    words: list[str]  # as typed, and in order
    notes: list[str]  # on what was left out, or is in doubt


def parse_spelling(text: str) -> SpellingList:
    """The words, without headings, numbers or full stops.

    >>> parse_spelling("Oak Class\\n1. Monday.\\n2. ice cream.")
    SpellingList(words=['Monday', 'ice cream'], notes=["Left out: 'Oak Class'."])
    """
    lines, left_out = _without_writing_lines(unwrap(text).splitlines())
    lines = [part for line in lines for part in _split_at_heading(line)]
    lines = _joined_to_numbers(list(map(_with_letters_as_bullets, lines)))
    kept = _marked(lines)
    is_marked = sum(len(MARKER.findall(line)) for line in kept) > 1
    kept = kept if is_marked else _without_headings(lines)
    left_out += [line for line in lines if line not in kept]
    notes = [f"Left out: {', '.join(repr(line[:60]) for line in left_out)}."]
    notes *= bool(left_out)
    words = _words_in(kept)
    if not is_marked and kept[:2] == words[:2] and _is_odd_one_out(words):
        notes += [
            f"{words[0]!r} is on the sheet. If it is a title, end it with a colon."
        ]
    return SpellingList(words, notes)


def letters_of(word: str) -> str:
    """What a board holds of a word.

    >>> letters_of("Ice cream"), letters_of("don't")
    ('icecream', 'dont')
    """
    gaps = {" ", *non_letters(word)}
    return "".join(letter for letter in fold(word) if letter not in gaps)


def _without_writing_lines(lines: list[str]) -> tuple[list[str], list[str]]:
    """Take out `Name: ____`, but only the line to write on from `1. said ____`."""
    lines = [line.lstrip(" \t,;").rstrip() for line in lines if line.strip(" \t,;")]
    ruled = [line for line in lines if WRITING_LINE.search(line)]
    is_usual = 2 * len(ruled) > len(lines)
    fields = [
        line
        for line in ruled
        if not (MARKER.match(line) or LETTER.match(line))
        if ":" in line or not is_usual
    ]
    rest = (WRITING_LINE.sub(",", line) for line in lines if line not in fields)
    return [line for line in rest if line.strip(" \t,")], fields


def _split_at_heading(line: str) -> tuple[str, ...]:
    """A heading may share its line with the words: "Week 3: said, come"."""
    parts = None if LETTER.match(line) else HEADING_BEFORE_WORDS.fullmatch(line)
    return parts.groups() if parts else (line,)


def _with_letters_as_bullets(line: str) -> str:
    """The `a.` of "a. class" is a marker, but that of "a. I. the." is a word."""
    before, *entries = LETTER.split(line)
    is_lettered = (
        entries and not before and all(e and ". " not in e.strip() for e in entries)
    )
    return "".join(f"• {entry}" for entry in entries) if is_lettered else line


def _joined_to_numbers(lines: list[str]) -> list[str]:
    """A pasted table may have each number on one line, and its word on the next."""
    if not all(map(MARKER.fullmatch, _marked(lines))):
        return lines
    joined: list[str] = []
    for line in lines:
        if joined and MARKER.fullmatch(joined[-1]):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined


def _marked(lines: list[str]) -> list[str]:
    """The lines that are numbered or bulleted. "14 March" fits no run of numbers."""
    marked = [line for line in lines if MARKER.match(line)]
    numbers = [set(map(int, re.findall(r"\d{1,9}", line))) for line in marked]

    def is_in_run(at: int) -> bool:
        if not (bare := BARE_NUMBER.match(marked[at])):
            return True
        number = int(bare[0][:9])
        before, after = numbers[max(at - 1, 0)], set().union(*numbers[at : at + 2])
        return number - 1 in before or number + 1 in after

    return [line for at, line in enumerate(marked) if is_in_run(at)]


def _without_headings(lines: list[str]) -> list[str]:
    """With no numbers to go by, a heading ends in a colon or is worded as one."""
    titles = [line for line in lines if TITLE.fullmatch(line.rstrip(".,;"))]
    titles = [] if lines[-1:] == titles[-1:] else titles  # as in "said 1", "come 2"
    return [
        line for line in lines if line not in titles and line.rstrip(",;")[-1] != ":"
    ]


def _is_odd_one_out(words: list[str]) -> bool:
    return len(words) > 1 and " " in words[0] and " " not in words[1]


def _words_in(lines: list[str]) -> list[str]:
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
