"""Finding the board or the graph that the facts prove, and the walk over it."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from boggle_edu.board import Board
from boggle_edu.display.facts import Frontier
from boggle_edu.graph import Graph, Vertex
from boggle_edu.tracer.log import Log
from boggle_edu.tracer.readings import (
    Reading,
    read_cells,
    read_graph,
    read_ladder,
    told_cells,
)
from boggle_edu.tracer.visits import Visit, link, searches
from boggle_edu.tracer.words import Words

MAX_WAITING = 1_000_000  # vertices, over all the frontiers of a run
ONLY_FOLLOWED = "No graph was seen in a variable, so only followed edges are drawn."


@dataclass
class Search:
    picture: Board | Graph
    visits: list[Visit] = field(default_factory=list)
    readings: dict[int, Reading] = field(default_factory=dict)  # for each frontier
    note: str = ""  # on what the picture lacks

    def add(self, visits: list[Visit], reading: Reading | None) -> None:
        if reading:
            self.visits += visits
            self.readings |= {v.container: reading for v in visits if v.container}


def find_search(
    log: Log, words: Words, recursive: set[str], listed: set[str], told: bool
) -> Search | None:
    """The search on the board or, failing that, on a graph or the `listed` words."""
    candidates = list(searches(log, recursive))
    search: Search | None
    if board := log.board:
        search = Search(board)
        for visits in candidates:
            if told and visits[0].kind == "call":
                search.add(visits, told_cells(visits, board))
            else:
                search.add(visits, read_cells(visits, log, board))
        search.visits = _tidied(search.visits, log, board, words)
        if _is_a_walk(search.visits, log, board, words):
            return search
    search = None
    for visits in () if log.has_gaps else candidates:
        if found := read_graph(visits, log):
            search = search or Search(found[0])
            if found[0] == search.picture:
                search.add(visits, found[1])
    for visits in () if log.has_gaps or log.facts.tries else candidates:
        if not search and (found := read_ladder(visits, log, listed)):
            search = Search(found[0], note=ONLY_FOLLOWED)
            search.add(visits, found[1])
    if search:
        search.visits.sort(key=lambda visit: visit.began)
    return search


def _tidied(visits: list[Visit], log: Log, board: Board, words: Words) -> list[Visit]:
    """`visits` in order, less those that are no move of their own."""
    owners = link(visits, log)
    read = {(owners[moment], cell) for moment, cell in log.reads}

    def is_a_move(visit: Visit) -> bool:
        above = visit.parent
        if above is None:  # The first call may be given a cell that stands for none.
            return visit.vertex in board or not visit.children
        if visit.vertex != above.vertex:
            return visit.vertex is not None
        if visit.kind == "stack":  # An item may go on again, as a note to unmark.
            return bool(visit.children)
        is_again = (
            visit.sketches == above.sketches and (visit, visit.vertex) not in read
        )
        return visit.call.code is above.call.code and not (is_again and works(visit))

    def works(visit: Visit) -> bool:
        moments = range(visit.began, visit.ended or visit.began)
        return bool(visit.children) or any(log.lines[m].is_header for m in moments)

    def only_points(root: Visit) -> bool:
        """Its tile starts no word and was never read, but each next one's does."""
        tiles = [board[v.vertex] for v in root.children if v.vertex in board]
        is_odd = root.vertex in board and not words.allow(board[root.vertex])
        return is_odd and bool(tiles) and all(map(words.allow, tiles))

    roots = [visit for visit in visits if not visit.parent]
    unread = all(read.isdisjoint({(v, v.vertex), (None, v.vertex)}) for v in roots)
    pointers = set(roots) if unread and any(map(only_points, roots)) else set()
    moves = [visit for visit in visits if is_a_move(visit) and visit not in pointers]
    link(moves, log)
    return sorted(moves, key=lambda visit: visit.began)


def _is_a_walk(visits: list[Visit], log: Log, board: Board, words: Words) -> bool:
    """Code that fills in cell after cell, as for a sudoku, is not walking."""
    parents = [visit for visit in visits if visit.children]
    for row, column in (visit.vertex for visit in parents):
        if not (
            -board.height <= row < board.height and -board.width <= column < board.width
        ):
            return False
    chooses = any(len({c.vertex for c in visit.children}) > 1 for visit in parents)
    if chooses or words.given:
        return bool(visits)
    owners = link(visits, log)
    looks = {
        (row - visit.vertex[0], column - visit.vertex[1])
        for moment, (row, column) in log.reads
        if (visit := owners[moment]) and visit.vertex
    }
    reach = [max(map(abs, move)) for move in moves_of(visits) | looks]
    return bool(visits) and max(reach, default=0) <= 1


def moves_of(visits: list[Visit]) -> set[tuple[int, int]]:
    """How far down and right each visit to a cell is from its parent."""
    pairs = [(visit.parent.vertex, visit.vertex) for visit in visits if visit.parent]
    return {(after[0] - before[0], after[1] - before[1]) for before, after in pairs}


def follow_frontiers(
    search: Search, log: Log, owners: list[Visit | None]
) -> dict[Visit, list[tuple[Vertex, int]]]:
    """Put the frontiers among the facts. Give what each visit queued, and when."""
    queued: dict[Visit, list[tuple[Vertex, int]]] = defaultdict(list)
    is_stack = {visit.container: visit.kind == "stack" for visit in search.visits}
    events: list[tuple[int, int, Any, bool]]
    events = [(e.moment, e.container, e.key, True) for e in log.edits if e.is_on]
    events += [(t.moment, t.container, t.item, False) for t in log.takes]
    events = sorted((e for e in events if e[1] in search.readings), key=lambda e: e[0])
    waiting: list[tuple[int, Vertex]] = []  # the next comes first
    in_play: set[int] = set()  # the one being emptied, and those that its items feed
    total = 0
    for moment, together in groupby(events, key=lambda event: event[0]):
        for _, container, item, is_on in together:
            entry = container, search.readings[container]((item,))
            if not is_on and container not in in_play:
                in_play.clear()
            is_idle = in_play.isdisjoint(holder for holder, _ in waiting)
            if not is_on or owners[moment] or is_idle:
                in_play.add(container)
            if is_on and entry[1] in search.picture:
                waiting.insert(0 if is_stack.get(container) else len(waiting), entry)
                if (owner := owners[moment]) and owner.kind == "queue":
                    queued[owner].append((entry[1], moment + 1))
            elif entry in waiting:
                waiting.remove(entry)
        total += len(waiting)
        if total - len(waiting) < MAX_WAITING:
            live = tuple(vertex for holder, vertex in waiting if holder in in_play)
            shown = live if total < MAX_WAITING else None
            log.facts.frontiers.append(Frontier(moment + 1, shown))
    return queued
