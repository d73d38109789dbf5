"""`boggle-edu check` and `watch`, on files as people submit them."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from boggle_edu import cli

ISLANDS = """\
MOVES = []
for step in (-1, 1):
    MOVES.append((step, 0))
    MOVES.append((0, step))

class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        grid, count = copy.deepcopy(grid), 0
        for cell in product(range(len(grid)), range(len(grid[0]))):
            if grid[cell[0]][cell[1]] == "1":
                count += 1
                self.sink(grid, *cell)
        return count

    def sink(self, grid, r, c):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == "1":
            grid[r][c] = "0"  # déjà vu
            for down, right in MOVES:
                self.sink(grid, r + down, c + right)
"""
DRIVERS = [
    "",
    "if __name__ == '__main__':\n    open('ran', 'w')",
    "grid = eval(input())\nanswer = Solution().numIslands(grid)\nopen('ran', 'w')",
    "for _ in range(int(input())):\n    print(Solution().numIslands(input()))",
    "def main():\n    open('ran', 'w')\n    Solution()\nmain()",
]
MOVES = "[(0, 1), (1, 0), (0, -1), (-1, 0)]"
HEADS = [
    f"MOVES = []\ndef set_up():\n    MOVES.extend({MOVES})\nset_up()\n",
    "from __future__ import annotations\nfrom dataclasses import dataclass\n"
    f"MOVES = {MOVES}\n@dataclass\nclass Place:\n    row: int\n",
    f"# coding: latin-1\nMOVES = {MOVES}\n",
]
BLITZ = """\
import sys
tokens = iter(sys.stdin.read().split())

def words_from(r, c, word):
    found = {word} if len(word) > 2 else set()
    for y in range(max(r - 1, 0), min(r + 2, n)):
        for x in range(max(c - 1, 0), min(c + 2, n)):
            if rows[y][x] > word[-1] and (y, x, word) not in seen:
                seen.add((y, x, word))
                found |= words_from(y, x, word + rows[y][x])
    return found

for case in range(int(next(tokens))):
    n, seen, words = int(next(tokens)), set(), set()
    rows = [next(tokens) for _ in range(n)]
    for r in range(n):
        for c in range(n):
            words |= words_from(r, c, rows[r][c])
    if case:
        print()
    for word in sorted(words, key=lambda word: (len(word), word)):
        print(word)
exit(0)
"""


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Save a file and run a command line on it: the status and all that it says."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(line, code, encoding="utf-8"):
        Path("a.py").write_bytes(code.encode(encoding))
        return cli.main(shlex.split(line)), "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("driver", DRIVERS)
def test_a_right_file_passes_and_its_driver_has_no_effect(run, driver):
    status, said = run("check a.py", ISLANDS + driver)
    assert (status, "leetcode200" in said, Path("ran").exists()) == (0, True, False)


@pytest.mark.parametrize("head", HEADS)
def test_a_file_is_loaded_as_import_would_load_it(run, head):
    code = head + ISLANDS[ISLANDS.index("class Solution") :]
    assert run("check a.py", code, "latin-1" if "coding" in head else "utf-8")[0] == 0


def test_a_file_that_python_cannot_decode_is_told_how_to_be_saved(run):
    status, said = run("check a.py", ISLANDS, "utf-16")
    assert (status, "Save it as UTF-8" in said) == (2, True)


def test_a_driver_removes_no_file_and_a_failure_says_where_it_stopped(run):
    Path("kept").touch()
    code = ISLANDS.replace("+= 1", "= 1") + "import os\nos.remove('kept')"
    status, said = run("check a.py", code)
    assert (status, Path("kept").exists()) == (1, True)
    assert "stopped at line 21: PermissionError" in said


def test_any_problem_is_checked_against_its_examples(run):
    Path("page.txt").write_text("Input: root = [1,null,2]\nOutput: 2", encoding="utf-8")
    code = """\
class Solution:
    def height(self, top: Optional[TreeNode]) -> int:
        return 1 + max(self.height(top.left), self.height(top.right)) if top else 0
"""
    status, said = run("check a.py", code)
    assert (status, "name height" in said, "--examples" in said) == (2, True, True)
    assert run("check a.py --examples page.txt", code)[0] == 0
    assert run("check a.py --examples page.txt", code.replace("max", "min"))[0] == 1


def test_a_wrong_file_gets_its_own_line_its_hints_and_a_page(run):
    encoding = "utf-8-sig"
    code = ISLANDS.replace("count += 1", "count = 1").replace("\n", "\r\n")
    status, said = run("check a.py --hints 9 -o report.html", code, encoding)
    assert status == 1
    assert "line 11" in said
    assert "count += 1" in said.splitlines()[-2]
    assert "count = 1" in Path("report.html").read_text(encoding="utf-8")
    assert run("check a.py -o report.html", code)[0] == 2


def test_a_judges_program_is_run_whole(run):
    assert run("check a.py uva487", BLITZ)[0] == 0
    assert run("check a.py uva487", BLITZ.replace("if case:", "if 1:"))[0] == 1
    status, said = run("check a.py uva487", BLITZ.replace("(word)\n", "(f'{word}')\n"))
    assert (status, "3.5" in said) == (0, True)
    status, said = run("check a.py uva487", BLITZ.replace("import sys", ""))
    assert (status, "NameError" in said) == (1, True)


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("check b.py", "", "no file b.py"),
        ("check a.py", "x = 1\ndef f(:", "Line 2 of a.py is not Python"),
        ("check a.py", "print 1", "is not Python 3"),
        ("check a.py", "x = 1\n  y = 2", "Correct that line, or the one above"),
        (
            "check a.py leetcode200",
            "class S1: pass\nclass S2: pass",
            "name to Solution",
        ),
        ("check a.py", "def f(): pass", "Which exercise"),
        ("check a.py", "def f(): pass\ndef main(): f()\nmain()", "Which exercise"),
        ("check a.py", "n = input()\n" + ISLANDS, "line 1: EOFError"),
        ("check a.py --examples a.py", ISLANDS, "no examples"),
        ("check a.py leetcode2000", ISLANDS, "leetcode200"),
        ("check a.py boggle", "def f(): pass\ndef g(): pass", "There are f, g"),
        ("check a.py boggle", "\nimport nowhere", "line 2: ModuleNotFoundError"),
        ("watch a.py -o a.html", "", "no function or class"),
        ("watch a.py --call g -o a.html", "def f(): pass", "no function or class g"),
        ("watch a.py [[A,B]] -o a.html", ISLANDS, "neither Python nor JSON"),
        ("watch a.py 1 -o a.txt", ISLANDS, "must end in .html"),
    ],
)
def test_bad_input_is_status_2_with_its_cause(run, line, code, cause):
    status, said = run(line, code)
    assert status == 2
    assert cause in said


def test_watch_reads_values_as_a_judge_prints_them(run):
    code = "def f(*values):\n    print('hello')\n    return values"
    line = """watch a.py '[true, null]' "(1, 'b')" 'word = "SEE"' SEE -3 -o a.html"""
    status, said = run(line, code)
    assert status == 0
    assert "([True, None], (1, 'b'), 'SEE', 'SEE', -3)" in said
    assert "hello" in said


def test_watch_draws_the_step_and_the_panels_that_are_asked_for(run, tmp_path):
    line = """watch a.py '[["1"]]' --step -1 --panels board,stack -o a.svg"""
    assert run(line, ISLANDS)[0] == 0
    svg = (tmp_path / "a.svg").read_text(encoding="utf-8")
    assert "Your code returned 1." in svg
    assert "Shown: grid, stack." in svg
    assert "no step 99" in run(line.replace("-1", "99") + " --force", ISLANDS)[1]


def test_the_real_command_saves_a_walk_on_the_board(tmp_path):
    (tmp_path / "a.py").write_text(ISLANDS + DRIVERS[3], encoding="utf-8")
    line = ["watch", "a.py", '[["1","0"],["0","1"]]', "-o", "a.html"]
    command = [sys.executable, "-m", "boggle_edu", *line]
    said = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert said == "Your code returned 2.\n"
    assert "numIslands" in (tmp_path / "a.html").read_text(encoding="utf-8")
