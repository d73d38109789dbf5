"""The fast solvers, the teaching searches and the oracle give the same answers."""

import itertools
import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boggle_edu import (
    Board,
    InputError,
    SearchLimitError,
    Trie,
    cell_set_steps,
    count_increasing_words,
    dictionary_steps,
    find_words,
    increasing_steps,
    increasing_words,
    load_words,
    score,
    score_boards,
)
from boggle_edu.solvers import dictionary, increasing
from boggle_edu.solvers.budget import BUDGET
from boggle_edu.solvers.word_by_word import hunt
from boggle_edu.steps import Found, Reach

import oracle

# "C" shares a hint bit with "a", and the longer tiles can be cut in several ways.
TILES = ["a", "a", "b", "b", "C", "é", "ab", "aa", "qu", "q", "u", "bab"]


@st.composite
def grids(draw, tiles, side=3):
    height, width = draw(st.integers(1, side)), draw(st.integers(1, side))
    return [[draw(st.sampled_from(tiles)) for _ in range(width)] for _ in range(height)]


@st.composite
def puzzles(draw):
    """A grid, and words that are made of its tiles or stop part-way through one."""
    grid = draw(grids(TILES))
    pieces = st.sampled_from([tile for row in grid for tile in row])
    words = draw(st.lists(st.lists(pieces, max_size=6).map("".join), max_size=10))
    return grid, words + [word[:-1] for word in words]


def found(steps):
    return {step.word for step in steps if isinstance(step, Found)}


def diagonal(side):
    return Board([chr(33 + r + c) for c in range(side)] for r in range(side))


@pytest.fixture(params=["with numba", "without numba"])
def both_ways(request, monkeypatch):
    if request.param == "with numba":
        pytest.importorskip("numba")
    else:
        monkeypatch.setitem(sys.modules, "numba", None)
        monkeypatch.setitem(sys.modules, "boggle_edu.solvers.compiled", None)


@settings(max_examples=300)
@given(puzzles(), st.booleans(), st.integers(0, 4))
def test_every_dictionary_search_agrees(puzzle, diagonals, shortest):
    grid, words = puzzle
    board = Board(grid, diagonals=diagonals)
    expected = oracle.words_on(grid, words, diagonals, shortest)
    assert find_words(board, words, min_length=shortest) == expected
    assert find_words(board, iter(words), min_length=shortest) == expected
    assert find_words(board, Trie(words), min_length=shortest) == expected
    assert found(dictionary_steps(board, words, min_length=shortest)) == set(expected)
    wanted = {word for word in words if len(word) >= max(1, shortest)}
    assert sorted(hunt(board, wanted, BUDGET)) == expected


@pytest.mark.parametrize("diagonals", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_the_hunt_agrees_on_words_that_need_restarts(seed, diagonals):
    chance = random.Random(seed)
    board = Board([chance.choices("aab", k=4) for _ in range(3)], diagonals=diagonals)
    words = {"".join(chance.choices("aab", k=chance.randint(7, 10))) for _ in range(15)}
    expected = found(dictionary_steps(board, words))
    assert set(hunt(board, words, BUDGET)) == expected


@pytest.mark.parametrize(
    ("rows", "diagonals", "words", "expected"),
    [
        ("GIZ UEK QSE", True, "GEEKS FOR QUIZ GO", "GEEKS QUIZ"),
        ("ABCD EFGH IJKL MNOP", True, "ABE ACF ACFH ADI BCFH CFH", "ABE"),
        ("oaan etae ihkr iflv", False, "oath pea eat rain", "eat oath"),
        ("aaab", False, "aab", "aab"),
        ("aaba", False, "abaa", "abaa"),
        ("cats xxxx", True, "cat cats", "cat cats"),
        ("xxa bxx", True, "ab", ""),
    ],
)
def test_published_answers(rows, diagonals, words, expected):
    board = Board(rows.split(), diagonals=diagonals)
    assert find_words(board, words.split()) == expected.split()


def test_points_by_length():
    points = [score(["x" * length]) for length in range(11)]
    assert points == [0, 0, 0, 1, 1, 2, 3, 5, 11, 11, 11]
    assert score(["quit", "quite", "quit"]) == 3


@pytest.mark.usefixtures("both_ways")
class TestScoreBoards:
    def test_mixed_shapes_and_tiles(self):
        chance = random.Random(1)
        words = {
            "".join(chance.choices(TILES, k=chance.randint(1, 5))) for _ in range(150)
        }
        boards = []
        for _ in range(120):
            height, width = chance.randint(1, 3), chance.randint(1, 4)
            grid = [chance.choices([*TILES, "?"], k=width) for _ in range(height)]
            boards.append(Board(grid, diagonals=chance.random() < 0.5))
        expected = [score(oracle.words_on(b.rows, words, b.diagonals)) for b in boards]
        assert len(set(expected)) > 10
        for threads in (None, 1, 3):
            assert score_boards(iter(boards), words, threads=threads) == expected

    def test_real_dice_and_words(self):
        trie = Trie(load_words("common"))
        boards = [Board.roll(n, dice=("new", "big")[n % 2]) for n in range(12)]
        expected = [score(found(dictionary_steps(board, trie))) for board in boards]
        assert score_boards(boards, trie) == expected

    @pytest.mark.parametrize("size", [62, 63, 64, 200])
    def test_large_alphabets(self, size):
        row = "".join(chr(0x4E00 + number) for number in range(size))
        words = [row[start : start + 3] for start in range(size - 2)]
        assert score_boards([Board([row])], words) == [size - 2]

    def test_hard_boards_among_easy_ones(self):
        boards = [Board(["aaa"]), Board(["a" * 12] * 12), Board(["ab" * 1500])]
        assert score_boards(boards, ["aaa", "a" * 30, "ab" * 1500]) == [1, 12, 11]

    def test_a_trie_is_unchanged_and_may_grow(self):
        board, trie = Board(["ca", "st"]), Trie(["cat", "dog"])
        assert score_boards([board, board], trie) == [1, 1]
        assert find_words(board, trie) == ["cat"]
        assert list(trie) == ["cat", "dog"]
        trie.add("cats")
        trie.add("sat")
        assert score_boards([board], trie) == [3]
        assert find_words(board, trie) == ["cat", "cats", "sat"]

    def test_nothing_to_search(self):
        assert score_boards([], ["cat"]) == []
        assert score_boards([Board(["cat"])], []) == [0]

    def test_a_difference_of_case_warns_at_the_call(self):
        with pytest.warns(UserWarning, match="upper case") as caught:
            score_boards([Board(["CAT"])], ["cat"])
        assert caught[0].filename == __file__


def test_find_words_warns_of_case_even_for_an_iterator():
    with pytest.warns(UserWarning, match="upper case") as caught:
        assert find_words(Board(["CAT"]), iter(["cat"])) == []
    assert caught[0].filename == __file__


def test_numba_is_imported_only_on_use():
    program = (
        "import sys; from boggle_edu import Board, find_words, score_boards;"
        "find_words(Board(['a']), ['a']); print({'numba', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"set()"


@given(grids("abcdeF\0", side=4), st.booleans(), st.sampled_from([0, 10, 1000]))
def test_every_increasing_search_agrees(grid, diagonals, room):
    board = Board(grid, diagonals=diagonals)
    expected = oracle.increasing_on(grid, diagonals)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(increasing, "READY_ENDINGS", room)
        assert list(increasing_words(board)) == expected
    assert count_increasing_words(board) == len(expected)
    assert found(increasing_steps(board)) == set(expected)
    reached = [step for step in cell_set_steps(board) if isinstance(step, Reach)]
    assert sorted(step.prefix for step in reached if step.is_word) == sorted(expected)


def test_known_counts():
    stripes = Board(letter * 20 for letter in "abcdefghijklmnopqrst")
    assert len(list(increasing_words(stripes))) == 171
    assert count_increasing_words(diagonal(20)) == 433_494_281


def test_a_long_listing_is_whole_and_in_order():
    words = list(increasing_words(diagonal(11)))
    assert words == sorted(set(words), key=lambda word: (len(word), word))
    assert len(words) == count_increasing_words(diagonal(11))


def test_listing_is_lazy():
    assert next(increasing_words(diagonal(40))) == '!"#'


def test_an_increasing_path_may_pass_the_recursion_limit():
    row = "".join(map(chr, range(0x4E00, 0x4E00 + 3000)))
    assert count_increasing_words(Board([row])) == 2998 * 2999 // 2
    assert next(increasing_words(Board([row]))) == row[:3]


@pytest.mark.parametrize("solver", [increasing_words, count_increasing_words])
def test_an_increasing_search_fails_before_its_first_word(solver):
    with pytest.raises(SearchLimitError, match="budget of 100 steps"):
        solver(diagonal(9), budget=100)
    with pytest.raises(InputError, match="'qu'"):
        solver(Board([["a", "qu"]]))


CAT = Board(["cat"])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: find_words(["cat"], ["cat"]), "Expected a Board"),
        (lambda: find_words(CAT, "cat"), "list of words"),
        (lambda: find_words(CAT, None), "list of words"),
        (lambda: find_words(CAT, ["cat", b"dog"]), "b'dog' is not"),
        (lambda: find_words(CAT, ["cat"], budget=0), "budget"),
        (lambda: find_words(CAT, ["cat"], min_length="3"), "min_length"),
        (lambda: find_words(CAT, itertools.repeat("cat")), "at most 5,000,000"),
        (lambda: score("cat"), "list of words"),
        (lambda: score_boards(CAT, ["cat"]), "list of boards"),
        (lambda: score_boards([["cat"]], ["cat"]), "Expected a Board"),
        (lambda: score_boards([CAT], ["cat"], threads=0), "threads"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_a_job_past_the_limits_is_refused():
    board = Board(["a" * 400] * 400)
    too_many = dictionary.MAX_CELLS_BY_WORDS // len(board) + 1
    with pytest.raises(InputError, match="at most 62,500 words"):
        find_words(board, ["a"] * too_many)
    with pytest.raises(InputError, match="at most 6,250 letters"):
        find_words(board, ["a" * 6251])
