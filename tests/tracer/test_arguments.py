"""The code gets what it was given, and the caller's world is left as it was."""

from functools import lru_cache

import pytest

from boggle_edu import Board, InputError, TreeNode, watch
from boggle_edu.runner.judge import ListNode
from boggle_edu.tracer.watching import trace

from tracer.programs import defined

END = object()
NIL = TreeNode()


def result(solution, *args, **keywords):
    return trace(solution, *args, keywords=keywords).facts.result


@pytest.mark.parametrize("given", [["leet", "code"], [("a", "b"), ("b", "c")], ("ab",)])
def test_an_argument_arrives_as_it_was_given(given):
    assert result(lambda words: words, given) == repr(given)


def test_a_sentinel_keeps_its_identity():
    assert result(lambda trie: END in trie["a"], {"a": {END: 1}}) == "True"
    assert result(lambda root: root.left is NIL, TreeNode(1, NIL)) == "True"


def test_a_long_list_is_copied_and_the_callers_own_is_whole():
    def reverse(head):
        before = None
        while head:
            head.next, before, head = before, head, head.next
        return before.val

    head = ListNode.from_list(range(2_000))
    assert result(reverse, head) == "1999"
    assert head.next.val == 1


def test_a_board_or_an_annotation_asks_for_conversion():
    def solve(grid: list[list[str]], root: TreeNode | None, p: "TreeNode", plain):
        return grid, root.left is p, plain

    def documented(head):
        """:type head: ListNode"""
        return head.next.val

    said = result(solve, ["ab"], [1, 2], 2, Board(["c"]))
    assert said == "([['a', 'b']], True, [['c']])"
    assert result(documented, [1, 2]) == "2"


def test_an_annotation_need_not_be_imported():
    source = "def solve(root: 'Optional[TreeNode]'):\n    return root.val"
    assert result(defined(source), [7]) == "7"


def test_writing_into_a_row_of_text_says_how_to_pass_a_grid():
    def mark(grid):
        grid[0][0] = "#"

    note = trace(mark, ["ab", "cd"]).note
    assert "'str' object does not support item assignment" in note
    assert "give a Board" in note
    assert not trace(mark, Board(["ab", "cd"])).note


class Finder:
    def __init__(self, grid=None, words=None):
        self.grid, self.words = grid, words

    def answers(self):
        return [word for word in self.words if word in self.grid]


class Solution:
    def exist(self, board, word="ab"):
        return self.has(board, word)

    def has(self, board, word):
        return word in board


@pytest.mark.parametrize("solution", [Solution, Solution(), Solution().exist])
def test_a_class_an_instance_or_a_method_takes_keywords(solution):
    assert result(solution, ["ab"], "cd") == "False"
    assert result(solution, ["cd"], word="cd") == "True"
    assert result(solution, board=["ab"]) == "True"


def test_a_constructor_with_defaults_is_called_as_one_without():
    assert result(Finder, ["ab", "cd"], ["ab"]) == "['ab']"
    assert result(Finder, ["ab", "cd"], words=["cd"]) == "['cd']"


def test_the_players_keywords_are_not_the_solutions():
    player = watch(Solution, board=["ab"], panels=["stack"], step=-1)
    assert "True" in player.still()


def test_watching_twice_gives_the_same_run():
    @lru_cache(None)
    def stairs(n, seen=[]):  # noqa: B006
        seen.append(n)
        return len(seen) if n < 2 else stairs(n - 1) + stairs(n - 2)

    first, second = (trace(stairs, 4) for _ in range(2))
    assert first.facts.sentences == second.facts.sentences
    stairs(4)  # A cache that is already full would leave nothing to see.
    assert len(trace(stairs, 4).steps) == len(first.steps)


@pytest.mark.parametrize(
    ("args", "options", "message"),
    [
        ((True,), {}, "Expected a function or a class, not True"),
        ((lambda a, b: 0, 1), {}, r"takes \(a, b\), not 1 argument"),
        ((lambda a: 0,), {"b": 1}, "not b=…"),
        ((Solution,), {}, r"takes \(.+\), not 0 arguments"),
        ((lambda: 0,), {"cell": "r c"}, "cell names variables"),
    ],
)
def test_a_wrong_call_is_explained(args, options, message):
    with pytest.raises(InputError, match=message):
        watch(*args, **options)
