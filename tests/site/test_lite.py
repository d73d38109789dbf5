"""The lessons as they run in the browser, on Pyodide."""

import re
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from tab import Tab

NOTEBOOKS = sorted(Path(__file__).parents[2].glob("notebooks/*.ipynb"))
SCRATCH = "scratch.ipynb"
# Inputs that lesson 11 invites the learner to change. With no Numba they take minutes.
SHORTER = {"moves=6000": "moves=200", "for seed in [1, 2]:": "for seed in []:"}


@pytest.fixture(scope="module")
def tab(page, address):
    """A notebook of the visitor's own, so that the lessons stay as they are."""
    return Tab(page, address).open_own(SCRATCH, "")


SOLUTION = """
from boggle_edu import Board, check, watch

def solve(grid, words):
    board, found, used = Board(grid), set(), set()
    def visit(cell, prefix):
        prefix += board[cell]
        if cell in used or not any(word.startswith(prefix) for word in words):
            return
        used.add(cell)
        if prefix in words:
            found.add(prefix)
        for neighbour in board.neighbours(cell):
            visit(neighbour, prefix)
        used.remove(cell)
    for row in range(len(grid)):
        for column in range(len(grid[0])):
            visit((row, column), "")
    return found
"""


def press(output, name):
    output.get_by_role("button", name=name).first.click()


def test_watch_plays_the_learners_code(tab):
    player = tab.run(SOLUTION + 'watch(solve, Board(["at", "xo"]), ["at"])')
    expect(player).to_contain_text("used.add(cell)")
    for _ in range(2):
        press(player, "Step forward")
    expect(player.get_by_role("slider", name="Step")).to_have_value("2")


def test_check_passes_a_right_solution_and_names_a_mistake(tab):
    verdict = 'report = check("find_words", solve); report.passed, report.mistake'
    expect(tab.run(SOLUTION + verdict)).to_contain_text("(True, None)")
    faulty = SOLUTION.replace("used.remove(cell)", "")
    expect(tab.run(faulty + verdict)).to_contain_text("(False, 'never-unmarks')")
    expect(tab.run("report").get_by_role("slider", name="Step")).to_be_visible()


READS_A_FILE = """from boggle_edu import Exercise, check
open("kept.txt", "w").write("12")

def scaled(n):
    with open("kept.txt", "r") as file:
        return n + int(file.read())

line = check(Exercise(lambda n: n * 12, [(1,), (3,), (5,)]), scaled).line
from boggle_edu.runner.isolation import isolated
try:
    with isolated():
        open("kept.txt", "w")
except PermissionError:
    print(f"line {line}, and the file holds {open('kept.txt').read()}.")
"""


def test_the_search_for_a_line_finds_it_and_can_change_no_file(tab):
    expect(tab.run(READS_A_FILE)).to_have_text("line 6, and the file holds 12.")


def test_progress_and_the_review_know_of_a_pass_and_a_quiz(tab, address):
    tab.run(SOLUTION + 'check("find_words", solve)')
    quiz = tab.run("from boggle_edu import quiz\nquiz(2)")
    quiz.locator(".quiz-question").first.get_by_role("button").first.press("a")
    expect(quiz.get_by_role("status")).to_contain_text("1 of 4 answered")
    expect(tab.run("open('progress.jsonl').read()")).to_contain_text("question")

    other = Tab(tab.page.context.new_page(), address).open("progress.ipynb")
    assert other.run_all() == []
    output = other.page.locator(".jp-Notebook")
    expect(output).to_contain_text(re.compile(r"✓\sfind_words"))
    expect(output).to_contain_text(re.compile(r"quiz:\s[01]\sright"))
    with other.page.context.expect_page() as opened:
        output.get_by_role("link", name="Tries").first.click()
    expect(opened.value).to_have_url(re.compile(r"notebooks/.*path=06_tries"))
    opened.value.close()
    assert other.open("review.ipynb").run_all() == []
    expect(other.page.locator(".quiz-question").first).to_be_visible()
    # A cell that is out of sight is not drawn.
    other.page.set_viewport_size({"width": 1366, "height": 5000})
    expect(output).to_contain_text("def count_regions")
    other.page.close()


def test_an_error_shows_its_line_and_tab_completes_a_name(tab):
    tab.write("import json\njson.loads('{' * 2)")
    (error,) = tab.run_all()
    assert "Expecting property name" in error
    expect(tab.page.locator(".jp-OutputArea-output")).to_contain_text("'{' * 2")
    reply = tab.page.evaluate("""() => {
        const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
        return kernel.requestComplete({ code: "json.dum", cursor_pos: 8 });
    }""")
    assert any(match.endswith("dumps") for match in reply["content"]["matches"])


def test_the_game_is_played_searched_and_dealt_again(tab):
    game = tab.run('from boggle_edu import Game\nGame("cat/xos", ["cat", "coat"])')
    tiles, search = game.locator(".game-tile"), game.locator(".game-search")

    def finish_and_search():
        press(game, "Finish")
        press(game, "search")
        expect(search.get_by_role("slider", name="Step")).to_be_visible()

    game.get_by_label("Your word").press_sequentially("cat\n")
    expect(game).to_contain_text("CAT: 1 point.")
    finish_and_search()
    press(game, "Start again")
    expect(game.locator(".game-score")).to_have_text("0 points 0 words")
    expect(search).to_be_empty()

    finish_and_search()
    for board, count in [("5×5 dice", 25), ("As given", 6)]:
        game.get_by_role("combobox", name="Board").select_option(board)
        press(game, "New game")
        expect(tiles).to_have_count(count)
        expect(search).to_be_empty()
    expect(game.get_by_label("Timer").locator("option")).to_have_count(3)


RISING = """
from functools import cache

def faulty(grid):
    board = Board(grid)

    @cache
    def paths_from(cell):
        larger = [n for n in board.neighbours(cell) if board[n] >= board[cell]]
        return 1 + sum(paths_from(neighbour) for neighbour in larger)

    return sum(paths_from(cell) for cell in board)
"""
ACCIDENTS = {
    "endless": "while True: pass",
    "recursion": "any(faulty(grid) for _ in grid)",
    "growing word": "word = ''\n    while True: word += grid[0][0]",
    "growing print": "found = []\n    while True: found.append(grid); print(found)",
    "doubling": "def visit(prefix): visit(prefix + prefix + 'a')\n    visit('')",
    "exit": "exit(0)",
    "quit": "quit()",
    "input": "input()",
    "display": "display(grid)",
    "holds itself": "found = []; found.append(found); return found",
    "broken repr": "return type('Odd', (), {'__repr__': lambda self: 1 / 0})()",
    "huge number": "return 10**5000",
    "base exception": "raise BaseException",
    "unknown annotation": "pass\ndef faulty(grid: List[str]): return 0",
}
FAULTY = {name: f"def faulty(grid):\n    {body}" for name, body in ACCIDENTS.items()}
FAULTY["recursion under a cache"] = RISING


@pytest.mark.parametrize("name", FAULTY)
def test_an_accident_ends_in_a_report_or_a_trace(tab, name):
    cells = [
        f"from boggle_edu import Board, check, watch\n{FAULTY[name]}",
        'assert check("count_rising_paths", faulty).record["verdict"] == "wrong"',
        'assert len(watch(faulty, ["aa", "aa"]).steps) > 1',
    ]
    try:
        assert tab.execute(*cells) == []
    except Exception:
        tab.open(SCRATCH)  # A dead Python should fail one test only.
        raise


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_lesson_runs(tab, path):
    """One kernel serves for all, since starting one costs more than most lessons."""
    cells = nbformat.read(path, as_version=4).cells
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    for long, short in SHORTER.items():
        code = [source.replace(long, short) for source in code]
    assert tab.execute("%reset -f", *code) == []
