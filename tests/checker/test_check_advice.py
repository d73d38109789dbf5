"""What `check` says when the trouble is round the search, and not in it."""

import math
import sys
from copy import deepcopy
from dataclasses import replace

import pytest

from boggle_edu import Exercise, check, leetcode
from boggle_edu.checker.answers import as_bags
from boggle_edu.checker.facts import call_fact
from boggle_edu.checker.replay import opening
from boggle_edu.checker.trial import Runs
from boggle_edu.checker.wrong_call import first_wrong_call
from boggle_edu.course.catalogue import catalogue
from boggle_edu.course.sources import load
from boggle_edu.display.playback.clock import Clock
from boggle_edu.runner.limits import run
from boggle_edu.steps import Call

EXERCISES = catalogue()
MATRIX = """
class Solution:
    def wordBoggle(self, board, dictionary):
        height, width = len(board), len(board[0])
        used = MARKS

        def visit(r, c, rest):
            if not (0 <= r < height and 0 <= c < width):
                return False
            if used[r][c] or board[r][c] != rest[0]:
                return False
            used[r][c] = True
            near = [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
            found = len(rest) == 1 or any(visit(*n, rest[1:]) for n in near)
            used[r][c] = False
            return found

        cells = [(r, c) for r in range(height) for c in range(width)]
        return [w for w in {*dictionary} if any(visit(*cell, w) for cell in cells)]
"""


def worked(name):
    return EXERCISES[name].solution


@pytest.mark.slow
def test_compiling_is_not_the_learners_work():
    numba = pytest.importorskip("numba")
    negate = numba.njit(lambda number: -number)
    assert run(lambda: negate(2), budget=100).result == -2
    assert negate(0.5) == -0.5  # It can still compile, here for another type.

    def compile_then_loop():
        numba.njit(lambda: 1)()
        while True:
            pass

    assert run(compile_then_loop, budget=100).stopped


@pytest.mark.slow
def test_a_right_answer_that_compiles_passes():
    numba = pytest.importorskip("numba")
    add = numba.njit(lambda one, other: one + other)
    count_nodes = worked("count_nodes")
    assert check("count_nodes", lambda words: add(count_nodes(words), 0)).passed


@pytest.mark.parametrize(
    ("name", "use", "line"),
    [
        ("cache", "(len)", "from functools import cache"),
        ("Counter", "", "from collections import Counter"),
        ("List", "[int]", "from typing import List"),
        ("heapq", ".heappop([])", "import heapq"),
    ],
)
def test_a_missing_import_is_named_and_the_judges_names_have_it(name, use, line):
    source = f"Solution = lambda board, word: {name}{use}"
    assert f"`{line}`" in repr(check("leetcode79", load(source, "Solution")))
    assert hasattr(leetcode, name)


@pytest.mark.parametrize("name", ["e", "hieght"])
def test_a_typo_is_not_taken_for_a_missing_import(name):
    solution = load(f"spell = lambda grid, path: {name}", "spell")
    assert "import" not in repr(check("spell", solution))


@pytest.mark.parametrize(
    ("written_for", "checked_as", "missing"),
    [
        ("leetcode212", "leetcode79", "exist"),
        ("leetcode79", "leetcode212", "findWords"),
        ("leetcode212", "gfg", "wordBoggle"),
    ],
)
def test_another_judges_method_is_pointed_out(written_for, checked_as, missing):
    text = repr(check(checked_as, worked(written_for)))
    assert f"no method {missing}" in text
    assert f'did you mean "{written_for}"?' in text


def test_each_judge_calls_its_own_method():
    class Solution(worked("leetcode79"), worked("leetcode212")):
        pass

    assert check("leetcode79", Solution).passed


def test_a_programs_output_is_shown_as_text():
    text = repr(check("uva487", lambda: print()))
    assert "Expected: (nothing)\n  Got: (blank line)" in text
    assert "Got:\n    one\n    two" in repr(check("uva487", lambda: print("one\ntwo")))


def test_a_cache_on_the_grid_is_explained():
    source = "import functools\ncount_rising_paths = functools.cache(lambda grid: 1)"
    solution = load(source, "count_rising_paths")
    assert "under `@cache`" in repr(check("count_rising_paths", solution))


@pytest.mark.parametrize(
    ("marks", "passed", "mistake"),
    [
        ("[[False] * width] * height", False, "shared-rows"),
        ("[[False] * width for _ in board]", True, None),
    ],
)
def test_one_row_of_marks_repeated_is_named(marks, passed, mistake):
    report = check("gfg", load(MATRIX.replace("MARKS", marks), "Solution"))
    assert (report.passed, report.mistake) == (passed, mistake)


def test_an_exercise_may_do_without_a_replay():
    exercise = EXERCISES["has_word"]
    starter = load(exercise.starter, "has_word")
    assert check(exercise, starter).trial.recording
    hidden = replace(exercise.replay, is_shown=False)
    assert not check(replace(exercise, replay=hidden), starter).trial.recording


def test_a_helper_in_the_same_cell_need_not_be_included():
    source = "class TrieNode: pass\n" + EXERCISES["leetcode79"].teaching.worked
    source = source.replace("height, width =", "TrieNode()\n        height, width =")
    assert str(check("leetcode79", load(source, "Solution"))).endswith("cases.")


def test_a_program_need_not_include_input():
    source = EXERCISES["uva487"].teaching.worked.replace(
        "iter(sys.stdin.read().split())", "filter(None, iter(input, None))"
    )
    main = load(source, "main")
    main.__globals__["input"] = input  # as in a notebook
    assert (report := check("uva487", main)).passed
    assert "`input`" not in str(report)


def opened(report):
    player = report.replay()
    return player.steps[player.step]


def test_a_word_in_a_sentence_is_quoted():
    source = MATRIX.replace("MARKS", "[[False] * width for _ in board]")
    source = source.replace("{*dictionary}", "dictionary")
    case = {"grid": [["A", "B"]], "words": ["AB", "AB"]}
    trial = Runs(EXERCISES["gfg"], load(source, "Solution")).run(case)
    recording, step, _ = opening(trial, trial.recording, None)
    assert recording.steps[step].message == "The answer has 'AB' more than once."


@pytest.mark.usefixtures("line_search")
def test_the_replay_opens_where_the_line_first_matters():
    source = "def total(n):\n  if n == 0:\n    return -1\n  return n + total(n - 1)\n"
    exercise = Exercise(
        lambda n: n * (n + 1) // 2, [(3,), (4,), (6,)], valid=(2).__lt__
    )
    report = check(exercise, load(source, "total"))
    assert report.line == 3
    assert (report.replay().step, opened(report)) == (4, Call("total", {"n": "0"}))


@pytest.mark.usefixtures("line_search")
def test_the_replay_of_a_plain_loop_opens_on_the_round_where_the_line_matters():
    source = EXERCISES["spell"].teaching.worked.replace("word +=", "word =")
    report = check("spell", load(source, "spell"))
    recording, _, position = opening(report.trial, report.trial.recording, report.fix)
    moment = Clock(len(recording.steps), recording.facts).moments[position]
    lines = [each.place[1] for each in recording.facts.moments[: moment + 1]]
    assert lines[-1] == report.line == 4
    assert lines.count(4) == 2  # On the first round, = and += come to the same.


@pytest.mark.parametrize(
    ("body", "news"),
    [
        ("while path: word += grid[0][0]", "`path` never changes"),
        ("while path: word += 'a'; print(word)", "it never stops printing"),
        ("input()", "nothing left to read"),
        ("raise SystemExit", "Exited at line 3"),
    ],
)
def test_a_runaway_ends_in_a_report_with_a_short_replay(body, news):
    source = f"def spell(grid, path):\n    word = ''\n    {body}\n"
    report = check("spell", load(source, "spell"))
    assert news in str(report)
    assert "recording" not in vars(report.trial)  # It waits until it is shown.
    assert len(report.trial.recording.facts.moments) < 2_100


@pytest.mark.parametrize("name", ["leetcode130", "leetcode733"])
def test_no_large_grid_has_one_list_for_two_rows(name):
    for _, case in EXERCISES[name].large_cases:
        grid = next(iter(case.values()))
        assert len(set(map(id, grid))) == len(grid)


ROUTE = """
def solution(board, word):
    def visit(r, c, at):
        if not (0 <= r < len(board) and 0 <= c < len(board[0])):
            return False
        if (r, c) in used or (r, c, at) in failed or board[r][c] != word[at]:
            return False
        if at == len(word) - 1:
            return True
        used.add((r, c))
        if any(visit(r + down, c + right, at + 1) for down, right in MOVES):
            return True
        LEAVE
        return False

    for r in range(len(board)):
        for c in range(len(board[0])):
            used, failed = set(), set()
            if visit(r, c, 0):
                return True
    return False
"""


@pytest.mark.parametrize(
    "moves", ["(1, 0), (0, 1), (-1, 0), (0, -1)", "(0, -1), (-1, 0), (0, 1), (1, 0)"]
)
@pytest.mark.parametrize(
    ("leave", "mistake"),
    [
        ("pass", "never-unmarks"),
        ("used.remove((r, c)); failed.add((r, c, at))", "caches-failure"),
    ],
)
def test_a_stray_mark_is_told_from_a_kept_failure(moves, leave, mistake):
    names = {}
    exec(ROUTE.replace("MOVES", f"[{moves}]").replace("LEAVE", leave), names)
    assert check("leetcode79", names["solution"]).mistake == mistake


SQUARES = Exercise(
    lambda numbers: [n * n for n in numbers], [([1, 2],)], valid=[1, 2].__eq__
)
IS_LONG = Exercise(lambda numbers: len(numbers) > 5, [([1, 2],)])
ECHO = Exercise(lambda: print(input()), [("one\n",)], valid="one\n".__eq__)
WALK = "def visit(n):\n        yield n\n    visit(1)"


@pytest.mark.parametrize(
    ("exercise", "body", "said", "unsaid"),
    [
        (SQUARES, "final.append(1)", "NameError", "import"),
        (SQUARES, "return [d for d in digits]", "NameError", "import"),
        (SQUARES, "string.append(1)", "NameError", "import"),
        (SQUARES, "return search(numbers)", "NameError", "import"),
        (SQUARES, "return TreeNode(1)", "boggle_edu.leetcode import *", "mean"),
        (SQUARES, "fil(1)\ndef fill(n): pass", "Did you mean `fill`?", "import"),
        (SQUARES, "Board(['a']).neighbors((0, 0))", "mean `neighbours`?", "import"),
        (SQUARES, "return [[1]].neighbors", "`Board(...)` of it", "mean"),
        (SQUARES, "root = None\n    root.left", "`root` is None there", "mean"),
        (SQUARES, "return {numbers}", "make it a `tuple`", "@cache"),
        (SQUARES, "return (1, 4)", "is a tuple, where a list", "order"),
        (SQUARES, "return [4, 1]", "in another order", "tuple"),
        (SQUARES, "return ['1', '4']", "'1' is text", "order"),
        (SQUARES, "import numpy\n    return numpy.array([1, 4])", "NumPy", "order"),
        (SQUARES, "def go(): go()", "nothing ever calls it", "mean"),
        (SQUARES, "class A:\n        def f(self): ...", "Got: None", "ever calls"),
        (IS_LONG, "return 'False'", "has no quotes: `False`", "bool("),
        (IS_LONG, "print(False)", "None, which is not `False`", "bool("),
        ("paths_of_length", WALK, "put `yield from` in front", "has none"),
        ("paths_of_length", "return []", "this has none", "yield from"),
        (ECHO, "print(input(), '')", "'one ' has spaces at its end", "order"),
    ],
)
def test_advice_is_about_this_mistake(exercise, body, said, unsaid):
    source = f"def solution(numbers=None, *rest):\n    {body}\n"
    text = str(check(exercise, load(source, "solution")))
    assert said in text
    assert unsaid not in text


def test_none_is_not_false():
    def prints_no(grid, cell):
        if 0 <= cell[0] < len(grid) and 0 <= cell[1] < len(grid[0]):
            return True
        return print(False)

    assert "Got: None" in str(check("on_board", prints_no))


def test_a_method_with_no_self_is_told_so():
    source = "class Solution:\n    def squares(numbers):\n        return numbers\n"
    text = str(check(SQUARES, load(source, "Solution")))
    assert "`def squares(self, numbers):`" in text
    assert "lambda" not in text


def test_a_program_may_exit():
    source = EXERCISES["uva487"].teaching.worked + "    exit(0)\n"
    main = load(source, "main")
    main.__globals__["exit"] = lambda status: sys.exit(status)  # as in a notebook
    report = check("uva487", main)
    assert (report.passed, "`exit`" in str(report)) == (True, False)


FACTORIAL = Exercise(lambda n: math.factorial(n), [(0,), (6,)])


def test_the_first_wrong_call_is_the_innermost():
    source = "def f(n):\n    return 7 if n == 2 else n * f(n - 1) if n else 1\n"
    trial = Runs(FACTORIAL, load(source, "f")).run({"n": 6})
    call = first_wrong_call(trial)
    assert (call.case, call.result, call.number) == ({"n": 2}, 7, 4)
    said = "First wrong call: f(n = 2) returns 7 at line 2, and should return 2"
    assert said == ": ".join(call_fact(trial, call)[:2])


def test_a_helper_with_another_job_is_not_a_wrong_call():
    source = (
        "def g(n):\n    return n and n + g(n - 1)\ndef f(n):\n    return g(n) + 9\n"
    )
    assert first_wrong_call(Runs(FACTORIAL, load(source, "f")).run({"n": 6})) is None


def test_a_helper_that_agrees_with_the_solution_by_chance_is_not_a_wrong_call():
    """On a tree of one node, its height is also this wrong diameter."""
    source = """\
def diameterOfBinaryTree(root):
    widths = []
    def height(node):
        if not node:
            return 0
        left, right = height(node.left), height(node.right)
        widths.append(left + right + 1)
        return 1 + max(left, right)
    height(root)
    return max(widths)
"""
    report = check("leetcode543", load(source, "diameterOfBinaryTree"))
    assert (report.passed, report.wrong_call) == (False, None)


def test_a_helper_whose_result_is_the_answer_can_be_a_wrong_call():
    source = "def g(n):\n    return n and n * g(n - 1)\ndef f(n):\n    return g(n)\n"
    call = first_wrong_call(Runs(FACTORIAL, load(source, "f")).run({"n": 6}))
    assert (call.code.co_name, call.case) == ("g", {"n": 0})


@pytest.mark.parametrize(
    "step",
    [
        "self.cloneGraph(other)",
        "copy.neighbors + [self.cloneGraph(other)]",
    ],
)
def test_a_copy_that_is_rightly_half_built_is_not_a_wrong_call(step):
    source = f"""\
from boggle_edu.leetcode import Node
class Solution:
    def __init__(self):
        self.copies = {{}}
    def cloneGraph(self, node):
        if not node or node in self.copies:
            return self.copies.get(node)
        copy = self.copies[node] = Node(node.val)
        for other in node.neighbors:
            {step}
        return copy
"""
    pair = leetcode.Node.from_list([[2], [1]])
    teachers = Exercise(lambda node: deepcopy(node), [(pair,)])
    for exercise in (teachers, "leetcode133"):
        report = check(exercise, load(source, "Solution"))
        assert not report.passed
        call = report.wrong_call
        assert not call or call.place[1] == 11


def test_no_call_is_the_first_wrong_one_if_an_earlier_one_cannot_be_judged():
    source = "def f(n):\n    return 7 if n == 2 else n * f(n - 1) if n else 1\n"
    examples = Exercise.from_examples("Input: n = 4\nOutput: 24")
    report = check(examples, load(source, "f"))
    assert (report.passed, report.wrong_call) == (False, None)


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ([5, 4, 2, 1, 0], "The answer lacks `3`."),
        ([5, 4, 9, 3, 2, 1, 0], "The answer should not have `9`."),
        ([5, 4, 3, 3, 2, 1, 0], None),
    ],
)
def test_a_long_answer_in_any_order_is_told_what_differs(answer, said):
    exercise = Exercise(lambda n: list(range(n)), [(6,)], key=sorted, valid=(6).__eq__)
    assert check(exercise, lambda n: answer).remarks == ([said] if said else [])


@pytest.mark.parametrize(("keys", "is_said"), [("{2: 'a'}", True), ("{3: 'a'}", False)])
def test_a_key_that_is_text_where_the_dict_has_a_number(keys, is_said):
    source = f"def f(digit):\n    keys = {keys}\n    return keys[digit]\n"
    report = check(Exercise(lambda digit: "a", [("2",)]), load(source, "f"))
    assert ("`keys` is the number 2, but '2' is text" in str(report)) is is_said


def moment_opened(exercise, source, case):
    """The line at which a replay opens, and the variables there."""
    trial = Runs(exercise, load(source, "f")).run(case)
    recording, _, position = opening(trial, trial.recording, None)
    moment = Clock(len(recording.steps), recording.facts).moments[position]
    frame, (_, line), _ = recording.facts.moments[moment]
    return line, recording.facts.frames[frame].values


COLLECTS = """\
def f(n):
    found = []
    def keep(at, pair):
        found.append(pair)
    for at, pair in enumerate(PAIRS):
        keep(at, pair)
    return found
"""


@pytest.mark.parametrize(
    ("pairs", "line", "at"),
    [
        ("[[2, 1], [5, 6], [3, 4]]", 4, 1),
        ("[[2, 1], [3, 4], [1, 2]]", 4, 2),
        ("[[2, 1]]", 7, None),
    ],
)
def test_a_replay_opens_where_an_extra_item_is_added_or_else_at_the_return(
    pairs, line, at
):
    exercise = Exercise(lambda n: [[1, 2], [3, 4]], [(1,)], key=as_bags)
    opens, values = moment_opened(exercise, COLLECTS.replace("PAIRS", pairs), {"n": 1})
    assert (opens, values.get("at")) == (line, at)


def test_a_replay_opens_at_the_call_that_an_answer_was_passed_up_from():
    source = """\
def f(n):
    def look(at):
        if at == 3:
            return False
        return at == n or look(at + 1)
    return look(0)
"""
    line, values = moment_opened(Exercise(lambda n: n > 0, [(5,)]), source, {"n": 5})
    assert (line, values["at"]) == (4, 3)


def test_a_trie_that_is_taken_for_its_root():
    exercise = Exercise(lambda word: False, [("at",)])
    source = "from boggle_edu import Trie\ndef f(word): return Trie([word]).is_word\n"
    report = check(exercise, load(source, "f"))
    assert "That is the whole `Trie`. Its `root` has `is_word`." in report.remarks


@pytest.mark.parametrize(("right", "shown"), [([1, 2], "{1, 2}"), ([1, 1], "[1, 1]")])
def test_the_expected_answer_is_shown_as_a_set_if_a_set_would_do(right, shown):
    exercise = Exercise(lambda n: right, [(1,)], key=sorted)
    assert f"in any order: {shown}" in str(check(exercise, lambda n: {1}))


COUNTS = """\
def f(n):
    total = other = 0
    for i in range(n):
        total += 1
    other = n
    return {}
"""


@pytest.mark.parametrize(("returned", "is_traced"), [("total", True), ("n * 1", False)])
def test_a_replay_opens_where_the_returned_variable_last_changed(returned, is_traced):
    exercise = Exercise(lambda n: n * n, [(3,)])
    trial = Runs(exercise, load(COUNTS.format(returned), "f")).run({"n": 3})
    recording, step, position = opening(trial, trial.recording, None)
    assert ("total took its final value, 3." in recording.note) is is_traced
    if is_traced:
        moment = Clock(len(recording.steps), recording.facts).moments[position]
        assert recording.facts.moments[moment - 1].place[1] == 4
        now = [c.value for c in recording.facts.changes if c.moment == moment]
        assert "3" in now
    else:
        assert (step, position) == (0, None)
