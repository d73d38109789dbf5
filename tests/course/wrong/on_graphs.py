from collections import deque
from functools import partial

from course.wrong import sides, tiles_of, wrong


def needs_of(count, pairs):
    return {c: [b for a, b in pairs if a == c] for c in range(count)}


def for_all_cycle_problems(sees_a_cycle):
    """One wrong test for a cycle, with the arrows either way, in three exercises."""

    def can_finish(count, pairs, step):
        return not sees_a_cycle(needs_of(count, [pair[::step] for pair in pairs]))

    def find_order(count, pairs, step):
        if not can_finish(count, pairs, step):
            return []
        needs, order = needs_of(count, pairs), []
        while left := [c for c in needs if c not in order]:
            order.append(min(left, key=lambda c: len(set(needs[c]) - set(order))))
        return order

    for name, solve in [("leetcode207", can_finish), ("leetcode210", find_order)]:
        for step in (1, -1):
            solution = partial(solve, step=step)
            solution.__name__ = f"{sees_a_cycle.__name__}{step:+}"
            wrong(name)(solution)
    return wrong("has_cycle")(sees_a_cycle)


def follows_one_edge(graph, choose):
    for start in graph:
        for vertex in graph[start]:
            trail = {start}
            while graph[vertex] and vertex not in trail:
                trail.add(vertex)
                vertex = choose(graph[vertex])
            if vertex in trail:
                return True
    return False


@for_all_cycle_problems
def follows_the_last_edge(graph):
    return follows_one_edge(graph, lambda edges: edges[-1])


@for_all_cycle_problems
def follows_the_first_edge(graph):
    return follows_one_edge(graph, lambda edges: edges[0])


@for_all_cycle_problems
def follows_the_smallest_edge(graph):
    return follows_one_edge(graph, min)


@for_all_cycle_problems
def follows_the_largest_edge(graph):
    return follows_one_edge(graph, max)


@for_all_cycle_problems
def tries_the_first_and_then_the_last_edge(graph):
    return follows_the_first_edge(graph) or follows_the_last_edge(graph)


@for_all_cycle_problems
def looks_five_steps_ahead(graph):
    for start in graph:
        level = {start}
        for _ in range(5):
            level = {after for vertex in level for after in graph[vertex]}
            if start in level:
                return True
    return False


@for_all_cycle_problems
def starts_only_where_nothing_leads(graph):
    def visit(vertex, path):
        return vertex in path or any(visit(v, {*path, vertex}) for v in graph[vertex])

    roots = set(graph).difference(*graph.values())
    return not roots or any(visit(root, set()) for root in roots)


@for_all_cycle_problems
def looks_only_for_the_start_and_keeps_its_marks(graph):
    seen = set()

    def returns_to(start, vertex):
        if vertex in seen:
            return vertex == start
        seen.add(vertex)
        return any(returns_to(start, after) for after in graph[vertex])

    return any(returns_to(v, v) for v in graph if v not in seen)


@for_all_cycle_problems
def removes_dead_ends_three_times(graph):
    left = list(graph)
    for _ in range(3):
        for vertex in list(left):
            if not set(graph[vertex]) & set(left):
                left.remove(vertex)
    return bool(left)


@wrong("leetcode207")
def follows_the_last_edge_after_each_new_pair(count, pairs):
    latest = {}
    for course, need in pairs:
        latest[course] = need
        for start, vertex in pairs:
            trail = {start}
            while vertex in latest and vertex not in trail:
                trail.add(vertex)
                vertex = latest[vertex]
            if vertex in trail:
                return False
    return True


@wrong("leetcode210")
def sorts_by_the_number_of_needs(count, pairs):
    needs = needs_of(count, pairs)
    if looks_without_limit(needs):
        return []
    return sorted(needs, key=lambda course: len(needs[course]))


def looks_without_limit(graph):
    def visit(vertex, path):
        return vertex in path or any(visit(v, {*path, vertex}) for v in graph[vertex])

    return any(visit(vertex, set()) for vertex in graph)


@wrong("leetcode210")
def sorts_by_the_shortest_chain_of_needs(count, pairs):
    needs = needs_of(count, pairs)

    def term(course):
        return 1 + min(map(term, needs[course]), default=0)

    return [] if looks_without_limit(needs) else sorted(needs, key=term)


@wrong("leetcode207")
def keeps_courses_in_a_string(count, pairs):
    needs = needs_of(count, pairs)

    def is_possible(course, path):
        if str(course) in path:
            return False
        return all(is_possible(need, f"{path} {course}") for need in needs[course])

    return all(is_possible(course, "") for course in needs)


@wrong("distances")
def counts_the_vertices_taken(graph, start):
    moves, queue, taken = {start: 0}, deque([start]), 0
    while queue:
        taken += 1
        for after in graph[queue.popleft()]:
            if after not in moves:
                moves[after] = taken
                queue.append(after)
    return moves


@wrong("distances")
def takes_from_a_stack(graph, start):
    moves, stack = {start: 0}, [start]
    while stack:
        for after in graph[vertex := stack.pop()]:
            if after not in moves:
                moves[after] = moves[vertex] + 1
                stack.append(after)
    return moves


@wrong("distances")
def takes_the_first_in_the_alphabet(graph, start):
    moves, waiting = {start: 0}, {start}
    while waiting:
        waiting.remove(vertex := min(waiting))
        for after in set(graph[vertex]) - set(moves):
            moves[after] = moves[vertex] + 1
            waiting.add(after)
    return moves


@wrong("maze_moves")
def heads_for_the_goal(grid, start, goal):
    floor = {cell for cell, tile in tiles_of(grid).items() if tile == "."}
    moves, waiting = {start: 0}, [start]
    while waiting and goal not in moves:
        waiting.sort(key=lambda c: abs(c[0] - goal[0]) + abs(c[1] - goal[1]))
        for after in sides(cell := waiting.pop(0), floor - set(moves)):
            moves[after] = moves[cell] + 1
            waiting.append(after)
    return moves.get(goal)


@wrong("maze_moves")
def sweeps_the_maze_twice_each_way(grid, start, goal):
    floor = [cell for cell, tile in tiles_of(grid).items() if tile == "."]
    moves = {start: 0}
    for cell in (floor + floor[::-1]) * 2:
        if known := [moves[other] + 1 for other in sides(cell, moves)]:
            moves[cell] = min(*known, moves.get(cell, 99))
    return moves.get(goal)


def differ_once(one, other):
    return sum(a != b for a, b in zip(one, other, strict=True)) == 1


def ladder_by(is_step, begin, end, words):
    lengths, queue = {begin: 1}, [begin]
    for word in queue:
        for other in words:
            if other not in lengths and is_step(word, other):
                lengths[other] = lengths[word] + 1
                queue.append(other)
    return lengths.get(end, 0)


@wrong("leetcode127")
def never_spoils_a_right_letter(begin, end, words):
    def is_step(word, other):
        kept = all(b == c for a, b, c in zip(word, other, end, strict=True) if a == c)
        return kept and differ_once(word, other)

    return ladder_by(is_step, begin, end, words)


@wrong("leetcode127")
def changes_a_letter_with_replace(begin, end, words):
    def is_step(word, other):
        return any(word.replace(a, b, 1) == other for a in word for b in other)

    return ladder_by(is_step, begin, end, words)


@wrong("leetcode127")
def groups_words_by_a_dropped_letter(begin, end, words):
    def keys(word):
        return {word[:at] + word[at + 1 :] for at in range(len(word))}

    return ladder_by(lambda a, b: keys(a) & keys(b), begin, end, words)


@wrong("leetcode127")
def remembers_lengths_in_a_depth_first_search(begin, end, words):
    known = {}

    def length(word, path):
        if word == end:
            return 1
        if word not in known:
            onward = [w for w in words if w not in path and differ_once(word, w)]
            known[word] = 1 + min([length(w, {*path, w}) for w in onward] + [999])
        return known[word]

    return found if (found := length(begin, {begin})) < 999 else 0
