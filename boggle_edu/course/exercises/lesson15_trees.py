"""Trees: answers that come up, and limits that go down."""

from boggle_edu.course.defining import define
from boggle_edu.course.inputs import tree_cases
from boggle_edu.course.inputs.tree_cases import (
    Tree,
    children,
    leaf_depths,
    nodes_of,
    paths_down,
)
from boggle_edu.course.mistakes.from_oracle import like_oracle

COST = "Visit each node once: O(n)."


def nearest_leaf(root: Tree, stops_at_a_gap: bool = False) -> int:
    if stops_at_a_gap:
        gaps = [len(path) for path in paths_down(root) if len(children(path[-1])) < 2]
        return min(gaps, default=0)
    return min(leaf_depths(root), default=0)


def count_records(root: Tree, looks_up: int = 0, counts_ties: bool = False) -> int:
    """`looks_up` is how many of the nodes above are looked at, or 0 for all."""
    return sum(
        all(
            other.val < node.val or (counts_ties and other.val == node.val)
            for other in above[-looks_up:]
        )
        for *above, node in paths_down(root)
    )


TREE_SUM = define(
    "tree_sum",
    task="Fill in the line, so that `tree_sum` adds up all the values in the tree.",
    cost=COST,
    hints=[
        "`root.left` and `root.right` are smaller trees, or None.",
        "Trust `tree_sum(root.left)` to add up the left one. It copes with None.",
        "Add three things: `root.val`, and the sum of each side. Return the result.",
    ],
    oracle=lambda root: sum(node.val for node in nodes_of(root)),
    cases=tree_cases.trees_or_none,
)

NEAREST_LEAF = define(
    "nearest_leaf",
    task="`nearest_leaf` should return the number of nodes on the shortest path from "
    "the root to a leaf, or 0 for no tree. A leaf has no children. Find its bug.",
    cost=COST,
    hints=[
        "Try a root with just one child. Is that root a leaf?",
        "The empty side answers 0, and so `min` chooses it. But it has no leaf.",
        "When a child is missing, the answer must come from the other side.",
    ],
    oracle=nearest_leaf,
    cases=tree_cases.trees_or_none,
    suspects=(like_oracle("one-child-as-leaf", stops_at_a_gap=True),),
)

COUNT_RECORDS = define(
    "count_records",
    task="A node is a record if its value is larger than every value above it, on its "
    "path from the root. So the root is one. Write `visit`, to count the records.",
    cost=COST,
    hints=[
        "If `node` is None, the count is 0. Otherwise, compare its value with `best`.",
        "What is the largest value above this node's children? Pass that down.",
        "Return 1 or 0 for this node, plus what the two calls return.",
    ],
    oracle=count_records,
    cases=tree_cases.trees,
    valid=bool,
    suspects=(
        like_oracle("checks-only-the-parent", looks_up=1),
        like_oracle("allows-equal-values", counts_ties=True),
    ),
)

EXERCISES = (TREE_SUM, NEAREST_LEAF, COUNT_RECORDS)
