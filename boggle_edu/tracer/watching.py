"""`watch`: a learner's own code, played as it ran."""

import gc
import re
from collections.abc import Callable, Mapping, Sequence
from types import FunctionType
from typing import TYPE_CHECKING, Any

from boggle_edu.display.playback.recording import Recording
from boggle_edu.errors import InputError
from boggle_edu.runner.arguments import is_list_of_text
from boggle_edu.runner.entry import prepare
from boggle_edu.runner.limits import run
from boggle_edu.runner.saved_state import SavedState
from boggle_edu.runner.values import show_error
from boggle_edu.tracer.describing.recording import recording_of
from boggle_edu.tracer.observing.functions import CACHED, is_learners_code, named_by
from boggle_edu.tracer.observing.log import Log
from boggle_edu.tracer.observing.recorder import Recorder
from boggle_edu.tracer.observing.rewriting import reporting_to
from boggle_edu.tracer.pictures.locators import Locator

if TYPE_CHECKING:
    from boggle_edu.display.player import Player

MAX_LINES = 2_000_000
MAX_PRINTED = 5_000  # characters
HOOK_CALLS = 5  # for each line. The runner counts them as work, so it must allow more.

WRITING_INTO_TEXT = "'str' object does not support item assignment"
HOW_TO_PASS_A_GRID = (
    "To write on a grid, give its rows as lists, or give a Board: Board(['ab', 'cd'])."
)


class _Interrupt(KeyboardInterrupt):
    def _render_traceback_(self) -> list[str]:
        """What a notebook shows, in place of a traceback through our files."""
        return ["You interrupted watch. A smaller input is quicker to record."]


def watch(
    solution: Any,
    *args: Any,
    cell: str | None = None,
    panels: Sequence[str] | None = None,
    predict: bool = False,
    step: int = 0,
    **keywords: Any,
) -> "Player":
    """A player of `solution(*args, **keywords)`, run on copies of the arguments.

    `solution` is a function, a method, or a class such as a judge's `Solution` or a
    trie. A `Board` arrives as a list of lists. `cell` can name the variables that hold
    the cell, as in "row, column". The other options are the player's.
    """
    from boggle_edu.display.player import Player

    try:
        recording = trace(solution, *args, keywords=keywords, cell=cell, echoes=True)
        return Player(recording, panels=panels, predict=predict, step=step)
    except KeyboardInterrupt:
        raise _Interrupt from None


def trace(
    solution: Any,
    *args: Any,
    keywords: Mapping[str, Any] | None = None,
    cell: str | None = None,
    budget: int = MAX_LINES,
    stdin: str | None = None,
    echoes: bool = False,
) -> Recording:
    """What `watch` plays, for at most `budget` lines.

    If it `echoes`, the start of what the code printed is passed on.
    """
    given_cell, keywords = _locator_of(cell), keywords or {}
    call = prepare(solution, args, keywords, keeping=named_by(solution))
    state, was_collecting = SavedState(solution), gc.isenabled()
    gc.disable()  # The log is many small objects that all stay: a hunt would be wasted.
    try:
        log = observe(call, budget, stdin)
        recording = recording_of(log, given_cell)
    finally:
        state.restore()  # So watching again gives the same run.
        if was_collecting:
            gc.enable()
    if echoes:
        print(log.outcome.printed[:MAX_PRINTED], end="")
    error, given = log.outcome.error, [*args, *keywords.values()]
    wrote_into_text = error is not None and show_error(error) == WRITING_INTO_TEXT
    if wrote_into_text and any(map(is_list_of_text, given)):
        recording.note += f" {HOW_TO_PASS_A_GRID}"
    return recording


def observe(call: Callable[[], Any], budget: int, stdin: str | None = None) -> Log:
    """Make the `call`, with empty caches, and note all that its code does."""
    recorder, named = Recorder(budget), named_by(call)
    for cached in (each for each in named if type(each) is CACHED):
        if is_learners_code(cached.__wrapped__):
            cached.cache_clear()
    functions = [f for f in named if type(f) is FunctionType and is_learners_code(f)]
    with reporting_to(recorder.hooks, functions):
        try:
            work = budget * HOOK_CALLS
            outcome = run(call, budget=work, observer=recorder.observe, stdin=stdin)
        finally:
            recorder.hooks.switch(is_on=False)
    return recorder.finish(outcome)


def _locator_of(cell: str | None) -> Locator | None:
    if cell is None:
        return None
    if not (isinstance(cell, str) and re.fullmatch(r"[\w.]+(, *[\w.]+)?", cell)):
        raise InputError(f'cell names variables, as in "row, column", not {cell!r}.')
    names = [name.strip() for name in cell.split(",")]
    terms = ((n,) if n.startswith("self.") else tuple(n.split(".")) for n in names)
    return Locator(tuple(terms))
