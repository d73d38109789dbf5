"""Reading a graph of objects, in which each node has a label and a list of nodes."""

from collections import defaultdict
from itertools import islice
from typing import Any

from boggle_edu.graph import Vertex
from boggle_edu.runner.values import attributes_of
from boggle_edu.tracer.sketches import sketch

MAX_VERTICES = 400
LISTS = (list, tuple, set)


class Nodes:
    """Lets `node.neighbours` be written down as if it were `graph[label]`."""

    def __init__(self) -> None:
        self.graphs: dict[str, dict[Vertex, Any]] = defaultdict(dict)  # by field
        self.nodes: dict[Vertex, Any] = {}  # the first to have each label
        self.labels: dict[int, Vertex] = {}  # by id, as each node was first met

    def lookup(self, node: Any, field: str) -> tuple[dict[Vertex, Any], Vertex]:
        """The graph and the label. A LookupError says that `field` lists no edges."""
        graph, waiting = self.graphs[field], [node]
        met: dict[Vertex, Any] = {}
        for each in waiting:
            others: Any = attributes_of(each)[field]
            if type(others) not in LISTS or len(met) > MAX_VERTICES:
                raise LookupError
            label = self.label(each)
            if label not in graph and label not in met:
                waiting += islice(others, MAX_VERTICES)
            met[label] = others
        graph |= met
        return graph, self.labels[id(node)]

    def label(self, node: Any) -> Vertex:
        """Its first number or text. A copy, which has the same, is not in the graph."""
        if id(node) not in self.labels:
            parts = sketch(node)
            label = parts[0] if type(parts) is tuple else parts
            if label is None or self.nodes.setdefault(label, node) is not node:
                raise LookupError
            self.labels[id(node)] = label
        return self.labels[id(node)]
