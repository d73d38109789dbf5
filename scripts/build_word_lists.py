"""Rebuild the shipped word lists from Debian's `scowl` package.

    sudo apt-get install scowl
    python scripts/build_word_lists.py

What is left out, and why, is in word_filters/.
"""

import re
import sys
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
FILTERS = Path(__file__).parent / "word_filters"
PACKAGE = Path(__file__).parent.parent / "boggle_edu"

COMMON_SIZE, LARGE_SIZE, FULL_SIZE = 35, 80, 95
SPELLINGS = ("english", "american", "british", "british_z")

# SCOWL is made for spell checkers, so it accepts every letter, its plural and
# symbols such as "kb". Of words this short, only these are kept.
SHORT_COMMON = """a ah am an as at ax be by do eh go ha he hi i if in is it ma me my
no of oh on or ox pa pi so to up us we"""
SHORT_LARGE = "ad ay em en er ex fa id la lo mi mu nu oi ow qi re ti uh um xi ye yo"
# Symbols and spell checkers' plurals that SCOWL files under words.
NOT_WORDS = "csc csch dkl hhd pst psts hes mes ohs mas pis"


def scowl_words(size: int) -> set[str]:
    """SCOWL's words of two or more letters, a to z, up to one of its sizes."""
    words: set[str] = set()
    for spelling in SPELLINGS:
        for file in SCOWL.glob(f"{spelling}-words.*"):
            if int(file.suffix[1:]) <= size:
                words.update(file.read_text(encoding="utf-8").split())
    return {word for word in words if re.fullmatch("[a-z]{2,}", word)}


def entries(name: str) -> list[str]:
    """The entries of a filter file, without its comments."""
    text = (FILTERS / f"{name}.txt").read_text(encoding="utf-8")
    return re.sub("#.*", "", text).split()


def caught(words: set[str], name: str) -> set[str]:
    """Those of `words` that a filter file names."""

    def matching(patterns: list[str]) -> set[str]:
        either = "|".join(patterns).replace("*", ".*")
        return set(filter(re.compile(f"(?:{either})s?").fullmatch, words))

    named = [entry for entry in entries(name) if not entry.startswith("!")]
    spared = [entry[1:] for entry in entries(name) if entry.startswith("!")]
    return matching(named) - matching(spared)


def word_list(size: int, short_words: str, filters: list[str]) -> set[str]:
    words = {word for word in scowl_words(size) if len(word) > 2}
    words.update(word for word in short_words.split() if len(word) == 2)
    words.difference_update(NOT_WORDS.split())
    return words.difference(*(caught(words, name) for name in filters))


def blocked_on_worksheets() -> set[str]:
    """Every form of a filtered word, whether or not SCOWL knows it."""
    words = scowl_words(FULL_SIZE)
    filters = ("slurs", "unsuitable")
    for name in filters:
        words.update(entry.strip("*!") for entry in entries(name))
    return set().union(*(caught(words, name) for name in filters))


def build() -> dict[Path, set[str]]:
    """Each file that this script writes, with its words."""
    lists = PACKAGE / "parsing" / "lists"
    short_large = f"{SHORT_COMMON} {SHORT_LARGE}"
    return {
        lists / "common.txt": word_list(
            COMMON_SIZE, SHORT_COMMON, ["slurs", "unsuitable"]
        ),
        lists / "large.txt": word_list(LARGE_SIZE, short_large, ["slurs"]),
        PACKAGE / "classroom/worksheets/blocked.txt": blocked_on_worksheets(),
    }


def main() -> None:
    if not SCOWL.is_dir():
        sys.exit(f"There is no {SCOWL}. Install Debian's scowl package first.")
    for file, words in build().items():
        file.write_text("\n".join(sorted(words)) + "\n", encoding="utf-8", newline="\n")
        print(f"{file.name}: {len(words):,} words")


if __name__ == "__main__":
    main()
