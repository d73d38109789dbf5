"""The two errors that this package raises on purpose, and its warnings."""

import sys
import warnings
from traceback import walk_stack


class InputError(ValueError):
    """A board, word list or file that cannot be used. The message says why."""

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows. The fault is in the input, not in our files."""
        return [f"{type(self).__name__}: {self}"]


class SearchLimitError(RuntimeError):
    """A search passed its budget, and stopped rather than give half an answer."""


def warn(message: str) -> None:
    """Warn at the line that called this package, however deep in it we are."""
    level = 1
    for frame, _line in walk_stack(sys._getframe()):
        if not str(frame.f_globals.get("__name__")).startswith("boggle_edu."):
            break
        level += 1
    warnings.warn(message, stacklevel=level)
