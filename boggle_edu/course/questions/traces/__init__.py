"""Questions on random inputs, answered by the generators in `searches.py`.

Each function makes one attempt at a question. It gives None unless the answer has a
set size, so that all its questions are about as hard. A wrong choice is the answer
that one mistaken idea of the search would give.
"""

from collections.abc import Iterable

from boggle_edu.course.questions.question import Choice


def listing(items: Iterable[object], reply: str) -> Choice:
    """A choice that is a list of letters, words or numbers."""
    return Choice(listed(items), reply)


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items)).upper()
