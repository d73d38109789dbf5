"""The lessons' own cells against the oracle, and their prose against the facts."""

import itertools
import tracemalloc
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_edu import (
    Board,
    check,
    dictionary_steps,
    increasing_steps,
    load_words,
    score,
    steps,
)

import oracle
from lessons.lesson_cells import assigned, cells, defined, prose, tagged
from lessons.lesson_inputs import a_word, grids, some_words


def found(search):
    return [step for step in search if isinstance(step, steps.Found)]


# The algorithms that the lessons build


@pytest.mark.parametrize("stairs", range(7))
def test_ways_counts_the_climbs(stairs):
    climbs = (c for n in range(7) for c in itertools.product([1, 2], repeat=n))
    assert defined(2)["ways"](stairs) == sum(sum(c) == stairs for c in climbs)


@given(grids("ab"))
def test_fill_marks_the_region(rows):
    same = oracle.paths(rows, False, lambda text: set(text) == {rows[0][0]})
    region = {path[-1] for path in same if path[0] == (0, 0)}
    assert defined(2)["fill"](rows, (0, 0)) == region


@given(grids(), a_word)
def test_searches_for_one_word(rows, word):
    hopeful = oracle.paths(rows, keep=word.startswith)
    paths = sorted(path for path in hopeful if len(path) == len(word))
    assert defined(3)["can_spell"](rows, word) == bool(paths)
    finds = found(defined(4)["spelling_steps"](Board(rows), word))
    assert [step.path for step in finds] == paths


@given(grids(), some_words)
def test_searches_for_many_words(rows, words):
    board, expected = Board(rows), oracle.words_on(rows, words)
    pruned = defined(5)["pruned_steps"](board, set(words))
    assert sorted({step.word for step in found(pruned)}) == expected
    assert sorted(defined(7)["find_words"](rows, words)) == expected
    every = defined(5)["every_path_steps"](Board(rows[:2]), words)
    assert {step.word for step in found(every)} == set(oracle.words_on(rows[:2], words))


@given(some_words, st.text("abc", max_size=3))
def test_a_trie_knows_its_words_and_their_prefixes(words, text):
    node = defined(6)["follow"](defined(6)["build"](words), text)
    assert (node is not None) == any(word.startswith(text) for word in words)
    assert (node is not None and node.is_word) == (text in words)


@given(grids("1AZabc"))
def test_searches_for_increasing_words(rows):
    expected = oracle.increasing_on(rows)
    assert defined(8)["increasing_words"](rows) == expected
    assert defined(8)["quick_blitz"](Board(rows)) == set(expected)


@pytest.mark.parametrize(
    ("lesson", "name"), [(7, "find_words"), (8, "increasing_words")]
)
def test_the_solver_to_read_afterwards_passes(lesson, name):
    assert check(name, defined(lesson)[name]).passed


# What the prose states and no cell computes


def touching(height, width, diagonals=True):
    """For each cell, by number, the numbers of the cells that touch it."""
    places = list(itertools.product(range(height), range(width)))
    return [
        [n for n, other in enumerate(places) if oracle.touch(cell, other, diagonals)]
        for cell in places
    ]


def count_paths(graph, starts, longest):
    @cache
    def onward(cell, used):
        if used.bit_count() == longest:
            return 1
        free = (other for other in graph[cell] if not used >> other & 1)
        return 1 + sum(onward(other, used | 1 << other) for other in free)

    return sum(onward(cell, 1 << cell) for cell in starts)


def test_lesson_1_counts_edges():
    ends = sum(map(len, touching(4, 4)))
    assert f"{ends} ends, and so {ends // 2} edges" in prose(1)


def test_lesson_2_counts_calls_and_regions():
    ends = sum(map(len, touching(10, 10, diagonals=False)))
    assert f"exactly {ends + 1}." in prose(2)
    assert f"has {ends // 2} edges" in prose(2)
    island = ["###~", "#~#~", "#~~#"]
    assert str(island).replace("'", '"') in cells(2)[2].source
    regions = {frozenset(defined(2)["fill"](island, cell)) for cell in Board(island)}
    assert len(regions) == 4
    assert "first island has four" in prose(2)


def test_lesson_3_mends_its_search_with_one_line():
    first, mended = (cell.source for cell in tagged(cells(3), "algorithm"))
    body = mended.split("\n\n\n")[0].splitlines()[1:]
    assert [line for line in body if "marked.remove" not in line] == first.splitlines()[
        1:
    ]


def test_lesson_3_loses_seed_and_counts_paths():
    assert oracle.words_on(["sed", "eat"], ["seed"]) == ["seed"]
    assert not defined(3)["first_try"](["sed", "eat"], "seed")
    paths = list(oracle.paths(["aaa"] * 3, keep="aaaab".startswith))
    one, two, three, four = (sum(len(p) == n for p in paths) for n in (1, 2, 3, 4))
    assert f"{len(paths)} times" in prose(3)
    assert f"{one} of one cell, {two} of two, {three} of three and {four}" in prose(3)


def test_lesson_3_counts_the_paths_on_four_cells():
    assert f"all {len(list(oracle.paths(['aa', 'aa'])))} paths are walked" in prose(3)


def test_lesson_5_counts_paths():
    four, nine = (len(list(oracle.paths(["a" * side] * side))) for side in (2, 3))
    assert f"have {four} paths, and nine have {nine:,}" in prose(5)
    assert f"{count_paths(touching(4, 4), range(16), 16):,}." in prose(5)


def test_most_strings_of_three_letters_begin_no_word():
    assert len({word[:3] for word in load_words("common")}) < 26**3 / 2


@pytest.mark.parametrize(
    ("lesson", "side", "longest", "millions"), [(3, 6, 14, 3), (7, 12, 10, 2)]
)
def test_bounds_on_the_paths_of_leetcode_boards(lesson, side, longest, millions):
    half = range(side // 2)
    quarter = [row * side + column for row in half for column in half]
    paths = 4 * count_paths(touching(side, side, False), quarter, longest)
    assert millions - 1 < paths / 1e6 < millions
    claim = f"fewer than {millions} million paths of up to {longest} cells"
    assert claim in prose(lesson)


def test_a_trie_takes_more_room_than_a_set_of_prefixes():
    def room(build):
        tracemalloc.start()
        build(words)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    words = load_words("common")
    assert room(defined(6)["build"]) > room(defined(5)["prefix_set"])


def test_ten_times_the_words_is_about_twice_the_work():
    def work(words):
        board = Board(["rean", "stil", "odep", "cmhu"])
        return defined(5)["paths_tried"](dictionary_steps(board, words))

    words = load_words("common")
    assert round(work(words) / work(words[::10])) == 2
    assert "About twice as many" in prose(7)


def test_lesson_7_states_the_points():
    points = [score(["a" * length]) for length in (4, 5, 6, 7, 8)]
    claim = "scores {} point, of 5 letters {}, of 6 letters {}, of 7 letters {}, "
    assert (claim + "and anything longer {}.").format(*points) in prose(7)


def test_the_striped_board_has_over_ten_billion_paths():
    ending_at = [1] * 20  # the paths from the top row alone
    for _ in range(19):
        ending_at = [sum(ending_at[max(c - 1, 0) : c + 2]) for c in range(20)]
    assert sum(ending_at) > 10**10
    assert "over ten billion paths" in prose(8)


def test_lesson_7_says_what_the_learners_solver_should_find():
    words = {word for word in load_words("common") if len(word) >= 3}
    prefixes = {word[:length] for word in words for length in range(len(word) + 1)}
    rows = ["rean", "stil", "odep", "cmhu"]
    paths = oracle.paths(rows, keep=prefixes.__contains__)
    on_board = {oracle.spell(rows, path) for path in paths} & words
    assert f"find {len(on_board)} words, worth {score(on_board)} points" in prose(7)


def test_lesson_7_walks_a_shared_prefix_once_for_each_word():
    assert [word[:2] for word in assigned(7, "family")] == ["ca"] * 6
    assert "C, A is walked six times" in prose(7)


def test_lesson_8_counts_the_finds_on_four_stripes():
    rows = ["aa", "bb", "cc", "dd"]
    assert oracle.increasing_on(rows) == ["abc", "bcd", "abcd"]
    assert f"there are {len(found(increasing_steps(Board(rows))))}." in prose(8)


@pytest.mark.parametrize(
    ("lesson", "claim", "picture"),
    [
        (0, "paused as the search finds CAT", "spells “cat”"),
        (1, "the third rule forbids it", "“t” is already in the path"),
        (2, "paused as `ways(2)` returns", "ways(stairs=2) returns 2"),
        (2, "paused at the dead end, `(1, 2)`", "Call visit(cell=(1, 2))"),
        (3, "the lower E is refused", "(1, 0), index=1) returns False"),
        (3, "paused as SEED is found", "index=3) returns True"),
        (4, "paused at the first", "spells “seat”"),
        (5, "paused at TAEN", "spells “taen”"),
        (6, "has just grown a second child", "node.children[letter] = Node()"),
        (7, "paused at CROW", "spells “crow”"),
        (8, "has just found ENOP", "spells “enop”"),
        (15, "sends up its height, 2", "TreeNode(2)) returns 2"),
        (15, "paused at the 6", "TreeNode(6), low=2, high=5) returns False"),
    ],
)
def test_a_player_is_paused_where_the_prose_says(lesson, claim, picture):
    pairs = itertools.pairwise(cells(lesson))
    (player,) = (cell for before, cell in pairs if claim in before.source)
    assert picture in player.outputs[-1].data["text/html"]
