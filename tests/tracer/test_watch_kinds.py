"""`watch` on boards, graphs, tries and plain calls. Each walk was traced on paper."""

import sys
from copy import deepcopy

import pytest

from boggle_edu import Board, Graph, watch
from boggle_edu.display.playback.facts import SHARED
from boggle_edu.steps import Call, Discover, Enter, Fault, Found, Leave, Return, Skip
from boggle_edu.tracer.watching import trace

from tracer import searches_to_watch as theirs
from tracer.test_watch import cell_of
from tracer.test_watch_styles import MarksOnTheBoard

SIGNS = {Enter: "+", Skip: "x", Discover: "?"}


def walk(*args):
    """As in "+01 x00 -": enter (0, 1), skip (0, 0), leave. A * keeps its mark."""
    parts = []
    for step in trace(*args).steps[1:]:
        if isinstance(step, Leave):
            parts.append("-*" if step.keeps_mark else "-")
        elif type(step) in SIGNS:
            vertex = step.path[-1] if isinstance(step, Enter) else step.cell
            parts.append(SIGNS[type(step)] + "".join(filter(str.isalnum, str(vertex))))
        else:
            parts.append(step.word if isinstance(step, Found) else type(step).__name__)
    return " ".join(parts)


@pytest.mark.parametrize(
    ("name", "args", "expected"),
    [
        ("biggest_island", [[[1, 1, 0]]], "+00 +01 x02 x00 -* -* x01 x02"),
        ("shuns_the_edge", [["ab", "ca"], "ab"], "x00 x01 x10 +11 x10 x01 -"),
        ("fresh_trail", [["aab"], "ab"], "+00 x01 - +01 +02 ab - -"),
        ("carries_on", [["ats"], ["at", "ats"]], "+00 +01 at +02 ats - - - x01 x02"),
        ("starts_beside", [["ab"], ["ab"]], "Call Return"),
        ("folds_case", [["AT"], ["at"]], "+00 +01 at x00 - - x01"),
        ("stack_islands", [["100", "001"]], "+00 -* +12 -*"),
        ("paint", [["11", "01"], 0, 0, "2"], "+00 +01 +11 -* -* x10 -*"),
        ("perimeter", [[[1, 1, 0]]], "+00 +01 x02 x00 -* -*"),
        ("is_closed", [[[1, 0, 1]]], "+01 x00 x02 -*"),
        ("rot", [[[2, 1], [1, 0]]], "+00 ?01 ?10 - +01 -* +10 -*"),
        ("longest_fall", [[[10, 9], [11, 12]]], "+00 +01 - - +10 - +11 -"),
        ("can_finish", [3, [[0, 1], [1, 0]]], "+0 +1 x0 -* -*"),
        ("kahn", [3, [[1, 0], [2, 0], [2, 1]]], "+0 ?1 - +1 ?2 - +2 -"),
        ("reachable", [{1: [2, 3], 2: [], 3: [1]}, 1], "+1 +3 x1 -* +2 -* -*"),
        ("provinces", [[[1, 1, 0], [1, 1, 0], [0, 0, 1]]], "+0 +1 -* -* +2 -*"),
        ("delays", [[[1, 2, 5], [1, 3, 1]], 1], "Call Return"),
    ],
)  # fmt: skip
def test_a_search_is_drawn_as_it_went(name, args, expected):
    before = deepcopy(args)
    assert walk(getattr(theirs, name), *args) == expected
    assert args == before


def test_a_graph_is_the_one_that_the_code_built():
    start = trace(theirs.can_finish, 3, [[0, 1], [0, 2]]).steps[0]
    assert start.board == Graph({0: [1, 2]})


def test_a_table_of_numbers_is_not_taken_for_a_graph():
    assert trace(theirs.cheapest, [[1], [1, 2]]).steps[0].board is None


def test_a_constructor_may_take_the_board():
    assert "+00 +01 +02 cat" in walk(theirs.Puzzle, ["cats"] * 4, ["cat"])


def test_a_walk_is_never_mirrored():
    def falling(grid):
        board = Board(grid)

        def visit(cell):
            for other in board.neighbours(cell):
                if board[other] < board[cell]:
                    visit(other)

        visit((0, 1))

    assert walk(falling, ["ab", "dc"]) == "+01 +00 - -"


@pytest.mark.parametrize(
    ("name", "rows"),
    [("queens", ["...."] * 4), ("latin_square", ["..."] * 3), ("by_union", ["111"])],
)  # fmt: skip
def test_a_grid_with_no_walk_plays_as_calls_with_its_writes(name, rows):
    recording = trace(getattr(theirs, name), rows)
    assert {type(step) for step in recording.steps[1:]} == {Call, Return}
    grid, shown = [list(row) for row in rows], [list(row) for row in rows]
    getattr(theirs, name)(grid)
    for _, (row, column), tile in recording.facts.writes:
        shown[row][column] = tile
    assert shown == grid


def test_calls_have_their_arguments_and_results_and_helpers_are_folded():
    def double(number):
        return 2 * number

    def power(n):
        return double(power(n - 1)) if n else 1

    recording = trace(power, 1)
    calls = [Call("power", {"n": "1"}), Call("power", {"n": "0"})]
    assert recording.steps[1:] == [*calls, Return("1"), Return("2")]
    assert [f.function for f in recording.facts.frames if f.is_helper] == ["double"]


def test_a_list_changes_in_every_call_that_holds_it():
    def outer():
        total = 0

        def grow(path):
            nonlocal total
            total += 1
            if not path:
                path.append(1)
                grow(path)
                return
            path.append(2)

        grow([])

    changes = [change[1:] for change in trace(outer).facts.changes]
    assert (1, "path", "[1, 2]") in changes
    assert (SHARED, "total", "2") in changes


TRIE = """
class solution:
    def __init__(self):
        self.below, self.is_word = {}, False

    def insert(self, word):
        node = self
        for letter in word:
            node = node.below.setdefault(letter, solution())
        node.is_word = True
"""
AS_SLOTS = [
    ("{}, False", "[None] * 26, False"),
    (
        "node = node.below.setdefault(letter, solution())",
        "at = ord(letter) - 97; node.below[at] = node = node.below[at] or solution()",
    ),
]
AS_DICTS = [
    ("node = self\n", "node = self.below\n"),
    ("node.below.setdefault(letter, solution())", "node.setdefault(letter, {})"),
    ("node.is_word = True", "node['$'] = True"),
]


def words_below(nodes, number, prefix=""):
    children, is_word = nodes[number]
    below = [words_below(nodes, child, prefix + k) for k, child in children.items()]
    return (
        {prefix} if is_word and not below else {prefix * is_word}.union(*below) - {""}
    )


@pytest.mark.parametrize("edits", [[], AS_SLOTS, AS_DICTS])
def test_their_trie_is_seen_to_grow(edits):
    tries = trace(cell_of(TRIE, *edits), ["cat", "car", "ca"]).facts.tries
    assert sorted({len(trie.nodes) for trie in tries}) == [1, 2, 3, 4, 5]
    assert words_below(tries[-1].nodes, 0) == {"cat", "car", "ca"}


def test_a_node_that_is_shared_is_seen_to_be():
    edits = ("node = self\n", "node, new = self, solution()\n"), ("solution())", "new)")
    nodes = trace(cell_of(TRIE, *edits), ["ab"]).facts.tries[-1].nodes
    assert [node.children for node in nodes.values()] == [{"a": 1}, {"b": 1}]


def test_an_endless_loop_is_blamed_and_not_its_helper():
    solution = cell_of("""
        def helper():
            one = 1
            return one

        def solution():
            while True:
                helper()
    """)
    for budget in range(400, 404):
        assert "line 6 (while True:)" in trace(solution, budget=budget).note


@pytest.mark.parametrize(
    "body",
    [
        "word = ''\n while True: word += grid[0][0]",
        "found = []\n while True: found.append(grid[0][0]); print(found)",
        "def go(text): go(text + text)\n go('a')",
        "while True: input()",
        "raise BaseException",
    ],
)
def test_a_runaway_ends_as_a_trace(body):
    steps = watch(cell_of(f"def solution(grid):\n {body}"), ["ab"]).steps
    assert (type(steps[1]), type(steps[-1])) == (Call, Fault)


def test_quit_is_an_end_like_any_other():
    recording = trace(cell_of("def solution():\n quit()"))
    assert recording.steps[1:] == [Call("solution", {})]
    assert "exit" in recording.ending


def test_none_of_the_learners_methods_is_run_by_looking():
    ran = []

    class Spy:
        def __eq__(self, other=None):
            ran.append(self)
            return 1

        __hash__ = __bool__ = __len__ = __repr__ = __getitem__ = __eq__

    def solution(grid):
        spy, table = Spy(), {}
        grid[0][0] = table[0] = spy
        grid[0][0] = table[0] = Spy()
        return type(grid[0][1]) is str or table[spy] or spy[0]

    assert trace(solution, ["ab"]).ending == "Your code returned True."
    assert not ran


@pytest.mark.skipif(sys.version_info < (3, 14), reason="annotations are lazy from 3.14")
def test_an_annotation_need_not_be_imported():
    assert trace(cell_of("def solution(n: List[int]): return n"), 1).steps[
        -1
    ] == Return("1")


def test_a_long_loop_is_passed_over_and_the_search_after_it_is_whole():
    words = ["cat", *(f"x{number}" for number in range(3_000))]
    assert walk(MarksOnTheBoard, ["ca", "xt"], words).count("cat") == 1
    facts = trace(theirs.starts_beside, ["ca", "xt"], words).facts
    assert facts.detail_ends is None
    assert len(facts.moments) < len(words)


def test_a_global_that_only_shares_a_name_with_an_attribute_is_not_shown():
    source = "below = {'x': {'y': {}}}" + TRIE
    recording = trace(cell_of(source), ["a"])
    assert "below" not in {change.name for change in recording.facts.changes}
    assert recording.facts.tries[-1].nodes[0].children == {"a": 1}


def test_a_plain_loop_is_not_told_that_it_has_no_walk():
    def spell(grid, path):
        word = ""
        for row, column in path:
            word += grid[row][column]
        return word

    assert trace(spell, ["at"], [(0, 0), (0, 1)]).note == ""
