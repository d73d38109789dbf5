"""Replaying a failed trial, opened at the step where things go wrong."""

import io
from collections import Counter
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from itertools import chain
from typing import Any

from boggle_edu.board import AROUND, SIDES, Board, Path
from boggle_edu.checker.calling import Case, fresh, grids_of
from boggle_edu.checker.exercise import Exercise
from boggle_edu.checker.trial import Trial
from boggle_edu.course import oracles
from boggle_edu.display.recording import Recording
from boggle_edu.runner.leftovers import Memory
from boggle_edu.steps import Enter, Fault, Leave, Start
from boggle_edu.tracer.watching import trace


def record(exercise: Exercise, solution: Any, case: Case) -> Recording | None:
    """The walk that `solution` takes on the board of `case`, if it has one."""
    grids = grids_of(case)
    if len(grids) != 1 or not exercise.has_replay:
        return None
    rest = {name: value for name, value in fresh(case).items() if "grid" not in name}

    def call(grid: list[list[str]], *_: object) -> object:
        board = {"grid": grid} if "grid" in case else {"grids": [grid]}
        return exercise.call(solution, board | rest)

    memory = Memory(solution)
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        board = Board(grids[0], diagonals=exercise.diagonals)
        recording = trace(call, board, *rest.values())
    memory.restore()
    has_walk = any(isinstance(step, Enter) for step in recording.steps)
    return recording if has_walk else None


def pinpoint(trial: Trial, recording: Recording) -> tuple[Recording, int]:
    """The replay of `trial`, and the number of the step that shows its fault."""
    steps, places = list(recording.steps), list(recording.places)
    flagged = [number for number, step in enumerate(steps) if isinstance(step, Fault)]
    if not flagged:
        board = next(s.board for s in steps if isinstance(s, Start) and s.board)
        faults = chain(_misses(trial, board, steps), _extras(trial, board, steps))
        if first := next(faults, None):
            number, fault = first
            steps.insert(number, fault)
            places.insert(number, places[min(number, len(places) - 1)])
            flagged.append(number)
    return Recording(steps, places), min(flagged, default=len(steps) - 1)


def unflagged(recording: Recording) -> Recording:
    plain = Recording()
    for step, place in zip(recording.steps, recording.places, strict=True):
        if not isinstance(step, Fault):
            plain.add(step, place)
    return plain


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
                cell = path[reached]
                move = "go on to" if reached else "start at"
                message = f"To spell {word}, it should {move} {board[cell]} at {cell}."
                fault = Fault(path[:reached], message, cell)
                yield leaves.get(fault.path, len(steps)), fault
            elif "word" not in trial.case or not trial.got:
                message = f"This path spells {word}, but the answer leaves it out."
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
            yield number + 1, Fault(path, f"It reports {word} {why}.")


def _words(answer: object) -> list[str]:
    items = answer if isinstance(answer, list) else [answer]
    return [item for item in items if item and isinstance(item, str)]
