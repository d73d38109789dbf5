"""Binary trees to make cases from, and ways to list their nodes."""

from collections.abc import Iterator, Sequence
from random import Random

from boggle_edu.runner.calling import Case
from boggle_edu.tree import TreeNode

Tree = TreeNode | None

# Level by level, as the judges write them, with "-" for a missing child.
SMALL_TREES = """
    1  0  1,2  1,-,2  1,2,3  0,0,0  1,2,-,3  1,2,-,-,3  1,-,2,3  1,-,2,-,3
    1,2,3,4  1,2,3,-,4  1,2,3,-,-,4  1,2,3,-,-,-,4  1,2,3,4,5,6,7
"""


def written(text: str) -> Tree:
    values = text.split(",")
    return TreeNode.from_list(None if each == "-" else int(each) for each in values)


def random_tree(chance: Random, values: Sequence[int]) -> Tree:
    """A tree of random shape, with `values` in it from left to right."""
    if not values:
        return None
    at = chance.randrange(len(values))
    left, right = (
        random_tree(chance, values[:at]),
        random_tree(chance, values[at + 1 :]),
    )
    return TreeNode(values[at], left, right)


def zigzag(values: Sequence[int]) -> Tree:
    """A single path that turns left and right by turns."""
    tree = None
    for at, value in enumerate(reversed(values)):
        tree = TreeNode(value, tree, None) if at % 2 else TreeNode(value, None, tree)
    return tree


def trees(chance: Random) -> Iterator[Case]:
    """Each small shape, a deep one, and random ones. Values repeat, and some are 0."""
    yield from ({"root": written(text)} for text in SMALL_TREES.split())
    yield {"root": zigzag(range(12))}
    for step in (1, -1):  # The deeper side has the fewer nodes.
        sides = [written("1,2,3,4,5,6,7"), zigzag(range(4))]
        yield {"root": TreeNode(0, *sides[::step])}
    for size in [3, 4, 5, 6, 7, 9, 12, 15] * 5:
        yield {"root": random_tree(chance, chance.choices(range(-3, 6), k=size))}


def trees_or_none(chance: Random) -> list[Case]:
    return [{"root": None}, *trees(chance)]


def paths_down(root: Tree) -> list[list[TreeNode]]:
    """The path from `root` to each node, level by level and from left to right."""
    paths = [[root]] if root else []
    for path in paths:
        paths += [[*path, child] for child in children(path[-1])]
    return paths


def nodes_of(root: Tree) -> list[TreeNode]:
    return [path[-1] for path in paths_down(root)]


def children(node: TreeNode) -> list[TreeNode]:
    return [child for child in (node.left, node.right) if child]


def leaf_depths(root: Tree) -> list[int]:
    """The number of nodes on the path to each leaf."""
    return [len(path) for path in paths_down(root) if not children(path[-1])]
