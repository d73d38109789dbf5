"""The exercises on twists, graphs, choices and tries, against plain brute force."""

import pytest

from boggle_edu import check
from boggle_edu.course.sources import load, worked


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
        ("hill_words", "(len(word), word)", "word", "wrong-order"),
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
def test_a_classic_slip_is_caught(name, old, new, mistake):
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
