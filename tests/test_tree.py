import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_edu import InputError, TreeNode

# A shape is None, or (value, left shape, right shape).
shapes = st.recursive(st.none(), lambda below: st.tuples(st.integers(), below, below))


def shape_of(node):
    return node and (node.val, shape_of(node.left), shape_of(node.right))


def level_by_level(shape):
    level = [shape]
    while level:
        yield from (each and each[0] for each in level)
        level = [child for each in level if each for child in each[1:]]


@given(shapes)
def test_a_tree_is_rebuilt_from_its_levels(shape):
    values = list(level_by_level(shape))
    assert shape_of(TreeNode.from_list(values)) == shape
    while values and values[-1] is None:  # The judges leave these out.
        values.pop()
    assert shape_of(TreeNode.from_list(values)) == shape


def test_a_value_with_no_parent_is_refused():
    with pytest.raises(InputError, match="The 4 at index 3 has no parent"):
        TreeNode.from_list([1, None, None, 4])


def test_nodes_of_one_value_stay_apart_in_a_set():
    assert len({TreeNode(1), TreeNode(1)}) == 2
