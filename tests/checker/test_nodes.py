"""Trees, linked lists and graphs of nodes are values like any other."""

from dataclasses import dataclass
from unittest.mock import ANY

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_edu import Exercise, TreeNode, check
from boggle_edu.checker.comparing import same
from boggle_edu.runner.judge import ListNode, Node
from boggle_edu.runner.nodes import as_judges_list, nodes_in, structure

TEN = TreeNode.from_list([8, 4, 12, 2, 6, 10, 14, 1, None, 5, 7])


class Box:
    def __init__(self, val, left=None, right=None):
        self.val, self.left, self.right = val, left, right

    def __repr__(self):
        return f"Box({self.val})"


def size(root):
    return 0 if root is None else 1 + size(root.left) + size(root.right)


def left_size(root):
    return 0 if root is None else 1 + left_size(root.left)


def in_order(root):
    return [*in_order(root.left), root.val, *in_order(root.right)] if root else []


def built(nested, kind):
    return nested and kind(nested[0], built(nested[1], kind), built(nested[2], kind))


nested_trees = st.recursive(
    st.none(), lambda inner: st.tuples(st.integers(0, 1), inner, inner), max_leaves=4
)


@given(nested_trees, nested_trees)
def test_two_trees_are_the_same_just_when_their_nested_tuples_are(one, other):
    assert same(built(one, Box), built(other, TreeNode)) == (one == other)
    assert same(built(one, Box), built(one, TreeNode))
    is_alike = structure(built(one, Box)) == structure(built(other, Box))
    assert is_alike == (one == other)


@given(nested_trees.filter(bool))
def test_a_tree_is_written_as_the_list_that_makes_it(nested):
    tree = built(nested, TreeNode)
    assert same(TreeNode.from_list(as_judges_list(tree)), tree)


def test_a_long_list_is_compared_without_recursion():
    one, other = ListNode.from_list(range(5000)), ListNode.from_list(range(5000))
    assert same(one, other)
    nodes_in(one)[-1].val = 0
    assert not same(one, other)


def test_a_graph_with_a_vertex_made_twice_is_another_graph():
    ring = Node.from_list([[2], [1]])
    unrolled = Node(1, [Node(2, [Node.from_list([[2], [1]])])])
    assert same(Node.from_list([[2], [1]]), ring)
    assert not same(unrolled, ring)


@dataclass
class Point:
    row: int


class Agreeable(int):
    def __eq__(self, other):
        return True

    __hash__ = int.__hash__


@pytest.mark.parametrize("yes", [ANY, Agreeable(9)])
def test_an_answer_that_equals_anything_is_wrong(yes):
    for expected in (1, True, 0.5, "a", None, [1], {1: 2}, {3}, Point(1), Box(1)):
        assert not same(yes, expected)
        assert not same([yes], [expected])
        assert not same({"a": Point(yes)}, {"a": Point(expected)})


def test_cases_that_share_a_repr_are_all_kept():
    trees = [Box(1, None, Box(2)), Box(1, Box(2), Box(3)), Box(1, Box(2))]
    exercise = Exercise(size, [(tree,) for tree in [*trees, Box(1, Box(2))]])
    assert "passed all 3 cases" in str(check(exercise, size))
    assert size(check(exercise, left_size).trial.case["root"]) == 2


def test_an_answer_may_be_a_node_with_no_equality_of_its_own():
    def leftmost(node):
        return leftmost(node.left) if node.left else node

    exercise = Exercise(leftmost, [(Box(1, Box(2)),)])
    assert check(exercise, leftmost)
    assert "Got: Box.from_list" not in str(check(exercise, lambda node: node))
    assert not check(exercise, lambda node: node)


def test_a_failing_tree_shrinks_and_is_still_a_search_tree():
    report = check(Exercise(size, [(TEN,)]), lambda root: min(size(root), 2))
    values = in_order(report.trial.case["root"])
    assert (len(values), values) == (3, sorted(values))
    assert "root = TreeNode.from_list([" in str(report)


def test_a_node_of_another_argument_stays_inside_it():
    def depth(root, node):
        if root is node:
            return 0
        return 1 + depth(root.left if node.val < root.val else root.right, node)

    exercise = Exercise(depth, [(TEN, TEN.left.right.right), (TEN, TEN.right)])
    report = check(exercise, lambda root, node: min(depth(root, node), 1))
    root, node = report.trial.case.values()
    assert (size(root), depth(root, node)) == (3, 2)
    assert f"node = the node {node.val} of root" in str(report)


def test_a_failing_graph_shrinks_and_keeps_its_edges_two_way():
    square = Node.from_list([[2, 4], [1, 3], [2, 4], [1, 3]])
    exercise = Exercise(lambda node: len(nodes_in(node)), [(square,)])
    start = check(exercise, lambda node: 1).trial.case["node"]
    (other,) = start.neighbors
    assert other.neighbors == [start]


def test_a_tree_may_be_changed_in_place():
    def mirror(root):
        if root:
            root.left, root.right = root.right, root.left
            mirror(root.left), mirror(root.right)

    exercise = Exercise(mirror, [(TEN,)])
    assert check(exercise, mirror)
    assert "Expected afterwards" in str(check(exercise, lambda root: None))
    assert TEN.left.val == 4
