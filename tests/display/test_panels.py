"""What each panel shows at each step, against what the steps themselves say."""

import itertools
import linecache
import math
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boggle_edu as boggle
from boggle_edu import Board, Graph, InputError, Trie, watch
from boggle_edu.display.panels.diagrams import GraphDiagram
from boggle_edu.display.panels.svg import RADIUS
from boggle_edu.display.playback.facts import GLOBAL, Change, Facts, Frame, Moment
from boggle_edu.display.playback.narration import asides, sentence
from boggle_edu.display.playback.recording import Recording, record
from boggle_edu.display.still import still
from boggle_edu.display.track import PANELS, Track
from boggle_edu.steps import Call, Enter, Found, Leave, Return, Start, Unmark

BOARD = Board(["at", "xo"])
A, T, X, O = BOARD  # noqa: E741
DIAMOND = Graph({"a": ["b", "c"], "b": ["d"], "c": ["d"], "d": ["a"]})
SOURCE = (
    "def total(n):\n    if n == 0:\n        return 0\n    return n + total(less(n))\n"
)


def track_of(steps, panels=PANELS):
    return Track("", steps if isinstance(steps, Recording) else record(steps), panels)


def marks(track, name, step):
    """The SVG and the point of each mark of a drawing."""
    panel, position = track.shown_panels[name], track.timeline.clock.of_step[step]
    shown = [*panel.shown(position), *panel.focused(position)]
    return [("".join(shape), point) for shape, point, *_ in shown]


def cells(track, step, sign, name="board"):
    """The cells or vertices whose marks hold `sign`, in the order drawn."""
    centres = [point for _, point in track.shown_panels[name].targets]
    cell_at = dict(zip(centres, track.timeline.numbers, strict=True))
    return [cell_at[point] for svg, point in marks(track, name, step) if sign in svg]


def labels(track, name, step, sign=""):
    """The text of each mark that holds `sign` and is not drawn over."""
    top = {point: svg for svg, point in marks(track, name, step) if "face" in svg}
    found = (re.findall(r">([^<]+)</text>", s) for s in top.values() if sign in s)
    return sorted(" ".join(texts) for texts in found)


def lines(track, name, position):
    joiner = "" if name == "code" else " | "
    shown = track.shown_panels[name].lines(position).values()
    return [joiner.join(piece.text for piece in line) for line in shown]


def traced():
    """The facts of `total(1)`, which calls a helper."""
    linecache.cache["<total>"] = len(SOURCE), None, SOURCE.splitlines(True), "<total>"
    running = [(0, 1), (0, 2), (0, 4), (1, 4), (1, 4), (2, 1), (2, 3), (2, 3), (0, 4)]
    facts = Facts(
        frames=[
            Frame("total", {"n": "1"}, None, 0, 8, "1"),
            Frame("less", {"n": "1"}, 0, 3, 4, "0", is_helper=True),
            Frame("total", {"n": "0"}, 0, 5, 7, "0"),
        ],
        moments=[Moment(frame, ("<total>", line)) for frame, line in running],
        step_moments=[0, 0, 5, 7, 8],
        changes=[
            Change(0, GLOBAL, "seen", "[]", is_shared=True),
            Change(0, 0, "n", "1"),
            Change(2, GLOBAL, "seen", "[1]", is_shared=True),
            Change(3, 1, "n", "1"),
            Change(5, 2, "n", "0"),
        ],
    )
    for frame in facts.frames:
        frame.summary = frame.arguments
    calls = [Call("total", {"n": "1"}), Call("total", {"n": "0"})]
    steps = [Start(None), *calls, Return("0"), Return("1")]
    return Recording(steps, [None] * len(steps), facts=facts)


def fibonacci_steps(n):
    def fib(n):
        yield Call("fib", {"n": str(n)})
        value = n if n < 2 else (yield from fib(n - 1)) + (yield from fib(n - 2))
        yield Return(str(value))
        return value

    yield Start(None)
    yield from fib(n)


rows = st.lists(st.text("ab", min_size=2, max_size=2), min_size=1, max_size=2)
graphs = st.dictionaries(
    st.integers(0, 6), st.lists(st.integers(0, 6), max_size=3), min_size=1
).map(Graph)


@settings(max_examples=20)
@given(rows, st.lists(st.text("ab", min_size=1, max_size=3), min_size=1))
def test_the_board_and_the_trie_show_the_path_of_each_step(rows, words):
    board = Board(rows)
    steps = list(boggle.dictionary_steps(board, words))
    track = track_of(steps)
    for number, step in enumerate(steps[1:], 1):
        path = step.path[:-1] if isinstance(step, Leave) else step.path
        assert cells(track, number, "face path") == list(path)
        highlighted = labels(track, "trie", number, "face path")
        highlighted += labels(track, "trie", number, "face here")
        assert sorted(highlighted) == sorted(["root", *board.spell(path)])


def test_a_mark_stays_until_it_is_cleared():
    kept = [Enter((A,)), Enter((A, T)), Leave((A, T), True), Leave((A,), True)]
    track = track_of([Start(BOARD), *kept, Unmark((), frozenset([T])), Enter((A,))])
    shown = [set(cells(track, step, "face marked")) for step in range(2, 7)]
    assert shown == [set(), {T}, {A, T}, {A}, set()]


def test_a_dead_end_is_a_finished_leaf_that_found_nothing():
    track = track_of(boggle.dictionary_steps(BOARD, ["at", "axe"]))
    last = len(track.timeline) - 1
    assert labels(track, "tree", last, "face bad") == ["x"]
    assert labels(track, "tree", last, "face good") == ["t"]
    assert labels(track, "tree", last, 'face "') == ["a"]
    entering_x = track.timeline.recording.steps.index(Enter((A, X)))
    assert labels(track, "tree", entering_x, "face bad") == []


def test_a_tree_too_wide_to_draw_keeps_the_branch_in_use_and_says_so():
    board = Board(["abc", "def"])
    steps = list(boggle.unpruned_steps(board, ["zz"]))
    track = track_of(steps, ["tree"])
    assert "only the branch in use" in track.shown_panels["tree"].legend
    for number in range(1, len(steps), 97):
        path = steps[number].path[: -1 if isinstance(steps[number], Leave) else None]
        highlighted = labels(track, "tree", number, "face path")
        highlighted += labels(track, "tree", number, "face here")
        assert sorted(highlighted) == sorted(["start", *board.spell(path)])
        centres = [
            point for svg, point in marks(track, "tree", number)[:-1] if "face" in svg
        ]
        assert len(centres) == len(set(centres))


def test_the_stack_of_a_search_holds_what_each_call_has_left_to_try():
    track = track_of(boggle.dictionary_steps(BOARD, ["at"]))
    assert lines(track, "stack", 2) == [
        "at | (0, 1) | a | x | o",
        "a | (0, 0) | x | o",
        "(start) | t | x | o",
    ]
    assert lines(track, "stack", 6)[0] == "at | (0, 1) | nothing left"
    assert lines(track, "stack", 7)[0] == "at | (0, 1) | returns"


@settings(max_examples=20)
@given(graphs, st.sampled_from([boggle.depth_first_steps, boggle.breadth_first_steps]))
def test_a_graph_shows_the_orders_and_the_tree_edges(graph, search):
    steps = list(search(graph, next(iter(graph))))
    track, last = track_of(steps), len(steps) - 1
    orders = [(Enter, "pill path"), (Leave, "pill back")]
    for kind, tone in orders if search is boggle.depth_first_steps else orders[:1]:
        order = [step.path[-1] for step in steps if isinstance(step, kind)]
        shown = [svg for svg, _ in marks(track, "graph", last)[:-1] if tone in svg]
        assert cells(track, last, tone, "graph")[: len(order)] == order
        numbers = [int(re.search(r">(\d+)</text>", svg)[1]) for svg in shown]
        assert numbers == list(range(1, len(order) + 1))
    entered = [step.path[-1] for step in steps if isinstance(step, Enter)]
    assert cells(track, last, "link tree", "graph") == entered[1:]
    assert len(labels(track, "tree", last)) == 1 + len(entered)


def test_a_queue_shows_what_waits():
    track = track_of(boggle.breadth_first_steps(DIAMOND, "a"), None)
    shown = [lines(track, "frontier", step)[0] for step in range(1, 7)]
    assert shown == ["Nothing waits.", "b", "b | c", "b | c", "c", "c | d"]
    assert cells(track, 5, "waits", "graph") == ["c"]


@pytest.mark.parametrize("seed", range(4))
def test_no_two_of_thirty_vertices_overlap(seed):
    chance = random.Random(seed)
    graph = Graph({n: chance.sample(range(30), seed) for n in range(30)})
    centres = GraphDiagram(graph).centres
    assert (
        min(math.dist(*pair) for pair in itertools.combinations(centres, 2))
        > 2 * RADIUS + 4
    )


def test_a_graph_too_large_to_draw_says_so_and_shows_the_tree():
    chain = Graph({n: [n + 1] for n in range(60)})
    track = track_of(boggle.depth_first_steps(chain, 0), None)
    assert "61 vertices is too large" in track.note
    assert list(track.shown_panels) == ["code", "tree"]
    with pytest.raises(InputError, match="too large to draw"):
        boggle.draw(chain)


def test_bare_calls_make_a_tree_and_a_stack():
    track = track_of(list(fibonacci_steps(3)), None)
    assert list(track.shown_panels) == ["stack", "calls"]
    assert labels(track, "calls", 5, "face caller") == [
        "fib n=2 waiting",
        "fib n=3 waiting",
    ]
    assert labels(track, "calls", 5, "face here") == ["fib n=0 running"]
    assert labels(track, "calls", 5, "face done") == ["fib n=1 → 1"]
    assert lines(track, "stack", 4) == [
        "fib | n=1 | returns 1",
        "fib | n=2",
        "fib | n=3",
    ]
    assert sentence(track.timeline, 7) == "fib(n=2) returns 1."


def test_the_stack_holds_the_values_as_they_stood():
    track = track_of(traced())
    at = track.timeline.clock.of_step
    assert lines(track, "stack", at[1]) == ["shared | seen = []", "total | n = 1"]
    assert lines(track, "stack", at[3]) == [
        "shared | seen = [1]",
        "total | n = 0 | returns 0",
        "total | n = 1",
    ]
    svg = still([track], 2).svg
    assert re.findall(r'mono fresh"[^>]*>([^<]+)', svg) == ["seen = [1]", "n = 0"]


def test_no_value_is_shown_once_the_detail_has_ended():
    recording = traced()
    recording.facts.detail_ends = 5
    track = track_of(recording)
    note, *calls = lines(track, "stack", track.timeline.clock.of_step[2])
    assert "Too long" in note
    assert calls == ["total | n=0", "total | n=1"]


def test_helpers_are_folded_until_asked_for():
    assert labels(track_of(traced()), "calls", 4) == ["total n=0 → 0", "total n=1 → 1"]
    assert "less n=1 → 0" in labels(track_of(traced(), ["tree", "helpers"]), "calls", 4)


def test_every_line_between_the_steps_has_a_position():
    timeline = track_of(traced()).timeline
    assert list(timeline.clock.of_step) == [0, 1, 6, 8, 9, 10]
    assert list(asides(timeline))[3:6] == [
        ("Line 4 of total is about to run.", False),
        ("less is called.", True),
        ("less returns `0`.", True),
    ]


def test_code_is_numbered_as_in_its_cell():
    shown = lines(track_of(traced()), "code", 0)
    assert shown == [f"{n}  {line}" for n, line in enumerate(SOURCE.splitlines(), 1)]


@pytest.mark.parametrize(
    "words", [["international", "in"], [a + b + "t" for a in "bcdfg" for b in "aeiou"]]
)
def test_a_trie_of_long_or_many_words_is_drawn_whole(words):
    track = track_of(boggle.trie_steps(words))
    prefixes = {word[:end] for word in words for end in range(len(word) + 1)}
    assert labels(track, "trie", 0) == ["root"]
    assert len(labels(track, "trie", len(track.timeline) - 1)) == len(prefixes)


def test_a_huge_trie_shows_the_branch_in_use_and_says_so():
    words = boggle.load_words("common")
    track = track_of(boggle.dictionary_steps(Board(["qui"]), words), ["trie"])
    after = {word[3] for word in words if word.startswith("qui") and word[3:]}
    assert labels(track, "trie", 4) == sorted(["root", *"qui", *after])
    assert f"{len(words):,} words: only the branch" in track.shown_panels["trie"].legend


def test_a_move_round_the_edge_is_not_a_line_through_the_tiles_between():
    board = Board(["abcd"])
    assert 'class="link' in boggle.draw(board, [(0, 0), (0, 1)]).svg
    wrapped = boggle.draw(board, [(0, 0), (0, 3)]).svg
    assert 'class="link' not in wrapped
    assert wrapped.count('class="head') == 2


@pytest.mark.parametrize(
    ("row", "said"),
    [("ab", "“a”"), ("aa", "“a” at (0, 0)"), ("O0", "“O” at (0, 0)")],
)
def test_a_tile_is_given_its_cell_where_another_looks_like_it(row, said):
    track = track_of([Start(Board([row])), Enter((A,)), Found((A,), "a")])
    assert sentence(track.timeline, 1) == f"Start a path at {said}."


def test_one_search_a_word_says_which_word():
    each = (boggle.dictionary_steps(BOARD, Trie([word])) for word in ("to", "at"))
    track = track_of(itertools.chain(*each))
    assert sentence(track.timeline, 1) == "“to” does not start with “a”, so skip “a”."


def test_the_last_caption_gives_the_result_once():
    def answer():
        return "forty-two"

    html = watch(answer, panels=["code"], step=-1)._repr_mimebundle_()[0]["text/html"]
    assert "returns" in html
    assert "Your code returned" not in html


def test_an_error_is_said_once():
    def divide():
        return 1 / 0

    for step in (0, -1):
        assert watch(divide, step=step).still().count("ZeroDivisionError") == 1


def test_a_caption_gives_a_large_object_by_its_kind():
    node = "Node(children={'t': Node(children={}, ...)}, is_word=False)"
    call = Call("find", {"node": node, "seen": "set()", "rest": repr(node)})
    track = track_of([Start(None), call, Return(node)])
    written = f"find(node=Node(…), seen=set(), rest={node!r})"
    assert sentence(track.timeline, 2) == f"{written} returns Node(…)."
    assert f"returns {node}" in lines(track, "stack", 2)[0]


def test_a_player_is_not_named_after_a_constructor():
    class Box:
        def __init__(self):
            self.items = []

        def fill(self, count):
            self.items += range(count)

    assert repr(watch(Box, 2)) == "<Player of fill at step 0>"


def test_a_path_that_a_queue_comes_back_along_is_no_dead_end():
    board = Board(["a" * 30] * 2, diagonals=False)
    track = track_of(boggle.breadth_first_steps(board, (0, 0)), ["tree"])
    assert track.shown_panels["tree"].is_folded
    dead_ends = {
        label
        for step in range(len(track.timeline))
        for label in labels(track, "tree", step, "face bad")
    }
    assert not any(label.startswith("0,") for label in dead_ends - {"0,29"})
