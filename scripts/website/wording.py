"""A notebook's instructions, put into words that hold on a page or in JupyterLite.

A paragraph or a table's row may end in `<!-- page: text -->` or `<!-- lite: text -->`.
In that place the text stands instead of it, and no text leaves it out.
"""

import re
from typing import Literal

Place = Literal["page", "lite"]

INSTEAD = re.compile(r" *<!-- (page|lite):(.*?)-->", re.DOTALL)
# A row of a table, or else lines up to the next blank one.
PASSAGE = re.compile(r"^\|.*\n?|^.+(?:\n.+)*", re.MULTILINE)
# True of a notebook but not of a page, whose players are alive already.
RUN_ALL_NOTE = "*Choose **Run > Run All Cells**"


def worded_for(place: Place, markdown: str) -> str:
    """`markdown` as it should read in `place`.

    >>> worded_for("lite", "Interrupt it. <!-- lite: Restart it. -->")
    'Restart it.'
    """

    def reword(match: re.Match[str]) -> str:
        passage = match[0]
        texts = {name: text.strip() for name, text in INSTEAD.findall(passage)}
        if place in texts:
            ending = "\n" if passage.endswith("\n") else ""
            return f"{texts[place]}{ending}" if texts[place] else ""
        if place == "page" and passage.startswith(RUN_ALL_NOTE):
            return ""
        return INSTEAD.sub("", passage)

    return PASSAGE.sub(reword, markdown)
