"""What waits on a search's stack or in its queue, from moment to moment."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from boggle_edu.board import Board
from boggle_edu.display.playback.facts import Frontier
from boggle_edu.graph import Graph, Vertex
from boggle_edu.tracer.log import Container
from boggle_edu.tracer.visits import VisitTree

MAX_WAITING = 1_000_000  # vertices, over all the frontiers of a run


def frontiers_of(search: VisitTree, picture: Board | Graph) -> Iterator[Frontier]:
    """A search may use several containers: one for each level, or for each start."""
    waiting: list[tuple[Container, Vertex]] = []  # the next comes first
    in_play: set[Container] = set()  # the one being emptied, and those that it feeds
    users = {visit.frontier: visit for visit in search.visits}
    takes = [take for take in search.log.takes if take.container in users]
    events = [(put.moment, put.container, put.key, True) for put in search.puts]
    events += [(t.moment, t.container, t.item, False) for t in takes]
    total = 0
    for moment, together in groupby(sorted(events, key=itemgetter(0)), itemgetter(0)):
        for _, container, item, is_put in together:
            user = users[container]
            entry = container, user.reading((item,))
            if not is_put and container not in in_play:
                in_play = {container}
            if search.owners[moment] or in_play.isdisjoint(c for c, _ in waiting):
                in_play.add(container)
            if is_put and entry[1] in picture:
                waiting.insert(0 if user.kind == "stack" else len(waiting), entry)
            elif entry in waiting:
                waiting.remove(entry)
        total += len(waiting)
        if total >= MAX_WAITING:
            yield Frontier(moment + 1, None)
            return
        yield Frontier(moment + 1, tuple(v for c, v in waiting if c in in_play))
