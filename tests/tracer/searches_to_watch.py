"""Searches in many styles, as learners write them, for the tests of `watch`."""

import heapq
from collections import defaultdict, deque
from functools import cache

SIDES = (0, 1), (1, 0), (0, -1), (-1, 0)
AROUND = (*SIDES, (1, 1), (1, -1), (-1, 1), (-1, -1))


def cells(grid):
    return [(y, x) for y in range(len(grid)) for x in range(len(grid[0]))]


def inside(grid, y, x):
    return 0 <= y < len(grid) and 0 <= x < len(grid[0])


def real_rules(grid, words):
    hits = set()

    def grow(y, x, text, trail):
        if not (0 <= y < 4 and 0 <= x < 4) or (y, x) in trail:
            return
        text += grid[y][x]
        if len(text) > 2 and text in words:
            hits.add(text)
        if any(word.startswith(text) for word in words):
            for dy, dx in AROUND:
                grow(y + dy, x + dx, text, trail | {(y, x)})

    for y in range(4):
        for x in range(4):
            grow(y, x, "", frozenset())
    return hits


class Puzzle:
    def __init__(self, grid, words):
        self.grid, self.words = grid, words

    def answers(self):
        return real_rules(self.grid, self.words)


def biggest_island(grid):
    def area(y, x):
        if not inside(grid, y, x) or grid[y][x] != 1:
            return 0
        grid[y][x] = 0
        return 1 + sum(area(y + dy, x + dx) for dy, dx in SIDES)

    return max(area(y, x) for y, x in cells(grid))


def shuns_the_edge(board, word):
    def spell(y, x, at):
        if y < 1 or x < 1 or not inside(board, y, x) or board[y][x] != word[at]:
            return False
        if at + 1 == len(word):
            return True
        board[y][x] = "*"
        done = any(spell(y + dy, x + dx, at + 1) for dy, dx in SIDES)
        board[y][x] = word[at]
        return done

    return any(spell(y, x, 0) for y, x in cells(board))


def fresh_trail(board, word):
    def spell(here, trail, rest):
        if board[here[0]][here[1]] != rest[0]:
            return False
        if len(rest) == 1:
            return True
        for dy, dx in (-1, 0), (0, 1), (1, 0), (0, -1):
            there = [here[0] + dy, here[1] + dx]
            is_free = inside(board, *there) and there not in trail
            if is_free and spell(there, [*trail, there], rest[1:]):
                return True
        return False

    return any(spell([y, x], [[y, x]], word) for y, x in cells(board))


def carries_on(grid, words):
    wanted, hits = list(words), []

    def grow(y, x, text, trail):
        if text in wanted:
            wanted.remove(text)
            hits.append(text)
            grow(y, x, text, trail)
        elif any(word.startswith(text) for word in wanted):
            for dy, dx in AROUND:
                v, u = y + dy, x + dx
                if inside(grid, v, u) and (v, u) not in trail:
                    grow(v, u, text + grid[v][u], [*trail, (v, u)])

    for y, x in cells(grid):
        grow(y, x, grid[y][x], [(y, x)])
    return hits


def starts_beside(grid, words):
    root, hits = {}, set()
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node["$"] = word

    def around(y, x):
        pile = [(y, x, root, ())]
        while pile:
            top = pile.pop()
            for dy, dx in AROUND:
                v, u = top[0] + dy, top[1] + dx
                if inside(grid, v, u) and (v, u) not in top[3] and grid[v][u] in top[2]:
                    below = top[2][grid[v][u]]
                    hits.add(below.get("$"))
                    pile.append((v, u, below, (*top[3], (v, u))))

    for y, x in cells(grid):
        around(y, x)
    return hits - {None}


def by_union(grid):
    boss = {}

    def top(cell):
        return cell if boss[cell] == cell else top(boss[cell])

    for y, x in cells(grid):
        if grid[y][x] == "1":
            boss[y, x] = y, x
            for other in (y - 1, x), (y, x - 1):
                if other in boss:
                    boss[top(other)] = y, x
    return sum(cell == over for cell, over in boss.items())


def folds_case(grid, words):
    hits = set()

    def grow(y, x, text, trail):
        if not inside(grid, y, x) or (y, x) in trail:
            return
        text += grid[y][x].lower()
        hits.update({text} & set(words))
        if any(word.startswith(text) for word in words):
            for dy, dx in AROUND:
                grow(y + dy, x + dx, text, trail | {(y, x)})

    for y, x in cells(grid):
        grow(y, x, "", frozenset())
    return hits


def stack_islands(grid):
    total = 0
    for y, x in cells(grid):
        if grid[y][x] == "1":
            total += 1
            pile = [[y, x]]
            while pile:
                v, u = pile.pop()
                grid[v][u] = "0"
                for near in [v - 1, u], [v + 1, u], [v, u - 1], [v, u + 1]:
                    if inside(grid, *near) and grid[near[0]][near[1]] == "1":
                        pile.append(near)
    return total


def paint(image, row, column, colour):
    old = image[row][column]

    def spread(y, x):
        if inside(image, y, x) and image[y][x] == old:
            image[y][x] = colour
            spread(y, x + 1)  # not image[x][y]
            spread(y + 1, x)

    spread(row, column)
    return image


def perimeter(grid):
    seen = set()

    def edges(y, x):
        if not inside(grid, y, x) or not grid[y][x]:
            return 1
        if (y, x) in seen:
            return 0
        seen.add((y, x))
        return edges(y + 1, x) + edges(y - 1, x) + edges(y, x + 1) + edges(y, x - 1)

    return edges(0, 0)


def rot(grid):
    level = [(y, x) for y, x in cells(grid) if grid[y][x] == 2]
    while level:
        coming = []
        for y, x in level:
            for dy, dx in SIDES:
                if inside(grid, y + dy, x + dx) and grid[y + dy][x + dx] == 1:
                    grid[y + dy][x + dx] = 2
                    coming.append((y + dy, x + dx))
        level = coming


def longest_fall(grid):
    @cache
    def fall(y, x):
        near = [(y + dy, x + dx) for dy, dx in SIDES if inside(grid, y + dy, x + dx)]
        return 1 + max([fall(v, u) for v, u in near if grid[v][u] < grid[y][x]] + [0])

    return max(fall(y, x) for y, x in cells(grid))


def can_finish(count, needs):
    graph, state = defaultdict(list), [0] * count
    for course, need in needs:
        graph[course].append(need)

    def is_clear(course):
        if state[course]:
            return state[course] == 2
        state[course] = 1
        for need in graph[course]:
            if not is_clear(need):
                return False
        state[course] = 2
        return True

    return all(is_clear(course) for course in range(count))


def kahn(count, needs):
    after, waiting = [[] for _ in range(count)], [0] * count
    for course, need in needs:
        after[need].append(course)
        waiting[course] += 1
    ready = deque(course for course in range(count) if not waiting[course])
    while ready:
        taken = ready.popleft()
        for course in after[taken]:
            waiting[course] -= 1
            if not waiting[course]:
                ready.append(course)


def reachable(graph, start):
    seen, todo = set(), [start]
    while todo:
        vertex = todo.pop()
        if vertex not in seen:
            seen.add(vertex)
            todo.extend(graph[vertex])


def provinces(joined):
    seen = set()

    def tour(town):
        seen.add(town)
        for other in range(len(joined)):
            if joined[town][other] and other not in seen:
                tour(other)

    for town in range(len(joined)):
        if town not in seen:
            tour(town)


def delays(links, start):
    graph, heap, done = defaultdict(list), [(0, start)], set()
    for source, target, delay in links:
        graph[source].append((target, delay))
    while heap:
        time, vertex = heapq.heappop(heap)
        if vertex in done:
            continue
        done.add(vertex)
        for other, delay in graph[vertex]:
            heapq.heappush(heap, (time + delay, other))


def queens(board):
    def place(row, columns):
        for column in range(len(board)) if row < len(board) else ():
            if all(abs(column - c) not in (0, row - r) for r, c in enumerate(columns)):
                board[row][column] = "Q"
                if place(row + 1, [*columns, column]):
                    return True
                board[row][column] = "."
        return row == len(board)

    return place(0, [])


def latin_square(grid):
    def fill(y, x):
        if x == len(grid):
            return y + 1 == len(grid) or fill(y + 1, 0)
        for digit in "123":
            if digit not in grid[y] and all(row[x] != digit for row in grid):
                grid[y][x] = digit
                if fill(y, x + 1):
                    return True
                grid[y][x] = "."
        return False

    return fill(0, 0)


def is_closed(grid):
    def closed(y, x):
        if not inside(grid, y, x):
            return False
        if grid[y][x] == 1:
            return True
        grid[y][x] = 1
        return closed(y, x - 1) and closed(y, x + 1)

    return closed(0, 1)


def cheapest(triangle):
    def down(row, at):
        if row == len(triangle):
            return 0
        return triangle[row][at] + min(down(row + 1, at), down(row + 1, at + 1))

    return down(0, 0)
