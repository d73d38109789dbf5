"""The interview problems keep to their judge: its answers, its limits, its styles."""

from itertools import chain

import pytest

from boggle_edu import TreeNode, check
from boggle_edu.checker.shrinking import shrink
from boggle_edu.checker.trial import Runs
from boggle_edu.course import sources
from boggle_edu.course.catalogue import look_up
from boggle_edu.runner.judge import Node
from boggle_edu.runner.nodes import nodes_in

from course.accepted import STYLES
from course.brute_force import addresses, values
from course.faulty import FAULTY

pytestmark = pytest.mark.usefixtures("no_search_for_the_line")


def tiles(picture, kind=int):
    return [list(map(kind, row)) for row in picture.split()]


def tree(text):
    return TreeNode.from_list(None if v == "-" else int(v) for v in text.split())


def ancestry(*wanted):
    """The judge's example tree, then its nodes with the `wanted` values."""
    root = tree("3 5 1 6 2 0 8 - - 7 4")
    nodes = {node.val: node for node in addresses(root).values()}
    return root, *map(nodes.get, wanted)


ARCHIPELAGO = """
    0010000100000 0000000111000 0110100000000 0100110010100
    0100110011100 0000000000100 0000000111000 0000000110000
"""
RUNGS = ["hot", "dot", "dog", "lot", "log"]
# The examples in the problems' statements: the arguments, and then the answer.
PUBLISHED = [
    (200, tiles("11110 11010 11000 00000", str), 1),
    (200, tiles("11000 11000 00100 00011", str), 3),
    (695, tiles(ARCHIPELAGO), 6),
    (695, tiles("00000000"), 0),
    (733, tiles("111 110 101"), 1, 1, 2, tiles("222 220 201")),
    (733, tiles("000 000"), 0, 0, 0, tiles("000 000")),
    (130, tiles("XXXX XOOX XXOX XOXX", str), tiles("XXXX XXXX XXXX XOXX", str)),
    (130, [["X"]], [["X"]]),
    (417, tiles("12235 32344 24531 67145 51124"), tiles("04 13 14 22 30 31 40")),
    (417, [[1]], [[0, 0]]),
    (329, tiles("994 668 211"), 4),
    (329, tiles("345 326 221"), 4),
    (329, [[1]], 1),
    (1091, tiles("01 10"), 2),
    (1091, tiles("000 110 110"), 4),
    (1091, tiles("100 110 110"), -1),
    (46, [1, 2, 3], tiles("123 132 213 231 312 321")),
    (46, [0, 1], tiles("01 10")),
    (78, [1, 2, 3], [[], *tiles("1 2 12 3 13 23 123")]),
    (78, [0], [[], [0]]),
    (39, [2, 3, 6, 7], 7, tiles("223 7")),
    (39, [2, 3, 5], 8, tiles("2222 233 35")),
    (39, [2], 1, []),
    (51, 4, [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]),
    (51, 1, [["Q"]]),
    (207, 2, [[1, 0]], True),
    (207, 2, [[1, 0], [0, 1]], False),
    (210, 2, [[1, 0]], [0, 1]),
    (210, 4, tiles("10 20 31 32"), [0, 2, 1, 3]),
    (210, 4, tiles("10 20 31 32"), [0, 1, 2, 3]),
    (210, 1, [], [0]),
    (127, "hit", "cog", [*RUNGS, "cog"], 5),
    (127, "hit", "cog", RUNGS, 0),
    (104, tree("3 9 20 - - 15 7"), 3),
    (104, tree("1 - 2"), 2),
    (226, tree("4 2 7 1 3 6 9"), tree("4 7 2 9 6 3 1")),
    (226, None, None),
    (543, tree("1 2 3 4 5"), 3),
    (98, tree("2 1 3"), True),
    (98, tree("5 1 4 - - 3 6"), False),
    (102, tree("3 9 20 - - 15 7"), [[3], [9, 20], [15, 7]]),
    (102, None, []),
    (236, *ancestry(5, 1, 3)),
    (236, *ancestry(5, 4, 5)),
    (22, 3, ["((()))", "(()())", "(())()", "()(())", "()()()"]),
    (131, "aab", [["a", "a", "b"], ["aa", "b"]]),
    (90, [1, 2, 2], [[], *tiles("1 12 122 2 22")]),
    (17, "23", ["ad", "ae", "af", "bd", "be", "bf", "cd", "ce", "cf"]),
    (133, *(Node.from_list(tiles("24 13 24 13")) for _ in range(2))),
    (994, tiles("211 110 011"), 4),
    (994, tiles("211 011 101"), -1),
    (994, tiles("02"), 0),
]


def is_grid(grid, side, allowed):
    return (
        1 <= len(grid) <= side
        and all(type(row) is list and 1 <= len(row) == len(grid[0]) for row in grid)
        and len(grid[0]) <= side
        and all(tile in allowed for tile in chain(*grid))
    )


def are_distinct(items, most, allowed):
    return 1 <= len(items) == len(set(items)) <= most and set(items) <= set(allowed)


def is_schedule(count, pairs):
    return (
        1 <= count <= 2000
        and len(set(map(tuple, pairs))) == len(pairs)
        and all(type(pair) is list and len(pair) == 2 for pair in pairs)
        and all(0 <= course < count for course in chain(*pairs))
    )


def is_ladder(begin, end, words):
    return (
        1 <= len(begin) <= 10
        and begin != end
        and are_distinct(words, 5000, words)
        and all(len(w) == len(begin) and w.islower() for w in [begin, end, *words])
    )


def is_tree(root, least, allowed):
    return len(values(root)) >= least and all(v in allowed for v in values(root))


def is_simple_graph(node):
    nodes = nodes_in(node)
    edges = [(one.val, other.val) for one in nodes for other in one.neighbors]
    return sorted(one.val for one in nodes) == list(
        range(1, len(nodes) + 1)
    ) and sorted(edges) == sorted({(b, a) for a, b in edges if a != b})


LIMITS = {
    **dict.fromkeys(
        ["leetcode104", "leetcode226", "leetcode102"],
        lambda root: is_tree(root, 0, range(-100, 101)),
    ),
    "leetcode543": lambda root: is_tree(root, 1, range(-100, 101)),
    "leetcode98": lambda root: is_tree(root, 1, range(-(2**31), 2**31)),
    "leetcode236": lambda root, p, q: (
        len(set(values(root))) == len(values(root))
        and len({p, q} & set(addresses(root).values())) == 2
    ),
    "leetcode22": lambda n: 1 <= n <= 8,
    "leetcode131": lambda s: len(s) <= 16 and s.islower(),
    "leetcode90": lambda nums: 1 <= len(nums) <= 10 and max(map(abs, nums)) <= 10,
    "leetcode17": lambda digits: 1 <= len(digits) <= 4 and min(digits) >= "2",
    "leetcode133": is_simple_graph,
    "leetcode994": lambda grid: is_grid(grid, 10, [0, 1, 2]),
    "leetcode200": lambda grid: is_grid(grid, 300, ["0", "1"]),
    "leetcode695": lambda grid: is_grid(grid, 50, [0, 1]),
    "leetcode733": lambda image, sr, sc, color: (
        is_grid(image, 50, range(2**16))
        and sr in range(len(image))
        and sc in range(len(image[0]))
        and color in range(2**16)
    ),
    "leetcode130": lambda board: is_grid(board, 200, ["X", "O"]),
    "leetcode417": lambda heights: is_grid(heights, 200, range(100_001)),
    "leetcode329": lambda matrix: is_grid(matrix, 200, range(2**31)),
    "leetcode1091": lambda g: is_grid(g, 100, [0, 1]) and len(g) == len(g[0]),
    "leetcode46": lambda nums: are_distinct(nums, 6, range(-10, 11)),
    "leetcode78": lambda nums: are_distinct(nums, 10, range(-10, 11)),
    "leetcode39": lambda numbers, target: (
        are_distinct(numbers, 30, range(2, 41))
        and 1 <= target <= 40
        and len(look_up("leetcode39").solution().combinationSum(numbers, target)) < 150
    ),
    "leetcode51": lambda n: 1 <= n <= 9,
    "leetcode207": is_schedule,
    "leetcode210": lambda n, p: is_schedule(n, p) and all(a != b for a, b in p),
    "leetcode127": is_ladder,
    "boggle": lambda grid, words: (
        [len(row) for row in grid] == [4] * 4
        and are_distinct(words, 99, words)
        and all(4 <= len(word) <= 16 for word in words)
        and "q" not in "".join(chain(*grid, words))
    ),
}


@pytest.mark.parametrize("example", PUBLISHED, ids=lambda example: example[0])
def test_a_published_example_has_its_published_answer(example):
    number, *args, answer = example
    exercise = look_up(f"leetcode{number}")
    case = dict(zip(exercise.all_cases[0], args, strict=True))
    assert exercise.agrees(answer, exercise.expected(case), case)
    assert Runs(exercise, exercise.solution).run(case).is_right


def test_the_queens_have_their_known_counts():
    counts = [len(look_up("leetcode51").expected({"n": n})) for n in range(1, 9)]
    assert counts == [1, 0, 0, 2, 10, 4, 40, 92]


@pytest.mark.parametrize("order", [[0, 1, 2], [0, 1, 2, 3, 3], [1, 0, 2, 3], [], None])
def test_only_a_whole_and_valid_order_is_accepted(order):
    assert not look_up("leetcode210").accept(order, 4, tiles("10 20 31 32"))


@pytest.mark.parametrize("name", LIMITS)
def test_no_case_leaves_the_judges_limits_even_when_shrunk(name):
    exercise, tried = look_up(name), []
    cases = [*exercise.all_cases, *(case for _, case in exercise.large_cases)]

    def is_kept(case):
        """Shrinking goes as far as it may, for a solution that fails on anything."""
        if not exercise.valid or exercise.valid(*case.values()):
            tried.append(case)
        return case in tried[-1:]

    for case in exercise.all_cases[:: len(exercise.all_cases) // 4]:
        shrink(case, exercise.all_cases, is_kept)
    assert tried
    assert [c for c in cases + tried if not LIMITS[name](*c.values())] == []


@pytest.mark.parametrize("style", STYLES)
def test_an_accepted_style_passes(style):
    report = check(style.split()[0], sources.load(STYLES[style], "Solution"))
    assert report.passed, report


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "mistake", "source"), FAULTY, ids=[f"{n}-{m}" for n, m, _ in FAULTY]
)
def test_a_fault_is_named_or_left_unnamed(name, mistake, source):
    report = check(name, sources.load(source, look_up(name).solution.__name__))
    assert (report.passed, report.mistake) == (False, mistake), report
    if name in LIMITS:
        assert LIMITS[name](*report.trial.case.values())
