"""Facts that `watch` could misread: look-alikes, shared names and unusual marks."""

from collections import deque

import pytest

from boggle_edu import Board, Graph
from boggle_edu.steps import Reason, Skip
from boggle_edu.tracer.watching import trace

from tracer.test_watch import cell_of
from tracer.test_watch_kinds import TRIE, walk, words_below


def beside(grid, row, column):
    near = (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)
    return [(r, c) for r, c in near if 0 <= r < len(grid) and 0 <= c < len(grid[0])]


def tour_with_flags(joined):
    def tour(been, town):
        been[town] = 1
        for other in range(len(joined)):
            if joined[town][other] and not been[other]:
                tour(been, other)

    tour([0] * len(joined), 0)


def tour_with_origin(joined):
    def tour(origin, town):
        for other in range(len(joined)):
            if joined[town][other] and other not in (origin, town):
                tour(town, other)

    tour(0, 0)


def tour_with_depth(joined, town=0, depth=0, been=()):
    for other in range(len(joined)):
        if joined[town][other] and other not in (*been, town):
            tour_with_depth(joined, other, depth + 1, (*been, town))


def test_a_town_and_a_depth_are_no_cell():
    start = trace(tour_with_depth, [[0, 1], [1, 0]]).steps[0]
    assert not isinstance(start.board, Board)


@pytest.mark.parametrize("solution", [tour_with_flags, tour_with_origin])
def test_a_matrix_of_edges_is_no_board(solution):
    joined = [[1, 1, 0], [1, 1, 0], [0, 0, 1]]
    start = trace(solution, joined).steps[0]
    assert start.board == Graph({0: [0, 1], 1: [0, 1], 2: [2]})
    assert walk(solution, joined).startswith("+0 +1 -")


def test_counts_that_happen_to_equal_the_edges_are_no_board():
    def in_order(edges):
        after, needs = [[], []], [0, 0]
        for source, target in edges:
            after[source] += [target]
        for _, target in edges:
            needs = [count + (v == target) for v, count in enumerate(needs)]
        ready = deque(v for v in (0, 1) if not needs[v])
        while ready:
            taken = ready.popleft()
            for other in after[taken]:
                if needs[other] == 1:
                    ready.append(other)

    assert trace(in_order, [[0, 1]]).steps[0].board == Graph({0: [1]})


def test_a_queue_that_waits_its_turn_is_not_in_the_frontier():
    def drain(graph, queue):
        while queue:
            vertex = queue.popleft()
            queue.extend(graph[vertex])

    def both(graph):
        first, second = deque(), deque()
        first.append("a")
        second.append("x")
        drain(graph, first)
        drain(graph, second)

    frontiers = trace(both, {"a": ["b"], "b": [], "x": []}).facts.frontiers
    assert {each.waiting for each in frontiers} == {(), ("a",), ("b",)}


def test_a_mark_is_kept_until_the_sweep_that_clears_it():
    def fill_and_sweep(grid):
        def fill(row, column):
            if grid[row][column] == "o":
                grid[row][column] = "*"
                for cell in beside(grid, row, column):
                    fill(*cell)

        fill(0, 1)
        for column in range(len(grid[0])):
            grid[0][column] = grid[0][column].replace("*", "o")

    assert walk(fill_and_sweep, ["xoo"]) == "+01 +02 x01 -* x00 -*"


def test_a_flipped_sign_is_a_mark():
    def sink(grid, row=0, column=0):
        if grid[row][column] > 0:
            grid[row][column] *= -1
            for cell in beside(grid, row, column):
                sink(grid, *cell)

    assert walk(sink, [[1, 1]]) == "+00 +01 x00 -* -*"


def test_marks_are_seen_though_the_search_stops_before_it_reaches_them():
    def first_leaf(graph):
        seen, pile = set(), [0]
        while pile:
            vertex = pile.pop()
            if not graph[vertex]:
                return vertex
            for other in graph[vertex]:
                if other not in seen:
                    seen.add(other)
                    pile.append(other)
        return None

    assert walk(first_leaf, [[1, 2, 3], [], [], []]) == "+0 +3 -* -"


def test_a_table_that_is_filled_beforehand_holds_no_marks():
    def all_paths(count):
        onward = {}
        for vertex in range(count):
            onward[vertex] = list(range(vertex + 1, count))

        def go(vertex):
            for other in onward[vertex]:
                go(other)

        for vertex in range(count):
            go(vertex)

    assert walk(all_paths, 2) == "+0 +1 - - +1 -"


def test_a_dict_of_tiles_holds_only_the_marks_that_are_written_over_them():
    def roam(grid):
        tiles = {}
        for column, tile in enumerate(grid[0]):
            tiles[0, column] = tile

        def go(cell):
            tile = tiles[cell]
            if tile != "*":
                tiles[cell] = "*"
                for other in beside(grid, *cell):
                    go(other)
                tiles[cell] = tile

        go((0, 0))

    assert walk(roam, ["ab"]) == "+00 +01 x00 - -"


def test_the_mark_of_another_search_is_not_given_as_the_reason():
    def climb(grid, row, column, seen, floor):
        if (row, column) in seen or grid[row][column] < floor:
            return
        seen.add((row, column))
        for r, c in beside(grid, row, column):
            climb(grid, r, c, seen, grid[row][column])

    def from_both_ends(grid):
        west, east = set(), set()
        climb(grid, 0, 0, west, 0)
        climb(grid, 0, 3, east, 0)
        climb(grid, 0, 0, west, 0)

    steps = trace(from_both_ends, [[1, 1, 2, 1]]).steps
    skips = {(s.path, s.cell): s.reason for s in steps if isinstance(s, Skip)}
    assert skips[((0, 3), (0, 2)), (0, 1)] is not Reason.USED
    assert skips[(), (0, 0)] is Reason.USED


def cycle_by_loop(graph, vertex, path=()):
    if vertex in path:
        return [*path, vertex]
    for other in graph[vertex]:
        if cycle := cycle_by_loop(graph, other, (*path, vertex)):
            return cycle
    return None


def is_free_of_cycles(graph, vertex, path=()):
    if vertex in path:
        return False
    return all(is_free_of_cycles(graph, v, (*path, vertex)) for v in graph[vertex])


def every_path(graph, vertex, path=()):
    if vertex not in path:
        for other in graph[vertex]:
            every_path(graph, other, (*path, vertex))


@pytest.mark.parametrize(
    ("solution", "reason"),
    [
        (cycle_by_loop, Reason.OTHER),
        (is_free_of_cycles, Reason.OTHER),
        (every_path, Reason.USED),
    ],
)
def test_a_call_that_gives_the_answer_is_not_said_to_be_skipped(solution, reason):
    steps = trace(solution, {"a": ["b"], "b": ["a", "c"], "c": []}, "a").steps
    assert [step.reason for step in steps if isinstance(step, Skip)] == [reason]


def test_a_word_that_goes_on_from_another_has_its_last_step():
    def spell(grid, rest, cell):
        if not rest:
            return True
        for row, column in beside(grid, *cell):
            if grid[row][column] == rest[0] and spell(grid, rest[1:], (row, column)):
                return True
        return False

    def find(grid, words):
        return [w for w in words if grid[0][0] == w[0] and spell(grid, w[1:], (0, 0))]

    assert walk(find, ["ate"], ["at", "ate"]).endswith("+02 ate - - -")


@pytest.mark.parametrize(("start", "end"), [("None", "word"), ("-1", "len(word)")])
def test_a_trie_whose_word_ends_cannot_be_read_is_not_drawn(start, end):
    edits = ("False", start), ("True", end)
    solution = cell_of(TRIE.replace("is_word", "held"), *edits)
    recording = trace(solution, ["cat", "a"])
    assert not recording.facts.tries
    assert "Your trie is not drawn" in recording.note


def test_a_trie_that_never_ends_a_word_is_seen_not_to():
    nodes = trace(cell_of(TRIE, ("True", "False")), ["at"]).facts.tries[-1].nodes
    assert (len(nodes), words_below(nodes, 0)) == (3, set())


def test_a_deque_that_is_fed_on_the_left_is_a_queue():
    def spread(graph):
        queue = deque("ba")
        while queue:
            vertex = queue.pop()
            for other in graph.get(vertex, []):
                queue.appendleft(other)

    frontiers = trace(spread, {"a": ["c"], "b": [], "c": []}).facts.frontiers
    waiting = ["".join(each.waiting) for each in frontiers]
    assert waiting == ["ab", "b", "bc", "c", ""]


def test_a_sweep_after_the_search_does_not_hide_its_marks():
    def fill_and_clear(grid):
        def fill(row, column):
            if grid[row][column] == "o":
                grid[row][column] = "*"
                for cell in beside(grid, row, column):
                    fill(*cell)

        fill(0, 0)
        for column in range(len(grid[0])):
            if grid[0][column] != "*":
                grid[0][column] = "."

    assert walk(fill_and_clear, ["oxxx"]) == "+00 x01 -*"


def test_a_set_for_each_start_keeps_its_marks_while_it_is_used():
    def from_each(graph):
        def go(vertex, seen):
            seen.add(vertex)
            for other in graph[vertex]:
                if other not in seen:
                    go(other, seen)

        go(0, set())
        go(0, set())

    assert walk(from_each, [[1], [0]]).startswith("+0 +1 -* -")


def test_a_set_that_is_copied_for_each_call_leaves_no_mark():
    def from_each(graph):
        def go(vertex, seen):
            seen.add(vertex)
            for other in graph[vertex]:
                if other not in seen:
                    go(other, set(seen))

        go(0, set())
        go(2, set())

    assert "*" not in walk(from_each, [[1], [0], [2]])


def test_a_wall_that_costs_much_is_not_entered():
    def distance(maze, row=0, column=1):
        if maze[row][column] == "#":
            return 1_000
        maze[row][column] = "#"
        return 1 + min(distance(maze, *cell) for cell in beside(maze, row, column))

    assert walk(distance, ["#.."]) == "+01 +02 x01 -* x00 -*"


class Town:
    def __init__(self, name, *roads):
        self.name, self.roads = name, list(roads)


def copy_of(town, copies):
    if town in copies:
        return copies[town]
    copies[town] = copy = Town(town.name)
    for other in town.roads:
        copy.roads.append(copy_of(other, copies))
    return copy


def test_a_graph_of_objects_plays_as_calls():
    assert trace(copy_of, Town("a", Town("b"), Town("c")), {}).steps[0].board is None


def test_a_grid_with_no_proved_walk_is_not_taken_for_a_graph():
    def scan(grid):
        def go(row, letter):
            column = "abc".index(letter)
            if row < 2 and grid[row][column] == grid[row + 1][column]:
                go(row + 1, letter)

        go(0, "c")

    assert trace(scan, [[0, 1, 1], [0, 0, 1], [0, 0, 1]]).steps[0].board is None


def test_a_graph_that_is_never_stored_shows_the_edges_that_were_followed():
    def ladder(first, last, words):
        unused, queue = list(words), deque([(first, 1)])
        while queue:
            word, length = queue.popleft()
            if word == last:
                return length
            for other in list(unused):
                if sum(map(str.__ne__, word, other)) == 1:
                    unused.remove(other)
                    queue.append((other, length + 1))
        return None

    recording = trace(ladder, "at", "is", ["it", "as", "is", "in", "up"])
    assert recording.steps[0].board == Graph({"at": ["it", "as"], "it": ["is", "in"]})
    assert "only followed edges" in recording.note
    assert recording.facts.frontiers[-1].waiting == ("in",)


@pytest.mark.parametrize("undoes", [True, False])
def test_nothing_is_said_of_marks_in_a_bitmask(undoes):
    seen, mark = "used[0] >> (r * 2 + c) & 1", "used[0] ^= 1 << (r * 2 + c)"
    solution = cell_of(f"""
        def solution(grid, word):
            used = {{0: 0}}
            def go(r, c, i):
                if not (0 <= r < 2 and 0 <= c < 2) or {seen} or grid[r][c] != word[i]:
                    return False
                {mark}
                onward = (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)
                found = i + 1 == len(word) or any(go(*n, i + 1) for n in onward)
                {mark if undoes else "pass"}
                return found
            return any(go(r, c, 0) for r in (0, 1) for c in (0, 1))
    """)
    steps = walk(solution, ["aa", "bx"], "aab").split()
    assert {"Fault", "-*"}.isdisjoint(steps)
    entered = [step for step in steps if step[0] == "+"]
    assert entered == ["+00", "+01", *(["+01", "+00", "+10"] if undoes else [])]


def test_a_call_that_scans_a_whole_row_does_not_stand_on_its_first_cell():
    def complete(grid):
        gaps = [divmod(n, 4) for n in range(8) if not grid[n // 4][n % 4]]

        def fill(index):
            if index < len(gaps):
                row, column = gaps[index]
                grid[row][column] = 10 - sum(grid[row][c] for c in range(4))
                fill(index + 1)

        fill(0)

    assert "+" not in walk(complete, [[3, 0, 2, 1], [2, 1, 4, 3]])


def test_only_a_search_with_no_picture_is_told_that_it_has_none():
    def countdown(number):
        return number and countdown(number - 1)

    assert "no walk" in trace(countdown, 2).note
    assert not trace(beside, ["ab"], 0, 0).note
