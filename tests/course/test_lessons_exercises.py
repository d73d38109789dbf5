"""The exercises on twists, graphs, choices and tries, against plain brute force."""

import re
from itertools import pairwise, permutations, product

import pytest

from boggle_edu import check
from boggle_edu.course.catalogue import catalogue
from boggle_edu.course.sources import load, worked

import oracle

EXERCISES = catalogue()


def beginnings(calls):
    stored = {text for method, text in calls if method == "insert"}
    asked = [text for method, text in calls if method == "search"]
    return [any(text[:n] in stored for n in range(len(text) + 1)) for text in asked]


def lexicon(calls):
    return [("insert", text) in calls for method, text in calls if method == "search"]


def blank_words(grid, words):
    def starting(text):
        return [word for word in words if re.match(text.replace("?", "."), word)]

    texts = {oracle.spell(grid, path) for path in oracle.paths(grid, keep=starting)}
    return {word for text in texts for word in starting(text) if len(word) == len(text)}


def hill_words(grid):
    def shape(text):
        return "".join("=/\\"[(a < b) - (a > b)] for a, b in pairwise(text))

    paths = oracle.paths(grid, keep=lambda t: re.fullmatch(r"(/+\\*)?", shape(t)))
    words = {oracle.spell(grid, path) for path in paths}
    return sorted(sorted(word for word in words if "\\" in shape(word)), key=len)


def walks(graph, start):
    """Every path from `start` that repeats no vertex, the shortest first."""
    level = [[start]]
    while level:
        yield from level
        level = [[*p, v] for p in level for v in graph[p[-1]] if v not in p]


def distances(graph, start):
    return {path[-1]: len(path) - 1 for path in reversed(list(walks(graph, start)))}


def has_cycle(graph):
    return any(v in graph[path[-1]] for v in graph for path in walks(graph, v))


def maze_moves(grid, start, goal):
    cells = product(range(len(grid)), range(len(grid[0])))
    floor = [cell for cell in cells if oracle.spell(grid, [cell]) == "."]
    graph = {a: [b for b in floor if oracle.touch(a, b, False)] for a in floor}
    return distances(graph, start).get(goal)


def dial_words(dials):
    texts = product(set("".join(dials)), repeat=len(dials))
    return ["".join(text) for text in texts if all(map(str.count, dials, text))]


def pick(tiles, size):
    orders = map(list, permutations(tiles, size))
    return [order for order in orders if order == sorted(order, key=tiles.index)]


def sentences(text, words):
    gaps = product(["", " "], repeat=len(text) - 1)
    spaced = ("".join(map(str.__add__, text, [*each, ""])) for each in gaps)
    return [line for line in spaced if set(line.split()) <= set(words)]


def count_sudokus(grid):
    def corners_differ(a, b):
        return len({*a[:2], *b[:2]}) == 4

    rows = [
        [p for p in permutations("1234") if re.match(pattern, "".join(p))]
        for pattern in ("".join(map(str, row)).replace("0", ".") for row in grid)
    ]
    return sum(
        corners_differ(a, b)
        and corners_differ(c, d)
        and all(len(set(column)) == 4 for column in zip(a, b, c, d, strict=True))
        for a, b, c, d in product(*rows)
    )


def near_words(words, typed, budget):
    letters, near = set("".join(words)), {typed}
    for _ in range(budget):
        for a, b in [(t[:i], t[i:]) for t in near for i in range(len(t) + 1)]:
            near |= {a + b[1:], a + b[1:2] + b[:1] + b[2:]}
            near |= {a + letter + rest for letter in letters for rest in (b, b[1:])}
    return near & set(words)


def words_left(words, unwanted):
    return [word for word in sorted(words) if word != unwanted]


def shortest_starts(words):
    def is_unique(prefix):
        return sum(word.startswith(prefix) for word in words) == 1

    starts = {word: [word[: n + 1] for n in range(len(word))] for word in words}
    return {word: next(filter(is_unique, starts[word]), word) for word in words}


BRUTE_FORCE = [
    *(beginnings, lexicon, blank_words, hill_words, distances, has_cycle, maze_moves),
    *(dial_words, pick, sentences, count_sudokus),
    *(words_left, near_words, shortest_starts),
]


@pytest.mark.parametrize("brute_force", BRUTE_FORCE)
def test_the_expected_answers_are_those_of_brute_force(brute_force):
    exercise = EXERCISES[brute_force.__name__]
    for case in exercise.all_cases:
        expected = exercise.tidy(exercise.expected(case))
        assert expected == exercise.tidy(brute_force(**case)), case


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
