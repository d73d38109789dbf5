import re
from itertools import combinations
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boggle_edu import InputError, TreeNode, draw
from boggle_edu.display.panels.nodes import linked_drawing
from boggle_edu.runner.judge import ListNode, Node


def centres(root):
    """Where each label is drawn."""
    panel, _ = linked_drawing(root, [], [])
    return {
        re.search(r">(.*?)</text>", shape.labels)[1]: point
        for shape, point, _ in panel.shown(0)
        if shape.faces
    }


def search_tree(values):
    if not values:
        return None
    smaller = [value for value in values if value < values[0]]
    larger = [value for value in values if value > values[0]]
    return TreeNode(values[0], search_tree(smaller), search_tree(larger))


@settings(max_examples=30)
@given(st.lists(st.integers(0, 30), min_size=1, max_size=12, unique=True))
def test_left_is_drawn_left_and_right_right_and_no_nodes_overlap(values):
    waiting = [search_tree(values)]
    at = centres(waiting[0])
    assert sorted(map(int, at)) == sorted(values)
    for node in waiting:
        x, y = at[str(node.val)]
        for child, side in (node.left, -1), (node.right, 1):
            if child:
                waiting.append(child)
                assert (at[str(child.val)][0] - x) * side > 0
                assert at[str(child.val)][1] > y
    assert all(dist(a, b) > 60 for a, b in combinations(at.values(), 2))


def test_a_tree_draws_itself_and_says_its_shape():
    html = TreeNode.from_list([3, 9, 20, None, None, 15])._repr_html_()
    assert 'alt="4 linked nodes: 3 has left 9, right 20; 20 has left 15."' in html


def test_a_list_is_a_row_and_its_cycle_is_seen():
    head = ListNode.from_list("abc")
    head.next.next.next = head
    assert len({y for _, y in centres(head).values()}) == 1
    assert draw(head).svg.count('<path class="head') == 3


def test_graphs_of_objects_and_tries_of_dicts_are_drawn():
    assert set(centres(Node.from_list([[2, 3], [1, 3], [1, 2]]))) == {"1", "2", "3"}
    svg = draw({"a": {"t": {"$": True}, "<": {}}}).svg
    assert re.findall(r'class="key".*?>(.*?)<', svg) == ["a", "t", "&lt;"]
    assert svg.count('class="ring"') == 1


def test_a_path_is_of_the_trees_own_nodes():
    root = TreeNode.from_list([1, 2, 3])
    assert draw(root, [root, root.left]).svg.count('class="face path"') == 2
    with pytest.raises(InputError, match="not one of the nodes"):
        draw(root, [TreeNode(2)])
    with pytest.raises(InputError, match="at most 300 nodes"):
        draw(ListNode.from_list(range(5_000)))
