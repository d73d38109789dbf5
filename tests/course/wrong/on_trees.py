from itertools import pairwise

from boggle_edu import TreeNode
from boggle_edu.runner.judge import Node

from course.wrong import wrong


def height(node):
    return 1 + max(height(node.left), height(node.right)) if node else 0


def in_order(node):
    return [*in_order(node.left), node.val, *in_order(node.right)] if node else []


@wrong("tree_sum")
def stops_at_a_zero(root):
    if not (root and root.val):
        return 0
    return root.val + stops_at_a_zero(root.left) + stops_at_a_zero(root.right)


@wrong("tree_sum")
def adds_each_value_once(root):
    return sum(set(in_order(root)))


@wrong("nearest_leaf")
def goes_down_the_lower_side(root):
    below = [child for child in (root.left, root.right) if child] if root else []
    return (
        bool(root) + goes_down_the_lower_side(min(below, key=height))
        if below
        else height(root)
    )


@wrong("count_records")
def shares_the_best_between_branches(root):
    best, count, stack = float("-inf"), 0, [root]
    while stack:
        if node := stack.pop():
            count, best = count + (node.val > best), max(best, node.val)
            stack += [node.right, node.left]
    return count


@wrong("count_records")
def stops_below_a_node_that_is_no_record(node, best=-99):
    if not node or node.val <= best:
        return 0
    below = (node.left, node.right)
    return 1 + sum(stops_below_a_node_that_is_no_record(n, node.val) for n in below)


@wrong("leetcode104")
def follows_the_side_with_more_nodes(root):
    if not root:
        return 0
    larger = max(root.left, root.right, key=lambda node: len(in_order(node)))
    return 1 + follows_the_side_with_more_nodes(larger)


@wrong("leetcode104")
def counts_the_nodes_with_children(root):
    stack, depth = [root], bool(root)
    while stack:
        if node := stack.pop():
            depth += bool(node.left or node.right)
            stack += [node.left, node.right]
    return int(depth)


@wrong("leetcode226")
def swaps_only_two_children(root):
    if root:
        if root.left and root.right:
            root.left, root.right = root.right, root.left
        swaps_only_two_children(root.left)
        swaps_only_two_children(root.right)
    return root


@wrong("leetcode226")
def swaps_between_the_two_calls(root):
    if root:
        swaps_between_the_two_calls(root.left)
        root.left, root.right = root.right, root.left
        swaps_between_the_two_calls(root.right)
    return root


@wrong("leetcode226")
def reverses_the_values_in_place(root):
    values = in_order(root)

    def build(node):
        return node and TreeNode(
            left=build(node.left), val=values.pop(), right=build(node.right)
        )

    return build(root)


@wrong("leetcode543")
def looks_at_the_root_and_its_children(root):
    bends = [node for node in (root, root.left, root.right) if node]
    return max(height(node.left) + height(node.right) for node in bends)


@wrong("leetcode543")
def bends_at_the_first_fork(root):
    depth = height(root) - 1
    while root and not (root.left and root.right):
        root = root.left or root.right
    return max(depth, height(root.left) + height(root.right)) if root else depth


def is_within(node, low, high):
    return not node or (
        low < node.val < high
        and is_within(node.left, low, node.val)
        and is_within(node.right, node.val, high)
    )


@wrong("leetcode98")
def starts_with_32_bit_limits(root):
    return is_within(root, -(2**31), 2**31 - 1)


@wrong("leetcode98")
def takes_a_previous_zero_for_none(root):
    return all(not a or a < b for a, b in pairwise(in_order(root)))


@wrong("leetcode98")
def compares_with_a_sorted_list(root):
    return in_order(root) == sorted(in_order(root))


@wrong("leetcode98")
def checks_children_and_grandchildren(root):
    def top(node):
        return [n.val for n in (node, node.left, node.right) if n] if node else []

    return not root or (
        all(value < root.val for value in top(root.left))
        and all(value > root.val for value in top(root.right))
        and all(map(checks_children_and_grandchildren, [root.left, root.right]))
    )


@wrong("leetcode102")
def drops_levels_that_only_one_side_has(root):
    if not root:
        return []
    left, right = map(drops_levels_that_only_one_side_has, [root.left, root.right])
    below = [a + b for a, b in zip(left, right, strict=False)]
    return [[root.val], *(below or left or right)]


@wrong("leetcode102")
def leaves_out_zeros(root):
    levels, level = [], [root] if root else []
    while level:
        levels.append([node.val for node in level if node.val])
        level = [child for node in level for child in (node.left, node.right) if child]
    return levels


@wrong("leetcode236")
def takes_it_for_a_search_tree(root, p, q):
    low, high = sorted([p.val, q.val])
    child = root.left if high < root.val else root.right if low > root.val else None
    return takes_it_for_a_search_tree(child, p, q) if child else root


@wrong("leetcode236")
def climbs_from_both_at_one_pace(root, p, q):
    parents, nodes = {root: root}, [root]
    for node in nodes:
        for child in filter(None, [node.left, node.right]):
            parents[child] = node
            nodes.append(child)
    while p is not q:
        p, q = parents[p], parents[q]
    return p


@wrong("leetcode133")
def copies_only_the_edges_that_it_follows(node):
    seen = set()

    def copy_of(original):
        seen.add(original)
        copy = Node(original.val)
        for other in original.neighbors:
            if other not in seen:
                copy.neighbors.append(child := copy_of(other))
                child.neighbors.append(copy)
        return copy

    return node and copy_of(node)


@wrong("leetcode133")
def copies_only_the_first_node(node):
    return node and Node(node.val, list(node.neighbors))
