"""A learner's own code, from a real notebook cell, in the player."""

from playwright.sync_api import expect

SOLUTION = """
from boggle_edu import watch

def has_word(grid, word):
    def walk(y, x, done):
        if grid[y][x] != word[done]:
            return False
        return done == len(word) - 1 or walk(y, x - 1, done + 1)

    return walk(0, 0, 0)
"""

CALLS = """
def orders(rest, path):
    for letter in rest:
        orders(rest.replace(letter, ""), [*path, letter])

watch(orders, "ab", [], step=2)
"""

ENDLESS = """
def stuck(grid):
    while True:
        try:
            while True: pass
        except:
            pass

watch(stuck, ["a"], step=-1)
"""


def test_the_player_shows_the_cell_s_own_code_and_its_steps(lab):
    _, output = lab.run(SOLUTION, 'watch(has_word, ["axt"], "at")')
    expect(output).to_contain_text("if grid[y][x] != word[done]:")
    for _ in range(3):
        output.get_by_role("button", name="Step forward", exact=True).click()
    expect(output.get_by_role("status")).to_contain_text(
        "walk(y=0, x=-1, done=1) returns True"
    )


def test_the_kernel_outlives_an_endless_loop(lab):
    _, stuck, after = lab.run(SOLUTION, ENDLESS, "import sys; print(sys.gettrace())")
    expect(stuck.get_by_role("status")).to_contain_text("an endless loop")
    expect(after).to_contain_text("None")


def test_a_function_with_no_board_plays_its_calls_and_values(lab):
    _, output = lab.run(SOLUTION, CALLS)
    expect(output.get_by_role("status")).to_contain_text("orders")
    expect(output).to_contain_text("['a']")
