"""The exercises on twists, graphs, choices and tries catch their classic faults."""

import pytest

from boggle_edu import check
from boggle_edu.course.sources import load, worked

from course.wrong import around

pytestmark = pytest.mark.usefixtures("no_search_for_the_line")


def edited(name, old, new):
    assert old in worked(name)
    entry = name.title() if name == "beginnings" else name
    return check(name, load(worked(name).replace(old, new), entry))


@pytest.mark.parametrize(
    ("name", "old", "new", "mistake"),
    [
        ("beginnings", "if node.is_word", "if True", "prefix-as-word"),
        ("blank_words", '(letter, "?")', "(letter,)", "ignores-blanks"),
        ("blank_words", "if cell in path", "if False", "reuses-a-cell"),
        ("hill_words", " and cell not in path", "", "reuses-a-cell"),
        ("hill_words", "return (len(word), word)", "return word", "wrong-order"),
        ("hill_words", " and len(path) > 1", "", None),
        ("distances", "queue.append(", "queue.appendleft(", None),
        ("has_cycle", 'state[vertex] = "left"', "del state[vertex]", "too-slow"),
        ("maze_moves", "popleft", "pop", "not-the-shortest"),
        ("maze_moves", "diagonals=False", "diagonals=True", "extra-directions"),
        ("maze_moves", "{start: 0}", "{start: 1}", "off-by-one"),
        (
            "dial_words",
            "turn(word + letter)",
            "return turn(word + letter)",
            "stops-at-one",
        ),
        ("pick", "list(chosen)", "chosen or []", "keeps-one-list"),
        ("sentences", " in words", " in set(words) - set(pieces)", "never-repeats"),
        ("count_sudokus", "grid[row][column] = 0", "pass", "never-unmarks"),
        ("count_sudokus", "range(1, 5)", "range(1, 4)", None),
        ("count_sudokus", "count += fill", "count = fill", None),
        ("near_words", "rest[2:], budget - 1", "rest[2:], 0", None),
        ("near_words", "rest[0] + rest[2:]", "rest[0]", None),
        ("shortest_starts", "count == 1", "count <= 2", None),
    ],
)
def test_a_classic_fault_is_caught(name, old, new, mistake):
    report = edited(name, old, new)
    assert (report.passed, report.mistake) == (False, mistake)


def test_a_swap_may_also_be_two_moves_in_the_trie():
    old = "visit(node, prefix, rest[1] + rest[0] + rest[2:], budget - 1)"
    new = "(two := node.follow(rest[1::-1])) and "
    new += "visit(two, prefix + rest[1::-1], rest[2:], budget - 1)"
    assert edited("near_words", old, new).passed


@pytest.mark.parametrize(
    ("twist", "plain"),
    [("blank_words", "find_words"), ("hill_words", "increasing_words")],
)
def test_copying_the_lessons_answer_does_not_solve_a_twist(twist, plain):
    assert not check(twist, load(worked(plain), plain)).passed


def searches_for_each_word(grid, words):
    """About as few lines for a word as such a search can take."""
    tiles = {(r, c): t for r, row in enumerate(grid) for c, t in enumerate(row)}
    near = {cell: around(cell, tiles) for cell in tiles}
    for word in words:
        paths = [[cell] for cell in tiles if tiles[cell] in (word[0], "?")]
        for letter in word[1:]:
            fits = (letter, "?")
            paths = [[*p, c] for p in paths for c in near[p[-1]] if tiles[c] in fits and c not in p]  # noqa: E501 # fmt: skip
        if paths:
            yield word


def scans_the_words(words, texts):
    return [text for text in texts if any(word == text for word in words)]


@pytest.mark.parametrize(
    ("name", "solution"),
    [("blank_words", searches_for_each_word), ("stored_words", scans_the_words)],
)
def test_an_exercise_on_tries_cannot_be_done_a_word_at_a_time(name, solution):
    report = check(name, solution)
    assert (report.passed, report.mistake) == (False, "scans-every-word")


def test_a_trie_of_the_learners_own_is_quick_enough_for_blank_words():
    def solution(grid, words):
        root, found = {}, set()
        for word in words:
            node = root
            for letter in word:
                if letter not in node:
                    node[letter] = {}
                node = node[letter]
            node[None] = word

        def visit(row, column, parent, path):
            if not (0 <= row < len(grid) and 0 <= column < len(grid[0])):
                return
            if (row, column) in path:
                return
            for letter in parent:
                if letter is not None and grid[row][column] in (letter, "?"):
                    if None in parent[letter]:
                        found.add(parent[letter][None])
                    for r in (row - 1, row, row + 1):
                        for c in (column - 1, column, column + 1):
                            visit(r, c, parent[letter], [*path, (row, column)])

        for row in range(len(grid)):
            for column in range(len(grid[0])):
                visit(row, column, root, [])
        return found

    report = check("blank_words", solution)
    assert report.passed, report
