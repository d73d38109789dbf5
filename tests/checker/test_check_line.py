"""`Report.line`: the one line at which a small edit makes the code pass."""

# ruff: noqa: E501 (the tables hold one mistake a line)

import linecache
from itertools import combinations, count

import pytest

from boggle_edu import Exercise, TreeNode, check
from boggle_edu.checker.fixes import search
from boggle_edu.checker.replay import opening
from boggle_edu.display.playback.clock import Clock
from boggle_edu.runner.submission import Submission
from boggle_edu.steps import Leave

from tracer.test_pictures import WORD_SEARCH

pytestmark = pytest.mark.usefixtures("line_search")

CELLS = count()


def cell(source, space=None):
    """Run `source` as a notebook does, and give the names that it leaves."""
    name, space = f"<cell {next(CELLS)}>", space or {"__name__": "notebook"}
    linecache.cache[name] = len(source), None, source.splitlines(True), name
    exec(compile(source, name, "exec"), space)
    return space


def random_grid(chance):
    height, width = chance.randint(1, 4), chance.randint(1, 4)
    return ([chance.choices("01", k=width) for _ in range(height)],)


ISLANDS = """\
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]

class Solution:
    def numIslands(self, grid):
        seen = set()
        total = 0
        for row in range(len(grid)):
            for column in range(len(grid[0])):
                if grid[row][column] == "1" and (row, column) not in seen:
                    self.sink(grid, row, column, seen)
                    total += 1
        return total

    def sink(self, grid, row, column, seen):
        if not (0 <= row < len(grid) and 0 <= column < len(grid[0])):
            return
        if (row, column) in seen or grid[row][column] != "1":
            return
        seen.add((row, column))
        for down, right in MOVES:
            self.sink(grid, row + down, column + right, seen)

solution = Solution
"""
SUBSETS = """\
def solution(numbers):
    found, chosen = [], []

    def grow(start):
        found.append(chosen.copy())
        for at in range(start, len(numbers)):
            chosen.append(numbers[at])
            grow(at + 1)
            chosen.pop()

    grow(0)
    return found
"""
FIND = """\
def solution(numbers, wanted):
    def look(at):
        if at == len(numbers):
            return False
        if numbers[at] == wanted:
            return True
        return look(at + 1)

    return look(0)
"""
TOTAL = """\
def solution(numbers):
    total = 0
    for number in numbers:
        if number > 2:
            total += number
    return total
"""
STEPS = """\
def solution(pairs):
    sizes = []
    for one, other in pairs:
        size = 0
        if one < 0 or other < 0:
            size = 5
        elif abs(one - 1) > 1 or abs(other - 1) > 1:
            size = 9
        sizes.append(size)
    return sorted(sizes)
"""
TOGGLE = """\
def solution(lamps):
    for at in range(1, 3 + 1):
        if lamps[at] == "on":
            lamps[at] = "off"
        elif lamps[at] == "off":
            lamps[at] = "on"
    lamps[:] = [lamp.upper() for lamp in lamps]
"""
NEAR = """\
def solution(a, b, c, d):
    return abs(a - c) <= 1 and abs(b - d) <= 1
"""
GROWING = """\
class solution:
    def __init__(self):
        self.text = ""

    def grow(self, letters):
        so_far = ()
        for letter in letters:
            self.text += letter
            so_far = so_far + (letter,)
        return self.text, so_far
"""
HEIGHT = """\
def solution(root):
    if not root:
        return 0
    return 1 + max(solution(root.left), solution(root.right))
"""
MIRROR = """\
def solution(root):
    if root:
        root.left, root.right = root.right, root.left
    return root
"""
LETTERS = """\
def solution(text):
    word = text[0]
    return [word, text[0].upper()]
"""
FILL = """\
def solution(grid):
    def fill(r, c):
        if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]) or grid[r][c] != "1":
            return 0
        grid[r][c] = "0"
        fill(r + 1, c)
        fill(r - 1, c)
        fill(r, c + 1)
        fill(r, c - 1)
        return 1

    return sum(fill(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
"""


BRACKETS = """\
def solution(n):
    text, found = [], []

    def grow(opened, closed):
        if closed == n:
            found.append("".join(text))
            return
        if opened < n:
            text.append("(")
            grow(opened + 1, closed)
            text.pop()
        if closed < opened:
            text.append(")")
            grow(opened, closed + 1)
            text.pop()  # the second

    grow(0, 0)
    return found
"""
CUTS = """\
def solution(text):
    found = []

    def cut(start, parts):
        if start == len(text):
            found.append(parts)
            return
        for end in range(start + 1, len(text) + 1):
            cut(end, [*parts, text[start:end]])

    cut(0, [])
    return found
"""
PICKS = """\
def solution(keys):
    found = []

    def pick(at, word):
        if at == len(keys):
            found.append(word)
            return
        for letter in keys[at]:
            pick(at + 1, word + letter)

    pick(0, "")
    return found
"""
PAIRS = """\
def solution(tiles):
    def after(cell, word):
        for other in tiles:
            if tiles[other] > tiles[cell]:
                return word + tiles[other]

    return [after(start, tiles[start]) for start in tiles]
"""
LEFTMOST = """\
def solution(root):
    while root.left:
        root = root.left
    return root.val
"""
LEVELS = """\
def solution(root):
    rows, level = [], [root]
    while level:
        row = [node.val for node in level if node and node.val != 2]
        if row: rows.append(row)
        level = [kid for node in level if node for kid in (node.left, node.right)]
    return rows
"""
RISES = """\
def solution(numbers):
    last = None
    for number in numbers:
        if last is not None and number <= last:
            return False
        last = number
    return True
"""
BETWEEN = """\
def solution(a, b, c):
    return a <= b or a >= c
"""
DEEPEST = """\
def solution(root):
    if not root:
        return 0
    left, right = solution(root.left), solution(root.right)
    return max(left, right) + 1
"""
HOLDS = """\
def solution(root):
    if not root or root.val == 1:
        return bool(root)
    left, right = solution(root.left), solution(root.right)
    return left or right
"""


def random_tree(chance, depth=3):
    if depth and chance.random() < 0.7:
        return TreeNode(depth, *(random_tree(chance, depth - 1) for _ in "lr"))
    return None


def digits(chance, how_many):
    return tuple(chance.choices(range(-2, 5), k=how_many))


EXERCISES = {
    **{
        source: Exercise(cell(source)["solution"], lambda c: (random_tree(c),))
        for source in (HEIGHT, MIRROR, LEVELS, DEEPEST, HOLDS)
    },
    BRACKETS: Exercise(cell(BRACKETS)["solution"], [(1,), (2,), (3,)]),
    CUTS: Exercise(cell(CUTS)["solution"], [("a",), ("ab",), ("abcd",)]),
    PICKS: Exercise(cell(PICKS)["solution"], [(["ab"],), (["ab", "cd"],)]),
    LEFTMOST: Exercise(cell(LEFTMOST)["solution"], [(TreeNode(1, TreeNode(2)),)]),
    PAIRS: Exercise(
        cell(PAIRS)["solution"], lambda c: ({(0, n): c.choice("abc") for n in (0, 1)},)
    ),
    RISES: Exercise(cell(RISES)["solution"], lambda c: (list(digits(c, 2)),)),
    BETWEEN: Exercise(cell(BETWEEN)["solution"], lambda chance: digits(chance, 3)),
    LETTERS: Exercise(cell(LETTERS)["solution"], [("ab",), ("c",)]),
    FILL: Exercise(cell(FILL)["solution"], random_grid),
    STEPS: Exercise(
        cell(STEPS)["solution"], lambda chance: ([digits(chance, 2) for _ in "abc"],)
    ),
    TOGGLE: Exercise(
        cell(TOGGLE)["solution"], lambda chance: (chance.choices(["on", "off"], k=5),)
    ),
    NEAR: Exercise(cell(NEAR)["solution"], lambda chance: digits(chance, 4)),
    GROWING: Exercise(cell(GROWING)["solution"], [("a",), ("abc",)]),
    ISLANDS: Exercise(cell(ISLANDS)["Solution"], random_grid),
    SUBSETS: Exercise(
        lambda xs: [list(c) for n in range(5) for c in combinations(xs, n)],
        lambda chance: (chance.sample(range(9), chance.randint(1, 4)),),
        key=sorted,
    ),
    FIND: Exercise(
        lambda numbers, wanted: wanted in numbers,
        lambda chance: (chance.choices(range(5), k=4), chance.randrange(5)),
    ),
    TOTAL: Exercise(
        lambda numbers: sum(n for n in numbers if n > 2),
        lambda chance: (chance.choices(range(6), k=chance.randint(1, 5)),),
    ),
}


def checked_with(source, old, new):
    assert source.count(old) == 1
    return check(EXERCISES[source], cell(source.replace(old, new))["solution"])


@pytest.mark.parametrize(
    ("source", "old", "new", "line", "hint"),
    [
        (ISLANDS, "0 <= row", "0 < row", 15, "0 <= row"),
        (ISLANDS, "(0, -1)", "(0, 1)", 1, "(0, -1)"),
        (ISLANDS, "column + right", "row + right", 21, "column + right"),
        (ISLANDS, "total += 1", "total = 1", 11, "total += 1"),
        (ISLANDS, "    total += 1", "total += 1", 11, "Indent"),
        (ISLANDS, "range(len(grid[0]))", "range(len(grid))", 8, "len(grid[0])"),
        (ISLANDS, '== "1"', "== 1", 9, '== "1"'),
        (ISLANDS, "seen or", "seen and", 17, "seen or"),
        (ISLANDS, "self.sink(grid, row, column", "sink(grid, row, column", 10, "self.sink"),
        (ISLANDS, "        return total", "            return total", 12, "less"),
        (SUBSETS, "chosen.copy()", "chosen", 5, "chosen.copy()"),
        (SUBSETS, "            chosen.pop()\n", "", 7, "chosen.pop()"),
        (SUBSETS, "grow(at + 1)", "grow(start + 1)", 8, "grow(at + 1)"),
        (SUBSETS, "found.append", "found.extend", 5, "found.append("),
        (SUBSETS, "chosen.pop()", "found.pop()", 9, "chosen.pop()"),
        (SUBSETS, "grow(at + 1)", "grow(at)", 8, "grow(at + 1)"),
        (SUBSETS, "grow(at + 1)\n            chosen.pop()", "chosen.pop()\n            grow(at + 1)", 8, "Swap"),
        (SUBSETS, "    return found\n", "", 11, "return found"),
        (FIND, "return look(at + 1)", "look(at + 1)", 7, "return look(at + 1)"),
        (FIND, "look(0)", "look(1)", 9, "look(0)"),
        (STEPS, "one < 0 or", "one or", 5, "one < 0 or other < 0"),
        (STEPS, "size = 9", "size == 9", 8, "size = 9"),
        (STEPS, "sorted(sizes)", "sizes.sort()", 10, "sorted(sizes)"),
        (STEPS, "    for one, other in pairs:\n        size = 0", "    size = 0\n    for one, other in pairs:", 3, "into the loop"),
        (TOGGLE, "elif", "if", 5, "elif"),
        (TOGGLE, "lamps[:] =", "lamps =", 7, "lamps[:] ="),
        (TOGGLE, "1, 3 + 1", "3", 2, "range(1, 3 + 1)"),
        (NEAR, "abs(a - c) <= 1 and abs(b - d)", "a - c <= 1 and b - d", 2, "abs(b - d)"),
        (NEAR, "<= 1 and abs(b - d) <=", "< 1 and abs(b - d) <", 2, "(b - d) <= 1"),
        (GROWING, 'self.text = ""', 'text = ""', 3, "self.text ="),
        (GROWING, "text += letter", "text.append(letter)", 8, "text += letter"),
        (ISLANDS, "0 <= column <", "column <", 15, "column < 0 or"),
        (FIND, "look(at + 1)", "look(at)", 7, "look(at + 1)"),
        (GROWING, "so_far + (letter,)", "(letter,) + so_far", 9, "so_far + (letter,)"),
        (HEIGHT, "solution(root.right)", "solution(root.left)", 4, "root.right"),
        (HEIGHT, "    if not root:\n        return 0\n", "", 2, "if not root: return 0"),
        (MIRROR, "root.left, root.right = root.right, root.left", "root.left = root.right\n        root.right = root.left", 3, "root.left, root.right ="),
        (STEPS, " or other < 0", "", 5, "one < 0 or other < 0"),
        (LETTERS, "text[0]\n", '""\n', 2, "word = text[0]"),
        (FILL, "c < 0 or ", "", 3, "c < 0 or"),
        (FILL, "fill(r, c - 1)", "fill(r + 1, c)", 9, "fill(r, c - 1)"),
        (FILL, "        return 1\n", "", 9, "return 1"),
        (GROWING, "(letter,)", "(letter)", 9, "letter,)"),
        (BRACKETS, "            text.pop()  # the second\n", "", 13, "after line 14"),
        (CUTS, "cut(end,", "cut(start + 1,", 9, "cut(end,"),
        (PICKS, "            return\n", "", 6, "Add `return` after line 6"),
        (LEVELS, "if row: ", "", 5, "if row: rows.append(row)"),
        (LEFTMOST, "root.val", "root", 4, "return root.val"),
        (RISES, "return True", "print(True)", 7, "`return True`"),
        (PAIRS, "tiles[start]", '""', 7, "tiles[start]"),
        (PAIRS, "tiles[other] > tiles[cell]", "other > cell", 4, "> tiles[cell]"),
        (RISES, " is not None", "", 4, "last is not None"),
        (BETWEEN, "<= b or a >=", "< b or a >", 2, "a <= b or a >= c"),
        (DEEPEST, "max(left, right)", "left + right", 5, "max(left, right)"),
        (HOLDS, "left or right", "left", 5, "left or right"),
        (TOTAL, "total = 0", "total = 1", 2, "total = 0"),
        (TOTAL, "> 2", ">= 2", 4, "number > 2"),
        (TOTAL, "total += number", "total =+ number", 5, "`total += number`"),
        (TOTAL, "total += number", "total += numbers", 5, "`total += number`"),
        (TOTAL, "total += number", "total += number\n            break", 6, "`continue`"),
        (TOTAL, "return total", "print(total)", 6, "return total"),
        (TOTAL, "total += number", "totl += number", 5, "total += number"),
    ],
    ids=lambda value: str(value)[:16],
)  # fmt: skip
def test_a_mistake_gets_its_line_and_its_edit_is_the_last_hint(
    source, old, new, line, hint
):
    report = checked_with(source, old, new)
    assert report.line == line, report
    assert hint in report.hints[-1]
    assert f"Look at line {line}" in str(report)
    assert report.hints[-1] not in str(report)


def test_no_line_is_given_when_unrelated_lines_would_each_do():
    source = "def solution(n):\n    a = n + 2\n    b = 2\n    return a * 1 + b * 1\n"
    exercise = Exercise(lambda n: n + 5, [(n,) for n in range(9)])
    assert check(exercise, cell(source)["solution"]).line is None


def test_a_last_return_is_not_indented_so_that_it_only_sometimes_runs():
    source = """\
def solution(n):
    if n > 3:
        print("large")
    return n > 3 or n < 9
"""
    cases = [(n,) for n in range(9)]
    exercise = Exercise(lambda n: 3 < n < 9, cases, key=bool)
    report = check(exercise, cell(source)["solution"])
    assert report.hints[-1].startswith("Change line 4 to")


def test_a_mark_is_not_undone_as_soon_as_it_is_made():
    source = """\
def solution(numbers):
    seen = []
    for number in numbers:
        seen.append(number)
    return len(numbers) + 5 * len(seen)
"""
    exercise = Exercise(lambda numbers: len(numbers), [([1],), ([1, 2, 3],)])
    assert "pop" not in str(check(exercise, cell(source)["solution"]).hints)


def test_no_line_is_given_for_two_mistakes():
    assert (
        checked_with(
            TOTAL, "> 2:\n            total +=", "< 1:\n            total -="
        ).line
        is None
    )


def test_an_edit_that_only_switches_the_faulty_code_off_is_not_shown():
    shortcut = "    if len(numbers) > 4:\n        return numbers[0] * 9\n    total = 0"
    assert checked_with(TOTAL, "    total = 0", shortcut).line is None


def test_a_line_is_numbered_in_the_cell_that_holds_it():
    first = cell("\n\ndef is_large(number):\n    return number >= 2\n")
    solution = cell(TOTAL.replace("number > 2", "is_large(number)"), first)["solution"]
    report = check(EXERCISES[TOTAL], solution)
    assert "Look at line 4, in is_large: return number >= 2" in str(report)


def test_a_closure_and_a_cached_function_get_their_lines():
    source = """\
from functools import cache

def make(least):
    @cache
    def worth(number):
        return number if number >= least else 0
    return lambda numbers: sum(map(worth, numbers))
"""
    assert check(EXERCISES[TOTAL], cell(source)["make"](2)).line == 6


def test_the_learners_code_is_left_as_it_was_and_their_cell_is_not_run_again(capsys):
    names = cell(ISLANDS.replace("(0, -1)", "(0, 1)") + "print('driver')")
    moves, code = names["MOVES"], names["Solution"].sink.__code__
    assert check(EXERCISES[ISLANDS], names["Solution"]()).line == 1
    assert names["MOVES"] is moves
    assert names["Solution"].sink.__code__ is code
    assert capsys.readouterr().out == "driver\n"


def test_a_file_that_has_changed_since_it_ran_gets_no_line():
    solution = cell(TOTAL.replace("> 2", ">= 2"))["solution"]
    name = solution.__code__.co_filename
    other = TOTAL.replace("total", "other").replace("= 0", "= 1")
    linecache.cache[name] = len(other), None, other.splitlines(True), name
    assert check(EXERCISES[TOTAL], solution).line is None


def test_annotations_that_are_never_evaluated_do_not_hide_the_line():
    source = FIND.replace("look(at):", "look(at: Index):").replace("(0)", "(1)")
    solution = cell("from __future__ import annotations\n" + source)["solution"]
    assert check(EXERCISES[FIND], solution).line == 10


def test_a_helper_that_the_right_solution_shares_is_not_blamed():
    names = cell("def base(n):\n    return n + 1\ndef right(n):\n    return base(n)\n")
    exercise = Exercise(names["right"], [(1,), (5,)])
    cell("def wrong(n):\n    return len(range(base(n))[1:])\n", names)
    assert "return n + 1" not in str(check(exercise, names["wrong"]))
    assert check(exercise, names["wrong"]).line == 2


def test_a_passing_check_runs_each_case_once():
    runs = count()  # A list that the solution could reach would be put back.
    exercise = Exercise(lambda n: n, [(0,), (1,), (2,)])
    assert check(exercise, lambda n: next(runs)).passed
    assert next(runs) == 3


@pytest.mark.parametrize(
    ("old", "new", "said", "unsaid"),
    [
        ("total += number", "totals += number", "Did you mean `total`?", "nonlocal"),
        ("    total = 0\n", "", "Give it one before this line", "nonlocal"),
        ("return total", "return count", "NameError", "import"),
        ("return total", "return tota", "Did you mean `total`?", "import"),
        ("return total", "return deque([total])[0]", "`from collections import deque`", "mean"),
        ("return total", "return math.floor(total)", "`import math`", "mean"),
        ("return total", "return xrange(total)", "Python 2", "import"),
        ("return total", "return string", "NameError", "import"),
        ("total += number", "def add(): total += number\n            add()", "`nonlocal total`", "global"),
        ("    total = 0\n", "    globals()['total'] = 0\n", "`global total`", "nonlocal"),
        ("for number in numbers:", "at = 0\n    while at < len(numbers):\n        number = numbers[at]", "`at` and `numbers` never change", "`total`"),
        ("for number in numbers:", "at = 0\n    while at != -len(numbers):\n        number = at = at + 1", "`numbers` never changes", "`at`"),
    ],
)  # fmt: skip
def test_advice_is_true_of_the_code(old, new, said, unsaid, monkeypatch):
    monkeypatch.setattr(search, "SEARCH_BUDGET", 0)
    text = str(checked_with(TOTAL, old, new))
    assert said in text
    assert unsaid not in text


def test_an_answer_that_is_only_truthy_is_told_to_be_a_bool():
    def solution(numbers, wanted):
        return [number for number in numbers if number == wanted]

    assert "`bool(...)`" in str(check(EXERCISES[FIND], solution))


def test_an_edit_that_only_makes_a_line_idle_is_not_shown():
    """`total = total` would pass, and every variable and line would still be used."""
    source = TOTAL.replace("    return", "    total = big\n    return")
    assert check(EXERCISES[TOTAL], cell(source)["solution"]).line is None


@pytest.mark.parametrize(
    "cases", [[(9,), (20,)], lambda chance: [(9,), (20,), (chance.randint(1, 8) - 7,)]]
)
def test_an_edit_that_only_fits_the_cases_is_not_shown(cases):
    exercise = Exercise(lambda n: 0 if n in (-4, 4) else n, cases)
    assert (
        check(exercise, cell("def solution(n): return n + 1")["solution"]).line is None
    )


def test_edited_code_changes_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").write_text("cat")
    source = """\
def solution(numbers):
    source, log = "words.txt", "debug.log"
    with open(source) as known, open(log, "w") as out:
        out.write(known.read())
    return -50
"""
    assert not check(EXERCISES[TOTAL], cell(source)["solution"])
    files = {file.name: file.read_text() for file in tmp_path.iterdir()}
    assert files == {"words.txt": "cat", "debug.log": "cat"}


@pytest.mark.parametrize(
    "words",
    [
        "set(map(str, range(40_000)))",
        "[[n] for n in range(25_000)]",  # too many objects to save
        "bytearray(b'cat')",  # which cannot be saved
    ],
)
def test_edited_code_changes_none_of_the_learners_objects(words):
    source = f"""\
WORDS = {words}
def solution(numbers):
    words, found = WORDS, WORDS.copy()
    found.clear()
    return -50
"""
    names = cell(source)
    before = names["WORDS"].copy()
    assert not check(EXERCISES[TOTAL], names["solution"])
    assert names["WORDS"] == before


def test_the_search_is_bounded_by_its_work(monkeypatch):
    monkeypatch.setattr(search, "SEARCH_BUDGET", 1_000)
    assert checked_with(TOTAL, "total += number", "total += numbers").line is None


def test_a_replay_opens_where_a_column_off_the_edge_is_read():
    report = checked_with(FILL, "c < 0 or ", "")
    assert report.replay().steps[report.replay().step].path[-1] == (0, -1)
    recording, _, position = opening(report.trial, report.trial.recording, None)
    moment = Clock(len(recording.steps), recording.facts).moments[position]
    frame, (_, line), _ = recording.facts.moments[moment]
    assert (line, recording.facts.frames[frame].values["c"]) == (3, -1)


def test_a_replay_with_no_line_opens_at_the_first_wrong_call():
    report = checked_with(HEIGHT, "1 + max(", "7 * 7 + min(")
    assert report.line is None
    replay = report.replay()
    message = "This call returns 49, and should return 1."
    assert replay.steps[replay.step].message == message
    assert "<img" in report.card_html()


def test_a_replay_opens_at_the_first_wrong_call_though_there_is_a_line():
    report = checked_with(HEIGHT, "max(", "min(")
    replay = report.replay()
    assert report.line == 4
    assert replay.steps[replay.step].message.endswith("returns 1, and should return 2.")


def test_a_replay_opens_at_the_line_if_only_the_answer_shows_the_change():
    report = checked_with(TOTAL, "    return total", "        return total")
    recording, _, position = opening(report.trial, report.trial.recording, report.fix)
    moment = Clock(len(recording.steps), recording.facts).moments[position]
    assert recording.facts.moments[moment].place == report.fix.place


def test_a_whole_program_gets_its_line():
    exercise = Exercise(lambda: print(int(input()) * 2), [("3",), ("8",)])
    program = Submission("n = int(input())\nprint(n + 2)\n", "a.py").as_program()
    assert check(exercise, program).line == 2


def test_two_lines_that_share_a_field_of_self_are_one_mistake():
    source = (
        "class Counter:\n"
        "    def longest(self, words):\n"
        "        self.best = 0\n"
        "        for word in words:\n"
        "            self.best = max(self.best, len(word) + 1)\n"
        "        return self.best\n"
    )
    cases = [(["a"],), (["ab", "c"],), (["a", "bcd"],)]
    exercise = Exercise(lambda words: max(map(len, words)), cases)
    assert check(exercise, cell(source)["Counter"]).line == 5


def test_a_missing_undo_opens_at_the_return_that_leaves_the_mark():
    source = WORD_SEARCH.replace("        used.remove((r, c))\n", "")
    replay = check("leetcode79", cell(source)["exist"]).replay()
    returns = [step for step in replay.steps if isinstance(step, Leave)]
    assert replay.steps[replay.step] is returns[0]
    assert returns[0].keeps_mark
