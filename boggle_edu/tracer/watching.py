"""`watch`: a learner's own code, unchanged, played as it ran."""

import gc
import re
from collections.abc import Callable, Sequence
from functools import reduce
from typing import TYPE_CHECKING, Any

from boggle_edu.display.playback.recording import Recording
from boggle_edu.errors import InputError
from boggle_edu.runner.entry import prepare
from boggle_edu.runner.limits import run
from boggle_edu.steps import Start
from boggle_edu.tracer.calls import fold_helpers
from boggle_edu.tracer.log import Log
from boggle_edu.tracer.packing import recording_of, trouble_of
from boggle_edu.tracer.recorder import Recorder
from boggle_edu.tracer.skimmer import Skimmer
from boggle_edu.tracer.story import NO_WALK, story_of
from boggle_edu.tracer.terms import Term, attribute, variable

if TYPE_CHECKING:
    from boggle_edu.display.player import Player

MAX_LINES = 2_000_000
MAX_PRINTED = 5_000  # characters
LONG_SHARE = 0.1  # A call that has run for this much of a stopped run is to blame.

NOTHING_RAN = "None of your own code ran, so there is nothing to show."


def watch(
    solution: Any,
    board: Any = ...,
    *args: Any,
    cell: str | None = None,
    panels: Sequence[str] | None = None,
    predict: bool = False,
    step: int = 0,
) -> "Player":
    """A player of `solution(board, *args)`, run on copies of the arguments.

    `solution` is a function, a method, or a class such as a judge's `Solution` or a
    trie. `board` is any first argument, or may be left out. A `Board`, or rows of text
    of one length, arrives as a list of lists. `cell` can name the variables that hold
    the cell, as in "row, column". The other options are the player's.
    """
    from boggle_edu.display.player import Player

    given = args if board is ... else (board, *args)
    recording = trace(solution, *given, cell=cell, budget=MAX_LINES, is_aloud=True)
    if panels and {"board", "graph", "trie"}.isdisjoint(panels):  # none was asked for
        recording.note = recording.note.replace(NO_WALK, "").strip()
    return Player(recording, panels=panels, predict=predict, step=step)


def trace(
    solution: Any,
    *args: Any,
    cell: str | None = None,
    budget: int = MAX_LINES,
    stdin: str | None = None,
    is_aloud: bool = False,
) -> Recording:
    """What `watch` plays, for at most `budget` lines.

    If it `is_aloud`, the start of what the code printed is passed on.
    """
    told = _terms_in(cell)
    function, was_collecting = prepare(solution, args), gc.isenabled()
    gc.disable()  # The log is many small objects that all stay: a hunt would be wasted.
    try:
        log = _log_of(function, told, budget, stdin)
        if is_aloud:
            print(log.outcome.printed[:MAX_PRINTED], end="")
        if not log.calls:
            note = trouble_of(log.outcome) or NOTHING_RAN
            return Recording([Start(None, goal=note)], [None], note)
        fold_helpers(log)
        return recording_of(story_of(log, args, is_told=bool(told)), log)
    finally:
        if was_collecting:
            gc.enable()


def _terms_in(cell: str | None) -> list[Term]:
    """A term for each name in `cell`, such as `row` or `self.row`."""
    if cell is None:
        return []
    if not (isinstance(cell, str) and re.fullmatch(r"[\w.]+(, *[\w.]+)?", cell)):
        raise InputError(f'cell names variables, as in "row, column", not {cell!r}.')
    names = [name.strip().split(".") for name in cell.split(",")]
    return [reduce(attribute, fields, variable(first)) for first, *fields in names]


def _log_of(
    function: Callable[[], Any], told: list[Term], budget: int, stdin: str | None
) -> Log:
    log = Log()
    skimmer = Skimmer(Recorder(log, told))
    outcome = run(function, budget=budget, observer=skimmer.observe, stdin=stdin)
    log.outcome = outcome
    if outcome.limit in ("lines", "time"):
        _blame_a_loop(log, has_stalled=skimmer.is_skimming or skimmer.is_spinning)
    for call in log.calls:
        is_exit = outcome.exited and isinstance(call.error, SystemExit)
        if is_exit or (call.error is not None and call.error is outcome.error):
            call.ended = None  # The run ended in it, so it never returned.
    skimmer.recorder.variables.trie_reader.finish()
    return log


def _blame_a_loop(log: Log, has_stalled: bool) -> None:
    """After a stop, go back to the call that has run long, and not its helper.

    If the log `has_stalled`, the run went on for long after its last moment.
    """
    long_ago = log.now if has_stalled else (1 - LONG_SHARE) * log.now
    old = [call for call in log.calls if call.ended is None and call.began <= long_ago]
    if old:
        line = old[-1].line
        log.running.append(old[-1])
        log.lines.append(line.loop[0] if line.loop else line)
        log.outcome.place = log.lines[-1].place
