"""Choosing how to tell a run: as a walk on a board or a graph, or else as its calls."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from boggle_edu.board import Board
from boggle_edu.display.playback.recording import MAX_PATH
from boggle_edu.runner.values import show
from boggle_edu.steps import Found, Start, Step
from boggle_edu.tracer.calls import call_steps
from boggle_edu.tracer.frontiers import frontiers_of
from boggle_edu.tracer.log import Log
from boggle_edu.tracer.on_board import moves_of, search_on_board
from boggle_edu.tracer.on_graph import search_among_words, search_on_graph
from boggle_edu.tracer.visits import VisitTree, possible_searches
from boggle_edu.tracer.walk import Walk
from boggle_edu.tracer.words import are_words

MAX_PATH_CELLS = 20_000_000  # over all steps, since each holds its path

NO_WALK = "These are the calls: no walk on a board or a graph was observed."
NOT_SPELLED = "No path that is drawn spells {}, which your code says it found."
ONLY_FOLLOWED = "No graph was seen in a variable, so only followed edges are drawn."


class Story(NamedTuple):
    start: Start
    steps: list[tuple[Step, int]]  # each with its moment
    note: str  # on what the picture lacks


def story_of(log: Log, args: Sequence[Any], is_told: bool) -> Story:
    if log.board and (search := search_on_board(log, log.board, is_told)):
        return _on_board(Walk(search, _with_moves(log.board, search, args)))
    if log.has_gaps:
        return _as_calls(log)
    if found := search_on_graph(log):
        return _walked(Walk(*found), [], "")
    lists = [[each] if type(each) is str else each for each in args]
    words = {word for each in lists if are_words(each) for word in each}
    if not log.facts.tries and (found := search_among_words(log, words)):
        return _walked(Walk(*found), [], ONLY_FOLLOWED)
    return _as_calls(log)


def _walked(walk: Walk, sought: list[str], note: str) -> Story:
    walk.search.log.facts.frontiers = list(frontiers_of(walk.search, walk.picture))
    start = Start(walk.picture, sought, "" if sought else "Follow your search.")
    story, cells = Story(start, [], note), 0
    for step, moment in walk:
        story.steps.append((step, moment))
        length = len(getattr(step, "path", ()))
        cells += length
        if length > MAX_PATH or cells > MAX_PATH_CELLS:
            return story._replace(note=f"Cut where the path reached {length:,} cells.")
    return story


def _on_board(walk: Walk) -> Story:
    """The walk, held against the words that the code says it found."""
    story = _walked(walk, sorted(walk.words.given), "")
    found = {step.word.lower() for step, _ in story.steps if isinstance(step, Found)}
    found |= {word[::-1] for word in found}
    said = (walk.words.answer or set()) & set(walk.words.given)
    unseen = sorted(word for word in said if word.lower() not in found)
    if story.note or not unseen:
        return story
    spelled = set(walk.texts.values()) - {""}
    if any(w[1:] in spelled and w[0] not in spelled for w in map(str.lower, unseen)):
        # The first letter was matched elsewhere, so each path lacks it.
        return _as_calls(walk.search.log)
    return story._replace(note=NOT_SPELLED.format(show(unseen)))


def _as_calls(log: Log) -> Story:
    """The calls, beside the board if the code reads it and writes on it."""
    facts, calls = log.facts, [call for call in log.calls if not call.is_helper]
    facts.frontiers = []
    board = log.board if facts.writes and log.reads else None
    subject = "your trie" if facts.tries else f"the calls of {calls[0].function}"
    may_search = any(possible_searches(log))  # Other code is not expected to walk.
    note = NO_WALK if may_search and not (board or facts.tries) else ""
    if log.has_gaps:
        note += " Most turns of a long loop are left out."
    start = Start(board, goal=f"Follow {subject}.")
    return Story(start, list(call_steps(calls)), note.strip())


def _with_moves(board: Board, search: VisitTree, args: Sequence[object]) -> Board:
    """`board` with diagonals as they were given, or else as the code moved."""
    if args and isinstance(args[0], Board) and args[0].rows == board.rows:
        return args[0]
    moves = moves_of(search)
    keeps_to_sides = len(moves) > 2 and not any(down and right for down, right in moves)
    return Board(board.rows, diagonals=board.diagonals and not keeps_to_sides)
