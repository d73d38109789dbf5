"""The code and the claims of lessons 12 to 14, taken from the notebooks."""

import math
import sys
from collections import Counter
from itertools import combinations, pairwise, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_edu import Graph, depth_first_steps, load_words
from boggle_edu.display.charts import chessboard
from boggle_edu.steps import Enter, Leave

from lessons.lesson_cells import assigned, defined, prose, shown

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
    entered, left = defined(12)["depth_first"](graph, ["a"])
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
        _, order = defined(12)["depth_first"](graph, list(graph))
        assert sorted(order) == sorted(graph)
        assert all(set(graph[v]) <= set(order[:n]) for n, v in enumerate(order))


@given(graphs)
def test_the_ladder_is_a_shortest_one(graph):
    ladder = defined(12)["shortest_ladder"](graph, "a", "e")
    ways = [list(path) for path in paths(graph) if (path[0], path[-1]) == ("a", "e")]
    assert ladder in ([way for way in ways if len(way) == len(ways[0])] or [None])


def test_what_is_said_of_the_word_ladder():
    graph = defined(12)["ladder_graph"](assigned(12, "words"))
    entered, left = defined(12)["depth_first"](graph, ["cat"])
    assert (left[0], left[-1]) == ("cot", "cat")
    *way, last = (word.upper() for word in entered[1 : entered.index("cot")])
    assert f"by {', '.join(way)} and {last}" in prose(12)
    assert left != entered[::-1]
    assert len(entered) == len(graph) == 10

    # The picture is of the course's generator, so it must agree with the lesson's code.
    steps = list(depth_first_steps(Graph(graph), "cat"))
    ways = {step.path[-1]: step.path for step in steps if isinstance(step, Enter)}
    assert list(ways) == entered
    assert [step.path[-1] for step in steps if isinstance(step, Leave)] == left
    assert len(ways["dog"]) - 1 == 5
    assert len(defined(12)["shortest_ladder"](graph, "cat", "dog")) - 1 == 3


@pytest.mark.parametrize(
    ("word", "has_cycle"), [("litter", True), ("kitten", False), ("puppy", True)]
)
def test_what_dog_may_not_need(word, has_cycle):
    needs = assigned(12, "needs") | {"dog": ["animal", word]}
    assert bool(defined(12)["find_cycle"](needs)) == has_cycle


# Choices


@given(st.text("abc", max_size=5))
def test_orders_and_handfuls(rack):
    orders = ["".join(order) for order in permutations(rack)]
    assert defined(13)["orders"](rack) == orders
    subsets = ["".join(s) for n in range(6) for s in combinations(rack, n)]
    assert sorted(defined(13)["handfuls"](rack)) == sorted(subsets)


@given(st.text("abc", max_size=5), some_words)
def test_the_words_in_a_rack(rack, words):
    fitting = {w for w in words if all(w.count(c) <= rack.count(c) for c in w)}
    assert defined(13)["rack_words"](rack, set(words)) == sorted(fitting)


@pytest.mark.parametrize("size", range(1, 8))
def test_queens(size):
    def is_quiet(columns):
        pairs = combinations(enumerate(columns), 2)
        return all(abs(r - s) != abs(c - d) for (r, c), (s, d) in pairs)

    def as_rows(columns):
        return ["Q".rjust(column + 1, ".").ljust(size, ".") for column in columns]

    expected = filter(is_quiet, permutations(range(size)))
    assert defined(13)["queens"](size) == list(map(as_rows, expected))


def test_the_sizes_of_the_trees():
    lesson, text = defined(13), prose(13)
    assert f"{len(lesson['orders']('retains')):,}. There are 7" in text
    assert (
        f"take {len(calls_of('extend', lesson['orders'], 'retains')):,} calls" in text
    )
    whole = calls_of("extend", lesson["orders"], "aet")
    pruned = calls_of("extend", lesson["rack_words"], "aet", {"at", "ate", "tea"})
    assert f"{len(whole)} calls of `extend`, and this has {len(pruned)}." in text
    assert sum(math.perm(12, laid) for laid in range(13)) > 10**9
    assert f"over {8**8 // 10**6} million" in text
    assert f"only {len(calls_of('place', lesson['queens'], 8)):,} calls" in text


def test_a_queen_in_the_corner_leads_nowhere():
    queens_down = calls_of("place", defined(13)["queens"], 4)
    assert queens_down[:6] == ["0", "1", "2", "2", "3", "1"]


@pytest.mark.parametrize(
    ("rows", "crosses"),
    [("Q... ..Q. .... ....", 13), ("... .Q. ...", 8), (".Q.. ...Q Q... ..Q.", 0)],
)
def test_a_chessboard_crosses_attacked_squares_until_it_is_full(rows, crosses):
    svg = chessboard(rows.split()).svg
    assert (svg.count("<path"), svg.count("<polyline")) == (
        rows.count("Q"),
        2 * crosses,
    )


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


@given(some_words, st.text("abc", max_size=2))
def test_autocomplete_and_the_class(words, typed):
    lesson = defined(14)
    node = lesson["follow"](lesson["build"](words), typed)
    listed = list(lesson["words_below"](node, typed)) if node else []
    assert listed == sorted({word for word in words if word.startswith(typed)})
    spelling = lesson["WordSet"]()
    for word in words:
        spelling.insert(word)
    assert spelling.search(typed) == (typed in words)


@given(some_words)
def test_a_radix_tree_holds_the_same_words_and_no_chain(words):
    nodes = dict(nodes_of(defined(14)["merged"](defined(14)["build"](words))))
    assert {prefix for prefix in nodes if nodes[prefix].is_word} == set(words)
    assert all(n.is_word or len(n.children) > 1 for p, n in nodes.items() if p)


def test_what_is_said_of_the_examples():
    build, merged, size = (defined(14)[name] for name in ("build", "merged", "size"))
    puzzle = build(["puzzle", "puzzled", "puzzling"])
    assert f"{size(merged(puzzle))} nodes in place of {size(puzzle)}" in prose(14)
    assert defined(14)["suggest"](build(["weird"]), "wierd", 1) == []
    assert defined(14)["suggest"](build(["weird"]), "wierd", 2) == ["weird"]
    starts = Counter(word[:2] for word in load_words("common"))
    assert max(starts.values()) > starts["un"]


@pytest.mark.parametrize(
    ("lesson", "said"),
    [
        (12, "because vertex in path"),
        (12, "['cat', 'bat', 'bag'] goes on queue"),
        (12, "Enter “dog”"),
        (13, "Call decide(taken='a', left='t')"),
        (13, "gains ['.Q..', '...Q', 'Q...', '..Q.']"),
        (14, "rest='m') returns None"),
        (14, "found gains 'ten'"),
    ],
)
def test_a_player_is_paused_where_the_prose_says(lesson, said):
    assert said in shown(lesson)
