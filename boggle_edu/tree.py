"""The binary tree: a node holds a value, and up to two smaller trees."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

from boggle_edu.drawable import Drawable
from boggle_edu.errors import InputError


@dataclass(eq=False, repr=False)
class TreeNode(Drawable):
    """A node as the judges define it. Two nodes are equal only if they are one node.

    >>> root = TreeNode.from_list([3, 9, 20, None, None, 15, 7])
    >>> root.left, root.right.left, root.left.left
    (TreeNode(9), TreeNode(15), None)
    """

    val: Any = 0
    left: "TreeNode | None" = None
    right: "TreeNode | None" = None

    @classmethod
    def from_list(cls, values: Iterable[Any]) -> Self | None:
        """The root of the tree that `values` lists level by level, left to right.

        `None` stands for a missing child, and an empty list for no tree.
        """
        nodes = [None if value is None else cls(value) for value in values]
        if not nodes:
            return None
        gaps = deque([(nodes[0], "left"), (nodes[0], "right")] if nodes[0] else [])
        for index, node in enumerate(nodes[1:], start=1):
            if gaps:
                parent, side = gaps.popleft()
                setattr(parent, side, node)
            elif node:
                raise InputError(f"The {node.val!r} at index {index} has no parent.")
            if node:
                gaps += [(node, "left"), (node, "right")]
        return nodes[0]

    def __repr__(self) -> str:
        return f"TreeNode({self.val!r})"
