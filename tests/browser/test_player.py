"""The player's controls, worked in real JupyterLab."""

import pytest
from playwright.sync_api import expect

SET_UP = """
import ipywidgets
from boggle_edu import *
board, words = Board(["at", "xo"]), ["at", "to"]
def search(): return dictionary_steps(board, words)
"""
CELLS = {
    "plain": "plain = Player(search()); plain",
    "other": "Player(search(), panels='board trie code stack tree words'.split())",
    "predict": "Player(search(), predict=True)",
    "linked": """
linked = Player(search())
slider, echo = ipywidgets.IntSlider(max=22), ipywidgets.Label()
ipywidgets.jslink((slider, "value"), (linked, "step"))
linked.observe(lambda change: setattr(echo, "value", f"heard {change.new}"), "step")
ipywidgets.VBox([slider, echo, linked])""",
    "race": "compare({'All': unpruned_steps(board, words), 'Pruned': search()})",
    "removable": """
long, heard = Player(unpruned_steps(Board(["abc"] * 3), [])), ipywidgets.Label()
box, remove = ipywidgets.VBox([long]), ipywidgets.Button(description="Remove")
remove.on_click(lambda _: setattr(box, "children", []))
long.observe(lambda change: setattr(heard, "value", str(change.new)), "step")
ipywidgets.VBox([remove, heard, box])""",
    "explorer": "explore()",
    "report": """
def right(n): return n
def wrong(n): return 0
check(Exercise(right, [(1,)], hints=["Use n."]), wrong)""",
    "game": "Game('cat/xos', ['cat'])",
}


@pytest.fixture(scope="module")
def shown(lab):
    _, *outputs = lab.run(SET_UP, *CELLS.values())
    return dict(zip(CELLS, outputs, strict=True))


def press(player, name):
    player.get_by_role("button", name=name, exact=True).click()


def says(player, text):
    expect(player.get_by_role("status")).to_contain_text(text)


def is_at(player, step):
    expect(player.get_by_role("slider", name="Step")).to_have_value(str(step))


def test_each_control_moves_its_own_player_only(shown):
    player = shown["plain"]
    says(player, "Search the board for at, to.")
    press(player, "Step forward")
    says(player, "Start a path at a.")
    expect(player.locator("[aria-current]")).to_contain_text("yield Enter(path)")
    press(player, "Step over")
    says(player, "Done with a: the path is empty again.")
    press(player, "Step back")
    says(player, "No word starts with ao, so skip o.")
    press(player, "Next word")
    says(player, "The path spells to")
    press(player, "at")
    is_at(player, 3)
    player.get_by_role("slider", name="Step").fill("7")
    says(player, "Done with at: take back t, return to a.")
    assert player.locator(".ticks path").get_attribute("d").count("M") == 2
    player.get_by_label("Speed").select_option("1")
    press(player, "Play")
    press(player, "Pause")
    player.get_by_label("Speed").select_option("60")
    press(player, "Play")
    is_at(player, 22)
    expect(player.get_by_role("button", name="Play")).to_be_visible()
    is_at(shown["other"], 0)


def test_our_keys_work_and_do_not_reach_jupyterlab(lab, shown):
    player, cells = shown["other"], lab.page.locator(".jp-CodeCell")
    player.get_by_role("status").click()
    for key, step in [("ArrowRight", 1), ("ArrowDown", 10), ("n", 15), ("End", 22)]:
        lab.page.keyboard.press(key)
        is_at(player, step)
    for key in ["b", "Home", "ArrowRight", "ArrowRight"]:  # B would add a cell.
        lab.page.keyboard.press(key)
    is_at(player, 2)
    expect(cells).to_have_count(len(CELLS) + 1)
    lab.page.keyboard.press("Escape")
    expect(lab.page.locator(".jp-Cell:focus")).to_have_count(1)


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("plain", "[role=status]"),
        ("explorer", "button:has-text('Search')"),
        ("explorer", "input[type=checkbox]"),
        ("report", "strong"),
        ("report", "summary"),
        ("game", "button:has-text('Clear')"),
    ],
)
def test_no_plain_key_reaches_the_notebook(lab, shown, name, part):
    model = "jupyterapp.shell.currentWidget.content.model"
    cells = f"[...{model}.cells].map((cell) => cell.id + cell.type)"
    before = lab.page.evaluate(cells)
    shown[name].locator(part).first.click()
    for key in ["a", "m", "r", "Shift+M", "d", "d", "x"]:
        lab.page.keyboard.press(key)
    lab.page.keyboard.press("Escape")
    assert lab.page.evaluate(cells) == before
    if name != "game":  # There, Escape clears the word.
        expect(lab.page.locator(".jp-Cell:focus")).to_have_count(1)


def test_other_keys_belong_to_the_notebook(lab, shown):
    context = "jupyterapp.shell.currentWidget.context"
    lab.page.evaluate(f"{context}.model.dirty = true")
    press(shown["plain"], "Step back")
    lab.page.keyboard.press("Control+s")
    lab.page.wait_for_function(f"!{context}.model.dirty")


@pytest.mark.slow
@pytest.mark.parametrize("control", ["Step forward", "Next word", "Speed", "Step"])
def test_the_keys_work_whatever_was_last_clicked(lab, shown, control):
    player, keyboard = shown["plain"], lab.page.keyboard
    player.get_by_label("Speed").select_option("1")
    player.get_by_label(control, exact=True).click()
    if control == "Speed":
        keyboard.press("Enter")  # to choose from the open list
    for key, step in [("End", 22), ("ArrowLeft", 21), ("Home", 0), ("n", 3)]:
        keyboard.press(key)
        is_at(player, step)
    keyboard.press("Space")
    press(player, "Pause")
    expect(player.get_by_label("Speed")).to_have_value("1")


def test_space_plays_after_a_click_on_full_screen(lab, shown):
    press(shown["plain"], "Full screen")
    lab.page.wait_for_function("document.fullscreenElement")
    for key in ["Home", "Space", "a"]:  # A would add a cell, unseen.
        lab.page.keyboard.press(key)
    press(shown["plain"], "Pause")
    assert lab.page.evaluate("document.fullscreenElement !== null")
    lab.page.keyboard.press("f")
    lab.page.wait_for_function("!document.fullscreenElement")
    expect(lab.page.locator(".jp-CodeCell")).to_have_count(len(CELLS) + 1)


def test_each_control_can_be_worked_by_the_keyboard_alone(lab, shown):
    player = shown["plain"]
    player.get_by_label("Speed").select_option("1")
    player.locator(".boggle-player").press("Home")
    for key in ["Tab", "Tab", "Tab", "Space", "Enter"]:  # Step forward, twice
        lab.page.keyboard.press(key)
    is_at(player, 2)
    for key in ["Tab", "Tab", "Tab", "ArrowRight", "Tab", "ArrowDown"]:
        lab.page.keyboard.press(key)
    is_at(player, 3)
    expect(player.get_by_label("Speed")).to_have_value("2")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["removable", "linked"])
def test_play_never_goes_back(lab, shown, name):
    shown[name].get_by_label("Speed").select_option("5" if name == "linked" else "60")
    steps = shown[name].evaluate("""async (output) => {
        const steps = [];
        output.querySelector("[aria-label=Play]").click();
        for (let frame = 0; frame < 150; frame++) {
            await new Promise(requestAnimationFrame);
            steps.push(output.querySelector("[aria-label=Step]").valueAsNumber);
        }
        return steps;
    }""")
    shown[name].locator(".boggle-player").press("Home")
    assert steps == sorted(steps)
    assert steps[-1] > 5


@pytest.mark.parametrize("control", ["Predict", "Backtrack"])
def test_an_arrow_after_a_button_does_not_play_the_answer(lab, shown, control):
    player = shown["plain"]
    player.locator(".boggle-player").press("Home")
    for name in dict.fromkeys(["Predict", control]):
        press(player, name)
    for key in ["ArrowRight", "ArrowDown"]:
        lab.page.keyboard.press(key)
    expect(player.get_by_role("button", name="x at (1, 0)")).to_be_focused()
    is_at(player, 0)
    press(player, "Predict")


def test_predict_mode_says_why_by_mouse_and_by_keyboard(lab, shown):
    player = shown["predict"]
    for choice, answer in [
        ("t at (0, 1)", "No. The search does not go to t next."),
        ("a at (0, 0)", "Right. Start a path at a."),
        ("x at (1, 0)", "No. No word starts with ax"),
        ("Backtrack", "No. There is still somewhere"),
        ("t at (0, 1)", "Right. The path spells at"),
        ("a at (0, 0)", "No. a is already in the path"),
    ]:
        press(player, choice)
        says(player, answer)
    for key in ["b", "ArrowRight", "Enter"]:
        lab.page.keyboard.press(key)
    says(player, "No. The search has already been to t")


def test_in_predict_mode_an_arrow_goes_to_the_board_and_tells_nothing(lab, shown):
    player = shown["predict"]
    player.locator(".boggle-player").press("Home")
    for key in ["ArrowRight", "Enter"]:
        lab.page.keyboard.press(key)
    says(player, "Right. Start a path at a.")
    for key in ["p", "ArrowRight"]:  # With predict mode off, the keys still work.
        lab.page.keyboard.press(key)
    says(player, "Step onto t")
    lab.page.keyboard.press("p")


def test_step_is_a_trait_that_a_slider_and_the_kernel_share(shown):
    player = shown["linked"]
    player.locator(".noUi-handle").press("ArrowRight")
    says(player, "Start a path at a.")
    press(player, "Next word")
    expect(player.locator(".widget-readout")).to_have_text("3")
    expect(player.get_by_text("heard 3")).to_be_visible()


def test_a_race_runs_from_one_control(shown):
    shown["race"].get_by_role("slider", name="Step").fill("262")
    expect(shown["race"].locator(".counters")).to_contain_text(
        ["64 entered", "4 entered"]
    )
    expect(shown["race"].get_by_text("finished at step 22", exact=True)).to_be_visible()


@pytest.mark.slow
def test_a_removed_player_stops(lab, shown):
    output = shown["removable"]
    heard = output.locator(".widget-label:visible").first
    output.get_by_label("Speed").select_option("60")
    press(output, "Play")
    expect(heard).not_to_be_empty()
    press(output, "Remove")
    expect(output.get_by_role("status")).to_have_count(0)
    lab.page.wait_for_timeout(1500)
    before = heard.inner_text()
    lab.page.wait_for_timeout(1000)
    assert heard.inner_text() == before


def test_the_explorer_keeps_a_mistake_and_says_what_it_is(shown):
    form = shown["explorer"]
    board = form.get_by_role("textbox", name="Board")
    board.fill("dog/ab")
    form.get_by_role("button", name="Search").click()
    expect(form.get_by_role("alert")).to_contain_text("Row 2 is 2 wide")
    expect(board).to_have_value("dog/ab")
    board.fill("dog/cab")
    form.get_by_role("textbox", name="Words").fill("Dog, cab")
    form.get_by_role("button", name="Search").click()
    says(form, "Search the board for cab, dog.")
    expect(form.get_by_role("alert")).to_have_count(0)
    form.get_by_role("button", name="Roll the dice").click()
    expect(form.locator("[data-cell]")).to_have_count(16)


@pytest.mark.slow
def test_the_explorer_says_when_it_folds_a_line_and_has_no_trie_of_answers(shown):
    form = shown["explorer"]
    form.get_by_role("textbox", name="Board").fill("triangles")
    form.get_by_role("combobox", name="Problem").select_option("Increasing words")
    form.get_by_role("button", name="Search").click()
    expect(form.get_by_text("folded into a 3×3 board")).to_be_visible()
    says(form, "characters increase")
    expect(form.get_by_role("group", name="Trie")).to_have_count(0)
    form.get_by_role("textbox", name="Board").fill("triangles/")
    form.get_by_role("button", name="Search").click()
    expect(form.get_by_text("folded into")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_axe_finds_nothing_serious(lab, shown, serious_violations, theme):
    shown["other"].get_by_role("slider", name="Step").fill("15")
    lab.theme(theme)
    assert serious_violations(lab.page, ".boggle-player") == []


def test_a_saved_notebook_reopens_with_its_pictures(lab, shown):
    name = lab.page.evaluate("jupyterapp.shell.currentWidget.context.path")
    lab.command("docmanager:save")
    lab.open(name)
    expect(
        lab.page.get_by_alt_text("Search the board for at, to.").first
    ).to_be_visible()
    expect(
        lab.page.get_by_text("Run this cell to use its controls.").last
    ).to_be_visible()
    expect(lab.page.get_by_text("model not found")).to_have_count(0)


@pytest.mark.slow
def test_a_rerun_frees_the_old_player_and_spares_one_that_is_on_show(lab):
    count = "import gc; gc.collect(); sum(type(x) is Player for x in gc.get_objects())"
    _, _, elsewhere, counted = lab.run(SET_UP, "p = Player(search()); p", "p", count)
    says(elsewhere, "Search the board")
    for index in [1] * 10 + [3]:
        lab.run_cell(index)
    # The two on show, and those that IPython's _, __ and ___ hold.
    assert int(counted.locator("pre").inner_text()) <= 5
    press(elsewhere, "Step forward")
    says(elsewhere, "Start a path at a.")


@pytest.mark.slow
def test_the_explorer_has_a_typed_board_again_under_a_new_kernel(lab):
    cells = SET_UP, "explore('ab/cd', 'bad')"
    _, form = lab.run(*cells)
    for board in ["dig/cub", "dog/cab"]:
        form.get_by_role("textbox", name="Board").fill(board)
        form.get_by_role("button", name="Search").click()
        expect(form.locator("[data-cell]")).to_have_text(list(board.replace("/", "")))
    _, form = lab.run(*cells)
    expect(form.locator("[data-cell]")).to_have_text(list("dogcab"))
    expect(form.get_by_text("your last search")).to_be_visible()
    form.get_by_role("button", name="Start again").click()
    expect(form.get_by_role("textbox", name="Board")).to_have_value("ab/cd")
    assert "No such comm" not in (lab.folder.parent / "server.log").read_text()
