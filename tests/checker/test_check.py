"""Correct solutions in many styles pass, and each kind of fault gets its name."""

# ruff: noqa: E501 (the tables hold one faulty solution a line)

import sys
from dataclasses import replace
from itertools import combinations, permutations

import pytest

from boggle_edu import Board, InputError, check
from boggle_edu.board import AROUND, SIDES
from boggle_edu.checker.replay import opening
from boggle_edu.course.catalogue import catalogue
from boggle_edu.course.sources import load
from boggle_edu.steps import Fault

import oracle

TRIE = """
MOVES = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]

def solution(grid, words):
    root = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node["end"] = True
    height, width = len(grid), len(grid[0])
    found = set()
    used = set()

    def visit(r, c, parent, prefix):
        if not (0 <= r < height and 0 <= c < width) or (r, c) in used:
            return
        if grid[r][c] not in parent:
            return
        node, prefix = parent[grid[r][c]], prefix + grid[r][c]
        if "end" in node:
            found.add(prefix)
        used.add((r, c))
        for down, right in MOVES:
            visit(r + down, c + right, node, prefix)
        used.remove((r, c))

    for r in range(height):
        for c in range(width):
            visit(r, c, root, "")
    return found
"""
EACH_WORD = """
class Solution:
    def findWords(self, board, words):
        return [word for word in words if self.has(board, word)]

    def has(self, board, word):
        cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
        return any(self.visit(board, r, c, word) for r, c in cells)

    def visit(self, board, r, c, rest):
        if r < 0 or c < 0 or r >= len(board) or c >= len(board[0]):
            return False
        tile = board[r][c]
        if tile != rest[0]:
            return False
        if len(rest) == 1:
            return True
        board[r][c] = "#"
        for down in (1, 0, -1):
            for right in (1, 0, -1):
                if self.visit(board, r + down, c + right, rest[1:]):
                    board[r][c] = tile  # found
                    return True
        board[r][c] = tile  # failed
        return False

solution = Solution
"""
STACK = """
def solution(grid, words):
    board, found = Board(grid), set()
    hopeful = {word[:end] for word in words for end in range(len(word))}
    stack = [[cell] for cell in board]
    while stack:
        path = stack.pop()
        if board.spell(path) in words:
            found.add(board.spell(path))
        if board.spell(path) in hopeful:
            for cell in board.neighbours(path[-1]):
                if cell not in path:
                    stack.append([*path, cell])
    yield from found
"""
RISING = catalogue()["increasing_words"].teaching.worked + "solution = increasing_words"
UVA = catalogue()["uva487"].teaching.worked + "solution = main"
BOUNDS = "not (0 <= r < height and 0 <= c < width)"
UNMARK = "        used.remove((r, c))\n"
MARK = "        used.add((r, c))\n"
FOUND = "found.add(prefix)"
READ = "tokens = iter(sys.stdin.read().split())"


def edited(source, *edits):
    """The `solution` of `source`, after replacing each old text with a new one."""
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return load(source, "solution")


CORRECT = [
    ("find_words", TRIE),
    ("find_words", EACH_WORD),
    ("find_words", STACK),
    ("find_words", STACK, "stack.pop()", "stack.pop(0)"),
    ("find_words", STACK, "board.spell(path) in hopeful", "any(w.startswith(board.spell(path)) for w in words)"),
    ("find_words", TRIE, MARK, MARK + "        print(r, c)\n"),
    ("find_words", TRIE, "    used = set()\n", "", "MOVES =", "used = set()\nMOVES ="),
    ("count_regions", catalogue()["count_regions"].teaching.worked + "solution = count_regions", "count = 0", "count = sum(0 for _ in range(15_000))"),
    ("gfg", EACH_WORD, "in words", "in set(words)", "findWords", "wordBoggle"),
    ("uva487", UVA, "sys.stdin.read()", "sys.stdin.buffer.read().decode()"),
    ("uva487", UVA, "print(word)", "sys.stdout.write(word + '\\n')\n    sys.exit()"),
    ("uva487", UVA, "print(word)", "sys.stdout.buffer.write(word.encode() + b'\\n')"),
    ("uva487", UVA, READ, "tokens = filter(None, iter(input, None))"),
    ("uva487", UVA, "sys.stdin.read", "read", "import sys", "import sys\nread = sys.__stdin__.read"),
]  # fmt: skip

FAULTY = [
    ("never-unmarks", TRIE, UNMARK, ""),
    ("never-unmarks", TRIE, UNMARK, "", '  visit(r, c, root, "")', '  used.clear(); visit(r, c, root, "")'),
    ("never-unmarks", TRIE, MARK, MARK + "        if list(node) == ['end']: return\n"),
    ("never-unmarks", TRIE, MARK, "", "        if grid[r][c] not", MARK + "        if grid[r][c] not"),
    ("never-unmarks", TRIE, UNMARK, "        if len(prefix) > 1: used.remove((r, c))\n"),
    ("never-unmarks", TRIE, UNMARK, "", "    used = set()\n", "", "MOVES =", "used = set()\nMOVES ="),
    ("never-unmarks", EACH_WORD, "board[r][c] = tile  # found", "pass"),
    ("never-unmarks", EACH_WORD, "board[r][c] = tile  # failed", "pass"),
    ("never-unmarks", EACH_WORD, "board[r][c] = tile  # failed", "pass", "self.has(board, word)", "self.has([r[:] for r in board], word[::-1])"),
    (None, STACK, "if cell not in path:", "if cell not in path and board.spell([*path, cell]) in {*hopeful, *words} and (path[0], cell) not in seen and not seen.add((path[0], cell)):", "    while", "    seen = set()\n    while"),
    ("reuses-a-cell", TRIE, " or (r, c) in used", "", UNMARK, ""),
    ("reuses-a-cell", EACH_WORD, 'board[r][c] = "#"', "pass"),
    ("reuses-a-cell", STACK, "not in path", "not in path[-2:]"),
    ("reuses-a-cell", STACK, "not in path", "not in path[1:]"),
    ("stops-at-a-word", TRIE, FOUND, FOUND + "; return"),
    ("stops-at-a-word", TRIE, FOUND, FOUND + "; del node['end']; return"),
    ("prefix-as-word", TRIE, '"end" in node', "node"),
    ("prefix-as-word", EACH_WORD, "len(rest) == 1", "len(rest) <= 2"),
    ("duplicates", TRIE, "found = set()", "found = []", "found.add", "found.append"),
    ("wraps-around", TRIE, BOUNDS, "r >= height or c >= width"),
    ("wraps-around", TRIE, BOUNDS, "not (0 <= r < height and -width <= c < width)"),
    ("wraps-around", TRIE, "r + down, c + right", "(r + down) % height, (c + right) % width"),
    ("wraps-around", TRIE, "r + down, c + right", "*divmod((r + down) * width + c + right, width)"),
    ("wraps-around", EACH_WORD, "r < 0 or c < 0 or ", ""),
    ("missing-directions", EACH_WORD, "right in (1, 0, -1)", "right in range(-1, 1)"),
    ("missing-directions", TRIE, "(1, -1), (1, 0)", "(1, 1), (1, 0)"),
    ("keeps-state", TRIE, "    root = {}\n", "", "MOVES =", "root = {}\nMOVES ="),
    ("keeps-state", TRIE, "    found = set()\n", "", "(grid, words)", "(grid, words, found=set())"),
    ("keeps-state", TRIE, "root = {}", "root = Box.root", "MOVES =", "class Box: root = {}\nMOVES ="),
    ("keeps-state", TRIE, "root = {}", "root = vars(solution).setdefault('root', {})"),
    ("keeps-state", EACH_WORD, "self.has(board, word)]", "self.memo.setdefault(word, self.has(board, word))]", "Solution:", "Solution:\n    memo = {}"),
    ("no-pruning", STACK, "board.spell(path) in hopeful", "True"),
    ("no-pruning", STACK, "board.spell(path) in hopeful", "len(path) < max(map(len, words))"),
    ("gives-up-early", TRIE, "return found", "return sorted(found)[:1]"),
    ("caches-failure", TRIE, MARK, "        if (r, c) in node: return\n        node[r, c] = 1\n" + MARK),
    ("checks-too-late", EACH_WORD, "        if len(rest) == 1:\n            return True\n", "", "        tile = board", "        if not rest: return board[r][c] != '#'\n        tile = board"),
    ("only-leaves-are-words", TRIE, '"end" in node', 'list(node) == ["end"]'),
    ("wrong-shortest-length", TRIE, '"end" in node', '"end" in node and len(prefix) > 2'),
    ("misses-an-edge", TRIE, "0 <= r <", "0 < r <"),
    ("missing-starts", TRIE, "range(width)", "range(width - 1)"),
    ("assumes-a-square", TRIE, "len(grid[0])", "len(grid)"),
    ("returns-nothing", TRIE, "return found", "print(found)"),
    # Faults that have no name must not borrow one.
    (None, TRIE, "return found", "return []"),
    (None, TRIE, "letter in word", "letter in min(word, word[::-1])", '"end"] = True', '"end"] = word', FOUND, 'found.add(node["end"])'),
    (None, TRIE, "return found", "return words"),
    (None, TRIE, "return found", "return len(found)"),
    (None, TRIE, "return found", "return [word[::-1] for word in found]"),
    (None, TRIE, "return found", "return [word for word in found if len(word) < 9]"),
    (None, TRIE, "for word in words", "for word in words[1:]"),
    (None, TRIE, "node = node.setdefault(letter, {})", "node[letter] = {}; node = node[letter]"),
    (None, TRIE, UNMARK, UNMARK + "        if 'end' in node: parent.pop(grid[r][c], 0)\n"),
    (None, TRIE, "(1, 1)]", "(1, 1), (0, 2)]"),
    (None, TRIE, "(r, c) in used", "grid[r][c] in prefix"),
    (None, TRIE, BOUNDS, "r < 0 or c < 0"),
    (None, TRIE, "in MOVES", "in [(i - r, j - c) for i in range(height) for j in range(width)]"),
    (None, STACK, "board.neighbours(path[-1])", "board.neighbours(path[0])"),
    (None, TRIE, "    used = set()", "    while True: pass"),
]  # fmt: skip

FAULTY_RISING = [
    ("equal-letters", RISING, "> board[cell]", ">= board[cell]"),
    ("equal-letters", RISING, "board[neighbour] > board[cell]", "(board[neighbour], neighbour) > (board[cell], cell)"),
    ("wrong-order", RISING, ", key=judge_order", ""),
    ("wrong-shortest-length", RISING, ">= 3", "> 3"),
    ("wrong-shortest-length", RISING, ">= 3", ">= 2"),
    ("stops-at-a-word", RISING, "found.add(word)", "return found.add(word)"),
    ("ignores-case", RISING, "board[neighbour] > board[cell]", "board[neighbour].lower() > board[cell].lower()"),
    ("missing-directions", RISING, "Board(grid)", "Board(grid, diagonals=False)"),
    (None, RISING, "> board[cell]", "< board[cell]"),
    (None, RISING, "found.add(word)", "pass"),
]  # fmt: skip


def first_of_each_name(rows):
    """The rest are left to the slow tests."""
    names = [row[0] for row in rows]
    return [
        pytest.param(row, marks=pytest.mark.slow if row[0] in names[:at] else ())
        for at, row in enumerate(rows)
    ]


@pytest.mark.parametrize("row", first_of_each_name(CORRECT))
def test_a_correct_solution_passes_in_silence(row, capsys):
    report = check(row[0], edited(*row[1:]))
    assert (report.passed, report.mistake) == (True, None), report
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("row", first_of_each_name(FAULTY), ids=lambda row: row[0])
def test_a_fault_is_named_or_left_unnamed(row):
    report = check("find_words", edited(*row[1:]))
    assert (report.passed, report.mistake) == (False, row[0]), report
    if report.mistake != "no-pruning":
        assert report.trial.expected == oracle.words_on(*report.trial.case.values())


@pytest.mark.parametrize(
    "row", first_of_each_name(FAULTY_RISING), ids=lambda row: row[0]
)
def test_a_fault_in_increasing_words_is_named(row):
    report = check("increasing_words", edited(*row[1:]))
    assert (report.passed, report.mistake) == (False, row[0]), report


@pytest.mark.parametrize(
    ("mistake", "old", "new"),
    [
        ("blank-lines", "case > 0", "True"),
        ("blank-lines", "case > 0", "case > 0 and words_on(rows)"),
        (
            "equal-letters",
            'tiles.get((r, c), "") >',
            '(r, c) != (row, column) and tiles.get((r, c), "") >=',
        ),
        (None, "    for case", "    while True: pass\n    for case"),
        (None, "print(word)", "print(word); sys.exit(1)"),
    ],
)
def test_a_fault_in_a_program_is_named(mistake, old, new):
    streams = sys.stdin, sys.stdout, input
    report = check("uva487", edited(UVA, old, new))
    assert (report.passed, report.mistake) == (False, mistake)
    assert (sys.stdin, sys.stdout, input) == streams


@pytest.mark.parametrize(
    ("mistake", "old", "new"),
    [
        ("keeps-state", "found = set()", "found = KEPT"),
        ("keeps-state", "print(word)", "word in KEPT or print(word); KEPT.add(word)"),
        (None, "print(word)", "print(word); word in KEPT and print(word); KEPT.add(word)"),
    ],
)  # fmt: skip
def test_a_leak_between_cases_is_not_blamed_on_the_search(mistake, old, new):
    emptied = ("def main():", "KEPT = set()\ndef main():\n    KEPT.clear()")
    report = check("uva487", edited(UVA, *emptied, old, new))
    assert (report.passed, report.mistake) == (False, mistake)
    assert len(report.trial.case["grids"]) == 2


@pytest.mark.slow
@pytest.mark.parametrize("lost", [*combinations(AROUND, 1), AROUND[:4], AROUND[1:]])
def test_the_missing_directions_are_the_ones_reported(lost):
    kept = [move for move in AROUND if move not in lost]
    report = check("find_words", edited(TRIE, "in MOVES", f"in {kept}"))
    rows, columns = ["", "down", "up"], ["", "right", "left"]
    names = [f"{rows[down]}-{columns[right]}".strip("-") for down, right in lost]
    assert f"It never goes {', '.join(names)}." in repr(report).replace(" or ", ", ")


@pytest.mark.slow
@pytest.mark.parametrize("moves", list(permutations(SIDES))[::3])
def test_a_mark_left_within_one_start_is_caught_in_any_order_of_moves(moves):
    edits = (
        "in MOVES",
        f"in {moves}",
        UNMARK,
        "",
        "  visit(r, c, root",
        "  used.clear(); visit(r, c, root",
    )
    solve = edited(TRIE, *edits)
    report = check("leetcode79", lambda grid, word: bool(solve(grid, [word])))
    assert (report.passed, report.mistake) == (False, "never-unmarks")


def test_one_search_a_word_is_too_slow_only_for_leetcode_212():
    sides = "if abs(down + right) == 1 and self.visit("
    report = check("leetcode212", edited(EACH_WORD, "if self.visit(", sides))
    assert (report.passed, report.mistake) == (False, "scans-every-word")


@pytest.mark.slow
def test_even_a_lean_search_for_each_word_is_too_slow_for_leetcode_212():
    def solution(grid, words):
        tiles = {(r, c): t for r, row in enumerate(grid) for c, t in enumerate(row)}
        for word in words:
            paths = [[cell] for cell in tiles if tiles[cell] == word[0]]
            for letter in word[1:]:
                paths = [
                    [*path, cell]
                    for path in paths
                    for r, c in path[-1:]
                    for cell in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
                    if tiles.get(cell) == letter and cell not in path
                ]
            if paths:
                yield word

    assert check("leetcode212", solution).mistake == "scans-every-word"


def test_a_solution_that_finds_nothing_is_given_no_name():
    source = (
        catalogue()["paths_of_length"].teaching.worked + "solution = paths_of_length"
    )
    assert (
        check("paths_of_length", edited(source, "== length", "== -1")).mistake is None
    )


def checked_with(name, old, new):
    """The report on a worked solution with one edit."""
    exercise = catalogue()[name]
    assert old in exercise.teaching.worked
    source = exercise.teaching.worked.replace(old, new)
    return check(name, load(source, exercise.solution.__name__))


def test_new_objects_in_each_answer_are_not_taken_for_kept_state():
    report = checked_with("leetcode208", "(prefix) is not None", "(prefix) or False")
    assert (report.passed, report.mistake) == (False, None)
    assert len(report.trial.case["calls"]) == 2
    assert "Got: [Trie(" in repr(report)


@pytest.mark.parametrize("mark", ["swapcase", "upper", "lower"])
def test_a_change_of_case_is_no_mark_for_leetcode_79(mark):
    assert not checked_with("leetcode79", '= ""', f"= word[index].{mark}()").passed


def test_a_branch_cut_from_the_trie_is_not_taken_for_giving_up():
    cut = f"{UNMARK}        del parent[grid[r][c]]\n"
    report = check("find_words", edited(TRIE, UNMARK, cut))
    assert (report.passed, report.mistake) == (False, None)


def test_taking_only_the_first_neighbour_that_fits_is_giving_up():
    def solution(grid, words):
        board = Board(grid)

        def visit(path, word):
            for cell in board.neighbours(path[-1]):
                if cell not in path and word.startswith(board.spell([*path, cell])):
                    return visit([*path, cell], word)
            return board.spell(path) == word

        starts = [(cell, w) for cell in board for w in words if w[0] == board[cell]]
        return {word for cell, word in starts if visit([cell], word)}

    assert check("find_words", solution).mistake == "gives-up-early"


def test_counting_every_cell_is_not_blamed_on_the_moves():
    report = checked_with("count_regions", "    count += 1", "count += 1")
    assert report.mistake == "counts-every-cell"


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("neighbours", "append((r, c))", "append([r, c])", "not [row, column]"),
        ("legal_path", "    return True", "", "Got: None"),
        ("prefixes", "word[: end + 1]", "{word}", "`update` in place of `add`"),
        ("count_regions", "cell in board:", "cell in grid:", "is a whole row"),
    ],
)
def test_a_beginners_mistake_is_explained(name, old, new, words):
    assert words in repr(checked_with(name, old, new))


def test_diagonals_are_named_where_the_judge_has_none():
    assert check("leetcode212", edited(TRIE)).mistake == "extra-directions"


def test_a_class_an_instance_and_a_method_are_all_solutions():
    solution = edited(EACH_WORD)
    assert check("find_words", solution()).passed
    assert check("find_words", solution().findWords).passed


def test_a_failure_is_shrunk_below_any_case_that_was_tried():
    only_case = [[*"xcats"], [*"xxxxx"]], ["dog", "cat", "cats", "ox"]
    exercise = replace(catalogue()["find_words"], cases=lambda chance: [only_case])
    case = check(exercise, edited(TRIE, FOUND, FOUND + "; return")).trial.case
    assert len(case["grid"]) == 1
    assert len(case["grid"][0]) <= 4
    assert len(case["words"]) == 2


def test_kept_state_is_shown_as_two_calls_and_then_put_back():
    solution = edited(TRIE, "    root = {}\n", "", "MOVES =", "root = {}\nMOVES =")
    solution([["a"]], ["a"])
    for _ in range(2):
        report = check("find_words", solution)
        assert report.mistake == "keeps-state"
        assert "Earlier call" in repr(report)
        assert solution.__globals__["root"] == {"a": {"end": True}}


@pytest.mark.parametrize(
    ("edits", "message"),
    [
        ((UNMARK, ""), "To spell 'ba', it should go on to 'a'"),
        ((FOUND, FOUND + "; return"), "To spell 'ab', it should go on to 'b'"),
        (('"end" in node', "node"), "as a word, but it is not one"),
        ((" or (r, c) in used", "", UNMARK, ""), "used twice"),
        ((FOUND, "1 / 0"), "ZeroDivisionError"),
    ],
)
def test_the_replay_opens_where_things_go_wrong(edits, message):
    trial = check("find_words", edited(TRIE, *edits)).trial
    recording, step, _ = opening(trial, trial.recording, None)
    assert isinstance(recording.steps[step], Fault)
    assert message in recording.steps[step].message


def test_names_that_the_judge_will_lack_are_pointed_out():
    solution = edited(
        STACK,
        "yield from found",
        "return sorted(found, key=cache(len))",
        "def solution",
        "from functools import cache\ndef solution",
    )
    assert "include the code of `Board`:" in repr(check("gfg", solution))
    assert "submit" not in repr(check("find_words", solution))


def test_a_board_read_from_the_notebook_is_pointed_out():
    edits = (
        "board, found = Board(grid),",
        "found =",
        "def solution",
        "board = Board(['ab'])\ndef solution",
    )
    assert "It reads `board`" in repr(check("find_words", edited(STACK, *edits)))


def test_an_error_is_shown_with_its_line_and_a_few_prints():
    def solution(grid, words):
        print("<b>\n" * 10_000)
        raise ValueError("</pre><script>")

    report = check("find_words", solution)
    assert 'raise ValueError("</pre><script>")' in repr(report)
    assert repr(report).count("<b>") == 8
    assert "<script>" not in report._repr_mimebundle_()[0]["text/html"]
    assert not report


def test_what_is_stored_is_stable_and_gives_nothing_away():
    exercise = catalogue()["find_words"]
    first, second = (
        check("find_words", edited(TRIE, UNMARK, ""))._repr_mimebundle_()[0]
        for _ in range(2)
    )
    for form in ("text/plain", "text/html"):
        assert first[form] == second[form]
        assert exercise.hints[0] not in first[form]
        assert "No tile is None" not in first[form]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("find_word", print), "Try find_words"),
        ((print, "find_words"), "name comes first"),
        (("find_words", ["cat"]), "not a list"),
    ],
)
def test_a_mistaken_call_is_explained(arguments, message):
    with pytest.raises(InputError, match=message):
        check(*arguments)
