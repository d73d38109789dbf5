"""Lesson 15's functions against the definitions, and its prose against the facts."""

from hypothesis import given
from hypothesis import strategies as st

from boggle_edu import TreeNode

from lessons.lesson_cells import cells, defined, prose, tagged

trees = st.recursive(
    st.none(),
    lambda smaller: st.builds(TreeNode, st.integers(1, 9), smaller, smaller),
    max_leaves=8,
)


def by_route(root):
    """Each node's value, by its turns from the root: "l" for left and "r" for right."""
    values, waiting = {}, [("", root)]
    for route, node in waiting:
        if node is not None:
            values[route] = node.val
            waiting += [(route + "l", node.left), (route + "r", node.right)]
    return values


@given(trees)
def test_height(root):
    longest = max((len(route) + 1 for route in by_route(root)), default=0)
    assert defined(15)["height"](root) == longest


@given(trees)
def test_a_tree_fits_when_its_values_rise_from_left_to_right(root):
    values = by_route(root)
    inorder = [values[route] for route in sorted(values, key=lambda route: route + "m")]
    assert defined(15)["fits"](root, 0, 100) == (inorder == sorted(set(inorder)))


def test_moving_the_print_gives_the_orders_that_are_stated(capsys):
    lines = tagged(cells(15), "algorithm")[0].source.splitlines()
    printing = lines.pop(3)
    for place, claim in [(4, "Between the calls"), (5, "After both")]:
        moved = "\n".join([*lines[:place], printing, *lines[place:]])
        exec(f"{cells(15)[2].source}\n{moved}", {})
        assert f"{claim}: {capsys.readouterr().out.strip()}." in prose(15)
