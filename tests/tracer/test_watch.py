"""What `watch` shows of faulty, endless and unusual code."""

import linecache
import sys
from textwrap import dedent
from uuid import uuid4

import pytest

from boggle_edu import (
    Board,
    InputError,
    breadth_first_steps,
    increasing_steps,
    region_steps,
    watch,
    word_steps,
)
from boggle_edu.runner.limits import run
from boggle_edu.steps import Enter, Fault, Found, Leave, Reason, Skip, Unmark
from boggle_edu.tracer import watching
from boggle_edu.tracer.watching import trace

import oracle

EXIST = """
def solution(grid, word):
    seen = set()
    def go(r, c, k):
        if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]):
            return False
        if (r, c) in seen or grid[r][c] != word[k]:
            return False
        if k == len(word) - 1:
            return True
        seen.add((r, c))
        for down, right in (-1, 0), (0, -1), (0, 1), (1, 0):
            if go(r + down, c + right, k + 1):
                return True
        seen.remove((r, c))
        return False
    return any(go(r, c, 0) for r in range(len(grid)) for c in range(len(grid[0])))
"""


def cell_of(source, *edits):
    """The `solution` that `source` defines, as if in a notebook's cell."""
    source = dedent(source).lstrip()
    for old, new in edits:
        assert old in source
        source = source.replace(old, new)
    name, variables = f"cell-{uuid4()}", {"Board": Board}
    linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    exec(compile(source, name, "exec"), variables)
    return variables["solution"]


def of_kind(kind, recording):
    """Each step of `kind`, with its line of source."""
    return [
        (step, linecache.getline(*place).strip())
        for step, place in zip(recording.steps, recording.places, strict=True)
        if isinstance(step, kind)
    ]


def entered(recording):
    return [step.path for step in recording.steps if isinstance(step, Enter)]


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(watching, "MAX_LINES", 5_000)


def test_a_word_search_gives_the_steps_of_our_own():
    board = Board(["aab", "xab"], diagonals=False)
    steps = trace(cell_of(EXIST), ["aab", "xab"], "aabx").steps
    assert steps[0].board == board
    assert steps[1:] == list(word_steps(board, "aabx"))[1:]


def test_each_step_has_its_line():
    recording = trace(cell_of(EXIST), ["xat"], "at")
    assert [
        (type(s), line) for s, line in of_kind((Skip, Enter, Found), recording)
    ] == [
        (Skip, "return False"),
        (Enter, "def go(r, c, k):"),
        (Skip, "return False"),
        (Enter, "def go(r, c, k):"),
        (Found, "return True"),
    ]
    assert recording.ending == "Your code returned True."


def test_a_call_past_the_end_of_the_word_is_no_move():
    solution = cell_of(
        EXIST,
        ("        if k == len(word) - 1:\n            return True\n", ""),
        (
            "        if r < 0",
            "        if k == len(word): return True\n        if r < 0",
        ),
    )
    recording = trace(solution, ["ca", "xt"], "cat")
    path = ((0, 0), (0, 1), (1, 1))
    assert entered(recording) == [path[:1], path[:2], path]
    assert [step for step, _ in of_kind((Found, Fault), recording)] == [
        Found(path, "cat")
    ]


@pytest.mark.parametrize(
    ("edit", "rows", "word", "message", "cell"),
    [
        (("(r, c) in seen or ", ""), ["ab"], "aba", "used twice", (0, 0)),
        (("r < 0 or c < 0 or ", ""), ["axb"], "ab", "round the edge", (0, 2)),
        (("c + right", "(c + right) % 3"), ["axb"], "ab", "round the edge", (0, 2)),
        (("seen.remove((r, c))", "pass"), ["aaab"], "aab", "left behind", (0, 1)),
        (("(1, 0):", "(1, 1):"), ["ax", "xb"], "ab", "diagonal", (1, 1)),
    ],
)
def test_the_first_illegal_move_is_flagged(edit, rows, word, message, cell):
    board = Board(rows, diagonals=False)
    assert not of_kind(Fault, trace(cell_of(EXIST), board, word))
    [(fault, _)] = of_kind(Fault, trace(cell_of(EXIST, edit), board, word))
    assert message in fault.message
    assert "assuming the usual rules" in fault.message
    assert fault.cell == cell


def test_an_odd_mark_is_no_fault_if_the_answer_is_right():
    recording = trace(cell_of(EXIST, ("seen.remove((r, c))", "pass")), ["aab"], "aac")
    assert not of_kind(Fault, recording)


def test_a_mark_left_behind_turns_a_later_path_away():
    recording = trace(cell_of(EXIST, ("seen.remove((r, c))", "pass")), ["aab"], "aac")
    assert Leave(((0, 0), (0, 1)), keeps_mark=True) in recording.steps
    assert Skip((), (0, 1), Reason.USED) in recording.steps


@pytest.mark.parametrize(
    ("store", "place"),
    [
        ("numpy.zeros((2, 3), dtype=bool)", "seen[r, c]"),
        ("numpy.zeros((2, 3))", "seen[r][c]"),
        ("numpy.zeros(6, dtype=int)", "seen[3 * r + c]"),
        ("bytearray(6)", "seen[3 * r + c]"),
        ("defaultdict(bool)", "seen[r, c]"),
        ("defaultdict(bool)", "seen[r + c * 1j]"),
        ("defaultdict(bool)", "seen[f'{r},{c}']"),
        ("defaultdict(bool)", "seen[str((r, c))]"),
        ("defaultdict(bool)", "seen[str(r) + str(c)]"),
    ],
)
@pytest.mark.parametrize("undoes", [True, False])
def test_marks_show_alike_however_they_are_stored(store, place, undoes):
    imports = "import numpy; from collections import defaultdict"
    stored = cell_of(
        EXIST,
        ("seen = set()", f"{imports}; seen = {store}"),
        ("(r, c) in seen", place),
        ("seen.add((r, c))", f"{place} = True"),
        ("seen.remove((r, c))", f"{place} = False" if undoes else "pass"),
    )
    in_a_set = cell_of(EXIST, *([] if undoes else [("seen.remove((r, c))", "pass")]))
    recording = trace(stored, ["aab", "xax"], "aaac")
    assert recording.steps == trace(in_a_set, ["aab", "xax"], "aaac").steps
    assert any(step.keeps_mark for step, _ in of_kind(Leave, recording)) != undoes


FLAT = """
def solution(grid, word):
    tiles = [tile for row in grid for tile in (*row, "#")]
    stride = len(tiles) // len(grid)
    def go(at, k):
        if not 0 <= at < len(tiles) or tiles[at] != word[k]:
            return False
        if k == len(word) - 1:
            return True
        tiles[at] = "#"
        for jump in -stride, -1, 1, stride:
            if go(at + jump, k + 1):
                return True
        tiles[at] = word[k]
        return False
    return any(go(at, 0) for at in range(len(tiles)))
"""


@pytest.mark.parametrize(
    ("edit", "word", "message", "cell"),
    [
        (('(*row, "#")', "row"), "bx", "round the edge", (1, 0)),
        (("tiles[at] = word[k]", "pass"), "aab", "left behind", (0, 1)),
    ],
)
def test_a_flat_index_shows_its_faults(edit, word, message, cell):
    board = Board(["aaab", "xyyy"], diagonals=False)
    assert not of_kind(Fault, trace(cell_of(FLAT), board, word))
    [(fault, _)] = of_kind(Fault, trace(cell_of(FLAT, edit), board, word))
    assert message in fault.message
    assert fault.cell == cell


def test_a_word_that_is_only_printed_is_found():
    def solution(grid, words):
        def go(r, c, text):
            if text in words:
                print(text)
            if c + 1 < len(grid[0]):
                go(r, c + 1, text + grid[r][c + 1])

        go(0, 0, grid[0][0])

    found = of_kind(Found, trace(solution, ["cats"], ["cat", "catsup"]))
    assert [step.word for step, _ in found] == ["cat"]


def test_a_last_letter_with_no_call_of_its_own_gets_a_note():
    ends_early = "if k == len(word) - 2 and word[-1] in grid[r][c + 1 : c + 2]:"
    solution = cell_of(EXIST, ("if k == len(word) - 1:", ends_early))
    assert (
        "No path that is drawn spells ['cat']" in trace(solution, ["cat"], "cat").note
    )
    assert not trace(cell_of(EXIST), ["cat"], "cat").note


def test_a_path_of_columns_and_rows_leaves_no_marks_behind():
    def solution(grid, word):
        def go(path):
            x, y = path[-1]
            if grid[y][x] != word[len(path) - 1]:
                return False
            onward = {(0, 0), (0, 1), (1, 0), (1, 1)}.difference(path)
            return len(path) == 3 or any(go((*path, c)) for c in sorted(onward))

        return any(go(((x, y),)) for y in range(2) for x in range(2))

    recording = trace(solution, ["bb", "aa"], "abc")
    assert len(of_kind(Enter, recording)) == 6
    assert not of_kind(Fault, recording)


@pytest.mark.parametrize("order", ["x, y", "y, x"])
def test_a_symmetric_board_is_read_from_how_the_code_indexes_it(order):
    source = f"""
        def solution(grid, word):
            def go({order.replace("x", "x0").replace("y", "y0")}, k):
                for x, y in (x0 + 1, y0), (x0, y0 + 1):
                    if max(x, y) < 2 and grid[y][x] == word[k]:
                        go({order}, k + 1)
            go(0, 0, 1)
    """
    entered = of_kind(Enter, trace(cell_of(source), ["ab", "bc"], "abc"))
    assert [step.path[-1] for step, _ in entered[:3]] == [(0, 0), (0, 1), (1, 1)]


@pytest.mark.parametrize("grid", [["b", "c"], ["b", "b"], ["cbb"], ["bcb", "cbb"]])
def test_a_default_argument_changes_nothing(grid):
    edits = ("go(r, c, k):", "go(r, c, k=0):"), ("go(r, c, 0)", "go(r, c)")
    for word in "bc", "ce", "bbb", "bcb":
        with_default = trace(cell_of(EXIST, *edits), grid, word)
        assert with_default.steps == trace(cell_of(EXIST), grid, word).steps


def test_marks_that_are_cleared_later_are_shown_to_go():
    solution = cell_of(
        EXIST,
        ("seen.remove((r, c))", "pass"),
        ("any(go(r, c, 0)", "any(seen.clear() or go(r, c, 0)"),
    )
    recording = trace(solution, ["abx"], "abc")
    assert Unmark((), frozenset({(0, 1)})) in recording.steps


def test_one_search_a_word_follows_the_word_in_hand():
    exist = cell_of(EXIST)
    recording = trace(
        lambda g, words: [w for w in words if exist(g, w)], ["cat"], ["cat", "at", "ca"]
    )
    assert [step.word for step, _ in of_kind(Found, recording)] == ["cat", "at", "ca"]
    assert not of_kind(Fault, recording)


@pytest.mark.parametrize("rows", [["aab", "bab", "aaa"], ["aa", "aa"], ["aaba"]])
def test_a_region_keeps_its_marks_without_fault(rows):
    def size(grid, start):
        board, marked = Board(grid, diagonals=False), set()

        def fill(cell):
            if cell in marked or board[cell] != board[start]:
                return 0
            marked.add(cell)
            return 1 + sum(fill(other) for other in board.neighbours(cell))

        return fill(start)

    board = Board(rows, diagonals=False)
    assert trace(size, board, (0, 1)).steps[1:] == list(region_steps(board, (0, 1)))[1:]


def test_a_lone_cell_keeps_its_mark_when_no_call_follows():
    def fill(grid):
        marked = set()

        def visit(row, column):
            marked.add((row, column))
            is_alike = grid[row][column] == grid[row][column + 1]
            if is_alike and (row, column + 1) not in marked:
                visit(row, column + 1)

        visit(0, 0)

    assert trace(fill, ["ab"]).steps[1:] == [Enter(((0, 0),)), Leave(((0, 0),), True)]


def test_increasing_words_give_the_steps_of_our_own():
    def rising(grid):
        board, found = Board(grid), []

        def grow(cell, text):
            if text and board[cell] <= text[-1]:
                return
            text += board[cell]
            if len(text) >= 3:
                found.append(text)
            for other in board.neighbours(cell):
                grow(other, text)

        for cell in board:
            grow(cell, "")
        return found

    board = Board(["one", "top", "dog"])
    assert trace(rising, board).steps[1:] == list(increasing_steps(board))[1:]


def test_a_search_with_no_pruning_enters_every_path():
    def every_path(grid, words):
        board = Board(grid)

        def extend(path):
            yield board.spell(path)
            for cell in board.neighbours(path[-1]):
                if cell not in path:
                    yield from extend((*path, cell))

        return {text for cell in board for text in extend((cell,))} & set(words)

    recording = trace(every_path, ["ca", "xt"], ["cat", "dog"])
    assert sorted(entered(recording)) == sorted(oracle.paths(["ca", "xt"]))


HIDDEN = """
def solution(grid, word):
    def go(key, k):
        y, x = map("ABCD".index, key)
        if x >= len(grid[0]) or grid[y][x] != word[k]:
            return False
        return k == len(word) - 1 or go(key[0] + "ABCD"[x + 1], k + 1)
    return go("BA", 0)
"""


def test_a_hidden_cell_is_not_guessed_and_can_be_named():
    recording = trace(cell_of(HIDDEN), ["xyz", "cat"], "cat")
    assert recording.steps[0].board is None
    assert "no walk" in recording.note
    told = trace(cell_of(HIDDEN), ["xyz", "cat"], "cat", cell="y, x")
    assert entered(told)[-1] == ((1, 0), (1, 1), (1, 2))


def test_a_walk_is_not_shown_without_its_first_cell():
    solution = cell_of(
        EXIST,
        ("    return any(", "    seen.add((0, 0))\n    return go(0, 1, 1) or any("),
    )
    assert trace(solution, ["cat"], "cat").steps[0].board is None


@pytest.mark.parametrize("pop", ["pop(0)", "popleft()"])
def test_a_queue_gives_the_steps_of_our_breadth_first_search(pop):
    solution = cell_of(f"""
        from collections import deque
        def solution(grid):
            board, seen = Board(grid), {{(0, 0)}}
            todo = {"deque" if "left" in pop else "list"}(seen)
            while todo:
                cell = todo.{pop}
                for other in board.neighbours(cell):
                    if other not in seen:
                        seen.add(other)
                        todo.append(other)
    """)
    board = Board(["aaa", "aaa"])
    recording = trace(solution, board)
    ours = [s for s in breadth_first_steps(board, (0, 0)) if not isinstance(s, Skip)]
    assert recording.steps[1:] == ours[1:]
    waiting = [frontier.waiting for frontier in recording.facts.frontiers]
    assert waiting[:4] == [((0, 0),), (), ((0, 1),), ((0, 1), (1, 0))]


@pytest.mark.usefixtures("small_budget")
@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("1 / 0", "ZeroDivisionError at line 9"),
        ("raise SystemExit(2)", "SystemExit at line 9"),
        ("while True: pass", "Stopped at line 9"),
        ("(again := lambda: again())()", "RecursionError at line 9"),
    ],
)
def test_a_bad_end_leaves_a_trace_up_to_its_line(code, message):
    solution = cell_of(
        EXIST, ("- 1:\n            return True", f"- 1:\n            {code}")
    )
    player = watch(solution, ["cat"], "cat")
    *_, last_move, fault = player.steps
    assert last_move == Enter(((0, 0), (0, 1), (0, 2)))
    assert fault.path == last_move.path
    assert message in fault.message


def test_runaway_recursion_is_blamed_on_the_first_cell_used_twice():
    def flood(grid):
        board = Board(grid)

        def go(row, column):
            for other in board.neighbours((row, column)):
                go(*other)

        go(0, 0)

    first, last = [s for s in watch(flood, ["aa"]).steps if isinstance(s, Fault)]
    assert first.path == ((0, 0), (0, 1), (0, 0))
    assert "used twice" in first.message
    assert "RecursionError" in last.message


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "while True:\n  try:\n   while True: pass\n  except: pass",
        "while True:\n  try: x = 1\n  except BaseException: continue",
        "while True:\n  try: x = 1\n  finally: continue",
        "while True: yield 1",
        "try:\n  while True: pass\n except KeyError: pass\n finally: pass",
        "try: 1 / 0\n except ZeroDivisionError:\n  while True: pass",
    ],
)
def test_no_loop_outlasts_its_budget_and_python_is_left_as_it_was(body):
    def earlier(*_):
        return None

    before, limit = sys.gettrace(), sys.getrecursionlimit()
    solution = cell_of(f"def solution():\n {body}")
    sys.settrace(earlier)
    try:
        outcome = run(solution, budget=1_000)
        assert sys.gettrace() is earlier
    finally:
        sys.settrace(before)
    assert outcome.stopped
    assert outcome.work == 1_001
    assert sys.exception() is None
    assert sys.getrecursionlimit() == limit


def test_work_done_in_a_library_is_counted():
    board = Board(["abc"] * 3)
    assert run(lambda: board.spell(board), budget=1_000).work > len(board)


def test_an_interrupt_reaches_the_caller():
    def interrupted():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(interrupted, budget=10)


@pytest.mark.usefixtures("small_budget")
def test_endless_printing_is_cut_short(capsys):
    watch(cell_of("def solution(grid):\n while True: print('x' * 99)"), ["a"])
    assert len(capsys.readouterr().out) == watching.MAX_PRINTED


class Solution:
    def exist(self, board, word):
        return cell_of(EXIST)(board, word)

    def another(self, board, word):
        return None


@pytest.mark.parametrize("solution", [Solution, Solution(), Solution().exist])
def test_a_class_an_instance_or_a_method_will_do(solution):
    assert Found(((0, 0), (0, 1)), "at") in watch(solution, [["a", "t"]], "at").steps


class ManyWords:
    def findWords(self, board, words):
        return []


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        ((True, ["at"], "at"), {}, "without calling it"),
        ((Solution().exist, ["at"]), {}, "Put all of its arguments after"),
        ((Solution, ["at"]), {}, "no one method"),
        ((lambda: None, ["at"]), {}, "not 1 argument.*watch the function"),
        ((ManyWords, ["at"], "at"), {}, r"list of words: give \['at'\]"),
        ((Solution, ["at"], "at"), {"cell": (0, 0)}, "names variables"),
    ],
)
def test_bad_input_is_explained(arguments, options, message):
    with pytest.raises(InputError, match=message):
        watch(*arguments, **options)
