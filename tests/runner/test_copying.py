import gc
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from dataclasses import dataclass
from queue import Queue
from tempfile import NamedTemporaryFile
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_edu import Board, Graph, TreeNode, Trie
from boggle_edu.runner.copying import copied
from boggle_edu.runner.linked import fields_of, reachable

Point = namedtuple("Point", "x y")


@dataclass(frozen=True, slots=True)
class Key:
    place: tuple


class Touchy:
    """Fails if anything but its fields is used."""

    def __init__(self, rest=None):
        self.next = rest

    def refuse(self, *args):
        raise AssertionError("a learner's method was called")

    __eq__ = __repr__ = __bool__ = __len__ = __iter__ = refuse
    __deepcopy__ = __reduce_ex__ = __getattr__ = refuse


PLAIN = st.recursive(
    st.integers() | st.text(max_size=2) | st.none(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.tuples(inner, inner)
        | st.dictionaries(st.integers(), inner, max_size=3)
        | st.sets(st.integers(), max_size=3)
    ),
)


@given(PLAIN)
def test_a_copy_is_equal_and_shares_nothing_that_can_change(value):
    copy = copied(value)
    assert copy == value
    changeable = [each for each in reachable([value]) if type(each) is not tuple]
    assert not set(map(id, changeable)) & set(map(id, reachable([copy])))


@pytest.mark.parametrize(
    "value",
    [
        Counter("aab"),
        OrderedDict(b=[1], a=[2]),
        defaultdict(list, a=[1]),
        deque([1, 2], maxlen=2),
        Point([1], 2),
        {Key((1, 2)): frozenset({Key((3, 4))})},
        SimpleNamespace(a=[1]),
        bytearray(b"ab"),
        Board(["ab"]),
        Graph({1: [2]}),
    ],
    ids=repr,
)
def test_each_kind_of_value_is_copied_whole(value):
    copy = copied(value)
    assert copy is not value
    assert (copy, repr(copy)) == (value, repr(value))


def test_a_long_chain_is_copied_without_its_methods():
    head, pairs = None, None
    for _ in range(5_000):
        head, pairs = Touchy(head), ([], pairs)
    for original in head, pairs:
        ours, theirs = reachable([copied(original)]), reachable([original])
        assert len(ours) == len(theirs) >= 5_000
        assert not set(map(id, ours)) & set(map(id, theirs))


def test_cycles_and_sentinels_survive():
    end, nil = object(), TreeNode()
    root = TreeNode(end, nil)
    root.right = root
    copy = copied(root, keeping=[nil])
    assert copy is not root
    assert fields_of(copy) == {"val": end, "left": nil, "right": copy}


def test_a_queue_and_a_trie_are_the_copys_own():
    queue, trie = Queue(), Trie(["at"])
    queue.put(1)
    other_queue, other_trie = copied([queue, trie])
    other_trie.add("an")
    assert (other_queue.get(), list(other_trie)) == (1, ["an", "at"])
    assert (queue.qsize(), list(trie)) == (1, ["at"])


def test_a_copy_that_is_dropped_does_not_close_the_originals_file(tmp_path):
    with NamedTemporaryFile(dir=tmp_path) as file:
        copied({"log": file})
        gc.collect()
        file.write(b"still open")
        assert len(list(tmp_path.iterdir())) == 1
