"""The game, played in JupyterLab by mouse, finger and keyboard."""

import pytest
from playwright.sync_api import expect

WORDS = ["cat", "cats", "coat", "coats", "oat", "quit"]
BOARD = [["c", "a", "t"], ["x", "o", "s"], ["qu", "<b>", "&"]]
CELLS = {
    "hunt": f"Game({BOARD}, {WORDS})",
    "young": "Game('cat/xxx/cob', ['cob', 'cat'], find=True)",
    "timed": "Game('cat/xos', ['cat', 'cats'], seconds=2)",
    "dice": "Game(seed=1)",
    "greek": "Game('ΟΔΟΣ/ΩΩΩΩ', ['οδος'])",
}


@pytest.fixture(scope="module")
def outputs(lab):
    return lab.run("from boggle_edu import Game", *CELLS.values())[1:]


@pytest.fixture
def start(lab, outputs):
    """Run one of the cells afresh, and give its game."""

    def run(name):
        number = list(CELLS).index(name)
        notebook = "jupyterapp.shell.currentWidget.content"
        lab.page.evaluate(f"{notebook}.activeCellIndex = {number + 1}")
        lab.command("notebook:run-cell")
        expect(outputs[number].locator(".game-tray")).to_be_visible()
        outputs[number].scroll_into_view_if_needed()
        return outputs[number]

    errors = len(lab.page.errors)
    yield run
    assert lab.page.errors[errors:] == []


def button(game, name):
    return game.get_by_role("button", name=name).first


def tile(game, number):
    return game.locator(".game-tile").nth(number)


def centre(game, number):
    box = tile(game, number).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def says(game, text):
    expect(game.locator(".game-status")).to_contain_text(text)


def shows_path(game, cells):
    expect(game.locator(".game-tile.chosen")).to_have_count(len(cells))
    for order, cell in enumerate(cells, start=1):
        expect(tile(game, cell)).to_have_attribute("data-order", str(order))


def test_only_a_free_neighbour_can_be_clicked(start):
    game = start("hunt")
    expect(tile(game, 7)).to_have_text("<b>")
    tile(game, 0).click()
    tile(game, 2).click()
    says(game, "That T does not touch the C.")
    tile(game, 1).click()
    tile(game, 0).click()
    says(game, "That C is already in the word.")
    tile(game, 4).click()
    tile(game, 4).click()  # takes it back
    tile(game, 2).click()
    shows_path(game, [0, 1, 2])
    button(game, "Enter word").click()
    says(game, "CAT: 1 point.")


def test_a_drag_takes_diagonals_goes_back_and_enters_the_word(lab, start):
    game, mouse = start("hunt"), lab.page.mouse
    mouse.move(**centre(game, 0))
    mouse.down()
    for cell in [4, 3, 4, 1, 2, 5]:
        mouse.move(**centre(game, cell), steps=6)
    shows_path(game, [0, 4, 1, 2, 5])
    mouse.up()
    says(game, "COATS: 2 points.")


def test_a_finger_taps_and_drags(lab, start):
    game = start("hunt")
    screen = lab.page.context.new_cdp_session(lab.page)

    def touch(first, *others):
        events = [("touchStart", [centre(game, first)])]
        events += [("touchMove", [centre(game, cell)]) for cell in others]
        for kind, points in [*events, ("touchEnd", [])]:
            screen.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points}
            )

    touch(4, 1, 2)
    says(game, "OAT: 1 point.")
    for cell in [0, 1, 2]:
        touch(cell)
    shows_path(game, [0, 1, 2])
    screen.detach()


def test_each_refused_word_gets_its_reason(start):
    game = start("hunt")
    for word, reason in [
        ("Cats", "CATS: 1 point."),
        ("cats", "You have it already."),
        ("at", "Too short. A word needs 3 letters or more."),
        ("cab", "<B> is one tile"),
        ("can", "There is no N on the board."),
        ("act", "After AC, no free T touches the C."),
        ("tat", "It would use the same T twice."),
        ("xqo", "QU is one tile, and its letters go together."),
        ("xo<b>", "XO<B>: It is on the board, but not in the word list."),
    ]:
        game.get_by_label("Your word").fill(word)
        game.get_by_label("Your word").press("Enter")
        says(game, reason)
    expect(game.locator(".game-score")).to_have_text("1 point 1 word")


def test_keys_play_the_game_and_do_not_reach_jupyterlab(lab, start):
    game, keyboard = start("hunt"), lab.page.keyboard
    tile(game, 0).focus()
    for key in [
        "Space",
        "ArrowDown",
        "Space",
        "Backspace",
        "ArrowUp",
        "ArrowRight",
        "Space",
    ]:
        keyboard.press(key)
    shows_path(game, [0, 1])
    keyboard.type("ts\n")
    says(game, "CATS: 1 point.")
    button(game, "Clear").focus()
    keyboard.type("ddab")  # to JupyterLab: delete this cell, and add two
    tile(game, 0).focus()
    keyboard.type("xoat\n")
    says(game, "XOAT: It is on the board")
    expect(lab.page.locator(".jp-CodeCell")).to_have_count(len(CELLS) + 1)


def test_the_end_shows_missed_words_their_paths_and_the_search(lab, start):
    game = start("hunt")
    game.get_by_label("Your word").press_sequentially("cat\n")
    expect(game).not_to_contain_text("coat")
    button(game, "Finish").click()
    says(game, "You found 1 of 5 words, for 1 of 6 points.")
    missed = game.get_by_role("toolbar", name="Missed").get_by_role("button")
    expect(missed).to_have_text(["coats 2", "cats 1", "coat 1", "oat 1"])
    missed.first.click()
    shows_path(game, [0, 4, 1, 2, 5])
    lab.page.keyboard.press("ArrowRight")
    shows_path(game, [0, 1, 2, 5])
    button(game, "Show how a search finds them").click()
    button(game, "Next word").click()
    expect(game.locator(".game-search").get_by_role("status")).to_contain_text("cat")
    button(game, "Start again").click()
    expect(game.locator(".game-search")).to_be_empty()


def test_the_settings_deal_a_new_round(start):
    game = start("dice")
    game.get_by_role("combobox", name="Board").select_option("5×5 dice")
    button(game, "New game").click()
    expect(game.locator(".game-tile")).to_have_count(25)
    expect(game.get_by_label("Seed")).to_have_value("2")
    says(game, "4 letters or more")
    game.get_by_label("Seed").fill("77")
    game.get_by_label("Timer").select_option("3:00")
    button(game, "New game").click()
    expect(game.get_by_role("timer")).to_have_text("3:00")
    expect(game.get_by_label("Seed")).to_have_value("77")


def test_start_again_keeps_the_board_and_takes_the_new_rules(start):
    game = start("dice")
    tiles = game.locator(".game-tile").all_text_contents()
    button(game, "Finish").click()
    game.get_by_label("Shortest").select_option("4 letters")
    button(game, "Start again").click()
    says(game, "4 letters or more")
    expect(game.locator(".game-tile")).to_have_text(tiles)


def test_a_final_sigma_is_typed_like_any_other(start):
    game = start("greek")
    game.get_by_label("Your word").fill("ΟΔΟΣ")
    game.get_by_label("Your word").press("Enter")
    says(game, "That is every word.")
    expect(game.get_by_role("toolbar", name="Found")).to_have_text("οδος 1")


def test_the_clock_hides_the_letters_until_it_starts_and_ends_the_game(start):
    game = start("timed")
    expect(tile(game, 0).locator("span")).to_be_hidden()
    button(game, "Start the clock").click()
    expect(tile(game, 0).locator("span")).to_be_visible()
    says(game, "Time is up. You found 0 of 2 words")


def test_the_clock_stops_when_the_game_is_removed(lab, start):
    game = start("dice")
    game.get_by_label("Timer").select_option("3:00")
    button(game, "New game").click()
    button(game, "Start the clock").click()
    clock = game.get_by_role("timer").element_handle()
    start("dice")
    shown = clock.text_content()
    lab.page.wait_for_timeout(1500)
    assert clock.text_content() == shown


def test_the_youngest_are_led_to_each_letter(lab, start):
    game = start("young")
    tile(game, 1).click()
    says(game, "That is “a”. Look for “c”.")
    tile(game, 0).click()
    says(game, "Right letter. Try another “c”.")
    for cell in [6, 7, 8]:
        tile(game, cell).click()
    says(game, "You found “cob”.")
    button(game, "Next word").click()
    button(game, "Help me").click()
    shows_path(game, [0])
    tile(game, 0).focus()
    lab.page.keyboard.type("at")
    says(game, "You found “cat”. That is every word.")


def test_axe_finds_nothing_serious_in_either_theme(lab, start, serious_violations):
    start("timed")
    tile(start("young"), 6).click()
    playing, ended = start("hunt"), start("dice")
    playing.get_by_label("Your word").press_sequentially("cat\nxx\nco")
    button(ended, "Finish").click()
    ended.get_by_role("toolbar").get_by_role("button").first.click()
    for theme in ["Dark", "Light"]:
        lab.theme(theme)
        assert serious_violations(lab.page, ".boggle-game") == []
