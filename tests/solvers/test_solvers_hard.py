"""Inputs on which plain backtracking never ends, cured within a small budget."""

import inspect
import itertools
import random
import string
import sys

import pytest

from boggle_edu import Board, SearchLimitError, Trie, find_words, score_boards

SMALL = 300_000  # steps: a small part of a second

either_way = pytest.mark.parametrize("diagonals", [True, False])


def field(side, tile, others=(), *, diagonals=True):
    """A square of one tile, but for `others`, a dict from cells to tiles."""
    others, span = dict(others), range(side)
    rows = [[others.get((row, column), tile) for column in span] for row in span]
    return Board(rows, diagonals=diagonals)


def solve(board, words):
    answer = find_words(board, words, budget=SMALL)
    assert find_words(board, Trie(words), budget=SMALL) == answer
    return answer


@either_way
@pytest.mark.parametrize("side", [7, 12, 25])
def test_runs_of_one_letter(side, diagonals):
    words = ["я" * length for length in range(1, side * side + 5)]
    assert solve(field(side, "я", diagonals=diagonals), words) == words[: side * side]


@either_way
def test_a_rare_letter_anywhere_in_the_word(diagonals):
    words = sorted("a" * at + "b" + "a" * (59 - at) for at in range(60))
    assert solve(field(50, "a", diagonals=diagonals), words) == []
    one_b = field(50, "a", {(30, 17): "b"}, diagonals=diagonals)
    assert solve(one_b, [*words, "a" * 20 + "bab" + "a" * 20]) == words


@pytest.mark.parametrize("side", [12, 50])
def test_a_checkerboard(side):
    rows = ["ab" * (side // 2), "ba" * (side // 2)] * (side // 2)
    endings = itertools.product(string.ascii_lowercase, repeat=2)
    words = ["abababab" + "".join(ending) for ending in endings]
    assert solve(Board(rows, diagonals=False), words) == ["ababababab"]


@pytest.mark.parametrize("side", [6, 30])
def test_a_pair_that_never_touches(side):
    board = field(side, "A", {(2, 2): "B", (3, 3): "B"}, diagonals=False)
    words = ["A" * at + "BB" + "A" * (13 - at) for at in range(14)]
    assert solve(board, words) == []


def test_two_rare_letters_too_far_apart():
    board = field(30, "a", {(5, 5): "b", (20, 20): "b"})
    words = ["a" * 20 + "b" + "a" * gap + "b" + "a" * 20 for gap in range(18)]
    assert solve(board, words) == sorted(words[14:])


@pytest.mark.parametrize("side", [4, 7])
def test_words_that_end_in_half_a_tile(side):
    whole = ["qu" * tiles for tiles in range(1, side * side + 1)]
    halves = [word[:-1] for word in whole] + [word[1:] for word in whole]
    assert solve(field(side, "qu"), whole + halves) == whole


def test_a_dead_end_in_the_middle_of_a_word():
    board = field(7, "a", {(0, 0): "b", (0, 1): "x", (1, 0): "x"})
    assert solve(board, ["a" * 20 + "b" + "a" * 20, "a" * 20 + "b"]) == ["a" * 20 + "b"]


def test_a_path_longer_than_the_recursion_limit():
    assert solve(Board(["ab" * 2000]), ["ab" * 2000, "ab" * 2001]) == ["ab" * 2000]
    assert solve(field(50, "a"), ["a" * 2500]) == ["a" * 2500]


@pytest.mark.parametrize("letters", ["ab", "abc", string.ascii_lowercase])
def test_long_words_planted_on_a_large_board(letters):
    chance = random.Random(letters)
    rows = ["".join(chance.choices(letters, k=50)) for _ in range(50)]
    words = sorted(rows[row] + rows[row + 1][:-11:-1] for row in range(0, 45, 3))
    assert solve(Board(rows), words) == words


def test_thirty_thousand_words_on_a_board_of_three_letters():
    chance = random.Random(212)
    board = Board([chance.choices("abc", k=12) for _ in range(12)], diagonals=False)
    every = map("".join, itertools.product("abc", repeat=10))
    words = chance.sample(list(every), 30_000)
    # A few words at a time go to the other search, so each checks the other.
    few = words[:300]
    assert sorted(set(find_words(board, words)) & set(few)) == solve(board, few) != []


def test_a_search_that_cannot_finish_says_so_and_a_larger_budget_ends_it():
    two_rooms = Board(["aaaxaaa"] * 3)
    words = ["aaa", "a" * 10]
    with pytest.raises(SearchLimitError, match=r"5,000 steps.*spell 'aaaaaaaaaa'"):
        find_words(two_rooms, words, budget=5_000)
    assert find_words(two_rooms, words) == ["aaa"]


def test_score_boards_never_gives_part_of_a_score():
    with pytest.raises(SearchLimitError):
        score_boards([Board(["aaaaaxaaaaa"] * 6)], ["aaa", "a" * 31], budget=5_000)


def test_a_tile_that_ends_near_the_recursion_limit():
    room = sys.getrecursionlimit() - len(inspect.stack(0))
    for length in range(room - 40, room + 5):
        word = "a" * length
        assert solve(Board([[word]]), [word]) == [word]


def test_an_ordinary_search_is_charged_nothing_however_large_the_board():
    chance = random.Random(317)
    rows = ["".join(chance.choices(string.ascii_lowercase, k=317)) for _ in range(317)]
    planted = sorted({row[40:50] for row in rows[:40]})
    # Each needs a second q, and many paths come back to the first.
    near_misses = [f"q{letter}q" * 6 for letter in string.ascii_lowercase]
    assert find_words(Board(rows), planted + near_misses, budget=50_000) == planted


def test_a_word_that_needs_a_tile_more_often_than_it_can_reach_one():
    # The board has a's enough, but only 18 of them touch a b.
    checkers = ["abababxaaa", "bababaxaaa"] * 3
    assert solve(Board(checkers, diagonals=False), ["ab" * 18 + "a"]) == []
