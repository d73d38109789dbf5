"""`watch`: a learner's own solution, unchanged, moving on the board."""

import inspect
import io
import linecache
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import redirect_stdout
from reprlib import repr as short_repr
from typing import TYPE_CHECKING, Any

from boggle_edu.board import Board, Path
from boggle_edu.checker.calling import JUDGES_METHODS
from boggle_edu.display.recording import Recording
from boggle_edu.errors import InputError
from boggle_edu.runner.limits import Outcome, run
from boggle_edu.steps import Fault, Found, Start
from boggle_edu.tracer.cells import read_walk
from boggle_edu.tracer.marks import Marks
from boggle_edu.tracer.replay import Replay
from boggle_edu.tracer.tracing import Tracer, names_used
from boggle_edu.tracer.visits import Visit, Words
from boggle_edu.trie import Trie

if TYPE_CHECKING:
    from boggle_edu.display.player import Player

MAX_LINES = 2_000_000
MAX_PRINTED = 5_000  # characters

CANNOT_TELL = (
    "There is no walk to show: either the code never moved from cell to cell, depth "
    "first, or I cannot tell which of its variables is the cell. You can name them, "
    'row first: watch(..., cell="row, column").'
)


def watch(
    solution: Any,
    board: Board | Iterable[Iterable[str]],
    *args: Any,
    cell: str | None = None,
    panels: Sequence[str] | None = None,
    predict: bool = False,
    step: int = 0,
) -> "Player":
    """A player of `solution(grid, *args)`, where `grid` is `board` as a list of lists.

    `solution` is a function, a generator function, a method, or a class such as a
    judge's `Solution`. Give `cell` only if the player asks for it: the variables that
    hold the cell, as in "row, column", or the one that holds a pair or a flat index.
    The other options are the player's.
    """
    from boggle_edu.display.player import Player

    recording = trace(solution, board, *args, cell=cell)
    return Player(recording, panels=panels, predict=predict, step=step)


def trace(
    solution: Any,
    board: Board | Iterable[Iterable[str]],
    *args: Any,
    cell: str | None = None,
) -> Recording:
    """What `watch` plays: the steps that `solution` took, each with its line."""
    has_rules = isinstance(board, Board)
    board = board if isinstance(board, Board) else Board(board)
    grid = [list(row) for row in board.rows]
    function, words = _entry_point(solution, (grid, *args)), Words(_words_in(args))
    tracer = Tracer(len(board), _variable_names(cell))
    with redirect_stdout(io.StringIO()) as printed:  # an endless loop would flood it
        outcome = run(function, grid, *args, budget=MAX_LINES, observer=tracer)
    print(printed.getvalue()[:MAX_PRINTED], end="")

    calls = [call for call in tracer.calls if call.stack not in tracer.misread]
    walk = read_walk(calls, board, words, told=cell is not None)
    if walk and Marks(*walk, board).began_before(walk[0][0]):
        walk = None
    if walk and not has_rules and _keeps_to_sides(walk[0]):
        board = Board(board.rows, diagonals=False)
    recording = Recording()
    goal = "" if words.all else "Follow your search."
    start = Start(board, words.sorted, goal)
    recording.add(start, walk[0][0].call.place(0) if walk else outcome.place)
    trouble = _trouble(outcome)
    answer = _answer(outcome.result, printed.getvalue(), words)
    path: Path = ()
    if walk:
        replay = Replay(*walk, board, words, answer)
        for step, place in replay.steps(ended=not trouble):
            recording.add(step, place)
        path = replay.path
    if trouble:
        recording.add(Fault(path, trouble), outcome.place)
    else:
        recording.ending = f"Your code returned {short_repr(outcome.result)}."
    gap = _not_shown(answer & words.all, recording) if walk else CANNOT_TELL
    recording.note = f"{trouble} {gap}".strip()
    return recording


def _entry_point(solution: Any, args: tuple[Any, ...]) -> Callable[..., Any]:
    """What to call with `args`: `solution` itself, or the main method of a class."""
    if isinstance(solution, type) or not callable(solution):
        return _main_method(solution, args)
    function: Callable[..., Any] = solution
    if _accepts(function, args):
        return function
    signature = inspect.signature(function)
    if not signature.parameters:
        raise InputError(
            "The solution takes no board. If it reads its boards as input, watch the "
            "function that it calls with each one."
        )
    raise InputError(
        f"The solution takes {signature}, but it would be given the board and "
        f"{len(args) - 1} more. Put its other arguments after the board."
    )


def _main_method(solution: Any, args: tuple[Any, ...]) -> Callable[..., Any]:
    kind = solution if isinstance(solution, type) else type(solution)
    methods = dict(inspect.getmembers(kind, inspect.isfunction))
    if not methods:
        raise InputError(
            f"Expected a function or a class, not {short_repr(solution)}. "
            "Give its name without calling it, as in watch(exist, board, word)."
        )
    helpers = {name for m in methods.values() for name in names_used(m.__code__)}
    fitting = [
        name
        for name, method in methods.items()
        if name[0] != "_"
        and (_accepts(method, (None, *args)) or _accepts(method, args))
    ]
    outermost = [name for name in fitting if name not in helpers] or fitting
    names = [name for name in outermost if name in JUDGES_METHODS] or outermost
    if len(names) != 1:
        raise InputError(
            f"{kind.__name__} has no one method that takes the board and "
            f"{len(args) - 1} more. Name it: watch({kind.__name__}().method, ...)."
        )
    wants_words = JUDGES_METHODS.get(names[0]) in ("leetcode212", "gfg")
    if wants_words and isinstance(args[-1], str):
        raise InputError(f"{names[0]} takes a list of words: give [{args[-1]!r}].")

    # The instance is made under the budget too: its __init__ is the learner's code.
    def call(*args: Any) -> Any:
        instance = kind() if kind is solution else solution
        return getattr(instance, names[0])(*args)

    return call


def _accepts(function: Callable[..., Any], args: tuple[Any, ...]) -> bool:
    try:
        inspect.signature(function).bind(*args)
    except TypeError:
        return False
    return True


def _variable_names(cell: str | None) -> tuple[str, ...]:
    if cell is None:
        return ()
    if not (isinstance(cell, str) and re.fullmatch(r"[\w.]+(, *[\w.]+)?", cell)):
        raise InputError(f'cell names variables, as in "row, column", not {cell!r}.')
    return tuple(name.strip() for name in cell.split(","))


def _words_in(args: tuple[Any, ...]) -> list[str]:
    """The first of `args` that is a word or a collection of them."""
    for arg in args:
        if isinstance(arg, str):
            return [arg]
        if isinstance(arg, Collection | Trie) and all(isinstance(w, str) for w in arg):
            return list(dict.fromkeys(arg))
    return []


def _answer(result: object, printed: str, words: Words) -> frozenset[str]:
    """The words that a solution says are on the board."""
    if result is None:
        return words.all.intersection(printed.split())
    if isinstance(result, list | tuple | set | frozenset | dict):
        return frozenset(word for word in result if isinstance(word, str))
    if isinstance(result, str):
        return frozenset([result])
    return words.all if result is True and len(words.all) == 1 else frozenset()


def _not_shown(given: frozenset[str], recording: Recording) -> str:
    """A note on the words that the code gave, but whose last cell it never entered."""
    shown = {step.word for step in recording.steps if isinstance(step, Found)}
    missing = sorted(word for word in given if shown.isdisjoint({word, word[::-1]}))
    if not missing:
        return ""
    return (
        f"No step finds {short_repr(missing)}, though your code says that it did. "
        "A last letter that is matched without a call of its own is not drawn."
    )


def _keeps_to_sides(visits: list[Visit]) -> bool:
    """Did the code try its neighbours, and never a diagonal one?"""
    moves = {
        (visit.cell[0] - visit.parent.cell[0], visit.cell[1] - visit.parent.cell[1])
        for visit in visits
        if visit.parent
    }
    return len(moves) > 2 and not any(down and right for down, right in moves)


def _trouble(outcome: Outcome) -> str:
    """Why the code did not end as it should, if it did not."""
    where = ""
    if outcome.place:
        text = linecache.getline(*outcome.place).strip()
        where = f" at line {outcome.place[1]}" + (f" ({text})" if text else "")
    if outcome.stopped:
        return f"Stopped{where}: an endless loop, or a search too long to watch."
    if outcome.error:
        return f"{type(outcome.error).__name__}{where}: {outcome.error}."
    return ""
