"""`watch`: a learner's own code, unchanged, played as it ran."""

import gc
import linecache
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from boggle_edu.board import Board
from boggle_edu.display.facts import Place
from boggle_edu.display.recording import MAX_PATH, Recording
from boggle_edu.errors import InputError
from boggle_edu.runner.limits import Outcome, run
from boggle_edu.runner.values import show, show_error
from boggle_edu.steps import Fault, Found, Leave, Start, Step
from boggle_edu.tracer.calls import call_steps, facts_of, fold_helpers
from boggle_edu.tracer.entry import Answers, prepare
from boggle_edu.tracer.log import Log
from boggle_edu.tracer.recorder import Recorder
from boggle_edu.tracer.search import Search, find_search, follow_frontiers, moves_of
from boggle_edu.tracer.tries import MAX_NODES
from boggle_edu.tracer.verdicts import Verdicts
from boggle_edu.tracer.visits import recursive_names
from boggle_edu.tracer.walk import Walk
from boggle_edu.tracer.words import Words, are_words

if TYPE_CHECKING:
    from boggle_edu.display.player import Player

MAX_LINES = 2_000_000
MAX_PRINTED = 5_000  # characters
MAX_PATH_CELLS = 20_000_000  # over all steps, since each holds its path

NO_WALK = "These are the calls: no walk on a board or a graph was observed."
STOPS = {
    "lines": "an endless loop, or a search too long to watch",
    "time": "an endless loop, or a search too long to watch",
    "memory": "the code was filling the memory",
    "output": "the code printed too much, perhaps in an endless loop",
}

Story = list[tuple[Step, int]]  # each step, with its moment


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
    recording = trace_aloud(solution, *given, cell=cell)
    if panels and {"board", "graph", "trie"}.isdisjoint(panels):  # none was asked for
        recording.note = recording.note.replace(NO_WALK, "").strip()
    return Player(recording, panels=panels, predict=predict, step=step)


def trace_aloud(solution: Any, *args: Any, cell: str | None = None) -> Recording:
    """What `watch` plays. The start of what the code printed is passed on."""
    recording, printed = _traced(solution, args, cell, MAX_LINES)
    print(printed[:MAX_PRINTED], end="")
    return recording


def trace(
    solution: Any,
    *args: Any,
    cell: str | None = None,
    budget: int = MAX_LINES,
    stdin: str | None = None,
) -> Recording:
    """What `watch` plays, for at most `budget` lines. It prints nothing."""
    return _traced(solution, args, cell, budget, stdin)[0]


def first_step_at(recording: Recording, place: Place) -> int | None:
    """The first step that is at `place`, or else the first after that line has run."""
    if place in recording.places[1:]:
        return recording.places.index(place, 1)
    if facts := recording.facts:
        for number, moment in enumerate(facts.moments):
            if moment.place == place:
                return min(
                    bisect_left(facts.step_moments, number), len(recording.steps) - 1
                )
    return None


@contextmanager
def _collector_paused() -> Iterator[None]:
    """The log is many small objects that all stay, so a hunt for cycles is wasted."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def _traced(
    solution: Any,
    args: tuple[Any, ...],
    cell: str | None,
    budget: int,
    stdin: str | None = None,
) -> tuple[Recording, str]:
    recorder = Recorder(_variable_names(cell))
    outcome = run(
        prepare(solution, args), budget=budget, observer=recorder.observe, stdin=stdin
    )
    log, trouble = recorder.log, _trouble(outcome, recorder)
    if not log.calls:
        note = trouble or "None of your own code ran, so there is nothing to show."
        return Recording([Start(None, goal=note)], [None], note), outcome.printed
    for call in log.calls:
        is_exit = outcome.exited and isinstance(call.error, SystemExit)
        if is_exit or (call.error is not None and call.error is outcome.error):
            call.shown.ended = None
    recursive, words = recursive_names(log), Words(log, outcome)
    fold_helpers(log, recursive)
    story: Story = []
    lists = [[each] if type(each) is str else each for each in args]
    listed = {word for each in lists if are_words(each) for word in each}
    if search := find_search(log, words, recursive, listed, told=cell is not None):
        if isinstance(search.picture, Board):
            search.picture = _with_moves(search.picture, search, args)
        story, note = _walk(search, log, words, recursive, has_ended=not trouble)
    if not story:
        story, note = _calls(log, recursive)
    if trouble:
        last = story[-1][0]
        path = getattr(last, "path", ())
        path = path[:-1] if isinstance(last, Leave) else path
        story.append((Fault(path, trouble), log.now))
    recording = _recording(story, log)
    if recorder.variables.tries.is_too_large:
        note += f" A trie of more than {MAX_NODES} nodes is not drawn."
    recording.note = f"{trouble} {note.strip()}".strip()
    if outcome.exited:
        recording.ending = "Your code asked Python to exit."
    elif isinstance(outcome.result, Answers):
        recording.ending = " ".join(outcome.result) or "The words are stored."
    elif not trouble:
        recording.ending = f"Your code returned {show(outcome.result)}."
    return recording, outcome.printed


def _walk(
    search: Search, log: Log, words: Words, recursive: set[str], has_ended: bool
) -> tuple[Story, str]:
    """The steps on a board or a graph, and a note on anything that they lack."""
    picture = search.picture
    verdicts = Verdicts(search.visits, picture, log, words, recursive)
    walk = Walk(search.visits, verdicts, follow_frontiers(search, log, verdicts.owners))
    if not isinstance(picture, Board):
        log.facts.writes, log.facts.tries = [], []
    sought = sorted(words.given) if isinstance(picture, Board) else []
    story: Story = [
        (Start(picture, sought, "" if sought else "Follow your search."), 0)
    ]
    cells = 0
    for step, moment in walk.steps(has_ended):
        story.append((step, moment))
        cells += len(path := getattr(step, "path", ()))
        if len(path) > MAX_PATH or cells > MAX_PATH_CELLS:
            return story, f"Cut where the path reached {len(path):,} cells."
    found = {step.word.lower() for step, _ in story if isinstance(step, Found)}
    said = sorted((words.answer or set()) & set(sought))
    unseen = [w for w in said if found.isdisjoint({w.lower(), w.lower()[::-1]})]
    spelled = {walk.texts[visit] for visit in walk.texts}
    if any(
        w[1:].lower() in spelled - {""} and w[0].lower() not in spelled for w in unseen
    ):
        return [], ""  # The first letter was matched elsewhere, so each path lacks it.
    note = (
        f"No path that is drawn spells {show(unseen)}, which your code says it found."
    )
    return story, note if unseen else search.note


def _calls(log: Log, recursive: set[str]) -> tuple[Story, str]:
    """The steps of code that is not proved to walk, and a note to say so."""
    log.facts.frontiers = []
    board = log.board if log.facts.writes and log.reads else None
    if not board:
        log.facts.writes = []
    name = next(call.shown.function for call in log.calls if not call.shown.is_helper)
    goal = "Follow your trie." if log.facts.tries else f"Follow the calls of {name}."
    may_search = recursive or log.takes  # Other code is not expected to walk.
    note = NO_WALK if may_search and not (board or log.facts.tries) else ""
    if log.has_gaps:
        note += " Most turns of a long loop are left out."
    story = [(Start(board, goal=goal), 0), *call_steps(log)]
    return story, note


def _with_moves(board: Board, search: Search, args: tuple[Any, ...]) -> Board:
    """`board` with diagonals as they were given, or else as the code moved."""
    if args and isinstance(args[0], Board) and args[0].rows == board.rows:
        return args[0]
    moves = moves_of(search.visits)
    keeps_to_sides = len(moves) > 2 and not any(down and right for down, right in moves)
    return Board(board.rows, diagonals=board.diagonals and not keeps_to_sides)


def _recording(story: Story, log: Log) -> Recording:
    moments = [min(moment, log.now) for _, moment in story]
    recording = Recording([step for step, _ in story])
    recording.places = [log.lines[moment].place for moment in moments]
    # A word is told as soon as it is spelled, though the code may store it later, and
    # a mark is blamed on the line that left it. Time must still run forwards.
    for index in reversed(range(len(story) - 1)):
        if isinstance(story[index][0], Found):
            moments[index] = min(moments[index], moments[index + 1])
    recording.facts = facts_of(log, list(accumulate(moments, max)))
    return recording


def _variable_names(cell: str | None) -> tuple[str, ...]:
    if cell is None:
        return ()
    if not (isinstance(cell, str) and re.fullmatch(r"[\w.]+(, *[\w.]+)?", cell)):
        raise InputError(f'cell names variables, as in "row, column", not {cell!r}.')
    return tuple(name.strip() for name in cell.split(","))


def _trouble(outcome: Outcome, recorder: Recorder) -> str:
    """Why the code did not end as it should, if it did not."""
    place, where = outcome.place, ""
    if outcome.limit in ("lines", "time"):
        place = recorder.blame_a_loop() or place
    if place:
        text = linecache.getline(*place).strip()
        where = f" at line {place[1]}" + (f" ({text})" if text else "")
    if outcome.limit:
        return f"Stopped{where}: {STOPS[outcome.limit]}."
    if outcome.error is not None:
        message = show_error(outcome.error)
        return f"{type(outcome.error).__name__}{where}{': ' * bool(message)}{message}."
    return ""
