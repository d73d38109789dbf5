from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_edu import Board, Graph, InputError, breadth_first_steps, depth_first_steps
from boggle_edu.steps import Discover, Enter, Leave, Skip

vertices = st.integers(0, 6)
graphs = st.dictionaries(vertices, st.lists(vertices, max_size=4), min_size=1)


def paths(steps, kind=Enter):
    return [step.path for step in steps if isinstance(step, kind)]


def distances(edges, start):
    """By relaxing every edge until nothing changes, which is no search at all."""
    known = {start: 0}
    for _ in range(8):
        for vertex, others in edges.items():
            for other in others if vertex in known else ():
                known[other] = min(known.get(other, 99), known[vertex] + 1)
    return known


@given(graphs)
def test_breadth_first_enters_each_vertex_once_by_a_shortest_path(edges):
    start = next(iter(edges))
    steps = list(breadth_first_steps(Graph(edges), start))
    entered = paths(steps)
    assert sorted((p[-1], len(p) - 1) for p in entered) == sorted(
        distances(edges, start).items()
    )
    assert entered == sorted(entered, key=len) == paths(steps, Leave)
    assert entered[1:] == [(*s.path, s.cell) for s in steps if isinstance(s, Discover)]


@given(graphs)
def test_depth_first_leaves_a_vertex_only_when_its_neighbours_are_entered(edges):
    start = next(iter(edges))
    steps, seen, stack = list(depth_first_steps(Graph(edges), start)), [], []
    for step in steps:
        if isinstance(step, Enter):
            assert not stack or step.path[-1] in edges[stack[-1]]
            seen.append(step.path[-1])
            stack.append(step.path[-1])
            assert step.path == tuple(stack)
        elif isinstance(step, Skip):
            assert step.cell in seen
        elif isinstance(step, Leave):
            assert set(edges.get(stack.pop(), [])) <= set(seen)
    assert sorted(seen) == sorted(distances(edges, start))


def test_a_board_is_searched_as_a_graph():
    board = Board(["ab", "cd"], diagonals=False)
    deep, wide = depth_first_steps(board, (0, 0)), breadth_first_steps(board, (0, 0))
    assert list(map(board.spell, paths(deep))) == ["a", "ab", "abd", "abdc"]
    assert list(map(board.spell, paths(wide))) == ["a", "ab", "ac", "abd"]


def test_a_graph_keeps_its_own_copy_and_orders_a_set():
    edges = {"a": ["b"], "b": {"z", "c", "m"}}
    graph = Graph(edges)
    edges["a"].append("x")
    graph.neighbours("a").append("y")
    assert (graph.neighbours("a"), graph.neighbours("b")) == (["b"], ["c", "m", "z"])
    assert (len(graph), "z" in graph, "x" in graph) == (5, True, False)


@pytest.mark.parametrize("edges", [[[1], [0]], {"cat": "cot"}, {0: 1}, {0: [[1, 5]]}])
def test_what_is_not_a_graph_is_refused(edges):
    with pytest.raises(InputError):
        Graph(edges)


@pytest.mark.parametrize("search", [depth_first_steps, breadth_first_steps])
def test_a_search_must_start_in_a_graph(search):
    with pytest.raises(InputError, match="cannot start at 'z'"):
        next(search(Graph({"a": []}), "z"))
    with pytest.raises(InputError, match="not a dict"):
        next(search({"a": []}, "a"))


@pytest.mark.parametrize("thing", [Graph({"<b>": ["&"]}), Board([["<b>", "&"]])])
def test_it_saves_its_own_picture(thing, tmp_path):
    thing.save(path := tmp_path / "picture.svg")
    assert {"<b>", "&"} <= set(ElementTree.parse(path).getroot().itertext())
    with pytest.raises(InputError, match="overwrite=True"):
        thing.save(path)
