"""One walk, written in many styles. `watch` must see the same walk in each."""

import random

import pytest

from boggle_edu import Board, Trie
from boggle_edu.steps import Call, Enter, Fault, Found, Leave, Reason, Skip
from boggle_edu.tracer.watching import trace

import oracle

MOVES = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def cells(grid):
    return [(row, column) for row in range(len(grid)) for column in range(len(grid[0]))]


def around(grid, row, column):
    nearby = [(row + down, column + right) for down, right in MOVES]
    return [cell for cell in nearby if cell in cells(grid)]


def prefixes_of(words):
    return {word[:end] for word in words for end in range(1, len(word) + 1)}


def visited_set(grid, words):
    prefixes, found, seen = prefixes_of(words), set(), set()

    def go(a, b, text):
        if not (0 <= a < len(grid) and 0 <= b < len(grid[0])) or (a, b) in seen:
            return
        text += grid[a][b]
        if text not in prefixes:
            return
        if text in words:
            found.add(text)
        seen.add((a, b))
        for down, right in MOVES:
            go(a + down, b + right, text)
        seen.remove((a, b))

    for a, b in cells(grid):
        go(a, b, "")
    return found


def column_first_with_a_matrix(grid, words):
    prefixes, found = prefixes_of(words), []
    used = [[False] * len(row) for row in grid]

    def go(depth, p, q, text):
        if text in words:
            found.append(text)
        used[q][p] = True
        for s, t in around(grid, q, p):
            if not used[s][t] and text + grid[s][t] in prefixes:
                go(depth + 1, t, s, text + grid[s][t])
        used[q][p] = False

    for q, p in cells(grid):
        if grid[q][p] in prefixes:
            go(0, p, q, grid[q][p])
    return found


def flat_index_with_a_bitmask(grid, words):
    prefixes, width = prefixes_of(words), len(grid[0])

    def go(at, mask, text):
        row, column = divmod(at, width)
        text += grid[row][column]
        if mask >> at & 1 or text not in prefixes:
            return set()
        found = {text} & set(words)
        for r, c in around(grid, row, column):
            found |= go(r * width + c, mask | 1 << at, text)
        return found

    return set().union(*(go(at, 0, "") for at in range(len(grid) * width)))


def on_a_flat_list(tiles, stride, words):
    prefixes, found = prefixes_of(words), set()
    jumps = [down * stride + right for down, right in MOVES]

    def go(at, text):
        if not 0 <= at < len(tiles) or text + tiles[at] not in prefixes:
            return
        tile, tiles[at] = tiles[at], "#"
        if text + tile in words:
            found.add(text + tile)
        for jump in jumps:
            go(at + jump, text + tile)
        tiles[at] = tile

    for at in range(len(tiles)):
        go(at, "")
    return found


def flat_with_a_border(grid, words):
    edge = ["#"] * len(grid[0])
    tiles = [tile for row in (edge, *grid, edge) for tile in ("#", *row, "#")]
    return on_a_flat_list(tiles, len(edge) + 2, words)


def flat_with_newlines(grid, words):
    tiles = list("\n".join(map("".join, grid)))
    return on_a_flat_list(tiles, len(grid[0]) + 1, words)


def flat_and_out_of_sight(grid, words):
    stride, prefixes, found = len(grid[0]) + 2, prefixes_of(words), set()
    tiles = {
        (row + 1) * stride + column + 1: tile
        for row, line in enumerate(grid)
        for column, tile in enumerate(line)
    }

    def go(at, text, used):
        if text in words:
            found.add(text)
        for other in (at + down * stride + right for down, right in MOVES):
            if other not in used and text + tiles.get(other, "#") in prefixes:
                go(other, text + tiles[other], used | {other})

    for at, tile in tiles.items():
        if tile in prefixes:
            go(at, tile, {at})
    return found


class MarksOnTheBoard:
    def findWords(self, board, words):
        self.found, root = [], {}
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node["end"] = word
        for i, j in cells(board):
            self.search(board, root, i, j)
        return self.found

    def search(self, board, node, i, j):
        letter = board[i][j]
        if letter in node:
            if "end" in node[letter]:
                self.found.append(node[letter]["end"])
            board[i][j] = "#"
            self.spread(board, node[letter], i, j)
            board[i][j] = letter

    def spread(self, board, node, i, j):
        for r, c in around(board, i, j):
            self.search(board, node, r, c)


def course_style(grid, words):
    board, trie = Board(grid), Trie(words)

    def visit(path, cell):
        if cell in path or not trie.has_prefix(board.spell((*path, cell))):
            return
        path += (cell,)
        if board.spell(path) in trie:
            yield board.spell(path)
        for neighbour in board.neighbours(cell):
            yield from visit(path, neighbour)

    for cell in board:
        yield from visit((), cell)


def only_a_path(grid, words):
    board, prefixes, found = Board(grid), prefixes_of(words), set()

    def extend(path):
        if board.spell(path) in words:
            found.add(board.spell(path))
        for cell in board.neighbours(path[-1]):
            if cell not in path and board.spell([*path, cell]) in prefixes:
                extend([*path, cell])

    for cell in board:
        if board[cell] in prefixes:
            extend([cell])
    return found


def caller_marks(grid, words):
    prefixes, found, seen = prefixes_of(words), set(), set()

    def go(spot, text):
        y, x = spot
        text += grid[y][x]
        if text in prefixes:
            found.update({text} & set(words))
            for other in around(grid, y, x):
                if other not in seen:
                    seen.add(other)
                    go(other, text)
                    seen.discard(other)

    for spot in cells(grid):
        seen.add(spot)
        go(spot, "")
        seen.discard(spot)
    return found


def two_functions(grid, words):
    prefixes, found = prefixes_of(words), set()

    def move(y, x, text, seen):
        if text in words:
            found.add(text)
        for down, right in MOVES:
            attempt(y + down, x + right, text, seen | {(y, x)})

    def attempt(y, x, text, seen):
        if (y, x) in set(cells(grid)) - seen and text + grid[y][x] in prefixes:
            move(y, x, text + grid[y][x], seen)

    for y, x in cells(grid):
        if grid[y][x] in prefixes:
            move(y, x, grid[y][x], set())
    return found


def starts_with_no_cell(grid, words):
    prefixes = prefixes_of(words)

    def go(last, text, seen):
        if text in words:
            yield text
        for r, c in cells(grid) if last == -1 else around(grid, *last):
            if (r, c) not in seen and text + grid[r][c] in prefixes:
                yield from go((r, c), text + grid[r][c], seen | {(r, c)})

    return go(-1, "", set())


def stack_with_undo_notes(grid, words):
    prefixes, found, seen = prefixes_of(words), set(), set()
    todo = [(r, c, grid[r][c], False) for r, c in cells(grid)]
    while todo:
        r, c, text, undo = todo.pop()
        if undo:
            seen.remove((r, c))
        elif text in prefixes:
            if text in words:
                found.add(text)
            seen.add((r, c))
            todo.append((r, c, text, True))
            for y, x in around(grid, r, c):
                if (y, x) not in seen:
                    todo.append((y, x, text + grid[y][x], False))
    return found


def stack_of_paths(grid, words):
    prefixes, found = prefixes_of(words), set()
    stack = [[cell] for cell in cells(grid)]
    while stack:
        path = stack.pop()
        text = oracle.spell(grid, path)
        if text in prefixes:
            if text in words:
                found.add(text)
            stack += [[*path, c] for c in around(grid, *path[-1]) if c not in path]
    return found


def stack_of_sets(grid, words):
    prefixes, found, todo = prefixes_of(words), set(), []
    for start in cells(grid):
        todo.append((*start, "", {start}))
        while todo:
            r, c, text, seen = todo.pop()
            text += grid[r][c]
            if text not in prefixes:
                continue
            if text in words:
                found.add(text)
            for cell in around(grid, r, c):
                if cell not in seen:
                    todo.append((*cell, text, seen | {cell}))
    return found


def stack_of_waiting_calls(grid, words):
    board, prefixes, found = Board(grid), prefixes_of(words), set()
    path, choices = [], [iter(board)]
    while choices:
        cell = next(choices[-1], None)
        if cell is None:
            choices.pop()
            if path:
                path.pop()
        elif cell not in path and board.spell([*path, cell]) in prefixes:
            path.append(cell)
            choices.append(iter(board.neighbours(cell)))
            if board.spell(path) in words:
                found.add(board.spell(path))
    return found


STYLES = [
    visited_set,
    column_first_with_a_matrix,
    flat_index_with_a_bitmask,
    flat_with_a_border,
    flat_with_newlines,
    flat_and_out_of_sight,
    MarksOnTheBoard,
    course_style,
    only_a_path,
    caller_marks,
    two_functions,
    starts_with_no_cell,
    stack_with_undo_notes,
    stack_of_paths,
    stack_of_sets,
    stack_of_waiting_calls,
]


def random_case(seed):
    chance = random.Random(seed)
    height, width = chance.randint(1, 3), chance.randint(2, 4)
    grid = ["".join(chance.choices("abcd", k=width)) for _ in range(height)]
    words = {"".join(chance.choices("abcd", k=chance.randint(1, 4))) for _ in range(5)}
    return grid, sorted(words | {grid[0][:2]})


@pytest.mark.parametrize("solution", STYLES)
def test_every_style_shows_the_true_walk(solution):
    for seed in range(6):
        grid, words = random_case(seed)
        prefixes = prefixes_of(words)
        steps = trace(solution, grid, words).steps
        entered = [step.path for step in steps if isinstance(step, Enter)]
        expected = oracle.paths(grid, keep=prefixes.__contains__)
        assert sorted(entered) == sorted(expected), (grid, words)
        found = {step.word for step in steps if isinstance(step, Found)}
        assert sorted(found) == oracle.words_on(grid, words), (grid, words)
        path = ()
        for step in steps[1:]:
            assert not isinstance(step, Fault), (grid, words)
            if isinstance(step, Enter):
                path += step.path[-1:]
            assert step.path == path
            if isinstance(step, Leave):
                assert not step.keeps_mark, (grid, words)
                path = path[:-1]
            if isinstance(step, Skip) and step.cell in cells(grid):
                used = step.cell in path
                assert step.reason == (Reason.USED if used else Reason.NO_PREFIX)
        assert path == ()


@pytest.mark.parametrize(
    ("gap", "first", "is_known"),
    [(1, 0, True), (2, 3, True), (9, 0, False), (1, 20, False)],
)
def test_a_numbering_that_we_do_not_know_is_not_guessed_at(gap, first, is_known):
    def solution(grid, words):
        stride = len(grid[0]) + gap
        rows = ["".join(row).ljust(stride, "#") for row in grid]
        return on_a_flat_list(list("#" * first + "".join(rows)), stride, words)

    grid, words = ["abc", "dab"], ["aba", "cad"]
    steps = trace(solution, grid, words).steps
    entered = [step.path for step in steps if isinstance(step, Enter)]
    expected = oracle.paths(grid, keep=prefixes_of(words).__contains__)
    assert sorted(entered) == (sorted(expected) if is_known else [])
    assert any(isinstance(step, Call) for step in steps) != is_known
