"""What Python deals to the browser. The play itself is in browser/test_game.py."""

from itertools import pairwise

import pytest

from boggle_edu import Board, Game, InputError, load_words
from boggle_edu.steps import Found

import oracle


def words_of(game):
    return [answer["word"] for answer in game._round["answers"]]


def press(game, request):
    game._handle_custom_msg(request, [])


@pytest.mark.parametrize(("size", "min_length"), [(4, 3), (5, 4)])
def test_the_answers_are_the_words_on_the_dice_with_legal_paths(size, min_length):
    words = [word for word in load_words("common") if word[0] in "st"][::3]
    game = Game(words=words, seed=3, size=size, min_length=min_length)
    rows = game._round["rows"]
    assert len(rows) == len(rows[0]) == size
    assert (
        sorted(words_of(game)) == oracle.words_on(rows, words, True, min_length) != []
    )
    for answer in game._round["answers"]:
        path = answer["path"]
        assert oracle.spell(rows, path) == answer["word"]
        assert len(set(path)) == len(path)
        assert all(oracle.touch(*pair) for pair in pairwise(path))


def test_points_go_by_letters_and_case_is_folded():
    board = Board([["Qu", "I", "E"], ["R", "E", "T"], ["S", "T", "X"]])
    game = Game(board, ["Qi", "tie", "quit", "QUIET", "quiets", "quieter", "quieters"])
    points = {answer["word"]: answer["points"] for answer in game._round["answers"]}
    assert list(points) == ["quieters", "quieter", "quiets", "QUIET", "quit", "tie"]
    assert list(points.values()) == [11, 5, 3, 2, 1, 1]


@pytest.mark.parametrize(
    ("board", "word"),
    [
        ("ΟΔΟΣ/ΩΩΩΩ", "ΟΔΟΣ"),
        ("οδος/ωωωω", "ΟΔΟΣ"),
        ([list("ΟΔΟΣ")], "οδος"),
        ([["İ", "L", "K"]], "İLK"),
        ([["E\u0301", "t", "é"]], "Été"),
    ],
)
def test_tiles_and_words_are_folded_alike(board, word):
    assert words_of(Game(board, [word])) == [word]


def test_the_big_dice_ask_for_four_letters_unless_told_otherwise():
    games = [Game(seed=1), Game(seed=1, size=5), Game(seed=1, size=5, min_length=3)]
    assert [min(map(len, words_of(game))) for game in games] == [3, 4, 3]


def test_a_new_round_is_the_one_that_its_seed_deals_from_scratch():
    game = Game("cat/xos")
    press(game, {"deal": {"size": 5, "seed": 8, "min_length": 4, "seconds": None}})
    fresh = Game(seed=8, size=5, min_length=4)
    assert (repr(game), words_of(game)) == (repr(fresh), words_of(fresh))
    press(game, {"deal": {"seed": 9, "min_length": 3, "seconds": 60}})
    assert repr(game) == "<Game on cat/xos: words of 3 letters or more, in 60 seconds>"


def test_the_search_on_offer_finds_the_same_words():
    game = Game(seed=1, min_length=4)
    press(game, {"search": True})
    found = {step.word for step in game._player.steps if isinstance(step, Found)}
    assert found == set(words_of(game))


def test_the_youngest_get_a_teachers_words_in_order_however_short():
    game = Game([["c", "a", "t"], ["g", "o", "s"]], ["sat", "go", "dog"], find=True)
    assert words_of(game) == ["sat", "go"]


def test_the_still_depends_on_the_board_and_not_on_the_words():
    stills = [
        Game("cat/xos", words)._repr_mimebundle_()[0]["text/html"]
        for words in (["cats"], ["coat", "oats"])
    ]
    assert stills[0] == stills[1]
    assert "<img" in stills[0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"size": 6}, "4 or 5"),
        ({"seed": "x"}, "whole number"),
        ({"min_length": 0}, "min_length"),
        ({"seconds": 0}, "timer"),
        ({"seconds": "60"}, "timer"),
        ({"words": ["cat", 7]}, "7 is not"),
        ({"board": ["a" * 11]}, "up to 10×10"),
        ({"board": "ab/cd", "words": ["dog"], "find": True}, "None of the words"),
    ],
)
def test_bad_settings_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        Game(**options)


def test_the_youngest_are_asked_for_words_as_they_are_written():
    words = ["it's", "its", "Sit", "tip", "is t"]
    answers = Game("its/xsx", words, find=True)._round["answers"]
    assert [each["word"] for each in answers] == ["it's", "its", "Sit", "is t"]
    assert [len(each["path"]) for each in answers] == [3, 3, 3, 3]
