"""A line's number as it stands beside the code in the learner's editor."""

import linecache
import sys
from itertools import takewhile


def gutter_number(file: str, line: int) -> int:
    """IPython drops blank lines at the top of a cell, but an editor counts them."""
    shell = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    if not (shell and shell.history_manager):
        return line
    source, history = "".join(linecache.getlines(file)).strip(), shell.history_manager
    cells = zip(history.input_hist_parsed, history.input_hist_raw, strict=False)
    for as_run, as_typed in reversed(list(cells)):
        if as_run.strip() == source:
            blanks = takewhile(str.isspace, as_typed.splitlines(keepends=True))
            return line + len(list(blanks))
    return line
