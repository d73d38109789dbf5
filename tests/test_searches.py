import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_edu import (
    Board,
    InputError,
    Trie,
    cell_set_steps,
    completion_steps,
    dictionary_steps,
    increasing_steps,
    load_words,
    region_steps,
    trie_steps,
    unpruned_steps,
    word_steps,
)
from boggle_edu.steps import Enter, Found, Leave, Reason, Skip, Start, TrieAction

import oracle


def grids(tiles):
    rows = st.integers(1, 3).map(
        lambda width: st.lists(st.sampled_from(tiles), min_size=width, max_size=width)
    )
    return rows.flatmap(lambda row: st.lists(row, min_size=1, max_size=2))


word = st.text("abqu", min_size=1, max_size=4)
tiled = grids(["a", "b", "qu"])


def only(kind, steps):
    return [step for step in steps if isinstance(step, kind)]


def well_nested(steps):
    """The steps as a list, after checking that every call returns, in order."""
    start, *rest = steps = list(steps)
    assert isinstance(start, Start)
    path = ()
    for step in rest:
        if isinstance(step, Enter):
            assert step.path[:-1] == path
            path = step.path
        assert step.path == path
        if isinstance(step, Leave):
            path = path[:-1]
    assert path == ()
    return steps


def test_the_transcript_of_a_small_search():
    a, t, x, o = board = Board(["at", "xo"])
    assert list(dictionary_steps(board, ["at"]))[1:11] == [
        Enter((a,)),
        Enter((a, t)),
        Found((a, t), "at"),
        Skip((a, t), a, Reason.USED),
        Skip((a, t), x, Reason.NO_PREFIX),
        Skip((a, t), o, Reason.NO_PREFIX),
        Leave((a, t)),
        Skip((a,), x, Reason.NO_PREFIX),
        Skip((a,), o, Reason.NO_PREFIX),
        Leave((a,)),
    ]
    assert Enter((a,)) != Leave((a,))


@pytest.mark.parametrize("search", [dictionary_steps, unpruned_steps])
@given(tiled, st.lists(word), st.booleans(), st.integers(1, 3))
def test_every_path_that_spells_a_word_is_found(search, grid, words, diagonals, least):
    board = Board(grid, diagonals=diagonals)
    steps = well_nested(search(board, iter(words), min_length=least))
    spelled = [(p, oracle.spell(grid, p)) for p in oracle.paths(grid, diagonals)]
    assert [(step.path, step.word) for step in only(Found, steps)] == sorted(
        (path, text) for path, text in spelled if text in words and len(text) >= least
    )


@given(tiled, word, st.booleans())
def test_one_word(grid, word, diagonals):
    steps = well_nested(word_steps(Board(grid, diagonals=diagonals), word))
    assert [step.path for step in only(Found, steps)] == sorted(
        p for p in oracle.paths(grid, diagonals) if oracle.spell(grid, p) == word
    )


@given(grids("Zabcd"), st.booleans())
def test_increasing_words_by_path_and_by_set(grid, diagonals):
    board, expected = (
        Board(grid, diagonals=diagonals),
        oracle.increasing_on(grid, diagonals),
    )
    steps = well_nested(increasing_steps(board))
    assert {step.word for step in only(Found, steps)} == set(expected)
    _, *reaches = cell_set_steps(board)
    assert [step.prefix for step in reaches if step.is_word] == sorted(expected)


@given(grids("ab"), st.booleans())
def test_a_region_enters_each_of_its_cells_once(grid, diagonals):
    steps = well_nested(region_steps(Board(grid, diagonals=diagonals), (0, 0)))
    level = oracle.paths(grid, diagonals, lambda text: set(text) == {grid[0][0]})
    region = {path[-1] for path in level if path[0] == (0, 0)}
    assert sorted(step.path[-1] for step in only(Enter, steps)) == sorted(region)


@pytest.mark.parametrize(("side", "paths"), [(2, 64), (3, 10_305)])
def test_the_published_numbers_of_paths(side, paths):
    assert len(only(Enter, unpruned_steps(Board(["a" * side] * side), []))) == paths


@given(st.lists(word), st.text("abqu", max_size=2))
def test_building_and_walking_a_trie(words, typed):
    def prefixes(steps, action):
        return [step.prefix for step in list(steps)[1:] if step.action is action]

    grown = prefixes(trie_steps(iter(words)), TrieAction.GROW)
    assert sorted(grown) == sorted({w[: n + 1] for w in words for n in range(len(w))})
    reported = prefixes(completion_steps(words, typed), TrieAction.REPORT)
    assert reported == sorted({word for word in words if word.startswith(typed)})


def test_a_long_list_gives_the_same_steps_as_its_whole_trie():
    board, words = Board.roll(1), load_words("common")
    by_list, by_trie = (list(dictionary_steps(board, w)) for w in (words, Trie(words)))
    assert by_list[1:] == by_trie[1:]
    assert len(by_list[0].words) == len(words)


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        (dictionary_steps(Board(["at"]), "at"), "list of words"),
        (dictionary_steps(Board(["at"]), ["at"] * 20_000 + [3]), "3 is not"),
        (dictionary_steps([["a"]], ["a"]), r"Board\(rows\)"),
        (increasing_steps(Board([["a"], ["qu"]])), "Row 2"),
        (trie_steps("at"), "list of words"),
    ],
)
def test_bad_input(steps, message):
    with pytest.raises(InputError, match=message):
        list(steps)


def test_a_board_and_words_wholly_in_different_cases_get_a_warning():
    with pytest.warns(UserWarning, match="upper case"):
        list(dictionary_steps(Board(["AT"]), ["at", "42"]))
    with pytest.warns(UserWarning, match="lower case"):
        list(word_steps(Board(["at"]), "AT"))
    with warnings.catch_warnings(action="error"):
        list(dictionary_steps(Board(["AT"]), ["at", "TA"]))
        list(dictionary_steps(Board(["AT"]), []))
