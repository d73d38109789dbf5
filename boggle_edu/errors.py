"""The two errors that this package raises on purpose."""


class InputError(ValueError):
    """A board, word list or file that cannot be used. The message says why."""

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows. The fault is in the input, not in our files."""
        return [f"{type(self).__name__}: {self}"]


class SearchLimitError(RuntimeError):
    """A search passed its budget, and stopped rather than give half an answer."""
