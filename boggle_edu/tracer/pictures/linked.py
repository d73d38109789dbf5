"""The history of a run's linked objects, with what points at them."""

from collections.abc import Callable

from boggle_edu.display.panels.nodes import MAX_DRAWN_NODES
from boggle_edu.display.playback.facts import History, Result, Spot, View
from boggle_edu.graph import Graph
from boggle_edu.runner.history.captured import Captured, Tracked, tracked_in
from boggle_edu.runner.history.nodes import NodeReader, Nodes
from boggle_edu.runner.history.text import text_at
from boggle_edu.tracer.observing.log import Log
from boggle_edu.tracer.pictures.bindings import Bindings
from boggle_edu.tracer.pictures.chosen import ChosenPicture
from boggle_edu.tracer.pictures.overlays import Space, overlays_on
from boggle_edu.tracer.pictures.pointers import pointers_in

MAX_NODES_READ = 150_000  # in all the snapshots together


def linked_view(
    log: Log, bindings: Bindings, picture: ChosenPicture | None
) -> View | None:
    """If the `picture` is a graph, then dicts of dicts are already drawn as that."""
    has_dicts = not (picture and isinstance(picture.board, Graph))
    objects = [
        each for each in log.tracker.objects if has_dicts or each.base is not dict
    ]
    if log.tracker.is_full or not (reader := NodeReader(objects)).objects:
        return None
    parts = set(reader.objects)  # with the containers that they hold
    for node in reader.objects:
        for _, held in node.versions():
            parts.update(tracked_in([*held.fields.values(), *held.items.values()]))
    view = View("", reader.legend, nodes=_snapshots(log, reader, parts))
    if not any(nodes for _, nodes in view.nodes):
        return None

    def is_node(value: object) -> bool:
        return type(value) is Tracked and value in reader.objects

    def locate(value: Captured, moment: int) -> Spot:
        """A node, or the node in a tuple such as `(node, depth)`."""
        return next((n.number for n in tracked_in([value]) if is_node(n)), None)

    def is_collection(name: str) -> bool:
        values = bindings.values_of(name)
        return Tracked in map(type, values) and parts.isdisjoint(tracked_in(values))

    space = Space({node.number for node in reader.objects}, locate, lambda *_: None, [])
    view.overlays = overlays_on(space, bindings, list(filter(is_collection, bindings)))
    view.pointers = pointers_in(space, log, {}, is_node)
    view.results = _results(log, is_node)
    return view


def _snapshots(
    log: Log, reader: NodeReader, parts: set[Tracked]
) -> History[Nodes | None]:
    """The nodes after each change. The last is None if there were too many to keep."""
    history: History[Nodes | None] = []
    moments = sorted({moment for part in parts for moment in part.moments})
    for count, moment in enumerate(moments):
        nodes = reader.at(moment)
        is_too_late = count * len(reader.objects) > MAX_NODES_READ
        if is_too_late or moment not in log.detailed or len(nodes) > MAX_DRAWN_NODES:
            return [*history, (moment, None)]
        if not history or nodes != history[-1][1]:
            history.append((moment, nodes))
    return history


def _results(log: Log, is_node: Callable[[object], bool]) -> History[Result]:
    """A recursive call's result is shown at its node, until the next call there."""
    results: History[Result] = []
    for call in log.calls:
        node = next(filter(is_node, call.values.values()), None)
        if node and call.code in log.recursive:
            results.append((call.began, Result(node.number, "")))
            if call.ended and call.returned is not None:
                other = call.returned.number if is_node(call.returned) else None
                text = text_at(call.returned, call.ended, room=10)
                results.append((call.ended, Result(node.number, text, other)))
    return sorted(results, key=lambda entry: entry[0])
