"""Binary trees: their depth, width, order and ancestors."""

from collections.abc import Callable, Iterator
from itertools import groupby, pairwise, product
from random import Random

from boggle_edu.checker import answers
from boggle_edu.course.defining import define, for_leetcode
from boggle_edu.course.inputs import tree_cases
from boggle_edu.course.inputs.tree_cases import (
    Tree,
    leaf_depths,
    nodes_of,
    paths_down,
)
from boggle_edu.course.mistakes import answer_format, from_answers
from boggle_edu.course.mistakes.from_answers import whenever_wrong
from boggle_edu.course.mistakes.from_oracle import like_oracle
from boggle_edu.runner.calling import Case
from boggle_edu.tree import TreeNode

COST = "Visit each node once: O(n)."
SMALLEST, LARGEST = -(2**31), 2**31 - 1  # the judge's limits on a value


def depth(root: Tree, choose: Callable[[list[int]], int] = max) -> int:
    return choose(leaf_depths(root) or [0])


def mirrored(root: Tree, goes_down: bool = True, overwrites: str = "") -> Tree:
    """`overwrites` is the side that is replaced before its old child has been used."""
    if root is None:
        return None
    left, right = root.left, root.right
    if goes_down:
        left, right = (mirrored(n, overwrites=overwrites) for n in (left, right))
    root.left, root.right = right, left
    if overwrites == "left":
        root.right = mirrored(root.left, overwrites=overwrites)
    elif overwrites == "right":
        root.left = mirrored(root.right, overwrites=overwrites)
    return root


def diameter(root: Tree, only_at_root: bool = False) -> int:
    bends = nodes_of(root)[: 1 if only_at_root else None]
    return max((depth(node.left) + depth(node.right) for node in bends), default=0)


def trees_with_low_bends(chance: Random) -> Iterator[Case]:
    """The longest path may bend far below the root, and below other forks."""
    yield from tree_cases.trees(chance)
    for step, levels_down, has_forks in product((1, -1), (1, 2, 3), (False, True)):
        arms = [tree_cases.zigzag(range(levels_down + 2)) for _ in range(2)]
        tree = TreeNode(0, *arms)
        for value in range(levels_down):
            sides = [tree, TreeNode(9) if has_forks else None]
            tree = TreeNode(value, *sides[::step])
        yield {"root": tree}


def is_search_tree(root: Tree, looks_up: int = 0, allows_ties: bool = False) -> bool:
    """`looks_up` is how many of the nodes above are looked at, or 0 for all."""
    return all(
        (allows_ties and path[-1].val == above.val)
        or (
            path[-1].val < above.val
            if below is above.left
            else path[-1].val > above.val
        )
        for path in paths_down(root)
        for above, below in list(pairwise(path))[-looks_up:]
    )


def nearly_search_trees(chance: Random) -> Iterator[Case]:
    """Search trees, and ones in which two neighbouring values are equal or swapped.

    Such a pair is often a node and an ancestor far above it.
    """
    for values in ([SMALLEST], [LARGEST], [SMALLEST, LARGEST], [SMALLEST] * 2, [0, 0]):
        yield {"root": tree_cases.random_tree(chance, values)}
    for text in (
        "1,1",
        "1,-,1",
        "0,1",
        "0,-,-1",
        "9,0,-,-,1,-,2,-,10",
        "0,-,9,8,-,7,-,-1",
    ):
        yield {"root": tree_cases.written(text)}
    for size in [2, 3, 4, 5, 6, 8, 11] * 4:
        values = list(range(-2, size - 2))
        at = chance.randrange(size - 1)
        low, high = values[at : at + 2]
        for pair in ([low, high], [high, low], [low, low]):
            values[at : at + 2] = pair
            yield {"root": tree_cases.random_tree(chance, values)}


def levels(root: Tree, step: int = 1) -> list[list[int]]:
    rows = groupby(paths_down(root), key=len)
    return [[path[-1].val for path in paths][::step] for _, paths in rows]


def common_ancestor(
    root: Tree, p: TreeNode, q: TreeNode, must_be_above: bool = False
) -> TreeNode:
    to_p, to_q = (path for path in paths_down(root) if path[-1] in (p, q))
    shared = [node for node in to_p if node in to_q]
    is_skipped = must_be_above and shared[-1] in (p, q) and len(shared) > 1
    return shared[-2] if is_skipped else shared[-1]


def pairs_of_nodes(chance: Random) -> Iterator[Case]:
    for size in [2, 2, 3, 3, 4, 5, 6, 8, 10, 13] * 8:
        root = tree_cases.random_tree(chance, chance.sample(range(-1, size), size))
        p, q = chance.sample(nodes_of(root), 2)
        yield {"root": root, "p": p, "q": q}


def has_both_once(root: Tree, p: TreeNode, q: TreeNode) -> bool:
    nodes = nodes_of(root)
    is_distinct = len({node.val for node in nodes}) == len(nodes)
    return is_distinct and p is not q and p in nodes and q in nodes


def value_of(answer: object) -> object:
    """Values are distinct, so they say which node is meant."""
    return getattr(answer, "val", answer)


LEETCODE_104 = define(
    "leetcode104",
    **for_leetcode("maxDepth"),
    task="LeetCode 104, Maximum Depth of Binary Tree: return the number of nodes on "
    "the longest path down from `root`, which may be None.",
    cost=COST,
    hints=[
        "What is the depth of no tree at all? That is the base case.",
        "Ask each child for its depth, and trust the answers.",
        "The longest path takes this node, and then the deeper side.",
    ],
    oracle=depth,
    cases=tree_cases.trees_or_none,
    suspects=(
        from_answers.out_by(-1, 0, "It is one too small: count nodes, not edges."),
        from_answers.out_by(+1, None, "It is one too large."),
        like_oracle("takes-the-shorter-side", choose=min),
    ),
)

LEETCODE_226 = define(
    "leetcode226",
    **for_leetcode("invertTree"),
    task="LeetCode 226, Invert Binary Tree: return the root of the tree's mirror "
    "image, in which left and right are swapped at every node. `root` may be None.",
    cost=COST,
    hints=[
        "A mirror image has the right side, mirrored, on its left.",
        "Mirror both children, and keep the two results in variables.",
        "Only then assign to `left` and `right`, or one of them is lost.",
    ],
    oracle=mirrored,
    cases=tree_cases.trees_or_none,
    suspects=(
        like_oracle("overwrites-a-child", overwrites="left"),
        like_oracle("overwrites-a-child", overwrites="right"),
        like_oracle("swaps-only-at-the-root", goes_down=False),
    ),
)

LEETCODE_543 = define(
    "leetcode543",
    **for_leetcode("diameterOfBinaryTree"),
    task="LeetCode 543, Diameter of Binary Tree: return the number of edges on the "
    "longest path between any two nodes. That path need not pass through `root`.",
    cost="One visit to each node is enough, though a slower way passes.",
    hints=[
        "Every path has a highest node, where it bends. How long can it be from there?",
        "It is the height of that node's left side, plus the height of its right.",
        "Return heights to the caller, and keep the best such sum in another variable.",
    ],
    oracle=diameter,
    cases=trees_with_low_bends,
    valid=bool,
    suspects=(
        from_answers.out_by(+1, None, "It is one too large: count edges, not nodes."),
        like_oracle("only-through-the-root", only_at_root=True),
    ),
)

LEETCODE_98 = define(
    "leetcode98",
    **for_leetcode("isValidBST"),
    task="LeetCode 98, Validate Binary Search Tree: say whether, at every node, all "
    "the values on its left are smaller than its own and all on its right are larger. "
    "A value may be any 32-bit integer.",
    cost=COST,
    hints=[
        "A node may suit its parent, and still be on the wrong side of a node above.",
        "Pass two limits down: the node's value must lie strictly between them.",
        "Going left, this value becomes the upper limit. Going right, the lower.",
    ],
    oracle=is_search_tree,
    cases=nearly_search_trees,
    valid=bool,
    key=answers.truth,
    suspects=(
        like_oracle("checks-only-the-parent", looks_up=1),
        like_oracle(
            "checks-only-the-parent",
            "It also lets equal values pass.",
            looks_up=1,
            allows_ties=True,
        ),
        like_oracle("allows-equal-values", allows_ties=True),
    ),
)

LEETCODE_102 = define(
    "leetcode102",
    **for_leetcode("levelOrder"),
    task="LeetCode 102, Binary Tree Level Order Traversal: return a list for each "
    "level, from the top down, with its values from left to right. If `root` is None, "
    "there are no levels.",
    cost=COST,
    hints=[
        "Carry the depth down. It says which list a value belongs in.",
        "The first node that you meet at a depth starts that list.",
        "Or use a queue, and take from it one whole level at a time.",
    ],
    oracle=levels,
    cases=tree_cases.trees_or_none,
    key=answers.in_order,
    suspects=(
        like_oracle("wrong-way", "Each level is from right to left.", step=-1),
        whenever_wrong(
            "empty-level",
            from_answers.gives_a_list,
            lambda t: t.got == [*t.expected, ()],
        ),
    ),
)

LEETCODE_236 = define(
    "leetcode236",
    **for_leetcode("lowestCommonAncestor"),
    task="LeetCode 236, Lowest Common Ancestor of a Binary Tree: `p` and `q` are two "
    "nodes of the tree. Return the deepest node that has both at or below it, which "
    "may be one of them. The values all differ, and are in no order.",
    cost=COST,
    hints=[
        "Let a call return `p` or `q` if it meets one, and None if it meets neither.",
        "If both children return a node, the two paths part here.",
        "If only one child does, pass its answer up.",
    ],
    oracle=common_ancestor,
    cases=pairs_of_nodes,
    valid=has_both_once,
    key=value_of,
    misshapen=answer_format.unless_node,
    suspects=(like_oracle("skips-the-node-itself", must_be_above=True),),
)

EXERCISES = (
    LEETCODE_104,
    LEETCODE_226,
    LEETCODE_543,
    LEETCODE_98,
    LEETCODE_102,
    LEETCODE_236,
)
