"""The names that an online judge gives a solution without its importing them."""

import builtins
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Self

from boggle_edu.drawable import Drawable
from boggle_edu.tree import TreeNode

# LeetCode imports these modules, and all that is in them. The first has the last word.
MODULES = (
    *("collections", "functools", "itertools", "heapq", "math", "typing", "copy"),
    *("string", "bisect", "random", "re", "sys"),
)
RARER_MODULES = ("operator", "statistics", "json")  # too rare to suggest in advice


@dataclass(eq=False, repr=False)
class ListNode(Drawable):
    """A node of a linked list.

    >>> ListNode.from_list([1, 2]).next
    ListNode(2)
    """

    val: Any = 0
    next: "ListNode | None" = None

    @classmethod
    def from_list(cls, values: Iterable[Any]) -> Self | None:
        head = None
        for value in reversed(list(values)):
            head = cls(value, head)
        return head

    def __repr__(self) -> str:
        return f"ListNode({self.val!r})"


class Node(Drawable):
    """A vertex of a graph, which holds the vertices next to it.

    >>> Node.from_list([[2, 3], [1], [1]]).neighbors
    [Node(2), Node(3)]
    """

    def __init__(self, val: Any = 0, neighbors: "list[Node] | None" = None):
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors

    @classmethod
    def from_list(cls, lists: Iterable[Iterable[int]]) -> Self | None:
        """Vertex 1, given the neighbours of vertices 1, 2, 3 and so on."""
        numbered = dict(enumerate(lists, start=1))
        nodes = {number: cls(number) for number in numbered}
        for number, neighbours in numbered.items():
            nodes[number].neighbors += [nodes[other] for other in neighbours]
        return nodes.get(1)

    def __repr__(self) -> str:
        return f"Node({self.val!r})"


NODE_CLASSES = (TreeNode, ListNode, Node)


def judges_globals() -> dict[str, Any]:
    """The modules, their members and the node classes. None hides a built-in."""
    modules = {name: import_module(name) for name in MODULES + RARER_MODULES}
    members = {
        name: vars(module)[name]
        for module in reversed(modules.values())
        for name in getattr(module, "__all__", dir(module))
        if name in vars(module) and name[0] != "_" and not hasattr(builtins, name)
    }
    return members | modules | {kind.__name__: kind for kind in NODE_CLASSES}
