"""Any problem, checked against the examples on its page."""

import pytest

from boggle_edu import Exercise, InputError, check
from boggle_edu.course.catalogue import look_up
from boggle_edu.course.submissions import check_source
from boggle_edu.parsing.examples import parse_examples
from boggle_edu.runner.submission import LoadError

PAGE = """Example 1:

Input: grid = [[2,1],
               [0,null]], word = "a, b = c"
Output: [true,1.5]
Explanation: Since the output is [1], it is so.

Constraints:
1 <= n <= 10
"""
PAGES = [
    PAGE,
    PAGE.replace("\n", "\r\n").replace(": ", ":\xa0"),
    "\ufeff" + PAGE.replace("Input:", "**Input:**").replace("Output:", "**Output**:"),
    "```text\n" + PAGE.replace("put: ", "put\n") + "```",
    PAGE.replace(", word", "\nword").replace("grid", "grid[][]"),
    PAGE.replace("null", "None").replace("true", "True").replace('"', "'"),
]
INVERT = """
class Solution:
    def flip(self, root):
        if root:
            root.left, root.right = self.flip(root.right), self.flip(root.left)
        return root
"""
INVERTED = "Input: root = [2,1]\nOutput: [2,null,1]\nInput: root = []\nOutput: []"
SOLVED = {
    "unannotated nodes": (INVERT, INVERTED, "self.flip(root.left)", "None"),
    "in place": (
        INVERT.replace("return root", "pass")
        .replace("self.flip(root.right)", "root.right")
        .replace("self.flip(root.left)", "root.left"),
        INVERTED,
        "root.left, root.right =",
        "root.right, root.left =",
    ),
    "annotated list": (
        "def rest(first: ListNode) -> Optional[ListNode]: return first.next",
        "Input: first = [1,2]\nOutput: [2]\nInput: first = [1]\nOutput: []",
        "first.next",
        "first",
    ),
    "a node by its value": (
        "def child(root: 'TreeNode', p: 'TreeNode') -> 'TreeNode': return p.left",
        "Input: root = [3,5,1,6], p = 5\nOutput: 6",
        "p.left",
        "root.left",
    ),
    "a list from a tree": (
        "def values(root): return [root.val] if root else []",
        "Input: root = [1]\nOutput: [1]\nInput: root = []\nOutput: []",
        "else []",
        "else None",
    ),
    "any order": (
        "def pairs(n): return [(n, 0), (0, n)]",
        "Return them in **any order**.\nInput: n = 1\nOutput: [[0,1],[1,0]]",
        "(0, n)",
        "(n, 0)",
    ),
    "floats": ("def third(n): return n / 3", "Input: 1\nOutput: 0.33333", "3", "3.1"),
    "a class": (
        "class Box:\n def __init__(self, n): self.n = n\n"
        " def add(self, n): self.n += n\n def get(self): return self.n",
        'Input\n["Box","add","get"]\n[[1],[2],[]]\nOutput\n[null,null,3]',
        "+=",
        "=",
    ),
}


@pytest.mark.parametrize("page", PAGES)
def test_a_page_reads_the_same_however_it_was_copied(page):
    arguments = {"grid": [[2, 1], [0, None]], "word": "a, b = c"}
    assert parse_examples(page) == [(arguments, [True, 1.5])]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("root = [1]", "no examples"),
        ("Input: n = 1\nOutput: 1\nInput: n = 2", "Example 2 is not whole"),
        ("Input: n = [1\nOutput: 1", "input of example 1"),
        ("Input: n = exit()\nOutput: 1", "input of example 1"),
        ("Input: n = 1\nOutput: Yes", "output of example 1 .* Yes"),
    ],
)
def test_bad_examples_are_explained(text, cause):
    with pytest.raises(InputError, match=cause):
        Exercise.from_examples(text)


@pytest.mark.parametrize("name", SOLVED)
def test_a_right_solution_passes_and_a_wrong_one_fails(name):
    code, examples, old, new = SOLVED[name]
    report = check_source(code, examples=examples)
    assert report.passed, report
    assert "Only the examples were tried" in str(report)
    assert not check_source(code.replace(old, new), examples=examples)


def test_examples_that_the_solution_cannot_take_are_refused():
    with pytest.raises(InputError, match=r"give \(head, pos\).*only \(head\)"):
        check_source(
            "def f(head): ...", examples="Input: head = [], pos = 0\nOutput: 0"
        )


def test_pasted_code_keeps_its_line_numbers():
    pasted = "```python\r\n    def f(n):\r\n    \xa0\xa0return n // 0\r\n```\r\nThanks!"
    report = check_source(pasted, examples="Input: n = 1\nOutput: 70")
    assert report.place == ("your code", 3)
    with pytest.raises(LoadError) as refusal:
        check_source(pasted.replace("// 0", "//"))
    assert refusal.value.line == 3


def test_a_judges_method_name_settles_the_exercise():
    class Solution:
        def findTilt(self, root): ...

    assert str(check(look_up("leetcode200").solution)).startswith("leetcode200: passed")
    with pytest.raises(InputError, match=r"name findTilt.*from_examples"):
        check(Solution)
