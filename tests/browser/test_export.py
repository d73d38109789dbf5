"""Saved pages, opened from disk with no server."""

import re

from playwright.sync_api import expect

from boggle_edu import Board, Exercise, Player, check, dictionary_steps, watch
from boggle_edu.display.track import PANELS

AWKWARD = Board([["<", "&", "$&"], ["</script>", "{x}", '"']])


def search():
    return dictionary_steps(AWKWARD, ["<&$&", "</script>{x}"])


def test_the_keys_work_before_any_click(page, show):
    show(Player(search()))
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("slider")).to_have_value("1")
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()


def test_awkward_text_shows_as_typed_and_predict_works_offline(page, show):
    show(Player(search(), panels=PANELS))
    tiles = [tile for row in AWKWARD.rows for tile in row]
    expect(page.locator("[data-cell]")).to_have_text(tiles)
    page.get_by_role("button", name="Predict").click()
    page.get_by_role("button", name="< at (0, 0)").click()
    expect(page.get_by_role("status")).to_have_text("Right. Start a path at <.")
    page.get_by_role("button", name="$& at (0, 2)").click()
    expect(page.get_by_role("status")).to_contain_text("$& does not touch <")
    page.keyboard.press("End")
    expect(page.get_by_role("status")).to_contain_text("The search is over.")
    expect(page.locator(".found button")).to_have_text(["<&$&", "</script>{x}"])


def test_a_plain_list_has_no_code_panel_and_a_cut_says_so(page, show):
    show(Player(list(search()), limit=5))
    expect(page.get_by_text("Cut at the limit of 5 steps.")).to_be_visible()
    expect(page.get_by_role("group", name="Code")).to_have_count(0)


def squares(numbers):
    def square(number):
        return number * number

    first = square(numbers[0])
    return first + (squares(numbers[1:]) if numbers[1:] else 0)


def test_by_line_passes_over_helpers_until_they_are_unfolded(page, show):
    player = watch(squares, [2, 3])
    show(player)

    def lines_met():
        said = []
        page.keyboard.press("Home")
        while page.get_by_role("button", name="Step forward").is_enabled():
            page.keyboard.press("ArrowRight")
            said.append(page.get_by_role("status").inner_text())
        found = re.findall(r"Line (\d+) of", " ".join(said))
        return [int(line) - squares.__code__.co_firstlineno for line in found]

    assert lines_met() == []
    page.get_by_role("button", name="By line").click()
    assert lines_met() == [1, 4, 5] * 2
    page.keyboard.press("h")
    assert lines_met() == [1, 4, 2, 5] * 2
    expect(page.get_by_role("slider")).to_have_value(str(len(player.steps) - 1))


def test_a_saved_report_takes_keys_at_once_and_turns_dark(page, tmp_path):
    def right(numbers):
        return sum(number * number for number in numbers) + 1

    check(Exercise(right, [([2, 3],)]), squares).save(tmp_path / "report.html")
    page.emulate_media(color_scheme="dark")
    page.goto((tmp_path / "report.html").as_uri())
    said = page.get_by_role("status").inner_text()
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("status")).not_to_have_text(said)
    player = page.locator(".boggle-player")
    expect(player).to_have_css("background-color", "rgb(23, 26, 33)")
