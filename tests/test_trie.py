import weakref

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_edu import Board, InputError, Trie, find_words, score_boards
from boggle_edu.search_input.lazy_trie import LazyTrie

import oracle

texts = st.text("ab$é", max_size=4)


@pytest.mark.parametrize("kind", [Trie, LazyTrie])
@given(st.lists(texts), texts, texts)
def test_a_trie_acts_as_a_set_of_words(kind, words, added, probe):
    trie = kind(words)
    assert trie.has_prefix(probe) == any(word.startswith(probe) for word in words)
    trie.add(added)
    expected = {*words, added}
    assert (probe in trie) == (probe in expected)
    assert len(trie) == len(expected)
    assert list(trie) == sorted(expected)


@given(st.lists(texts))
def test_the_fast_solver_can_walk_a_lazy_trie(words):
    grid = ["ab", "$a"]
    assert find_words(Board(grid), LazyTrie(words)) == oracle.words_on(grid, words)


def test_a_word_may_be_longer_than_the_recursion_limit():
    assert list(Trie(["a" * 5000])) == ["a" * 5000]


@pytest.mark.parametrize("words", ["cat", ["cat", 3]])
def test_words_must_be_a_list_of_text(words):
    with pytest.raises(InputError):
        Trie(words)


def test_a_word_added_after_a_search_is_found_by_the_next():
    board, trie = Board(["cat", "xos"]), Trie(["cat"])
    assert (find_words(board, trie), score_boards([board], trie)) == (["cat"], [1])
    trie.add("cats")
    assert find_words(board, trie) == ["cat", "cats"]
    assert score_boards([board], trie) == [2]


def test_the_solvers_do_not_keep_a_trie_alive():
    trie = Trie(["cat"])
    find_words(Board(["cat"]), trie)
    reference = weakref.ref(trie)
    del trie
    assert reference() is None
