"""The lessons as they run in the browser, on Pyodide."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tab import Tab

NOTEBOOKS = sorted(Path(__file__).parents[2].glob("notebooks/*.ipynb"))
SCRATCH = "scratch.ipynb"
SLOWEST = "11_best_board.ipynb"  # With no Numba it takes as long as the rest together.


@pytest.fixture(scope="module")
def slowest(page, address):
    """It runs in a tab of its own, while the other lessons take their turns."""
    tab = Tab(page.context.new_page(), address).open(SLOWEST)
    tab.start_all()
    return tab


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

def slip(grid):
    board = Board(grid)

    @cache
    def paths_from(cell):
        larger = [n for n in board.neighbours(cell) if board[n] >= board[cell]]
        return 1 + sum(paths_from(neighbour) for neighbour in larger)

    return sum(paths_from(cell) for cell in board)
"""
ACCIDENTS = {
    "endless": "while True: pass",
    "recursion": "any(slip(grid) for _ in grid)",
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
    "unknown annotation": "pass\ndef slip(grid: List[str]): pass",
}
SLIPS = {name: f"def slip(grid):\n    {body}" for name, body in ACCIDENTS.items()}
SLIPS["recursion under a cache"] = RISING


@pytest.mark.parametrize("name", SLIPS)
def test_an_accident_ends_in_a_report_or_a_trace(tab, name):
    tab.run(f"from boggle_edu import Board, check, watch\nkept = {name!r}")
    try:
        report = 'report = check("count_rising_paths", slip); report.passed'
        expect(tab.run(f"{SLIPS[name]}\n{report}")).to_contain_text("False")
        trace = tab.run('watch(slip, ["aa", "aa"])')
        expect(trace.locator(".boggle").first).to_be_visible()
        expect(tab.run("kept")).to_contain_text(name)
    except Exception:
        tab.open(SCRATCH)  # A dead Python should fail one test only.
        raise


@pytest.mark.parametrize("name", [p.name for p in NOTEBOOKS if p.name != SLOWEST])
@pytest.mark.usefixtures("slowest")
def test_a_lesson_runs_unchanged(page, address, name):
    assert Tab(page, address).open(name).run_all() == []


def test_the_slowest_lesson_runs_unchanged(slowest):
    assert slowest.errors() == []
