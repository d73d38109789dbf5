"""What try.html shows. tests/site/test_try.py has the page itself."""

import json
import textwrap
from html import unescape

import pytest

from boggle_edu.course.catalogue import look_up
from boggle_edu.course.pasted import reply_to, run_pasted

DEPTH = """def depth(root):
    return 1 + max(depth(root.left), depth(root.right)) if root else 0
"""
SUBTRACT = "def subtract(a, b):\n    return a - b\n"
ORDERS = """class Solution:
    def permute(self, nums):
        return [list(order) for order in permutations(nums)][::-1]
"""


def verdicts(result):
    return [(report.exercise.name, report.passed) for report in result.reports]


def test_a_known_problem_is_checked_and_an_example_plays():
    result = run_pasted(ORDERS)
    assert verdicts(result) == [("leetcode46", True)]
    assert (list(result.runs), result.line) == (["An example"], None)


def test_a_wrong_answer_has_its_line_and_plays_before_the_visitors_input():
    result = run_pasted(ORDERS.replace("(nums)]", "(nmus)]"), "nums = [1, 2]")
    assert (verdicts(result), result.line) == ([("leetcode46", False)], 3)
    assert list(result.runs) == ["The failing case", "Your input"]


def test_a_wrong_answer_is_sent_before_its_line_is_known():
    sent, code = [], ORDERS.replace("::-1", "1::1")
    run_pasted(code, early=sent.append)
    (early,) = sent
    assert verdicts(early) == [("leetcode46", False)]
    assert (early.line, list(early.runs)) == (None, ["The failing case"])


@pytest.mark.parametrize("name", ["leetcode79", "leetcode208", "uva487"])
def test_a_starter_is_recognised_as_not_yet_attempted(name):
    result = run_pasted(look_up(name).starter, problem=name)
    assert [report.record["verdict"] for report in result.reports] == ["not_started"]


@pytest.mark.parametrize(
    "given", ["7, 2", "7\n2", "a = 7, b = 2", "b = 2, a = 7", "Input: x = 7, y = 2"]
)
def test_arguments_are_read_as_people_type_them(given):
    result = run_pasted(SUBTRACT, given)
    assert (result.reports, result.message) == ([], "")
    assert result.returned == "5"


@pytest.mark.parametrize("given", ["root = [1,null,2,3]", "[1,null,2,3]"])
def test_a_list_is_a_tree_for_a_parameter_called_root(given):
    assert run_pasted(DEPTH, given).returned == "3"
    assert verdicts(run_pasted(DEPTH, given, "3")) == [("examples", True)]


@pytest.mark.parametrize(("expected", "passes"), [("5", True), ("6", False)])
def test_an_expected_output_is_checked_in_either_field(expected, passes):
    example = f"Example 1:\nInput: a = 7, b = 2\nOutput: {expected}\nExplanation: so."
    for fields in [example], ["7, 2", expected], ["7, 2", f"Output: {expected}"]:
        result = run_pasted(SUBTRACT, *fields)
        assert verdicts(result) == [("examples", passes)]
        assert len(result.runs) == 1


def test_order_counts_unless_the_visitor_says_that_it_does_not():
    code = "def both(a, b): return [a, b]"
    assert verdicts(run_pasted(code, "1, 2", "[2,1]")) == [("examples", False)]
    assert verdicts(run_pasted(code, "1, 2", "[2,1]", True)) == [("examples", True)]


def test_a_known_problem_is_checked_beyond_its_example_and_in_any_order():
    result = run_pasted(ORDERS, "nums = [0,1]", "[[0,1],[1,0]]")
    assert verdicts(result) == [("leetcode46", True), ("examples", True)]


def test_an_example_can_show_that_a_known_name_is_for_another_problem():
    code = "class Solution:\n    def permute(self, nums): return nums[::-1]"
    assert verdicts(run_pasted(code, "[0,1]", "[1,0]")) == [("examples", True)]


@pytest.mark.parametrize(
    "code", [SUBTRACT + "print(subtract(7, 2))", "print(len(deque('hello')))"]
)
def test_a_script_plays_with_no_input(code):
    result = run_pasted(code)
    assert (result.printed, list(result.runs)) == ("5\n", ["Your input"])


def test_a_fence_and_a_margin_leave_the_lines_their_numbers():
    code = textwrap.indent(ORDERS.replace("(nums)]", "(nmus)]"), "    ")
    assert run_pasted(f"```python\n{code}```\n").line == 4


@pytest.mark.parametrize(
    ("fields", "words", "line"),
    [
        (["x = 1\ndef f(:\n    pass"], "Line 2", 2),
        (["import nowhere\n" + SUBTRACT, "1, 2"], "nowhere", 1),
        ([SUBTRACT], "a = …, b = …", None),
        ([SUBTRACT, "1"], "a = …, b = …", None),
        ([SUBTRACT, "[1, 2"], "neither JSON nor Python", None),
        ([SUBTRACT, "", "5"], "needs an input", None),
        ([SUBTRACT, "Input: 1, 2\nOutput: -1", "5"], "Output already", None),
        ([SUBTRACT + DEPTH, "1, 2"], "subtract, depth", None),
    ],
)
def test_what_cannot_be_run_gets_a_message_in_the_pages_terms(fields, words, line):
    result = run_pasted(*fields)
    assert words in result.message
    assert "watch(" not in result.message
    assert (result.line, result.runs) == (line, {})


def test_an_error_in_a_run_is_at_its_line():
    assert run_pasted(SUBTRACT, "1, 'x'").line == 2


def test_what_the_code_returns_is_text_in_the_reply():
    request = {"code": "def f(n): return '<b>bold</b>'", "given": "1", "expected": "2"}
    (card,) = json.loads(reply_to(json.dumps(request), print))["cards"]
    assert "<b>bold" not in card
    assert "<b>bold" in unescape(card)
