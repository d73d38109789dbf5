"""The code and the claims of lessons 12 to 14, taken from the notebooks."""

import math
import sys
from itertools import combinations, pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_edu import Graph, Trie, breadth_first_steps, load_words
from boggle_edu.steps import Enter

from lessons.lesson_cells import assigned, defined, prose

VERTICES = "abcde"
graphs = st.fixed_dictionaries(
    {v: st.lists(st.sampled_from(VERTICES), unique=True, max_size=2) for v in VERTICES}
)
a_word = st.text("abc", min_size=1, max_size=4)
some_words = st.lists(a_word, max_size=8)


def is_a_path(graph, path):
    return all(there in graph[here] for here, there in pairwise(path))


def paths(graph):
    orders = (p for n in range(1, len(graph) + 1) for p in permutations(graph, n))
    return [path for path in orders if is_a_path(graph, path)]


def calls_of(name, function, *args):
    """The first argument of each call of the inner function `name`, as it then was."""
    seen = []

    def note(frame, event, _):
        if event == "call" and frame.f_code.co_name == name:
            seen.append(repr(frame.f_locals[frame.f_code.co_varnames[0]]))

    sys.setprofile(note)
    try:
        function(*args)
    finally:
        sys.setprofile(None)
    return seen


# Graphs


@given(graphs)
def test_depth_first_reaches_all_that_a_path_does(graph):
    entered, left = defined(12)["depth_first"](graph, "a")
    reached = sorted({path[-1] for path in paths(graph) if path[0] == "a"})
    assert sorted(entered) == sorted(left) == reached


@given(graphs)
def test_a_graph_has_a_cycle_or_an_order(graph):
    cycle = defined(12)["find_cycle"](graph)
    if any(path[0] in graph[path[-1]] for path in paths(graph)):
        assert cycle[0] == cycle[-1]
        assert len(cycle) > 1
        assert is_a_path(graph, cycle)
    else:
        assert cycle is None
        order = defined(12)["learning_order"](graph)
        assert sorted(order) == sorted(graph)
        assert all(set(graph[v]) <= set(order[:n]) for n, v in enumerate(order))


@given(graphs)
def test_the_ladder_is_a_shortest_one(graph):
    ladder = defined(12)["shortest_ladder"](graph, "a", "e")
    ways = [list(path) for path in paths(graph) if (path[0], path[-1]) == ("a", "e")]
    assert ladder in ([way for way in ways if len(way) == len(ways[0])] or [None])


def test_what_is_said_of_the_word_ladder():
    graph = defined(12)["ladder_graph"](assigned(12, "words"))
    entered, left = defined(12)["depth_first"](graph, "cat")
    assert (left[0], left[-1]) == ("cot", "cat")
    *way, last = (word.upper() for word in entered[1 : entered.index("cot")])
    assert f"by {', '.join(way)} and {last}" in prose(12)
    assert left != entered[::-1]
    steps = breadth_first_steps(Graph(graph), "cat")
    order = [step.path[-1] for step in steps if isinstance(step, Enter)]
    assert order[:5] == ["cat", "bat", "cot", "hat", "bag"]


# Choices


@given(st.text("abc", max_size=5))
def test_orders_and_handfuls(rack):
    orders = ["".join(order) for order in permutations(rack)]
    assert defined(13)["orders"](rack) == orders
    assert defined(13)["different_orders"](rack) == sorted(set(orders))
    subsets = ["".join(s) for n in range(6) for s in combinations(rack, n)]
    assert sorted(defined(13)["handfuls"](rack)) == sorted(subsets)


@given(st.text("abc", max_size=5), some_words)
def test_the_words_in_a_rack(rack, words):
    fitting = {w for w in words if all(w.count(c) <= rack.count(c) for c in w)}
    assert defined(13)["rack_words"](rack, Trie(words)) == sorted(fitting)


@pytest.mark.parametrize("size", range(1, 8))
def test_queens(size):
    def is_quiet(columns):
        pairs = combinations(enumerate(columns), 2)
        return all(abs(r - s) != abs(c - d) for (r, c), (s, d) in pairs)

    expected = list(filter(is_quiet, permutations(range(size))))
    assert defined(13)["queens"](size) == expected


def test_the_sizes_of_the_trees():
    lesson, text = defined(13), prose(13)
    assert f"{len(lesson['orders']('retains')):,}. There are 7" in text
    assert (
        f"take {len(calls_of('extend', lesson['orders'], 'retains')):,} calls" in text
    )
    assert sum(math.perm(12, laid) for laid in range(13)) > 10**9
    assert f"over {8**8 // 10**6} million" in text
    assert f"only {len(calls_of('place', lesson['queens'], 8)):,} calls" in text


def test_a_queen_in_the_corner_leads_nowhere():
    queens = defined(13)["queens"]
    tried = calls_of("place", queens, 4)
    assert tried[1:6] == ["[0]", "[0, 2]", "[0, 3]", "[0, 3, 1]", "[1]"]
    assert "`{}` and its mirror image, `{}`".format(*queens(4)) in prose(13)


# More tries


def nodes_of(node, prefix=""):
    yield prefix, node
    for letters, child in node.children.items():
        yield from nodes_of(child, prefix + letters)


def contents(root):
    return {prefix: (node.is_word, node.count) for prefix, node in nodes_of(root)}


@given(some_words, some_words)
def test_counts_stay_true_and_no_dead_branch_is_left(words, unwanted):
    root = defined(14)["build"](words)
    for word in [*unwanted, *words[::2]]:
        defined(14)["delete"](root, word)
    left = set(words) - {*unwanted, *words[::2]}
    prefixes = {word[:end] for word in left for end in range(5)} | {""}
    assert contents(root) == {
        p: (p in left, sum(word.startswith(p) for word in left)) for p in prefixes
    }


@pytest.mark.parametrize(
    ("unwanted", "lost"), [(["team"], 1), (["tea"], 0), (["tea", "team"], 2)]
)
def test_how_many_nodes_a_deletion_takes(unwanted, lost):
    root = defined(14)["build"](assigned(14, "words"))
    before = len(contents(root))
    for word in unwanted:
        defined(14)["delete"](root, word)
    assert before - len(contents(root)) == lost


@given(some_words, st.text("abc", max_size=4), st.integers(0, 2))
def test_suggestions_are_the_words_within_the_budget(words, typed, budget):
    near = {typed}
    for _ in range(budget):
        for a, b in [(t[:i], t[i:]) for t in near for i in range(len(t) + 1)]:
            near |= {a + new + rest for new in ["", *"abc"] for rest in (b, b[1:])}
    root = defined(14)["build"](words)
    assert defined(14)["suggest"](root, typed, budget) == sorted(near & set(words))


@given(some_words)
def test_the_other_forms_hold_the_same_words(words):
    def in_slots(node, prefix):
        yield from [prefix] * node.is_word
        for slot, child in enumerate(node.slots):
            yield from in_slots(child, prefix + chr(97 + slot)) if child else []

    lesson = defined(14)
    assert list(in_slots(lesson["build_slots"](words), "")) == sorted(set(words))
    nodes = dict(nodes_of(lesson["merged"](lesson["build"](words))))
    assert {prefix for prefix in nodes if nodes[prefix].is_word} == set(words)
    assert all(n.is_word or len(n.children) > 1 for p, n in nodes.items() if p)


def test_what_is_said_of_the_real_dictionary():
    lesson, common = defined(14), load_words("common")
    build, megabytes = lesson["build"], lesson["megabytes"]
    english = build(common)
    assert "weird" not in lesson["suggest"](english, "wierd", 1)
    assert "weird" in lesson["suggest"](english, "wierd", 2)
    assert lesson["follow"](english, "wierd") is None
    assert lesson["follow"](english, "re").count > lesson["follow"](english, "un").count

    dicts, text = megabytes(lambda: build(common)), " ".join(common)
    merged = megabytes(lambda: lesson["merged"](english))
    assert 1 < megabytes(lambda: lesson["build_slots"](common)) / dicts < 1.7
    assert merged < dicts * 2 / 3
    assert megabytes(lambda: set(text.split())) < merged / 2
