"""Replays on a board, and the step at which a word is lost or made up.

The recording says only which cells the waiting calls point at. What is wrong with such
a path comes from the exercise: its board, its words and the right answer.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Any

from boggle_edu.board import AROUND, SIDES, Board, Path
from boggle_edu.checker.traits import is_grid
from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles
from boggle_edu.course.inputs import grids
from boggle_edu.display.playback.recording import Recording
from boggle_edu.runner.calling import Case
from boggle_edu.steps import Discover, Enter, Fault, Leave, Start

Flag = tuple[int, Fault]  # where in the steps a fault goes


def board_in(case: Case, diagonals: bool) -> Board | None:
    """The board of a case that begins with tiles, which says which cells touch."""
    grid = next(iter(case.values()))
    if is_grid(grid) and isinstance(grid[0][0], str):
        return Board(grid, diagonals=diagonals)
    return None


def lost_or_extra_word(trial: Trial, recording: Recording) -> Flag | None:
    """The step at which to stop the replay, and what to say there."""
    steps, board = recording.steps, trial.runs.exercise.replay.board(trial.case)
    is_recursive = not any(isinstance(step, Discover) for step in steps)
    entries = {s.path: n for n, s in enumerate(steps) if isinstance(s, Enter)}
    is_on_the_board = isinstance(steps[0], Start) and isinstance(steps[0].board, Board)
    if not (board and is_on_the_board and is_recursive and entries and trial.answered):
        return None
    if not all(path[0] in board for path in entries):  # as with `visit(-1, -1)`
        return None
    return next(chain(_lost(trial, board, steps), _extra(trial, board, entries)), None)


def _lost(trial: Trial, board: Board, steps: list[object]) -> Iterator[Flag]:
    """The last step from which each lost word could still have been reached."""
    leaves = {step.path: n for n, step in enumerate(steps) if isinstance(step, Leave)}
    spelled = {_spell(board, path) for path in leaves}
    moves = AROUND if board.diagonals else SIDES
    for word in _surplus(trial, trial.expected, trial.got):
        if word[::-1][:2] in spelled and word[:2] not in spelled:
            continue  # It may well be searching from the word's other end.
        for path in oracles.word_paths(board.rows, word, moves=moves):
            reached = max(
                n for n in range(len(path) + 1) if n == 0 or path[:n] in leaves
            )
            if reached < len(path):
                cell, move = path[reached], "go on to" if reached else "start at"
                message = (
                    f"To spell {word!r}, it should {move} {board[cell]!r} at {cell}."
                )
                fault = Fault(path[:reached], message, cell)
                yield leaves.get(fault.path, len(steps)), fault
            elif "word" not in trial.case or not trial.got:
                message = f"This path spells {word!r}, but the answer leaves it out."
                yield leaves[path], Fault(path, message)


def _extra(trial: Trial, board: Board, entries: dict[Path, int]) -> Iterator[Flag]:
    """The last step that spells each word which should not be in the answer."""
    for word in _surplus(trial, trial.got, trial.expected):
        paths = [path for path in entries if _spell(board, path) == word]
        legal = [path for path in paths if not _broken_rule(board, path)]
        if "word" in trial.case or not legal:
            for path in (path for path in paths if path not in legal):
                message = f"This path spells {word!r}, but {_broken_rule(board, path)}."
                yield entries[path] + 1, Fault(path, message)
        elif word in _words(trial.expected):
            message = f"The answer has {word!r} more than once."
            yield entries[legal[-1]] + 1, Fault(legal[-1], message)
        elif word not in trial.case.get("words", ()):
            message = f"The answer has {word!r} as a word, but it is not one."
            yield entries[legal[-1]] + 1, Fault(legal[-1], message)


def _surplus(trial: Trial, more: Any, fewer: Any) -> list[str]:
    """The words that the answer `more` has found more often than `fewer`."""
    if "word" not in trial.case:
        return list(Counter(_words(more)) - Counter(_words(fewer)))
    counts = [len(each) if isinstance(each, list) else each for each in (more, fewer)]
    is_more = all(isinstance(count, int) for count in counts) and counts[0] > counts[1]
    return [trial.case["word"]] if is_more else []


def _broken_rule(board: Board, path: Path) -> str:
    for at, cell in enumerate(path):
        if cell not in board:
            return f"{cell} is off the board"
        if cell in path[:at]:
            return f"{cell} is used twice"
    for one, other in pairwise(path):
        if other not in board.neighbours(one):
            return f"{one} and {other} do not touch"
    return ""


def _spell(board: Board, path: Path) -> str | None:
    """The tiles along `path` as Python reads them, where -1 is the last."""
    try:
        return grids.spell(board.rows, path)
    except IndexError:
        return None


def _words(answer: object) -> list[str]:
    items = answer if isinstance(answer, list) else [answer]
    return [item for item in items if item and isinstance(item, str)]
