import codecs
import re
from html import unescape
from importlib.resources import files
from itertools import combinations
from random import Random

import pytest

from boggle_edu import InputError, load_words
from boggle_edu.classroom.worksheets import boards
from boggle_edu.classroom.worksheets.boards import make_worksheets, word_families
from boggle_edu.classroom.worksheets.page import printable_page

import oracle

# In ROT13. These are the ones that the letters of word families most easily make.
RUDE = "nff nefr gvg gvgf fung fuvg gjng snt pbpx phz frk cvff wnc jbt encr snegf phag"


def listed(name):
    file = files("boggle_edu.classroom.worksheets") / f"{name}.txt"
    return set(file.read_text(encoding="utf-8").split())


def only_hunt(*args, **options):
    (sheet,) = make_worksheets(*args, **options)
    (hunt,) = sheet.hunts
    return hunt


BLOCKED = listed("blocked") | listed("avoided")
PREFIXES = {word[:end] for word in BLOCKED for end in range(len(word) + 1)}


def offensive_on(rows):
    paths = oracle.paths(rows, keep=PREFIXES.__contains__)
    return {oracle.spell(rows, path) for path in paths} & BLOCKED


def test_the_blocked_list_has_the_likeliest_words():
    assert set(codecs.decode(RUDE, "rot13").split()) <= BLOCKED


def test_the_childrens_words_are_real_and_can_go_on_a_board():
    real = set(load_words("large"))
    for ending, words in word_families().items():
        assert set(words) <= real
        assert all(word.endswith(ending) for word in words)
        assert [word for word in words if offensive_on([word])] == []


@pytest.mark.parametrize(
    "endings", [*word_families(), "at ab", "it ut ot", "at ab an ap ad ar am ag"]
)
def test_a_board_has_three_of_each_family_and_nothing_offensive(endings):
    sheet = only_hunt(endings, seed=0)
    assert list(sheet.families) == endings.split()
    for ending, words in sheet.families.items():
        assert words == oracle.words_on(sheet.board.rows, word_families()[ending])
        assert len(words) >= 3
    assert offensive_on(sheet.board.rows) == set()


def test_a_class_set_is_different_boards_of_one_size_from_one_seed():
    sheets = make_worksheets("it ag", count=30, seed=7)
    made = {hunt.board for sheet in sheets for hunt in sheet.hunts}
    assert (len(made), len({board.width for board in made})) == (30, 1)
    assert not any(offensive_on(board.rows) for board in made)
    assert sheets == make_worksheets("-IT, -ag", count=30, seed=7)


def test_an_unseeded_sheet_can_be_made_again():
    sheets = make_worksheets("at")
    assert sheets == make_worksheets("at", seed=sheets[0].seed)


@pytest.mark.parametrize("seed", range(4))
def test_a_teachers_word_is_accepted_and_the_board_adds_nothing_to_it(seed):
    typed = ["class", "grass", "hello", "Saturday", "about", "night", "été"]
    words = [word.lower() for word in typed]
    sheet = only_hunt("at", typed, seed=seed)
    rows = sheet.board.rows
    assert oracle.words_on(rows, words) == sorted(words)
    along = {
        path[start:end][::way]
        for word in words
        for path in oracle.paths(rows, keep=word.startswith)
        if len(path) == len(word)
        for start, end in combinations(range(len(word) + 1), 2)
        for way in (1, -1)
    }
    paths = oracle.paths(rows, keep=PREFIXES.__contains__)
    offensive = {path for path in paths if oracle.spell(rows, path) in BLOCKED}
    assert set() < offensive <= along


def test_words_are_printed_as_typed_and_only_their_letters_are_tiles():
    typed = ["Monday", "Mrs", "ice cream", "don't"]
    (sheet,) = make_worksheets("", typed, seed=1)
    page = unescape(printable_page([sheet]))
    assert re.findall("<h2>(.*?)</h2>", page) == typed
    assert re.findall("<figcaption>(.*?)</figcaption>", page) == typed
    assert re.fullmatch("[a-z]+", "".join(map("".join, sheet.hunts[0].board.rows)))
    letters = ["dont", "icecream", "monday", "mrs"]
    assert oracle.words_on(sheet.hunts[0].board.rows, letters) == letters


def test_a_list_that_fits_one_board_fits_a_class(monkeypatch):
    words = ["accommodate", "aggressive", "attached"]
    sheet = only_hunt("", words, seed=1)
    # As if the words would go on a board just once in all the tries.
    monkeypatch.setattr(boards, "SIZES", [sheet.board.width + 2])
    lay, laid = boards._Maker._with_words, []

    def lay_once(maker, size):
        if not any(laid):
            laid.append(lay(maker, size))
            return laid[-1]
        return None

    monkeypatch.setattr(boards._Maker, "_with_words", lay_once)
    made = {s.hunts[0].board for s in make_worksheets("", words, count=30, seed=1)}
    assert len(made) == 30
    assert all(oracle.words_on(board.rows, words) == words for board in made)


@pytest.mark.parametrize(
    ("endings", "words", "count", "message"),
    [
        ("at oo", [], 1, "Could not fit -oo: there is no such family"),
        ("at ab an ap ad ar am ag en", [], 1, r"Could not fit -en\. A page"),
        ("", ["a" * 17], 1, "at most 16 letters"),
        ("at", [], 101, "from 1 to 100 boards"),
    ],
)
def test_what_does_not_fit_is_named(endings, words, count, message):
    with pytest.raises(InputError, match=message):
        make_worksheets(endings, words, count=count)


def test_a_word_with_no_room_on_the_board_is_named(monkeypatch):
    monkeypatch.setattr(boards, "SIZES", [3])
    with pytest.raises(InputError, match="Could not fit accommodation on a board"):
        make_worksheets("", ["dog", "accommodation"], seed=0)


def lists_of(count, lengths, seeds):
    words = [word for word in load_words("common") if len(word) in lengths]
    return [(Random(seed).sample(words, count), seed) for seed in seeds]


@pytest.mark.parametrize(
    ("endings", "words", "seed"),
    [
        *(("", *each) for each in lists_of(20, range(5, 12), [0])),
        *(("at ug", *each) for each in lists_of(18, range(5, 12), [1])),
        *(
            pytest.param("", *each, marks=pytest.mark.slow)
            for lengths in (range(3, 8), range(6, 13), range(14, 17))
            for each in lists_of(24, lengths, [1])
        ),
    ],
)
def test_any_list_that_a_page_has_lines_for_gets_its_sheet(endings, words, seed):
    (sheet,) = make_worksheets(endings, words, seed=seed)
    assert [word for hunt in sheet.hunts for word in hunt.spelling] == words
    assert [name for hunt in sheet.hunts for name in hunt.families] == endings.split()
    for hunt in sheet.hunts:
        assert oracle.words_on(hunt.board.rows, hunt.words) == sorted(hunt.words)
    assert len(sheet.hunts) <= 2 or sum(map(len, words)) > 200


def test_the_key_gives_a_legal_path_for_each_word():
    (sheet,) = make_worksheets("at ug", ["said"], seed=2)
    routes = dict(re.findall(r'aria-label="(\w+): (.*?)"', printable_page([sheet])))
    assert list(routes) == sheet.words
    for word, route in routes.items():
        cells = re.findall(r"row (\d+), column (\d+)", route)
        path = tuple((int(row) - 1, int(column) - 1) for row, column in cells)
        assert oracle.spell(sheet.hunts[0].board.rows, path) == word
        assert path in oracle.paths(sheet.hunts[0].board.rows, keep=word.startswith)
