"""What is said and drawn, read back from the panels themselves."""

import re
from itertools import product

import pytest

from boggle_edu import Board, TreeNode, word_steps
from boggle_edu.course.sources import load
from boggle_edu.display.playback.narration import asides
from boggle_edu.display.track import Track
from boggle_edu.runner.judge import ListNode
from boggle_edu.steps import Discover, Enter, Leave, Skip
from boggle_edu.tracer.watching import trace

from tracer.programs import defined
from tracer.truth import verified


class Watched:
    def __init__(self, solution, *args, panels=None):
        self.recording, _ = verified(solution, *args)
        self.steps, self.said = self.recording.steps, self.recording.sentences
        self.track = Track("", self.recording, panels)

    def step(self, words):
        return next(n for n, sentence in enumerate(self.said) if words in sentence)

    def shown(self, name, step):
        panel = self.track.shown_panels[name]
        position = self.track.timeline.clock.of_step[step % len(self.steps)]
        shown = [*panel.shown(position), *panel.focused(position)]
        return [("".join(shape), point) for shape, point, *_ in shown]

    def texts(self, name, step, sign=""):
        """The words of each element that holds `sign`, by the spot it is drawn at."""
        targets = [point for _, point in self.track.shown_panels[name].targets]
        spots = dict(zip(targets, self.track.timeline.numbers, strict=False))
        if name == "nodes":
            bodies = [e for e in self.shown(name, step) if 'class="face"' in e[0]]
            spots = {point: words_in(svg) for svg, point in bodies}
        elements = [each for each in self.shown(name, step) if sign in each[0]]
        return {spots[at]: words_in(svg) for svg, at in elements if at in spots}

    def boxes(self, sign=""):
        top = {point: svg for svg, point in self.shown("calls", -1)}
        return [words_in(svg) for svg in top.values() if sign in svg]


def words_in(svg):
    return " ".join(re.findall(r">([^<]+)</text>", svg)).replace("&#x27;", "'")


def test_a_word_search_makes_the_moves_of_our_own():
    def spell(grid, word):
        board, used = Board(grid), set()

        def visit(cell, index):
            if cell in used or board[cell] != word[index]:
                return False
            used.add(cell)
            for other in board.neighbours(cell) if index + 1 < len(word) else ():
                visit(other, index + 1)
            used.remove(cell)
            return None

        for cell in board:
            visit(cell, 0)

    def moves(steps):
        moving = [step for step in steps if isinstance(step, Enter | Skip | Leave)]
        return [(type(step), step.path, getattr(step, "cell", 0)) for step in moving]

    board = Board(["se", "ed"])
    run = Watched(spell, board, "see")
    assert moves(run.steps) == moves(word_steps(board, "see"))
    assert (
        "`visit(cell=(0, 0), index=2)` returns `False`, because `cell in used`."
        in run.said
    )


def test_two_sets_are_drawn_apart_under_their_own_names():
    def shores(grid):
        west, east = set(), set()

        def climb(r, c, seen, low):
            if not 0 <= c < 3 or (r, c) in seen or grid[r][c] < low:
                return
            seen.add((r, c))
            climb(r, c + 1, seen, grid[r][c])
            climb(r, c - 1, seen, grid[r][c])

        climb(0, 0, west, 0)
        climb(0, 2, east, 0)

    run = Watched(shores, [[1, 2, 1]])
    assert set(run.texts("board", -1, "pill marked")) == {(0, 0), (0, 1)}
    assert set(run.texts("board", -1, "pill good")) == {(0, 1), (0, 2)}
    key = [words_in(svg) for svg, _ in run.shown("board", 0) if "key" in svg]
    assert key == ["• west", "▲ east"]
    assert run.texts("board", 2, "pointer") == {(0, 1): "r, c"}
    assert "`(0, 1)` is left in `west`." in run.said[run.step("low=1)` returns")]
    off = run.step("c=-1")
    assert run.said[off].endswith("because `not 0 <= c < 3`.")
    assert "0,-1" in [words_in(svg) for svg, _ in run.shown("board", off)]


def test_an_index_of_minus_one_is_shown_where_python_took_it():
    def peek(grid):
        return grid[0][-1]

    panel = Watched(peek, [[1, 2, 3]]).track.shown_panels["board"]
    reads = [
        (words_in(s.labels), at) for s, at, _ in panel.shown(3) if "read" in s.labels
    ]
    assert reads == [("[0][-1]", panel.targets[2][1])]


def test_a_grid_that_the_code_builds_shows_each_waiting_calls_pointer():
    def rooks(n):
        grid = [["."] * n for _ in range(n)]

        def place(r, free):
            for c in free:
                grid[r][c] = "R"
                place(r + 1, [other for other in free if other != c])
                grid[r][c] = "."

        place(0, [0, 1])

    run = Watched(rooks, 2)
    full = run.step("r=2")
    assert not run.texts("board", 0, ">.<")
    assert set(run.texts("board", full, ">R<")) == {(0, 0), (1, 1)}
    assert run.texts("board", full, "pill path") == {(0, 0): "1", (1, 1): "2"}


def test_a_set_of_cells_is_drawn_as_a_maze():
    def rooms(floor, at, seen):
        seen.add(at)
        for step in (at[0] + 1, at[1]), (at[0], at[1] + 1):
            if step in floor and step not in seen:
                rooms(floor, step, seen)

    run = Watched(rooms, [(0, 0), (0, 1), (1, 1)], (0, 0), set())
    assert Enter(((0, 0), (0, 1), (1, 1))) in run.steps
    assert set(run.texts("board", 0, "pill marked")) == {(0, 0), (0, 1), (1, 1)}


def test_a_heap_and_a_dict_of_costs_lie_over_a_weighted_graph():
    from heapq import heappop, heappush

    def cheapest(graph):
        cost, heap = {}, [(0, "a")]
        while heap:
            paid, v = heappop(heap)
            if v not in cost:
                cost[v] = paid
                for w, price in graph[v]:
                    heappush(heap, (paid + price, w))

    run = Watched(cheapest, {"a": [("b", 9), ("c", 1)], "b": [], "c": [("b", 2)]})
    step = run.step("`(3, 'b')` goes on `heap`.")
    assert run.steps[step] == Discover(("a", "c"), "b")
    assert run.texts("graph", step, "pill marked") == {"a": "0", "c": "1"}
    weights = [words_in(svg) for svg, _ in run.shown("graph", 0) if "key-patch" in svg]
    assert sorted(weights) == ["1", "2", "9"]
    position = run.track.timeline.clock.of_step[step]
    (line,) = run.track.shown_panels["frontier"].lines(position).values()
    assert [piece.text for piece in line] == ["heap", "(3, 'b')", "(9, 'b')"]


def test_a_call_that_changes_something_is_no_skip_and_a_false_value_stays():
    def has_loop(graph):
        busy = {}

        def go(v):
            if v in busy:
                return busy[v]
            busy[v] = True
            if v in graph:
                for w in graph[v]:
                    go(w)
            busy[v] = False
            return None

        return go("a") or go("b")

    run = Watched(has_loop, {"a": ["b"]})
    kinds = [type(step) for step in run.steps[1:-1]]
    assert kinds == [Enter, Enter, Leave, Leave, Skip]
    assert run.texts("graph", -1, "pill marked") == {"a": "False", "b": "False"}


def test_results_come_back_up_a_tree():
    def height(node):
        return 0 if node is None else 1 + max(height(node.left), height(node.right))

    run = Watched(height, TreeNode.from_list([3, 9, 20, None, None, 15]))
    step = run.step("`height(node=TreeNode(20))` returns `2`.")
    assert run.texts("nodes", step, "↑") == {"9": "↑1", "15": "↑1", "20": "↑2"}
    assert run.texts("nodes", step, "pointer") == {"20": "node"}
    assert set(run.texts("nodes", step, "link back")) == {"20"}
    assert "`height(node=None)` returns `0`, because `node is None`." in run.said


def test_a_result_is_shown_on_the_tile_that_is_being_left():
    def total(grid, r, c):
        return grid[r][c] + (total(grid, r, c + 1) if c < 2 else 0)

    run = Watched(total, [[1, 2, 4]], 0, 0)
    assert run.texts("board", run.step("returns `6`"), "↑") == {(0, 1): "↑6"}
    assert not run.texts("board", 1, "↑")


def test_edges_move_as_a_tree_is_inverted_or_a_list_reversed():
    def invert(node):
        if node:
            node.left, node.right = invert(node.right), invert(node.left)
        return node

    def reverse(head):
        last = None
        while head:
            head.next, last, head = last, head, head.next

    def from_the_left(step):
        bodies = [e for e in run.shown("nodes", step) if 'class="face"' in e[0]]
        return [words_in(svg) for svg, _ in sorted(bodies, key=lambda e: e[1])]

    run = Watched(invert, TreeNode.from_list([2, 1, 3]))
    assert (from_the_left(0), from_the_left(-1)) == (["1", "2", "3"], ["3", "2", "1"])
    run = Watched(reverse, ListNode.from_list([1, 2, 3]))
    pointed_at = [set(run.texts("nodes", step, '"head "')) for step in (0, -1)]
    assert pointed_at == [{"2", "3"}, {"1", "2"}]
    assert from_the_left(-1) == ["1", "2", "3"]


@pytest.mark.parametrize("panel", ["nodes", "trie"])
def test_a_trie_has_its_own_fields_and_no_guessed_word_ends(panel):
    class Counted:
        def __init__(self):
            self.children, self.below, self.is_end = {}, 0, False

        def insert(self, word):
            node = self
            for letter in word:
                node = node.children.setdefault(letter, Counted())
                node.below += 1
            node.is_end = True

    run = Watched(Counted, ["cat", "cow"], panels=[panel])
    assert "ring: is_end is True" in run.track.shown_panels[panel].legend
    bodies = [svg for svg, _ in run.shown(panel, -1) if 'class="face"' in svg]
    assert sorted(map(words_in, bodies)) == ["0", "1", "1", "1", "1", "2"]
    assert sum("ring" in svg for svg in bodies) == 2


def test_the_tree_of_calls_shows_the_choices_and_the_answers():
    def subsets(n):
        chosen, out = [], []

        def extend(i):
            if i == n:
                out.append(chosen[:])
                return
            chosen.append(i)
            extend(i + 1)
            chosen.pop()
            extend(i + 1)

        extend(0)
        return out

    assert Watched(subsets, 1).boxes("face good") == [
        "extend i=1 chosen=[0] + [0]",
        "extend i=1 chosen=[] + []",
    ]


def test_a_hit_in_a_cache_is_a_leaf_that_says_so():
    from functools import cache

    @cache
    def fib(n):
        return n if n < 2 else fib(n - 1) + fib(n - 2)

    run = Watched(fib, 4)
    assert sorted(run.boxes("cached")) == [
        "fib (cached) n=1 → 1",
        "fib (cached) n=2 → 1",
    ]
    assert "`fib(n=2)` returns `1`, from the cache." in run.said


@pytest.mark.parametrize(
    ("a", "b", "reason"),
    [
        (0, 0, ", because `not a`"),
        (1, 1, ", because `a > 0 and b == 1`"),
        (-1, 2, ", because `a > 0` is false"),
        (1, 2, ""),
    ],
)
def test_a_return_quotes_the_part_of_the_test_that_decided_it(a, b, reason):
    def solve(a, b):
        if not a or (a > 0 and b == 1):
            return False
        return a > 0 and b > 5

    assert trace(solve, a, b).sentences[-1].endswith(f"returns `False`{reason}.")


def test_going_by_line_says_how_each_test_came_out():
    def solve(n):
        if n < 0 or n > 9:
            n = 0
        return n

    said = [words for words, _ in asides(Watched(solve, 3).track.timeline)]
    assert any(words.startswith("`n < 0 or n > 9` is false. Line") for words in said)


def test_only_variables_in_scope_are_shown():
    class Box:
        def __init__(self, val):
            self.val = val

    def builds(n):
        box = Box(n)
        return builds(n - 1) if n else box.val

    track = Watched(builds, 1).track
    panel, positions = track.shown_panels["stack"], range(len(track.timeline.clock))
    pieces = {
        p.text for at in positions for line in panel.lines(at).values() for p in line
    }
    assert "box = Box(0)" in pieces
    assert not any("self" in text for text in pieces)


def test_a_cell_that_is_not_a_parameter_can_be_named():
    def walk(grid, number=0):
        row, column = divmod(number, 2)
        if number < 3 and grid[row][column]:
            walk(grid, number + 1)

    steps = trace(walk, [[1, 1], [1, 1]], cell="row, column").steps
    assert Enter(((0, 0), (0, 1), (1, 0))) in steps


@pytest.mark.parametrize("start", ["go(0, 0)", "at((0, 0))"])
def test_pairs_of_x_and_y_are_drawn_at_the_tiles_that_they_index(start):
    source = f"""
    def solve(grid):
        def go(x, y):
            if x < 3 and grid[y][x]:
                seen.add((x, y))
                go(x + 1, y)

        def at(place):
            x, y = place
            if x < 3 and grid[y][x]:
                seen.add(place)
                at((x + 1, y))

        seen = set()
        {start}
    """
    run = Watched(defined(source), [[1, 1, 1], [0, 0, 0], [0, 0, 0]])
    assert set(run.texts("board", -1, "pill marked")) == {(0, 0), (0, 1), (0, 2)}
    assert set(run.texts("board", 2, "pointer")) == {(0, 1)}
    assert "pairs are (column, row)" in run.track.shown_panels["board"].legend
    assert "`(2, 0)` is left in `seen`." in run.said[run.step("is left in")]


@pytest.mark.parametrize(
    ("ends", "legend"),
    [
        ("[(a, b)]", "a → b: (a, b) is in edges"),
        ("[(b, a)]", "a → b: (b, a) is in edges"),
        ("[(a, b), (b, a)]", "a – b: (a, b) is in edges"),
    ],
)
def test_a_list_of_edges_is_read_the_way_that_the_search_follows_it(ends, legend):
    source = f"""
    def solve(edges, v, seen):
        seen.add(v)
        for a, b in edges:
            for start, end in {ends}:
                if start == v and end not in seen:
                    solve(edges, end, seen)
    """
    run = Watched(defined(source), [[0, 1], [1, 2], [3, 0], [4, 3]], 0, set())
    assert run.track.shown_panels["graph"].legend == legend
    assert run.texts("graph", 2, "pill marked").keys() == {0}


def test_a_list_of_weighted_edges_needs_no_search_but_a_list_of_spans_is_no_graph():
    def relax(flights):
        cost = [0, 99, 99]
        for a, b, price in flights:
            cost[b] = min(cost[b], cost[a] + price)

    def total(spans):
        return sum(end - start for start, end in spans)

    run = Watched(relax, [[0, 1, 5], [1, 2, 7]])
    assert run.texts("graph", -1, "pill marked") == {0: "0", 1: "5", 2: "12"}
    assert "graph" not in Watched(total, [[0, 1], [1, 2]]).track.panels


def test_a_return_gives_no_field_that_has_changed_since_the_call():
    def double(node):
        node.val *= 2

    said = Watched(double, TreeNode(3)).said
    assert said[1] == "Call `double(node=TreeNode(3))`."
    assert said[-1] == "`double(node=TreeNode(…))` returns `None`."


def test_a_tree_stays_a_tree_when_the_answer_shares_its_nodes():
    class Part:
        def __init__(self, name, *parts):
            self.name, self.parts = name, list(parts)

    def renamed(part):
        return Part("new", *part.parts)

    run = Watched(renamed, Part("top", Part("middle", Part("a"), Part("b"))))
    bodies = [e for e in run.shown("nodes", -1) if 'class="face"' in e[0]]
    ys = {words_in(svg): y for svg, (_, y) in bodies}
    assert ys["top"] == ys["new"] < ys["middle"] < ys["a"] == ys["b"]


WORD_SEARCH = """
def exist(board, word):
    used = set()
    def visit(r, c, i):
        if not (0 <= r < len(board) and 0 <= c < len(board[0])):
            return False
        if (r, c) in used or board[r][c] != word[i]:
            return False
        if i == len(word) - 1:
            return True
        used.add((r, c))
        for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
            if visit(r + down, c + right, i + 1):
                return True
        used.remove((r, c))
        return False
    rows, columns = range(len(board)), range(len(board[0]))
    return any(visit(r, c, 0) for r in rows for c in columns)
"""


def test_on_one_row_a_depth_is_not_taken_for_the_column():
    exist = load(WORD_SEARCH, "exist")
    for row, word in product(product("ab", repeat=3), ["ab", "bba", "aba"]):
        recording = trace(exist, [list(row)], word)
        for step, said in zip(recording.steps, recording.sentences, strict=True):
            if isinstance(step, Enter):
                assert "r={}, c={},".format(*step.path[-1]) in said
