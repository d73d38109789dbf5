"""Replays on a board, and the step at which a word is lost or made up."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from boggle_edu.board import AROUND, SIDES, Board, Path
from boggle_edu.checker.traits import is_grid
from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles
from boggle_edu.display.playback.recording import Recording
from boggle_edu.runner.calling import Case
from boggle_edu.steps import Enter, Fault, Leave, Start


def board_in(case: Case, diagonals: bool) -> Board | None:
    """The board of a case that begins with tiles, which says which cells touch."""
    grid = next(iter(case.values()))
    if is_grid(grid) and isinstance(grid[0][0], str):
        return Board(grid, diagonals=diagonals)
    return None


def lost_or_extra_word(trial: Trial, recording: Recording) -> tuple[int, Fault] | None:
    steps = recording.steps
    board = steps[0].board if isinstance(steps[0], Start) else None
    if not (isinstance(board, Board) and any(isinstance(s, Enter) for s in steps)):
        return None
    return next(chain(_misses(trial, board, steps), _extras(trial, board, steps)), None)


def _misses(
    trial: Trial, board: Board, steps: list[object]
) -> Iterator[tuple[int, Fault]]:
    """The last step from which each lost word could still have been reached."""
    leaves = {step.path: n for n, step in enumerate(steps) if isinstance(step, Leave)}
    moves = AROUND if board.diagonals else SIDES
    words = [trial.case["word"]] if "word" in trial.case else _words(trial.expected)
    for word in [word for word in words if word not in _words(trial.got)]:
        for path in oracles.word_paths(board.rows, word, moves=moves):
            reached = max(
                (n for n in range(len(path) + 1) if path[:n] in leaves), default=0
            )
            if reached < len(path):
                cell, tile = path[reached], board[path[reached]]
                move = "go on to" if reached else "start at"
                message = f"To spell {word!r}, it should {move} {tile!r} at {cell}."
                fault = Fault(path[:reached], message, cell)
                yield leaves.get(fault.path, len(steps)), fault
            elif "word" not in trial.case or not trial.got:
                message = f"This path spells {word!r}, but the answer leaves it out."
                yield leaves[path], Fault(path, message)


def _extras(
    trial: Trial, board: Board, steps: list[object]
) -> Iterator[tuple[int, Fault]]:
    """The last step that spells each word which should not be in the answer."""
    entries: dict[str, tuple[int, Path]] = {
        board.spell(step.path): (number, step.path)
        for number, step in enumerate(steps)
        if isinstance(step, Enter) and all(cell in board for cell in step.path)
    }
    expected = _words(trial.expected)
    for word in Counter(_words(trial.got)) - Counter(expected):
        if word in entries:
            number, path = entries[word]
            why = "as a word, but it is not one"
            if word in expected:
                why = "a second time"
            yield number + 1, Fault(path, f"It reports {word!r} {why}.")


def _words(answer: object) -> list[str]:
    items = answer if isinstance(answer, list) else [answer]
    return [item for item in items if item and isinstance(item, str)]
