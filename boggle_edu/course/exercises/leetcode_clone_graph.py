"""Copying a graph of objects, in which the marks are the copies."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from boggle_edu.checker.trial import Trial
from boggle_edu.course.defining import define, for_leetcode
from boggle_edu.course.mistakes.from_answers import is_endless, whenever_wrong
from boggle_edu.runner import calling
from boggle_edu.runner.calling import Case
from boggle_edu.runner.judge import Node
from boggle_edu.runner.nodes import nodes_in

# Each word lists a vertex's neighbours: a lone vertex, paths, rings and a full graph.
GRAPHS = """
    -
    2 1
    2 13 2
    23 1 1
    23 13 12
    24 13 24 13
    2 134 24 23
    234 134 124 123
"""


class NotACopy:
    """Stands for an answer that has some of the given graph's own nodes in it."""

    def __repr__(self) -> str:
        return "a graph with nodes of the original in it"


class MustCopy(calling.Function):
    """Only here, where the call is made, can we see which objects were passed."""

    def call(self, solution: Any, *args: Any) -> Any:
        originals = nodes_in(args[0])
        answer = super().call(solution, *args)
        is_copy = set(map(id, originals)).isdisjoint(map(id, nodes_in(answer)))
        return answer if is_copy else NotACopy()


def neighbours_by_value(answer: Any) -> object:
    """The first node's value, then every node's with its neighbours', in any order."""
    if not hasattr(answer, "neighbors"):
        return answer
    lists = [(n.val, sorted(m.val for m in n.neighbors)) for n in nodes_in(answer)]
    return answer.val, sorted(lists)


def graphs(chance: Random) -> Iterator[Case]:
    yield {"node": None}
    for line in GRAPHS.strip().splitlines():
        yield {"node": Node.from_list(map(int, w.strip("-")) for w in line.split())}
    for size in [4, 5, 6, 8, 12] * 4:
        # Each vertex joins one or two of those before it, so the graph is connected.
        order = chance.sample(range(1, size + 1), size)
        lists: dict[int, set[int]] = {vertex: set() for vertex in sorted(order)}
        for at, vertex in enumerate(order[1:], start=1):
            for other in chance.choices(order[:at], k=2):
                lists[vertex].add(other)
                lists[other].add(vertex)
        yield {"node": Node.from_list(map(sorted, lists.values()))}


def is_numbered_from_one(node: Node | None) -> bool:
    """The judge promises that, so a solution may keep its copies in a list."""
    values = [each.val for each in nodes_in(node)]
    return values[:1] <= [1] and sorted(values) == list(range(1, len(values) + 1))


def has_original_nodes(trial: Trial) -> bool:
    return isinstance(trial.got, NotACopy)


def copies_a_node_twice(trial: Trial) -> bool:
    values = [node.val for node in nodes_in(trial.outcome.result)]
    return len(set(values)) < len(values)


LEETCODE_133 = define(
    "leetcode133",
    **for_leetcode("cloneGraph", MustCopy),
    task="LeetCode 133, Clone Graph: a `Node` has a number `val` of its own, and a "
    "list of `neighbors`. Every edge runs both ways. Make a new node for each that "
    "`node` leads to, join them in the same way, and return the copy of `node`. If "
    "`node` is None, return None.",
    cost="Copy each node once: O(V + E).",
    hints=[
        "Keep a dict from each node to its copy. It is also the set of marks.",
        "Store a copy in the dict before you go on to the neighbours: they lead back.",
        "A neighbour that is copied already still belongs in this copy's list.",
    ],
    oracle=lambda node: node,
    cases=graphs,
    valid=is_numbered_from_one,
    key=neighbours_by_value,
    meanings={
        "goes-in-circles": "The search keeps coming back to a node. Is each copy "
        "stored before its neighbours are tried?"
    },
    suspects=(
        whenever_wrong("goes-in-circles", is_endless, lambda t: nodes_in(t.case)[1:]),
        replace(
            whenever_wrong("keeps-original-nodes", has_original_nodes),
            seen=has_original_nodes,
        ),
        whenever_wrong("copies-a-node-twice", copies_a_node_twice),
    ),
)

EXERCISES = (LEETCODE_133,)
