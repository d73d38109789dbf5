"""The paths of a word, for the game, the worksheets and their answer keys."""

from collections.abc import Iterator

from boggle_edu.board import Board, Path
from boggle_edu.display.playback.recording import MAX_STEPS
from boggle_edu.errors import SearchLimitError
from boggle_edu.searches import word_steps
from boggle_edu.steps import Found


def paths_of(board: Board, word: str) -> Iterator[Path]:
    """Each path that spells `word`."""
    for number, step in enumerate(word_steps(board, word)):
        if number == MAX_STEPS:
            raise SearchLimitError(f"Tracing {word!r} took over {MAX_STEPS:,} steps.")
        if isinstance(step, Found):
            yield step.path


def first_path(board: Board, word: str) -> Path:
    """The first path that spells `word`, which is known to be on the board."""
    return next(paths_of(board, word))
