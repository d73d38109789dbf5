"""Players inside somebody else's page: one script, many elements."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from boggle_edu import Board, dictionary_steps
from boggle_edu.display.animation import Animation
from boggle_edu.display.web.assets import web_page
from boggle_edu.display.web.embedding import player_script

HEAR_KEYS = "heard = []; document.onkeydown = ({ key }) => { heard.push(key) }; 0"


def element(words=("at", "to"), **options):
    return Animation(dictionary_steps(Board(["at", "xo"]), words)).html(**options)


@pytest.fixture
def host(page, tmp_path):
    def open_page(body, style=""):
        file = tmp_path / "host.html"
        file.write_text(web_page("Host", player_script() + body, style), "utf-8")
        page.goto(file.as_uri())
        page.get_by_role("status").first.wait_for()
        return page.locator("boggle-player")

    return open_page


def test_a_page_reads_and_sets_the_step_of_each_player(page, host):
    players = host(element() + element(["'><i>&amp;"]))
    expect(players.last).to_contain_text("'><i>&amp;")
    page.evaluate(
        "document.addEventListener('stepchange', (e) => (at = e.target.step))"
    )
    players.first.evaluate("(player) => { player.step = player.last }")
    expect(players.first.get_by_role("status")).to_contain_text("The search is over")
    players.last.get_by_role("button", name="Step forward").click()
    assert page.evaluate("at") == 1
    assert players.evaluate_all("(all) => all.map(({ step }) => step)") == [22, 1]


def test_a_player_can_be_added_later_and_moved(page, host):
    players = host(element())
    add = "(html) => document.body.insertAdjacentHTML('beforeend', html)"
    page.evaluate(add, element())
    players.last.get_by_role("button", name="Step forward").click()
    players.last.evaluate("(player) => document.body.prepend(player)")
    expect(players.first.get_by_role("slider")).to_have_value("1")
    expect(page.get_by_role("status")).to_have_count(2)


def test_a_page_keeps_the_keys_that_it_names(page, host):
    player = host(f'<div data-host-keys="ArrowRight PageDown Space">{element()}</div>')
    page.evaluate(HEAR_KEYS)
    player.get_by_role("status").click()
    for key in ["ArrowRight", "n", "PageDown", "Space", "s"]:
        page.keyboard.press(key)
    assert page.evaluate("heard") == ["ArrowRight", "PageDown", " ", "s"]
    expect(player.get_by_role("slider")).to_have_value("3")


def test_page_keys_need_no_click_and_spare_the_pages_own_controls(page, host):
    player = host(f"<input id='own'>{element(page_keys=True)}")
    page.keyboard.press("ArrowRight")
    page.locator("#own").press("n")
    expect(page.locator("#own")).to_have_value("n")
    expect(player.get_by_role("slider")).to_have_value("1")


@pytest.mark.parametrize(
    ("scheme", "is_dark"), [("light dark", True), ("light", False)]
)
def test_a_player_turns_dark_only_with_its_page(page, host, scheme, is_dark):
    player = host(element(), f":root {{ color-scheme: {scheme} }}")
    page.emulate_media(color_scheme="dark")
    colour = "rgb(23, 26, 33)" if is_dark else "rgb(255, 255, 255)"
    expect(player.locator(".boggle-player")).to_have_css("background-color", colour)


def test_a_double_click_is_one_guess(page, host):
    player = host(element())
    player.get_by_role("button", name="Predict").click()
    player.get_by_role("button", name="a at (0, 0)").dblclick()
    expect(player.locator(".tally")).to_have_text("1 right, 0 wrong")


def test_an_element_is_made_without_jupyters_packages():
    script = """
import sys
sys.modules.update(dict.fromkeys(["ipywidgets", "anywidget", "traitlets", "IPython"]))
from boggle_edu import Board, word_steps
from boggle_edu.display.animation import Animation
print(Animation(word_steps(Board(["at"]), "at")).html())
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.startswith("<boggle-player ")
